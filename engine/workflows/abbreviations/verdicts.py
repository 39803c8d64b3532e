"""What a person says of a pair, and so of its rivals: the other pairs with its short form.

Each verdict is one undo step, however many pairs it is given for.
"""

from collections import Counter
from collections.abc import Sequence

from treegraft.engine.annotation import Status
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.abbreviation_lists import fault, split_pair
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Row
from treegraft.engine.workflows.abbreviations.collections import (
    PAIRS,
    SEPARATOR,
    Abbreviation,
    key_of,
)
from treegraft.engine.workflows.review import UNFINISHED


def rivals(project: Project, short: str) -> list[Row[Abbreviation]]:
    """All the pairs with this short form, the best first."""
    rows = project.records(PAIRS).find_all(key_of(short, "")) if short else []
    return sorted(rows, key=lambda it: it.item.rank)


def short_form_counts(project: Project) -> Counter[Status]:
    """One accepted pair settles a short form, and it is rejected only when all its pairs are."""
    precedence = [Status.REVIEWED, *UNFINISHED, Status.SKIPPED, Status.REJECTED]
    return project.records(PAIRS).group_counts(SEPARATOR, precedence)


def accept(project: Project, pair_ids: Sequence[int]) -> None:
    """Rivals are skipped and not rejected, since a short form may have several full forms."""
    with project.history.step("Accept"):
        for short in _set_status(project, pair_ids, Status.REVIEWED):
            for pair_id in _waiting(project, short):
                with project.records(PAIRS).editing(pair_id) as rival:
                    rival.status, rival.is_outranked = Status.SKIPPED, True


def reject(project: Project, pair_ids: Sequence[int]) -> None:
    """The best rival that is left comes into the queue."""
    with project.history.step("Reject"):
        for short in _set_status(project, pair_ids, Status.REJECTED):
            if not any(it.item.settles_short for it in rivals(project, short)):
                for pair_id in _waiting(project, short)[:1]:
                    with project.records(PAIRS).editing(pair_id) as rival:
                        rival.is_outranked = False


def rule_out(project: Project, pair_ids: Sequence[int]) -> None:
    """Their short forms are no abbreviations. A rival that has been accepted stays so."""
    with project.history.step("Reject"):
        for short in _set_status(project, pair_ids, Status.REJECTED, rules_out_short=True):
            _set_status(project, _waiting(project, short), Status.REJECTED)


def skip(project: Project, pair_ids: Sequence[int]) -> None:
    """With their rivals. A verdict stays."""
    records = project.records(PAIRS)
    with project.history.step("Skip"):
        for pair_id in pair_ids:
            own = [pair_id] * (records[pair_id].status in UNFINISHED)
            _set_status(project, own + _waiting(project, records[pair_id].short), Status.SKIPPED)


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
                judge(project, [row.id if row else records.add(pair)])
    return " – ".join(forms)


def _waiting(project: Project, short: str) -> list[int]:
    return [it.id for it in rivals(project, short) if it.item.status in UNFINISHED]


def _set_status(
    project: Project, pair_ids: Sequence[int], status: Status, *, rules_out_short: bool = False
) -> list[str]:
    """Returns their short forms."""
    shorts = []
    for pair_id in pair_ids:
        with project.records(PAIRS).editing(pair_id) as pair:
            pair.status, pair.rules_out_short = status, rules_out_short
            pair.is_outranked &= status is not Status.REVIEWED
            shorts.append(pair.short)
    return list(dict.fromkeys(shorts))
