"""treegraft from Python: load, align, project, train, parse and export. See docs/python.md."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Self

import pandas as pd

from treegraft.engine.annotation import READABLE, Pair, Sentence, Side, Status
from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats import corpus as corpus_format
from treegraft.engine.formats.conllu import load_conllu, write_conllu
from treegraft.engine.formats.files import Broken, write_bytes
from treegraft.engine.formats.glossed.mapping import read_mapping
from treegraft.engine.formats.glossed.tiers import parse_choices
from treegraft.engine.formats.sides import Line, split_side
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import check_language
from treegraft.engine.parsing.scores import Scores
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import Task
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import exports, frames
from treegraft.engine.workflows.corpus import exporting, importing, languages
from treegraft.engine.workflows.encoders import encoder_of
from treegraft.engine.workflows.merging.planning import apply_merge, is_a_version_of, plan_merge
from treegraft.engine.workflows.models import TARGET_PARSER
from treegraft.engine.workflows.treebank import (
    aligning,
    batch,
    evaluation,
    parsers,
    sources,
    training,
)
from treegraft.engine.workflows.treebank.linking import Aids, word_list_of

if TYPE_CHECKING:
    from treegraft.engine.parsing import parser as parsing

__all__ = ["Corpus", "Pair", "Parser", "Sentence", "TreegraftError", "read_trees", "write_trees"]

File = str | os.PathLike[str]


def read_trees(path: File) -> list[Sentence]:
    """Every sentence of a CoNLL-U file. One that cannot be read is an error."""
    return load_conllu(Path(path))


def write_trees(path: File, sentences: Iterable[Sentence]) -> None:
    write_conllu(Path(path), sentences)


class Parser:
    """Splits, tags and parses. Get one from `train`, `load` or `Corpus.train`."""

    def __init__(self, model: "parsing.Parser") -> None:
        self._model = model

    @classmethod
    def train(
        cls, trees: Iterable[Sentence], language: str = "", *, progress: Progress = SILENT
    ) -> Self:
        """Trees with guessed heads or labels count as projected, and come first."""
        return cls(batch.train_on(list(trees), [], language, progress))

    @classmethod
    def load(cls, path: File) -> Self:
        return cls(TARGET_PARSER.load(Path(path)))

    @property
    def language(self) -> str:
        return self._model.language.tag

    def to_bytes(self) -> bytes:
        return self._model.to_bytes()

    def save(self, path: File) -> None:
        write_bytes(Path(path), self.to_bytes())

    def parse(self, text: str, *, tokenised: bool = False) -> Sentence:
        """One sentence. `tokenised` splits it at spaces only."""
        sentence = split_side(
            Line(text, Path("the text"), 0), self._model.language, tokenised, "sentence"
        )
        if isinstance(sentence, Broken):
            raise BadInput(sentence.problem)
        if not tokenised:
            sentence = parsers.split_raw_text(self._model, sentence)
        self._model.parse(sentence)
        return sentence

    def score(self, gold: Iterable[Sentence]) -> Scores:
        """UPOS, UAS and LAS, with the gold's words."""
        return evaluation.evaluate(self._model, list(gold))


