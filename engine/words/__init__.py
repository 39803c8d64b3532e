"""Splitting text into words and tagging them, as learned from examples."""
