"""Where the parser goes wrong, and what each projection rule is worth."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain, islice

from treegraft.engine.annotation import Layer, Sentence, Status
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES, HeldOut
from treegraft.engine.workflows.models import TARGET_PARSER
from treegraft.engine.workflows.treebank.annotator import projector_for
from treegraft.engine.workflows.treebank.evaluation import Gold, parse_afresh, unseen

# Of the reviewed pairs, and as many of the others.
SAMPLED_PAIRS = 500


@dataclass(frozen=True, slots=True)
class LabelScore:
    """An arc is right if its head and its label, less any subtype, both are."""

    label: str
    gold: int
    predicted: int
    right: int

    @property
    def precision(self) -> float:
        return 100 * self.right / max(self.predicted, 1)

    @property
    def recall(self) -> float:
        return 100 * self.right / max(self.gold, 1)

    @property
    def f1(self) -> float:
        return 200 * self.right / (self.gold + self.predicted)


@dataclass(frozen=True, slots=True)
class Mistake:
    gold: Sentence
    parsed: Sentence
    word_id: int


@dataclass(frozen=True, slots=True)
class Confusion:
    """With the same label twice, it is the head that was wrong."""

    gold: str
    predicted: str
    mistakes: list[Mistake]


@dataclass(frozen=True, slots=True)
class Errors:
    labels: list[LabelScore]
    confusions: list[Confusion]
    # Whether only the arcs that a person corrected were counted, for want of independent gold.
    corrections_only: bool = False


def parser_errors(project: Project, progress: Progress = SILENT) -> Errors:
    """Of the parser in use, on the test sentences. The commonest come first."""
    held_out = HeldOut(project)
    tests = Gold.of(project, held_out)
    corrected = {id(it.tree): it.corrected for it in tests.reviews if it.corrected}
    corrections_only = len(tests.independent) < min(len(corrected), ENOUGH_SENTENCES)
    trees = [it.tree for it in tests.reviews if it.corrected]
    gold = unseen(project, held_out, trees if corrections_only else tests.independent)
    parser = TARGET_PARSER.in_use(project) if gold else None
    if parser is None:
        raise TreegraftError(
            "This needs corrected or imported test sentences, and a parser trained without them."
        )
    wanted, given, right = Counter[str](), Counter[str](), Counter[str]()
    mistakes = defaultdict(list)
    for reference, parsed in zip(gold, parse_afresh(parser, gold, progress), strict=True):
        for expected in corrected.get(id(reference), reference.words):
            word = parsed[expected.id]
            labels = universal(expected.label), universal(word.label)
            wanted[labels[0]] += 1
            given[labels[1]] += 1
            if labels[0] == labels[1] and expected.head == word.head:
                right[labels[0]] += 1
            else:
                mistakes[labels].append(Mistake(reference, parsed, word.id))
    scores = [LabelScore(it, wanted[it], given[it], right[it]) for it in wanted | given]
    confusions = [Confusion(*labels, found) for labels, found in mistakes.items()]
    return Errors(
        sorted(scores, key=lambda score: -score.gold),
        sorted(confusions, key=lambda confusion: -len(confusion.mistakes)),
        corrections_only,
    )


@dataclass(slots=True)
class RuleUse:
    # Words whose arc or tag the rule changed.
    changed: int = 0
    # Those of them in reviewed sentences, and those where the reviewed tree bears the rule out.
    reviewed: int = 0
    kept: int = 0


def rule_uses(project: Project, progress: Progress = SILENT) -> dict[str, RuleUse]:
    """By rule name, from projecting the first pairs again."""
    projector = projector_for(project.settings.current)
    uses: dict[str, RuleUse] = defaultdict(RuleUse)
    groups = (project.pairs.scan(status) for status in (Status.REVIEWED, Status.UNREVIEWED))
    for _, pair in progress.track(
        "Projecting", chain(*(islice(it, SAMPLED_PAIRS) for it in groups))
    ):
        if not (pair.can_project or pair.voters):
            continue
        for change in projector.trace(pair.with_bare_target()):
            use = uses[change.rule.name]
            use.changed += 1
            word, is_retagged = pair.target[change.word_id], change.before[:2] == change.after[:2]
            # A tag that is still a guess may be this very rule's.
            if pair.status is Status.REVIEWED and (word.is_fixed(Layer.TAG) or not is_retagged):
                use.reviewed += 1
                use.kept += change.is_borne_out_by(word)
    return dict(uses)
