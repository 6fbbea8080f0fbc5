"""What a question can name in a model (its tables, members and values), and the names that each goes by."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sqlglot import exp

from emulator.cortex.semantic.analyst.domain import Domain
from emulator.cortex.semantic.analyst.members import ValueType, is_identifier, label, spoken, value_type
from emulator.cortex.semantic.graph import Member, MemberKind
from emulator.inference.english import business, words
from emulator.inference.english.cues import ARTICLES, FILLER
from emulator.inference.english.lexicon import word_list

Values = Mapping[Member, Sequence[str]]

_MINOR_WEIGHT, _OWNER_WEIGHT = 0.15, 0.5
_LONGEST_NAME = 8  # in words; a longer one is prose
_LONGEST_OF_A_PERSON = 4  # in words
_OF_KNOWN_NAMES = 0.05  # the least share of any people whose given name is on our short list
_TRUTHS = dict.fromkeys(("y", "yes", "true", "t", "1"), True) | dict.fromkeys(("n", "no", "false", "f", "0"), False)
_PREAMBLE = re.compile(
    r"(?i)^(?:this \w+ )?(?:\w+s (?=the |an? |whether |if ))?"  # "This column holds the ..."
    r"(?:one row (?:per|for each) |whether |if |true (?:if|when) )?"
)
_A_TITLE = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+){1,3}")
# "Anything not Resolved is open" says what the other values mean.
_NOT_DENIED = "".join(rf"(?<!\b{word} )(?<!\b{word} ['\"])" for word in ("[Nn]ot", "but", "than", "except"))
_MEANS = r"""['"]? ?(?:=|:|\(|is |for |if |when |means |marks |indicates |denotes |stands for ) ?"""


@dataclass(frozen=True)
class Name:
    words: tuple[str, ...]
    stems: tuple[str, ...]
    weights: tuple[float, ...]  # how much each word is missed where a question leaves it out
    source: str  # name, synonym or comment
    is_contracted: bool = False  # a code, initials, or two words typed as one. Nothing but that very word matches it


@dataclass(frozen=True, eq=False)
class Term:
    """A table, a member, or a value of a member. A flag has one for each of its two truths."""

    kind: str  # table, metric, fact, number, text, key, date, flag or value
    table: str
    names: Sequence[Name]
    described: frozenset[str] = frozenset()
    member: Member | None = None
    value: str | None = None
    truth: bool = True
    is_of_people: bool = False  # as its values show

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(
            stem for name in self.names if name.source != "comment" and not name.is_contracted for stem in name.stems
        )

    @property
    def is_quantity(self) -> bool:
        return self.kind in ("metric", "fact", "number")


def table_term(domain: Domain, table: str, values: Values) -> Term:
    definition = domain.graph.tables[table]
    own = [domain.table_label(table), spoken(definition.base_table.table), domain.row_noun(table)]
    own += [business.without_storage(spoken(definition.name))] * (len(table) > 2)
    names, described = _names(own, definition.synonyms, definition.description), _said(definition.description)
    is_of_people = any(_are_people(values.get(member, ())) for member in domain.naming_members(table))
    return Term("table", table, names, described, is_of_people=is_of_people)


def member_terms(domain: Domain, member: Member, owner: frozenset[str], listed: Sequence[str]) -> Iterator[Term]:
    """`owner` has the words for the member's table, which a question need not repeat."""
    definition, table = member.definition, domain.table_of(member)
    spellings = (label(member), spoken(definition.name))  # in full, and as it is abbreviated
    own = [re.sub(r"^(?:is|has|was) ", "", _without_grouping(member, each)) for each in spellings]
    if value_type(member) is not ValueType.BOOLEAN and not truth_values(listed):
        names = _names(own, definition.synonyms, definition.description, owner)
        yield Term(_kind(member), table, names, _said(definition.description), member, is_of_people=_are_people(listed))
        return
    meanings = _meanings(list(_TRUTHS), definition.description, re.IGNORECASE)
    denials = [text for code, texts in meanings.items() if not _TRUTHS[code.lower()] for text in texts]
    affirmations = [text for code, texts in meanings.items() if _TRUTHS[code.lower()] for text in texts]
    names = _names(own, [*definition.synonyms, *affirmations], "" if meanings else definition.description, owner)
    yield Term("flag", table, names, _said(definition.description) - _said(" ".join(denials)), member)
    if denials:
        yield Term("flag", table, _names([], denials, "", owner), member=member, truth=False)


def value_terms(member: Member, listed: Sequence[str]) -> Iterator[Term]:
    """A number is a value only where a comment explains it, as "1 = urgent" does."""
    if truth_values(listed) or member.kind in (MemberKind.METRIC, MemberKind.FILTER):
        return
    description, is_text = member.definition.description, value_type(member) is ValueType.TEXT
    codes = [value for value in listed if value in description] if is_text else re.findall(r"\b\d+\b", description)
    meanings = _meanings(codes, description)
    is_a_sex = bool(business.stems("sex gender") & _said(spoken(member.definition.name)))
    for value in listed if is_text else meanings if member.kind is MemberKind.DIMENSION else ():
        written = " ".join(words.tokens(value.replace("&", " and ")))
        others = [*meanings.get(value, ()), *business.places().get(written, ())]
        others += business.SEXES.get(value[:1].upper(), ()) if is_a_sex else ()
        if _A_TITLE.fullmatch(value) and len(listed) <= business.FEW_VALUES:  # IP for Intellectual Property
            others += {"".join(word[0] for word in written.split())} - FILLER
        own = [written, words.identifier_words(value)] if is_text else []
        yield Term("value", member.table, _names(own, others, is_value=True), member=member, value=value)


def truth_values(listed: Sequence[str]) -> dict[str, bool]:
    """For text or a number that only says yes or no, what each value says."""
    is_flag = all(value.lower() in _TRUTHS for value in listed) and len({value.lower() for value in listed}) <= 2
    return {value: _TRUTHS[value.lower()] for value in listed} if is_flag else {}


def _are_people(values: Sequence[str]) -> bool:
    given = [words.fold(value).partition(" ")[0] in word_list("given_names") for value in values]
    return sum(given) > _OF_KNOWN_NAMES * len(given) and all(
        len(value.split()) <= _LONGEST_OF_A_PERSON for value in values
    )


def _kind(member: Member) -> str:
    if member.kind is MemberKind.METRIC:
        return "metric"
    if value_type(member) is ValueType.DATE:
        return "date"
    if is_identifier(member):
        return "key"
    if value_type(member) is ValueType.NUMBER:
        return "fact" if member.kind is MemberKind.FACT else "number"
    return "text"


def _without_grouping(member: Member, name: str) -> str:
    """A metric called FARE_BY_DRIVER is one sum, and groups nothing. The "by driver" must stay in the question."""
    if member.kind is not MemberKind.METRIC:
        return name
    is_plain = isinstance(member.tree, exp.Sum | exp.Count) and " per " not in spoken(member.definition.expr)
    return re.split(r"(?<!ed) (?:by|per) " if is_plain else r"(?<!ed) by ", name)[0]


def _meanings(codes: Sequence[str], description: str, flags: int = 0) -> dict[str, list[str]]:
    """What a description says that each code means: "F for female", "NA (North America)" or "declined (D)"."""
    if not codes:
        return {}
    code = "|".join(map(re.escape, sorted(codes, key=len, reverse=True)))
    _, *parts = re.split(rf"{_NOT_DENIED}(?<![\w-])({code}){_MEANS}", description, flags=flags)
    explained = [*zip(parts[::2], parts[1::2], strict=True)]
    explained += [(own, text) for text, own in re.findall(rf"([\w -]+) \(({code})\)", description, flags)]
    texts = {own: re.split(r"[,()]| or ", re.split(r"[.;]", text)[0]) for own, text in explained}
    return {own: [text for text in each if text.strip() not in codes] for own, each in texts.items()}


def _names(
    own: Sequence[str],
    synonyms: Sequence[str],
    description: str = "",
    owner: frozenset[str] = frozenset(),
    is_value: bool = False,
) -> list[Name]:
    opening = _PREAMBLE.sub("", re.split(r"[.,;:(]", description.strip())[0])
    texts = [(text, "name") for text in own] + [(words.identifier_words(text), "synonym") for text in synonyms]
    names: dict[tuple[str, ...], Name] = {}
    for text, source in [*texts, (opening, "comment")]:
        written = [word for word in words.tokens(text) if is_value or (word not in ARTICLES and word != "of")]
        for spelling in _spellings(written, is_value or source == "comment") if len(written) <= _LONGEST_NAME else ():
            is_a_code = is_value and len("".join(spelling)) <= 2
            stems = tuple(spelling if is_a_code else map(business.canonical, spelling))
            weights = tuple(_weight(word, owner, is_value) for word in spelling)
            names.setdefault(stems, Name(tuple(spelling), stems, weights, source, is_a_code or spelling is not written))
    return [name for name in names.values() if name.stems]


def _spellings(written: list[str], is_literal: bool) -> Iterator[list[str]]:
    """As written, typed as one word, and by its initials."""
    yield written
    if len(written) == 2:
        yield ["".join(written)]
    if 3 <= len(written) <= 5 and not is_literal and not words.STOP_WORDS & {written[0], written[-1]}:
        yield ["".join(word[0] for word in written)]


def _weight(word: str, owner: frozenset[str], is_value: bool) -> float:
    if word in words.STOP_WORDS or (not is_value and business.canonical(word) in business.AFFIXES):
        return _MINOR_WEIGHT
    return _OWNER_WEIGHT if business.canonical(word) in owner else 1.0


def _said(text: str) -> frozenset[str]:
    return frozenset(business.canonical(word) for word in words.tokens(text) if word not in words.STOP_WORDS)
