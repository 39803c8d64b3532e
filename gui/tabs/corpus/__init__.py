"""The Corpus tab: every pair, in a table."""
