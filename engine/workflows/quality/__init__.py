"""Quality across a corpus."""
