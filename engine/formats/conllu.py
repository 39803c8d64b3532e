"""CoNLL-U, read and written without loss: a well-formed file comes back byte for byte."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path

from treegraft.engine.annotation import (
    ROOT,
    EmptyNode,
    Layer,
    MultiwordToken,
    Origin,
    Sentence,
    Word,
)
from treegraft.engine.annotation.sentence import GUESSED_WORDS
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.conllu_plus import COLUMNS, Plain, as_declared
from treegraft.engine.formats.files import Broken, read_lines, write_text
from treegraft.engine.formats.origins import format_origin, parse_origin
from treegraft.engine.limits import MAX_SENTENCE_CHARACTERS, MAX_WORDS

_NUMBER = "(0|[1-9][0-9]{0,8})"
_HEAD = re.compile(_NUMBER)
_RANGE = re.compile(f"{_NUMBER}-{_NUMBER}")
_EMPTY_NODE = re.compile(rf"{_NUMBER}\.{_NUMBER}")
_SENT_ID = re.compile(r"#\s*sent_id\s*=")
# In the order in which they are written.
_LAYERS = {layer.origin_key: layer for layer in Layer}
_PREFIXES = [(f"{key}=", layer) for key, layer in _LAYERS.items()]
_HEADS = {str(head): head for head in range(MAX_WORDS + 1)} | {"_": None}


class Malformed(ValueError):
    """A fault in a sentence, on the line `offset` lines after its first."""

    def __init__(self, offset: int, cause: str) -> None:
        super().__init__(cause)
        self.offset = offset


def read_conllu(path: Path, encoding: str | None = None) -> Iterator[Sentence | Broken]:
    return (item for _, item in read_located(path, encoding))


def read_located(
    path: Path, encoding: str | None = None
) -> Iterator[tuple[int, Sentence | Broken]]:
    """Each sentence, with the number of its first line."""
    id_lines: dict[str, int] = {}
    plain = Plain()
    numbered = enumerate(read_lines(path, encoding), 1)
    for is_blank, group in groupby(numbered, key=lambda item: not item[1].strip()):
        if is_blank:
            continue
        numbers, as_written = zip(*_within_limit(path, group), strict=True)
        lines = list(as_written)
        try:
            _make_plain(lines, plain)
            sentence = parse_lines(lines)
            if sent_id := sentence.sent_id:
                offset = next(at for at, line in enumerate(lines) if _SENT_ID.match(line))
                first_use = id_lines.setdefault(sent_id, numbers[offset])
                if first_use != numbers[offset]:
                    raise Malformed(offset, f"sent_id {sent_id} already used on line {first_use}")
        except Malformed as fault:
            problem = Problem(str(path), numbers[fault.offset], str(fault))
            yield numbers[0], Broken("\n".join(lines), problem)
        else:
            yield numbers[0], sentence


def _make_plain(lines: list[str], plain: Plain) -> None:
    faults = []
    for offset, line in enumerate(lines):
        try:
            lines[offset] = plain(line)
        except ValueError as error:
            faults.append(Malformed(offset, str(error)))
    if faults:
        raise faults[0]


def _within_limit(path: Path, lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    size = 0
    for number, line in lines:
        size += len(line) + 1
        if size > MAX_SENTENCE_CHARACTERS:
            cause = (
                f"no blank line has ended the sentence in {MAX_SENTENCE_CHARACTERS:,} characters"
            )
            raise BadInput(Problem(str(path), number, cause))
        yield number, line


def line_of(sentence: Sentence, word_id: int) -> int:
    """How many lines of the sentence come before the word's; 0 for word 0."""
    ranges = sum(token.first <= word_id for token in sentence.multiword_tokens)
    nodes = sum(node.after < word_id for node in sentence.empty_nodes)
    return word_id and len(sentence.comments) + ranges + nodes + word_id - 1


def load_conllu(path: Path, encoding: str | None = None) -> list[Sentence]:
    """Every sentence of a file that must have no broken one."""
    sentences = []
    for item in read_conllu(path, encoding):
        if isinstance(item, Broken):
            raise BadInput(item.problem)
        sentences.append(item)
    return sentences


def write_conllu(path: Path, sentences: Iterable[Sentence | Broken]) -> None:
    texts = (it.raw if isinstance(it, Broken) else format_sentence(it) for it in sentences)
    write_text(path, as_declared(f"{text}\n\n" for text in texts))


