"""Khmer, in which words that look the same can be typed in several ways."""

import re
from functools import lru_cache

from treegraft.engine.languages.generic import Language

# A character with its subscripts and signs. One that has none has only one spelling.
_CLUSTER = re.compile(
    "[\u1780-\u17ff](?:\u17d2[\u1780-\u17b3\u17e0-\u17e9]|[\u17b4-\u17d4\u17dd])+"
)


class Khmer(Language):
    def normalise(self, text: str) -> str:
        """Also puts each cluster's signs in one order, and spells subscript DA as TA."""
        return _CLUSTER.sub(lambda match: _usual_spelling(match[0]), super().normalise(text))


# A language has few clusters, so this is many times faster than handing pheasa whole texts.
@lru_cache(maxsize=2**14)
def _usual_spelling(cluster: str) -> str:
    import pheasa

    return pheasa.normalize(cluster)
