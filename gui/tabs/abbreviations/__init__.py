"""The Abbreviations tab."""
