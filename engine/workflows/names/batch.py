"""From files to files, for the commands. Each returns the problems that it found."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.files import read_lines, write_bytes
from treegraft.engine.formats.name_lists import Entry, read_candidates, read_rankings
from treegraft.engine.formats.sources import Sources
from treegraft.engine.formats.spreadsheets import Cells, write_table
from treegraft.engine.languages import UNDETERMINED, Language, check_language, get_language
from treegraft.engine.languages.recognition import reader_of
from treegraft.engine.names.score_table import ScoreTable
from treegraft.engine.names.types import Method, NoReading, RankScores, available
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.models import NAME_MODEL
from treegraft.engine.workflows.names.loading import entries_of

if TYPE_CHECKING:
    from treegraft.engine.names.matcher import Matcher


@dataclass(frozen=True, slots=True)
class Setup:
    """The files that matching draws on. Each may be left out."""

    candidates: Path | None = None
    model: Path | None = None
    score_table: Path | None = None

    def matcher(
        self, language: Language, encoding: str | None, otherwise: list[str], name: str
    ) -> "tuple[Matcher, list[Method]]":
        """With the methods that it has, the default first."""
        from treegraft.engine.names.matcher import Matcher

        model = table = None
        if self.model:
            model = NAME_MODEL.load(self.model)
            check_language(self.model, model.language.code, language.code)
            language = model.language
        elif language.code == UNDETERMINED:
            language = get_language(reader_of(name))
        if self.score_table:
            table = ScoreTable.parse("\n".join(read_lines(self.score_table)))
        candidates = read_candidates(self.candidates, encoding) if self.candidates else otherwise
        return Matcher(candidates, language, model, table), available(language, model is not None)


def train_files(sources: Sources, output: Path, progress: Progress = SILENT) -> list[Problem]:
    from treegraft.engine.names.model import NameModel

    pairs, language, problems = _read_pairs(sources)
    write_bytes(output, NameModel.train(language, pairs, progress).to_bytes())
    return problems


def match_file(
    sources: Sources,
    setup: Setup,
    output: Path,
    *,
    method: Method | None = None,
    count: int = 10,
    progress: Progress = SILENT,
) -> list[Problem]:
    from treegraft.engine.names.built_in import built_in_names

    entries, language, problems = _read(sources)
    built_in = [] if setup.candidates else built_in_names()
    matcher, methods = setup.matcher(language, sources.encoding, built_in, entries[0].name)
    if method and method not in methods:
        raise TreegraftError(f"With this language and model, choose one of {', '.join(methods)}.")
    lines = {entry.name: entry.line for entry in entries}

    def rows() -> Iterator[Cells]:
        for name, line in progress.track("Matching", lines.items(), len(lines)):
            try:
                matches = matcher.rank(name, method or methods[0], count)
            except NoReading as error:
                problems.append(Problem(str(sources.files[0]), line, str(error)))
                continue
            if not matches:
                problems.append(Problem(str(sources.files[0]), line, f"{name} has no letters"))
            for rank, match in enumerate(matches, 1):
                yield name, rank, match.candidate, round(match.score, 3)

    write_table(output, ("query", "rank", "candidate", "score"), rows())
    return problems


def compare_methods(
    gold: Sources, setup: Setup, progress: Progress = SILENT
) -> tuple[dict[str, RankScores], list[Problem]]:
    """With no list of candidates, the originals of the pairs are the candidates."""
    from treegraft.engine.names.scoring import evaluate

    pairs, language, problems = _read_pairs(gold)
    originals = list(dict.fromkeys(original for _, original in pairs))
    matcher, methods = setup.matcher(language, gold.encoding, originals, pairs[0][0])
    return {method: evaluate(matcher, pairs, method, progress) for method in methods}, problems


def score_file(gold: Sources, system: Path) -> tuple[dict[str, RankScores], list[Problem]]:
    """An original that is not listed counts as last, among as many as there are pairs."""
    from treegraft.engine.names.scoring import rank_scores

    pairs, _, problems = _read_pairs(gold)
    rankings, right = read_rankings(system, gold.encoding), dict[str, set[str]]()
    for name, original in pairs:
        right.setdefault(name, set()).add(original.casefold())
    last = max(len(pairs), 1 + max([10, *map(len, rankings.values())]))
    ranks = [
        next(
            (at for at, it in enumerate(rankings.get(name, ()), 1) if it.casefold() in originals),
            last,
        )
        for name, originals in right.items()
    ]
    return {system.name: rank_scores(ranks, last)}, problems


def _read(sources: Sources) -> tuple[list[Entry], Language, list[Problem]]:
    problems: list[Problem] = []
    if not (entries := list(entries_of(sources, problems))):
        raise tasks.nothing_read(sources, problems, "the list is empty")
    return entries, tasks.language_for(sources.language, (it.name for it in entries)), problems


def _read_pairs(sources: Sources) -> tuple[list[tuple[str, str]], Language, list[Problem]]:
    entries, language, problems = _read(sources)
    file = str(sources.files[0])
    if not (pairs := [(it.name, it.original) for it in entries if it.original]):
        raise BadInput(Problem(file, 0, "holds no reviewed pair of a name and its original"))
    lone = (it for it in entries if not it.original)
    problems += (Problem(file, it.line, f"{it.name} has no reviewed original") for it in lone)
    return pairs, language, problems
