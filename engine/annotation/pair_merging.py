"""Three-way merging of a pair: its target, and from a project also its source, links and notes."""

from collections.abc import Callable, Collection, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import reduce
from itertools import accumulate, chain, groupby

from treegraft.engine.annotation import corrections, marking
from treegraft.engine.annotation.boundaries import matching_start, merge_pairs, split_pair
from treegraft.engine.annotation.entities import Entities
from treegraft.engine.annotation.entity_merging import carried, loses_entities, merge_entities
from treegraft.engine.annotation.links import Cell, Links, Side
from treegraft.engine.annotation.matching import Text, is_respelling, shared_stretches, text_of
from treegraft.engine.annotation.merging import (
    Comparison,
    Spot,
    Verdict,
    agreed,
    compare,
    describe_spot,
    says_the_same,
    three_way,
)
from treegraft.engine.annotation.pair import Flag, Pair
from treegraft.engine.annotation.resplitting import resplit, take_words
from treegraft.engine.annotation.round_trip import word_mapping
from treegraft.engine.annotation.sentence import MultiwordToken, Raw, Sentence
from treegraft.engine.annotation.status import Status
from treegraft.engine.annotation.tree import Tree

SOURCE, LINKS, FLAGS = Spot(-1, "source"), Spot(-1, "links"), Spot(-1, "flags")
ENTITIES = Spot(-1, "entities")
_SURE, _POSSIBLE, _REMOVED = "-", "?", "×"


def is_finished(sentence: Sentence) -> bool:
    return Tree(sentence).is_complete and not sentence.has_guessed_syntax


