"""Carry a source tree across word links, and repair it by the target language's rules."""
