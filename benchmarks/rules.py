"""How often each Uyghur rule fires and is right, and how well the analyser does.

    python benchmarks/rules.py DATA

The rules run on the words of ug-train with no source sentence, so those that only read or
release projected arcs never fire here: benchmarks/projection.py measures them.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import mean

from treegraft.engine.annotation import Layer, Pair, Sentence, Word
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.languages import get_language
from treegraft.engine.languages.uyghur import Uyghur, script
from treegraft.engine.projection.projector import Projector
from treegraft.engine.projection.rules import rules_for

UYGHUR = Uyghur("ug")
FEATURES = ("Case", "Person[psor]", "Person", "Tense", "VerbForm")
UNIMORPH_CASES = {"NOM", "GEN", "ACC", "DAT", "LOC", "ABL"}


def percent(outcomes: list[bool]) -> str:
    return f"{100 * mean(outcomes):.1f}" if outcomes else ""


def same_arc(gold: Word, found: Word) -> bool:
    return gold.head == found.head and gold.label.split(":")[0] == found.label.split(":")[0]


def print_rules(treebank: list[Sentence]) -> None:
    projector = Projector(get_language("zh"), UYGHUR)
    arcs = defaultdict(list)
    for gold in treebank:
        pair = Pair(target=gold.without_annotation())
        projector.project(pair)
        for wanted, found in zip(gold.words, pair.target.words, strict=True):
            origin = found.origin(Layer.HEAD)
            arcs[origin.rule if origin else ""].append((wanted, found))
    rows = [(rule.name, rule.number or "", arcs[rule.name]) for rule in rules_for(UYGHUR)]
    rows.append(("all words", "", [arc for made in arcs.values() for arc in made]))
    print("| Rule | Number | Arcs | Head right, % | Head and label right, % |")
    print("|---|---|---|---|---|")
    for name, number, made in rows:
        heads = percent([wanted.head == found.head for wanted, found in made])
        both = percent([same_arc(wanted, found) for wanted, found in made])
        print(f"| {name} | {number} | {len(made)} | {heads} | {both} |")


def check_on_treebank(treebank: list[Sentence]) -> dict[str, list[bool]]:
    checks = defaultdict(list)
    for sentence in treebank:
        checks["sentences split alike"].append(UYGHUR.tokenise(sentence.text) == sentence.forms)
        for word in sentence.words:
            analysis = UYGHUR.analyse(word.form)
            checks["tag"].append(analysis.tag == word.tag)
            if word.lemma and word.tag != "PUNCT":
                checks["lemma"].append(analysis.stem == word.lemma)
            for name in FEATURES:
                if name in word.features:
                    checks[name].append(analysis.features.get(name) == word.features[name])
    return checks


def check_on_unimorph(path: Path) -> dict[str, list[bool]]:
    def arabic(latin: str) -> str:
        return script.spell(script.sounds_of_latin(latin.lower()))

    checks = defaultdict(list)
    for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
        lemma, form, description = line.split("\t")
        if " " in form:
            continue
        analysis, marks = UYGHUR.analyse(arabic(form)), set(description.split(";"))
        features = analysis.features
        # UniMorph cites a verb by its infinitive, so the two forms should share a stem.
        checks["same stem as the lemma"].append(analysis.stem == UYGHUR.stem(arabic(lemma)))
        checks["tag"].append(analysis.tag == ("NOUN" if "N" in marks else "VERB"))
        if marks & UNIMORPH_CASES:
            checks["Case"].append(features.get("Case", "").upper() in marks)
        if "V" in marks and marks & {"1", "2", "3"}:
            checks["Person"].append(features.get("Person") in marks)
            checks["Polarity"].append(("Polarity" in features) == ("NEG" in marks))
    return checks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    trees = parser.parse_args().data / "trees"
    treebank = load_conllu(trees / "ug-train.conllu")
    print_rules(treebank)
    print("\n| Analyser on | Measure | Cases | Right, % |\n|---|---|---|---|")
    for data, checks in (
        ("ug-train", check_on_treebank(treebank)),
        ("UniMorph", check_on_unimorph(trees / "ug-unimorph.tsv")),
    ):
        for measure, outcomes in checks.items():
            print(f"| {data} | {measure} | {len(outcomes)} | {percent(outcomes)} |")


if __name__ == "__main__":
    main()
