"""The labels and tags of Universal Dependencies, each with a line of help."""

import re
from collections.abc import Collection
from functools import cache

from treegraft.engine.resources import resource_table

# Surface-syntactic UD has these in place of the UD labels below.
_SUD_ONLY = frozenset({"subj", "comp", "mod", "udep", "unk"})
_UD_ONLY = "acl advcl advmod amod aux case ccomp cop csubj iobj mark nmod nsubj obj obl xcomp"


@cache
def labels() -> dict[str, str]:
    return {row["name"]: row["help"] for row in resource_table("ud/labels.tsv")}


@cache
def sud_labels() -> dict[str, str]:
    """Those that mean what they mean in UD have its help."""
    rows = resource_table("ud/sud_labels.tsv")
    return {row["name"]: row["help"] or labels()[row["name"]] for row in rows}


@cache
def tags() -> dict[str, str]:
    return {row["name"]: row["help"] for row in resource_table("ud/tags.tsv")}


@cache
def features() -> tuple[str, ...]:
    """Each name with each of its values, as `Case=Acc`, in the order of UD's documentation."""
    rows = resource_table("ud/features.tsv")
    return tuple(f"{row['name']}={value}" for row in rows for value in row["values"].split())


def universal(label: str) -> str:
    """The label without its subtype."""
    return label.partition(":")[0]


def sud_base(label: str) -> str:
    """SUD also adds to a label with `@` and `$`, as in `comp:aux@tense`."""
    return re.split("[:@$]", label)[0]


def sud_bases() -> set[str]:
    return (set(map(universal, labels())) - set(_UD_ONLY.split())) | _SUD_ONLY


def are_sud(used: Collection[str]) -> bool:
    """Whether one tree's labels are SUD's. A slip among UD's own labels does not make them so."""
    bases = {sud_base(label) for label in used if label}
    is_marked = bool(bases & _SUD_ONLY) or any("@" in label for label in used)
    return is_marked and bases <= sud_bases()


def label_help(label: str) -> str:
    known = sud_labels() | labels()
    names = label, re.split("[@$]", label)[0], sud_base(label)
    return next((known[it] for it in names if it in known), "")
