"""What a lexicon and answers on word order buy: python benchmarks/linguist.py DATA

A simulated linguist takes both from a panel language's 100 trees, or spends as many edits on those
trees. There is no encoder. Each language is aligned once with English, in one pass and with no
grammar, and each row's parser learns from the partial trees that these links project.
It is scored on the 400 development trees, with their gold words.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from panel import PANEL, Bench, bench, row

from treegraft.engine.annotation import Pair, Sentence
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.languages import Language, build_language, get_language
from treegraft.engine.languages.grammar import NO_GRAMMAR, Entry, Grammar, RuleText
from treegraft.engine.parsing.parser import Parser
from treegraft.engine.projection.projector import Projector
from treegraft.engine.search.actions import read_rule
from treegraft.engine.workflows.treebank.batch import align_files
from treegraft.engine.workflows.treebank.parsers import score, train_parser
from treegraft.engine.workflows.treebank.simulation import Edits, Way, correct

FORMS = 200
# A form's further tag is an analysis if it has this share of its occurrences, and more than one.
REAL_SHARE = 0.2
# An answer is firm if this share of so many arcs go one way.
FIRM_SHARE, FEWEST_ARCS = 0.85, 10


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
    return [
        Entry(form, tag)
        for form, _ in counts.most_common(FORMS)
        for rank, (tag, count) in enumerate(seen[form].most_common())
        if rank == 0 or (count > 1 and count >= REAL_SHARE * seen[form].total())
    ]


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
    """Each way to spend edits, their number, and its parser. An analysis or an answer is one."""
    pairs, trees = aligned(ours, code), load_conllu(ours.data / "panel" / f"{code}-100.conllu")
    entries, answers = tuple(lexicon(get_language(code), pairs, trees)), list(firm_answers(trees))
    releases = tuple(releasing(*it) for it in answers)
    attachments = tuple(attaching(*it) for it in answers if it[0].reach)
    budget = len(entries) + len(QUESTIONS)
    plain = taught(code, NO_GRAMMAR, pairs)
    yield "Nothing", 0, plain
    yield "Lexicon", len(entries), taught(code, Grammar(entries), pairs)
    grammar = Grammar(entries, rules=releases + attachments)
    yield "Lexicon and word order", budget, taught(code, grammar, pairs)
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
