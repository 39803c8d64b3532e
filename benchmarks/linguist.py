"""What a linguist's grammar buys: python benchmarks/linguist.py DATA

A simulated linguist takes a lexicon, affixes, rules and answers on word order from a panel
language's 100 trees, or spends as many edits on those trees. There is no encoder. The corpus is
aligned with English in one pass, and each row's parser learns from the partial trees that the links
project. It is scored on the 400 development trees, with their gold words.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise, starmap
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from panel import PANEL, Bench, bench, row

from treegraft.engine.alignment.aligner import align
from treegraft.engine.annotation import Pair, Sentence, Word
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.annotation.sentence import join_features
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.languages import Language, build_language, get_language
from treegraft.engine.languages.affixes import SHORTEST_STEM
from treegraft.engine.languages.grammar import (
    NO_GRAMMAR,
    Affix,
    AffixKind,
    Entry,
    Grammar,
    RuleText,
)
from treegraft.engine.parsing.parser import Parser
from treegraft.engine.projection.projector import Projector
from treegraft.engine.search.actions import read_rule
from treegraft.engine.search.splitting import grammar_splitter
from treegraft.engine.workflows.grammar.affixes import affixes_in
from treegraft.engine.workflows.grammar.suggestions import rules_from
from treegraft.engine.workflows.treebank.batch import align_files
from treegraft.engine.workflows.treebank.parsers import score, train_parser
from treegraft.engine.workflows.treebank.reviews import Guess, ReviewedTree
from treegraft.engine.workflows.treebank.simulation import Edits, Way, correct

FORMS, AFFIXES, RULES = 200, 40, 40
# A form's further tag is an analysis if it has this share of its occurrences, and more than one.
REAL_SHARE = 0.2
# An answer is firm if this share of so many arcs go one way.
FIRM_SHARE, FEWEST_ARCS = 0.85, 10
# An affix means what this share of so many words with it have in common.
COMMON_SHARE, FEWEST_WORDS = 0.8, 3


class Question(NamedTuple):
    """Does a word with this label come before its head, or after it?"""

    label: str
    # With a firm answer, a word with this tag goes to the nearest of these heads within reach.
    tag: str = ""
    heads: str = ""
    reach: int = 0


# A reach ends where under half of the further arcs are right, in the five languages' 100 trees as
# the lexicon's parser tags them. For adjectives that is so from the first word on.
QUESTIONS = (
    Question("det", "DET", "NOUN|PROPN", 2),
    Question("nummod", "NUM", "NOUN", 1),
    Question("case", "ADP", "NOUN|PROPN|PRON", 2),
    Question("aux", "AUX", "VERB", 1),
    Question("mark", "SCONJ", "VERB", 3),
    *map(Question, ("amod", "advmod", "nsubj", "obj", "obl", "nmod", "acl", "cop")),
)


def lexicon(language: Language, pairs: Sequence[Pair], trees: Sequence[Sentence]) -> list[Entry]:
    forms = (language.normalise(word.form) for pair in pairs for word in pair.target.words)
    counts = Counter(form for form in forms if any(map(str.isalpha, form)))
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for word in (word for tree in trees for word in tree.words):
        seen[language.normalise(word.form)][word.tag] += 1
    answered = [form for form, _ in counts.most_common() if form in seen]
    return [
        Entry(form, tag)
        for form in answered[:FORMS]
        for rank, (tag, count) in enumerate(seen[form].most_common())
        if rank == 0 or (count > 1 and count >= REAL_SHARE * seen[form].total())
    ]


def affixes(
    language: Language, pairs: Sequence[Pair], trees: Sequence[Sentence]
) -> Iterator[Affix]:
    """The proposals for which the trees show one tag, or some features."""
    words = {language.normalise(word.form): word for tree in trees for word in tree.words}
    for proposal in affixes_in(language, (pair.target for pair in pairs)):
        affix = proposal.affix
        has = str.endswith if affix.kind is AffixKind.SUFFIX else str.startswith
        found = [
            word
            for key, word in words.items()
            if any(has(key, it) and len(key) >= len(it) + SHORTEST_STEM for it in affix.variants)
        ]
        counts = Counter(word.tag for word in found)
        tags = tuple(it for it, count in counts.most_common() if count >= REAL_SHARE * len(found))
        features = Counter(it for word in found for it in word.features.items())
        common = {
            it: value for (it, value), n in features.items() if n >= COMMON_SHARE * len(found)
        }
        is_clear = sum(map(counts.__getitem__, tags)) >= COMMON_SHARE * len(found)
        if len(found) >= FEWEST_WORDS and is_clear and (common or len(tags) == 1):
            yield replace(affix, tags=tags, feats=join_features(common))


def spelling(trees: Sequence[Sentence]) -> Grammar:
    """What splits the corpus as the trees are split, at apostrophes and hyphens."""
    counts = Counter(word.form.lower() for tree in trees for word in tree.words)
    kinds = {}
    for sentence in trees:
        for word, following in pairwise(sentence.words):
            if word.form[1:].endswith("'") and not word.space_after and following.form.isalpha():
                kinds[word.form.lower()] = AffixKind.PROCLITIC
            if following.form[:-1].startswith("'"):
                kinds[following.form.lower()] = AffixKind.ENCLITIC
    clitics = tuple(Affix(kind, (form,)) for form, kind in kinds.items() if counts[form] > 1)
    joins = []
    for name, marks in (("hyphen", "-"), ("apostrophe", "'’")):
        hosts = sorted(it[:-1] for it in counts if it[-1] in marks and it[:-1].isalpha())
        if len(hosts) >= FEWEST_WORDS:
            text = f"form={'|'.join(hosts)} << form=/[{marks}]/ distance=1 => join"
            joins.append(RuleText(f"join-{name}", text))
    return Grammar(affixes=clitics, rules=tuple(joins))


def suggested(parser: Parser, trees: Sequence[Sentence]) -> tuple[RuleText, ...]:
    """The rules that treegraft suggests where the trees correct the parser, the surest first."""

    def review(tree: Sentence, words: Sequence[Word]) -> tuple[Pair, ReviewedTree]:
        arcs = {it.id: Guess(it.head, it.label, None) for it in words}
        return Pair(target=tree), ReviewedTree(tree, arcs, False, {it.id: it.tag for it in words})

    reviews = map(review, trees, (it.words for it in parsed(parser, trees)))
    found = rules_from(reviews, parser.language, get_language("en"))[:RULES]
    return tuple(it.rule for it in sorted(found, key=lambda it: -it.precision))


def firm_answers(trees: Sequence[Sentence]) -> Iterator[tuple[Question, bool]]:
    """With each question, whether the word comes before its head."""
    words = (word for tree in trees for word in tree.words)
    arcs = Counter((universal(it.label), it.id < it.head) for it in words if it.head)
    for question in QUESTIONS:
        before, after = arcs[question.label, True], arcs[question.label, False]
        if before + after >= FEWEST_ARCS and max(before, after) >= FIRM_SHARE * (before + after):
            yield question, before > after


def releasing(question: Question, is_before: bool) -> RuleText:
    text = f"label={question.label} {'after' if is_before else 'before'}=head => release"
    return RuleText(f"order-{question.label}", text)


def attaching(question: Question, is_before: bool) -> RuleText:
    label, tag, heads, reach = question
    sign, between = ("<<", "before") if is_before else (">>", "after")
    query = f"tag={tag} name=w {sign} tag={heads} distance=1..{reach} name=h"
    barrier = f"from=w !{sign} tag=VERB|PUNCT {between}=h"
    return RuleText(f"nearest-{label}", f"{query} {barrier} => attach h {label}")


def aligned(ours: Bench, code: str) -> list[Pair]:
    files = ours.parsed_source("en", ours.text("en")), ours.text(code)
    links = ours.folder / f"{code}.links"
    if not links.exists():
        align_files(CorpusFiles(files, "en", code), links)
    return [it for it in CorpusFiles(files, "en", code, links=links).pairs() if it.voters]


def realigned(language: Language, pairs: Sequence[Pair]) -> list[Pair]:
    """With the grammar's words and stems."""
    split = grammar_splitter(language)
    fresh = [Pair(it.source, split(it.target.without_annotation())) for it in pairs]
    for pair, found in zip(fresh, align(fresh, get_language("en"), language), strict=True):
        pair.links.replace_guesses(found.chosen, found.probabilities)
    return [it for it in fresh if it.voters]


