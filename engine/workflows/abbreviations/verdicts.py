"""What a person says of a pair."""

from treegraft.engine.annotation import Status
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.abbreviation_lists import fault, split_pair
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.abbreviations.collections import PAIRS, Abbreviation


def accept(pair: Abbreviation) -> None:
    pair.status = Status.REVIEWED


def reject(pair: Abbreviation) -> None:
    pair.status = Status.REJECTED


def add_pair(project: Project, text: str, instead_of: Abbreviation | None = None) -> str:
    """Accepts the pair that `text` spells, and returns it. The one that it corrects is rejected."""
    forms = sorted(split_pair(text), key=lambda form: (not form.isascii(), len(form)))
    if len(forms) != 2:
        raise EditRefused("Write the short form, a space, and the full form.")
    if cause := fault(*forms):
        raise EditRefused(f"Not added, since {cause}.")
    records = project.records(PAIRS)
    with project.history.step("Edit pair" if instead_of else "Add pair"):
        for pair, judge in ((instead_of, reject), (Abbreviation(forms[0], forms[1]), accept)):
            if pair:
                # Mining may have taken away the pair that is being corrected.
                row = records.find(pair.key)
                with records.editing(row.id if row else records.add(pair)) as listed:
                    judge(listed)
    return " – ".join(forms)
