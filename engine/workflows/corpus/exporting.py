"""Writing a project's annotation to a file, in the format that the file's extension names."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from treegraft.engine.annotation import Pair, Sentence, Side, Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats import glossed_examples
from treegraft.engine.formats.conllu import format_sentence
from treegraft.engine.formats.conllu_plus import as_declared, as_plain
from treegraft.engine.formats.files import write_text
from treegraft.engine.formats.link_words import marked_links
from treegraft.engine.formats.origins import format_origin
from treegraft.engine.formats.pharaoh import format_links
from treegraft.engine.formats.sides import format_words
from treegraft.engine.formats.spreadsheets import format_row
from treegraft.engine.languages import Language
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.exchanges import MAX_EXCHANGE_BYTES
from treegraft.engine.store.project import Project
from treegraft.engine.store.settings import Settings
from treegraft.engine.workflows.corpus.declared_columns import columns_of
from treegraft.engine.workflows.corpus.importing import input_key
from treegraft.engine.workflows.corpus.intake import FILTERED


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    suffixes: tuple[str, ...]
    # The text of one pair; empty where the format has no way to hold it.
    write: Callable[[Pair, Side], str]
    header: Callable[[Settings], str] = lambda _: ""
    # Whether line n is pair n, so that a line that was empty in the corpus must be written too.
    is_numbered: bool = False
    # What a readable pair lacks if it is left out.
    needs: str = "words on that side"
    is_for_parallel_text: bool = True


def with_guesses_noted(pair: Pair) -> Sentence:
    """The target, marked if it is a guess that was filtered out, or if its words are guessed."""
    sentence = pair.target
    sentence.note_guessed_words()
    if pair.filter_reason or sentence.has_guessed_syntax:
        sentence.set_comment(FILTERED, pair.filter_reason if sentence.has_guessed_syntax else "")
    return sentence


def _conllu(pair: Pair, side: Side) -> str:
    if unread := pair.unread:
        raw = unread.source if side is Side.SOURCE else unread.target
        is_conllu = unread.source_is_conllu if side is Side.SOURCE else unread.target_is_conllu
        text = raw if is_conllu else ""
    else:
        text = format_sentence(pair.source if side is Side.SOURCE else with_guesses_noted(pair))
    return text and f"{text}\n\n"


def _links(pair: Pair, _: Side, languages: Sequence[Language] = ()) -> str:
    return (pair.unread.links if pair.unread else marked_links(pair.links, pair, languages)) + "\n"


def _table_header(settings: Settings) -> str:
    languages = (settings.source_language, settings.target_language)
    return format_row((*languages, "sent_id", "status", "words", "links", "link origins"))


def _table_row(pair: Pair, _: Side) -> str:
    if unread := pair.unread:
        return format_row((unread.source, unread.target, "", pair.status, "", unread.links, ""))
    origins = " ".join(format_origin(link.origin) for link in pair.links)
    about = (pair.target.sent_id, pair.status, format_words(pair), format_links(pair.links))
    return format_row((pair.source.text, pair.target.text, *about, origins))


FORMATS = (
    Format("CoNLL-U trees", (".conllu", ".conll", ".conllup"), _conllu, is_for_parallel_text=False),
    Format("Pharaoh links", (".align", ".links", ".pharaoh"), _links, is_numbered=True),
    Format(
        "Words that the links count",
        (".txt",),
        lambda pair, _: format_words(pair) + "\n",
        is_numbered=True,
    ),
    Format("Table of pairs, links and their origins", (".tsv",), _table_row, _table_header),
    Format(
        "Glossed examples for LaTeX",
        (".tex",),
        lambda pair, _: glossed_examples.format_latex(pair),
        lambda _: glossed_examples.LATEX_HEADER,
        needs="glosses",
        is_for_parallel_text=False,
    ),
    Format(
        "Glossed examples for a word processor",
        (".html", ".htm"),
        lambda pair, _: glossed_examples.format_html(pair),
        lambda _: glossed_examples.HTML_HEADER,
        needs="glosses",
        is_for_parallel_text=False,
    ),
)


@dataclass(slots=True)
class ExportReport:
    written: int = 0
    left_out: int = 0
    # Of those written, the ones that could not be read and went out as they came.
    broken: int = 0
    reviewed: int = 0
    # The names of those that are damaged in the project file.
    damaged: list[str] = field(default_factory=list)
    needs: str = "words on that side"

    def __str__(self) -> str:
        text = f"Sentences written: {self.written:,}, of which {self.reviewed:,} are reviewed."
        if self.broken:
            text += f" {self.broken:,} of them need repair, and are as they came."
        if self.left_out:
            text += f" Left out: {self.left_out:,} that need repair or have no {self.needs}."
        if self.damaged:
            text += f" Damaged in the project file, and left out: {', '.join(self.damaged)}."
        return text


def export(
    project: Project,
    path: Path,
    statuses: Collection[Status] = (),
    side: Side = Side.TARGET,
    progress: Progress = SILENT,
) -> ExportReport:
    """Writes every pair, unless `statuses` narrows them."""
    chosen = format_of(path)
    report, damaged = ExportReport(needs=chosen.needs), list[int]()
    is_whole = not statuses or set(project.pairs.counts()) <= set(statuses)
    keeps_lines = chosen.is_numbered and is_whole
    languages = [project.settings.current.language(it) for it in (Side.SOURCE, Side.TARGET)]
    write = partial(_links, languages=languages) if chosen.write is _links else chosen.write

    def pieces() -> Iterator[str]:
        yield chosen.header(project.settings.current)
        line = 0
        pairs = project.pairs.scan(*statuses, damaged=damaged)
        for pair_id, pair in progress.track("Exporting", pairs, project.pairs.count(*statuses)):
            if keeps_lines:
                number = int(project.pairs.position(pair_id))
                yield "\n" * (number - line - 1)
                line = number
            text = write(pair, side)
            report.broken += bool(text and pair.unread)
            report.written += bool(text)
            report.reviewed += bool(text) and pair.status is Status.REVIEWED
            report.left_out += not text
            yield text

    columns = columns_of(project, side)
    write_text(path, as_declared(pieces(), columns) if chosen.write is _conllu else pieces())
    report.damaged = list(map(project.pairs.name_of, damaged))
    if chosen.write is _conllu and side is Side.TARGET:
        _remember(project, path)
    return report


def _remember(project: Project, path: Path) -> None:
    """Keeps what went out, to tell later what was changed in it. Without it, a merge asks more."""
    with suppress(TreegraftError, OSError):
        if path.stat().st_size <= MAX_EXCHANGE_BYTES:
            project.exchanges.note_export(as_plain(path.read_bytes().decode()).encode())
            is_writer = project.database.is_writer
            # If the project is open elsewhere, its writer collects the note.
            with nullcontext(project) if is_writer else Project.open(project.path) as writer:
                writer.exchanges.collect_notes()


def is_input(project: Project, path: Path) -> bool:
    """Whether writing there would overwrite a file that was imported."""
    return path.exists() and input_key(path) in project.settings.current.inputs


def format_of(path: Path) -> Format:
    for candidate in FORMATS:
        if path.suffix.lower() in candidate.suffixes:
            return candidate
    known = ", ".join(f"{it.suffixes[0]} ({it.name})" for it in FORMATS)
    raise TreegraftError(f"{path}: the extension picks the format. Use one of {known}.")
