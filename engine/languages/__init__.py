"""One module a language: normalise, tokenise, stem and analyse, romanise."""

from functools import cache

from treegraft.engine.languages.chinese import Chinese
from treegraft.engine.languages.generic import Analysis, Language
from treegraft.engine.languages.names import code_of
from treegraft.engine.languages.uyghur import Uyghur

__all__ = ["UNDETERMINED", "Analysis", "Language", "get_language"]

UNDETERMINED = "und"
_MODULES: dict[str, type[Language]] = {"zh": Chinese, "ug": Uyghur}


@cache
def get_language(name: str) -> Language:
    """The module for `ug`, `Uyghur` or `zh-TW`; the generic one for a language that has none."""
    code = code_of(name) or "-".join(name.lower().replace("=", " ").split()) or UNDETERMINED
    return _MODULES.get(code, Language)(code)
