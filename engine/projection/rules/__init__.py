"""The rules of each language, in the order in which they run."""

from collections.abc import Sequence

from treegraft.engine.languages import Language, RuleSet
from treegraft.engine.projection.rules import universal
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

__all__ = ["Rule", "rules_for"]

_UNIVERSAL = (
    universal.tag_by_shape,
    universal.tag_by_label,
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

_RULE_SETS = {RuleSet.UNIVERSAL: _UNIVERSAL, RuleSet.UYGHUR: _UYGHUR}


def rules_for(target: Language) -> Sequence[Rule]:
    return _RULE_SETS[target.rule_set]
