"""A release in two steps: a plan, which only reads and lists what is wrong, and writing it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from treegraft.engine.annotation import Status
from treegraft.engine.errors import TreegraftError, counted
from treegraft.engine.languages import UNDETERMINED, get_language
from treegraft.engine.languages.names import bare_code, name_of
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.release import folder as disk
from treegraft.engine.workflows.release import readme, splitting
from treegraft.engine.workflows.release.answers import Answers
from treegraft.engine.workflows.release.cleaning import Column, Source, Sources, new_sources
from treegraft.engine.workflows.release.gathering import (
    Entry,
    complete_graphs,
    format_part,
    gather,
)
from treegraft.engine.workflows.release.record import Record, load_record, save_record
from treegraft.engine.workflows.release.splitting import Part, Placed
from treegraft.engine.workflows.release.validating import Fault, find_faults

_LEAST_SENTENCES, _LEAST_WORDS = 20, 100


class Invalid(StrEnum):
    """What becomes of a release in which some trees fail validation at levels 1 to 3."""

    STOP = "stop"
    OMIT = "omit"
    KEEP = "keep"


@dataclass(slots=True)
class Plan:
    folder: Path
    answers: Answers
    faults: list[Fault]
    notes: list[str]
    # Why it cannot be written; empty if it can.
    obstacle: str = ""
    # By their names in the folder.
    files: dict[str, bytes] = field(default_factory=dict)
    # Sentences and words.
    sizes: dict[Part, tuple[int, int]] = field(default_factory=dict)
    # The README's lines on where each column came from.
    declarations: list[str] = field(default_factory=list)
    placed: dict[str, Placed] = field(default_factory=dict)
    # Data files in the folder that the user made or edited.
    users_data: list[str] = field(default_factory=list)
    # Whether dividing afresh would give another split.
    can_resplit: bool = False


def plan_release(
    project: Project,
    folder: Path,
    answers: Answers,
    invalid: Invalid = Invalid.STOP,
    *,
    resplit: bool = False,
    progress: Progress = SILENT,
) -> Plan:
    answers.check()
    disk.check_folder(folder)
    settings, record = project.settings.current, load_record(project)
    code = _code(project)
    entries, document_of, notes = gather(project, answers.guesses, progress)
    if not entries:
        raise TreegraftError("A release holds reviewed trees only, and there is none yet.")
    copied = complete_graphs(entries)
    faults, unchecked = find_faults(entries, settings, progress)
    plan = Plan(folder, answers, faults, [*notes, *unchecked])
    entries = _without_invalid(plan, entries, invalid)

    present = disk.data_files(folder, code)
    plan.placed = record.placed | disk.placed_in(present, get_language(settings.target_language))
    parts = _divide(plan, entries, document_of, resplit)
    sources = new_sources()
    for entry in entries:
        for column, counts in entry.sources.items():
            sources[column] += counts
    title = f"UD {name_of(code)}-{answers.name}"
    copies = sum(it.pair_id in copied for it in entries)
    texts = {
        f"{code}_{answers.name.lower()}-ud-{part}.conllu": "".join(format_part(own))
        for part, own in parts.items()
    }
    texts[disk.README] = readme.format_readme(title, answers, parts, sources, copies)
    texts[disk.LICENCE] = readme.format_licence(title, answers)
    plan.files = {name: text.encode() for name, text in texts.items()}
    plan.declarations = readme.annotation_lines(sources)
    plan.notes += _advice(answers, entries, sources, copies)

    ours = _digests(record, plan)
    plan.users_data = [it.name for it in disk.users_data(present, ours)]
    plan.notes += [
        f"Your own {own} stays as it is. The new one goes into {disk.ASIDE}: compare the two, "
        "since yours may be out of date."
        for name in (disk.README, disk.LICENCE)
        if (own := _users_version(folder, name, ours))
    ]
    if own := _users_version(folder, disk.README, ours):
        due = [*plan.declarations, *[f"License: {answers.licence}"] * bool(answers.licence)]
        if lacking := disk.lines_lacking(folder / own, due):
            plan.notes.append(f"The metadata in your {own} should say: {'; '.join(lacking)}.")
    return plan


def write_release(project: Project, plan: Plan, *, replace_data: bool = False) -> list[str]:
    """Says what it did to each file. With `replace_data`, the user's data files are moved aside."""
    if plan.obstacle:
        raise TreegraftError(plan.obstacle)
    folder, record = plan.folder, load_record(project)
    ours, done = _digests(record, plan), []
    # The folder may have changed since the plan was made.
    present = disk.data_files(folder, _code(project))
    users = disk.users_data(present, ours)
    if users and not (replace_data and {it.name for it in users} <= set(plan.users_data)):
        raise TreegraftError(
            f"Nothing was written, since {', '.join(it.name for it in users)} in {folder} is not "
            "as this project wrote it. Merge its changes into the project, then have it replaced."
        )
    # First, so that files that were written before a failure are known for ours.
    if project.database.is_writer:
        reviewed = project.pairs.count(Status.REVIEWED)
        save_record(project, Record(plan.answers, plan.placed, sorted(ours), reviewed))
    for path in users:
        disk.move(path, aside := disk.place_aside(folder, path.name))
        done.append(f"Moved your {path.name} to {aside.relative_to(folder)}.")
    for name, data in plan.files.items():
        is_taken = _users_version(folder, name, ours)
        path = disk.place_aside(folder, name, ours) if is_taken else folder / name
        disk.write(path, data)
        kept = f" Your {is_taken} is unchanged." * bool(is_taken)
        done.append(f"Wrote {path.relative_to(folder)}.{kept}")
    for path in present:
        if path not in users and path.name not in plan.files:
            # It may as well be a copy that the user has made.
            disk.move(path, aside := disk.place_aside(folder, path.name))
            done.append(
                f"Moved {path.name}, of an earlier release, to {aside.relative_to(folder)}."
            )
    if not project.database.is_writer:
        done.append("The project is open elsewhere or read-only, so it has no record of this.")
    return done