def parse_sentence(text: str) -> Sentence:
    return parse_lines(text.strip("\n").split("\n"))


def parse_lines(lines: Sequence[str]) -> Sentence:
    sentence = Sentence()
    word_offsets = []
    range_offset = 0
    for offset, line in enumerate(lines):
        try:
            if line.startswith("#"):
                if offset > len(sentence.comments):
                    raise ValueError("a comment among the words; is a blank line missing?")
                sentence.comments.append(line)
                continue
            cells = _split_row(line)
            if cells[0] == str(len(sentence.words) + 1):
                _add_word(sentence, cells)
                word_offsets.append(offset)
            elif match := _RANGE.fullmatch(cells[0]):
                _add_multiword_token(sentence, int(match[1]), int(match[2]), cells)
                range_offset = offset
            elif match := _EMPTY_NODE.fullmatch(cells[0]):
                _add_empty_node(sentence, int(match[1]), int(match[2]), cells)
            else:
                raise ValueError(f"ID {cells[0]} where {len(sentence.words) + 1} should be")
        except ValueError as error:
            raise Malformed(offset, str(error)) from None
    if not sentence.words:
        raise Malformed(0, "a sentence with no words")
    if sentence.multiword_tokens and sentence.multiword_tokens[-1].last > len(sentence.words):
        raise Malformed(range_offset, "the range goes past the last word")
    if not _is_sound([ROOT, *[word.head for word in sentence.words]]):
        fault = min(_tree_faults(sentence.words))
        raise Malformed(word_offsets[fault[0] - 1], fault[1])
    if any(GUESSED_WORDS in line for line in sentence.comments):
        sentence.read_guessed_words()
    return sentence


def _split_row(line: str) -> list[str]:
    cells = line.split("\t")
    if len(cells) != len(COLUMNS):
        if len(cells) < len(COLUMNS) <= len(line.split()):
            raise ValueError("spaces in place of tabs")
        raise ValueError(f"{len(cells)} column{'s' * (len(cells) > 1)}, not 10")
    if "" in cells:
        raise ValueError(f"{COLUMNS[cells.index('')]} is empty; write _ for no value")
    return cells


def _add_word(sentence: Sentence, cells: list[str]) -> None:
    if len(sentence.words) == MAX_WORDS:
        raise ValueError(f"the sentence has more than {MAX_WORDS} words; split it")
    _, form, lemma, tag, xpos, feats, head, label, deps, misc = cells
    if head not in _HEADS and not _HEAD.fullmatch(head):
        raise ValueError(f"HEAD {head} is not a word's number")
    items, origins, is_as_we_write = _parse_misc(misc)
    word = Word(
        len(sentence.words) + 1,
        "" if lemma == "_" else lemma,
        "" if tag == "_" else tag,
        "" if xpos == "_" else xpos,
        "" if feats == "_" else feats,
        _HEADS[head] if head in _HEADS else int(head),
        "" if label == "_" else label,
        "" if deps == "_" else deps,
        origins,
        "" if is_as_we_write else misc,
        form=form,
        misc=items,
    )
    sentence.words.append(word)


def _add_multiword_token(sentence: Sentence, first: int, last: int, cells: list[str]) -> None:
    earlier = sentence.multiword_tokens
    if first != len(sentence.words) + 1 or last <= first or (earlier and earlier[-1].last >= first):
        raise ValueError(f"the range {cells[0]} does not cover the words after it")
    misc = () if cells[9] == "_" else tuple(cells[9].split("|"))
    earlier.append(MultiwordToken(first, last, tuple(cells[2:9]), form=cells[1], misc=misc))


def _add_empty_node(sentence: Sentence, after: int, index: int, cells: list[str]) -> None:
    tokens = sentence.multiword_tokens
    last = sentence.empty_nodes[-1] if sentence.empty_nodes else None
    if (
        after != len(sentence.words)
        or index != (last.index + 1 if last and last.after == after else 1)
        or (tokens and tokens[-1].first > after)
    ):
        raise ValueError(f"the empty node {cells[0]} is out of place")
    sentence.empty_nodes.append(EmptyNode(after, index, cells[1], tuple(cells[2:8]), *cells[8:]))


