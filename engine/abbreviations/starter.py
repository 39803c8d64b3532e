"""The pairs that a first model learns from."""

from treegraft.engine.abbreviations.types import Known
from treegraft.engine.resources import resource_table


def starter_pairs() -> list[Known]:
    """Well-known pairs, and some full forms that have none. The list is model-written."""
    return [Known(row["short"], row["full"]) for row in resource_table("abbreviations/starter.tsv")]
