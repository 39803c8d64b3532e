"""A tree as plain lists by word id, with place 0 for the root. It may have unattached words."""

from treegraft.engine.annotation import ROOT, Sentence


class Outline:
    def __init__(self, sentence: Sentence) -> None:
        self.heads = [ROOT, *(word.head or ROOT for word in sentence.words)]
        self.children: list[list[int]] = [[] for _ in self.heads]
        for word in sentence.words:
            self.children[self.heads[word.id]].append(word.id)
        self.top_down = self.below(ROOT)[1:]
        self.depths = [0] * len(self.heads)
        for word_id in self.top_down:
            self.depths[word_id] = self.depths[self.heads[word_id]] + 1
        # The ends of each word's subtree.
        self.firsts = list(range(len(self.heads)))
        self.lasts = list(self.firsts)
        for word_id in reversed(self.top_down):
            head = self.heads[word_id]
            self.firsts[head] = min(self.firsts[head], self.firsts[word_id])
            self.lasts[head] = max(self.lasts[head], self.lasts[word_id])

    def below(self, word_id: int) -> list[int]:
        """The word and all under it, heads first."""
        found = [word_id]
        for head in found:
            found.extend(child for child in self.children[head] if child != word_id)
        return found

    def common_ancestor(self, one: int, other: int) -> int:
        """The lowest word that has both in its subtree."""
        while one != other and self.depths[one] + self.depths[other]:
            if self.depths[one] < self.depths[other]:
                one, other = other, one
            one = self.heads[one]
        return one
