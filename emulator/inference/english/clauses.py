"""Where a message may be cut into the things that it asks for, and what only leads up to them."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise
from typing import NamedTuple

from emulator.inference.english import intents, subjects, words
from emulator.inference.english.framing import OCCASIONS
from emulator.inference.english.lexicon import word_list
from emulator.inference.english.orders import ACTIONS, ASKS, AUXILIARIES, QUOTED, imperatives, is_a_statement, only_asks

LEAD = re.compile(r"(?i)^(?:(?:and|also|then|plus|finally|next)\b[, ]*)+")

_MAX_CUTS = 5
_PRONOUNS = words.word_set("it its they them their those that he she his her i we")
_COMMANDS = (
    "tell|show|list|give|find|explain|describe|calculate|compute|convert|check|compare|summari[sz]e|look up|get|remind"
    "|pull|rank|plot|chart|break|count|identify|display|provide|analy[sz]e|search|quote|estimate|work out"
)
_WISHES = "(?:i|we) (?:just )?(?:need|want|would like)|i['’]d like|need|looking for|any"
_VERBS = "|".join([AUXILIARIES, _COMMANDS, *sorted(ACTIONS)])
_OPENER = re.compile(rf"(?i)(?:please |pls )?(?:{ASKS}|{_VERBS}|{_WISHES})\b")
_JOINT = re.compile(
    r"(?i)(?:(?:[,;:]| [-–—])? (?:and|&|but|plus|also|then|as well as|along with)"
    r"(?: also| then| if so)?,?|[,;]| [-–—]) "
)
_LEAD_IN = re.compile(
    rf"(?i)[^:?.]{{2,70}}?\b(?:(?:{OCCASIONS}|board|pack|query|question|request|website):"
    r"|wants?|needs?|ask(?:s|ed|ing)|(?<=s )after)(?= \w)"
)
_TURN_TO_ASK = re.compile(rf"(?i)(?:[,:;]| [-–—]|[–—]|,? so| wants to know) *(?=(?:{ASKS}|{_VERBS}|{_WISHES})\b)")
_ENDING = re.compile(r"(?i) (?:in|for|of|at|on|by|during|from) .+")
_SUPERLATIVE = re.compile(
    r"(?i)\b(?:the|our|whichever) (?:(?:\w+ ){1,2}(?:with|that \w+|who \w+|has) the )?"
    r"(?:\w+est|most|least|top|best|worst)\b"
)
_LOST = r"(?:\b(?:the|our|its|their|total|average|number of|how many) )*\0(?: \0)*"
_BESIDE = r"(?:and|(?:compares? )?with|against|vs\.?|versus)"
_GAP = re.compile(rf"(?i),? {_BESIDE}(?: on)? {_LOST}|{_LOST}(?: {_BESIDE}(?= ))?")
_LONGEST_DESCRIPTION = 4  # in words after the superlative
_BEFORE_AN_OBJECT = re.compile(r"(?i)\b(?:for|on|of|about|in|to|with|is|does|^\w+(?= the )) (?=(.+?)[?.!]*$)")


class Cut(NamedTuple):
    """A place where one question may end and another begin."""

    first: str
    joint: str  # the words between them, or the mark that ends the first
    second: str


def cuts(message: str) -> list[Cut]:
    """After each sentence, and at each conjunction or pause. None is inside a quotation."""
    masked = QUOTED.sub(lambda match: "q" * len(match[0]), message)
    spans = [span for _, span in _sentences(masked)]
    found = [Cut(message[: one.stop], message[one.stop - 1], message[other.start :]) for one, other in pairwise(spans)]
    joints = (joint for span in spans for joint in _JOINT.finditer(masked, span.start, span.stop))
    found += [
        Cut(message[: joint.start()], joint[0].strip().lower(), message[joint.end() :])
        for joint in sorted(joints, key=lambda joint: not opens_a_question(masked[joint.end() :]))
    ]
    return list(filter(_keeps_the_sense, found))[:_MAX_CUTS]


def _keeps_the_sense(cut: Cut) -> bool:
    """A statement stays with its question, and no order may be cut out of "Should we call and close the account?"."""
    verb = words.tokens(cut.second)[:1]
    is_an_order = _mood(cut.second) == "an order" or not word_list("orders").isdisjoint(verb)
    is_governed = cut.joint in ("and", "and then", "then", ",") and is_an_order and only_asks(cut.first)
    is_context = _mood(cut.first) == "a statement" or (
        _mood(cut.second) == "a statement" and not cut.joint[-1].isalpha()
    )
    return bool(verb and words.tokens(cut.first)) and not (is_governed or is_context)


def turns(message: str) -> list[Cut]:
    """The cuts at which another question plainly begins."""
    return [cut for cut in cuts(message) if opens_a_question(cut.second) and _mood(cut.first) != "a phrase"]


def asks_twice(message: str) -> bool:
    return bool(turns(message))


def shared_ending(cut: Cut) -> str:
    """The " in York" of "revenue and returns in York", which may hold for both sides; or nothing."""
    match = _ENDING.search(cut.second) if cut.joint.isalpha() and _mood(cut.second) == "a phrase" else None
    return match[0] if match else ""


def without_phrases(question: str, stems: Container[str]) -> str:
    """Without "and total refunds" in "Fees and total refunds for May", given the stem of "refunds"."""
    for word, start, end in reversed(words.scan(question)):
        question = f"{question[:start]}\0{question[end:]}" if words.stem(word) in stems else question
    return " ".join(_GAP.sub("", question).split())


def describe(cut: Cut) -> list[str]:
    """Features that tell whether each side of a cut is a question of its own."""
    second = LEAD.sub("", cut.second) or cut.second
    sides = {"first": cut.first, "second": second}
    moods = {side: _mood(text) for side, text in sides.items()}
    return [
        f"at {cut.joint}",
        f"{moods['first']} before {moods['second']}",
        f"at {cut.joint} before {moods['second']}",
        *(f"{side} is {mood}" for side, mood in moods.items()),
        *(f"{side} has {min(len(subjects.subject_stems(text)), 3)} subjects" for side, text in sides.items()),
        *(f"second {opening}" for opening in intents.wording(cut.second)[:2]),
        *(f"second has {word}" for word in sorted(_PRONOUNS.intersection(words.tokens(second)))),
    ]


def _mood(text: str) -> str:
    """A question mark says nothing of a piece that was cut from a sentence."""
    moods = [_mood_of_a_sentence(each.rstrip("?")) for each in words.sentences(text)]
    return next((mood for mood in ("an order", "a question", "a request", "a statement") if mood in moods), "a phrase")


def _mood_of_a_sentence(text: str) -> str:
    if imperatives(text) and not re.match(rf"(?i)(?:please )?(?:{_COMMANDS})\b", text):
        return "an order"
    if opens_a_question(text):
        return "a question"
    if asks(text) or re.search(rf"(?i)\b(?:{ASKS}|whether|can you|wants?|needs?)\b", text):
        return "a request"
    return "a statement" if is_a_statement(text) else "a phrase"


def asking_and_asides(message: str) -> tuple[list[range], list[range]]:
    """Where a message asks for something, and where it only gives context. If nothing plainly asks, all of it does."""
    asking, asides = [], []
    for sentence, span in _sentences(message):
        if not opens_a_question(sentence) and (turn := _TURN_TO_ASK.search(sentence)):
            asides.append(span[: turn.start()])
            asking.append(span[turn.end() :])
        else:
            is_about_manner = imperatives(sentence) and not opens_a_question(sentence)  # "Keep it short."
            (asking if asks(sentence) and not is_about_manner else asides).append(span)
    return (asking, asides) if asking else (asides, [])


def lead_in(message: str) -> range:
    """What may only say who wants to know, or what for: "For the board: ...", "The auditors need ..."."""
    match = None if opens_a_question(message) else _LEAD_IN.match(message)
    return range(match.end() if match else 0)


def asking_clause(message: str) -> str:
    """The last that asks for something."""
    asking, _ = asking_and_asides(message)
    return message[asking[-1].start : asking[-1].stop] if asking else message


def opens_a_question(text: str) -> bool:
    return bool(_OPENER.match(LEAD.sub("", text)))


def asks(clause: str) -> bool:
    if clause.endswith("?") or opens_a_question(clause) or imperatives(clause) or _TURN_TO_ASK.search(clause):
        return True
    return bool(LEAD.match(clause) or intents.asks_for_a_calculation(clause)) and not is_a_statement(clause)


def _sentences(message: str) -> Iterator[tuple[str, range]]:
    end = 0
    for sentence in words.sentences(message):
        start = message.index(sentence, end)
        end = start + len(sentence)
        yield sentence, range(start, end)


def nested(question: str) -> list[tuple[str, str]]:
    """Each description such as "our largest customer", with the question that is left. The longest come first."""
    superlative = _SUPERLATIVE.search(question)
    if not superlative:
        return []
    following = re.compile(r"[\w-]+").finditer(question, superlative.end())
    ends = [word.end() for word in following][:_LONGEST_DESCRIPTION][::-1]
    start = superlative.start()
    return [(question[start:end], f"{question[:start]}it{question[end:]}") for end in ends]


def objects_of(question: str) -> list[str]:
    """What a request may be about, the longest first: "the Spring campaign" in "A report for the Spring campaign"."""
    return [match[1] for match in _BEFORE_AN_OBJECT.finditer(question)][:_MAX_CUTS]
