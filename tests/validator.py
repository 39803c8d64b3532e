"""The official UD validator, which is a development dependency only."""

import io
from functools import cache

from udtools.validator import Validator


@cache
def _validator(level):
    """Loading its lists takes longer than a test."""
    output = io.StringIO()
    return Validator(lang="ud", level=level, output=output), output


def ud_errors(path, level=2):
    """What the validator says against the file, up to the level; empty if it passes."""
    validator, output = _validator(level)
    start = output.tell()
    state = validator.validate_files([str(path)])
    return "" if state.passed() else output.getvalue()[start:]
