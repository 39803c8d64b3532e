"""What a project remembers of its releases. Undo leaves it alone, as it does the files."""

import json
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache

from treegraft.engine.errors import TreegraftError
from treegraft.engine.store.attachments import Attachment, Purpose
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.release.answers import Answers, Guesses, name_from
from treegraft.engine.workflows.release.splitting import Part, Placed

_DAMAGE = (ValueError, KeyError, TypeError, AttributeError)


@dataclass(frozen=True, slots=True)
class Record:
    answers: Answers
    # Every sentence that was ever released, by its sent_id.
    placed: dict[str, Placed] = field(default_factory=dict)
    # Of the files that were written, which tells them from those that the user has edited.
    digests: list[str] = field(default_factory=list)
    # The project's reviewed trees at the last release, with any that it left out.
    reviewed: int = 0


def _parse(content: str) -> Record:
    data = json.loads(content)
    answers = Answers(**data["answers"])
    return Record(
        replace(answers, guesses=Guesses(answers.guesses)),
        {name: Placed(Part(part), key) for name, (part, key) in data["placed"].items()},
        list(data["digests"]),
        int(data.get("reviewed", len(data["placed"]))),
    )


def load_record(project: Project) -> Record:
    stored = project.attachments.get(Purpose.RELEASE)
    if stored is None:
        return Record(Answers(name_from(project.path.name)))
    try:
        return _parse(stored.content)
    except _DAMAGE:
        raise TreegraftError(
            f"{project.path} is damaged: its record of releases cannot be read."
        ) from None


def reviewed_at_release(project: Project) -> int:
    """0 if the record is damaged, which the next release reports."""
    stored = project.attachments.get(Purpose.RELEASE)
    return _reviewed_in(stored.content) if stored else 0


# The window asks after each edit.
@lru_cache(maxsize=1)
def _reviewed_in(content: str) -> int:
    try:
        return _parse(content).reviewed
    except _DAMAGE:
        return 0


def save_record(project: Project, record: Record) -> None:
    content = json.dumps(asdict(record), ensure_ascii=False)
    project.attachments.set(Purpose.RELEASE, Attachment("releases", content))


def remember_answers(project: Project, answers: Answers) -> None:
    answers.check()
    save_record(project, replace(load_record(project), answers=answers))
