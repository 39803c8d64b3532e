"""Origins as text: `projected`, `predicted:0.93` or `rule:genitive-possessor:0.8`."""

import re
from functools import cache

from treegraft.engine.annotation import Origin, OriginKind

_ORIGIN = re.compile(
    r"(?:(imported|confirmed|projected|predicted)|rule:([^:]+))(?::(0(?:\.[0-9]+)?|1(?:\.0+)?))?"
)


# There are at most a thousand for each rule.
@cache
def format_origin(origin: Origin) -> str:
    probability = "" if origin.probability is None else f"{origin.probability:g}"
    return ":".join(filter(None, (origin.kind.value, origin.rule, probability)))


@cache
def parse_origin(text: str) -> Origin | None:
    match = _ORIGIN.fullmatch(text)
    if match is None:
        return None
    kind, rule, probability = match.groups()
    origin = Origin.by_rule(rule) if rule else Origin(OriginKind(kind))
    return origin.with_probability(float(probability) if probability else None)