class PairComparison:
    def __init__(
        self,
        ours: Pair,
        theirs: Pair,
        bases: Sequence[Pair],
        *,
        is_whole_pair: bool,
        doubted: Callable[[Spot], bool] = lambda _: False,
        target: Comparison | None = None,
    ) -> None:
        """Unless theirs `is_whole_pair`, it is a bare target, and says nothing of the rest.

        Every translation shares one comparison of the `target`, so that all end on its words.
        """
        if not target and ours.target.forms != theirs.target.forms:
            if is_whole_pair:
                bases = _on_guessed_words(bases, ours, theirs)
            elif theirs.is_untouched and theirs.target.text == ours.target.text:
                # The file's words are a splitter's, and all that hangs on them is guessed.
                theirs = deepcopy(theirs)
                take_words(theirs, (bases[0] if bases else ours).target)
        self.ours, self.theirs, self._bases = ours, theirs, bases or [Pair()]
        self._is_whole_pair = is_whole_pair
        targets = [it.target for it in bases]
        self.target: Comparison = target or compare(ours.target, theirs.target, targets, doubted)
        self.conflicts = list(self.target.conflicts)
        if is_whole_pair:
            self._source = compare(ours.source, theirs.source, [it.source for it in bases])
            if self._source.conflicts and self._better_split() is None:
                self.conflicts.append(SOURCE)
            # Links are compared on the words that result, and either side's words may.
            for conceded in ((), list(self.conflicts)):
                if LINKS not in self.conflicts and self._merge_links(
                    self._sentences(conceded), False
                ):
                    self.conflicts.append(LINKS)
            if Verdict.CONFLICT in self._flag_verdicts().values():
                self.conflicts.append(FLAGS)
            outcomes = (self._sentences(it).target for it in ((), self.target.conflicts))
            has_entities = theirs.entities.has_work
            if has_entities and any(self._merge_entities(it, False) for it in outcomes):
                self.conflicts.append(ENTITIES)
        self._others = {
            key: PairComparison(
                ours.beside(key),
                theirs.beside(key),
                [base.beside(key) for base in bases],
                is_whole_pair=is_whole_pair,
                target=self.target,
            )
            for key in ours.others | theirs.others
        }
        # Their conflicts, each under a name of its own.
        self._elsewhere = {
            Spot(-1, f"{spot.aspect} ({key or 'first translation'})"): (other, spot)
            for key, other in self._others.items()
            for spot in other.conflicts
            if spot in (SOURCE, LINKS)
        }
        self.conflicts += self._elsewhere

    def merged(self, conceded: Collection[Spot] = ()) -> Pair:
        """With their changes, and their side of the `conceded` conflicts."""
        pair = self._sentences(conceded)
        if self._is_whole_pair:
            self._merge_links(pair, LINKS in conceded)
            self._merge_note(pair)
            for flag, verdict in self._flag_verdicts().items():
                if verdict is Verdict.THEIRS or (verdict is Verdict.CONFLICT and FLAGS in conceded):
                    pair.flags ^= flag
        for key, other in self._others.items():
            own = [
                it
                for name, (one, it) in self._elsewhere.items()
                if one is other and name in conceded
            ]
            shared = [spot for spot in conceded if spot in self.target.conflicts]
            pair.keep(key, other.merged([*shared, *own]).translation)
        pair.status = self._status(pair)
        if ENTITIES in conceded:
            marking.make_room(pair, self.theirs.target)
        self._merge_entities(pair.target, ENTITIES in conceded)
        for side in (self.ours.target, self.theirs.target):
            if pair.target.raw and side.raw and side.forms == pair.target.forms:
                pair.target.raw |= side.raw
        if self.ours.status is Status.REVIEWED and pair.status is not Status.REVIEWED:
            corrections.confirm_blanks(pair.target)
        return pair

    def describe(self, spot: Spot) -> tuple[str, str]:
        """Our side of a conflict, and theirs."""
        if spot in self._elsewhere:
            other, spot = self._elsewhere[spot]
            return other.describe(spot)

        def side(pair: Pair) -> str:
            if spot == SOURCE:
                return "; ".join(describe_spot(pair.source, it) for it in self._source.conflicts)
            if spot == LINKS:
                shared = _decisions(self.ours.links).items() & _decisions(self.theirs.links).items()
                own = sorted(_decisions(pair.links).items() - shared)
                return " ".join(f"{source}{mark}{target}" for (source, target), mark in own)
            if spot == ENTITIES:
                names = (f"{pair.target.text_of(it)} ({it.type})" for it in pair.entities.confirmed)
                return ", ".join(names)
            if spot == FLAGS:
                return ", ".join(str(it.name).lower().replace("_", " ") for it in pair.flags)
            return describe_spot(pair.target, spot)

        return side(self.ours), side(self.theirs)

    def _sentences(self, conceded: Collection[Spot]) -> Pair:
        """Our pair with the merged sentences, and our links on their words."""
        pair = deepcopy(self.ours)
        spots = [spot for spot in conceded if spot in self.target.conflicts]
        if spots or self.target.taken:
            pair.target = self.target.combined(spots)
        if self._is_whole_pair and (better := self._better_split()):
            pair.source, pair.raw_source = better.source.copy(), better.raw_source
            if better is self.theirs:
                pair.links = _on_words_of(pair, self.theirs)
                pair.links.removed, pair.links.settled = set(), False
                pair.links.present = {it.cell: it for it in pair.links if not it.origin.is_human}
                return pair
        elif self._is_whole_pair and (self._source.taken or SOURCE in conceded):
            pair.source = self._source.combined(
                self._source.conflicts if SOURCE in conceded else ()
            )
            pair.raw_source = self.theirs.raw_source and not self.ours.source.words
        pair.links = _on_words_of(pair, self.ours)
        return pair

    def _better_split(self) -> Pair | None:
        """Where a parser has split one text in two ways, the side on which a person has worked."""
        ours, theirs = self.ours, self.theirs
        if ours.source.forms == theirs.source.forms or ours.source.text != theirs.source.text:
            return None
        if ours.may_split_source and not theirs.may_split_source:
            return theirs
        if theirs.raw_source:
            return ours
        return theirs if ours.raw_source and not ours.links.has_corrections else None

    def _merge_links(self, pair: Pair, concede: bool) -> bool:
        """Says whether the two contradict each other on any link."""
        ours, theirs = _decisions(pair.links), _decisions(_on_words_of(pair, self.theirs))
        bases = [_decisions(_on_words_of(pair, base)) for base in self._bases]
        is_contested = False
        for cell, decision in theirs.items():
            verdict = agreed(three_way(it.get(cell), ours.get(cell), decision) for it in bases)
            is_contested |= verdict is Verdict.CONFLICT
            if verdict is Verdict.THEIRS or (verdict is Verdict.CONFLICT and concede):
                if decision == _REMOVED:
                    pair.links.unlink(cell)
                else:
                    pair.links.link(cell, sure=decision == _SURE)
        is_newly_settled = not any(it.links.settled for it in (pair, *self._bases))
        if self.theirs.links.settled and is_newly_settled and _has_same_source(pair, self.theirs):
            pair.links.present = {link.cell: link for link in pair.links.fixed}
            pair.links.settled = True
        return is_contested

    def _merge_entities(self, target: Sentence, concede: bool) -> bool:
        """Says whether the two contradict each other on any entity."""
        [ours], [theirs], *bases = (
            carried([it.target], [target]) for it in (self.ours, self.theirs, *self._bases)
        )
        if not self._is_whole_pair:
            target.entities = ours
            return False
        target.entities, is_contested = merge_entities(ours, theirs, [*chain(*bases)], concede)
        if target.entities.status is Status.REVIEWED:
            target.raw = None
        return is_contested or loses_entities([self.theirs.target], [target])

    def _merge_note(self, pair: Pair) -> None:
        """Where both wrote, both notes stay."""
        ours, theirs = pair.note, self.theirs.note
        verdict = agreed(three_way(base.note, ours, theirs) for base in self._bases)
        if verdict is Verdict.THEIRS:
            pair.note = theirs
        elif verdict is Verdict.CONFLICT:
            known = {line for it in (pair, *self._bases) for line in it.note.split("\n")}
            added = [line for line in theirs.split("\n") if line not in known]
            pair.note = "\n".join([ours, *added]).strip()

    def _flag_verdicts(self) -> dict[Flag, Verdict]:
        ours, theirs = self.ours.flags, self.theirs.flags
        return {
            flag: agreed(
                three_way(it.flags & flag, ours & flag, theirs & flag) for it in self._bases
            )
            for flag in ours ^ theirs
        }

    def _status(self, merged: Pair) -> Status:
        ours, theirs = self.ours.status, self.theirs.status
        is_news = any(base.status is not theirs for base in self._bases)
        if self._is_whole_pair and ours is theirs is Status.UNREVIEWED:
            # They may have changed the words in Entities, but nobody has begun on the tree.
            return ours
        is_changed = merged.target != self.ours.target
        is_set_aside = self._is_whole_pair and theirs in (Status.SKIPPED, Status.IN_PROGRESS)
        if is_set_aside and is_news and all(base.status is ours for base in self._bases):
            return theirs
        is_accepted = ours is Status.REVIEWED or (theirs is Status.REVIEWED and is_news)
        if is_accepted and (
            is_finished(merged.target) or (ours is Status.REVIEWED and not is_changed)
        ):
            return Status.REVIEWED
        return Status.IN_PROGRESS if is_changed and ours is not Status.SKIPPED else ours


