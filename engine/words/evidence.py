"""What a sentence's words show of how people want text split."""

from dataclasses import dataclass
from enum import Enum, auto

from treegraft.engine.annotation import MultiwordToken, Sentence
from treegraft.engine.annotation.offsets import Offsets, locate
from treegraft.engine.annotation.sentence import Raw


class Evidence(Enum):
    # In a sentence whose words people gave or accepted.
    CHECKED = auto()
    # A person split or joined here, in a sentence that is not finished.
    EDITED = auto()
    # Elsewhere in such a sentence. It only counts against a rule for other words.
    LEFT = auto()


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    # Each written token's place, and its words.
    tokens: dict[Offsets, tuple[str, ...]]
    # The tokens that a person split or joined. None if the whole sentence is checked.
    edited: tuple[Offsets, ...] | None

    @classmethod
    def of(cls, sentence: Sentence, *, is_checked: bool = True) -> "Example":
        text = sentence.spelled_out() if sentence.multiword_tokens else sentence.as_written()[0]
        raw, written, forms = sentence.raw or Raw(), sentence.tokens, sentence.forms
        tokens, edited, end = {}, [], 0
        for token, place in zip(written, locate(text, (it.form for it in written)), strict=True):
            start, end = end, token.last if isinstance(token, MultiwordToken) else end + 1
            tokens[place] = tuple(forms[start:end])
            if start in raw.joined or not raw.cuts.isdisjoint(range(start, end + 1)):
                edited.append(place)
        return cls(text, tokens, None if is_checked else tuple(edited))

    @property
    def shows_spacing(self) -> bool:
        """Not where a space follows every word, as in IOB2."""
        return any(self.text[end : end + 1].strip() for _, end in self.tokens)

    def evidence(self, start: int, end: int) -> Evidence:
        """For a stretch of the text."""
        if self.edited is None:
            return Evidence.CHECKED
        is_edited = any(first < end and start < last for first, last in self.edited)
        return Evidence.EDITED if is_edited else Evidence.LEFT


def key_of(form: str) -> str:
    """In small letters and with one apostrophe, but as long as the form."""
    key = form.replace("İ", "i").replace("’", "'")
    return lower if len(lower := key.lower()) == len(key) else key
