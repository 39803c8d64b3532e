"""A parser splits raw text with the character segmenter."""

from treegraft.engine.words.characters import segment, train_segmenter

__all__ = ["segment", "train_segmenter"]
