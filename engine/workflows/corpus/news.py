"""NTREX, the same news in many languages, as a corpus or as a further translation."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import is_same_writing
from treegraft.engine.languages.names import full_name, tag_of
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import downloads
from treegraft.engine.workflows.corpus.importing import import_corpus, input_key
from treegraft.engine.workflows.corpus.intake import ImportReport
from treegraft.engine.workflows.corpus.languages import add_translation
from treegraft.engine.workflows.downloads import Dataset
from treegraft.engine.workflows.tasks import Loaded

NEWS = "ntrex"


def all_news() -> Dataset:
    return next(dataset for dataset in downloads.catalogue() if dataset.id == NEWS)


def news_languages() -> dict[str, str]:
    """Their tags by their names, in alphabetical order."""
    return dict(sorted((full_name(tag), tag) for tag in all_news().languages))


def news_in(languages: Sequence[str]) -> Dataset:
    """With one file for each language, which is given by its name or by any of its codes."""
    news = all_news()
    files = dict(zip(news.languages, news.files, strict=True))
    known = {name.casefold(): tag for name, tag in news_languages().items()}
    # The codes in the files' names.
    known |= {file.name.split(".")[-2].casefold(): tag for tag, file in files.items()}
    offered = {tag: name for name in files if (tag := tag_of(name))}

    def choose(name: str) -> str:
        wanted = tag_of(name)
        closest = wanted and wanted.choose(offered)
        if found := known.get(name.strip().casefold()) or (closest and offered[closest]):
            return found
        raise TreegraftError(f"NTREX has no version in {name}. It has: {', '.join(sorted(files))}.")

    tags = tuple(map(choose, languages))
    return replace(news, files=tuple(files[tag] for tag in tags), languages=tags)


def import_news(path: Path, pair: Dataset, progress: Progress = SILENT) -> ImportReport:
    """Downloads the source and the target, and makes a project of them."""
    files = downloads.download(pair, downloads.download_folder(), progress)
    source, target = pair.languages
    return import_corpus(path, CorpusFiles(tuple(files), source, target), progress=progress)


def holds_news(project: Project) -> bool:
    """Whether it was made from the files in this computer's download folder."""
    folder, inputs = downloads.download_folder(), project.settings.current.inputs
    return any(input_key(folder / file.name) in inputs for file in all_news().files)


def add_news_translation(project: Project, version: Dataset, progress: Progress = SILENT) -> Loaded:
    [path] = downloads.download(version, downloads.download_folder(), progress)
    [language] = version.languages
    if input_key(path) in project.settings.current.inputs and _has_language(project, language):
        raise TreegraftError(f"The project has {full_name(language)} already.")
    return add_translation(project, Sources((path,), language), progress)


def _has_language(project: Project, language: str) -> bool:
    settings = project.settings.current
    tags = (settings.target_language, *settings.translations.values())
    return any(is_same_writing(language, tag) for tag in tags)
