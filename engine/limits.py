"""Sizes past which input is refused. docs/formats.md states them for users."""

MAX_WORDS = 500
# Of a name or an abbreviation.
MAX_NAME_CHARACTERS = 100
MAX_MINED_PAIRS = 50_000
MAX_LINE_CHARACTERS = 100_000
# In a row. Normalising a run takes time by the square of its length.
MAX_COMBINING_MARKS = 500
# Of one CoNLL-U sentence. Up to here, one that has too many words is kept for repair.
MAX_SENTENCE_CHARACTERS = 5_000_000
# Sentences, names or pairs in a tab beside the treebank.
MAX_ITEMS = 200_000
# Of the documents to search, or the corpus to mine, that are loaded at one time.
MAX_TEXT_BYTES = 2**29
# Of a side of the project's corpus that is searched for names or mined. The rest is left out.
MAX_SIDE_CHARACTERS = 25_000_000
# Of all the treebanks of other languages that a parser learns from first.
MAX_RELATED_WORDS = 1_000_000
# Of a grammar.
MAX_LEXICON_ENTRIES = 50_000
MAX_AFFIXES = 2_000
MAX_AFFIX_SLOT = 20
MAX_RULES = 500
MAX_WORD_LISTS = 500
MAX_LISTED_WORDS = 200_000
MAX_GRAMMAR_VALUE_CHARACTERS = 2_000
# A whole Bible with a tag on each word has about half as much.
MAX_USFM_BYTES = 2**26
# Of a file of running text, and of one whose sentences are to be paired.
MAX_DOCUMENT_BYTES = 2**25
MAX_DOCUMENT_SENTENCES = 40_000
# Of a FLEx, ELAN or Toolbox file, which is read whole.
MAX_GLOSSED_BYTES = 2**26
MAX_TIERS = 2_000
MAX_TIER_DEPTH = 20
MAX_MAPPED_VALUES = 10_000
MAX_FILE_BYTES = 8 * 2**30
# A workbook as it is unpacked, and a model file.
MAX_ARCHIVE_BYTES = 2**30
# Of all sides together. Their vectors fill about half of the encoder's cache.
MAX_SENTENCES_ENCODED_AHEAD = 20_000