def taught(code: str, grammar: Grammar, pairs: Sequence[Pair]) -> Parser:
    language = build_language(code, grammar)
    for rule in grammar.rules:
        # The projector would pass over a faulty rule in silence.
        read_rule(rule.text, language)
    projector = Projector(get_language("en"), language)
    for pair in pairs:
        projector.project(pair)
    return train_parser(language, (), [it.target for it in pairs if not it.filter_reason])


def parsed(parser: Parser, trees: Sequence[Sentence]) -> list[Sentence]:
    guesses = [tree.without_annotation() for tree in trees]
    parser.parse_all(guesses)
    return guesses


def corrected(parser: Parser, trees: Sequence[Sentence], budget: int) -> tuple[list[Sentence], int]:
    """The first trees, and the edits that they took. The last is finished, past the budget."""
    edits, reviewed = Edits(), []
    for guess, tree in zip(parsed(parser, trees), trees, strict=True):
        if edits.total >= budget:
            break
        correct(guess, tree, Way.READING, parser, edits)
        reviewed.append(guess)
    return reviewed, edits.total


def linguists(ours: Bench, code: str) -> Iterator[tuple[str, int, Parser]]:
    """Each way to spend edits, their number, and its parser.

    An analysis, an affix, a rule or an answer is one edit. Each grammar adds to the one before.
    """
    pairs, trees = aligned(ours, code), load_conllu(ours.data / "panel" / f"{code}-100.conllu")
    language = get_language(code)

    def spent(title: str, grammar: Grammar) -> tuple[str, int, Parser]:
        edits = len(grammar.entries) + len(grammar.affixes) + len(grammar.rules)
        return title, edits, taught(code, grammar, pairs)

    plain = taught(code, NO_GRAMMAR, pairs)
    yield "Nothing", 0, plain
    yield spent("Lexicon", Grammar(tuple(lexicon(language, pairs, trees))))

    grammar = spelling(trees)
    accepted = islice(affixes(language, pairs, trees), AFFIXES)
    grammar = replace(grammar, affixes=(*grammar.affixes, *accepted))
    pairs = realigned(build_language(code, grammar), pairs)
    grammar = replace(grammar, entries=tuple(lexicon(language, pairs, trees)))
    yield (with_affixes := spent("and affixes", grammar))

    grammar = replace(grammar, rules=grammar.rules + suggested(with_affixes[2], trees))
    yield (with_rules := spent("and rules", grammar))

    answers, budget = list(firm_answers(trees)), with_rules[1] + len(QUESTIONS)
    order = *starmap(releasing, answers), *(attaching(*it) for it in answers if it[0].reach)
    grammar = replace(grammar, rules=grammar.rules + order)
    yield "and word order", budget, taught(code, grammar, pairs)

    reviewed, edits = corrected(plain, trees, budget)
    yield "Trees", edits, plain.refined(reviewed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--languages", nargs="+", choices=PANEL, default=PANEL)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the source and the links")
    options = parser.parse_args()
    print("| Target | Spent on | Edits | UPOS | LAS |\n|---|---|--:|--:|--:|")
    results = defaultdict(list)
    with bench(options.data, options.keep, neural=False) as ours:
        for code in options.languages:
            gold = load_conllu(options.data / "panel" / f"{code}-score.conllu")
            for title, edits, model in linguists(ours, code):
                scores = score(gold, parsed(model, gold))
                results[title].append((edits, scores.upos, scores.las))
                print(row(code, title, *results[title][-1]), flush=True)
    for title, rows in results.items():
        print(row("Mean", title, *map(fmean, zip(*rows, strict=True))))


if __name__ == "__main__":
    main()
