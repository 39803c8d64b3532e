"""Indicator words, such as company, party or ministry, which mark an organisation's name."""

from treegraft.engine.languages import Language
from treegraft.engine.resources import resource_path


def built_in_indicators(language: Language) -> list[str]:
    """Empty for a language that has no list."""
    # A code can come from somebody else's file, so it is compared and never made into a path.
    for path in resource_path("languages").glob("*/indicators.txt"):
        if path.parent.name == language.code:
            lines = map(str.strip, path.read_text(encoding="utf-8").splitlines())
            return [line for line in lines if line and not line.startswith("#")]
    return []
