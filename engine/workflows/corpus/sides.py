"""One side of the project's corpus, as the text that a task draws on."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from treegraft.engine.annotation import READABLE, Pair, Sentence, Status
from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.languages.keys import is_latin
from treegraft.engine.languages.recognition import recognise
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Selection
from treegraft.engine.store.settings import Settings

_PAGE, _GLANCE = 200, 20


class SideText(NamedTuple):
    pair_id: int
    sent_id: str
    text: str


@dataclass(frozen=True, slots=True)
class CorpusSide:
    """It stays the same side when the project shows another translation as its source."""

    # The translation's key in the settings. None for the target.
    translation: str | None = None

    def sentence(self, pair: Pair, settings: Settings) -> Sentence:
        if self.translation is None:
            return pair.target
        return (
            pair if self.translation == settings.shown else pair.beside(self.translation)
        ).source

    def texts(self, project: Project) -> Iterator[SideText]:
        """In the corpus's order. The two sides that are shown are read without decoding a pair."""
        settings, edge = project.settings.current, None
        if self.translation not in (None, settings.shown):
            for pair_id, pair in project.pairs.scan(*READABLE):
                if text := self.sentence(pair, settings).text:
                    yield SideText(pair_id, pair.target.sent_id, text)
            return
        while rows := project.pairs.summaries(Selection(), _PAGE, edge):
            for edge in rows:
                text = edge.target_text if self.translation is None else edge.source_text
                if text and edge.status != Status.BROKEN:
                    yield SideText(edge.id, edge.sent_id, text)

    def language(self, project: Project) -> str:
        """Its code, without subtags: as the project names it, or else as its words show."""
        settings, key = project.settings.current, self.translation
        code = settings.target_language if key is None else settings.translations[key]
        if code == UNDETERMINED:
            return recognise(self._beginning(project)) or code
        return settings.language_named(code).code

    def is_latin(self, project: Project) -> bool:
        letters = list(filter(str.isalpha, self._beginning(project)))
        return 2 * sum(map(is_latin, letters)) > len(letters)

    def _beginning(self, project: Project) -> str:
        return " ".join(it.text for it in islice(self.texts(project), _GLANCE))


def sides_of(project: Project) -> list[CorpusSide]:
    """The translations, then the target."""
    keys = [*project.settings.current.translations, None]
    return list(map(CorpusSide, keys)) if project.pairs else []
