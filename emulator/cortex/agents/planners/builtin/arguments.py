"""Fills a custom tool's arguments with the values in a question, by their form and the words beside them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product, starmap, takewhile
from typing import Any

from emulator.cortex.agents.spec import InputProperty, InputSchema
from emulator.cortex.agents.tools.base import as_text, plain
from emulator.inference.english import subjects, words
from emulator.inference.english.lexicon import lexicon
from emulator.inference.english.literals import Form, Literal
from emulator.inference.english.units import CURRENCIES, UNITS, Unit
from emulator.support.plain_data import Json

MAX_CALLS = 5

_LABELLED = 3.0  # a fit that form alone does not reach


class Wanted(Enum):
    NUMBER = auto()
    DATE = auto()
    EMAIL = auto()
    URL = auto()
    CODE = auto()
    PROSE = auto()
    TEXT = auto()


_BY_NAME = {
    Wanted.PROSE: words.word_set(
        "body comment content description details fault issue justification message note notes problem prompt query "
        "question reason subject summary symptom text"
    ),
    Wanted.EMAIL: words.word_set("email mail recipient recipients"),
    Wanted.URL: words.word_set("url link website weburl"),
    Wanted.DATE: words.word_set("date day since until deadline"),
    Wanted.CODE: words.word_set("id code sku number no key ref reference symbol ticker currency postcode zip ip"),
}
# How well each form of mention suits each kind of argument.
_FITS = {
    Wanted.NUMBER: {Form.NUMBER: 2.0},
    Wanted.DATE: {Form.PERIOD: 3.0},
    Wanted.EMAIL: {Form.EMAIL: 3.0},
    Wanted.URL: {Form.URL: 3.0},
    Wanted.CODE: {Form.CODE: 2.5, Form.QUOTATION: 2.0, Form.NUMBER: 1.0, Form.NAME: 0.5},
    Wanted.PROSE: {Form.QUOTATION: 2.0},
    Wanted.TEXT: {
        Form.QUOTATION: 2.5,
        Form.NAME: 2.2,
        Form.CODE: 2.0,
        Form.EMAIL: 1.0,
        Form.PERIOD: 0.3,
        Form.PHRASE: 0.2,
    },
}
_STARTS = words.word_set("from source origin start begin since min departure base")
_ENDS = words.word_set("to into in target destination end until max arrival")
_NAMING = subjects.stems("name id code number type total average")
_LINKS = words.word_set("a an the of is as number no id with called named")
_LISTED = re.compile(
    r"(?i)(?:one of|options?(?: are)?|values?(?: are)?|either|e\.g\.|for example|such as|like|[:(]"
    r"|^(?=[\w-]+, [\w-]+(?:,| or )))[:,\s]*([^():]+)"
)
_OFFERED = r"(?i)(?:\b(?:or|and|vs\.?|versus|than|compared? (?:to|with))|,)(?: on| for| with| the| an?){0,2} $"
_BETWEEN_ITEMS = re.compile(r"(?: \w+)?(?:,? (?:and|or|vs\.?|versus)|,)(?: \w+){0,2} #?")
_OLD = re.compile(r"(?i)[ -]old\b")
_DEFAULT = re.compile(r"""(?i)\bdefaults?(?: value)?(?: is| to|:| =)?\s+["']?([\w.-]*\w)""")
_DATE_FORMAT = re.compile(r"\b(?:(?:YYYY|MM|DD)[-/.]?){1,2}(?:YYYY|MM|DD)\b")
_AS_FRACTION = re.compile(r"(?i)decimal|fraction|\b0\.\d|0 (?:and|to) 1\b")
_INTRODUCED = r"(?i)\b(?:{name}|saying|that says|because|about)\b:?\s+(?:that\s+)?(.+?)[.?!]?$"


@dataclass(frozen=True)
class Filling:
    calls: list[Json]  # several if the question lists several values for one argument
    used: list[Literal]
    missing: list[str]  # required, and not in the question
    guessed: list[str]  # taken from plain words, or a name where a code is wanted
    mismatched: list[str]  # given a name that the data knows as another kind of thing
    labelled: list[str]  # given one of its options, or a value whose unit, shape or neighbours point to it
    inherited: list[str]  # taken from before this question


