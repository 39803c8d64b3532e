"""The glosses that a form has been given, to offer wherever it comes again."""

from collections import Counter
from itertools import chain, islice

from treegraft.engine.annotation import Side, Status, Word
from treegraft.engine.languages.keys import form_key
from treegraft.engine.progress import SILENT
from treegraft.engine.store.project import Project

# Of each kind, so that a frequent form is answered at once.
_MOST_SENTENCES = 150


def glosses_for(project: Project, side: Side, word: Word) -> list[str]:
    """The lexicon's first, then those in the corpus. Of each, those of the word's tag lead."""
    settings, pairs = project.settings.current, project.pairs
    language = settings.target if side is Side.TARGET else settings.source
    key = form_key(language, word.form)
    worked_on = pairs.holding([{key}], SILENT, Status.IN_PROGRESS, Status.REVIEWED)
    others = pairs.holding([{key}], SILENT, Status.UNREVIEWED, Status.SKIPPED)
    found = Counter(
        (it.get_misc("Gloss"), it.tag)
        for _, pair in chain(islice(worked_on, _MOST_SENTENCES), islice(others, _MOST_SENTENCES))
        for it in pair.side(side).words
        if it.misc and form_key(language, it.form) == key
    )
    decided = [(it.gloss, it.tag or word.tag) for it in language.entries_for(word.form)]
    ranked = (
        gloss
        for glosses in (decided, [it for it, _ in found.most_common()])
        for gloss, _ in sorted(glosses, key=lambda it: it[1] != word.tag)
    )
    return list(dict.fromkeys(filter(None, ranked)))
