"""Splits words into the model's subword pieces."""

import unicodedata
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer

from treegraft.engine.encoder.checkpoint import TOKENISER, NotAnEncoder

# Bounds the work that one very long word can make.
_MAX_WORD_PIECES = 12
_REMEMBERED_WORDS = 2**16
# How a tokeniser of bytes writes a space.
_BYTE_SPACE = "Ġ"


class Tokeniser:
    def __init__(self, folder: Path) -> None:
        try:
            self._inner = inner = Tokenizer.from_str((folder / TOKENISER).read_text("utf-8-sig"))
            inner.no_padding()
            inner.no_truncation()
            marks = inner.encode("").ids
        except Exception as error:  # The library raises nothing narrower.
            raise NotAnEncoder(folder, f"{TOKENISER} cannot be read ({error})") from None
        unknown = [id for id in map(inner.token_to_id, ("[UNK]", "<unk>")) if id is not None]
        if len(marks) != 2 or not unknown:
            raise NotAnEncoder(folder, "its tokeniser lacks the marks of BERT's kind")
        self.first: int = marks[0]
        self.last: int = marks[1]
        self._unknown: int = unknown[0]
        added = inner.get_added_tokens_decoder()
        special = {id for id, token in added.items() if token.special}
        self._marks = (special | set(marks)) - {self._unknown}
        inner.encode_special_tokens = True
        parts = inner.pre_tokenizer.pre_tokenize_str("a b") if inner.pre_tokenizer else []
        self._space = " " if any(_BYTE_SPACE in text for text, _ in parts) else ""
        self.pieces = lru_cache(_REMEMBERED_WORDS)(self._pieces)

    def highest_id(self) -> int:
        return int(max(self.first, self.last, *self._inner.get_vocab().values()))

    def _pieces(self, form: str) -> tuple[int, ...]:
        """At least one, and never a mark such as [SEP], whatever the word spells."""
        text = unicodedata.normalize("NFKC", form).encode(errors="replace").decode()
        ids = self._encode(self._space + text)
        # A SentencePiece vocabulary holds its marks as ordinary pieces too.
        if not self._marks.isdisjoint(ids):
            ids = [id for letter in text for id in self._encode(letter) if id not in self._marks]
        return tuple(ids[:_MAX_WORD_PIECES]) or (self._unknown,)

    def _encode(self, text: str) -> list[int]:
        return list(self._inner.encode(text, add_special_tokens=False).ids)
