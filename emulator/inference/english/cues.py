"""The words that give a question about data its shape: what to count, rank, compare or group, and what says nothing."""

from enum import Enum, auto

from emulator.inference.english.words import STOP_WORDS, word_set


class Cue(Enum):
    COUNT = auto()
    DISTINCT = auto()
    SUM = auto()
    AVG = auto()
    MEDIAN = auto()
    DEVIATION = auto()
    DISTRIBUTION = auto()
    HIGH = auto()
    LOW = auto()
    LATEST = auto()
    EARLIEST = auto()
    GROUP = auto()
    LIST = auto()
    WHO = auto()
    WHEN = auto()
    SORT = auto()
    ASCENDING = auto()
    DESCENDING = auto()
    SHARE = auto()
    COMPARE = auto()
    CHANGE = auto()
    TOGETHER = auto()
    NOT = auto()
    GRAIN = auto()
    TREND = auto()
    RUNNING = auto()
    GT = auto()
    GTE = auto()
    LT = auto()
    LTE = auto()
    EQ = auto()
    BETWEEN = auto()


_CUES = {
    Cue.COUNT: "how many|number of|no of|count|headcount|how often|how many times|tally|volume|volumes|frequency",
    Cue.DISTINCT: "distinct|unique|different|separate|uniques",
    Cue.SUM: "total|totals|sum|in total|grand total|all told|how much|add up",
    Cue.AVG: "average|averages|averaged|averaging|avg|mean|on average|typical|typically|usual|usually|normally"
    "|generally",
    Cue.MEDIAN: "median",
    Cue.DEVIATION: "standard deviation|std dev|stddev",
    Cue.DISTRIBUTION: "distribution|distributed|breakdown|split|spread|makeup|composition|range|mix",
    Cue.HIGH: "highest|most|top|best|largest|biggest|greatest|maximum|max|peak|leading|leads|led|strongest|longest"
    "|most expensive|priciest|costliest|oldest|busiest|heaviest|slowest|farthest|furthest|most popular|most common"
    "|most frequent|most often|most frequently|most valuable|most profitable|most active|most commonly"
    "|main|primary|chief|bestselling|bestseller|bestsellers"
    "|number one|no 1|happiest|most satisfied|most likely|riskiest|most used"
    "|most effective|most efficient|most cost effective|most cost efficient|most successful|most reliable",
    Cue.LOW: "lowest|least|bottom|worst|smallest|fewest|minimum|min|weakest|shortest|cheapest|least expensive|youngest"
    "|poorest|coldest|coolest|driest|emptiest|idlest|shallowest|thinnest|narrowest|nearest|closest|slimmest"
    "|quietest|lightest|fastest|quickest|least popular|least common|least frequent|least profitable|least often"
    "|unhappiest|least happy|least satisfied|underperforming|underperforms|lagging|struggling|least likely"
    "|least effective|least efficient|least cost effective|least cost efficient|least successful|least reliable",
    Cue.LATEST: "latest|most recent|most recently|newest|last",
    Cue.EARLIEST: "earliest|first|soonest",
    Cue.GROUP: "by|per|each|every|across|for each|for every|in each|grouped by|group by|broken down by|split by"
    "|by whether|across different|across the different|across various|by different|for different",
    Cue.LIST: "which|what|list|show|name the|name our|give|find|display|identify|return the",
    Cue.WHO: "who|whom|whose",
    Cue.WHEN: "when|what date|which date",
    Cue.SORT: "rank|ranked|ranking|sort|sorted|sorted by|ordered by|ranked by|in order of",
    Cue.ASCENDING: "ascending|ascending order|low to high|lowest to highest|lowest first|smallest first",
    Cue.DESCENDING: "descending|descending order|high to low|highest to lowest|highest first|largest first"
    "|biggest first",
    Cue.SHARE: "share|shares|percent|percentage|percentages|proportion|fraction|portion|rate|rates|ratio|pct|%",
    Cue.COMPARE: "compare|compared|compares|comparing|comparison|versus|vs|v|against|difference|differ|than"
    "|respectively|stack up|stacks up|measure up|measures up|relative to|side by side"
    "|as good as|as much as|as many as|as fast as|gap between|higher or lower|more or less|better or worse",
    Cue.CHANGE: "change|changed|changes|growth|grow|grew|grown|increase|increased|decrease|decreased|drop|dropped"
    "|decline|declined|rise|rose|fall|fell|fallen|risen|improved|worsened|shrink|shrank|shrunk|up or down"
    "|growing|increasing|decreasing|rising|falling|declining|improving|getting better|getting worse|shrinking"
    "|becoming more common|becoming less common|on the rise|getting longer|getting shorter|getting faster"
    "|creeping up|picking up|pick up|picked up|move|moved|slipped|shift|shifted|jump|jumped"
    "|getting slower|getting bigger|getting smaller",
    Cue.TOGETHER: "combined|together|altogether",
    Cue.NOT: "not|no|non|never|without|excluding|excl|exclude|except|other than|outside|apart from|besides|missing"
    "|ignoring|not counting|not including|isn't|aren't|wasn't|weren't|didn't|don't|doesn't|haven't|hasn't"
    "|neither|nor|rather than|leaving out|leave out|omitting|omit|ignore|skip"
    "|ex|barring|aside from|leaving aside|failed to|anywhere but|anyone but|excluded|left out|stripped out"
    "|everything but|anything but|all but|yet to|nobody|nothing|none|zero|lack|lacks|lacking",
    Cue.TREND: "trend|trends|trended|trending|over time|time series|evolve|evolved|develop|developed|pattern|patterns"
    "|seasonality|seasonal pattern|seasonal patterns|seasonal trend|seasonal trends|trajectory",
    Cue.RUNNING: "cumulative|cumulatively|running total|running sum|accumulated",
    Cue.GT: "more than|greater than|over|above|exceeding|exceed|exceeds|exceeded|higher than|larger than|bigger than"
    "|longer than|older than|heavier than|in excess of|>|more|higher|greater|larger|bigger|longer|better|slower"
    "|happier|busier|topped|tops|beat|surpassed|upwards of|north of|beyond|crossed|cracked",
    Cue.GTE: "at least|no less than|no fewer than|or more|or higher|or above|or over|or older|or longer|or better"
    "|and above|and over|and up|>=|greater than or equal to",
    Cue.LT: "less than|fewer than|under|below|lower than|smaller than|shorter than|younger than|cheaper than|<"
    "|less|fewer|lower|smaller|shorter|cheaper|faster|quicker|worse",
    Cue.LTE: "at most|no more than|up to|within|or less|or fewer|or lower|or below|or under|or younger|and under"
    "|and below|<=|less than or equal to",
    Cue.EQ: "exactly|equal to|equals|=",
    Cue.BETWEEN: "between",
}
_GRAINS = {
    "year": "year|years|yearly|annual|annually|year by year",
    "quarter": "quarter|quarters|quarterly|quarter by quarter",
    "month": "month|months|monthly|month by month",
    "week": "week|weeks|weekly|week by week",
    "day": "day|days|daily|date|dates|day by day",
    "weekday": "weekday|day of the week|day of week|days of the week",
    "hour": "hour|hours|hourly|hour of the day|hour of day|time of day",
}
STEPS: dict[tuple[str, ...], str] = {
    phrase: grain
    for grain, short in (("year", "yoy"), ("quarter", "qoq"), ("month", "mom"), ("week", "wow"))
    for phrase in ((short,), (grain, "over", grain), (grain, "on", grain), (grain, "to", grain))
}
GRAINS = {tuple(text.split()): grain for grain, texts in _GRAINS.items() for text in texts.split("|")} | STEPS
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# Words that pick out days of the week, each with the group that those days fall in.
DAYS: dict[tuple[str, ...], str] = {(day + s,): day[:3].title() for day in WEEKDAYS for s in ("", "s")}
GRAINS |= dict.fromkeys(DAYS, "weekday") | dict.fromkeys([("weekend",), ("weekends",), ("weekdays",)], "weekend")
DAYS |= {("weekend",): "weekend", ("weekends",): "weekend", ("weekdays",): "weekday"}
CUES = {tuple(text.split()): cue for cue, texts in _CUES.items() for text in texts.split("|")}
CUES |= dict.fromkeys(GRAINS, Cue.GRAIN)
CUES |= {(verb, way): Cue.CHANGE for verb in ("go", "goes", "going", "gone", "went") for way in ("up", "down")}
COMPARATIVES = frozenset(
    text
    for cue in (Cue.GT, Cue.LT)
    for text in _CUES[cue].split("|")
    if text.isalpha() and text.endswith(("er", "ore", "ess", "rse"))
) - {"over", "under"}
LESSER = frozenset(f"{text[:-3]}er" for text in _CUES[Cue.LOW].split("|") if text.endswith("est")) | {
    "earlier",
    "sooner",
}
NEGATING_WHAT_PRECEDES = ("excluded", "left out", "stripped out")
CYCLES = ("weekday", "weekend", "hour")  # grains that come round again
EXTREMES = (Cue.HIGH, Cue.LOW, Cue.LATEST, Cue.EARLIEST)

