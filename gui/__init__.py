"""The window. No computation and no SQL."""
