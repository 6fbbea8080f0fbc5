"""Reads a question that holds figures against a written rule: "How many calls took longer than our standard?"."""

import re
from dataclasses import dataclass

from emulator.inference.english import subjects
from emulator.inference.english.orders import AUXILIARIES

_OVER = (
    r"above|over|beyond|past(?= th)|cross(?:ed|es)|exceed\w*|at least"
    r"|(?:more|longer|higher|later|older|slower|larger|bigger)(?: \w+)? than"
)
_UNDER = r"below|under|up to|(?:less|fewer|lower|shorter|faster|smaller)(?: \w+)? than"
_FAILING = r"miss(?:es|ed|ing)?|br(?:each|eak|oke)\w*|outside|(?:f[ae]ll\w* )?short of"
_KEEPING = (
    r"meet(?:s|ing)?|met|hit(?:s|ting)?|reach\w*|clear\w*|within|inside|(?:in line|compliant|comply\w*) with"
    r"|on(?= target)|from(?= (?:its|our|their))|against|vs\.?|versus|compar\w+ (?:to|with)|\w+er than"
)
_SIDE = rf"\b(?:(?P<over>{_OVER})|(?P<under>{_UNDER})|(?P<failing>{_FAILING})|{_KEEPING}) "
_RULE = rf"(?:{'|'.join(sorted(subjects.RULES))})s?\b"
_COMPARISON = re.compile(
    rf"(?i){_SIDE}(?:(?:(?:the|our|its|their) )?(?P<measure>(?:[\w'-]+ ){{0,3}}?)(?:{_RULE} ?)+"
    r"(?:(?:time|level|rate|period)\b ?)?(?:(?:in|from|per|on|set \w+) (?:the|our)(?: \w+){1,2}\b)?"
    r"|(?:\w+ ){0,4}(?:allow(?:s|ed)?|requires?|permit(?:s|ted)?|can)\b.*"
    r"|(?:it|that(?: point| line| mark| level| figure)?)\W*$)"
    r"|\b(?:\w+ enough|(?:that )?qualif(?:y|ies|ied)|eligible)\b.*"
)
_SELECTS = re.compile(r"(?i)(?:\w+ )?(?:how many|which|who|list|find|show|count|number|what (?:share|percent\w*))\b")
_OPENING = re.compile(rf"(?i)^(?:(?:how far|how|{AUXILIARIES}|we|for|on|our|the)\s+)+")
_SETS_A_CEILING = re.compile(rf"(?i)\b(?:{_UNDER}|within|no more than|limit\w*|cap\w*|maximum)\b(?: \S+){{0,4}} \W?$")
# Where a rule says that its own number, which the NUL stands for, is still within it.
_UP_TO = re.compile(r"(?i)\b(?:up to|within|at most|no more than) \W?\0|\0(?: \w+)? or (?:less|fewer|under|below)\b")
_FROM = re.compile(r"(?i)\b(?:at least|minimum of) \W?\0|\0(?: \w+)? or (?:more|higher|over|above)\b")
_SETS_A_FLOOR = re.compile(rf"(?i)\b(?:{_OVER})\W*$")


@dataclass(frozen=True)
class Comparison:
    """The words that compare with a rule, in their question."""

    match: re.Match[str]

    @property
    def selects(self) -> bool:
        """Whether the rule picks out things, as against being the mark for one figure."""
        return bool(_SELECTS.match(self.match.string))

    @property
    def is_about_facts(self) -> bool:
        """As "Are we within target?" is, and "What happens over the limit?" is not."""
        return bool(re.match(r"(?i)(?:is|are|was|were|did|do we|does|how (?:many|does|did))\b", self.match.string))

    @property
    def figure(self) -> str:
        """A question for the figure that is to be held against the rule."""
        return _OPENING.sub("", self._with(self.match["measure"] or ""))

    def bounded(self, measure: str, limit: str, lead: str, rest: str = "") -> str:
        """The question with the rule's number in place of the rule, whose own text is `lead`, `limit` and `rest`."""
        return self._with(f"{'with' * bool(measure)} {measure} {self._side(lead, rest)} {limit}")

    def _side(self, lead: str, rest: str) -> str:
        """The question's own if it names one, and else the one that the rule implies."""
        if self.match["over"] or self.match["under"]:
            return "under" if self.match["under"] else "over"
        is_a_ceiling = bool(_SETS_A_CEILING.search(lead)) and not _SETS_A_FLOOR.search(lead)
        rule = f"{lead}\0{rest}"
        if is_a_ceiling != bool(self.match["failing"]):
            return "at most" if _UP_TO.search(rule) else "under"
        return "at least" if _FROM.search(rule) else "over"

    def _with(self, phrase: str) -> str:
        question = self.match.string
        return " ".join(f"{question[: self.match.start()]} {phrase} {question[self.match.end() :]}".split()).strip(
            "?. "
        )


def with_a_rule(question: str) -> Comparison | None:
    match = _COMPARISON.search(question)
    return Comparison(match) if match else None
