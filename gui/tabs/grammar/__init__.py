"""The Grammar tab: the lexicon, the affixes and the rules that a linguist gives a project."""
