"""Mining Chinese abbreviations from a corpus."""