ARTICLES = word_set("a an the our my all their its his her your this that these those any")
PREPOSITIONS = word_set("of in for from among amongst on at to with during into")
COPULAS = word_set("is are was were be been being as")
# Words that change no figure. A word that could be a condition, such as "returned" or "new", must not be here.
FILLER = (
    ARTICLES
    | (STOP_WORDS - word_set("why once same few again before after until"))
    | PREPOSITIONS
    | COPULAS
    | word_set("""
    far done tell want like need know see seeing get got gets getting let let's kindly hi hello hey thanks thank
    currently current now right ever still yet overall entire whole single one ones available exist exists existing
    present provide calculate compute report look looks looking check pull up down break broken whats summary summarize
    summarise overview figure figures numbers data dataset database record records recorded row rows table system file
    info information results result terms based according along alongside plus well wise basis level time times period
    make makes made making generate generates generated generating bring brings brought come comes came coming take
    takes took taken taking place placed placing receive receives received receiving log logged logging create created
    handle handles handled handling happen happened occur occurred go goes went put use uses used using work works
    worked working live lives lived living located belong belongs account accounts accounted contribute contributes
    contributed contribution represent represents achieve achieved perform performs performed performing performance
    performer performers carry carries offer offers offered hold holds run runs ran seen saw give gave given company
    business organization organisation firm chart plot graph visualize visualise visualization visualizations via called
    named marked assigned associated attributed involve involved submitted filed raised reported registered processed
    employ employed serve served managed drive drives drove produce produced vary varies quick quickly roughly exact
    anything something help understand wondering curious collected collect include including kind kinds type types
    includes included contain contains contained containing analyze analyse analysis insight insights conducted treated
    wants needs sent arrive arrives arrived gives giving owns owned manage manages rundown recap snapshot chunk slice
    actual actually really approximately happens happening details detail yield yields seem seems key main major notable
    noticeable interesting around regarding concerning respective corresponding individual whichever flagged classified
    categorized categorised labeled labelled tagged gone mostly mainly anyone anybody pls plz thx remind everything
    world caused else calendar moment lifetime
""")
)
_NO_SUPERLATIVES = word_set("""
    arrest attest chest conquest contest crest digest divest earnest forest guest harvest honest ingest inquest interest
    invest manifest midwest modest northwest protest quest request retest southwest suggest unrest
""")


def is_superlative(word: str) -> bool:
    return len(word) > 4 and word.endswith("est") and word not in _NO_SUPERLATIVES
