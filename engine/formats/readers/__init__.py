"""A reader for each shape that a corpus comes in. `CorpusFiles` chooses among them."""
