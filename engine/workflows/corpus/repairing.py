"""Mending a sentence that could not be read, by editing it as text."""

from pathlib import Path

from treegraft.engine.annotation import Sentence, Side, Unread
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.conllu import Malformed, parse_sentence
from treegraft.engine.formats.pharaoh import parse_links
from treegraft.engine.formats.sides import Line, RawSide, join_sides
from treegraft.engine.workflows.corpus.importing import as_guesses
from treegraft.engine.workflows.corpus.intake import introduce, status_on_import
from treegraft.engine.workflows.entities import loading
from treegraft.engine.workflows.entities.collections import IN_CORPUS
from treegraft.engine.workflows.treebank.editing import Editor, Outcome


def repair(editor: Editor, pair_id: int, source: str, target: str, links: str = "") -> Outcome:
    """Refused, with the line and the cause, for as long as the texts cannot be read."""
    project, settings = editor.project, editor.project.settings.current
    broken = project.pairs[pair_id].unread
    if broken is None:
        raise EditRefused("This sentence needs no repair.")
    if broken.target_is_tagged:
        loading.repair(project, pair_id, target, IN_CORPUS)
        return Outcome((pair_id,))
    sides = _raw_side(Side.SOURCE, source, broken), _raw_side(Side.TARGET, target, broken)
    key = broken.translation or ""
    language = settings.language_named(settings.translations.get(key, settings.source_language))
    pair = join_sides(sides, (language, settings.target), broken.tokenised)
    if pair.unread or not pair.target.words:
        raise EditRefused(
            f"Not repaired: {pair.unread.problem.cause if pair.unread else 'the target is empty'}."
        )
    try:
        sizes = len(pair.source.words), len(pair.target.words)
        pair.links = parse_links(links, *sizes, reviewed=broken.links_reviewed)
    except ValueError as error:
        raise EditRefused(f"Links: {error}.") from None
    if not broken.target_is_conllu or (pair.source.words and not pair.target.sent_id):
        introduce(project, pair, project.pairs.position(pair_id))
    elif (sent_id := pair.target.sent_id) and project.pairs.id_of(sent_id):
        raise EditRefused(f"Another sentence has the sent_id {sent_id}.")
    pair.status = status_on_import(as_guesses(pair, [Side(it) for it in broken.guessed]).target)
    pair.show(settings.shown, instead_of=key)
    with project.history.step("Repair sentence"):
        project.pairs.put(pair_id, pair)
    return Outcome((pair_id,))


def faulty_line(conllu: str) -> int | None:
    """Counted from 0."""
    try:
        parse_sentence(conllu)
    except Malformed as fault:
        return fault.offset
    return None


def tabs_for_spaces(conllu: str) -> str:
    """In the rows that then have ten columns."""
    lines = conllu.split("\n")
    return "\n".join(
        "\t".join(it.split()) if it[:1] != "#" and len(it.split()) == 10 else it for it in lines
    )


def _raw_side(side: Side, text: str, broken: Unread) -> RawSide:
    if not (broken.source_is_conllu if side is Side.SOURCE else broken.target_is_conllu):
        return Line(text, Path(), 0)
    try:
        return parse_sentence(text) if text.strip() else Sentence()
    except Malformed as fault:
        raise EditRefused(f"{side.title()}, line {fault.offset + 1}: {fault}.") from None
