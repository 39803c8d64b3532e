"""A frozen multilingual encoder, which gives the aligner, the parser and entities their vectors."""
