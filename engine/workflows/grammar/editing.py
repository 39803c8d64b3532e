"""A person's changes to the project's grammar. Each is one undo step."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from treegraft.engine.annotation import OPEN, Sentence
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.grammar import write_grammar
from treegraft.engine.languages.grammar import Affix, Entry, Grammar, RuleText, WordList
from treegraft.engine.languages.grammar_checks import (
    check_size,
    checked_affix,
    checked_entry,
    checked_list,
    checked_rule,
)
from treegraft.engine.languages.grammar_text import Statement
from treegraft.engine.languages.keys import form_key
from treegraft.engine.languages.lexicon import LEXICAL, follow_lexicon
from treegraft.engine.projection.rules import check_rule_name
from treegraft.engine.search.grammar_values import statement_values
from treegraft.engine.store.grammar import AffixRecord, NoteRecord, RuleRecord, WordRecord
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Records, Row
from treegraft.engine.workflows.corpus.scheme import admit_grammar
from treegraft.engine.workflows.grammar.collections import AFFIXES, LISTS, NOTE, RULES, WORDS
from treegraft.engine.workflows.grammar.combining import combined
from treegraft.engine.workflows.grammar.sources import (
    check_statement,
    faults_of,
    read_named_grammar,
)
from treegraft.engine.workflows.treebank.editing import Editor, Outcome

T = TypeVar("T")

# For more forms than this, reading every sentence is quicker than asking the index.
_MOST_KEYS_LOOKED_UP = 50


def grammar_of(project: Project) -> Grammar:
    return project.settings.current.grammar


def set_analyses(editor: Editor, form: str, entries: Sequence[Entry]) -> Outcome:
    """In place of those that the form has, in any letter case. With none, it is undecided again."""
    checked = [checked_entry(replace(entry, form=form)) for entry in entries]
    language = editor.project.settings.current.target
    key = form_key(language, form)
    _require_new(editor.project, checked, language.entries_for(form))
    with editor.project.history.step("Change lexicon"):
        return _decide(editor, {key: checked})


def _require_new(project: Project, new: Iterable[Statement], old: Iterable[Statement]) -> None:
    """Raises OutsideScheme. What the old ones had already is no slip of this edit."""
    settings = project.settings.current
    had = {value for it in old for value in statement_values(it, settings.target)}
    typed = (value for it in new for value in statement_values(it, settings.target))
    settings.scheme.require(it for it in typed if it not in had)


def add_entries(editor: Editor, entries: Iterable[Entry]) -> Outcome:
    """A part of a step. Each form among them loses the analyses that it had."""
    language, decisions = editor.project.settings.current.target, defaultdict(list)
    for entry in entries:
        decisions[form_key(language, entry.form)].append(entry)
    return _decide(editor, decisions)


def _decide(editor: Editor, decisions: Mapping[str, Sequence[Entry]]) -> Outcome:
    """`decisions` are by form key."""
    project = editor.project
    language, records = project.settings.current.target.module, project.records(WORDS)
    known = defaultdict(list)
    for record_id, record in records.scan():
        known[form_key(language, record.entries[0].form)].append(record_id)
    for key, entries in decisions.items():
        ids, record = known[key], WordRecord(tuple(dict.fromkeys(entries)))
        records.delete_all(ids[1:] if entries else ids)
        if entries and ids:
            records.put(ids[0], record)
        elif entries:
            records.add(record)
    check_size(grammar_of(project))
    return Outcome(_carry_to_sentences(editor, decisions.keys()) if decisions else ())


def carry_changes(editor: Editor, before: Grammar) -> None:
    """A part of a step that has changed the lexicon in another way, such as a merge."""
    language = editor.project.settings.current.target
    if changed := set(before.entries) ^ set(language.grammar.entries):
        _carry_to_sentences(editor, {form_key(language, entry.form) for entry in changed})


def _carry_to_sentences(editor: Editor, keys: Collection[str]) -> tuple[int, ...]:
    project, changed = editor.project, []
    language = project.settings.current.target
    required = [keys] if len(keys) <= _MOST_KEYS_LOOKED_UP else []
    for pair_id, pair in project.pairs.holding(required, editor.progress, *OPEN):
        before = _lexical_values(pair.target)
        for word in pair.target.words:
            if form_key(language, word.form) in keys:
                follow_lexicon(language, word)
        if (after := _lexical_values(pair.target)) == before:
            continue
        if any(old and not new for (old, _), (new, _) in zip(before, after, strict=True)):
            # A guess has gone with nothing in its place, so the parser has a choice to make.
            editor.annotator.fill_gaps(pair.target)
        project.pairs.put(pair_id, pair)
        changed.append(pair_id)
    return tuple(changed)


def _lexical_values(sentence: Sentence) -> list[tuple[str, object]]:
    return [
        (getattr(it, layer), it.origins.get(layer)) for it in sentence.words for layer in LEXICAL
    ]


def put_affix(editor: Editor, old: Affix | None, new: Affix) -> Outcome:
    project, new = editor.project, checked_affix(new)
    if new != old and new in grammar_of(project).affixes:
        raise EditRefused("The grammar has that affix already.")
    _require_new(project, [new], [old] if old else [])
    with project.history.step("Change affix" if old else "Add affix"), _breaking_nothing(project):
        if old:
            record_id, records = _affix_id(project, old), project.records(AFFIXES)
            records.put(record_id, replace(records[record_id], affix=new))
        else:
            _add_affixes(project, [new])
    return Outcome(())


def remove_affix(editor: Editor, affix: Affix) -> Outcome:
    with editor.project.history.step("Remove affix"), _breaking_nothing(editor.project):
        editor.project.records(AFFIXES).delete(_affix_id(editor.project, affix))
    return Outcome(())


def _add_affixes(project: Project, affixes: Iterable[Affix]) -> None:
    known = set(grammar_of(project).affixes)
    project.records(AFFIXES).add_all(
        AffixRecord(_name_of(it), it) for it in affixes if it not in known
    )
    check_size(grammar_of(project))


def _name_of(affix: Affix) -> str:
    slot = f"{affix.from_slot} to {affix.to_slot}" if affix.from_slot else affix.slot
    return f"{affix.kind} {affix.variants[0]} in slot {slot} {affix.feats}".strip()


def _affix_id(project: Project, affix: Affix) -> int:
    for record_id, record in project.records(AFFIXES).scan():
        if record.affix == affix:
            return record_id
    raise EditRefused("That affix is no longer in the grammar.")


def put_list(editor: Editor, old_name: str, listed: WordList) -> Outcome:
    """With no `old_name`, adds it. One with the name of a built-in list takes that one's place."""
    project, listed = editor.project, checked_list(listed)
    records = project.records(LISTS)
    if listed.name != old_name and _is_listed(project, listed.name):
        raise EditRefused(f"There is a list named {listed.name} already.")
    lists = project.settings.current.target.whole_grammar.lists
    _require_new(project, [listed], [it for it in lists if it.name == old_name])
    with (
        project.history.step("Change list" if old_name else "Add list"),
        _breaking_nothing(project),
    ):
        if listed.name != old_name and (row := records.find(old_name)):
            records.delete(row.id)
        _add_lists(project, [listed])
    return Outcome(())


