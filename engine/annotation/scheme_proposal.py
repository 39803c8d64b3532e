"""Telling from a treebank's values which scheme it follows."""

from collections import Counter
from collections.abc import Iterable

from treegraft.engine.annotation.origin import Layer
from treegraft.engine.annotation.scheme import LAYERS, SUD, UD, Scheme, SchemeKind, Value, fits

_STANDARDS = {SchemeKind.UD: UD, SchemeKind.SUD: SUD}
# So many different foreign labels, on this share of the words, are a scheme and no slips.
_FOREIGN_LABELS, _FOREIGN_SHARE, _FOREIGN_WORDS = 3, 0.1, 5


def recognise(counts: Counter[Value]) -> SchemeKind:
    """UD, unless the values speak against it."""

    def foreign(kind: SchemeKind, layer: Layer) -> list[int]:
        return [n for it, n in counts.items() if it.layer is layer and not fits(kind, it)]

    kind = min(_STANDARDS, key=lambda it: sum(foreign(it, Layer.LABEL)))
    for layer in (Layer.TAG, Layer.LABEL):
        strange, total = (
            foreign(kind, layer),
            sum(n for it, n in counts.items() if it.layer is layer),
        )
        is_habit = len(strange) >= _FOREIGN_LABELS and sum(strange) >= _FOREIGN_WORDS
        if (is_habit and sum(strange) > _FOREIGN_SHARE * total) or 2 * sum(strange) > max(total, 2):
            return SchemeKind.OWN
    return kind


def admitting(scheme: Scheme, values: Iterable[Value]) -> Scheme:
    """With those of the values that its kind leaves room for."""
    return scheme.including(it for it in scheme.lacking(values) if fits(scheme.kind, it))


def propose(counts: Counter[Value], kind: SchemeKind | None = None) -> Scheme:
    """An own scheme starts with UD's tags, labels or features only where the trees have none."""
    kind = kind or recognise(counts)
    unused = set(LAYERS) - {it.layer for it in counts if it.name != "root"}
    roots = (it.name for it, _ in counts.most_common() if it.layer is Layer.HEAD and it.name)
    own = Scheme.of(kind, (it for it in UD.values if it.layer in unused), next(roots, "root"))
    return admitting(_STANDARDS.get(kind, own), counts)
