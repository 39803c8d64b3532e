"""Finding words and patterns in trees, and reading the rules that act on them."""