def remove_list(editor: Editor, name: str) -> Outcome:
    project = editor.project
    if not (row := project.records(LISTS).find(name)):
        raise EditRefused(f"The list {name} is built in. To do without it, save it with no words.")
    with project.history.step("Remove list"), _breaking_nothing(project):
        project.records(LISTS).delete(row.id)
    return Outcome(())


def _is_listed(project: Project, name: str) -> bool:
    return any(it.name == name for it in project.settings.current.target.whole_grammar.lists)


def _add_lists(project: Project, lists: Iterable[WordList]) -> None:
    records = project.records(LISTS)
    for listed in lists:
        if row := records.find(listed.name):
            records.put(row.id, listed)
        else:
            records.add(listed)
    check_size(grammar_of(project))


@contextmanager
def _breaking_nothing(project: Project) -> Iterator[None]:
    """Refuses a change after which a rule, a list or a suffix would no longer work."""
    before = faults_of(project.settings.current.target)
    yield
    for statement, fault in faults_of(project.settings.current.target).items():
        if statement not in before:
            raise EditRefused(f"{_title(statement)} would not work. {fault}")


def _title(statement: Statement) -> str:
    if isinstance(statement, Affix):
        return f"The {statement.kind} {statement.variants[0]}"
    if isinstance(statement, Entry):
        return f"The word {statement.form}"
    return f"The {'rule' if isinstance(statement, RuleText) else 'list'} {statement.name}"