def _on_guessed_words(bases: Sequence[Pair], ours: Pair, theirs: Pair) -> Sequence[Pair]:
    """A splitter's words are nobody's change, so the side that has only those gives way."""
    guessed = [
        it
        for it in (theirs, ours)
        if it.is_untouched or (it.may_split_target and it.target.raw == Raw())
    ]
    if not guessed:
        return bases
    target = min(guessed, key=lambda it: it.entities.has_work).target
    text, words = target.as_written()
    bases = deepcopy(bases)
    for base in bases:
        if base.is_untouched and base.target.text == target.text:
            take_words(base, target)
        elif base.may_split_target and base.target.as_written()[0] == text:
            resplit(base, words)
    return bases


def is_unchanged(pair: Pair, base: Pair | None, *, is_whole_pair: bool) -> bool:
    """Whether no person has worked on the pair since it was the `base`."""
    if base is None or not says_the_same(pair.target, base.target):
        return False
    return not is_whole_pair or (
        (pair.note, pair.flags, pair.links.settled) == (base.note, base.flags, base.links.settled)
        and _decisions(pair.links) == _decisions(base.links)
        and pair.entities.without_guesses() == base.entities.without_guesses()
        and (pair.raw_source or says_the_same(pair.source, base.source))
        and pair.others.keys() == base.others.keys()
        and all(
            is_unchanged(pair.beside(it), base.beside(it), is_whole_pair=True) for it in pair.others
        )
    )


