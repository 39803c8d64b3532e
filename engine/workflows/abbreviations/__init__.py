"""The Abbreviations tab and the `abbreviations` commands."""
