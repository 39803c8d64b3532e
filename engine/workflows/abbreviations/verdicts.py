"""What a person says of a pair."""

from treegraft.engine.annotation import Status
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.abbreviation_lists import fault
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.abbreviations.shelves import PAIRS, Abbreviation, key_of


def accept(pair: Abbreviation) -> None:
    pair.status = Status.REVIEWED


def reject(pair: Abbreviation) -> None:
    pair.status = Status.REJECTED


def add_pair(project: Project, text: str, instead_of: int | None = None) -> None:
    """Accepts the pair that `text` spells. The one that it corrects is rejected, for good."""
    forms = sorted(text.replace("–", " ").split(), key=len)
    if len(forms) != 2:
        raise EditRefused("Write the short form, a space, and the full form.")
    if cause := fault(*forms):
        raise EditRefused(f"Not added, since {cause}.")
    short, full = forms
    row = project.items(PAIRS).find(key_of(short, full))
    with project.history.edit_items("Add pair" if instead_of is None else "Edit pair") as edit:
        if instead_of is not None:
            with edit.item(PAIRS, instead_of) as wrong:
                reject(wrong)
        with edit.item(
            PAIRS, row.id if row else edit.add(PAIRS, Abbreviation(short, full))
        ) as pair:
            accept(pair)
