"""A trained model of abbreviations: templates, the keep-or-drop CRF and the tree."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from treegraft.engine.abbreviations.adtree import ROOT, Split, Tree
from treegraft.engine.abbreviations.candidates import Candidates, NoCandidates, find_candidates
from treegraft.engine.abbreviations.expanding import expand
from treegraft.engine.abbreviations.features import COLUMN, Feature
from treegraft.engine.abbreviations.filtering import ENOUGH_RIGHT, fit_tree, groups_for, validate
from treegraft.engine.abbreviations.keeping import MAX_CHARACTERS
from treegraft.engine.abbreviations.knowledge import Knowledge
from treegraft.engine.abbreviations.spelling import fold, places
from treegraft.engine.abbreviations.texts import Texts
from treegraft.engine.abbreviations.types import Evidence, Found, Known, Settings, Validation
from treegraft.engine.languages import get_language
from treegraft.engine.learning.model_file import ModelFile, Part, write_model
from treegraft.engine.progress import SILENT, Progress

KIND = "abbreviations"
_DEFAULTS = Settings()
# A tree asks about counts, so it suits only corpora within this factor of its own in size.
_LIKE_SIZE = 4


@dataclass(eq=False)
class AbbreviationModel:
    language = get_language("zh")

    knowledge: Knowledge
    # Fitted in training, to a corpus of so many characters; 0 if there was too little to fit.
    tree: Tree = field(default_factory=Tree)
    corpus_size: int = 0
    _last: tuple[Texts, Settings, Candidates] | None = field(default=None, repr=False)

    @classmethod
    def train(
        cls,
        known: Sequence[Known],
        texts: Texts | None = None,
        *,
        rejected: Sequence[tuple[str, str]] = (),
        settings: Settings = _DEFAULTS,
        progress: Progress = SILENT,
    ) -> tuple["AbbreviationModel", list[Validation]]:
        """`rejected` holds (short, full). A short list is filled up with the starter list."""
        model = cls(Knowledge.learn(known, rejected, progress))
        if texts is None:
            return model, []
        try:
            candidates = model.candidates(texts, settings, progress)
        except NoCandidates:
            return model, []
        if candidates.right.sum() >= ENOUGH_RIGHT:
            model.tree, model.corpus_size = fit_tree(candidates, settings, progress), texts.size
        return model, validate(candidates, settings, progress)

    def candidates(self, texts: Texts, settings: Settings, progress: Progress) -> Candidates:
        """The last answer is kept, since mining usually follows training on the same texts."""
        if self._last is None or self._last[:2] != (texts, settings):
            self._last = texts, settings, find_candidates(self.knowledge, texts, settings, progress)
        return self._last[2]

    def tree_for(self, texts: Texts, settings: Settings, progress: Progress) -> Tree:
        """Fitted to the known pairs in these texts. If few, the trained tree is grown further."""
        *_, features = groups_for(settings).values()
        columns = {COLUMN[feature] for feature in features}
        suits = self.corpus_size / _LIKE_SIZE <= texts.size <= self.corpus_size * _LIKE_SIZE
        suits &= all(split.column in columns for split in self.tree.splits)
        candidates = self.candidates(texts, settings, progress)
        return fit_tree(candidates, settings, progress, self.tree if suits else None)

    def shorten(self, full: str, count: int = 5) -> list[Found]:
        """Scores are probabilities, and 1 for a known pair. Rejected pairs are left out."""
        letters = [at for at, letter in enumerate(full) if not letter.isspace()][:MAX_CHARACTERS]
        whole, folded = fold(full.strip()), fold("".join(full[at] for at in letters))
        if not folded:
            return []
        found: dict[str, Found] = {}

        def offer(short: str, score: float, kept: list[int]) -> None:
            kept = [letters[at] for at in kept]
            written = "".join(full[at] for at in kept) or short
            if (short, whole) not in self.knowledge.rejected:
                found.setdefault(short, Found(written, full, score, Evidence(kept)))

        for short in self.knowledge.shorts_of.get(whole, ()):
            if short != whole:
                offer(short, 1.0, places(short, folded))
        for probability, kept in self.knowledge.shortener.shorten(folded):
            offer("".join(folded[at] for at in kept), probability, kept)
        return list(found.values())[:count] or [Found(full, full, 0.0, Evidence(letters))]

    def expand(
        self, short: str, paragraphs: Iterable[str], count: int = 10, progress: Progress = SILENT
    ) -> list[Found]:
        """The full forms in a raw corpus that the short form may stand for, best first."""
        return expand(self.knowledge, short.strip(), paragraphs, count, progress)

    def to_bytes(self) -> bytes:
        splits = self.tree.splits
        tree: dict[str, Part] = {
            "tree.links": np.array([split[:3] for split in splits], np.int32).reshape(-1, 3),
            "tree.values": np.array([split[3:] for split in splits], np.float64).reshape(-1, 3),
            "tree.start": np.array([self.tree.start], np.float64),
            "corpus_size": np.array([self.corpus_size], np.int64),
        }
        return write_model(KIND, {**self.knowledge.parts(), **tree})

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "AbbreviationModel":
        file = ModelFile(data, name, KIND)
        links = file.array("tree.links", np.int32, (-1, 3)).tolist()
        values = file.array("tree.values", np.float64, (len(links), 3)).tolist()
        splits: list[Split] = []
        for (parent, under_yes, column), own in zip(links, values, strict=True):
            file.require(ROOT <= parent < len(splits) and 0 <= column < len(Feature))
            splits.append(Split(parent, bool(under_yes), column, *own))
        tree = Tree(file.array("tree.start", np.float64, (1,)).item(), splits)
        return cls(Knowledge.read(file), tree, file.array("corpus_size", np.int64, (1,)).item())
