"""The scheme as a project keeps it."""

from collections import Counter
from functools import lru_cache
from itertools import chain, islice
from typing import TYPE_CHECKING

import msgspec

from treegraft.engine.annotation import Status
from treegraft.engine.annotation.scheme import Scheme, Value, given_values
from treegraft.engine.progress import SILENT, Progress

if TYPE_CHECKING:
    from treegraft.engine.store.pairs import Pairs

# Its row among the settings, and its record among a step's changes to them.
SCHEME, SCHEME_RECORD = "scheme", 1
# In these, a person's values came with a file, and the first ones stand for the rest.
_SAMPLED_DRAFTS = 1000


def scheme_to_json(scheme: Scheme) -> str:
    return msgspec.json.encode(scheme, order="deterministic").decode()


@lru_cache(maxsize=8)
def scheme_from_json(text: str) -> Scheme:
    """Raises ValueError."""
    try:
        return msgspec.json.decode(text, type=Scheme)
    except (msgspec.DecodeError, TypeError) as error:
        raise ValueError(error) from error


def count_given(pairs: "Pairs", progress: Progress = SILENT) -> Counter[Value]:
    """The values that people gave in the target's trees."""
    worked_on = pairs.scan(Status.REVIEWED, Status.IN_PROGRESS, damaged=[])
    drafts = islice(pairs.scan(Status.UNREVIEWED, Status.SKIPPED, damaged=[]), _SAMPLED_DRAFTS)
    records = progress.track("Reading", chain(worked_on, drafts))
    return Counter(it for _, pair in records for it in given_values(pair.target))
