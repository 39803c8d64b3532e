"""Finding words and patterns in trees."""
