"""The rules of each language, in the order in which they run."""

from collections.abc import Sequence

from treegraft.engine.annotation import Origin
from treegraft.engine.annotation.corrections import MADE_WAY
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

_UNIVERSAL_TAGS = (universal.tag_by_shape, universal.tag_by_label)
_UNIVERSAL_ARCS = (
    universal.mislinked_punctuation,
    universal.crossing_arc,
    universal.final_punctuation,
)

# Small units come before the phrases that they build, and phrases before clauses.
_UYGHUR = (
    words.tag_from_source,
    universal.mislinked_punctuation,
    checks.head_final,
    checks.nominative_subject,
    checks.subject_agreement,
    words.paired_words,
    words.detached_suffix,
    words.final_particle,
    words.aspect_auxiliary,
    words.serial_verb,
    words.copula,
    words.postposition,
    words.light_verb,
    universal.tag_by_label,
    nominals.degree_adverb,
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
    checks.childless_function_word,
    marks.bracket,
    marks.punctuation,
)

# The rules that run before a linguist's own, and those that run after them.
_RULE_SETS: dict[RuleSet, tuple[Sequence[Rule], Sequence[Rule]]] = {
    RuleSet.UNIVERSAL: (_UNIVERSAL_TAGS, _UNIVERSAL_ARCS),
    RuleSet.UYGHUR: ((), _UYGHUR),
}
_RESERVED = {ANALYSER.rule, LEXICON.rule, MADE_WAY.rule} | {
    rule.name for before, after in _RULE_SETS.values() for rule in (*before, *after)
}


def rules_for(target: Language, source: Language | None = None) -> Sequence[Rule]:
    """`source` is the language of the words that a linguist's rule asks about with `linked.`."""
    before, after = _RULE_SETS[target.rule_set]
    own = (
        standing.standing_rule(it, target, source or target, _RESERVED)
        for it in target.grammar.rules
    )
    return (*before, *own, *after)


def is_standing_origin(origin: Origin) -> bool:
    """Also of a linguist's rule that has been deleted since."""
    return bool(origin.rule) and origin.rule not in _RESERVED


def check_rule_name(name: str) -> None:
    """Raises TreegraftError if a built-in rule has this name."""
    standing.check_name(name, _RESERVED)
