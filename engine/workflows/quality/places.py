"""Where in the corpus something was found."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from treegraft.engine.annotation import Sentence, Status, Word
from treegraft.engine.progress import Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.treebank.searching import in_context

REVIEWED = (Status.REVIEWED,)


@dataclass(frozen=True, slots=True)
class Place:
    pair_id: int
    tree: Sentence
    # 0 for the sentence as a whole.
    word_id: int

    @property
    def word(self) -> Word:
        return self.tree[self.word_id]

    @property
    def context(self) -> str:
        return in_context(self.tree, self.word) if self.word_id else self.tree.text

    def is_in(self, sentence: Sentence) -> bool:
        """False once the words up to this one have been split, merged or renamed."""
        return sentence.forms[: self.word_id] == self.tree.forms[: self.word_id]


def trees_of(
    project: Project, statuses: Sequence[Status], progress: Progress
) -> Iterator[tuple[int, Sentence]]:
    """By pair id. A sentence that nobody has begun to parse or review is no tree yet."""
    for pair_id, pair in project.pairs.track("Reading the trees", progress, *statuses):
        words = pair.target.words
        if any(it.head is not None for it in words) or (words and pair.status is Status.REVIEWED):
            yield pair_id, pair.target