class _Slot:
    """One argument of a tool, waiting for its value."""

    def __init__(self, name: str, argument: InputProperty) -> None:
        self.name, self.argument = name, argument
        self.words = [word for word in words.identifier_words(name).split() if len(word) > 1] or [name.lower()]
        self.own = subjects.stems(name)
        self.described = subjects.stems(argument.description)
        counted = takewhile(lambda word: word != "per", self.words)  # MG_PER_ML is an amount of milligrams
        measures = [*reversed(list(counted)), *words.tokens(re.split(r"\b(?:per|each|an?)\b", argument.description)[0])]
        self.unit = next((UNITS[word] for word in measures if word in UNITS and len(word) > 1), None)
        self.date_format = _date_format(argument.description)
        listed = (
            re.split(r",|/|\||\bor\b|\band\b", match[1].split(". ")[0])
            for match in _LISTED.finditer(argument.description)
        )
        self.examples = [example for items in listed for item in items if (example := item.strip(" .'\"`"))]
        self.wanted = self._wanted()

    def _wanted(self) -> Wanted:
        if self.argument.main_type in ("number", "integer"):
            return Wanted.NUMBER
        if self.date_format or (self.argument.model_extra or {}).get("format") == "date":
            return Wanted.DATE
        if any(re.fullmatch(r"(?=.*\d)[A-Z]+-?[A-Z\d-]+", example) for example in self.examples):
            return Wanted.CODE
        if "name" in words.tokens(self.argument.description)[:3]:
            return Wanted.TEXT
        by_name = (kind for word in reversed(self.words) for kind, names in _BY_NAME.items() if word in names)
        return next(by_name, Wanted.EMAIL if "email address" in self.argument.description.lower() else Wanted.TEXT)

    def fit(self, mention: Literal, question: str) -> float:
        """0 if the mention cannot be this argument."""
        if self.argument.enum or self.argument.main_type == "boolean":
            return 0
        if self.unit and mention.unit and self.unit.dimension != mention.unit.dimension:
            return 0
        if self.unit and self.unit != mention.unit and _OLD.match(question, mention.end):  # an age is no length of time
            return 0
        if mention.kind and self.is_of_kind(mention):
            return 5.0
        if mention.kind and (mention.form is Form.PHRASE or (mention.form is Form.CODE and self.examples)):
            return 0
        before = [word for word in words.tokens(question[: mention.start])[-4:] if word not in _LINKS][-2:]
        if before[1:] and before[0][0].isdigit() and before[1] in UNITS:
            before = []  # in "40 ft, 6 inches" the feet are those of the 40
        beside = [*before[-1:], *words.tokens(mention.text), *words.tokens(question[mention.end :])[:1]]
        near = {words.stem(word) for word in beside}
        label = 2.0 if subjects.known(near, self.own) else 1.0 if near & self.described else 0.0
        score = _FITS[self.wanted].get(mention.form, 0.0)
        if mention.form is Form.NUMBER and self.wanted is not Wanted.NUMBER:
            may_be_a_key = self.wanted is Wanted.TEXT and (
                label > 0 or (mention.text.isdigit() and len(mention.text) > 4)
            )
            score = 0 if mention.unit else score or 0.5 * may_be_a_key
        is_a_year = mention.form is Form.NUMBER and re.fullmatch(r"20[0-3]\d", mention.text)
        if not score or (is_a_year and not label and before[-1:] in (["in"], ["for"]) and "year" not in self.words):
            return 0
        if self.argument.main_type == "integer" and mention.number is not None and mention.number % 1:
            return 0
        for side in (_STARTS, _ENDS):
            score += 1.0 if side.intersection(self.words) and side.intersection(before[-1:]) else 0
        score += 1.5 + (self.unit == mention.unit) if self.unit and mention.unit else 0
        score += 2.0 * self.has_the_shape_of(mention)
        score -= 0.5 * bool(re.fullmatch(r"(?i)one|\d+(?:st|nd|rd|th)", mention.text))  # seldom an amount
        score += 1.0 if _unit_word(mention) in {*self.words, *words.tokens(self.argument.description)} else 0
        score += 1.5 if _unit_word(mention) == "percent" and {"rate", "pct", "discount"} & set(self.words) else 0
        score += 1.5 if _unit_word(mention) == "amount" and {"price", "principal", "cost"} & set(self.words) else 0
        return score + label + (0.5 if self.own.intersection(map(words.stem, before[:-1])) else 0)

    def doubts(self, mention: Literal) -> bool:
        """Whether it is a name, where a code is wanted."""
        has_digits = [bool(re.search(r"\d", each)) for each in (mention.text, *self.examples[:1])]
        is_a_name = mention.form is Form.NAME or " " in mention.text or has_digits == [False, True]
        return self.wanted is Wanted.CODE and is_a_name

    def takes(self, unit: Unit) -> bool:
        """The "$" of an amount says USD."""
        return unit.dimension in CURRENCIES and (unit.name in (self.argument.enum or ()) or self.words == ["currency"])

    def has_the_shape_of(self, mention: Literal) -> bool:
        """Whether it is a code like those that the description gives as examples."""
        return (
            mention.form is Form.CODE
            and not mention.text.isalpha()
            and _shape(mention.text) in map(_shape, self.examples)
        )

    def is_of_kind(self, mention: Literal) -> bool:
        """A value of CUSTOMER_NAME suits the argument `customer`, but not `customer_id`."""
        if self.wanted is Wanted.DATE:
            return False
        if self.has_the_shape_of(mention):
            return True
        kind = subjects.stems(mention.kind)
        is_same_form = (self.wanted is Wanted.NUMBER) == (mention.number is not None)
        is_same_form = is_same_form and (
            self.wanted is not Wanted.CODE or mention.form is Form.CODE or kind >= self.own
        )
        kind, own = kind - _NAMING, self.own - _NAMING or self.described
        return is_same_form and bool(
            subjects.named(kind, own) or any(starmap(subjects.abbreviates, product(kind, own)))
        )

    def value(self, mention: Literal) -> Any:
        if self.wanted is Wanted.DATE:
            first, last = mention.days
            day = (last or first) if _ENDS.intersection(self.words) else (first or last)
            return format(day, self.date_format or "")
        if mention.number is None:
            is_upper = mention.form is Form.CODE and not any(
                each.islower() and " " not in each for each in self.examples
            )
            return mention.text.upper() if is_upper and mention.text.islower() and self.examples else mention.text
        if self.wanted is not Wanted.NUMBER:
            return mention.text if mention.text.isdigit() else as_text(plain(mention.number))
        if self.unit and mention.unit:  # a week is 7 days
            return plain(round(mention.number * mention.unit.size / self.unit.size, 6).normalize() + 0)
        is_fraction = _unit_word(mention) == "percent" and _AS_FRACTION.search(self.argument.description)
        return plain(mention.number / 100 if is_fraction else mention.number)

    def choice(self, question: str, taken: Sequence[Literal]) -> tuple[Any, Literal] | None:
        """A value of its `enum`, or of those that its description lists, that the question names."""
        tokens = words.scan(question)
        said = [_spelling(token.word) for token in tokens]
        candidates = []
        for option in self.argument.enum or (self.examples if self.wanted in (Wanted.TEXT, Wanted.CODE) else ()):
            spelled = [_spelling(word) for word in words.tokens(as_text(option))]
            if not spelled or (not self.argument.enum and self.own.issuperset(spelled)):
                continue
            for n in (n for n in range(len(said)) if said[n : n + len(spelled)] == spelled):
                start, end = tokens[n].start, tokens[n + len(spelled) - 1].end
                mention = Literal(Form.NAME, question[start:end], start, end)
                is_small_word = tokens[n].word in words.STOP_WORDS and len(spelled) == 1 and mention.text != option
                if not is_small_word and not any(mention.overlaps(other) for other in taken):
                    is_led = n > 0 and any(
                        tokens[n - 1].word in side and side & set(self.words) for side in (_STARTS, _ENDS)
                    )
                    candidates.append(((not is_led, n, -len(spelled)), option, mention))
        return min(candidates, key=lambda each: each[0])[1:] if candidates else None

    def fallback(self, question: str, is_required: bool) -> Any:
        """A value that needs no mention, or None."""
        if self.argument.main_type == "boolean":
            named = next((token for token in words.scan(question) if words.stem(token.word) in self.own), None)
            if named is None:
                return False if is_required else None
            return not {"no", "not", "without", "don't"}.intersection(words.tokens(question[: named.start])[-3:])
        if self.wanted is Wanted.PROSE and not self.argument.enum:
            introduced = re.search(_INTRODUCED.format(name=re.escape(self.words[-1])), question)
            is_search = self.words[-1] in ("query", "question", "prompt")
            return introduced[1] if introduced and not is_search else question if is_required else None
        default = (self.argument.model_extra or {}).get("default")
        if default is None and (stated := _DEFAULT.search(self.argument.description)):
            is_number = self.wanted is Wanted.NUMBER and re.fullmatch(r"-?\d+(\.\d+)?", stated[1])
            default = plain(float(stated[1]) if "." in stated[1] else int(stated[1])) if is_number else stated[1]
        return default if is_required else None


