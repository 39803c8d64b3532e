"""Uyghur, in the Arabic script."""

from treegraft.engine.languages.generic import Language


class Uyghur(Language):
    pass
