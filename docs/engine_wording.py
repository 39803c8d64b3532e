"""What docs/engine_messages.py cannot tell from the engine's source."""

# Messages that the engine joins from several pieces.
JOINED = (
    "{0}: {1}",
    "{0} ({1})",
    "{0} {1}",
    "{0} and {1} more",
    "{0} (shown)",
    "{0} as {1}",
    "{0} of {1} ({2})",
    "empty node {0}",
    "Agreement on {0} words: UAS {1}, LAS {2}, kappa on labels {3}.",
    "Agreement on {0} words: tags {1}, UAS {2}, LAS {3}, kappa on labels {4}.",
    "{0}: cannot be written: {1}",
    "{0}: cannot be written: {1}. If another program has it open, close it there.",
    "The file has:",
    "Line {0} names the columns.",
    "Line {0} names the columns, and nothing above it is a pair.",
    "Joined, to match the other side: {0}.",
    "With no translation: {0}.",
    "Left out, since only {0} has them: {1}.",
    "The texts differ after the last gold sentence: the gold trees "
    "have {0} and the others have {1}. Score trees of the same text, in the same order.",
    "The texts differ in sentence {0}: the gold trees have {1} and "
    "the others have {2}. Score trees of the same text, in the same order.",
    "The prefix {0}",
    "The suffix {0}",
    "The proclitic {0}",
    "The enclitic {0}",
    "Also taken: {0}.",
    "Added to the scheme: {0}.",
    "Removed from the scheme: {0}.",
    "Guesses that came back changed: {0}. They are conflicts, unless "
    "you say whether a person or a tool changed them.",
    "Linked to {0} ({1}).",
    "Linked to {0} ({1}), the {2} of {3}.",
    "Linked to {0} ({1}), the source's root.",
    "{0}: no vote, as a bad translation.",
    "{0}: no vote, until it has a tree and links.",
    "{0}: linked to no word.",
    "{0}: {1}, from {2}.",
    "it is given as {0}, but its words are {1}. Correct the language, "
    "or add the script to its code, as in sr-Latn",
    "UD has no lists for the language {0}, so levels 4 and 5 were not checked.",
)
# Those pieces, and texts that read like English but never reach the window.
UNSHOWN = (
    *("{0} forms that fit a template", "Pairs after the rule: {0}", "tags {0},"),
    *("Agreement on {0} words: {1}UAS {2}, LAS {3}, kappa on labels {4}.", "empty node"),
    *("Training the learner '{0}'", "bytes {0}-"),
    *(". If another program has it open, close it there.", "{0}: cannot be written: {1}{2}"),
    *("newdoc id", "{0} {1} The file has:{2}", "and {0} more"),
    *(", and nothing above it is a pair", "Line {0} names the columns{1}."),
    *("Joined, to match the other side", "Left out, since only {0} has them"),
    *("replaces built-in", "language {0}", "note {0}", "word {0} {1}", "list {0} {1}"),
    *("rule {0}: {1}{2}", "rule off {0}: {1}{2}", "mandarin chinese"),
    *("every letter has a rule with no context", "same consonant", "same vowel"),
    *("different vowels", "near pair", "other reading", "on encoder/"),
    "The texts differ {0}: the gold trees have {1} and the others "
    "have {2}. Score trees of the same text, in the same order.",
    *("Clear {0}", "link origins", "as {0}", "corpus {0}", "treebank of", "{0} to {1}"),
    *("{0} {1} in slot {2} {3}", "The {0} {1}", "file {0}", ", word {0}", "Also taken:"),
    *("Added to", "Removed from", "{0} the scheme: {1}."),
    "Guesses that came back changed: {0}. They are conflicts,",
    "unless you say whether a person or a tool changed them.",
    "No dependency relation types have been permitted for language",
    *("automatic with corrections", "converted with corrections", "converted from manual"),
    *("manual native", "not available", "UD {0}-{1}", "License: {0}", "Change {0}"),
    *("Linked to {0} ({1})", ", the {0} of {1}", ", the source's root"),
    *("no vote, as a bad translation", "no vote, until it has a tree and links"),
    *("linked to no word", "of {0}", "{0}, from {1}"),
    "it is given as {0}, but its words are {1}",
    *("Correct the language, or add the script to its code, as in sr-Latn", "Replace {0}"),
    "Ph Th Kh H Tc Tch c TSc TSch Sc Zc TS TSh",
)
# Words that fill a `{0:w}` field.
TERMS = (
    *("head", "label", "tag", "lemma", "form", "feats", "feature", "xpos", "misc", "deps"),
    *("gloss", "glosses", "arc", "words", "links", "flags", "entities", "names", "abbreviations"),
    *("compression", "grammar", "sentences", "sentence", "source", "target", "translation"),
    *("text", "line", "row", "value", "segment", "prefix", "suffix", "proclitic", "enclitic"),
    *("short", "full", "over", "under", "unfinished", "licence", "genre", "contributors"),
    *("contact", "parser", "Lemmas", "Features", "Glosses", "Abbreviations", "Parts of speech"),
    *("a cycle", "a machine's guesses"),
)
# What the operating system and SQLite most often give as a cause.
SYSTEM_CAUSES = (
    *("No such file or directory", "Permission denied", "Is a directory", "Not a directory"),
    *("No space left on device", "Read-only file system", "File name too long"),
    *("database or disk is full", "file is not a database", "database disk image is malformed"),
    *("disk I/O error", "database is locked", "unable to open database file"),
    "attempt to write a readonly database",
)
