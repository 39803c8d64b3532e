"""Splitting, tagging and parsing. Nothing is imported here, so that scoring needs no numba."""
