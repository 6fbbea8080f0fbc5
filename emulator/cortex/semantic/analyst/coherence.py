"""Features of how proposals go together: two at a time, and as a whole."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from emulator.cortex.semantic.analyst import measuring, unsaid
from emulator.cortex.semantic.analyst.members import has_a_time_of_day
from emulator.cortex.semantic.analyst.parts import (
    Bound,
    Calendar,
    During,
    Earlier,
    Figure,
    Filter,
    Grain,
    Group,
    Holds,
    Hours,
    Operation,
    Part,
    Per,
    Pick,
    Rank,
    Share,
    State,
    Weekday,
)
from emulator.cortex.semantic.analyst.proposals import Proposal, Proposer
from emulator.cortex.semantic.analyst.question import mask_of
from emulator.cortex.semantic.analyst.terms import Term
from emulator.cortex.semantic.graph import Graph
from emulator.inference.english import business

_FAMILIES = {"each": "group", "contrast": "group", "unsaid group": "group", "side by side": "group"}
_FAMILIES |= {"unsaid figure": "figure", "trend": "grain", "each grain": "grain", "limit": "bound"}
_FAMILIES |= {"unsaid absence": "absent", "also figure": "figure", "elapsed": "figure"}
_FAMILIES |= {"lapse": "bound", "overrun": "bound", "bare key": "key", "coming": "during"}
_SINGLE = (Rank, Calendar, Earlier, Per, Grain)


def are_compatible(proposer: Proposer, first: Proposal, second: Proposal) -> bool:
    if first.part == second.part:  # "Leeds against York" names one grouping twice
        return first.role == second.role == "contrast"
    if isinstance(first.part, Group) and isinstance(second.part, Group):
        return (first.part.table, first.part.member) != (second.part.table, second.part.member)
    if isinstance(first.part, Pick) and second.part == replace(first.part, is_negated=not first.part.is_negated):
        return False
    if second.role == "unsaid group" and isinstance(first.part, Pick) and first.part.table == second.part.table:
        is_one_value = len(first.part.values) == 1 and not first.part.is_negated
        return not (is_one_value and (first.trait == "one" or _are_on_one_member(first, second)))  # one group is none
    if isinstance(first.part, Hours) and isinstance(second.part, Calendar):
        return has_a_time_of_day(second.part.member)
    if {type(first.part), type(second.part)} == {Figure, State}:  # what has no orders has no figure of them either
        is_absent = State(first.part.table, None, Holds.ABSENT) in (first.part, second.part)
        return not (is_absent and first.part.table == second.part.table)
    if {type(first.part), type(second.part)} == {Figure, Group}:
        return not (_are_on_one_member(first, second) or _counts_itself(proposer, first, second))
    return not (type(first.part) is type(second.part) and isinstance(first.part, _SINGLE))


def of_a_pair(proposer: Proposer, first: Proposal, second: Proposal) -> list[str]:
    features = [f"{first.role} then {second.role}"]
    one, other = sorted((first, second), key=lambda each: (not isinstance(each.part, Figure), _family(each)))
    roles, families = f"{one.role} and {other.role}", f"{_family(one)} and {_family(other)}"
    if one.part.table and other.part.table:
        relation = _relation(proposer.domain.graph, one, other)
        features += [
            f"{'joined' if isinstance(one.part, Figure) else 'beside'} {relation}",
            f"{families} {relation}",
            f"roles {roles} {relation}",
            f"{families} {relation} {_brief(one)} {_brief(other)}",
        ]
    members = [each.term.member for each in (one, other) if each.term and each.term.member]
    if one.term and other.term and _own_words(proposer, one.term) & _own_words(proposer, other.term):
        features.append(f"{families} named alike")
    elif len(members) == 2 and proposer.glossary.are_tied(*map(proposer.glossary.of_member.get, members)):
        features.append(f"{families} tied")
    if len(members) == 2 and proposer.precedents.using(members[0]) & proposer.precedents.using(members[1]):
        features.append(f"{families} verified together")
    if isinstance(one.part, Figure) and other.term and isinstance(other.part, Figure | Calendar):
        features.append(f"{roles} of {one.trait.split()[1]} and {proposer.figures.nature(other.term)}")
    if one.head and other.head:
        features.append(f"{families} {proposer.context.between(one.head, other.head)}")
    elif other.head and (lead := proposer.context.lead(other.head.start)) and mask_of(lead) & one.explains.claimed:
        features.append(f"{roles} led by its cue {lead.kind}")  # "how many stores" counts no other thing by store
    (claimed, named, _), (also_claimed, also_named, _) = one.explains, other.explains
    if (claimed | named) & (also_claimed | also_named):
        features.append(f"{roles} {'share a claim' if claimed & also_claimed else 'share an echo'}")
    if isinstance(other.part, Rank) and one.trait:
        features += _of_a_ranking(one, other)
    elif one.trait or other.trait:
        features.append(f"{roles} being {_brief(one)} {_brief(other)}")
    return features


def of_a_whole(proposer: Proposer, chosen: Sequence[Proposal]) -> list[str] | None:
    """None if these parts make no query."""
    parts = [each.part for each in chosen]
    kinds = Counter(map(type, parts))
    figures, groups = kinds[Figure], len({part for part in parts if isinstance(part, Group | Grain)})
    periods = sum(len(part.texts) for part in parts if isinstance(part, During)) + kinds[Earlier]
    filters = sum(isinstance(part, Filter) for part in parts)
    operation = next((part for part in parts if isinstance(part, Operation)), None)
    share = next((part for part in parts if isinstance(part, Share)), None)
    has_a_subject = any(isinstance(part, Group | Grain) and not part.is_repeated for part in parts)
    requirements = {
        None: figures or (kinds[Group] and not kinds[Grain]),
        Operation.CHANGE: figures and (periods or kinds[Grain]),
        Operation.RUNNING: figures and kinds[Grain] and not kinds[Rank],
        Operation.DIFFERENCE: figures == 2 and not kinds[Rank],
        Operation.RIVALS: figures == 1 and filters - kinds[During] > 1 and not kinds[Rank],
        Operation.TOGETHER: figures and (max(periods, kinds[Pick], kinds[Weekday]) > 1 or figures == 2),
        Operation.CORRELATION: figures == 2 and not groups,
        Operation.DISTRIBUTION: figures == 1 and not groups,
        Operation.COUNT_GROUPS: groups and not figures,
        Operation.FACTORS: figures == 1 and not groups,
        Operation.OVERVIEW: not figures and not kinds[Rank],
        Operation.RECORD: not figures and not groups and any(each.trait == "one" for each in chosen),
    }
    if not (
        requirements[operation]
        and (not kinds[Rank] or (figures and (has_a_subject or periods > 1)))
        and (kinds[Rank] or not any(isinstance(part, Group | Grain) and part.is_repeated for part in parts))
        and (not (kinds[Per] or share) or figures)
        and (not share or share.of or groups)
        and (not kinds[Earlier] or kinds[During])
        and (kinds[Calendar] or not unsaid.needs_a_calendar(chosen))
        and (groups or figures or not any(isinstance(part, Bound) and not part.is_of_rows for part in parts))
    ):
        return None
    shape = f"{min(figures, 3)} figures {min(groups, 3)} groups{' ranked' * bool(kinds[Rank])} {operation or ''}"
    features = [shape, *(f"{shape} opening {each}" for each in proposer.question.opening)]
    features.append(f"{min(figures, 1)} figures {min(groups, 1)} groups {min(filters, 2)} filters")
    cues = dict.fromkeys(piece.kind for piece in proposer.question.pieces if piece.cue)
    features += [f"{shape} with {cue}" for cue in cues]
    if operation is Operation.DIFFERENCE:  # spend less clicks means nothing
        natures = {
            each.trait.split()[1].replace("takings", "money") for each in chosen if isinstance(each.part, Figure)
        }
        features.append("difference of unlike figures" if len(natures - {"goal"}) > 1 else "difference of like figures")
    features += _of_the_tables(proposer.domain.graph, parts)
    return features + ["nothing named"] * all(each.head is None or each.term is None for each in chosen)


def _of_the_tables(graph: Graph, parts: Sequence[Part]) -> list[str]:
    """Whether one of the parts is on the table that joins all the others."""
    tables = dict.fromkeys(part.table for part in parts if part.table)
    root = graph.finest(tables)
    at_the_root = dict.fromkeys(type(part).__name__ for part in parts if part.table == root and len(tables) > 1)
    return [f"{min(len(tables), 4)} tables", *(f"{kind} at the root" for kind in at_the_root)] if root else ["no root"]


def _of_a_ranking(subject: Proposal, ranking: Proposal) -> list[str]:
    *words, direction, extent = ranking.trait.split()
    if not isinstance(subject.part, Figure):
        return [f"rank {extent} of {subject.role} {subject.trait.partition(' ')[2]}"]
    cue, (function, nature, worth) = " ".join(words), subject.trait.split()
    details = [f"{cue} by {function}", f"{cue} by {nature}", f"{cue} {direction} by {worth}"]
    details.append(f"{direction} by {function} {nature}")
    if business.FREQUENCY & set(words):
        details.append(f"often by {function}")
    if measuring.keeps_the_highest(cue, nature, worth) not in (None, direction == "down"):
        details.append("against its word")
    return [f"rank {each}" for each in details]


def _family(proposal: Proposal) -> str:
    """Rankings sort last."""
    return "top" if proposal.role == "rank" else _FAMILIES.get(proposal.role, proposal.role)


def _brief(proposal: Proposal) -> str:
    return proposal.trait.partition(" ")[0]


def _own_words(proposer: Proposer, term: Term) -> frozenset[str]:
    return term.stems - business.AFFIXES - proposer.glossary.tables[term.table].stems


def _counts_itself(proposer: Proposer, *pair: Proposal) -> bool:
    """The number of clients by client is always one."""
    table, parts = pair[0].part.table, {each.part for each in pair}
    is_counted = any(isinstance(each, Figure) and (each.table, each.identity) == (table, "rows") for each in parts)
    return is_counted and Group(table) in parts and not proposer.domain.namesake(table)


def _are_on_one_member(one: Proposal, other: Proposal) -> bool:
    return bool(one.term and other.term and one.term.member and one.term.member is other.term.member)


def _relation(graph: Graph, one: Proposal, other: Proposal) -> str:
    if _are_on_one_member(one, other):
        return "on one member"
    first, second = one.part.table, other.part.table
    if first == second:
        return "on one table"
    if (up := graph.distance(first, second)) is not None:
        return f"up {min(up, 3)}"
    if (down := graph.distance(second, first)) is not None:
        return f"down {min(down, 3)}"
    return "across"
