"""What a project remembers of its releases. Undo leaves it alone, as it does the files."""

import json
from dataclasses import asdict, dataclass, field, replace

from treegraft.engine.errors import TreegraftError
from treegraft.engine.store.attachments import Attachment, Purpose
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.release.answers import Answers, Guesses, name_from
from treegraft.engine.workflows.release.splitting import Part, Placed


@dataclass(frozen=True, slots=True)
class Record:
    answers: Answers
    # Every sentence that was ever released, by its sent_id.
    placed: dict[str, Placed] = field(default_factory=dict)
    # Of the files that were written, which tells them from those that the user has edited.
    digests: list[str] = field(default_factory=list)


def load_record(project: Project) -> Record:
    stored = project.attachments.get(Purpose.RELEASE)
    if stored is None:
        return Record(Answers(name_from(project.path.name)))
    try:
        data = json.loads(stored.content)
        answers = Answers(**data["answers"])
        return Record(
            replace(answers, guesses=Guesses(answers.guesses)),
            {name: Placed(Part(part), key) for name, (part, key) in data["placed"].items()},
            list(data["digests"]),
        )
    except (ValueError, KeyError, TypeError, AttributeError):
        raise TreegraftError(
            f"{project.path} is damaged: its record of releases cannot be read."
        ) from None


def save_record(project: Project, record: Record) -> None:
    content = json.dumps(asdict(record), ensure_ascii=False)
    project.attachments.set(Purpose.RELEASE, Attachment("releases", content))


def remember_answers(project: Project, answers: Answers) -> None:
    answers.check()
    save_record(project, replace(load_record(project), answers=answers))
