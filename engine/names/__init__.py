"""Finding the original spelling of a transliterated name."""
