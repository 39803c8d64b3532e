"""The labels and tags of Universal Dependencies, each with a line of help."""

from functools import cache

from treegraft.engine.resources import resource_table


@cache
def labels() -> dict[str, str]:
    return {row["name"]: row["help"] for row in resource_table("ud/labels.tsv")}


@cache
def tags() -> dict[str, str]:
    return {row["name"]: row["help"] for row in resource_table("ud/tags.tsv")}


def universal(label: str) -> str:
    """The label without its subtype."""
    return label.partition(":")[0]


def label_help(label: str) -> str:
    return labels().get(label) or labels().get(universal(label), "")
