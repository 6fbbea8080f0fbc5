"""Answers the questions of a message in turn, each with what the one before it found."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace

from emulator.cortex.agents.planners.builtin import following
from emulator.cortex.agents.planners.builtin.divisions import Divider, Division, Part
from emulator.cortex.agents.planners.builtin.effects import side_effect_of
from emulator.cortex.agents.planners.builtin.following import Finding, Steps
from emulator.cortex.agents.planners.builtin.routes import MAX_NAMES, Antecedent, Choice
from emulator.cortex.agents.planners.builtin.routing import Router
from emulator.cortex.agents.planners.decisions import Answer, UseTools
from emulator.cortex.agents.turns import Call, Citation
from emulator.cortex.semantic.interpretation import SURE, explain
from emulator.inference.english import clauses, comparisons, intents, questions
from emulator.inference.english.literals import without

MAX_SUGGESTIONS = 3

_MAX_DEPTH = 3
_SURE_ENOUGH_TO_ACT = 0.7
_SURE_ENOUGH_TO_CUT_AGAIN = 0.9
_UNSURE = "I could not be sure"  # as the Analyst says too, and once is enough
_NOT_COMPARED = "I could not compare that with any figures."
_ONLY_SOME = f"I left out all but the first {MAX_NAMES} of them."

Findings = Generator[UseTools, Sequence[Call], list[Finding]]


@dataclass(frozen=True)
class Answerer:
    router: Router
    divider: Divider

    def answer(self, division: Division, earlier: Antecedent, depth: int = _MAX_DEPTH) -> Findings:
        findings: list[Finding] = []
        for part in division.parts:
            if depth and division.is_a_cut and (finer := self._finer(part.question, earlier)):
                findings += yield from self.answer(finer, earlier, depth - 1)
            else:
                finding = yield from self._find(part, earlier, division)
                if findings and findings[-1].has_more and questions.refers_back(part.question):
                    finding = replace(finding, sentences=[*finding.sentences, (_ONLY_SOME, None)])
                findings.append(replace(finding, probability=finding.probability * division.probability))
            earlier = self.router.antecedent(part.question, findings[-1].values)
            earlier = replace(earlier, is_a_guess=findings[-1].is_a_guess)
        return findings

    def _finer(self, question: str, earlier: Antecedent) -> Division | None:
        """A part that plainly asks twice is cut again. Any other needs good grounds."""
        finer = self.divider.divide(question, earlier)
        is_sure = finer.probability >= _SURE_ENOUGH_TO_CUT_AGAIN and len(finer.tools) > 1
        return finer if finer.is_a_cut and (is_sure or clauses.asks_twice(question)) else None

    def _find(self, part: Part, earlier: Antecedent, division: Division) -> Steps:
        """The tool was chosen before the earlier part was answered, so its arguments are worked out again."""
        question, guide, tool = part.question, self.router.guide, part.choice.best.tool
        choices = self.router.choices(question, earlier)
        choice = next((each for each in choices if each.best.tool is tool), part.choice)
        is_binding = self.router.must_call or (choice.best.reading and choice.best.reading.verified_query)
        names = [each for each in self.router.data.literals(question) if each.kind]  # "Harlow Medical" is no topic
        if not is_binding and (topic := guide.refuses(without(question, names), is_answerable=bool(tool))):
            return Finding.refusal(f'I cannot answer that: "{topic}" is outside my scope. {guide.offer}')
        if tool is None:
            asked = f'"{question}"' if division.parts[1:] else "that"
            reason = f"none of my tools has this information. {_lack(choices)}"
            return Finding.refusal(f"I cannot answer {asked}: {reason}{guide.offer}")
        rests_on_a_guess = earlier.is_a_guess and questions.refers_back(question)
        if not is_binding and side_effect_of(tool) and (rests_on_a_guess or choice.probability < _SURE_ENOUGH_TO_ACT):
            return Finding.refusal(f"I could not be sure that you want me to run {tool.name}, so I have not.")
        finding = yield from following.follow(question, tool, choice)
        if choice.best.passage and finding.is_answered and not division.parts[1:] and _wants_figures_too(question):
            return replace(finding, sentences=[*finding.sentences, (_NOT_COMPARED, None)])
        return finding


def _wants_figures_too(question: str) -> bool:
    comparison = comparisons.with_a_rule(question)
    return bool(comparison and comparison.is_about_facts) and not intents.asks_for_prose(question)


def _lack(choices: Sequence[Choice]) -> str:
    """If a question came near to being one about the data, what the model's author could add."""
    readings = (each.best.reading for each in choices if each.best.reading and each.best.explained)
    return next((f"{explain(each.gaps)} " for each in readings if each.gaps), "")


def joined(findings: Sequence[Finding], samples: Sequence[str] = ()) -> Answer:
    """Sample questions are suggested after a question that went unanswered."""
    text, citations = "", []
    for sentence, source in dict(each for finding in findings for each in finding.sentences).items():
        text = f"{text} {sentence}".strip()
        citations += [Citation(len(text), source)] if source else []
    if _UNSURE not in text and any(finding.is_answered and finding.probability < SURE for finding in findings):
        text += f" {_UNSURE} that this answers your question."
    suggestions = [suggestion for finding in findings for suggestion in finding.suggestions]
    if not all(finding.is_answered for finding in findings):
        suggestions += samples
    return Answer(text, citations=citations, suggestions=list(dict.fromkeys(suggestions))[:MAX_SUGGESTIONS])
