"""Narrowing the lexicon's list to what is typed."""

from collections.abc import Iterable

from treegraft.engine.languages import Language
from treegraft.engine.languages.keys import case_variants, form_key, is_latin, latin_key
from treegraft.engine.workflows.grammar.lexicon import FormRow


def forms_holding(rows: Iterable[FormRow], text: str, language: Language) -> set[str]:
    """By a part of the form, also in Latin letters, or of a translation or gloss; or by a tag."""
    text, language = text.strip(), language.module
    keys = {form_key(language, it) for it in case_variants(text)}
    latin, folded = latin_key(language, text) if is_latin(text) else "", text.casefold()

    def holds(row: FormRow) -> bool:
        analyses = row.entries or row.seen
        meanings = (*row.translations, *(it.gloss for it in analyses))
        return (
            any(key in form_key(language, row.form) for key in keys)
            or any(folded in it.casefold() for it in meanings)
            or any(it.tag == text.upper() for it in analyses)
            or bool(latin and latin in latin_key(language, row.form))
        )

    return {row.form for row in rows if holds(row)}
