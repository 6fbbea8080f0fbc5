"""What English suggests for the Analyst's weights. A fit starts here, and stays near for want of examples."""

from emulator.cortex.semantic.analyst.coverage import Fate

# A part must explain enough words to be worth having.
_PARTS = {
    **dict.fromkeys(["share", "rank", "change", "distribution", "together", "correlation", "grain"], -0.5),
    **dict.fromkeys(["ends", "rivals", "difference", "factors", "each grain", "per grain", "trend", "earlier"], -1.5),
    "coming": -1.0,
    **dict.fromkeys(["unsaid figure", "unsaid group", "unsaid absence", "overview", "record", "count groups"], -2.0),
    **dict.fromkeys(["figure", "also figure", "group", "pick", "flag", "key", "bare key", "bound"], -2.5),
    **dict.fromkeys(["each", "per", "the average", "out of", "contrast", "limit"], -4.0),
    **dict.fromkeys(["present", "absent", "positive", "zero", "past", "future", "decline"], -5.0),
    **{f"figure {each}": -1.0 for each in ("sum", "avg", "max", "min", "text", "key", "date")},
    **dict.fromkeys(["rank all", "rank several", "during ahead"], -0.5),
    **dict.fromkeys(["rate", "funnel", "group date", "bound target unnamed", "bound beyond"], -1.0),
    **dict.fromkeys(["lapse", "overrun", "elapsed"], -3.5),
    **dict.fromkeys(["key missing", "lapse beyond", "limit apart", "limit the same"], -1.5),
    **dict.fromkeys(["group fact", "each date", "bound unit differs", "limit rows of a metric"], -2.0),
}
_NAMES = {
    **{f"link strength from {each}": 0.6 for each in (0.35, 0.5, 0.65, 0.8, 0.95)},
    **{f"link outdone from {each}": -0.5 for each in (0.02, 0.15, 0.3)},
    **{f"head within {kind}": -2.0 for kind in ("table", "quantity", "value", "period", "text", "date")},
    "link within a longer": -1.5,
    "with a precedent": 1.2,
    "without a precedent": -0.5,
}
_PLACES = {
    **dict.fromkeys(["group led by GROUP", "grain led by GROUP", "group led by LIST", "figure led by COUNT"], 1.5),
    **{f"figure {avg} opening how {each}": 1.5 for avg in ("avg", "usual avg") for each in ("long", "quickly", "fast")},
    "part of an aside": -1.0,
    "group after across all": -2.0,
    "pick in its role": 2.5,
    "overview cued": 2.0,
    **dict.fromkeys(["correlation correlation", "factors factors", "factors factor"], 3.0),
}
_UNCLAIMED_WORDS = {
    Fate.SKIPPED.value: -1.5,
    Fate.CUT.value: -1.5,
    Fate.DESCRIBED.value: -1.2,
    Fate.NAMED.value: -0.8,
    **{f"skipped {kind}": -3.0 for kind in ("value", "flag", "period", "number", "NOT", "name", "quantity")},
    **{f"skipped {kind}": -2.0 for kind in ("HIGH", "LOW", "AVG", "COUNT", "SHARE", "GRAIN", "TREND", "text", "table")},
    **{f"skipped {kind}": -2.0 for kind in ("MEDIAN", "DEVIATION", "RUNNING", "CHANGE", "SORT", "GT", "LT", "LATEST")},
    **{f"skipped {kind}": -1.5 for kind in ("WHO", "WHEN", "TOGETHER", "weak value")},
    **{f"skipped {kind}": 1.0 for kind in ("filler", "LIST", "aside")},
    **{f"{fate} value": -2.0 for fate in (Fate.CUT, Fate.DESCRIBED, Fate.NAMED)},
    **{f"{fate} quantity whole phrase": -1.5 for fate in Fate},
    "skipped though asked for": -1.5,
    "named quantity": -1.0,
    "named text": -0.5,
    "named table": 0.5,
}
_DATES = {
    "calendar number 1": 0.5,
    "figure and calendar tied": 2.5,
    "calendar named just before from 0.35": 0.5,
    "calendar named just before from 0.65": 1.0,
    "calendar outdone from 0.1": -0.7,
    "calendar outdone from 0.25": -0.7,
    "calendar without rows then": -2.0,
    "calendar ended long ago": -1.0,
    "figure and calendar named alike": 1.0,
    "figure and calendar on one table": 1.5,
    "figure and calendar up 2": -1.5,
    "figure and calendar up 3": -2.0,
}
_PAIRS = {
    "joined across": -1.0,
    "joined down 1": -0.2,
    "joined up 2": -0.2,
    "figure then figure": -1.0,
    "share of groups beside 1 filters": -1.0,
    "rank often by count": 1.5,
    "rank often by avg": -2.0,
    "unsaid figure and factors being count ": 1.5,
    "rank one of group plural": -1.5,
    **{f"{role} against its word": -3.0 for role in ("rank", "figure", "unsaid figure")},
    **{f"{role} sum of a level unasked": -3.0 for role in ("figure", "unsaid figure")},
    "difference of unlike figures": -2.5,
    "unsaid figure and group led by its cue COUNT": -2.0,
    "side by side then together": -4.0,
}
PRIORS = _PARTS | _NAMES | _PLACES | _UNCLAIMED_WORDS | _DATES | _PAIRS
