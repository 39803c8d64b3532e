"""Scoring a project's parsers, on gold that is fair to each of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Sentence, Status
from treegraft.engine.parsing.scores import Scores
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.held_out import HeldOut
from treegraft.engine.workflows.models import TARGET_PARSER, Counts
from treegraft.engine.workflows.treebank.parsers import score
from treegraft.engine.workflows.treebank.reports import Estimate, TrainingReport
from treegraft.engine.workflows.treebank.reviews import (
    ReviewedTree,
    arc_of,
    estimate,
    review_of,
    thoroughness,
)

if TYPE_CHECKING:
    from treegraft.engine.parsing.parser import Parser

# Beside the held-out ones, this many reviewed trees show how thorough the review was.
_SAMPLED_REVIEWS = 400


@dataclass(frozen=True, slots=True)
class Gold:
    """The test sentences, by what they can show."""

    # No parser of the project had a part in these, so they can compare parsers.
    independent: list[Sentence]
    # These began as a parser's guesses, and would favour it.
    reviews: list[ReviewedTree]
    thoroughness: float

    @classmethod
    def of(cls, project: Project, held_out: HeldOut) -> "Gold":
        tests: list[ReviewedTree] = []
        others: list[ReviewedTree] = []
        for pair_id, pair in project.pairs.scan(Status.REVIEWED):
            if pair.target in held_out:
                tests.append(review_of(project, pair_id, pair.target))
            elif len(others) < _SAMPLED_REVIEWS:
                others.append(review_of(project, pair_id, pair.target))
        found = thoroughness(tests + others)
        if treebank := held_out.treebank():
            # Exporting the project's own trees does not make them independent.
            ours = {_outline(it.tree): it for it in tests}
            tests = [ours.get(_outline(it)) or ReviewedTree(it, {}, True) for it in treebank]
        independent = [it.tree for it in tests if it.is_independent]
        return cls(independent, [it for it in tests if not it.is_independent], found)

    def estimate(self, parser: "Parser", progress: Progress) -> Estimate | None:
        if not self.reviews:
            return None
        # Where the guesses are not on record, nothing tells the right ones from the overlooked.
        reviews = [it for it in self.reviews if it.guesses] or self.reviews
        parsed = parse_afresh(parser, [it.tree for it in reviews], progress)
        return estimate(reviews, parsed, self.thoroughness)


def _outline(tree: Sentence) -> tuple[object, ...]:
    return tuple((word.form, *arc_of(word)) for word in tree.words)


def evaluate(parser: "Parser", gold: Sequence[Sentence], progress: Progress = SILENT) -> Scores:
    return score(gold, parse_afresh(parser, gold, progress))


def parse_afresh(parser: "Parser", gold: Sequence[Sentence], progress: Progress) -> list[Sentence]:
    parsed = [sentence.without_annotation() for sentence in gold]
    parser.parse_all(progress.track("Scoring", parsed, len(parsed)))
    return parsed


def unseen(project: Project, held_out: HeldOut, sentences: Sequence[Sentence]) -> list[Sentence]:
    """Those test sentences that the parser in use cannot have learned from in this project."""
    record = project.models.active(Role.TARGET_PARSER)
    if record is None:
        return []
    return held_out.unseen_by(TrainingReport.from_json(record.report).held_out, sentences, project)


def score_in_use(project: Project, progress: Progress = SILENT) -> Scores | None:
    """The parser in use, on the independent test sentences that it has not seen, if any.

    What a parser from a file has seen is unknown, so it is scored on them all.
    """
    held_out, record = HeldOut(project), project.models.active(Role.TARGET_PARSER)
    gold = Gold.of(project, held_out).independent
    if not (record and record.imported_from):
        gold = unseen(project, held_out, gold)
    parser = TARGET_PARSER.in_use(project) if gold else None
    return evaluate(parser, gold, progress) if parser else None


def right_arcs(gold: Sequence[Sentence], parsed: Sequence[Sentence]) -> Counts:
    return [
        (sum(arc_of(word) == arc_of(guess[word.id]) for word in tree.words), len(tree.words))
        for tree, guess in zip(gold, parsed, strict=True)
    ]
