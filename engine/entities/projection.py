"""Carrying a translation's entities over the word links."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from treegraft.engine.annotation import Entities, Pair, Sentence, Span, Status, Suggestions

# So many words in a row may stand inside a name without a link to it: "of the".
_LONGEST_GAP = 2
# The doubt of a sentence with a capital that no span explains, and of one that lost a span.
_INCOMPLETE, _LOST = 0.95, 1.0
_MOST_SOURCE_DOUBT = 0.9
# If fewer sentences than this share are complete, capitals mean something else, as in German.
_LEAST_COMPLETE = 0.1
# If direct transfer agrees on fewer sentences than this share, the encoder lacks the language.
_LEAST_AGREEING = 1 / 3


def project(pair: Pair, source: Suggestions) -> Suggestions:
    """The `source` spans on the target's words. The doubt is 1 if one of them finds no place."""
    chances: dict[Span, float] = {}
    doubt = min(source.doubt, _MOST_SOURCE_DOUBT)
    for span, probability in sorted(source.chances.items(), key=lambda it: -it[1]):
        image = _image(pair, span)
        if image is None or any(map(image.overlaps, chances)):
            doubt = _LOST
        else:
            chances[image] = probability
    spans = sorted(chances)
    is_cased = any(map(str.islower, pair.target.forms)) and _has_capital(pair.target.forms[0])
    cased, names = (pair.target, spans) if is_cased else (pair.source, source.spans)
    if _has_stray_capital(cased, names):
        doubt = max(doubt, _INCOMPLETE)
    return Suggestions(spans, [chances[it] for it in spans], {}, doubt)


def cross_check(
    projected: Sequence[Sentence], transfer: Callable[[Sequence[Sentence]], Iterable[list[Span]]]
) -> None:
    """Leaves as seeds only the sentences in which direct `transfer` finds the same names.

    Its edges are taken, as links often bring a title along or miss a part. The types stay.
    """
    candidates = _likely_complete(projected)
    agreeing = [
        (sentence, spans)
        for sentence, spans in zip(candidates, transfer(candidates), strict=True)
        if len(spans) == len(sentence.entities.spans)
        and all(map(Span.overlaps, spans, sentence.entities.spans))
    ]
    if len(agreeing) < _LEAST_AGREEING * len(candidates):
        return
    edges = {id(sentence): spans for sentence, spans in agreeing}
    for sentence in projected:
        entities, old = sentence.entities, sentence.entities.suggestions
        if id(sentence) not in edges:
            entities.suggestions = replace(old, doubt=_LOST if old.spans else old.doubt)
        elif not entities.has_work:
            spans = zip(edges[id(sentence)], old.spans, strict=True)
            entities.suggestions = replace(old, spans=[a._replace(type=b.type) for a, b in spans])


def seeds(projected: Sequence[Sentence]) -> list[Sentence]:
    """Copies that count as labelled."""
    return [
        replace(it, entities=Entities(Status.REVIEWED, it.entities.spans, tags=it.entities.tags))
        for it in _likely_complete(projected)
    ]


def _likely_complete(projected: Sequence[Sentence]) -> list[Sentence]:
    """Each name that the source's model missed would teach that it is no name."""
    whole = [it for it in projected if it.entities.spans and it.entities.suggestions.doubt < _LOST]
    complete = [it for it in whole if it.entities.suggestions.doubt < _INCOMPLETE]
    return complete if len(complete) >= _LEAST_COMPLETE * len(whole) else whole


def _image(pair: Pair, span: Span) -> Span | None:
    """The stretch of the target with the most links into the span."""
    forms = pair.target.forms
    linked = sorted({it.target - 1 for it in pair.links if span.start < it.source <= span.end})
    linked = [at for at in linked if any(map(str.isalnum, forms[at]))]
    if capitals := [at for at in linked if _has_capital(forms[at])]:
        # A linked article or particle is no part of the name, but "bank of" in "bank of Mali" is.
        is_phrase = span.type == "ORG" and span.end - span.start > 1
        linked = [at for at in linked if is_phrase or capitals[0] <= at <= capitals[-1]]
    stretches: list[list[int]] = []
    for at in linked:
        if stretches and at - stretches[-1][-1] <= _LONGEST_GAP + 1:
            stretches[-1].append(at)
        else:
            stretches.append([at])
    best = max(stretches, key=len, default=None)
    return Span(best[0], best[-1] + 1, span.type) if best else None


def _has_stray_capital(sentence: Sentence, spans: Sequence[Span]) -> bool:
    """Outside the spans, and not at the start or after punctuation."""
    forms, inside = sentence.forms, {at for it in spans for at in range(it.start, it.end)}
    return any(
        len(form) > 1 and form[0].isupper() and at not in inside and forms[at - 1][0].isalnum()
        for at, form in enumerate(forms[1:], 1)
    )


def _has_capital(form: str) -> bool:
    return form != form.lower()
