"""Treebanks of other languages, which a parser learns from first."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from treegraft.engine.annotation import Sentence, Tree
from treegraft.engine.annotation.inventory import are_sud
from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.conllu import format_sentence, parse_sentence, read_conllu
from treegraft.engine.formats.files import Broken
from treegraft.engine.languages import UNDETERMINED, get_language
from treegraft.engine.languages.names import code_of, name_of
from treegraft.engine.languages.recognition import recognise, seems_instead
from treegraft.engine.limits import MAX_RELATED_WORDS
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.pairs import unused_name
from treegraft.engine.store.project import Project
from treegraft.engine.store.treebanks import PackedTreebank, TreebankRecord

_UD_FILE_NAME = re.compile(r"([a-z]{2,3})_\w+-s?ud-")
_GLANCE = 100
_TOO_MANY = f"the related treebanks would hold more than {MAX_RELATED_WORDS:,} words in all"


@dataclass(frozen=True, slots=True)
class Treebank:
    language: str
    name: str
    sentences: list[Sentence]


def read_related(
    files: Sequence[tuple[str, Path]], encoding: str | None = None, progress: Progress = SILENT
) -> tuple[list[Treebank], list[Problem]]:
    """The finished trees that people made, and what was left out. A useless file is refused."""
    treebanks: list[Treebank] = []
    problems: list[Problem] = []
    room = MAX_RELATED_WORDS
    for language, path in dict.fromkeys(files):
        sentences = _trees(path, encoding, room, problems, progress)
        _check_language(language, sentences, path)
        room -= _words(sentences)
        name = unused_name(path.name, lambda name: any(it.name == name for it in treebanks))
        treebanks.append(Treebank(get_language(language).code, name, sentences))
    return treebanks, problems


def _words(sentences: Sequence[Sentence]) -> int:
    return sum(len(sentence.words) for sentence in sentences)


def _trees(
    path: Path, encoding: str | None, room: int, problems: list[Problem], progress: Progress
) -> list[Sentence]:
    def problem(cause: str) -> Problem:
        return Problem(str(path), 0, cause)

    trees, broken, guessed, unfinished = [], [], 0, 0
    for item in progress.track(f"Reading {path.name}", read_conllu(path, encoding)):
        if isinstance(item, Broken):
            broken.append(item.problem)
        elif item.has_guessed_syntax:
            guessed += 1
        elif not Tree(item).is_complete:
            unfinished += 1
        elif (room := room - len(item.words)) < 0:
            raise BadInput(problem(f"{_TOO_MANY}. Give a part of it"))
        else:
            trees.append(item)
    if guessed and not trees:
        raise BadInput(problem("its trees are a machine's guesses. Give trees that people made"))
    if not trees:
        raise BadInput(broken[0] if broken else problem("it holds no finished tree"))
    if 2 * sum(are_sud([word.label for word in it.words]) for it in trees) > len(trees):
        raise BadInput(problem("its labels are SUD's. Give the treebank's UD version"))
    if 2 * sum(set(it.forms) == {"_"} for it in trees) > len(trees):
        raise BadInput(problem("it has _ in place of its words. Give a treebank with its text"))
    problems += broken
    for count, kind in ((guessed, "a machine's guesses"), (unfinished, "unfinished")):
        if count:
            problems.append(problem(f"trees left out because they are {kind}: {count}"))
    return trees


def _check_language(language: str, sentences: Sequence[Sentence], path: Path) -> None:
    code = get_language(language).code
    if code == UNDETERMINED:
        raise BadInput(Problem(str(path), 0, "name its language, by a code such as tr"))
    # UD's own file name outranks the words.
    if code != _named_in(path) and (found := seems_instead(language, _sample(sentences))):
        cause = f"it is given as {name_of(code)}, but its words are {name_of(found)}"
        advice = "Correct the language, or add the script to its code, as in sr-Latn"
        raise BadInput(Problem(str(path), 0, f"{cause}. {advice}"))


def _sample(sentences: Sequence[Sentence]) -> str:
    return " ".join(form for sentence in sentences[:_GLANCE] for form in sentence.forms)


def _named_in(path: Path) -> str:
    match = _UD_FILE_NAME.match(path.name)
    return code_of(match[1]) if match else ""


def likely_language(path: Path) -> str:
    """From a name such as tr_imst-ud-train.conllu, or else from the words. Empty if unknown."""
    with suppress(BadInput):
        start = (it for it in islice(read_conllu(path), _GLANCE) if isinstance(it, Sentence))
        return _named_in(path) or recognise(_sample(list(start)))
    return ""


def pack(treebank: Treebank) -> PackedTreebank:
    sentences = treebank.sentences
    conllu = "\n\n".join(map(format_sentence, sentences))
    counts = len(sentences), _words(sentences)
    return PackedTreebank.of(treebank.name, treebank.language, *counts, conllu)


def add_related(
    project: Project, files: Sequence[tuple[str, Path]], progress: Progress = SILENT
) -> list[Problem]:
    """All of the files, or none."""
    treebanks, problems = read_related(files, progress=progress)
    keep(project, [pack(it) for it in progress.track("Saving", treebanks, len(treebanks))])
    return problems


def keep(project: Project, treebanks: Sequence[PackedTreebank]) -> None:
    """Each replaces one with the same trees, or with the same name and language."""
    with project.database.transaction():
        for treebank in treebanks:
            new = treebank.record
            for old in listing(project):
                is_version = (old.name, old.language) == (new.name, new.language)
                if is_version or old.checksum == new.checksum:
                    project.treebanks.remove(old.name)
            others = listing(project)
            if new.words + sum(it.words for it in others) > MAX_RELATED_WORDS:
                raise TreegraftError(f"{new.name}: {_TOO_MANY}. Remove another first.")
            name = unused_name(new.name, {it.name for it in others}.__contains__)
            project.treebanks.put(replace(treebank, record=replace(new, name=name)))


def listing(project: Project) -> list[TreebankRecord]:
    """By language and name, without reading any of them."""
    return project.treebanks.records()


def related_of(project: Project) -> list[Treebank]:
    """By language and name."""
    return [
        Treebank(it.language, it.name, list(_sentences(project.treebanks.conllu(it))))
        for it in listing(project)
    ]


def _sentences(conllu: str) -> Iterator[Sentence]:
    return map(parse_sentence, conllu.split("\n\n"))


def remove_related(project: Project, name: str) -> None:
    names = [it.name for it in listing(project)]
    if name not in names:
        known = f"It has {', '.join(names)}." if names else "It has none."
        raise TreegraftError(f"The project has no related treebank named {name}. {known}")
    project.treebanks.remove(name)