class Corpus:
    """A project, as the window opens it. Close it, or use it in a `with` block."""

    def __init__(self, project: Project, closing: ExitStack, progress: Progress) -> None:
        self._project, self._closing, self._progress = project, closing, progress
        # What the last `load`, `add_translation` or `merge` could not read or settle.
        self.problems: list[Problem] = []

    @classmethod
    def load(
        cls,
        file: File,
        target: File | None = None,
        *,
        source_language: str = "",
        target_language: str = "",
        tokenised: bool = False,
        encoding: str | None = None,
        documents: bool = False,
        tiers: Iterable[str] = (),
        tag_map: File | None = None,
        project: File | None = None,
        progress: Progress = SILENT,
    ) -> Self:
        """A treebank, a two-sided file, or two sides. With no `project`, nothing is kept."""
        files = (Path(file), Path(target)) if target else (Path(file),)
        given = corpus_format.CorpusFiles(
            files,
            source_language,
            target_language,
            tokenised,
            encoding,
            documents=documents,
            tiers=parse_choices(tiers),
            tag_mapping=read_mapping(Path(tag_map)) if tag_map else {},
        )
        with ExitStack() as closing:
            path = Path(project or Path(closing.enter_context(TemporaryDirectory()), "corpus"))
            if not (target or documents) and path.exists():
                with Project.open(path) as existing:
                    is_known = is_a_version_of(existing, Path(file), encoding)
                if is_known:
                    corpus = cls.open(path, progress=progress)
                    closing.callback(corpus.close)
                    corpus.merge(file, encoding=encoding)
                    closing.pop_all()
                    return corpus
            report = importing.import_corpus(path, given, progress=progress)
            corpus = cls(closing.enter_context(Project.open(path)), closing.pop_all(), progress)
        corpus.problems = report.problems
        return corpus

    @classmethod
    def open(cls, project: File, *, progress: Progress = SILENT) -> Self:
        closing = ExitStack()
        return cls(closing.enter_context(Project.open(Path(project))), closing, progress)

    def __len__(self) -> int:
        return self._project.pairs.count(*READABLE)

    def __iter__(self) -> Iterator[Pair]:
        """Copies: changing one does not change the project."""
        return (pair for _, pair in self._project.pairs.scan(*READABLE))

    def align(self, source_parser: Parser | None = None) -> None:
        """Links the words. A parser first gives trees to a source that came as text."""
        project = self._project
        sources.require_source(project)
        if source_parser:
            check_language(
                "The parser", source_parser.language, project.settings.current.source.code
            )
            project.models.add(Role.SOURCE_PARSER, source_parser.to_bytes(), {"from": ["Python"]})
        sources.parse_source(project, self._progress)
        aids = Aids(word_list_of(project), encoder_of(project))
        aligning.align_pairs(project, aids, progress=self._progress)

    def project(self) -> None:
        """Copies the source's arcs along the links, and repairs them by rule. Gaps may remain."""
        sources.require_source_trees(self._project)
        training.reannotate(self._project, progress=self._progress)

    def train(self) -> Parser:
        """Learns from the projected and the reviewed trees, and completes the unreviewed ones."""
        training.retrain(self._project, compare_rules=False, progress=self._progress)
        model = TARGET_PARSER.in_use(self._project)
        assert model is not None
        return Parser(model)

    def add_translation(
        self,
        file: File,
        language: str = "",
        *,
        tokenised: bool = False,
        encoding: str | None = None,
    ) -> None:
        """From text with a line for each sentence, or from CoNLL-U."""
        files = Sources((Path(file),), language, encoding, tokenised)
        self.problems = languages.add_translation(self._project, files, self._progress).problems

    def show(self, language: str) -> None:
        """Makes that translation the source."""
        now = languages.languages_of(self._project)
        wanted = replace(now, shown=now.key_of(language))
        languages.set_languages(self._project, wanted, self._progress)

    def merge(self, file: File, *, encoding: str | None = None) -> str:
        """Takes in a colleague's project or CoNLL-U, and returns a summary.

        Each conflict keeps our side, and is among the `problems`.
        """
        plan = plan_merge(self._project, Path(file), encoding, progress=self._progress)
        apply_merge(self._project, plan, {}, progress=self._progress)
        self.problems = plan.problems + plan.conflict_problems()
        return f"{plan}\n{plan.agreement}"

    def words(self, *, source: bool = False) -> pd.DataFrame:
        return frames.words(self._project, Side.SOURCE if source else Side.TARGET)

    def links(self) -> pd.DataFrame:
        return frames.links(self._project)

    def entities(self) -> pd.DataFrame:
        return frames.entities(self._project)

    def names(self) -> pd.DataFrame:
        return frames.names(self._project)

    def abbreviations(self) -> pd.DataFrame:
        return frames.abbreviations(self._project)

    def compressions(self) -> pd.DataFrame:
        return frames.compressions(self._project)

    def history(self) -> pd.DataFrame:
        return frames.history(self._project)

    def export(
        self, path: File, *, reviewed_only: bool = False, source: bool = False, what: str = ""
    ) -> None:
        """The extension picks the format. Neither the project nor an input is overwritten.

        `what` names another tab's work: entities, names, abbreviations or compression.
        """
        if exporting.is_input(self._project, Path(path)):
            raise TreegraftError(f"{path} was imported. Choose another name.")
        statuses, side = [Status.REVIEWED] * reviewed_only, Side.SOURCE if source else Side.TARGET
        task = Task(what) if what else None
        exports.export(self._project, Path(path), task, statuses, side, self._progress)

    def close(self) -> None:
        self._closing.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
