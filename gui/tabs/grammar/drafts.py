"""What has been typed into an editor and not saved. Half a decision must not change the corpus."""

from collections.abc import Callable
from pathlib import Path

from treegraft.gui.preferences import drafts_in, remember_drafts

# The texts of an editor's fields.
Values = list[str]


class Drafts:
    """Keeps each record's typing apart, by the record's key, also once the project is closed."""

    def __init__(
        self, project: Path, page: str, read: Callable[[], Values], write: Callable[[Values], None]
    ) -> None:
        self._place, self._read, self._write = (project, page), read, write
        self.typed = drafts_in(project, page)
        # Of the record in the editor.
        self.key = ""
        self._saved: Values = []
        self._is_writing = False

    @property
    def is_typed(self) -> bool:
        return self.key in self.typed

    @property
    def others(self) -> list[str]:
        """The keys of those out of sight, starting after the one that is shown."""
        keys = list(self.typed)
        place = keys.index(self.key) if self.is_typed else len(keys)
        return keys[place + 1 :] + keys[:place]

    def show(self, key: str, saved: Values) -> None:
        is_another, self.key, self._saved = key != self.key, key, saved
        wanted = self.typed.get(key, saved)
        # Writing moves the cursor, and empties the fields' own Undo.
        if is_another or wanted != self._read():
            self._is_writing = True
            self._write(wanted)
            self._is_writing = False

    def note_typing(self) -> None:
        if self._is_writing:
            return
        if self._read() == self._saved:
            self.drop(self.key)
        else:
            self.typed[self.key] = self._read()
            remember_drafts(*self._place, self.typed)

    def drop(self, key: str) -> None:
        if self.typed.pop(key, None) is not None:
            remember_drafts(*self._place, self.typed)
