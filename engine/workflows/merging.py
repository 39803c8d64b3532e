"""Taking in a treebank that comes back: edited in another tool, or in a colleague's project."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import groupby, islice
from pathlib import Path

from treegraft.engine.annotation import READABLE, Pair, Sentence, Side, Status
from treegraft.engine.annotation.agreement import Agreement
from treegraft.engine.annotation.merging import (
    WHOLE,
    Comparison,
    Spot,
    compare,
    credit_edits,
    distance,
    sides_with,
    word_mapping,
)
from treegraft.engine.annotation.pair_merging import take_surroundings
from treegraft.engine.errors import EditRefused, Problem, TreegraftError
from treegraft.engine.formats.conllu import Malformed, format_sentence, parse_sentence, read_conllu
from treegraft.engine.formats.halves import is_conllu, unread
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.exchanges import MAX_EXCHANGE_BYTES
from treegraft.engine.store.history import Edit
from treegraft.engine.store.project import SUFFIX, Project
from treegraft.engine.workflows.browsing import neighbour
from treegraft.engine.workflows.editing import Outcome, set_status
from treegraft.engine.workflows.importing import input_key, status_on_import
from treegraft.engine.workflows.regrouping import position_after

# A base that differs from their file in at most this many more values than the best may be it.
_DOUBT = 2
_GLANCE = 1000
_NAMED = 5

Treebank = Mapping[str, Sentence]


@dataclass(slots=True)
class Match:
    pair_id: int
    ours: Pair
    theirs: Pair
    comparison: Comparison
    # For a project, the pair as it was when one was copied from the other.
    base: Pair | None

    def merged(self, conceded: Collection[Spot] = ()) -> tuple[Pair, bool]:
        """Also says whether all their work on the source and the links could be taken."""
        pair, spots = deepcopy(self.ours), [*self.comparison.taken, *conceded]
        if spots:
            pair.target = self.comparison.combined(conceded)
            is_finished = status_on_import(pair.target) is Status.REVIEWED
            if is_finished and Status.REVIEWED in (self.ours.status, self.theirs.status):
                pair.status = Status.REVIEWED
            else:
                set_status(pair, Status.IN_PROGRESS)
        if WHOLE in spots:
            pair.links = pair.links.renumbered(
                Side.TARGET, word_mapping(self.ours.target, pair.target)
            )
        return pair, self.base is None or take_surroundings(pair, self.theirs, self.base)


@dataclass(slots=True)
class MergePlan:
    path: Path
    matched: int = 0
    # The sentences in which there is something to take or to settle.
    matches: list[Match] = field(default_factory=list)
    # Our broken sentences that they have whole, by pair id.
    repairs: dict[int, Pair] = field(default_factory=dict)
    # Sentences that only they have, each with the id of the pair that it follows.
    additions: list[tuple[int | None, Pair]] = field(default_factory=list)
    changed: int = 0
    become_reviewed: int = 0
    # Sentences whose guesses came back unchanged but without their origin keys.
    unmarked: int = 0
    # The sent_ids where both worked on the same link or on the source.
    not_taken: list[str] = field(default_factory=list)
    agreement: Agreement = field(default_factory=Agreement)
    problems: list[Problem] = field(default_factory=list)
    as_received: bytes = b""

    @property
    def contested(self) -> list[Match]:
        return [match for match in self.matches if match.comparison.conflicts]

    def __str__(self) -> str:
        text = (
            f"Sentences that both have: {self.matched:,}. Changed by {self.path.name} alone: "
            f"{self.changed + len(self.repairs):,}, of which "
            f"{self.become_reviewed:,} become reviewed. "
            f"With conflicts: {len(self.contested):,}. New: {len(self.additions):,}."
        )
        if self.unmarked:
            text += f" In {self.unmarked:,}, guesses came back unchanged without their origin keys."
            text += " They stay guesses, unless you say that they were reviewed."
        if self.not_taken:
            names = ", ".join(self.not_taken[:_NAMED]) + ", …" * (len(self.not_taken) > _NAMED)
            text += f" Both changed the source or a link, and yours stays, in {names}."
        return text


def is_a_version_of(project: Project, path: Path, encoding: str | None = None) -> bool:
    """Whether the file is to be merged, as against added."""
    if path.suffix.lower() == SUFFIX:
        return True
    first = islice(read_conllu(path, encoding), _GLANCE) if is_conllu(path, encoding) else ()
    return any(_counterpart(project, it) for it in first if isinstance(it, Sentence))


def plan_merge(
    project: Project,
    path: Path,
    encoding: str | None = None,
    *,
    reviewed: bool = False,
    progress: Progress = SILENT,
) -> MergePlan:
    """Changes nothing. `reviewed` says that a person checked each value with no origin key."""
    plan, is_project = MergePlan(path), path.suffix.lower() == SUFFIX
    theirs, last_shared_step = _read(project, plan, encoding, progress)
    plan.as_received = "\n\n".join(format_sentence(it.target) for it in theirs).encode()
    found = _match(project, plan, progress.track("Matching", theirs, len(theirs)))

    ancestors = {
        it.target.sent_id: project.history.as_of(key, last_shared_step) for key, it in found
    }
    earliest = {sent_id: pair.target for sent_id, pair in ancestors.items()}
    exchanged = [earliest | _parse(text) for text in project.exchanges.with_party(path.name)]
    bases = _likely_bases([pair.target for _, pair in found], [*exchanged, earliest])
    # What they got from us and we no longer have was deleted here.
    plan.additions = [
        it for it in plan.additions if not any(it[1].target.sent_id in base for base in bases)
    ]
    keys_were_kept = reviewed or any(pair.target.has_guesses for pair in theirs)
    for pair_id, pair in progress.track("Comparing", found, len(found)):
        ours, sent_id = project.pairs[pair_id], pair.target.sent_id
        starts = [base[sent_id] for base in bases]
        if not is_project:
            plan.unmarked += credit_edits(pair.target, starts[0], keys_were_kept=keys_were_kept)
            pair.status = status_on_import(pair.target)
        plan.agreement.add(ours.target, pair.target)
        comparison = compare(ours.target, pair.target, starts)
        _note(
            plan, Match(pair_id, ours, pair, comparison, ancestors[sent_id] if is_project else None)
        )
    return plan


def apply_merge(
    project: Project, plan: MergePlan, settled: Mapping[int, Collection[Spot]]
) -> Outcome:
    """One undo step. `settled` gives, by pair id, the conflicts that go their way.

    A contested pair that it leaves out keeps our side, and is contested again next time.
    """
    with project.history.edit(f"Merge {plan.path.name}") as edit:
        for match in plan.matches:
            if project.pairs[match.pair_id] != match.ours:
                raise EditRefused(
                    f"{match.ours.target.sent_id} has changed meanwhile. Merge again."
                )
            merged, _ = match.merged(settled.get(match.pair_id, ()))
            if merged != match.ours:
                edit.put(match.pair_id, merged)
        for pair_id, pair in plan.repairs.items():
            if project.pairs[pair_id].unread:
                edit.put(pair_id, pair)
        _insert(project, edit, plan.additions)
    project.settings.change(inputs=sorted({*project.settings.current.inputs, input_key(plan.path)}))
    is_settled = all(match.pair_id in settled for match in plan.contested)
    if is_settled and not plan.unmarked and len(plan.as_received) <= MAX_EXCHANGE_BYTES:
        step = project.history.next_undo if edit.changes else None
        project.exchanges.add(plan.as_received, plan.path.name, step.id if step else None)
    return Outcome(tuple(edit.changes))


def _read(
    project: Project, plan: MergePlan, encoding: str | None, progress: Progress
) -> tuple[list[Pair], int]:
    """Their pairs, and the last step of our history that they have too."""
    if plan.path.suffix.lower() == SUFFIX:
        with Project.open(plan.path, read_only=True) as other:
            if other.settings.current.target_language != project.settings.current.target_language:
                raise TreegraftError(f"{plan.path} is a project in another language.")
            pairs = [pair for _, pair in other.pairs.track("Reading", progress, *READABLE)]
            return pairs, project.history.last_shared_step(other.history)
    items = list(progress.track("Reading", read_conllu(plan.path, encoding)))
    plan.problems += [item.problem for item in items if not isinstance(item, Sentence)]
    return [
        Pair(target=it, status=status_on_import(it)) for it in items if isinstance(it, Sentence)
    ], 0


def _match(project: Project, plan: MergePlan, theirs: Iterable[Pair]) -> list[tuple[int, Pair]]:
    """The pairs that both have, with our ids. The others go into the plan."""
    broken = {
        Sentence(comments=pair.unread.target.split("\n")).sent_id: pair_id
        for pair_id, pair in project.pairs.scan(Status.BROKEN)
        if pair.unread and pair.unread.target_is_conllu and not pair.unread.source
    }
    found, previous = [], None
    for pair in theirs:
        sent_id = pair.target.sent_id
        if pair_id := _counterpart(project, pair.target):
            found.append((previous := pair_id, pair))
        elif not sent_id or project.pairs.find(sent_id):
            cause = (
                f"sent_id {sent_id} is another sentence's here"
                if sent_id
                else "a sentence has no sent_id"
            )
            if pair.target.words:
                plan.problems.append(Problem(str(plan.path), 0, cause))
                plan.additions.append((previous, unread(pair, plan.problems[-1])))
        elif sent_id in broken:
            plan.repairs[previous := broken[sent_id]] = pair
        else:
            plan.additions.append((previous, pair))
    plan.matched = len(found) + len(plan.repairs)
    return found


def _note(plan: MergePlan, match: Match) -> None:
    merged, is_whole = match.merged()
    plan.changed += merged != match.ours
    plan.become_reviewed += (
        merged.status is Status.REVIEWED and match.ours.status is not Status.REVIEWED
    )
    if not is_whole:
        plan.not_taken.append(merged.target.sent_id)
    if merged != match.ours or match.comparison.conflicts:
        plan.matches.append(match)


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


def _parse(conllu: str) -> dict[str, Sentence]:
    sentences = []
    for block in conllu.split("\n\n"):
        # An export holds broken sentences as they came.
        with suppress(Malformed):
            sentences.append(parse_sentence(block))
    return {sentence.sent_id: sentence for sentence in sentences if sentence.sent_id}


def _likely_bases(theirs: list[Sentence], versions: list[Treebank]) -> list[Treebank]:
    """The version that their file is closest to, then the others that they may have started from.

    A newer one that is nearly as close: they may have changed a value back. An older one with a
    value that they still have: two people often make the same corrections.
    `versions` are newest first.
    """
    distances = [sum(distance(it, version[it.sent_id]) for it in theirs) for version in versions]
    best = distances.index(min(distances))

    def is_likely(place: int) -> bool:
        if place < best or distances[place] == distances[best]:
            return distances[place] <= distances[best] + _DOUBT
        older, newer = versions[place], versions[best]
        return any(sides_with(it, older[it.sent_id], newer[it.sent_id]) for it in theirs)

    likely = filter(is_likely, range(len(versions)))
    return [versions[place] for place in sorted(likely, key=distances.__getitem__)]


def _insert(project: Project, edit: Edit, additions: Iterable[tuple[int | None, Pair]]) -> None:
    for after, group in groupby(additions, key=lambda addition: addition[0]):
        pairs = [pair for _, pair in group]
        start, step = float(int(project.pairs.last_position)), 1.0
        if after is not None and neighbour(project, after):
            start = project.pairs.row(after)[0]
            step = (position_after(project, after) - start) / len(pairs)
        for number, pair in enumerate(pairs, 1):
            edit.insert(start + number * step, pair)
