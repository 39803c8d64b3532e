"""Which dependents a word cannot do without."""

from treegraft.engine.annotation import Sentence, Word
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.compression.lexicon import has_ending, is_listed
from treegraft.engine.compression.marks import Marks, Role
from treegraft.engine.compression.outline import Outline
from treegraft.engine.compression.ties import is_negation

SUBJECTS = frozenset({"nsubj", "csubj", "expl"})
_COMPLEMENTS = frozenset({"obj", "iobj", "ccomp", "xcomp"})
_FUNCTIONS = frozenset({"aux", "cop", "case", "mark", "det", "clf", "cc", "fixed", "goeswith"})
_REQUIRED = SUBJECTS | _COMPLEMENTS | _FUNCTIONS | {"nummod", "flat"}
_REQUIRED_SUBTYPES = frozenset({"compound:prt", "compound:lvc", "nmod:poss", "obl:arg"})
_FUNCTION_TAGS = frozenset({"ADP", "AUX", "DET", "PART", "SCONJ"})
# As the head of a phrase these say little alone: `some of them`, `those who left`.
_LIGHT_TAGS = frozenset({"DET", "NUM", "PRON", "ADJ", "SYM"})
_BARE_PHRASES = frozenset({"obl:npmod", "obl:tmod", "obl:unmarked"})
_PHRASES = ("obl", "nmod", "acl", "advcl")


class Phrases:
    def __init__(self, sentence: Sentence, marks: Marks, outline: Outline) -> None:
        self._sentence, self._marks, self._outline = sentence, marks, outline
        # The start of each subtree without its marks, which parsers attach unreliably.
        self.firsts = {it.id: it.id for it in sentence.words}
        for word_id in (at for at, role in marks.roles.items() if role is Role.WORD):
            above = word_id
            for _ in range(outline.depths[word_id] - 1):
                above = outline.heads[above]
                self.firsts[above] = min(self.firsts[above], word_id)

    def below(self, word: Word, *relations: str) -> list[Word]:
        children = (self._sentence[it] for it in self._outline.children[word.id])
        return [it for it in children if universal(it.label) in relations]

    def is_required(self, word: Word, head: Word) -> bool:
        relation = universal(word.label)
        if relation == "cc" and not head.head:
            return False
        if relation in _REQUIRED or word.label in _REQUIRED_SUBTYPES:
            return True
        if word.tag in _FUNCTION_TAGS and not self.below(word, "case"):
            return True
        is_main = not head.head or head.label == "ccomp"
        if is_main and not self.below(head, *SUBJECTS) and self._completes(word, head):
            return True
        negations = [it.id for it in self.below(head, "advmod") if is_negation(it)]
        if relation == "conj":
            # Or the verb would no longer agree, or `between` would have one side.
            is_paired = self._has(head, "pairing", "case", "cc", "det")
            is_contrast = bool(negations) and self._has(word, "contrast", "cc")
            # The verbs of `saw or heard it` share their object.
            is_shared = head.tag in ("VERB", "ADV") and self.firsts[word.id] == head.id + 1
            return universal(head.label) == "nsubj" or is_paired or is_contrast or is_shared
        if relation == "parataxis":
            # A parser may take the reporting verb for the main one, and what is said for an aside.
            return is_listed(head, "reporting") and not self.below(head, "ccomp")
        if relation in ("amod", "compound") and self._defines(word, head):
            return True
        # `It did not change at once` does not say that it did not change.
        if relation in ("advmod", "obl") and negations and negations[0] < word.id:
            return not self._is_set_off(word)
        if relation in ("advmod", "amod", "discourse"):
            is_bare = head.tag in ("VERB", "AUX") and not self.below(head, *_COMPLEMENTS, "obl")
            is_predicate = is_bare and self.firsts[word.id] == head.id + 1
            is_binding = is_listed(word, "binding") or "Degree=Sup" in word.feats
            is_graded = relation == "amod" and self._has(word, "binding", "advmod")
            return is_predicate or is_binding or is_graded or head.tag == "NUM"
        return relation in _PHRASES and self._is_complement(word, head)

    def _has(self, word: Word, kind: str, *relations: str) -> bool:
        return any(is_listed(it, kind) for it in self.below(word, *relations))

    def _is_set_off(self, word: Word) -> bool:
        return self._marks.roles.get(self.firsts[word.id] - 1) is Role.COMMA

    def _completes(self, word: Word, root: Word) -> bool:
        """A clause with no subject is misparsed, or is a headline. This may be what it lacks."""
        if root.tag in ("NOUN", "PROPN") and not self.below(root, "cop"):
            return word.id > root.id and word.label != "appos"
        return word.id < root.id and word in self.below(root, *_PHRASES, "compound")[:1]

    def _is_complement(self, word: Word, head: Word) -> bool:
        relation = universal(word.label)
        if is_listed(word, "binding") or self._has(word, "complement", "case", "mark"):
            return True
        if word.label in _BARE_PHRASES and head.tag in ("ADJ", "ADV"):
            # A measure: `two years old`.
            return word.id < head.id
        follows = self.firsts[word.id] == head.id + 1
        if relation in ("acl", "nmod"):
            is_vague = (
                head.tag in _LIGHT_TAGS or is_listed(head, "vague") or self.below(head, "cop")
            )
            is_defining = self.below(word, "mark") or self._has(head, "definite", "det")
            is_defining = is_defining or not self.below(head, "det", "amod", "compound", "nummod")
            return follows and bool(is_vague or (relation == "acl" and is_defining))
        # Trees seldom tell `rely on it` from `sleep on it`, so the first phrase after a verb stays.
        later = [it for it in self.below(head, "obl", "advcl") if it.id > head.id]
        later = [it for it in later if it.label not in _BARE_PHRASES] or later
        if word not in later[:1] or self._is_set_off(word):
            return False
        if self.below(head, *_COMPLEMENTS):
            return relation == "obl" and is_listed(head, "placing")
        return follows or (relation == "obl" and head.tag in ("VERB", "ADJ"))

    def _defines(self, modifier: Word, noun: Word) -> bool:
        """Whether too little is left without it: `a golf course`, `was a fair result`."""
        if modifier.id != noun.id - 1 or noun.tag != "NOUN":
            return False
        is_bare = not self.below(noun, "det", "nummod", "nmod")
        is_kind = modifier.label == "compound" or has_ending(modifier, "classifying")
        return is_bare or is_kind or is_listed(noun, "vague") or bool(self.below(noun, "cop"))
