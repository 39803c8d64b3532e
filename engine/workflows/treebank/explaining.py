"""Why a word has the arc that it has, in a linguist's words."""

from treegraft.engine.annotation import Layer, Origin, OriginKind, Pair, Side, Word
from treegraft.engine.annotation.corrections import MADE_WAY
from treegraft.engine.annotation.origin import FIELD_NOTES
from treegraft.engine.annotation.pair import Translation
from treegraft.engine.languages import Language, cached_per_language
from treegraft.engine.languages.names import name_of
from treegraft.engine.projection.rules import rules_for
from treegraft.engine.projection.transfer import ballot_of
from treegraft.engine.store.settings import Settings


def explain(pair: Pair, side: Side, word: Word, settings: Settings) -> list[str]:
    """A few short lines: who made the head and the label, and on what evidence."""
    target = settings.target
    head, label = word.origin(Layer.HEAD), word.origin(Layer.LABEL)
    if head is None:
        return ["This word has no head yet."]
    if label is None or (head.kind, head.rule) == (label.kind, label.rule):
        lines = [_sentence(describe(head, target))]
    else:
        lines = [f"Head: {describe(head, target)}", f"Label: {describe(label, target)}"]
    chances = [
        f"{name} {origin.probability:.0%}"
        for name, origin in (("head", head), ("label", label))
        if origin and origin.probability is not None
    ]
    if chances:
        lines.append(f"Probability: {', '.join(chances)}.")
    if side is Side.TARGET and pair.source.words:
        lines += _evidence(pair, word)
    if side is Side.TARGET and pair.others:
        lines += _votes(pair, word, settings)
    return lines


def describe(origin: Origin, target: Language) -> str:
    if origin.rule == MADE_WAY.rule:
        return "changed to make way for your correction."
    if origin.rule == FIELD_NOTES.rule:
        return "read off the imported glosses and parts of speech."
    if origin.kind is OriginKind.RULE:
        return f"made by the rule {origin.rule}. {_summaries(target).get(origin.rule, '')}".strip()
    return {
        OriginKind.IMPORTED: "imported from a file.",
        OriginKind.CONFIRMED: "confirmed by a person.",
        OriginKind.PROJECTED: "copied from the source tree.",
        OriginKind.PREDICTED: "predicted by a parser.",
    }[origin.kind]


@cached_per_language(1)
def _summaries(target: Language) -> dict[str, str]:
    summaries: dict[str, str] = {}
    for rule in rules_for(target):
        summaries.setdefault(rule.name, rule.summary)
    return summaries


def _evidence(pair: Pair, word: Word) -> list[str]:
    lines = []
    for link in pair.links:
        if link.target != word.id:
            continue
        source = pair.source[link.source]
        chance = link.origin.probability
        basis = link.origin.kind if chance is None else f"{chance:.0%}"
        line = f"Linked to {_quoted(source)} ({basis})"
        if source.head:
            line += f", the {source.label} of {_quoted(pair.source[source.head])}"
        elif source.head is not None:
            line += ", the source's root"
        lines.append(line + ".")
    return lines or ["Linked to no source word."]


def _votes(pair: Pair, word: Word, settings: Settings) -> list[str]:
    translations = pair.others | {settings.shown: pair.translation}
    return ["What each translation says:"] + [
        f"{name_of(code)}: {_vote(translations[key], pair, word)}."
        for key, code in settings.translations.items()
        if key in translations and translations[key].source.words
    ]


def _vote(translation: Translation, pair: Pair, word: Word) -> str:
    if translation.is_bad:
        return "no vote, as a bad translation"
    if not translation.can_vote:
        return "no vote, until it has a tree and links"
    target = pair.target
    ballot = ballot_of(translation, len(target.words), is_alone=len(pair.voters) == 1)
    if (tag := ballot.tags.get(word.id)) is None:
        return "linked to no word"
    said = [f"{tag.tag} ({tag.weight:.0%})"] if tag.tag else []
    arcs = [
        f"{arc.label}{f' of {_quoted(target[arc.head])}' if arc.head else ''} ({arc.weight:.0%})"
        for arc in ballot.arcs
        if arc.word == word.id
    ]
    return f"{', '.join(said + (arcs or ['no head']))}, from {_quoted(tag.source)}"


def _quoted(word: Word) -> str:
    """In directional isolates, so that a right-to-left word leaves the line's order alone."""
    return f"\u2068{word.form}\u2069"


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]
