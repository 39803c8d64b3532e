"""The corpus's reviewed trees, each with the document and paragraph that it stands in."""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from treegraft.engine.annotation import Sentence, Status, enhanced
from treegraft.engine.annotation.origin import IMPORTED, Layer
from treegraft.engine.annotation.pair_merging import is_finished
from treegraft.engine.errors import counted
from treegraft.engine.formats.conllu import format_sentence
from treegraft.engine.languages import get_language
from treegraft.engine.languages.names import bare_code
from treegraft.engine.progress import Progress
from treegraft.engine.store.pairs import unused_name
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.held_out import HeldOut, text_key
from treegraft.engine.workflows.release.answers import Guesses
from treegraft.engine.workflows.release.cleaning import Sources, cleaned, composed
from treegraft.engine.workflows.release.splitting import Item

_NEWDOC, _NEWPAR = (re.compile(rf"#\s*{it}(\s|$)") for it in ("newdoc", "newpar"))
_GLOBAL = re.compile(r"#\s*global\.(?!columns)")

# The pair in which a document or paragraph starts, and the comment that says so.
Opening = tuple[int, str]


@dataclass(frozen=True, slots=True)
class Entry:
    pair_id: int
    sentence: Sentence
    item: Item
    sources: Sources
    # Of the file's declarations, the document and the paragraph, whichever it has.
    openings: tuple[Opening, ...]

    @property
    def is_in_document(self) -> bool:
        return any(_NEWDOC.match(line) for _, line in self.openings)


class Gathered(NamedTuple):
    entries: list[Entry]
    # By sent_id, for the sentences that are not reviewed too.
    document_of: dict[str, int]
    # On what was left out or changed.
    notes: list[str]


def gather(project: Project, guesses: Guesses, progress: Progress) -> Gathered:
    code = project.settings.current.target_language
    language, held_out = get_language(code), HeldOut(project)
    entries, unfinished, recomposed = list[Entry](), list[str](), list[str]()
    made_ids, document_of, imported = set[str](), dict[str, int](), 0
    declared, document, paragraph = dict[str, Opening](), list[Opening](), list[Opening]()
    for pair_id, pair in project.pairs.track("Reading", progress):
        lines = pair.unread.target.split("\n") if pair.unread else pair.target.comments
        declared |= {it: (0, it) for it in filter(_GLOBAL.match, lines)}
        if opened := [(pair_id, it) for it in lines if _NEWDOC.match(it)]:
            document, paragraph = opened, []
        paragraph = [(pair_id, it) for it in lines if _NEWPAR.match(it)] or paragraph
        unit = document_of[pair.target.sent_id] = (document or paragraph or [(pair_id, "")])[0][0]
        if pair.status is not Status.REVIEWED:
            continue
        if not (pair.target.words and is_finished(pair.target)):
            unfinished.append(pair.target.sent_id or project.pairs.name_of(pair_id))
            continue
        imported += pair.target[1].origin(Layer.HEAD) == IMPORTED
        as_written, sources = cleaned(pair.target, guesses)
        sentence = composed(as_written)
        key = text_key(language, sentence.text)
        if not sentence.sent_id:
            wish = f"{bare_code(code)}-{zlib.crc32(key.encode()):08x}"
            made_ids.add(name := unused_name(wish, made_ids.__contains__))
            sentence.set_comment("sent_id", name)
        if not sentence.get_comment("text"):
            sentence.set_comment("text", sentence.text)
        if sentence is not as_written:
            recomposed.append(sentence.sent_id)
        item = Item(sentence.sent_id, key, len(sentence.words), unit, pair.target in held_out)
        openings = (*declared.values(), *document, *paragraph)
        entries.append(Entry(pair_id, sentence, item, sources, openings))
    notes = {
        f"Left out, since they have arcs that nobody confirmed: {counted(unfinished)}.": unfinished,
        f"Put into Unicode's NFC, as UD requires: {counted(recomposed)}.": recomposed,
        f"Sentences that had no sent_id and were given one: {len(made_ids):,}.": made_ids,
        f"Trees that were imported are declared manual: {imported:,}. If a tool made or "
        "converted any of their columns, say so in the README.": imported,
    }
    return Gathered(entries, document_of, [note for note, applies in notes.items() if applies])


def complete_graphs(entries: Sequence[Entry]) -> set[int]:
    """UD wants an enhanced graph in every sentence or in none. Returns those that got a copy."""
    bare = [it for it in entries if not enhanced.has_graph(it.sentence)]
    if len(bare) == len(entries):
        return set()
    for entry in bare:
        enhanced.start(entry.sentence)
    return {it.pair_id for it in bare}


def format_part(entries: Sequence[Entry]) -> Iterator[str]:
    """A document is announced by its first sentence here, even if its real first is left out."""
    announced: set[Opening] = set()
    for entry in entries:
        sentence = entry.sentence.copy()
        own = {line for _, line in entry.openings} & set(sentence.comments)
        due = [it for it in entry.openings if it not in announced]
        if {line for _, line in due} != own:
            rest = (it for it in sentence.comments if it not in own)
            sentence.comments = [*(line for _, line in due), *rest]
        announced.update(due)
        yield f"{format_sentence(sentence)}\n\n"
