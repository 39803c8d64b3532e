"""What an imported grammar makes of a project's. The built-in grammar is the base of both."""

from dataclasses import replace

from treegraft.engine.languages.grammar import Grammar, WordList
from treegraft.engine.languages.grammar_checks import checked_list


def combined(ours: Grammar, theirs: Grammar, built_in: Grammar) -> Grammar:
    """The affixes, lists and rules. What one side has left as it was built in yields to the other.

    Of a rule that both have changed, theirs is taken. Such a list gets the words of both.
    """
    # Only a whole copy shows, by lacking something, that it was removed.
    ours_lack, theirs_lack = (
        _items(built_in) - _items(it) if it.replaces_built_in else set() for it in (ours, theirs)
    )
    gone = ours_lack | theirs_lack
    affixes = dict.fromkeys(it for it in (*ours.affixes, *theirs.affixes) if it not in gone)
    rules = {it.name: it for it in ours.rules if it not in theirs_lack}
    for rule in theirs.rules:
        if rule not in built_in.rules or not (rule.name in rules or rule in ours_lack):
            rules[rule.name] = rule
    bases = {it.name: it for it in built_in.lists}
    lists = {it.name: it for it in ours.lists if it not in theirs_lack}
    for listed in theirs.lists:
        if listed.name in lists:
            lists[listed.name] = _both(lists[listed.name], listed, bases.get(listed.name))
        elif listed not in ours_lack:
            lists[listed.name] = listed
    notes = dict.fromkeys([*ours.note.splitlines(), *theirs.note.splitlines()])
    return Grammar(
        affixes=tuple(affixes),
        rules=tuple(rules.values()),
        note="\n".join(notes),
        lists=tuple(lists.values()),
        replaces_built_in=ours.replaces_built_in or theirs.replaces_built_in,
    )


def _items(grammar: Grammar) -> set[object]:
    return {*grammar.affixes, *grammar.rules, *grammar.lists}


def _both(ours: WordList, theirs: WordList, base: WordList | None) -> WordList:
    own, other = set(ours.words), set(theirs.words)
    words = (own | other) - (set(base.words if base else ()) - (own & other))
    is_as_built_in = base is not None and replace(theirs, words=base.words) == base
    return checked_list(replace(ours if is_as_built_in else theirs, words=tuple(words)))
