"""One module a language: normalise, tokenise, stem and analyse, romanise."""

import re
from functools import cache

from treegraft.engine.languages.chinese import Chinese
from treegraft.engine.languages.generic import Analysis, Language
from treegraft.engine.languages.uyghur import Uyghur

__all__ = ["UNDETERMINED", "Analysis", "Language", "get_language"]

UNDETERMINED = "und"
_MODULES: dict[str, tuple[str, type[Language]]] = {
    **dict.fromkeys(("zh", "zho", "chi", "cmn"), ("zh", Chinese)),
    **dict.fromkeys(("ug", "uig"), ("ug", Uyghur)),
}


@cache
def get_language(code: str) -> Language:
    """The module for a code such as `ug`, `zho` or `zh-TW`; the generic one if it has none."""
    primary = re.split("[-_]", code.strip().lower())[0] or UNDETERMINED
    canonical, module = _MODULES.get(primary, (primary, Language))
    return module(canonical)
