"""Fills a custom tool's arguments with the values in a question."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from emulator.cortex.agents.planners.builtin.slots import Slot, Wanted
from emulator.cortex.agents.planners.builtin.suitability import LABELLED, Suitability, as_meant_for
from emulator.cortex.agents.spec import InputSchema
from emulator.inference.english import subjects, words
from emulator.inference.english.lexicon import lexicon
from emulator.inference.english.literals import Form, Literal
from emulator.support.plain_data import Json

MAX_CALLS = 5

_REQUIRED = 0.25  # what an argument gains on one that may be left out
_ADDED = r"(?i)\band(?: on| for| with| as| the| an?){0,2} $"
_OFFERED = rf"{_ADDED}|(?:\b(?:or|vs\.?|versus|than|compared? (?:to|with))|,)(?: on| for| with| the| an?){{0,2}} $"
_COMPARED = re.compile(r"(?i)\b(?:or|vs|versus|than|against|compared?)\b")
_BETWEEN_ITEMS = re.compile(r"(?: \w+)?(?:,? (?:and|or|vs\.?|versus)|,)(?: \w+){0,2} #?")


@dataclass(frozen=True)
class Filling:
    calls: list[Json]  # several if the question lists several values for one argument
    used: list[Literal]
    missing: list[str]  # required, and not in the question
    guessed: list[str]  # taken from plain words, or a name where a code is wanted
    mismatched: list[str]  # given a name that the data knows as another kind of thing
    labelled: list[str]  # given one of its options, or a value whose unit, shape or neighbours point to it
    inherited: list[str]  # taken from before this question


def fill(
    schema: InputSchema,
    question: str,
    mentions: Sequence[Literal],
    tool_words: frozenset[str],
    earlier: Sequence[Literal],
    only_reads: bool,
) -> Filling:
    """`earlier` holds values from before this question, for a required argument that it does not name."""
    sheet = _Sheet(schema, question, [each for each in mentions if not _names_the_tool(each, tool_words)])
    options = sheet.take_options()
    filled = sheet.take(sheet.unfilled(), sheet.mentions)
    sheet.take_defaults(only_reads)
    inherited = sheet.inherit(earlier)
    guessed = sheet.take(sheet.missing(), _phrases(question, sheet.used, tool_words))
    first = {slot.name: sheet.values[slot] for slot in sheet.slots if slot in sheet.values}
    # To compare two cases takes two calls, but "by post or by email" orders only one change.
    others = [*sheet.listed(filled, only_reads), *sheet.other_options(_OFFERED if only_reads else _ADDED)]
    others += sheet.compared(filled) if only_reads and _COMPARED.search(question) else ()
    unquoted = {slot: each for slot, each in filled.items() if each.form is not Form.QUOTATION}
    named = [slot for slot, each in (unquoted | inherited).items() if slot.doubts(each)]
    labelled = [slot for slot, each in filled.items() if sheet.suitability.of(slot, each) >= LABELLED]
    return Filling(
        calls=[first, *(first | each for each in others)][:MAX_CALLS],
        used=sheet.used,
        missing=[slot.name for slot in sheet.missing()],
        guessed=[slot.name for slot in (*guessed, *named)],
        mismatched=[slot.name for slot, each in filled.items() if each.kind and not slot.is_of_kind(each)],
        labelled=[slot.name for slot in (*options, *labelled)],
        inherited=[slot.name for slot in inherited],
    )


class _Sheet:
    """A tool's arguments, as one question fills them in."""

    def __init__(self, schema: InputSchema, question: str, mentions: Sequence[Literal]) -> None:
        self._required, self._question, self.mentions = schema.required, question, mentions
        self.slots = [Slot(name, argument) for name, argument in schema.properties.items()]
        self.suitability = Suitability(self.slots, question, mentions)
        self.values: dict[Slot, Any] = {}
        self.used: list[Literal] = []

    def unfilled(self) -> list[Slot]:
        return [slot for slot in self.slots if slot not in self.values]

    def missing(self) -> list[Slot]:
        return [slot for slot in self.unfilled() if slot.name in self._required]

    def take_options(self) -> list[Slot]:
        """Where no `enum` fixes them, a listed value may be only a part of a longer name."""
        for slot in self.slots:
            chosen = slot.choice(self._question, self.used)
            is_a_part = chosen and any(_holds(each, chosen[1]) and not each.number for each in self.mentions)
            if chosen and (slot.argument.enum or not is_a_part):
                self.values[slot] = chosen[0]
                self.used.append(chosen[1])
            elif currencies := [each.unit.name for each in self.mentions if each.unit and slot.takes(each.unit)]:
                self.values[slot] = currencies[0]
        # The "euros" of "750 euros" may be a currency, and the whole of it an amount.
        self.used = [each for each in self.used if not any(own.number and _holds(own, each) for own in self.mentions)]
        return list(self.values)

    def take(self, slots: Sequence[Slot], mentions: Sequence[Literal]) -> dict[Slot, Literal]:
        chosen = _assign(slots, mentions, Suitability(self.slots, self._question, mentions), self._required, self.used)
        self.used += chosen.values()
        return self._entered(chosen)

    def inherit(self, earlier: Sequence[Literal]) -> dict[Slot, Literal]:
        return self._entered(_assign(self.missing(), earlier, Suitability(self.slots, "", earlier), self._required, []))

    def take_defaults(self, admits_synonyms: bool) -> None:
        for slot in self.unfilled():
            if (value := slot.fallback(self._question, slot.name in self._required, admits_synonyms)) is not None:
                self.values[slot] = value

    def listed(self, filled: Mapping[Slot, Literal], is_loose: bool) -> Iterator[Json]:
        """The others of "B7, C2 and D9". Where each has values of its own beside it, `compared` finds them."""
        for slot, first in filled.items():
            for other in _listed_with(first, self._free(), self._question, is_loose):
                if all(self._label(each, other) <= self._label(slot, other) for each in filled):
                    self.used.append(other)
                    yield {slot.name: _value(slot, other)}

    def other_options(self, lead: str) -> Iterator[Json]:
        """The other of "on Basic or Plus?"."""
        for slot in (slot for slot in self.values if slot.argument.enum or slot.examples):
            while (other := slot.choice(self._question, self.used)) and re.search(
                lead, self._question[: other[1].start]
            ):
                self.used.append(other[1])
                yield {slot.name: other[0]}

    def compared(self, filled: Mapping[Slot, Literal]) -> Iterator[Json]:
        """The second case of "20 kg to Leeds against 5 kg to York"."""
        numbers = [slot for slot in filled if slot.wanted is Wanted.NUMBER]
        amounts = [each for each in self._free() if not each.text.lower().startswith(("a ", "an "))]  # "a month"
        while chosen := _assign(numbers, amounts, self.suitability, (), self.used):
            alike = {slot: each for slot, each in chosen.items() if each.unit == filled[slot].unit}
            if not alike:
                return
            self.used += alike.values()
            yield {slot.name: _value(slot, each) for slot, each in alike.items()}

    def _free(self) -> list[Literal]:
        return [each for each in self.mentions if not any(map(each.overlaps, self.used))]

    def _label(self, slot: Slot, mention: Literal) -> float:
        return self.suitability.label(slot, mention)

    def _entered(self, chosen: dict[Slot, Literal]) -> dict[Slot, Literal]:
        self.values |= {slot: _value(slot, mention) for slot, mention in chosen.items()}
        return chosen