def regrouped_as(
    ours: Sequence[Pair], theirs: Sequence[Pair], *, is_whole_pair: bool
) -> list[Pair]:
    """Their sentences in place of ours. Words of ours that they lack stay, as a sentence apart.

    Bare targets get the sources, links and notes of ours. Whole pairs get the translations that
    only we have.
    """
    pieces: list[tuple[int | None, Pair]] = []
    owners = iter(_owners([pair.target for pair in ours], [pair.target for pair in theirs]))
    for pair in ours:
        runs = [
            (key, len(list(run))) for key, run in groupby([next(owners) for _ in pair.target.words])
        ]
        rest = deepcopy(pair)
        # They are carried over below, and must not stand in the way of a cut.
        rest.target.entities = Entities()
        for owner, size in runs[:-1]:
            piece, rest = split_pair(rest, size + 1, matching_start(rest, size + 1))
            pieces.append((owner, piece))
        pieces.append((runs[-1][0], rest))
    result, waiting = [], dict(enumerate(theirs))
    lacking = _translations_in(ours) - _translations_in(theirs)
    for owner, piece in pieces:
        if owner is None:
            result.append(replace(piece, status=Status.IN_PROGRESS))
        elif owner in waiting:
            parts = [part for key, part in pieces if key == owner]
            own = waiting.pop(owner)
            if not is_whole_pair:
                own = _with_target(parts, own)
            elif lacking:
                own = _with_translations(own, _with_target(parts, own), lacking)
            result.append(own)
    result = deepcopy([*result, *waiting.values()])
    targets = [pair.target for pair in result]
    for target, kept in zip(targets, carried([it.target for it in ours], targets), strict=True):
        target.entities, _ = merge_entities(kept, target.entities, [], concede=True)
    return result


def _translations_in(pairs: Sequence[Pair]) -> set[str | None]:
    """Their keys, and None for the one that is shown."""
    return {key for it in pairs for key in (*it.others, *[None] * bool(it.source.words))}


def _with_translations(pair: Pair, other: Pair, keys: Collection[str | None]) -> Pair:
    taken = {key: it for key, it in other.others.items() if key in keys}
    pair = replace(pair, others=pair.others | taken)
    if None in keys:
        pair.translation = other.translation
    return pair


def _with_target(parts: Sequence[Pair], theirs: Pair) -> Pair:
    for part in parts:
        part.target.comments = []
    joined = reduce(merge_pairs, parts)
    pair = replace(joined, target=theirs.target, status=theirs.status)
    pair.renumber_links(Side.TARGET, word_mapping(joined.target, pair.target))
    return pair


def _owners(ours: Sequence[Sentence], theirs: Sequence[Sentence]) -> list[int | None]:
    """For each word of ours, the place of their sentence that holds it."""
    tokens = [token for sentence in ours for token in sentence.tokens]
    spellings = [Text.of("", token.form).letters for token in tokens]
    letters = "".join(spellings)
    held: list[int | None] = [None] * len(letters)
    cursor = 0
    for place, sentence in enumerate(theirs):
        own = "".join(Text.of("", token.form).letters for token in sentence.tokens)
        if shared := shared_stretches(letters[cursor:], own):
            (start, head, _), (last, tail, size) = shared[0], shared[-1]
            # A respelled first or last word is still theirs.
            first, end = max(start - head, 0), min(last + len(own) - tail, len(letters) - cursor)
            held[cursor + first : cursor + end] = [place] * (end - first)
            cursor += last + size
    owners = []
    for token, end, spelling in zip(
        tokens, accumulate(map(len, spellings)), spellings, strict=True
    ):
        words = token.last - token.first + 1 if isinstance(token, MultiwordToken) else 1
        stretch = [it for it in held[end - len(spelling) : end] if it is not None]
        owners += [stretch[len(stretch) // 2] if stretch else None] * words
    return owners


def _on_words_of(pair: Pair, other: Pair) -> Links:
    """The other's links, on this pair's words."""
    if not _has_same_source(pair, other):
        return Links()
    links = other.links
    for side in Side:
        links = links.renumbered(side, word_mapping(other.side(side), pair.side(side)))
    return links


def _has_same_source(one: Pair, other: Pair) -> bool:
    """False once a side has been shifted."""
    return is_respelling(text_of(one.source).letters, text_of(other.source).letters, 0.5)


def _decisions(links: Links) -> dict[Cell, str]:
    made = {link.cell: _SURE if link.sure else _POSSIBLE for link in links.fixed}
    return dict.fromkeys(links.removed, _REMOVED) | made
