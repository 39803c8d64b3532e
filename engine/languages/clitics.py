"""Taking a grammar's clitics off written words. docs/methods/words.md gives the evidence needed."""

from collections.abc import Iterator

from treegraft.engine.languages.generic import Language
from treegraft.engine.languages.grammar import AffixKind
from treegraft.engine.limits import MAX_AFFIX_SLOT

MOST_CLITICS = 4
# A shorter stem or affix that no lexicon vouches for is found in too many words by chance.
_SHORTEST_STEM, _SHORTEST_AFFIXES = 3, 2
_APOSTROPHES = str.maketrans("’ʼ", "''")


class Clitics:
    def __init__(self, language: Language) -> None:
        self._language = language
        # By whether it follows its host, and its key. The slots that such a clitic may fill.
        self._slots: dict[tuple[bool, str], set[int]] = {}
        for affix in language.grammar.affixes:
            for variant in affix.variants if affix.kind.is_clitic else ():
                place = affix.kind is AffixKind.ENCLITIC, self._key(variant.strip("-‐="))
                self._slots.setdefault(place, set()).add(affix.slot)
        # A letter and its accent may be written as two characters.
        self._longest = 2 * max((len(key) for _, key in self._slots), default=0)

    def __bool__(self) -> bool:
        return bool(self._slots)

    def parts(self, form: str, *, starts_sentence: bool = False) -> list[str]:
        """The host and its clitics as they are written, or else just the form."""
        is_name = form[:1].isupper() and not starts_sentence
        free = dict.fromkeys((False, True), MAX_AFFIX_SLOT + 1)
        return [form] if " " in form else self._parts(form, is_name, free, MOST_CLITICS)

    def _parts(self, form: str, is_name: bool, taken: dict[bool, int], most: int) -> list[str]:
        """`taken` has, for each side, the innermost slot that is filled."""
        for follows, clitic, host, slot in self._candidates(form, taken) if most else ():
            if self._is_listed(form):
                break
            inner = self._parts(host, is_name, taken | {follows: slot}, most - 1)
            is_marked = self._key(clitic)[0 if follows else -1] == "'"
            if is_marked or len(inner) > 1 or self._is_word(host, is_name):
                return [*inner, clitic] if follows else [clitic, *inner]
        return [form]

    def _candidates(
        self, form: str, taken: dict[bool, int]
    ) -> Iterator[tuple[bool, str, str, int]]:
        for size in range(min(self._longest, len(form) - 1), 0, -1):
            ends = (True, form[-size:], form[:-size]), (False, form[:size], form[size:])
            for follows, clitic, host in ends:
                key = self._key(clitic)
                slots = [it for it in self._slots.get((follows, key), ()) if it < taken[follows]]
                if key and slots and host[0].isalnum():
                    yield follows, clitic, host, max(slots)

    def _is_listed(self, form: str) -> bool:
        """In the lexicon, whole or with affixes."""
        language = self._language
        if any(map(language.entries_for, apostrophe_spellings(form))):
            return True
        analysis = language.analyse(form)
        return bool(analysis and analysis.suffixes and language.entries_for(analysis.stem))

    def _is_word(self, host: str, is_name: bool) -> bool:
        if self._is_listed(host):
            return True
        analysis = self._language.analyse(host)
        if analysis is None or not analysis.suffixes:
            # With no analyser of the module's, a tag comes from one of the grammar's lists.
            return bool(analysis and analysis.tag and not self._language.has_analyser)
        # A name may end in anything, unless an apostrophe sets its suffixes off.
        is_ample = _SHORTEST_STEM <= len(analysis.stem) <= len(host) - _SHORTEST_AFFIXES
        return "'" in self._key(host) or (is_ample and not is_name)

    def _key(self, text: str) -> str:
        return self._language.normalise(text).translate(_APOSTROPHES)


def apostrophe_spellings(form: str) -> set[str]:
    plain = form.translate(_APOSTROPHES)
    return {form, plain, plain.replace("'", "’")}
