"""The pretrained encoder that a project uses. The project names it; the computer holds it."""

from pathlib import Path

from treegraft.engine.encoder import library
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project


def encoder_of(project: Project) -> EncoderId | None:
    """Whether or not it is on this computer."""
    named = project.settings.current.encoder
    return EncoderId(str(named.get("name")), str(named.get("fingerprint"))) if named else None


def missing_encoder(project: Project) -> EncoderId | None:
    encoder = encoder_of(project)
    return encoder if encoder and not library.is_installed(encoder) else None


def use_encoder(project: Project, folder: Path | None, progress: Progress = SILENT) -> EncoderId:
    """The one in the folder, or else LaBSE, which is downloaded if it is not here."""
    encoder = library.install(folder, progress)
    name_encoder(project, encoder)
    return encoder


def name_encoder(project: Project, encoder: EncoderId) -> None:
    named = {"name": encoder.name, "fingerprint": encoder.fingerprint}
    project.settings.change(encoder=named, encoder_offered=True)


def note_offer(project: Project) -> None:
    """The user knows of encoders now, and need not be told again."""
    if not project.settings.current.encoder_offered:
        project.settings.change(encoder_offered=True)


def stop_using(project: Project) -> None:
    project.settings.change(encoder={})
