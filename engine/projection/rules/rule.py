"""A rule, and the decorator that makes one of a function."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from treegraft.engine.annotation import Origin
from treegraft.engine.projection.partial_tree import Node, PartialTree

Action = Callable[[Node], None]


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    # Its place among the thirteen rules of the published method, if it is one of them.
    number: int | None
    summary: str
    on_by_default: bool
    apply: Callable[[PartialTree], None]
    # Whether it is from a linguist's grammar, which also holds its switch.
    is_standing: bool = False
    # The label that a linguist's rule gives, if any.
    label: str = ""

    def is_on(self, switches: Mapping[str, bool]) -> bool:
        default = self.on_by_default
        return default if self.is_standing else switches.get(self.name, default)

    def run(self, partial: PartialTree) -> None:
        partial.origin = Origin.by_rule(self.name)
        self.apply(partial)


def rule(number: int | None = None, *, on_by_default: bool = True) -> Callable[[Action], Rule]:
    """The function names the rule, and its docstring's first paragraph is the summary."""

    def make(action: Action) -> Rule:
        def apply(partial: PartialTree) -> None:
            """To each word that no rule has attached, from the last to the first.

            A word that a person attached is among them, for its tag and its neighbours' arcs.
            """
            confirmed = partial.confirmed
            for node in reversed(partial.nodes):
                if not node.settled or (confirmed and node in confirmed):
                    action(node)

        summary = " ".join((inspect.getdoc(action) or "").partition("\n\n")[0].split())
        return Rule(action.__name__.replace("_", "-"), number, summary, on_by_default, apply)

    return make
