"""Candidates for a user who has no list."""

from treegraft.engine.resources import resource_path


def built_in_names() -> list[str]:
    """Given names, surnames and places, in alphabetical order."""
    return resource_path("names/built-in.txt").read_text(encoding="utf-8").splitlines()