def _code(project: Project) -> str:
    code = bare_code(project.settings.current.target_language).lower()
    if code == UNDETERMINED or not (code.isascii() and code.isalpha()):
        raise TreegraftError("UD names its files by an ISO 639 code. Set the project's language.")
    return code


def _digests(record: Record, plan: Plan) -> set[str]:
    return {*record.digests, *map(disk.digest, plan.files.values())}


def _users_version(folder: Path, name: str, ours: set[str]) -> str:
    # UD takes a README.txt too, but never both.
    names = (name, "README.txt") if name == disk.README else (name,)
    return next((it for it in names if disk.is_users(folder / it, ours)), "")


def _without_invalid(plan: Plan, entries: list[Entry], invalid: Invalid) -> list[Entry]:
    failing = {it.pair_id: it.sent_id for it in plan.faults if not it.is_language_specific}
    names = counted(list(failing.values()))
    if not failing:
        return entries
    if invalid is Invalid.KEEP:
        plan.notes.append(f"Kept, although they fail validation: {names}.")
    elif invalid is Invalid.STOP or len(failing) == len(entries):
        plan.obstacle = f"Trees that would fail validation: {len(failing):,} of {len(entries):,}."
    else:
        plan.notes.append(f"Left out, since they fail validation: {names}.")
        return [it for it in entries if it.pair_id not in failing]
    return entries


def _divide(
    plan: Plan, entries: Sequence[Entry], document_of: Mapping[str, int], resplit: bool
) -> dict[Part, list[Entry]]:
    items = [it.item for it in entries]
    earlier = splitting.earlier_parts(items, plan.placed)
    stable, fresh = (
        splitting.divide(items, plan.placed, document_of, afresh=it) for it in (False, True)
    )
    chosen = fresh if resplit else stable
    plan.can_resplit = stable != fresh and bool(splitting.departures(items, stable))
    plan.notes += splitting.departures(items, chosen)
    if moved := sum(old not in (None, new) for old, new in zip(earlier, chosen, strict=True)):
        plan.notes.append(f"Released sentences that move to another part: {moved:,}.")
    parts: dict[Part, list[Entry]] = {it: [] for it in Part if it in chosen}
    for entry, part in zip(entries, chosen, strict=True):
        parts[part].append(entry)
    splitting.note_parts(plan.placed, items, chosen)
    plan.sizes = {part: (len(own), sum(it.item.words for it in own)) for part, own in parts.items()}
    return parts


def _advice(answers: Answers, entries: Sequence[Entry], sources: Sources, copies: int) -> list[str]:
    tags, words = sources[Column.UPOS], sum(it.item.words for it in entries)
    guessed_tags = tags[Source.GUESS] + tags[Source.LEFT_EMPTY]
    emptied = [
        f"{it} {sources[it][Source.LEFT_EMPTY]:,}"
        for it in Column
        if sources[it][Source.LEFT_EMPTY]
    ]
    notes = {
        f"Guesses that are left empty: {', '.join(emptied)}.": emptied,
        f"Tags that nobody has confirmed: {guessed_tags:,}. UD takes neither empty nor automatic "
        "tags. Accept those trees again while their tags are shown.": guessed_tags,
        f"UD wants an enhanced graph in all sentences or none, so {copies:,} get a copy of "
        "their basic tree.": copies,
        f"UD takes a treebank from {_LEAST_SENTENCES} sentences and {_LEAST_WORDS} words on.": (
            len(entries) < _LEAST_SENTENCES or words < _LEAST_WORDS
        ),
        f"UD also needs: {', '.join(answers.missing)}.": answers.missing,
    }
    return [note for note, applies in notes.items() if applies]
