"""The Compression tab and the `compress` commands."""
