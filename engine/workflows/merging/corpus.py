"""Comparing another version of the corpus with ours."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from treegraft.engine.annotation import Layer, Origin, Pair, Sentence, Status
from treegraft.engine.annotation.matching import (
    Group,
    Text,
    is_respelling,
    match_texts,
    share_ids,
    share_text,
    text_of,
)
from treegraft.engine.annotation.merging import (
    Spot,
    distance,
    erases_work,
    has_same_words,
    says_the_same,
)
from treegraft.engine.annotation.pair_merging import PairComparison, is_unchanged
from treegraft.engine.annotation.round_trip import changed_guesses, restore_origins
from treegraft.engine.errors import Problem
from treegraft.engine.formats.conllu import format_sentence
from treegraft.engine.progress import Progress
from treegraft.engine.store.collection import Damaged
from treegraft.engine.store.pairs import CORPUS
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.intake import status_on_import
from treegraft.engine.workflows.merging import ancestry
from treegraft.engine.workflows.merging.ancestry import (
    Ancestry,
    Kinship,
    base_in,
    key_of,
    version_of,
)
from treegraft.engine.workflows.merging.differences import (
    SENTENCES,
    Change,
    Regrouping,
    Values,
    mark_as_guesses,
)
from treegraft.engine.workflows.merging.plan import Author, MergePlan

_ECHOED = 0.1


def evidence(project: Project, theirs: Sequence[Text]) -> tuple[bool, bool]:
    """Whether their ids are ours, and whether their text is."""
    if not theirs:
        return False, False
    now = [Text.of(sent_id, text) for _, sent_id, text in project.pairs.texts()]
    now = [*_broken(project).values(), *now]
    earlier = [text_of(it.target) for it in project.history.as_of(CORPUS, 0).values() if it]
    return share_ids(now, theirs) or share_ids([*now, *earlier], theirs), share_text(now, theirs)


def _broken(project: Project) -> dict[int, Text]:
    """The CoNLL-U sentences that wait for repair."""
    found = {}
    for pair_id, pair in project.pairs.scan(Status.BROKEN, damaged=[]):
        if (unread := pair.unread) and unread.target_is_conllu and not unread.source:
            lines = unread.target.split("\n")
            head = Sentence(comments=[it for it in lines if it.startswith("#")])
            forms = (it.split()[1] for it in lines if it[:1].isdigit() and len(it.split()) > 1)
            found[pair_id] = Text.of(head.sent_id, head.text or "".join(forms))
    return found


class CorpusMerge:
    def __init__(
        self,
        project: Project,
        plan: MergePlan,
        theirs: Mapping[int, Pair],
        author: Author | None,
        copy: tuple[Project, Kinship] | None = None,
    ) -> None:
        """`copy` is the project that their pairs come from, unless they come from a file."""
        other = copy[0] if copy else None
        self._project, self._plan, self._author = project, plan, author
        self._is_project = other is not None
        self._theirs = list(theirs.values())
        texts = [
            Text.of(it.target.sent_id, it.target.text or it.source.text) for it in self._theirs
        ]
        has_our_ids, has_our_text = evidence(project, texts)
        has_our_ids |= bool(other and other.database.project_id == project.database.project_id)
        self._is_version = has_our_ids or has_our_text
        self._groups = self._match(texts if has_our_ids else [Text("", it.letters) for it in texts])
        self._ours: dict[int, Pair] = {}
        for group in list(self._groups):
            try:
                self._ours |= {key: project.pairs[key] for key in group.ours}
            except Damaged:
                name = project.pairs.name_of(group.ours[0])
                cause = f"sentence {name} is damaged, so theirs is added beside it"
                plan.problems.append(Problem(str(project.path), 0, cause))
                group.ours = []
        matched = [
            (self._ours[group.ours[0]], self._theirs[at])
            for group in self._groups
            if group.ours
            for at in group.theirs
        ]
        self._ancestry: Ancestry = (
            ancestry.of_project(project, self._ours, copy[0], theirs, copy[1])
            if copy
            else ancestry.of_file(project, self._ours, plan.path.name, matched)
        )
        # Gold from elsewhere agrees with some of our guesses, but seldom with a whole tree of them.
        has_left = any(not party for party, _ in project.exchanges)
        echoes = sum(
            not distance(one.target, it.target) for one, it in matched if one.target.has_guesses
        )
        self._lost_keys = (has_left or _ECHOED * len(matched) <= echoes) and not any(
            pair.target.has_guesses for pair in self._theirs
        )
        self._deleted = version_of(project.history.deleted(CORPUS)) if self._is_version else {}

    def _match(self, theirs: Sequence[Text]) -> list[Group]:
        """With pair ids for ours."""
        if not self._is_version:
            return [Group([], [at]) for at in range(len(theirs))]
        rows = self._project.pairs.texts()
        groups = match_texts([Text.of(sent_id, text) for _, sent_id, text in rows], theirs)
        return [replace(group, ours=[rows[at][0] for at in group.ours]) for group in groups]

    def compare(self, progress: Progress) -> None:
        broken = {it.sent_id: (key, it.letters) for key, it in _broken(self._project).items()}
        previous = None
        for group in progress.track("Comparing", self._groups, len(self._groups)):
            theirs = [self._theirs[at] for at in group.theirs]
            ours = [self._ours[key] for key in group.ours]
            unattributed = [self._attribute(pair, ours) for pair in theirs]
            self._plan.matched += len(ours)
            pair_id, letters = broken.get(theirs[0].target.sent_id, (None, ""))
            if len(ours) == len(theirs) == 1 and not _is_a_part(theirs[0].target, ours[0].target):
                self._compare_one(group, theirs[0], unattributed[0])
            elif ours:
                run = Regrouping(None, theirs, group.ours, ours, self._is_project, unattributed)
                self._compare_run(run)
            elif pair_id and is_respelling(letters, text_of(theirs[0].target).letters):
                self._plan.repairs[previous := pair_id] = theirs[0]
                del broken[theirs[0].target.sent_id]
                self._plan.matched += 1
                self._plan.changed += 1
            else:
                for pair, values in zip(theirs, unattributed, strict=True):
                    self._add(previous, pair, values)
            previous = group.ours[-1] if group.ours else previous
        if self._is_project or self._plan.contested or self._ancestry.unsettled:
            self._plan.news = self._ancestry.news

    def _attribute(self, pair: Pair, ours: Sequence[Pair]) -> Values:
        """Puts right the origins of a sentence from another tool. Returns those left in doubt."""
        if self._is_project:
            return []
        theirs, changed = pair.target, []
        likeliest = self._ancestry.bases[0]
        sent = base_in(likeliest, ours[0].target if len(ours) == 1 else theirs, theirs)
        sent = sent or likeliest.get(key_of(theirs))
        related = [sent or next(iter(ours), None)]
        if not sent or text_of(sent.target).letters != text_of(theirs).letters:
            # They may have split or joined what was sent.
            related += [likeliest.get(key_of(it.target)) for it in ours]
        for base in {id(it): it for it in related if it}.values():
            if self._lost_keys and self._author is not Author.PERSON:
                self._plan.unmarked += restore_origins(theirs, base.target)
            if not self._lost_keys:
                changed += changed_guesses(theirs, base.target)
        if self._author is Author.TOOL:
            for word in theirs.words:
                word.origins |= {it: Origin.predicted() for it in Layer if word.has(it)}
        else:
            for word, layer in changed:
                word.origins.pop(layer, None)
                if layer is Layer.LABEL:
                    # As in the window, naming an arc confirms it.
                    word.origins.pop(Layer.HEAD, None)
        pair.status = status_on_import(theirs)
        if self._author is not Author.TOOL:
            before = format_sentence(sent.target) if sent else ""
            self._plan.received[key_of(theirs)] = format_sentence(theirs), before
        if self._author:
            return []
        self._plan.unattributed += len(changed)
        heads = [(word.id, Layer.HEAD) for word, layer in changed if layer is Layer.LABEL]
        return [*((word.id, layer) for word, layer in changed), *heads]

    def _compare_one(self, group: Group, theirs: Pair, unattributed: Values) -> None:
        plan, [pair_id] = self._plan, group.ours
        ours = self._ours[pair_id]
        plan.agreement.add(ours.target, theirs.target)
        if ours == theirs or (not self._is_project and ours.target == theirs.target):
            return
        found = (base_in(version, ours.target, theirs.target) for version in self._ancestry.bases)
        bases = [base or Pair() for base in found]
        letters = text_of(theirs.target).letters
        is_same_text = any(
            is_respelling(text_of(it.target).letters, letters) for it in (ours, *bases)
        )
        if not is_same_text or key_of(ours.target) in self._ancestry.unsettled:
            bases = [*bases, Pair()]
        earlier = [base_in(it, ours.target, theirs.target) for it in self._ancestry.received]

        def is_doubted(spot: Spot) -> bool:
            return bool(unattributed or group.is_doubted) or any(
                says_the_same(it.target, theirs.target, spot) for it in earlier if it
            )

        guesses = None
        if self._author is Author.TOOL:
            guesses = theirs.target if has_same_words(ours.target, theirs.target) else None
            theirs, bases = ours, [ours]
        comparison = PairComparison(
            ours, theirs, bases, is_whole_pair=self._is_project, doubted=is_doubted
        )
        change = Change(pair_id, comparison, unattributed, guesses)
        merged = change.merged()
        plan.changed += merged != ours
        plan.become_reviewed += merged.status is Status.REVIEWED is not ours.status
        if merged != ours or change.conflicts:
            plan.differences.append(change)

    def _compare_run(self, run: Regrouping) -> None:
        is_open = any(key_of(it.target) in self._ancestry.unsettled for it in run.theirs)
        if self._author is Author.TOOL or (self._are_unchanged(run.theirs) and not is_open):
            return
        ours, theirs = ([it.target for it in side] for side in (run.ours, run.theirs))
        is_doubted = is_open or any(run.unattributed) or erases_work(ours, theirs)
        if is_doubted or not (run.ours and self._are_unchanged(run.ours)):
            run.conflicts = [SENTENCES]
        else:
            self._plan.changed += len(run.ours)
        self._plan.differences.append(run)

    def _are_unchanged(self, pairs: Sequence[Pair]) -> bool:
        return all(
            is_unchanged(pair, version.get(key_of(pair.target)), is_whole_pair=self._is_project)
            for pair in pairs
            for version in self._ancestry.bases
        )

    def _add(self, previous: int | None, pair: Pair, unattributed: Values) -> None:
        """Unless we had it and deleted it."""
        deleted, differences = self._deleted.get(key_of(pair.target)), self._plan.differences
        if deleted and is_respelling(text_of(deleted.target).letters, text_of(pair.target).letters):
            if not is_unchanged(pair, deleted, is_whole_pair=self._is_project):
                self._compare_run(Regrouping(previous, [pair], unattributed=[unattributed]))
            return
        self._plan.added += 1
        mark_as_guesses(pair, unattributed)
        last = differences[-1] if differences else None
        if isinstance(last, Regrouping) and (last.previous, last.ours, last.conflicts) == (
            previous,
            [],
            [],
        ):
            last.theirs.append(pair)
        else:
            differences.append(Regrouping(previous, [pair]))


def _is_a_part(theirs: Sentence, ours: Sentence) -> bool:
    """Whether they split ours, and their file lacks the rest, which must not be lost."""
    part, whole = text_of(theirs).letters, text_of(ours).letters
    return (
        part in whole
        and any(map(str.isalnum, whole.replace(part, "", 1)))
        and len(theirs.words) < len(ours.words)
    )
