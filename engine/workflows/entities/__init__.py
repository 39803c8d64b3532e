"""The Entities tab and the `entities` commands."""
