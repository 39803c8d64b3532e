"""What the editors need of the project's scheme: what to offer, and adding what was refused."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Layer, Side
from treegraft.engine.annotation.scheme import UD, OutsideScheme, Scheme, Value
from treegraft.engine.annotation.usage import Usage
from treegraft.engine.workflows.corpus.browsing import usage_in
from treegraft.engine.workflows.corpus.scheme import add_values
from treegraft.gui.translation import tr
from treegraft.gui.widgets.feature_completer import Complete

if TYPE_CHECKING:
    from treegraft.gui.workspace import Workspace

# Gives a message a button, from its text and what it does.
Offer = Callable[[str, Callable[[], object]], None]
_ADD = tr("Add to the scheme")


class SchemeGuide:
    def __init__(self, workspace: "Workspace") -> None:
        self._workspace = workspace
        # Why the last edit was refused, if the scheme was why.
        self.slip: OutsideScheme | None = None
        self._usage: Usage | None = None
        self._offered_on = 0
        workspace.pair_changed.connect(self._follow_pair)

    def scheme(self, side: Side = Side.TARGET) -> Scheme:
        """It does not bind the source, for which UD's values are offered."""
        return self._workspace.settings.scheme if side is Side.TARGET else UD

    @property
    def usage(self) -> Usage:
        if self._usage is None:
            self._usage = usage_in(self._workspace.project)
        return self._usage

    def count_again(self) -> None:
        self._usage = None

    def names(self, layer: Layer, side: Side = Side.TARGET) -> list[str]:
        return self.usage.ranked(self.scheme(side).names(layer), layer)

    def features(self, tag: Callable[[], str], side: Side = Side.TARGET) -> Complete:
        return lambda text, cursor: self.usage.completions(self.scheme(side), tag(), text, cursor)

    def add(self, values: Sequence[Value]) -> bool:
        return self._workspace.apply(partial(add_values, self._workspace.project, values))

    def offer_to_add(self, offer: Offer, again: Callable[[], object]) -> None:
        """After a refusal: one click adds what the scheme lacked, and makes the edit `again`."""
        if self.slip and (values := self.slip.values):
            self._offered_on = self._workspace.pair_id
            offer(_ADD, lambda: self.add(values) and again())

    def _follow_pair(self) -> None:
        """The edit would be made again in a sentence that is out of sight."""
        if self._workspace.pair_id != self._offered_on:
            self._workspace.messages.withdraw(_ADD)
