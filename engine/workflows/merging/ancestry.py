"""The versions that two people may both have started from."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from typing import TypeVar

from treegraft.engine.annotation import Pair, Sentence
from treegraft.engine.annotation.matching import is_respelling, text_of
from treegraft.engine.annotation.merging import distance, followed_changes, says_the_same
from treegraft.engine.formats.conllu import Malformed, parse_sentence
from treegraft.engine.store.collection import Collection
from treegraft.engine.store.pairs import CORPUS
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.intake import status_on_import

K = TypeVar("K")
T = TypeVar("T")

# A base that differs from their file in at most this many more values than the best may be it.
_DOUBT = 2
_MOST = 0.75

# A treebank as it once was, by `key_of`.
Version = Mapping[str, Pair]


@dataclass(slots=True)
class Ancestry:
    # The likeliest first.
    bases: list[Version]
    # What came in from others. A value that we have since changed must not return unasked.
    received: list[Version] = field(default_factory=list)
    # The keys of sentences whose conflicts an earlier merge of these two left open.
    unsettled: set[str] = field(default_factory=set)
    # The steps of their project that are new to ours, or a token for their file.
    news: set[str] = field(default_factory=set)


def key_of(sentence: Sentence) -> str:
    return sentence.sent_id or text_of(sentence).letters


def base_in(version: Version, ours: Sentence, theirs: Sentence) -> Pair | None:
    """Where the two have different ids, each id may stand for another sentence there."""
    if key_of(ours) == key_of(theirs):
        return version.get(key_of(ours))
    texts = text_of(ours).letters, text_of(theirs).letters
    found = (version.get(key_of(sentence)) for sentence in (theirs, ours))
    return next((it for it in found if it and text_of(it.target).letters in texts), None)


def version_of(pairs: Iterable[Pair | None]) -> dict[str, Pair]:
    """Repeated sentences with no id have a base only if they are annotated alike."""
    keyed = [(key_of(pair.target), pair) for pair in pairs if pair]
    version = dict(keyed)
    unlike = {
        key
        for key, it in keyed
        if it is not version[key] and not says_the_same(it.target, version[key].target)
    }
    return {key: pair for key, pair in version.items() if key not in unlike}


def of_file(
    project: Project, ours: Mapping[int, Pair], name: str, matched: Sequence[tuple[Pair, Pair]]
) -> Ancestry:
    """Among the files that left the project or came in under this name, and the first import."""
    earliest = _as_of(project, ours, 0)
    exchanged = [(party, _parse(text)) for party, text in project.exchanges]
    versions: list[Version] = [
        ChainMap(it, earliest) for party, it in exchanged if party in ("", name)
    ]
    received: list[Version] = [it for party, it in exchanged if party not in ("", name)]
    token = f"file {name}"
    unsettled = _left_open(project, {token})
    return Ancestry(_likely_bases(matched, [*versions, earliest]), received, unsettled, {token})


@dataclass(frozen=True, slots=True)
class Kinship:
    """How two copies of a project stand to each other."""

    # The last step of each that the other has seen; 0 if there is none.
    own_step: int
    their_step: int
    # Whether that state of ours holds that of theirs, and the other way round.
    ours_is_later: bool
    theirs_is_later: bool
    unsettled: set[str]
    news: set[str]

    @classmethod
    def of(cls, project: Project, other: Project) -> "Kinship":
        known, known_there = project.merges.known_tokens(), other.merges.known_tokens()
        own_step, own_token = _last_seen(project, known_there)
        their_step, their_token = _last_seen(other, known)
        return cls(
            own_step,
            their_step,
            bool(own_step) and their_token in {"", *project.merges.known_tokens(own_step)},
            bool(their_step) and own_token in {"", *other.merges.known_tokens(their_step)},
            _left_open(project, _names_of(other)) | _left_open(other, _names_of(project)),
            known_there - known | {_name_of(other)},
        )

    def bases(
        self, own: dict[K, T], foreign: dict[K, T], added: Iterable[K]
    ) -> list[Mapping[K, T]]:
        """Given the two states. Where neither holds the other, either may be the base.

        So it may for a record that has been `added` since, where each got it from a file.
        """
        ours, theirs = ChainMap(own, foreign), ChainMap(foreign, own)
        if not (self.ours_is_later or self.theirs_is_later):
            return [ours, theirs]
        later, earlier = (ours, theirs) if self.ours_is_later else (theirs, ours)
        apart = {key: earlier[key] for key in added if key in own and key in foreign}
        return [later, ChainMap(apart, later)] if apart else [later]

    def added(self, project: Project, other: Project, collection: Collection[T]) -> Iterator[T]:
        """What files have brought to either since the two states."""
        yield from project.history.added(collection, self.own_step)
        yield from other.history.added(collection, self.their_step)


def of_project(
    project: Project,
    ours: Mapping[int, Pair],
    other: Project,
    theirs: Mapping[int, Pair],
    kinship: Kinship,
) -> Ancestry:
    own, foreign = (
        _as_of(project, ours, kinship.own_step),
        _as_of(other, theirs, kinship.their_step),
    )
    added = (key_of(pair.target) for pair in kinship.added(project, other, CORPUS))
    bases = kinship.bases(own, foreign, (it for it in added if _is_one_text(own, foreign, it)))
    if not kinship.own_step and not kinship.their_step:
        bases = [foreign, _unless_sent(project, own, foreign)]
    received: list[Version] = [_parse(text) for party, text in project.exchanges if party]
    return Ancestry(bases, received, kinship.unsettled, kinship.news)


def _is_one_text(own: Version, foreign: Version, key: str) -> bool:
    """Each copy numbers the sentences that it adds, so one id may stand for two texts."""
    texts = [text_of(it[key].target).letters for it in (own, foreign) if key in it]
    return len(texts) == 2 and is_respelling(texts[0], texts[1], 0.5)


def _last_seen(project: Project, seen: set[str]) -> tuple[int, str]:
    steps = project.merges.own_steps().items()
    return max(((step, token) for token, step in steps if token in seen), default=(0, ""))


def _name_of(project: Project) -> str:
    """Stands for a project as it is now, even if it has no step of its own."""
    steps = project.merges.own_steps()
    return max(steps, key=steps.__getitem__, default=str(project.database.project_id))


def _names_of(project: Project) -> set[str]:
    """Every name that it has had."""
    return {*project.merges.own_steps(), str(project.database.project_id)}


def _left_open(project: Project, theirs: set[str]) -> set[str]:
    return next((set(it.unsettled) for it in project.merges if it.tokens & theirs), set())


def _unless_sent(project: Project, own: Version, foreign: Version) -> Version:
    """Our first version, but theirs where they made their project from an export of ours."""
    sent = [_parse(text) for party, text in project.exchanges if not party]
    known = {
        key: pair
        for key, pair in foreign.items()
        if any(key in it and says_the_same(it[key].target, pair.target) for it in sent)
        and not (key in own and says_the_same(own[key].target, pair.target))
    }
    return ChainMap(known, dict(own))


def _as_of(project: Project, pairs: Mapping[int, Pair], step: int) -> dict[str, Pair]:
    return version_of({**pairs, **project.history.as_of(CORPUS, step)}.values())


def _parse(conllu: str) -> dict[str, Pair]:
    sentences = []
    for block in conllu.split("\n\n"):
        # An export holds broken sentences as they came.
        with suppress(Malformed):
            sentences.append(parse_sentence(block))
    return version_of(Pair(target=it, status=status_on_import(it)) for it in sentences if it.words)


def _likely_bases(matched: Sequence[tuple[Pair, Pair]], versions: list[Version]) -> list[Version]:
    """The version that their file is closest to, then the others that they may have started from.

    A newer one that is nearly as close: they may have changed a value back. An older one, unless
    they have most corrections since and none of the old values: people often make the same ones.
    `versions` are newest first.
    """
    theirs = [pair.target for _, pair in matched]
    starts = [
        [(base_in(version, one.target, other.target) or Pair()).target for one, other in matched]
        for version in versions
    ]
    distances = [sum(map(distance, theirs, sentences)) for sentences in starts]
    best = distances.index(min(distances))

    def is_likely(place: int) -> bool:
        if place < best or distances[place] == distances[best]:
            return distances[place] <= distances[best] + _DOUBT
        changes = list(
            chain.from_iterable(map(followed_changes, theirs, starts[place], starts[best]))
        )
        followed = sum(has_newer for _, has_newer in changes)
        is_proven = followed == len(changes) or _DOUBT < followed >= _MOST * len(changes)
        return not is_proven or any(has_older for has_older, _ in changes)

    likely = filter(is_likely, range(len(versions)))
    return [versions[place] for place in sorted(likely, key=distances.__getitem__)]
