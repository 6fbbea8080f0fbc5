"""Tells a tool that changes something from one that only reads, and whether a question asks for the change."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, pairwise, takewhile

from emulator.cortex.agents.planners.builtin.arguments import Filling
from emulator.cortex.agents.planners.builtin.routes import facts
from emulator.cortex.agents.tools import Tool
from emulator.inference.english import orders, subjects, words
from emulator.inference.english.cues import PREPOSITIONS
from emulator.inference.english.literals import without
from emulator.inference.english.subjects import Stems

_SURELY_READING = subjects.stems("""
    get look lookup find fetch retrieve list show search explain calculate compute estimate predict forecast analyze
    analyse describe simulate query read summarize summarise compare
""")
_READING = _SURELY_READING | subjects.stems("""
    return check score convert classify detect recommend give provide tell work determine count identify evaluate
    validate price quote rate assess rank suggest track verify view display translate measure project model extract
    answer scrape
""")
# These mean little without their object: "put a hold on it". "Close the account" is no way to say "freeze" it.
_LIGHT = subjects.stems("""
    add apply arrange book build bump create draft export file generate issue let log make mark move open place post
    prepare produce push put raise request roll run save schedule send set ship start stick submit switch take turn
    write
""")
_ACTIONS = subjects.stems(*orders.ACTIONS)
_ITSELF = words.word_set("this tool procedure")  # "This tool sends ..."
_PARTICLES = words.word_set("in out off")


@dataclass(frozen=True)
class SideEffect:
    """What a tool does, such as "send", and to or with what, such as "email"."""

    verbs: Stems
    objects: Stems
    name: Stems
    purpose: Stems  # all that is said of it
    opening: str  # of its name: a verb, and the particle that belongs to it, as in "check in"

    def evidence(self, question: str, filling: Filling) -> list[str]:
        """The ways in which a question asks for this; none if it does not."""
        if orders.only_asks(question):
            return []
        said = subjects.stems(question)
        reading = _READING - subjects.stems(self.opening) if _says(question, self.opening) else _READING
        imperatives = subjects.stems(*orders.imperatives(question)) - reading
        verbs = imperatives | subjects.stems(*self._terse_verbs(without(question, filling.used))) - reading
        fits_in_full = len(filling.labelled) > 1 and not filling.missing
        is_light = bool(imperatives & _LIGHT) or orders.hands_over(question)
        return facts(
            ordered_by_its_verb=subjects.known(self.verbs, verbs) or _abbreviates(verbs, self.name),
            ordered_by_a_word_of_its_purpose=subjects.named(imperatives, self.purpose),
            ordered_with_its_object=is_light and (fits_in_full or subjects.known(self.objects | self.purpose, said)),
            needed_with_its_object=orders.is_a_wish(question)
            and not imperatives
            and subjects.named(self.objects, said),
            wished_for=subjects.known(self.objects, subjects.stems(*orders.wanted_things(question))),
        )

    def _terse_verbs(self, text: str) -> Iterator[str]:
        """ "Block status for C7" is about something else, and so its first word is no verb."""
        for verb, rest in orders.terse_orders(text):
            following = subjects.subject_stems(rest.partition(" ")[0])
            if following == subjects.known(following, self.name | self.objects | self.purpose):
                yield verb


def _says(question: str, opening: str) -> bool:
    """ "Check Ada in" says "check in", and "check the rooms in York" does not."""
    verb, _, particle = opening.partition(" ")
    said = words.tokens(question)
    return verb in said and (not particle or (verb, particle) in pairwise(said) or said[-1] == particle)


def _abbreviates(verbs: Stems, name: Stems) -> bool:
    return any(word.startswith(verb) for verb in verbs for word in name if len(verb) > 3)


def side_effect_of(tool: Tool) -> SideEffect | None:
    """None for a tool that only reads. A function cannot write; a procedure's code, name and description tell."""
    if tool.type != "generic" or tool.resource.type.lower() == "function":
        return None
    name = words.identifier_words(tool.name).split()
    sentence = words.tokens(next(iter(words.sentences(tool.spec.description)), ""))
    description = list(dropwhile(lambda word: word.endswith("ly") or word in _ITSELF, sentence))
    leads = frozenset(words.stem(each[0]) for each in (name, description) if each)
    verbs = (leads & _ACTIONS) | subjects.stems(*orders.ACTIONS.intersection(name))
    # GET_FORECAST may keep a log, and still only be asked a question.
    is_a_getter = subjects.stems(*name[:1]) & _SURELY_READING
    if is_a_getter if tool.writes else leads & _READING and not leads & _ACTIONS:
        return None
    opens_with_a_verb = bool(description) and description[0].endswith("s") and description[0] not in words.STOP_WORDS
    if not (verbs or opens_with_a_verb or tool.writes):
        return None
    verbs |= subjects.stems(description[0]) if opens_with_a_verb else set()
    verbs |= set() if verbs & subjects.stems(tool.name) else subjects.stems(name[0])
    made = list(takewhile(lambda word: word not in PREPOSITIONS | {"about", "by", "that"}, description[1:]))
    inputs = subjects.stems(*tool.spec.input_schema.properties)
    objects = subjects.stems(tool.name, *made[-2:]) - verbs
    return SideEffect(
        verbs,
        objects=(objects - inputs) or objects,
        name=subjects.stems(" ".join(name)),
        purpose=subjects.stems(*description) - inputs,
        opening=" ".join([*name[:1], *_PARTICLES.intersection(name[1:2])]),
    )
