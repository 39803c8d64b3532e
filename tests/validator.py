"""The official UD validator, which is a development dependency only."""

import io

from udtools.validator import Validator


def ud_errors(path, level=2):
    """What the validator says against the file, up to the level; empty if it passes."""
    output = io.StringIO()
    state = Validator(lang="ud", level=level, output=output).validate_files([str(path)])
    return "" if state.passed() else output.getvalue()
