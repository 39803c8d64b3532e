"""Sizes past which input is refused. docs/formats.md states them for users."""

MAX_WORDS = 500
MAX_LINE_CHARACTERS = 100_000