def put_rule(editor: Editor, old_name: str, rule: RuleText) -> Outcome:
    """With no `old_name`, adds it after the others."""
    project, records = editor.project, editor.project.records(RULES)
    check_statement(project.settings.current.target, rule)
    rule = checked_rule(rule)
    check_rule_name(rule.name)
    if rule.name != old_name and records.find(rule.name):
        raise EditRefused(f"There is a rule named {rule.name} already.")
    rules = project.settings.current.target.whole_grammar.rules
    _require_new(project, [rule], [it for it in rules if it.name in (old_name, rule.name)])
    with project.history.step("Change rule" if old_name else "Add rule"):
        if old_name:
            row = _rule_row(project, old_name)
            if rule.name == old_name:
                records.put(row.id, replace(row.item, rule=rule))
            else:
                # A merge knows a rule by its name, so it must see the old one go.
                records.delete(row.id)
                records.add(replace(row.item, rule=rule))
        else:
            _add_rules(project, [rule])
    return Outcome(())


def remove_rule(editor: Editor, name: str) -> Outcome:
    with editor.project.history.step("Remove rule"):
        editor.project.records(RULES).delete(_rule_row(editor.project, name).id)
    return Outcome(())


def move_rule(editor: Editor, name: str, by: int) -> Outcome:
    """So many places later, or earlier if it is negative, as far as there is room."""
    records, moved = editor.project.records(RULES), _rule_row(editor.project, name)
    others = sorted(records.scan(), key=lambda it: it.item.order)
    place = [it.id for it in others].index(moved.id)
    own = others.pop(place)
    if (wanted := min(max(place + by, 0), len(others))) == place:
        return Outcome(())
    taken = [it.item.position for it in others]
    low, high = [taken[0] - 2, *taken, taken[-1] + 2][wanted : wanted + 2]
    with editor.project.history.step("Move rule"):
        if low < (middle := (low + high) / 2) < high:
            records.put(moved.id, replace(moved.item, position=middle))
        else:
            # A merge has left two rules in one position.
            others.insert(wanted, own)
            for position, (record_id, record) in enumerate(others, 1):
                records.put(record_id, replace(record, position=float(position)))
    return Outcome(())


def _add_rules(project: Project, rules: Iterable[RuleText]) -> None:
    """One whose name is taken replaces that rule, in its place."""
    records = project.records(RULES)
    last = max((it.position for it in records.all()), default=0.0)
    for number, rule in enumerate(rules, 1):
        if row := records.find(rule.name):
            records.put(row.id, replace(row.item, rule=rule))
        else:
            records.add(RuleRecord(rule, last + number))
    check_size(grammar_of(project))


def _rule_row(project: Project, name: str) -> Row[RuleRecord]:
    if row := project.records(RULES).find(name):
        return row
    raise EditRefused(f"The rule {name} is no longer in the grammar.")


def import_grammar(editor: Editor, source: Path | str) -> Outcome:
    """Adds to what the project has. A form or a rule's name that both have takes the file's."""
    project, language = editor.project, editor.project.settings.current.target
    _, grammar = read_named_grammar(source, language, editor.scheme)
    with project.history.step("Import grammar"):
        whole = combined(language.grammar, grammar, language.built_in)
        project.records(NOTE).set_only(NoteRecord(whole.note, whole.replaces_built_in))
        _keep_only(project.records(AFFIXES), lambda it: it.affix in whole.affixes)
        _keep_only(project.records(LISTS), lambda it: it.name in {it.name for it in whole.lists})
        _keep_only(
            project.records(RULES), lambda it: it.rule.name in {it.name for it in whole.rules}
        )
        _add_lists(project, whole.lists)
        _add_affixes(project, whole.affixes)
        _add_rules(project, whole.rules)
        outcome = add_entries(editor, grammar.entries)
        admit_grammar(project)
        return outcome


def _keep_only(records: Records[T], is_kept: Callable[[T], bool]) -> None:
    records.delete_all([record_id for record_id, it in records.scan() if not is_kept(it)])


def export_grammar(project: Project, path: Path) -> None:
    project.check_output(path)
    write_grammar(path, project.settings.current.target_language, grammar_of(project))
