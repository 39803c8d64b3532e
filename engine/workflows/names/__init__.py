"""The Names tab and the `names` commands."""
