"""One side of a pair as a file gives it, and how two of them become a pair."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from treegraft.engine.annotation import Pair, Sentence, Unread
from treegraft.engine.annotation.sentence import Raw
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.conllu import format_sentence, read_conllu
from treegraft.engine.formats.conllu_plus import DECLARATION
from treegraft.engine.formats.files import Broken, read_lines
from treegraft.engine.formats.rows import BARS
from treegraft.engine.languages import Language
from treegraft.engine.limits import MAX_WORDS

_CONLLU_SUFFIXES = (".conllu", ".conll", ".conllx", ".conllup", ".cupt")
_NOT_TEXT_SUFFIXES = (".tmx", ".xlsx", ".flextext", ".eaf")
_CONLLU_ROW = re.compile(r"1(\t[^\t]+){9}")
_NUMBER = re.compile(r"^\d+(?:\.0?)?(?:\t|$)")
_CONTROLS = re.compile("[\x00-\x1f\x7f\x85\u2028\u2029]")
_SAMPLE_LINES = 100


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence as text, not yet split into words."""

    text: str
    path: Path
    number: int
    sent_id: str = ""
    # Further ones for its sentence, as whole lines with their `#`.
    comments: tuple[str, ...] = ()


RawSide = Line | Sentence | Broken


def is_conllu(path: Path, encoding: str | None = None) -> bool:
    suffix = path.suffix.lower()
    if suffix in (*_CONLLU_SUFFIXES, *_NOT_TEXT_SUFFIXES):
        return suffix in _CONLLU_SUFFIXES
    lines = islice(read_lines(path, encoding), _SAMPLE_LINES)
    return any(_CONLLU_ROW.fullmatch(line) or DECLARATION.match(line) for line in lines)


def is_numbered(path: Path, encoding: str | None = None) -> bool:
    """Whether the lines start with a number and a tab, as SimAlign's and Leipzig's files do."""
    sample = list(filter(str.strip, islice(read_lines(path, encoding), _SAMPLE_LINES)))
    return 2 * sum("\t" in line for line in filter(_NUMBER.match, sample)) > len(sample)


def read_text(path: Path, encoding: str | None = None) -> Iterator[str]:
    """The lines, without their numbers if they have any."""
    lines = read_lines(path, encoding)
    return (_NUMBER.sub("", line) for line in lines) if is_numbered(path, encoding) else lines


def read_side(path: Path, encoding: str | None = None) -> Iterator[RawSide]:
    """The sentences of one language, from CoNLL-U or from text with one in each line."""
    if path.suffix.lower() in _NOT_TEXT_SUFFIXES:
        raise BadInput(
            Problem(str(path), 0, "this kind of file holds both sides, so give it alone")
        )
    if is_conllu(path, encoding):
        return read_conllu(path, encoding)
    return (Line(text, path, number) for number, text in enumerate(read_text(path, encoding), 1))


def text_of(side: RawSide) -> str:
    return side.raw if isinstance(side, Broken) else side.text.strip()


def one_line(text: str) -> str:
    """The text with a space for whatever would end a line or a column in CoNLL-U."""
    return _CONTROLS.sub(" ", text).strip()


def split_side(side: RawSide, language: Language, tokenised: bool, what: str) -> Sentence | Broken:
    if not isinstance(side, Line):
        return side
    sentence = language.split(one_line(side.text), tokenised=tokenised)
    sentence.comments[:0] = [*side.comments, *[f"# sent_id = {side.sent_id}"] * bool(side.sent_id)]
    if not sentence.words:
        cause = f"the {what} is empty"
    elif len(sentence.words) > MAX_WORDS:
        cause = f"the {what} has more than {MAX_WORDS} words; split it"
    else:
        return sentence
    return Broken(side.text, Problem(str(side.path), side.number, cause))


def join_sides(
    sides: tuple[RawSide, RawSide], languages: Sequence[Language], tokenised: bool, links: str = ""
) -> Pair:
    """Blank if both are empty, and broken if either cannot be read. `links` is kept with that."""
    if not any(map(text_of, sides)):
        return Pair()
    source, target = (
        split_side(side, language, tokenised, what)
        for side, language, what in zip(
            sides, languages, ("source side", "target side"), strict=True
        )
    )
    if isinstance(source, Sentence) and isinstance(target, Sentence):
        if isinstance(sides[1], Line) and not tokenised:
            target.raw = Raw()
        return Pair(source, target, raw_source=isinstance(sides[0], Line) and not tokenised)
    problem = next(side.problem for side in (source, target) if isinstance(side, Broken))
    raw = [format_sentence(it) if isinstance(it, Sentence) else text_of(it) for it in sides]
    is_text = [isinstance(it, Line) or (isinstance(it, Broken) and it.is_text) for it in sides]
    return Pair.broken(
        Unread(problem, raw[0], raw[1], links, not is_text[0], not is_text[1], tokenised)
    )


def unread(pair: Pair, problem: Problem, links: str = "") -> Pair:
    """A pair that was read, but must wait for repair all the same."""
    source, target = format_sentence(pair.source), format_sentence(pair.target)
    return Pair.broken(Unread(problem, source, target, links, True, True))


def format_words(pair: Pair) -> str:
    """The pair as a `|||` line of the words that its links count."""
    sides = (pair.source, pair.target)
    # A space inside a word would shift the count.
    return f" {BARS} ".join(" ".join("_".join(form.split()) for form in s.forms) for s in sides)
