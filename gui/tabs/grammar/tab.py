from collections.abc import Sequence
from functools import partial
from pathlib import Path

from treegraft.engine.formats import spreadsheets
from treegraft.engine.formats.grammar import SUFFIX
from treegraft.engine.progress import Work
from treegraft.engine.store.grammar import AFFIXES, LISTS, RULES, WORDS
from treegraft.engine.store.history import Step
from treegraft.engine.workflows.grammar import editing, lexicon
from treegraft.engine.workflows.treebank.training import reannotate
from treegraft.gui.actions import action
from treegraft.gui.dialogs import files
from treegraft.gui.tabs.grammar.affixes import AffixesPage
from treegraft.gui.tabs.grammar.built_in import BuiltInDialog
from treegraft.gui.tabs.grammar.lexicon import LexiconPage
from treegraft.gui.tabs.grammar.lists import ListsPage
from treegraft.gui.tabs.grammar.page import Page
from treegraft.gui.tabs.grammar.rules import RulesPage
from treegraft.gui.tabs.paged_tab import PagedTab
from treegraft.gui.threads import wait_to_read
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import column, label, panel, row, scrolling
from treegraft.gui.workspace import Workspace

_GRAMMARS: files.Kinds = {tr("Grammars"): (SUFFIX,)}
_TABLES: files.Kinds = {tr("Tables"): spreadsheets.SUFFIXES}
_LONGEST_NOTE = 300


