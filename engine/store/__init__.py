"""The project file: pairs, history and models in one SQLite database. The only SQL."""
