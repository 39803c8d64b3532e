"""Lemmas and feature lists as edit scripts, so that what is learned carries over to new words."""

from os.path import commonprefix

from treegraft.engine.annotation import Layer
from treegraft.engine.annotation.sentence import join_features
from treegraft.engine.languages import Language, cached_per_language

# No CoNLL-U value holds a tab, so these cannot be mistaken for one.
_AS_ANALYSED = "\t"
_SEPARATOR = "\t"
_NO_FEATURES = "_"
_LOWER, _AS_WRITTEN = "lower", "as written"


def edit_script(language: Language, layer: Layer, form: str, value: str) -> str:
    """A lemma's script says which case to use, which ending to cut, and which to add."""
    if value and value == _analysed(language, layer, form):
        return _AS_ANALYSED
    if layer is Layer.FEATS:
        return value or _NO_FEATURES
    case, base = (_LOWER, form.lower()) if value == value.lower() else (_AS_WRITTEN, form)
    shared = len(commonprefix([base, value]))  # noqa: RUF071 - not paths
    return _SEPARATOR.join([case, base[shared:], value[shared:]])


@cached_per_language(2**16)
def apply_edit_script(
    language: Language, layer: Layer, form: str, script: str, tag: str = ""
) -> str | None:
    """None if the script does not fit the word."""
    if script == _AS_ANALYSED:
        return _analysed(language, layer, form, tag)
    if layer is Layer.FEATS:
        return "" if script == _NO_FEATURES else script
    case, _, endings = script.partition(_SEPARATOR)
    cut, _, added = endings.partition(_SEPARATOR)
    base = form.lower() if case == _LOWER else form
    return (base.removesuffix(cut) + added or None) if base.endswith(cut) else None


def _analysed(language: Language, layer: Layer, form: str, tag: str = "") -> str | None:
    analysis = language.analyse(form)
    if analysis is None:
        return None
    if layer is Layer.LEMMA:
        return analysis.stem or None
    # The word's tag may not be the analyser's.
    return _features_for(language, tag or analysis.tag, *analysis.features.items())


@cached_per_language(2**12)
def _features_for(language: Language, tag: str, *features: tuple[str, str]) -> str:
    return join_features(language.features_for(tag, dict(features)))
