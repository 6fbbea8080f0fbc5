"""How well a value in a question suits an argument: by its form, its unit, and the words around it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from emulator.cortex.agents.planners.builtin.slots import ENDS, STARTS, Slot, Wanted, unit_word
from emulator.inference.english import subjects, words
from emulator.inference.english.literals import Form, Literal
from emulator.inference.english.units import UNITS

LABELLED = 3.0  # a fit that form alone does not reach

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
_BY_ITS_NAME, _BY_ITS_DESCRIPTION = 2.0, 1.0  # what a word right beside a value adds
_REACH = 4  # words
_BREAK = re.compile(r"(?i)[,;?!]\s|\.\s| (?:and|with|but|or|vs|versus|than) ")
_OLD = re.compile(r"(?i)[ -]old\b")
_WITH_A_SUFFIX = re.compile(r"(\d{1,12}(?:\.\d{1,12})?)-?([a-z]+)")  # 120gsm, 180-pound
_SELDOM_AN_AMOUNT = re.compile(r"(?i)one|two|an? \w+|\d+(?:st|nd|rd|th)")
_SUITED_TO_A_UNIT = {"percent": {"rate", "pct", "discount"}, "amount": {"price", "principal", "cost"}}


class Suitability:
    """Of one question's values, for one tool's arguments."""

    def __init__(self, slots: Sequence[Slot], question: str, mentions: Sequence[Literal]) -> None:
        self._slots, self._question, self._mentions = slots, question, mentions

    def of(self, slot: Slot, mention: Literal) -> float:
        """0 if the mention cannot be this argument."""
        mention = as_meant_for(slot, mention)
        if slot.argument.enum or slot.argument.main_type == "boolean" or self._has_another_unit(slot, mention):
            return 0
        if mention.kind and slot.is_of_kind(mention):
            return 5.0
        if mention.kind and (mention.form is Form.PHRASE or (mention.form is Form.CODE and slot.examples)):
            return 0
        label, lead = self.label(slot, mention), "".join(words.tokens(self._question[: mention.start])[-1:])
        is_a_year = mention.form is Form.NUMBER and re.fullmatch(r"20[0-3]\d", mention.text)
        form = _by_form(slot, mention, label > 0)
        if not form or (is_a_year and lead in ("in", "for") and label < 1 and "year" not in slot.words):
            return 0
        sides = sum(lead in side and not side.isdisjoint(slot.words) for side in (STARTS, ENDS))
        return form + label + sides + _by_unit(slot, mention) + 2.0 * slot.has_the_shape_of(mention)

    def label(self, slot: Slot, mention: Literal) -> float:
        """How nearly the words around it name the argument. A word that names several says less of each."""
        weights: dict[str, float] = {}
        for stem, distance in self._around(mention):
            shares = [_naming(each, stem) for each in self._slots]
            weight = _naming(slot, stem) / max(1, shares.count(max(shares))) / distance
            weights[stem] = max(weight, weights.get(stem, 0))
        return min(sum(weights.values()), _BY_ITS_NAME + _BY_ITS_DESCRIPTION)

    def _around(self, mention: Literal) -> Iterator[tuple[str, int]]:
        """The stems of its own phrase, which ends at a pause or at another value, each with its distance."""
        start = max((each.end for each in self._mentions if each.end <= mention.start), default=0)
        end = min((each.start for each in self._mentions if each.start >= mention.end), default=None)
        before = words.terms(_BREAK.split(self._question[start : mention.start])[-1])
        # Small words count behind a value: in "500 at a rate of 4", the rate is nearer to the 4.
        after = list(map(words.stem, words.tokens(_BREAK.split(self._question[mention.end : end])[0])))
        yield from ((stem, 1) for stem in words.terms(re.sub(r"^[\d.]+", "", mention.text)))
        for side in (before[::-1], after):
            yield from zip(side, range(1, _REACH + 1), strict=False)

    def _has_another_unit(self, slot: Slot, mention: Literal) -> bool:
        if not slot.unit or slot.unit == mention.unit:
            return False
        is_an_age = bool(_OLD.match(self._question, mention.end))  # which is no length of time
        return is_an_age or bool(mention.unit and mention.unit.dimension != slot.unit.dimension)


def as_meant_for(slot: Slot, mention: Literal) -> Literal:
    """For a number, "120gsm" is no code. For a length, "16m" is no million."""
    match = _WITH_A_SUFFIX.fullmatch(mention.text) if slot.wanted is Wanted.NUMBER else None
    if match and match[2] == "m" and ("m" in slot.name.lower().split("_") or UNITS["m"] in map(UNITS.get, slot.words)):
        return replace(mention, number=Decimal(match[1]), unit=UNITS["m"])
    if match and mention.form is Form.CODE and words.stem(match[2]) in slot.own | slot.described:
        return replace(mention, form=Form.NUMBER, number=Decimal(match[1]))
    return mention


def _naming(slot: Slot, stem: str) -> float:
    return _BY_ITS_NAME if subjects.known([stem], slot.own) else _BY_ITS_DESCRIPTION * (stem in slot.described)


def _by_form(slot: Slot, mention: Literal, is_labelled: bool) -> float:
    if slot.argument.main_type == "integer" and mention.number is not None and mention.number % 1:
        return 0
    fit = _FITS[slot.wanted].get(mention.form, 0.0)
    if mention.form is not Form.NUMBER or slot.wanted is Wanted.NUMBER:
        return fit and fit - 0.5 * bool(_SELDOM_AN_AMOUNT.fullmatch(mention.text))
    may_be_a_key = slot.wanted is Wanted.TEXT and (is_labelled or (mention.text.isdigit() and len(mention.text) > 4))
    return 0 if mention.unit else fit or 0.5 * may_be_a_key


def _by_unit(slot: Slot, mention: Literal) -> float:
    kind = unit_word(mention) or ""
    return (
        (1.5 + (slot.unit == mention.unit) if slot.unit and mention.unit else 0)
        + (kind in {*slot.words, *words.tokens(slot.argument.description)})
        + 1.5 * (not _SUITED_TO_A_UNIT.get(kind, set()).isdisjoint(slot.words))
    )
