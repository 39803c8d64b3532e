"""What a project keeps for the Entities tab."""

from dataclasses import dataclass, field

from treegraft.engine.annotation import Passage, Status
from treegraft.engine.entities.choices import MAX_ROUNDS, Method
from treegraft.engine.entities.indicators import built_in_indicators
from treegraft.engine.entities.scores import SpanScores
from treegraft.engine.languages import Language, get_language
from treegraft.engine.store.shelves import Card, Shelf


@dataclass(slots=True)
class Options:
    language_code: str = ""
    method: Method = Method.DEFAULT
    rounds: int = MAX_ROUNDS
    # None until the user edits the language's own list.
    own_indicators: list[str] | None = None

    @property
    def language(self) -> Language:
        return get_language(self.language_code)

    @property
    def indicators(self) -> list[str]:
        own = self.own_indicators
        return built_in_indicators(self.language) if own is None else own


@dataclass(slots=True)
class Comparison:
    scores: dict[Method, dict[str, SpanScores]] = field(default_factory=dict)


def _card(passage: Passage) -> Card:
    opinion = passage.opinion
    # Where the learners disagree comes before any mere doubt.
    urgency = 0 if passage.status is Status.REVIEWED else bool(opinion.votes) + opinion.doubt
    return Card(passage.status, passage.text, -urgency)


PASSAGES = Shelf("entities/passages", Passage, _card)
OPTIONS = Shelf("entities/options", Options)
COMPARISON = Shelf("entities/comparison", Comparison)
