"""How far two people agree, on the words and the entities that both have annotated."""

from collections import Counter
from dataclasses import dataclass, field

from treegraft.engine.annotation.offsets import letters
from treegraft.engine.annotation.origin import Layer
from treegraft.engine.annotation.sentence import Sentence
from treegraft.engine.annotation.status import Status


@dataclass(slots=True)
class Agreement:
    tagged: int = 0
    same_tags: int = 0
    same_heads: int = 0
    same_arcs: int = 0
    # (our label, their label), for each word that both have attached.
    labels: Counter[tuple[str, str]] = field(default_factory=Counter)
    # In the sentences whose entities both have accepted: ours and theirs together, and the shared.
    entities: int = 0
    same_entities: int = 0

    def add(self, ours: Sentence, theirs: Sentence) -> None:
        is_accepted = ours.entities.status is theirs.entities.status is Status.REVIEWED
        if is_accepted and letters("".join(ours.forms)) == letters("".join(theirs.forms)):
            our_spans, their_spans = (
                set(it.entities.by_letters(it.forms)) for it in (ours, theirs)
            )
            self.entities += len(our_spans) + len(their_spans)
            self.same_entities += len(our_spans & their_spans)
        if ours.forms != theirs.forms:
            return
        for one, other in zip(ours.words, theirs.words, strict=True):
            if one.is_fixed(Layer.TAG) and other.is_fixed(Layer.TAG):
                self.tagged += 1
                self.same_tags += one.tag == other.tag
            if all(
                it.is_fixed(layer) for it in (one, other) for layer in (Layer.HEAD, Layer.LABEL)
            ):
                self.labels[one.label, other.label] += 1
                self.same_heads += one.head == other.head
                self.same_arcs += (one.head, one.label) == (other.head, other.label)

    @property
    def kappa(self) -> float:
        """Cohen's, on the labels."""
        total, ours, theirs = self.labels.total(), Counter[str](), Counter[str]()
        for (one, other), count in self.labels.items():
            ours[one] += count
            theirs[other] += count
        observed = sum(self.labels[label, label] for label in ours) / total
        by_chance = sum(ours[label] * theirs[label] for label in ours) / total**2
        return 1.0 if by_chance == 1 else (observed - by_chance) / (1 - by_chance)

    def __str__(self) -> str:
        if not self.entities:
            return self._on_trees()
        spans = (
            f"Agreement on {self.entities - self.same_entities:,} entities: "
            f"span F1 {2 * self.same_entities / self.entities:.1%}."
        )
        return f"{self._on_trees()} {spans}" if self.labels else spans

    def _on_trees(self) -> str:
        words = self.labels.total()
        if not words:
            return "No word has been attached by both, so there is no agreement to measure."
        tags = f"tags {self.same_tags / self.tagged:.1%}, " if self.tagged else ""
        return (
            f"Agreement on {words:,} words: {tags}UAS {self.same_heads / words:.1%}, "
            f"LAS {self.same_arcs / words:.1%}, kappa on labels {self.kappa:.3f}."
        )
