"""The corpus's forms beside the lexicon's decisions, as a list and as a table."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from treegraft.engine.annotation import READABLE, Pair, Word
from treegraft.engine.errors import BadInput, EditRefused, Problem
from treegraft.engine.formats.rows import Row
from treegraft.engine.formats.spreadsheets import write_table
from treegraft.engine.formats.tables import Table
from treegraft.engine.languages.grammar import Entry
from treegraft.engine.languages.grammar_checks import check_counts, checked_entry
from treegraft.engine.languages.keys import form_key
from treegraft.engine.languages.lexicon import LEXICAL
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.search.grammar_values import values_of
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.scheme import admit_grammar
from treegraft.engine.workflows.grammar.editing import add_entries
from treegraft.engine.workflows.grammar.sources import require_room
from treegraft.engine.workflows.treebank.editing import Editor, Outcome

_MOST_SHOWN = 5
_TITLES = {
    "form": "forms?|words?",
    "tag": "tags?|u?pos|part of speech",
    "lemma": "lemmas?",
    "feats": "feats|features",
    "gloss": "gloss(es)?",
}
# Tag, lemma, features and gloss.
_Values = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class FormRow:
    # Its commonest spelling.
    form: str
    count: int
    # These two have the commonest first, but analyses with a person's value before all guesses.
    translations: list[str]
    seen: list[Entry]
    # The lexicon's.
    entries: list[Entry]


@dataclass(slots=True)
class _Occurrences:
    spellings: Counter[str] = field(default_factory=Counter)
    translations: Counter[str] = field(default_factory=Counter)
    given: Counter[_Values] = field(default_factory=Counter)
    guessed: Counter[_Values] = field(default_factory=Counter)

    def add(self, word: Word, translation: str) -> None:
        self.spellings[word.form] += 1
        if translation:
            self.translations[translation] += 1
        gloss = word.get_misc("Gloss") if word.misc else ""
        if any(values := (word.tag, word.lemma, word.feats, gloss)):
            is_given = gloss or any(map(word.is_fixed, LEXICAL))
            (self.given if is_given else self.guessed)[values] += 1

    def row(self, entries: list[Entry]) -> FormRow:
        form = self.spellings.most_common(1)[0][0] if self.spellings else entries[0].form
        seen = dict.fromkeys(it for it, _ in self.given.most_common() + self.guessed.most_common())
        return FormRow(
            form,
            self.spellings.total(),
            [text for text, _ in self.translations.most_common(_MOST_SHOWN)],
            [Entry(form, *values) for values in list(seen)[:_MOST_SHOWN]],
            entries,
        )


def lexicon_rows(project: Project, progress: Progress = SILENT) -> list[FormRow]:
    """Every form of the corpus or the lexicon. The undecided come first, the commonest of all."""
    language = project.settings.current.target
    found: dict[str, _Occurrences] = defaultdict(_Occurrences)
    for _, pair in project.pairs.track("Counting the words", progress, *READABLE):
        linked = _linked_forms(pair)
        for word in pair.target.words:
            found[form_key(language.module, word.form)].add(word, " ".join(linked[word.id]))
    entries = defaultdict(list)
    for entry in language.grammar.entries:
        entries[form_key(language.module, entry.form)].append(entry)
    rows = [found[key].row(entries[key]) for key in found.keys() | entries.keys()]
    return sorted(rows, key=_place)


def _place(row: FormRow) -> tuple[bool, bool, int, str]:
    # Punctuation and figures are tagged by their shape, and need no decision.
    return bool(row.entries), not any(map(str.isalpha, row.form)), -row.count, row.form


def _linked_forms(pair: Pair) -> dict[int, list[str]]:
    linked = defaultdict(list)
    for source, target in sorted(pair.links.present):
        if source <= len(pair.source.words):
            linked[target].append(pair.source[source].form)
    return linked


def export_table(project: Project, path: Path, progress: Progress = SILENT) -> None:
    """A row for each analysis. An undecided form has an empty one, so no guess comes back."""
    project.check_output(path)
    rows = (
        (it.form, it.tag, it.lemma, it.feats, it.gloss, row.count, ", ".join(row.translations))
        for row in lexicon_rows(project, progress)
        for it in row.entries or [Entry(row.form)]
    )
    write_table(path, [*_TITLES, "count", "translations"], rows)


def import_table(editor: Editor, path: Path) -> Outcome:
    """All or nothing. A row with only a form is passed over, and removes no decision."""
    table = Table.read(path, None, _TITLES)
    if "form" not in table.columns or len(table.columns.keys() & _TITLES) < 2:
        cause = "title one column form, and others tag, lemma, feats or gloss"
        raise BadInput(Problem(str(path), table.sample[0].line if table.sample else 0, cause))
    entries, scheme = list[Entry](), editor.scheme
    for row in table.rows:
        try:
            entries += (found := _entry_in(table, row))
            require_room(scheme, (value for it in found for value in values_of(it)))
            check_counts(len(entries))
        except EditRefused as refusal:
            raise BadInput(table.problem(row, str(refusal))) from None
    with editor.project.history.step("Import lexicon"):
        outcome = add_entries(editor, entries)
        admit_grammar(editor.project)
        return outcome


def _entry_in(table: Table, row: Row) -> list[Entry]:
    if row.fault:
        raise EditRefused(row.fault)
    form, *cells = (table.cell(row, meaning).strip() for meaning in _TITLES)
    values = ["" if cell == "_" else cell for cell in cells]
    return [checked_entry(Entry(form, *values))] if any(values) else []