def fill(
    schema: InputSchema,
    question: str,
    mentions: Sequence[Literal],
    tool_words: frozenset[str],
    earlier: Sequence[Literal],
) -> Filling:
    """`earlier` holds values from before this question, for a required argument that it does not name."""
    slots = [_Slot(name, argument) for name, argument in schema.properties.items()]
    mentions = [each for each in mentions if each.kind or not _only_names_the_tool(each, tool_words)]
    values: Json = {}
    used: list[Literal] = []
    for slot in slots:
        is_open = not slot.argument.enum  # then a listed value may be only a part of a longer name
        if (chosen := slot.choice(question, used)) and not (
            is_open and any(_holds(each, chosen[1]) and not each.number for each in mentions)
        ):
            values[slot.name] = chosen[0]
            used.append(chosen[1])
        elif currency := next((each.unit.name for each in mentions if each.unit and slot.takes(each.unit)), None):
            values[slot.name] = currency
    options = list(values)
    # The "euros" of "750 euros" may be a currency, and the whole of it an amount.
    used = [each for each in used if not any(other.number and _holds(other, each) for other in mentions)]
    filled = _assign([slot for slot in slots if slot.name not in values], question, mentions, schema.required, used)
    values |= {slot.name: slot.value(mention) for slot, mention in filled.items()}
    for slot in slots:
        if slot.name not in values and (value := slot.fallback(question, slot.name in schema.required)) is not None:
            values[slot.name] = value

    def unfilled() -> list[_Slot]:
        return [slot for slot in slots if slot.name in schema.required and slot.name not in values]

    inherited = _assign(unfilled(), "", earlier, schema.required, [])
    values |= {slot.name: slot.value(each) for slot, each in inherited.items()}
    guessed = _assign(unfilled(), question, _phrases(question, used, tool_words), schema.required, used)
    values |= {slot.name: slot.value(mention) for slot, mention in guessed.items()}
    first = {slot.name: values[slot.name] for slot in slots if slot.name in values}
    calls = [first]
    for slot, mention in filled.items():
        for other in _listed_with(mention, mentions, used, question):
            calls.append(first | {slot.name: slot.value(other)})
            used.append(other)
    for slot in (slot for slot in slots if slot.argument.enum and slot.name in values):  # "on Basic or Plus?"
        while (other_choice := slot.choice(question, used)) and re.search(_OFFERED, question[: other_choice[1].start]):
            calls.append(first | {slot.name: other_choice[0]})
            used.append(other_choice[1])
    unquoted = {slot: each for slot, each in filled.items() if each.form is not Form.QUOTATION}
    named = [slot for slot, each in (unquoted | inherited).items() if slot.doubts(each)]
    mismatched = [slot.name for slot, each in filled.items() if each.kind and not slot.is_of_kind(each)]
    missing = [slot.name for slot in unfilled()]
    labelled = options + [slot.name for slot, each in filled.items() if slot.fit(each, question) >= _LABELLED]
    doubted = [slot.name for slot in (*guessed, *named)]
    return Filling(calls[:MAX_CALLS], used, missing, doubted, mismatched, labelled, [slot.name for slot in inherited])


