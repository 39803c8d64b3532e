"""Taking in a treebank that comes back: edited in another tool, or in a colleague's project."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import groupby, islice
from pathlib import Path

from treegraft.engine.annotation import CONFIRMED, READABLE, Links, Pair, Sentence, Side, Status
from treegraft.engine.annotation.agreement import Agreement
from treegraft.engine.annotation.merging import (
    WHOLE,
    Comparison,
    Spot,
    compare,
    credit_edits,
    distance,
)
from treegraft.engine.errors import EditRefused, Problem, TreegraftError
from treegraft.engine.formats.conllu import Malformed, format_sentence, parse_sentence, read_conllu
from treegraft.engine.formats.halves import is_conllu, unread
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.exchanges import MAX_EXCHANGE_BYTES
from treegraft.engine.store.history import Edit
from treegraft.engine.store.project import SUFFIX, Project
from treegraft.engine.workflows.browsing import neighbour
from treegraft.engine.workflows.editing import Outcome, set_status
from treegraft.engine.workflows.importing import status_on_import
from treegraft.engine.workflows.regrouping import position_after

# A base that differs from their file in at most this many more values than the best may be it.
_DOUBT = 2
_GLANCE = 1000

Treebank = Mapping[str, Sentence]


@dataclass(slots=True)
class Match:
    pair_id: int
    ours: Pair
    theirs: Pair
    comparison: Comparison


@dataclass(slots=True)
class MergePlan:
    name: str
    matched: int = 0
    # The sentences in which there is something to take or to settle.
    matches: list[Match] = field(default_factory=list)
    # Sentences that only they have, each with the id of the pair that it follows.
    additions: list[tuple[int | None, Pair]] = field(default_factory=list)
    agreement: Agreement = field(default_factory=Agreement)
    problems: list[Problem] = field(default_factory=list)
    as_received: bytes = b""

    @property
    def contested(self) -> list[Match]:
        return [match for match in self.matches if match.comparison.conflicts]

    def __str__(self) -> str:
        changed = sum(
            bool(it.comparison.taken) or not it.comparison.conflicts for it in self.matches
        )
        return (
            f"Sentences that both have: {self.matched:,}. With changes that only {self.name} made: "
            f"{changed:,}. With conflicts: {len(self.contested):,}. New: {len(self.additions):,}."
        )


def is_a_version_of(project: Project, path: Path, encoding: str | None = None) -> bool:
    """Whether the file is to be merged, as against added."""
    if path.suffix.lower() == SUFFIX:
        return True
    first = islice(read_conllu(path, encoding), _GLANCE) if is_conllu(path, encoding) else ()
    return any(_counterpart(project, it) for it in first if isinstance(it, Sentence))


def plan_merge(
    project: Project, path: Path, encoding: str | None = None, progress: Progress = SILENT
) -> MergePlan:
    """Changes nothing. Sentences are matched by `sent_id`."""
    plan, theirs, last_shared_step, exchanged = MergePlan(path.name), [], 0, list(project.exchanges)
    if path.suffix.lower() == SUFFIX:
        with Project.open(path, read_only=True) as other:
            if other.settings.current.target_language != project.settings.current.target_language:
                raise TreegraftError(f"{path} is a project in another language.")
            theirs = [pair for _, pair in other.pairs.track("Reading", progress, *READABLE)]
            last_shared_step = project.history.last_shared_step(other.history)
            exchanged += other.exchanges
    else:
        for item in progress.track("Reading", read_conllu(path, encoding)):
            if isinstance(item, Sentence):
                theirs.append(Pair(target=item, status=status_on_import(item)))
            else:
                plan.problems.append(item.problem)
    plan.as_received = "\n\n".join(format_sentence(it.target) for it in theirs).encode()

    found, previous = [], None
    for pair in progress.track("Matching", theirs, len(theirs)):
        if pair_id := _counterpart(project, pair.target):
            found.append((previous := pair_id, pair))
        elif pair.target.words:
            plan.additions.append((previous, _addition(project, pair, path)))
    plan.problems += [pair.unread.problem for _, pair in plan.additions if pair.unread]
    plan.matched = len(found)

    earliest = {
        it.target.sent_id: project.history.as_of(key, last_shared_step).target for key, it in found
    }
    versions = [*map(_parse, exchanged), earliest]
    bases = _likely_bases([pair.target for _, pair in found], versions, earliest)
    sent = {sent_id for base in bases for sent_id in base}
    plan.additions = [it for it in plan.additions if it[1].target.sent_id not in sent]
    for pair_id, pair in progress.track("Comparing", found, len(found)):
        ours, sent_id = project.pairs[pair_id], pair.target.sent_id
        starts = [base.get(sent_id, earliest[sent_id]) for base in bases]
        if path.suffix.lower() != SUFFIX:
            credit_edits(pair.target, starts[0])
        plan.agreement.add(ours.target, pair.target)
        comparison = compare(ours.target, pair.target, starts)
        match = Match(pair_id, ours, pair, comparison)
        if comparison.taken or comparison.conflicts or _merged(match, ()) != ours:
            plan.matches.append(match)
    return plan


def apply_merge(
    project: Project, plan: MergePlan, settled: Mapping[int, Collection[Spot]]
) -> Outcome:
    """One undo step. `settled` gives, by pair id, the conflicts that go their way.

    A contested pair that it leaves out keeps our side, and is contested again next time.
    """
    with project.history.edit(f"Merge {plan.name}") as edit:
        for match in plan.matches:
            if project.pairs[match.pair_id] != match.ours:
                raise EditRefused(
                    f"{match.ours.target.sent_id} has changed meanwhile. Merge again."
                )
            edit.put(match.pair_id, _merged(match, settled.get(match.pair_id, ())))
        _insert(project, edit, plan.additions)
    is_settled = all(match.pair_id in settled for match in plan.contested)
    if is_settled and len(plan.as_received) <= MAX_EXCHANGE_BYTES:
        step = project.history.next_undo if edit.changes else None
        project.exchanges.add(plan.as_received, step.id if step else None)
    return Outcome(tuple(edit.changes))


def _counterpart(project: Project, sentence: Sentence) -> int | None:
    """Two corpora may both number their sentences from 1, so the texts must be alike too."""
    pair_id = project.pairs.find(sentence.sent_id) if sentence.sent_id else None
    summary = project.listing.summary(pair_id) if pair_id else None
    if summary is None or summary.target_text == sentence.text:
        return pair_id
    ours, theirs = project.pairs[summary.id].target.forms, sentence.forms
    shared = sum(block.size for block in SequenceMatcher(None, ours, theirs).get_matching_blocks())
    is_respelled = "".join(ours) == "".join(theirs)
    return pair_id if is_respelled or 2 * shared >= min(len(ours), len(theirs)) else None


def _addition(project: Project, pair: Pair, path: Path) -> Pair:
    sent_id = pair.target.sent_id
    if sent_id and not project.pairs.find(sent_id):
        return pair
    cause = (
        f"sent_id {sent_id} is another sentence's here" if sent_id else "a sentence has no sent_id"
    )
    return unread(pair, Problem(str(path), 0, cause))


def _parse(conllu: str) -> Treebank:
    sentences = []
    for block in conllu.split("\n\n"):
        # An export holds broken sentences as they came.
        with suppress(Malformed):
            sentences.append(parse_sentence(block))
    return {sentence.sent_id: sentence for sentence in sentences if sentence.sent_id}


def _likely_bases(
    theirs: list[Sentence], versions: list[Treebank], fallback: Treebank
) -> list[Treebank]:
    """The version that their file is closest to, then any newer that is nearly as close.

    They may have started from a newer one and changed a value back. `versions` are newest first.
    """
    distances = [
        sum(distance(it, base.get(it.sent_id, fallback[it.sent_id])) for it in theirs)
        for base in versions
    ]
    least = min(distances)
    oldest = max(place for place, far in enumerate(distances) if far == least)
    near = [place for place in range(oldest + 1) if distances[place] <= least + _DOUBT]
    return [versions[place] for place in sorted(near, key=distances.__getitem__)]


def _merged(match: Match, conceded: Collection[Spot]) -> Pair:
    ours, theirs, spots = match.ours, match.theirs, [*match.comparison.taken, *conceded]
    pair = deepcopy(ours)
    if spots:
        pair.target = match.comparison.combined(conceded)
        is_finished = status_on_import(pair.target) is Status.REVIEWED
        is_accepted = Status.REVIEWED in (ours.status, theirs.status)
        if is_finished and is_accepted:
            pair.status = Status.REVIEWED
        else:
            set_status(pair, Status.IN_PROGRESS)
    if WHOLE in spots:
        pair.links = _carried(pair.links, ours.target, pair.target)
    if theirs.source.words:
        _take_from_project(pair, theirs, WHOLE in spots)
    return pair


def _take_from_project(pair: Pair, theirs: Pair, has_their_words: bool) -> None:
    """What only a project holds. Where both have worked on the source or a link, ours stays."""
    is_untouched = not pair.links.has_corrections and not _is_corrected(pair.source)
    has_their_work = theirs.links.has_corrections or _is_corrected(theirs.source)
    if (
        pair.target.forms == theirs.target.forms
        and is_untouched
        and (has_their_work or has_their_words)
    ):
        pair.source, pair.links, pair.raw_source = theirs.source, theirs.links, theirs.raw_source
    elif (pair.source.forms, pair.target.forms) == (theirs.source.forms, theirs.target.forms):
        decided = pair.links.removed | {link.cell for link in pair.links.fixed}
        if not pair.links.settled:
            for cell in theirs.links.removed - decided:
                pair.links.unlink(cell)
            pair.links.present |= {
                it.cell: it for it in theirs.links.fixed if it.cell not in decided
            }
    if theirs.note not in pair.note:
        pair.note = theirs.note if pair.note in theirs.note else f"{pair.note}\n{theirs.note}"
    pair.flags |= theirs.flags


def _is_corrected(sentence: Sentence) -> bool:
    return any(CONFIRMED in word.origins.values() for word in sentence.words)


def _carried(links: Links, old: Sentence, new: Sentence) -> Links:
    """Each link goes to the words that stand where its word stood."""
    numbers: dict[int, Iterable[int]] = {}
    for kind, start, end, new_start, new_end in SequenceMatcher(
        None, old.forms, new.forms
    ).get_opcodes():
        for at in range(start, end):
            same = [new_start + at - start + 1]
            numbers[at + 1] = same if kind == "equal" else range(new_start + 1, new_end + 1)
    return links.renumbered(Side.TARGET, numbers)


def _insert(project: Project, edit: Edit, additions: Iterable[tuple[int | None, Pair]]) -> None:
    for after, group in groupby(additions, key=lambda addition: addition[0]):
        pairs = [pair for _, pair in group]
        start, step = float(int(project.pairs.last_position)), 1.0
        if after is not None and neighbour(project, after):
            start = project.pairs.row(after)[0]
            step = (position_after(project, after) - start) / len(pairs)
        for number, pair in enumerate(pairs, 1):
            edit.insert(start + number * step, pair)