def _value(slot: Slot, mention: Literal) -> Any:
    return slot.value(as_meant_for(slot, mention))


def _assign(
    slots: Sequence[Slot],
    mentions: Sequence[Literal],
    suitability: Suitability,
    required: Sequence[str],
    used: Sequence[Literal],
) -> dict[Slot, Literal]:
    """The best fits first; among equals, arguments and mentions pair up in their order."""
    fits = {(slot, mention): suitability.of(slot, mention) for slot in slots for mention in mentions}
    chosen: dict[Slot, Literal] = {}
    for slot, mention in sorted(fits, key=lambda pair: -fits[pair] - _REQUIRED * (pair[0].name in required)):
        is_shared = slot.wanted is Wanted.DATE and mention.days[0] != mention.days[1]  # one period gives both ends
        taken = (each for each in (*used, *chosen.values()) if not (is_shared and each == mention))
        if fits[slot, mention] > _REQUIRED * (slot.name not in required) and not any(map(mention.overlaps, taken)):
            chosen.setdefault(slot, mention)
    for one, other in combinations(chosen, 2):  # the best fit of all may have left its neighbour a poor one
        crossed = fits[one, chosen[other]], fits[other, chosen[one]]
        if all(crossed) and sum(crossed) > fits[one, chosen[one]] + fits[other, chosen[other]]:
            chosen[one], chosen[other] = chosen[other], chosen[one]
    return chosen


def _listed_with(first: Literal, free: Sequence[Literal], question: str, is_loose: bool) -> list[Literal]:
    """The mentions of the same form that stand in one list with it. In a strict one, no new word comes between."""
    listed, own = [first], subjects.subject_stems(question[: first.start])
    alike = (each for each in free if each.form is first.form and _are_alike(first, each))
    for mention in sorted(alike, key=lambda each: abs(each.start - first.start)):
        gaps = (question[min(each.end, mention.end) : max(each.start, mention.start)] for each in listed)
        joints = filter(_BETWEEN_ITEMS.fullmatch, gaps)
        listed += [mention] if any(is_loose or subjects.subject_stems(each) <= own for each in joints) else []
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


def _names_the_tool(mention: Literal, tool_words: frozenset[str]) -> bool:
    """As "VIN" does in "Who makes VIN 4471?", and "waive" in "waive F7", although a status is called Waived."""
    is_a_word = mention.form is (Form.PHRASE if mention.kind else Form.CODE) and mention.text.isalpha()
    return is_a_word and subjects.stems(mention.text) <= tool_words


def _holds(outer: Literal, inner: Literal) -> bool:
    return outer.overlaps(inner) and len(outer.text) > len(inner.text)