def _assign(
    slots: list[_Slot], question: str, mentions: Sequence[Literal], required: Sequence[str], used: list[Literal]
) -> dict[_Slot, Literal]:
    """The best fits first; among equals, arguments and mentions pair up in their order. Adds to `used`."""
    fits = [
        (slot.fit(mention, question) + 0.25 * (slot.name in required), slot, mention)
        for slot in slots
        for mention in mentions
    ]
    chosen: dict[_Slot, Literal] = {}
    for score, slot, mention in sorted(fits, key=lambda fit: -fit[0]):
        is_shared = slot.wanted is Wanted.DATE and mention.days[0] != mention.days[1]  # one period gives both ends
        is_free = not any(mention.overlaps(other) and not (is_shared and other == mention) for other in used)
        if score > 0.25 and is_free and slot not in chosen:
            chosen[slot] = mention
            used.append(mention)
    return chosen


def _listed_with(first: Literal, mentions: Sequence[Literal], used: list[Literal], question: str) -> list[Literal]:
    """The unused mentions of the same form that stand in one list with it, as in "B7, C2 and D9"."""
    listed = [first]
    free = [each for each in mentions if each.form is first.form and not any(map(each.overlaps, used))]
    for mention in sorted(free, key=lambda each: abs(each.start - first.start)):
        gaps = (question[min(each.end, mention.end) : max(each.start, mention.start)] for each in listed)
        listed += [mention] if any(map(_BETWEEN_ITEMS.fullmatch, gaps)) and _are_alike(first, mention) else []
    return listed[1:]