def _is_sound(heads: list[int | None]) -> bool:
    """The quick test that `_tree_faults` would find none. The root's own head comes first."""
    if heads.count(ROOT) > 2:
        return False
    reached_from = [0] * len(heads)
    for start in range(1, len(heads)):
        at: int | None = start
        while at and at < len(heads) and not reached_from[at]:
            reached_from[at], at = start, heads[at]
        if at and (at >= len(heads) or reached_from[at] == start):
            return False
    return True


def _tree_faults(words: Sequence[Word]) -> Iterator[tuple[int, str]]:
    """Each fault, with the id of the word to blame."""
    heads = {word.id: word.head for word in words}
    roots = [word.id for word in words if word.head == ROOT]
    for later in roots[1:]:
        yield later, f"a second root, after word {roots[0]}"
    reached_from: dict[int, int] = {}
    for word in words:
        if word.head and word.head > len(words):
            yield word.id, f"HEAD {word.head}, but there is no word {word.head}"
        path: list[int] = []
        at: int | None = word.id
        while at and at not in reached_from:
            reached_from[at] = word.id
            path.append(at)
            at = heads.get(at)
        if at and reached_from[at] == word.id and path:
            cycle = sorted(path[path.index(at) :])
            yield cycle[0], f"a cycle through word {', '.join(map(str, cycle))}"


def _parse_misc(misc: str) -> tuple[tuple[str, ...], dict[Layer, Origin], bool]:
    """The other items, the origins, and whether `_join_misc` would give the same text."""
    if "Origin=" not in misc:
        return (() if misc == "_" else tuple(misc.split("|"))), {}, True
    items, origins, last_place, is_as_we_write = [], {}, 0, True
    for item in misc.split("|"):
        if "Origin=" in item and (found := _parse_origin_item(item)):
            layer, origins[layer], place = found
            is_as_we_write &= place > last_place
            last_place = place
        else:
            items.append(item)
            is_as_we_write &= not origins
    return tuple(items), origins, is_as_we_write


@cache
def _parse_origin_item(item: str) -> tuple[Layer, Origin, int] | None:
    """With its place among the origins, from 1; 0 if treegraft spells it in another way."""
    key, _, value = item.partition("=")
    if key not in _LAYERS or not (origin := parse_origin(value)):
        return None
    place = list(_LAYERS).index(key) + 1 if format_origin(origin) == value else 0
    return _LAYERS[key], origin, place


def _join_misc(items: Sequence[str], origins: Mapping[Layer, Origin]) -> str:
    keys = [*items]
    for prefix, layer in _PREFIXES if origins else ():
        if origin := origins.get(layer):
            keys.append(prefix + format_origin(origin))
    return "|".join(keys)


def format_sentence(sentence: Sentence, *, mark_confirmed: bool = False) -> str:
    """The sentence's lines. A person's values carry no origin, unless `mark_confirmed`."""
    before: dict[int, list[str]] = {}
    for node in sentence.empty_nodes:
        row = (node.id, node.form, *node.columns, node.deps or "_", node.misc)
        before.setdefault(node.after + 1, []).append("\t".join(row))
    for token in sentence.multiword_tokens:
        misc = "|".join(token.misc) or "_"
        row = (f"{token.first}-{token.last}", token.form, *token.columns, misc)
        before.setdefault(token.first, []).append("\t".join(row))
    lines = list(sentence.comments)
    for word in sentence.words:
        if before:
            lines += before.get(word.id, ())
        lines.append(_format_word(word, mark_confirmed))
    lines += before.get(len(sentence.words) + 1, ())
    return "\n".join(lines)


def _format_word(word: Word, mark_confirmed: bool) -> str:
    origins = word.origins
    if not mark_confirmed:
        origins = {layer: origin for layer, origin in origins.items() if not origin.is_human}
    if word.misc_as_read and _parse_misc(word.misc_as_read)[:2] == (word.misc, origins):
        misc = word.misc_as_read
    else:
        misc = _join_misc(word.misc, origins)
    return (
        f"{word.id}\t{word.form}\t{word.lemma or '_'}\t{word.tag or '_'}\t{word.xpos or '_'}\t"
        f"{word.feats or '_'}\t{'_' if word.head is None else word.head}\t{word.label or '_'}\t"
        f"{word.deps or '_'}\t{misc or '_'}"
    )
