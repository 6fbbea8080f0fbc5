"""One argument of a custom tool: what kind of value it wants, and how it takes one."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import product, starmap, takewhile
from typing import Any

from emulator.cortex.agents.spec import InputProperty
from emulator.cortex.agents.tools.base import as_text, plain
from emulator.inference.english import business, subjects, words
from emulator.inference.english.literals import Form, Literal
from emulator.inference.english.phrasing import singular
from emulator.inference.english.units import CURRENCIES, UNITS, Unit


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
STARTS = words.word_set("from source origin start begin since min departure base")
ENDS = words.word_set("to into in target destination end until max arrival")
_DENIALS = words.word_set("no not without don't")
_NAMING = subjects.stems("name id code number type total average")
_LISTED = re.compile(
    r"(?i)(?:one of|options?(?: are)?|values?(?: are)?|either|e\.g\.|for example|such as|like|[:(]"
    r"|^(?=[\w-]+, [\w-]+(?:,| or ))|^(?=[\w-]+ or [\w-]+$))[:,\s]*([^():]+)"
)
_DEFAULT = re.compile(r"""(?i)\bdefaults?(?: value)?(?: is| to|:| =)?\s+["']?([\w.-]*\w)""")
_DATE_FORMAT = re.compile(r"\b(?:(?:YYYY|MM|DD)[-/.]?){1,2}(?:YYYY|MM|DD)\b")
_AS_FRACTION = re.compile(r"(?i)decimal|fraction|\b0\.\d|0 (?:and|to) 1\b")
_INTRODUCED = r"(?i)\b(?:{name}|saying|that says|because|about)\b:?\s+(?:that\s+)?(.+?)[.?!]?$"


class Slot:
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
            subjects.named(kind, own) or any(starmap(business.abbreviates, product(kind, own)))
        )

    def value(self, mention: Literal) -> Any:
        if self.wanted is Wanted.DATE:
            first, last = mention.days
            day = (last or first) if ENDS.intersection(self.words) else (first or last)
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
        is_fraction = unit_word(mention) == "percent" and _AS_FRACTION.search(self.argument.description)
        return plain(mention.number / 100 if is_fraction else mention.number)

    def choice(self, question: str, taken: Sequence[Literal]) -> tuple[Any, Literal] | None:
        """A value of its `enum`, or of those that its description lists, that the question names."""
        tokens = words.scan(question)
        candidates = []
        for option in self.argument.enum or (self.examples if self.wanted in (Wanted.TEXT, Wanted.CODE) else ()):
            spelled = words.tokens(as_text(option))
            if not spelled or (not self.argument.enum and self.own.issuperset(map(words.stem, spelled))):
                continue
            for n in range(len(tokens) - len(spelled) + 1):
                if not all(_are_one(tokens[n + at].word, word) for at, word in enumerate(spelled)):
                    continue
                start, end = tokens[n].start, tokens[n + len(spelled) - 1].end
                mention = Literal(Form.NAME, question[start:end], start, end)
                is_small_word = tokens[n].word in words.STOP_WORDS and len(spelled) == 1 and mention.text != option
                if not is_small_word and not any(mention.overlaps(other) for other in taken):
                    is_led = n > 0 and any(
                        tokens[n - 1].word in side and side & set(self.words) for side in (STARTS, ENDS)
                    )
                    candidates.append(((not is_led, n, -len(spelled)), option, mention))
        return min(candidates, key=lambda each: each[0])[1:] if candidates else None

    def fallback(self, question: str, is_required: bool, admits_synonyms: bool) -> Any:
        """A value that needs no mention, or None."""
        if self.argument.main_type == "boolean":
            said = words.tokens(question)
            named = [at for at, word in enumerate(said) if words.stem(word) in self.own]
            alike = [
                at for at, word in enumerate(said) if admits_synonyms and subjects.known([words.stem(word)], self.own)
            ]
            if (at := next(iter(named or alike), None)) is None:
                return False if is_required else None
            return _DENIALS.isdisjoint(said[:at][-3:]) and said[:at][-1:] not in (["non"], ["self"])
        if self.wanted is Wanted.PROSE and not self.argument.enum:
            introduced = re.search(_INTRODUCED.format(name=re.escape(self.words[-1])), question)
            is_search = self.words[-1] in ("query", "question", "prompt")
            return introduced[1] if introduced and not is_search else question if is_required else None
        default = (self.argument.model_extra or {}).get("default")
        if default is None and (stated := _DEFAULT.search(self.argument.description)):
            is_number = self.wanted is Wanted.NUMBER and re.fullmatch(r"-?\d+(\.\d+)?", stated[1])
            default = plain(float(stated[1]) if "." in stated[1] else int(stated[1])) if is_number else stated[1]
        return default if is_required else None


def _date_format(description: str) -> str | None:
    """ "A month as YYYY-MM" gives "%Y-%m"."""
    match = _DATE_FORMAT.search(description.upper())
    return match[0].replace("YYYY", "%Y").replace("MM", "%m").replace("DD", "%d") if match else None


def _are_one(word: str, other: str) -> bool:
    """ "Euros" is a way to say EUR, but "busy" is none to say Business, although they share a stem."""
    if word in UNITS and other in UNITS:
        return UNITS[word] == UNITS[other]
    short, long = sorted(map(singular, (word, other)), key=len)
    return words.stem(word) == words.stem(other) and long.startswith((short.removesuffix("e"), f"{short[:-1]}ie"))


def _shape(code: str) -> str:
    """`ORD-17` and `ord-2040` have the same."""
    return re.sub(r"\d+", "9", code.upper()) if len(re.sub(r"[\W\d]", "", code)) > 1 else re.sub(r"\w", "x", code)


def unit_word(mention: Literal) -> str | None:
    if mention.form is not Form.NUMBER:
        return None
    if re.search(r"(?i)%|per ?cent", mention.text):
        return "percent"
    return "amount" if re.search(r"(?i)[$€£¥₹]|dollar|euro|pound|usd|eur|gbp", mention.text) else None