def _are_alike(one: Literal, other: Literal) -> bool:
    return not (one.unit and other.unit) or one.unit.dimension == other.unit.dimension


def _phrases(question: str, used: Sequence[Literal], tool_words: frozenset[str]) -> list[Literal]:
    """Words that say nothing about the tool: "the weather in *paris*". First those that are not ordinary English."""
    asked = subjects.subject_stems(question)
    unexplained = asked - subjects.known(asked, tool_words)
    phrases: list[Literal] = []
    for word, start, end in words.scan(question):
        if words.stem(word) in unexplained and not any(each.start <= start < each.end for each in used):
            if phrases and question[phrases[-1].end : start] in (" ", "-", ".", "_"):
                start = phrases.pop().start
            phrases.append(Literal(Form.PHRASE, question[start:end], start, end))
    return sorted(phrases, key=lambda each: (any(map(lexicon().knows, words.tokens(each.text))), -each.start))


def _only_names_the_tool(mention: Literal, tool_words: frozenset[str]) -> bool:
    """As "VIN" does in "Who makes VIN 4471?"."""
    return mention.form is Form.CODE and mention.text.isalpha() and subjects.stems(mention.text) <= tool_words


def _date_format(description: str) -> str | None:
    """ "A month as YYYY-MM" gives "%Y-%m"."""
    match = _DATE_FORMAT.search(description.upper())
    return match[0].replace("YYYY", "%Y").replace("MM", "%m").replace("DD", "%d") if match else None


def _spelling(word: str) -> str:
    """ "Euros" is a way to say EUR."""
    return UNITS[word].name if word in UNITS else words.stem(word)


def _holds(outer: Literal, inner: Literal) -> bool:
    return outer.overlaps(inner) and len(outer.text) > len(inner.text)


def _shape(code: str) -> str:
    """`ORD-17` and `ord-2040` have the same."""
    return re.sub(r"\d+", "9", code.upper()) if len(re.sub(r"[\W\d]", "", code)) > 1 else re.sub(r"\w", "x", code)


def _unit_word(mention: Literal) -> str | None:
    if mention.form is not Form.NUMBER:
        return None
    if re.search(r"(?i)%|per ?cent", mention.text):
        return "percent"
    return "amount" if re.search(r"(?i)[$€£¥₹]|dollar|euro|pound|usd|eur|gbp", mention.text) else None
