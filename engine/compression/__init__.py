"""Shortening sentences by deleting words."""
