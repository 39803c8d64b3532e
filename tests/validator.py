"""The official UD validator, which is a development dependency only."""

import io

from udtools.validator import Validator


def ud_errors(path):
    """What the validator says against the file at level 2; empty if it passes."""
    output = io.StringIO()
    state = Validator(lang="ud", level=2, output=output).validate_files([str(path)])
    return "" if state.passed() else output.getvalue()