class GrammarTab(PagedTab[Page]):
    title = "Grammar"
    purpose = tr("What you know of the language: its words, affixes and rules, for the parser.")

    def __init__(self, workspace: Workspace) -> None:
        pages = (
            LexiconPage(workspace),
            AffixesPage(workspace),
            RulesPage(workspace),
            ListsPage(workspace),
        )
        super().__init__(workspace, *(widget for page in pages for widget in page.keyboard))
        self.lexicon, self.affixes, self.rules, self.lists = pages
        for page in pages:
            page.lay_out(self.commands)
        self.set_pages(tr("Parts of the grammar"), pages)
        self.note = label(wrap=True)
        button = self.commands.button
        top = row(
            button("update_trees"),
            self.note,
            button("choose_built_in"),
            button("add_files", tr("Import…")),
            button("export"),
            grow=self.note,
        )
        self.body.setLayout(column(scrolling(panel(column(top, self.pages, grow=self.pages)))))
        workspace.project_changed.connect(self.refresh_if_shown)

    @property
    def can_save(self) -> bool:
        return self.has_body and self.page.can_save

    @property
    def can_remove(self) -> bool:
        return self.has_body and self.page.can_remove

    @property
    def can_run(self) -> bool:
        return self.page is self.rules and self.can_save

    @property
    def can_move_up(self) -> bool:
        return self.page is self.rules and self.rules.can_move(-1)

    @property
    def can_move_down(self) -> bool:
        return self.page is self.rules and self.rules.can_move(1)

    def refresh(self) -> None:
        note = tr(self.page.grammar.note)
        self.note.setText(note if len(note) <= _LONGEST_NOTE else f"{note[:_LONGEST_NOTE]}…")
        self.page.refresh()

    def show_step(self, step: Step) -> None:
        """Turns to the page of what the step changed."""
        pages = {WORDS: self.lexicon, AFFIXES: self.affixes, RULES: self.rules, LISTS: self.lists}
        self.pages.setCurrentWidget(pages.get(step.collection, self.page))

    def take_in(self, paths: Sequence[Path]) -> None:
        if self._are_ours(paths):
            self.add_files(paths)
        else:
            super().take_in(paths)

    def _are_ours(self, paths: Sequence[Path]) -> bool:
        suffixes = (SUFFIX, *spreadsheets.SUFFIXES)
        return self.has_body and all(path.suffix.lower() in suffixes for path in paths)

    def add_files(self, paths: Sequence[Path] = ()) -> None:
        if not self._are_ours(paths):
            super().add_files(paths)
            return
        for path in paths or files.ask_for_files(self, tr("Import"), {**_GRAMMARS, **files.ANY}):
            is_table = path.suffix.lower() in spreadsheets.SUFFIXES
            if not (self._import_table(path) if is_table else self._import_grammar(path)):
                break

    def _import_grammar(self, source: Path | str) -> bool:
        return self._import(partial(editing.import_grammar, source=source))

    def _import_table(self, path: Path) -> bool:
        return self._import(partial(lexicon.import_table, path=path))

    def _import(self, change: Work) -> bool:
        self.page.leave()
        if refusal := self.workspace.apply_in_bulk(change):
            self.workspace.messages.refuse(refusal)
            self.refresh()
        return not refusal

    def export(self) -> None:
        name = self.project.path.stem + SUFFIX
        if path := files.ask_where_to_save(self, tr("Export"), _GRAMMARS, name):
            with self.workspace.reporting():
                wait_to_read(self.project, partial(editing.export_grammar, path=path))
                self._announce(path)

    def _announce(self, path: Path) -> None:
        self.inform(tr("{path} is ready.", path=path))

    @action("Built-in grammars…", "File", when="has_body")
    def choose_built_in(self) -> None:
        """Start from a grammar that comes with treegraft"""
        BuiltInDialog(self, self.workspace.settings.target.code, self._import_grammar).open()

    @action("Import a table of words…", "File", when="has_body")
    def import_table(self) -> None:
        """Decide many forms at once, from a TSV, CSV or xlsx file"""
        if path := files.ask_for_file(self, tr("Import"), {**_TABLES, **files.ANY}):
            self._import_table(path)

    @action("Export the table of words…", "File", when="has_body")
    def export_table(self) -> None:
        """Write every form with its count and its analyses, to fill in elsewhere"""
        kinds = {suffix[1:].upper(): (suffix,) for suffix in spreadsheets.SUFFIXES}
        name = f"{self.project.path.stem}-lexicon"
        if path := files.ask_where_to_save(self, tr("Export"), kinds, name):
            work = partial(lexicon.export_table, path=path)
            self.workspace.read(tr("Export"), work, lambda _: self._announce(path))

    @action("Update the trees", "Models", "Ctrl+Shift+U", when="can_work")
    def update_trees(self) -> None:
        """Guess the unreviewed trees again, by the grammar as it is now. Corrections stay"""
        done = tr("What is unreviewed has been guessed again.")
        self.workspace.run(tr("Update the trees"), reannotate, lambda _: self.inform(done))

    @action("Lexicon", "Go", "Ctrl+1", "Ctrl+F", when="has_body")
    def show_lexicon(self) -> None:
        """Go to the lexicon, and filter its forms"""
        self.pages.setCurrentWidget(self.lexicon)
        self.lexicon.filter.setFocus()
        self.lexicon.filter.selectAll()

    @action("Affixes", "Go", "Ctrl+2", when="has_body")
    def show_affixes(self) -> None:
        """Go to the affixes"""
        self.pages.setCurrentWidget(self.affixes)
        self.affixes.start_typing()

    @action("Rules", "Go", "Ctrl+3", when="has_body")
    def show_rules(self) -> None:
        """Go to the rules"""
        self.pages.setCurrentWidget(self.rules)
        self.rules.start_typing()

    @action("Lists", "Go", "Ctrl+4", when="has_body")
    def show_lists(self) -> None:
        """Go to the word lists"""
        self.pages.setCurrentWidget(self.lists)
        self.lists.start_typing()

    @action("Next row", "Go", "PgDown", when="has_body")
    def next_row(self) -> None:
        """Edit the next row of the list. What you typed waits, unsaved"""
        self.page.go_on(1)

    @action("Previous row", "Go", "PgUp", when="has_body")
    def previous_row(self) -> None:
        """Edit the previous row of the list"""
        self.page.go_on(-1)

    @action("Save", "Review", "Return", "Enter", when="can_save")
    def save(self) -> None:
        """Put what the editor holds into the grammar. In the lexicon, go on to the next form"""
        self.page.save()

    @action("Drop what is typed", "Review", "Escape", when="has_body")
    def revert(self) -> None:
        """Put the editor back to what is saved"""
        self.page.revert()

    @action("Add", "Review", "Ctrl+T", when="has_body")
    def add(self) -> None:
        """Begin another analysis of this form, or a new affix, rule or list"""
        self.page.add()

    @action("Remove", "Review", when="can_remove")
    def remove(self) -> None:
        """Take the selected row out of the grammar"""
        self.page.remove()

    @action("Run once…", "Review", "Ctrl+Return", when="can_run")
    def run_once(self) -> None:
        """Preview the rule's changes, and make those that you tick"""
        self.rules.matches.run_once()

    @action("Earlier", "Review", "Alt+Up", when="can_move_up")
    def move_up(self) -> None:
        """Run this rule before the one above it"""
        self.rules.move_rule(-1)

    @action("Later", "Review", "Alt+Down", when="can_move_down")
    def move_down(self) -> None:
        """Run this rule after the one below it"""
        self.rules.move_rule(1)
