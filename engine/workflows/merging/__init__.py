"""Taking in work that comes back: edited in another tool, or in a colleague's project."""
