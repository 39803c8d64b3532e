"""The Models tab: parsers, their scores, and the projection rules."""
