"""Describes a place in a question by what stands around it. A feature joins such a description with a role."""

from functools import cache

from emulator.cortex.semantic.analyst.glossary import Link
from emulator.cortex.semantic.analyst.question import Mention, Question
from emulator.inference.english import questions, words
from emulator.inference.english.cues import ARTICLES, FILLER, Cue
from emulator.inference.scoring import steps

Span = Mention | Link

_ARTICLE_KINDS = {"": "bare", "a": "a", "an": "a", "all": "all", "any": "any"}
_NEAR = 2  # words between two stretches, up to which those words themselves matter


class Context:
    def __init__(self, question: Question) -> None:
        self._question = question
        self._around, self._gap = cache(self._describe), cache(self._describe_gap)
        self._first_thing = next((piece.end for piece in question.pieces if piece.link), 0)
        asked = " ".join(word for word, is_aside in zip(question.words, question.is_aside, strict=True) if not is_aside)
        self.aside = f"an aside that is {'referred to' if questions.refers_back(asked) else 'left alone'}"

    def around(self, span: Span) -> list[str]:
        return self._around(span.start, span.end)

    def lead(self, at: int) -> Mention | None:
        """The small word that governs a noun phrase: the "by" of "by the largest sales region"."""
        question = self._question
        while not question.pause_before(at):
            piece = question.piece_at[at - 1]
            if piece.cue or (piece.kind == "stop" and piece.words not in ARTICLES):
                return piece
            at = piece.start
        return None

    def grouping_cue(self, span: Span) -> Mention | None:
        lead = self.lead(span.start)
        return lead if lead and lead.cue is Cue.GROUP else None

    def between(self, first: Span, second: Span) -> str:
        """What parts two stretches, and in which order they come."""
        if first.end <= second.start:
            return self._gap(first.end, second.start)
        return f"reversed {self._gap(second.end, first.start)}" if second.end <= first.start else "overlapping"

    def _describe_gap(self, start: int, end: int) -> str:
        question = self._question
        pauses = "".join(sorted({question.pause_before(at) for at in range(start, end + 1)}))
        labels = [question.label(at) for at in range(start, end) if question.words[at] not in ARTICLES]
        if len(labels) > _NEAR:
            return f"far{pauses}" + " and" * ("and" in labels)
        return f"{' '.join(labels) or 'adjacent'}{pauses}"

    def quality(self, link: Link) -> list[str]:
        """How well a stretch fits a name, and whether something else fits it better."""
        question, kind = self._question, "quantity" if link.term.is_quantity else link.term.kind
        piece = question.piece_at[link.start]
        extent = "whole" if link.share == 1 else "most" if link.share >= 0.7 else "head" if link.has_head else "part"
        rival = piece.link.strength if piece.link else 0
        features = [f"link {link.way} {extent}", f"link {kind} {extent}", f"link {kind} {link.way}"]
        features += [f"link {kind} by {link.source}", f"link {extent} by {link.source}"]
        features += [
            f"link {link.way} {self._form(link.end - 1)}",
            f"link {kind} {link.way} {self._form(link.end - 1)}",
        ]
        features += [f"link {extent} aside", f"link {kind} aside"] if question.is_aside[link.start] else []
        features += [f"link {kind} {link.way} everyday"] * (question.words[link.end - 1] in FILLER)
        features += steps("link strength", link.strength, 0.35, 0.5, 0.65, 0.8, 0.95)
        features += steps("link outdone", rival - link.strength, 0.02, 0.15, 0.3)
        if piece.end - piece.start > link.end - link.start:
            features += ["link within a longer", f"link {kind} within {piece.kind}"]
        elif piece.link is not link:
            features.append(f"link {kind} instead of {piece.kind}")
        if link.share < 1 and not question.pause_before(link.start):  # the word before may make it another thing
            before = question.piece_at[link.start - 1].kind
            features += [f"link {kind} {extent} after {before}", f"link {extent} {piece.kind} after {before}"]
        if link.values:
            written = question.written(link.start, link.end)
            case = "lower" if written.islower() else "number" if written.isdigit() else "capital"
            features += [f"link value {extent} {case}", f"link value {extent} {min(len(link.values), 3)}"]
        return features

    def _describe(self, start: int, end: int) -> list[str]:
        question = self._question
        article = question.words[start - 1] if start and question.words[start - 1] in ARTICLES else ""
        behind = start - bool(article)
        pause, following = question.pause_before(behind), question.pause_before(end)
        before = [pause] if pause else self._labels(behind - 1)
        after = [following] if following else self._labels(end)
        lead = self.lead(start)
        leader = (lead.kind if lead.cue else lead.words) if lead else "nothing"
        form = self._form(end - 1)
        place = "aside" if question.is_aside[start] else "first" if start < self._first_thing else "later"
        return [
            *(f"after {each}" for each in before),
            *(f"before {each}" for each in after),
            f"led by {leader}",
            *([f"after {lead.words if lead else ''} all"] if article == "all" else ()),
            f"led by {lead.words if lead else 'nothing'} {form}",
            f"{form} {_ARTICLE_KINDS.get(article, 'the')}",
            f"{place} {question.opening[0]}",
            place,
            *([self.aside] if question.is_aside[start] else ()),
        ]

    def _form(self, at: int) -> str:
        word = self._question.words[at]
        if word.endswith(("s", "people")) and not word.endswith(("ss", "us", "sis")):
            return "plural"
        return "participle" if words.is_participle(word) else "gerund" if word.endswith("ing") else "plain"

    def _labels(self, at: int) -> list[str]:
        question = self._question
        piece = question.piece_at[at]
        return [piece.kind, piece.words] if piece.cue or piece.kind == "filler" else [question.label(at)]
