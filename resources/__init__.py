"""Data that ships with treegraft: samples, language tables and the download list."""
