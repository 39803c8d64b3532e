"""First drafts of a SUD treebank under each kind of scheme, from its `# text_en` translations.

Usage: python benchmarks/scheme.py SUD.conllu UD_ENGLISH.conllu
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from treegraft.engine.annotation import Sentence
from treegraft.engine.annotation.scheme import SUD, UD, Scheme, SchemeKind
from treegraft.engine.formats.conllu import format_sentence, load_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.corpus.scheme import set_scheme
from treegraft.engine.workflows.treebank.pipeline import align_and_project
from treegraft.engine.workflows.treebank.related import add_related

_RELATED_TREES = 900


def _write(path: Path, trees: list[Sentence]) -> Path:
    path.write_text("".join(f"{format_sentence(it)}\n\n" for it in trees), "utf-8")
    return path


def main(folder: Path, gold: list[Sentence], english: list[Sentence]) -> None:
    source = folder / "source.en"
    source.write_text("".join(f"{it.get_comment('text_en')}\n" for it in gold), "utf-8")
    target = _write(folder / "target.conllu", [it.without_annotation() for it in gold])
    related = _write(folder / "en.conllu", english[:_RELATED_TREES])
    for scheme in (UD, SUD, Scheme.of(SchemeKind.OWN, SUD.values)):
        with Project.create(folder / f"{scheme.kind}.treegraft") as project:
            add_corpus(
                project, CorpusFiles((source, target), source_language="en", target_language="pcm")
            )
            set_scheme(project, scheme)
            add_related(project, [("en", related)])
            align_and_project(project)
            words = [
                (guess, word)
                for pair, tree in zip(project.pairs.all(), gold, strict=True)
                for guess, word in zip(pair.target.words, tree.words, strict=True)
                if word.tag != "PUNCT"
            ]
        right = sum(guess.head == word.head for guess, word in words)
        foreign = sum(guess.label not in SUD.labels for guess, _ in words)
        print(f"{scheme.kind}: UAS {right / len(words):.1%}, {foreign} labels outside SUD")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary), load_conllu(Path(sys.argv[1])), load_conllu(Path(sys.argv[2])))
