"""Three-way merging of what a pair holds besides its target tree. Only projects have that."""

from treegraft.engine.annotation.links import Cell, Links
from treegraft.engine.annotation.merging import WHOLE, compare
from treegraft.engine.annotation.pair import Pair, Status


def take_surroundings(pair: Pair, theirs: Pair, base: Pair) -> bool:
    """Takes what only they changed. False where both did, and ours therefore stays."""
    changed = theirs.flags ^ base.flags
    pair.flags = pair.flags & ~changed | theirs.flags & changed
    if pair.note == base.note:
        pair.note = theirs.note
    elif theirs.note != base.note and theirs.note not in pair.note:
        pair.note = f"{pair.note}\n{theirs.note}".strip()
    if pair.status is base.status and theirs.status in (Status.SKIPPED, Status.IN_PROGRESS):
        pair.status = theirs.status
    if not theirs.source.words:
        return True
    if (pair.source.forms, pair.target.forms) != (theirs.source.forms, theirs.target.forms):
        return _take_other_words(pair, theirs, base)
    source = compare(pair.source, theirs.source, [base.source])
    if source.taken:
        pair.source, pair.raw_source = source.combined(), False
    return _take_links(pair.links, theirs.links, base.links) and not source.conflicts


def _take_other_words(pair: Pair, theirs: Pair, base: Pair) -> bool:
    """Links hold only for the words that they were made for, so source and links go together."""
    is_split_anew = theirs.source.text != base.source.text
    if not (is_split_anew or _has_work(theirs, base)):
        return True
    if _has_work(pair, base) or pair.target.forms != theirs.target.forms:
        return False
    pair.source, pair.links, pair.raw_source = theirs.source, theirs.links, theirs.raw_source
    return True


def _has_work(pair: Pair, base: Pair) -> bool:
    source = compare(base.source, pair.source, [base.source])
    is_a_parsers_split = pair.raw_source and WHOLE in source.taken
    has_link_work = _decisions(pair.links) != _decisions(base.links)
    return has_link_work or (bool(source.taken or source.conflicts) and not is_a_parsers_split)


def _take_links(ours: Links, theirs: Links, base: Links) -> bool:
    own, other, shared = map(_decisions, (ours, theirs, base))
    is_whole = True
    for cell, decision in other.items() - shared.items() - own.items():
        if own.get(cell) != shared.get(cell):
            is_whole = False
        elif decision is None:
            ours.unlink(cell)
        else:
            ours.link(cell, sure=decision)
    if theirs.settled and not base.settled and not ours.settled:
        ours.present = {link.cell: link for link in ours.fixed}
        ours.settled = True
    return is_whole


def _decisions(links: Links) -> dict[Cell, bool | None]:
    """Whether each link that a person made is sure; None for one that they removed."""
    return dict.fromkeys(links.removed) | {link.cell: link.sure for link in links.fixed}
