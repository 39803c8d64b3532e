"""Khmer, in which words that look the same can be typed in several ways."""

import re

from treegraft.engine.languages.generic import Language

_KHMER = re.compile("[\u1780-\u17ff]")


class Khmer(Language):
    """Tokenises at spaces, U+200B and punctuation only. Finding words takes a trained splitter."""

    @property
    def is_generic(self) -> bool:
        """This module knows the script, and nothing of stems or grammar."""
        return True

    def normalise(self, text: str) -> str:
        """Also puts each cluster's signs in one order, and spells subscript DA as TA."""
        key = super().normalise(text)
        if not _KHMER.search(key):
            return key
        # Only Khmer text pays for the import.
        import pheasa

        return pheasa.normalize(key)
