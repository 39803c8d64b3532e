"""The projected trees that a parser learns from."""

import math
from collections.abc import Callable, Container, Iterable
from functools import partial

from treegraft.engine.annotation import Pair, Sentence, Status
from treegraft.engine.annotation.doubt import confidence
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.progress import Progress
from treegraft.engine.search.actions import attaches
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.parallel import map_pairs
from treegraft.engine.workflows.treebank.annotator import projector_for

# A parser learns from about one pair in so many, within these bounds.
_ONE_IN, _FEWEST_PAIRS, _MOST_PAIRS = 20, 8_000, 30_000


def projected_trees(
    project: Project, excluded: Container[object], progress: Progress, *, use_rules: bool = True
) -> list[Sentence]:
    """The partial trees that projection gives, in order.

    Of a large corpus it is an even sample, and every pair that a person has begun to correct.
    """
    setup = partial(_projecting, use_rules, excluded)

    def trees(status: Status, about: float = math.inf) -> list[tuple[int, str]]:
        results = map_pairs(project, setup, [status], "Projecting", progress, about)
        return [(pair_id, text) for pair_id, text in results if text]

    total = project.pairs.count(Status.UNREVIEWED)
    wanted = min(max(total // _ONE_IN, _FEWEST_PAIRS), _MOST_PAIRS)
    sample = trees(Status.UNREVIEWED, wanted)
    if total > wanted > 2 * len(sample):
        # Much of the corpus has no translation, or is unfit.
        sample = trees(Status.UNREVIEWED, wanted * wanted / max(len(sample), 1))
    return [parse_sentence(text) for _, text in sorted(sample + trees(Status.IN_PROGRESS))]


def drafts_by_rules(project: Project) -> bool:
    """Whether there is no translation, and the language's rules make the first trees."""
    settings = project.settings.current
    language = settings.target
    if settings.has_source or language.built_in:
        return not settings.has_source
    return any(attaches(it.text, language) for it in language.grammar.rules if it.is_on)


def _projecting(
    use_rules: bool, excluded: Container[object], project: Project
) -> Callable[[list[Pair]], Iterable[str]]:
    """Gives a pair's tree as text, which passes quickly between processes; none if it is unfit."""
    projector = projector_for(project.settings.current, use_rules=use_rules)
    needs_no_source = use_rules and drafts_by_rules(project)

    def project_pair(pair: Pair) -> str:
        if not (pair.voters or needs_no_source) or pair.target in excluded:
            return ""
        projector.project(pair)
        is_fit = not pair.filter_reason and confidence(pair.target)
        return format_sentence(pair.target) if is_fit else ""

    return partial(map, project_pair)
