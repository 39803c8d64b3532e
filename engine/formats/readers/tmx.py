"""Two languages of a translation memory."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats import tmx
from treegraft.engine.formats.readers.base import SAMPLE, Reader, Sides
from treegraft.engine.formats.sides import Line
from treegraft.engine.languages.names import name_of
from treegraft.engine.languages.tags import Tag, declared_pair


@dataclass
class TmxReader(Reader):
    path: Path
    encoding: str | None
    # The languages as the user named them.
    names: tuple[str, str]

    @cached_property
    def _tags(self) -> tuple[Tag, Tag]:
        units = list(islice(tmx.read_units(self.path, self.encoding), SAMPLE))
        try:
            return tmx.choose_languages(units, *self.names)
        except ValueError as error:
            raise BadInput(Problem(str(self.path), 0, str(error))) from None

    def sides(self) -> Iterator[Sides]:
        tags = self._tags
        for unit in tmx.read_units(self.path, self.encoding):
            source, target = (unit.texts[tag] if tag else "" for tag in unit.sides(*tags))
            yield Line(source, self.path, unit.line), Line(target, self.path, unit.line)

    def languages(self) -> tuple[str, str]:
        return declared_pair(*self._tags)

    def notes(self, limit: int | None) -> list[str]:
        codes, variants, others, placeholders = 0, 0, set[Tag](), 0
        for unit in islice(tmx.read_units(self.path, self.encoding), limit):
            read = {tag for tag in unit.sides(*self._tags) if tag}
            codes += unit.codes
            placeholders += sum(len(tmx.PLACEHOLDER.findall(unit.texts[tag])) for tag in read)
            variants += unit.variants - len(read)
            others |= unit.texts.keys() - read
        notes = [f"Formatting codes left out: {codes:,}."] if codes else []
        if placeholders:
            notes.append(f"Placeholders such as {{1}}, kept as text: {placeholders:,}.")
        if variants:
            ours = {tag.language for tag in self._tags}
            names = {str(it) if it.language in ours else name_of(it.language) for it in others}
            listed = ", ".join(sorted(names)) or "a second one in the same language"
            notes.append(f"Variants left out: {variants:,} ({listed}).")
        return notes
