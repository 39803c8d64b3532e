"""Where corrections repeat, the rules that would have made them."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import regex

from treegraft.engine.annotation import ROOT, Layer, Pair, Sentence, Status, Word
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.languages.grammar import RuleText
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.search.actions import Rewrite, read_rule
from treegraft.engine.store.pairs import unused_name
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.grammar.rules import changes
from treegraft.engine.workflows.treebank.reviews import ReviewedTree, review_of

FEWEST_CORRECTIONS = 3
LEAST_PRECISION = 0.8
# The last reviewed trees of the corpus, and how often a draft is tried on one of them.
MOST_TREES = 1000
_MOST_TRIES = 100_000
# The features that most often tell a word's role.
_TELLING = ("Case", "VerbForm")
_ENDING_SIZES, _SHORTEST_STEM = (2, 3), 3
# A link seldom tells these apart.
_NOUNS = ("NOUN", "PROPN")
_REACHES = (1, 2, 3)
_LETTERS = regex.compile(r"[\p{L}\p{M}]+")


@dataclass(frozen=True, slots=True)
class Suggestion:
    rule: RuleText
    # The corrections that it would have made.
    count: int
    # The share of its matches that the reviewed trees bear out.
    precision: float


class _Correction(NamedTuple):
    pair_id: int
    word_id: int
    # HEAD stands for the arc.
    layer: Layer


class _Draft(NamedTuple):
    name: str
    text: str


def suggest_rules(project: Project, progress: Progress = SILENT) -> list[Suggestion]:
    last = deque(project.pairs.track("Reading", progress, Status.REVIEWED), MOST_TREES)
    reviews = (
        (pair, review_of(project, pair_id, pair.target))
        for pair_id, pair in progress.track("Reading", last, len(last))
    )
    settings = project.settings.current
    return rules_from(reviews, settings.target, settings.source, progress)


def rules_from(
    reviews: Iterable[tuple[Pair, ReviewedTree]],
    target: Language,
    source: Language,
    progress: Progress = SILENT,
) -> list[Suggestion]:
    """The most useful first. None is offered for what an earlier or a standing rule covers."""
    trees: dict[int, Pair] = {}
    corrected: set[_Correction] = set()
    drafts = Counter[_Draft]()
    for pair_id, (pair, review) in enumerate(reviews):
        trees[pair_id] = pair
        found: list[_Draft] = []
        for word in review.corrected:
            corrected.add(_Correction(pair_id, word.id, Layer.HEAD))
            found += _arc_drafts(target, pair.target, word)
        for word in review.retagged:
            corrected.add(_Correction(pair_id, word.id, Layer.TAG))
            found += _tag_drafts(word)
        # Once a tree: a name that one sentence repeats makes no rule.
        drafts.update(list(dict.fromkeys(found)))
    commonest = drafts.most_common(_MOST_TRIES // max(len(trees), 1))
    likely = [it for it, count in commonest if count >= FEWEST_CORRECTIONS]
    if not likely:
        return []

    def tried(text: str) -> tuple[set[_Correction], float]:
        try:
            right, precision = _try(read_rule(text, target, source), trees)
        except TreegraftError:
            # A treebank's own tag or label, or a stored rule that is faulty.
            return set(), 0.0
        return right & corrected, precision

    standing = target.grammar.rules
    covered = {
        it
        for rule in progress.track("Searching", standing, len(standing))
        for it in tried(rule.text)[0]
    }
    trials = {it: tried(it.text) for it in progress.track("Searching", likely, len(likely))}
    return _choose(trials, covered, [rule.name for rule in standing])


def _try(rewrite: Rewrite, trees: dict[int, Pair]) -> tuple[set[_Correction], float]:
    """The values that it gets right, and its precision."""
    right: set[_Correction] = set()
    verdicts: dict[bool | None, int] = defaultdict(int)
    for pair_id, pair in trees.items():
        for change in changes(rewrite, pair):
            verdicts[verdict := change.is_borne_out] += 1
            if verdict:
                right.update(_Correction(pair_id, change.word.id, it) for it in change.values)
    return right, verdicts[True] / max(verdicts[True] + verdicts[False], 1)


def _choose(
    trials: dict[_Draft, tuple[set[_Correction], float]],
    covered: set[_Correction],
    taken: Sequence[str],
) -> list[Suggestion]:
    """Greedy set cover. Of equals, the more precise and then the shorter is taken."""
    left = {draft: trial for draft, trial in trials.items() if trial[1] >= LEAST_PRECISION}
    names, chosen = set(taken), []
    while left:
        best = max(left, key=lambda it: (len(left[it][0] - covered), left[it][1], -len(it.text)))
        made, precision = left.pop(best)
        if len(made - covered) < FEWEST_CORRECTIONS:
            break
        covered |= made
        name = unused_name(re.sub(r"\W+", "-", best.name).lower(), names.__contains__)
        names.add(name)
        chosen.append(Suggestion(RuleText(name, best.text), len(made), precision))
    return chosen


def _tag_drafts(word: Word) -> Iterator[_Draft]:
    for description in _by_form(word):
        yield _Draft(f"make-{word.tag}", f"{description} => set tag={word.tag}")


def _arc_drafts(language: Language, sentence: Sentence, word: Word) -> Iterator[_Draft]:
    """None asks about the arc that was wrong, since the next guess may be another."""
    if word.head is None or not word.tag:
        return
    name, tag = f"{word.tag}-as-{word.label}", f"tag={word.tag}"
    if word.head == ROOT:
        yield from (_Draft(name, f"{tag} !{sign} {tag} => root") for sign in ("<<", ">>"))
        return
    head = sentence[word.head]
    start, end = sorted((word.id, head.id))
    if not head.tag:
        return
    between = {it.tag for it in sentence.words[start : end - 1]}
    classes = [(head.tag,), _NOUNS] if head.tag in _NOUNS else [(head.tag,)]
    sign = "<<" if word.id < head.id else ">>"
    ways = [f"{sign} tag={'|'.join(it)}" for it in classes if between.isdisjoint(it)]
    reaches = [f" distance={f'1..{it}' if it > 1 else it}" for it in _REACHES if end - start <= it]
    descriptions = tag, *(f"{tag} {it}" for it in _by_inflection(language, word)), *_by_form(word)
    for description, way, reach in product(descriptions, ways, ("", *reaches)):
        yield _Draft(name, f"{description} {way}{reach} name=h => attach h {word.label}")


def _by_inflection(language: Language, word: Word) -> list[str]:
    """Rules run before the parser, so they see only the features that an analysis gives."""
    analysis = language.analyse(word.form)
    known = analysis.features.items() & word.features.items() if analysis else set()
    if features := sorted(f"{key}={value}" for key, value in known if key in _TELLING):
        return features
    form = _lower(word.form)
    endings = (form[-size:] for size in _ENDING_SIZES if len(form) >= size + _SHORTEST_STEM)
    return [f"form=*{it}" for it in endings if _LETTERS.fullmatch(it)]


def _by_form(word: Word) -> list[str]:
    """Nothing for a form that a rule cannot spell."""
    form = _lower(word.form)
    if re.search(r'["#\s]', form):
        return []
    return [f"form={form}" if form.isalnum() else f'form="{form}"']


def _lower(form: str) -> str:
    # In lower case, İ would keep its dot as a mark.
    return form.replace("İ", "i").lower()
