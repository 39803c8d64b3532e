"""The rules of each language, in the order in which they run."""

from collections.abc import Sequence
from typing import NamedTuple

from treegraft.engine.annotation import Origin
from treegraft.engine.annotation.corrections import MADE_WAY
from treegraft.engine.annotation.origin import FIELD_NOTES
from treegraft.engine.languages import Language, RuleSet
from treegraft.engine.languages.lexicon import ANALYSER, LEXICON
from treegraft.engine.projection.rules import standing, universal
from treegraft.engine.projection.rules.rule import Rule
from treegraft.engine.projection.rules.uyghur import (
    checks,
    clauses,
    coordination,
    marks,
    nominals,
    roles,
    words,
)

__all__ = ["Rule", "check_rule_name", "is_standing_origin", "rules_for"]


class _Written(NamedTuple):
    """The place of a rule that the language's built-in grammar has as text, and a user may edit."""

    name: str
    number: int | None = None


_UNIVERSAL_TAGS = (universal.tag_by_shape, universal.tag_by_label)
_UNIVERSAL_ARCS = (
    universal.mislinked_punctuation,
    universal.arc_against_tag,
    universal.crossing_arc,
    universal.final_punctuation,
)

# Small units come before the phrases that they build, and phrases before clauses.
_UYGHUR: Sequence[Rule | _Written] = (
    words.tag_from_source,
    universal.mislinked_punctuation,
    checks.head_final,
    _Written("nominative-subject", 1),
    checks.subject_agreement,
    _Written("paired-words"),
    _Written("detached-suffix"),
    _Written("final-particle"),
    words.aspect_auxiliary,
    words.serial_verb,
    words.copula,
    words.postposition,
    words.light_verb,
    universal.tag_by_label,
    _Written("degree-adverb"),
    nominals.numeral,
    nominals.name,
    nominals.noun_modifier,
    nominals.attributive_noun,
    coordination.conjunction,
    coordination.adjective_list,
    nominals.pronoun_determiner,
    nominals.attributive_adjective,
    nominals.genitive_possessor,
    nominals.relative_clause,
    coordination.phrase_conjunction,
    coordination.noun_list,
    roles.projected_modifier,
    coordination.clause_conjunction,
    nominals.parenthesis,
    clauses.speaker,
    clauses.afterthought,
    clauses.final_predicate,
    clauses.quotation,
    clauses.finite_clause,
    clauses.adverbial,
    roles.accusative_object,
    roles.adjective_complement,
    roles.dative_goal,
    roles.oblique,
    roles.adverbial_adjective,
    clauses.address,
    roles.projected_role,
    roles.bare_object,
    roles.adjective_subject,
    roles.subject,
    clauses.connective,
    _Written("childless-function-word"),
    marks.bracket,
    marks.punctuation,
)

# The rules that run before a linguist's own, and those that run after them.
_RULE_SETS: dict[RuleSet, tuple[Sequence[Rule], Sequence[Rule | _Written]]] = {
    RuleSet.UNIVERSAL: (_UNIVERSAL_TAGS, _UNIVERSAL_ARCS),
    RuleSet.UYGHUR: ((), _UYGHUR),
}
_RESERVED = {ANALYSER.rule, FIELD_NOTES.rule, LEXICON.rule, MADE_WAY.rule} | {
    rule.name
    for before, after in _RULE_SETS.values()
    for rule in (*before, *after)
    if isinstance(rule, Rule)
}


def rules_for(target: Language, source: Language | None = None) -> Sequence[Rule]:
    """`source` is the language of the words that a linguist's rule asks about with `linked.`."""
    before, after = _RULE_SETS[target.rule_set]
    source = source or target
    texts = {it.name: it for it in target.whole_grammar.rules}
    later = [
        it
        if isinstance(it, Rule)
        else standing.built_in_rule(texts.pop(it.name), it.number, target, source)
        for it in after
        if isinstance(it, Rule) or it.name in texts
    ]
    own = (standing.standing_rule(it, target, source, _RESERVED) for it in texts.values())
    return (*before, *own, *later)


def is_standing_origin(origin: Origin) -> bool:
    """Also of a linguist's rule that has been deleted since."""
    return bool(origin.rule) and origin.rule not in _RESERVED


def check_rule_name(name: str) -> None:
    """Raises TreegraftError if a built-in rule has this name."""
    standing.check_name(name, _RESERVED)
