"""Word alignment: which words of a sentence translate which words of its pair."""
