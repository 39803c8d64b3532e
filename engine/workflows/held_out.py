"""The sentences that models are scored on, and that therefore never reach training."""

import hashlib
import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from treegraft.engine.annotation import Sentence, Tree
from treegraft.engine.errors import Problem, TreegraftError
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.languages import Language, get_language
from treegraft.engine.store.attachments import Attachment, Purpose
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.sides import CorpusSide
from treegraft.engine.workflows.treebank.parsers import check_script, read_treebanks

ONE_IN = 10
# With fewer test sentences than this, scores are shown but decide nothing.
ENOUGH_SENTENCES = 30


def text_key(language: Language, text: str) -> str:
    """The same for sentences that differ only in spacing, punctuation or Unicode form."""
    return "".join(filter(str.isalnum, language.normalise(text)))


def words_key(language: Language, sentence: Sentence) -> str:
    return text_key(language, "".join(sentence.forms))


def is_held_out(language: Language, text: str) -> bool:
    return zlib.crc32(text_key(language, text).encode()) % ONE_IN == 0


class HeldOut:
    """One sentence in ten, by a hash of its text, and any imported test treebank.

    The hashed ones stay out even beside a test treebank, so that every model of the project
    can still be scored if the treebank is taken away.
    """

    def __init__(self, project: Project) -> None:
        self._code = project.settings.current.target_language
        self.name = project.attachments.name(Purpose.TEST_TREEBANK)
        self._treebank = project.attachments.get(Purpose.TEST_TREEBANK)
        self._keys, self.fingerprint = _keys_and_fingerprint(self._code, self._treebank)

    def __contains__(self, sentence: object) -> bool:
        assert isinstance(sentence, Sentence)
        language, text = get_language(self._code), "".join(sentence.forms)
        return is_held_out(language, text) or text_key(language, text) in self._keys

    def treebank(self) -> list[Sentence]:
        return _sentences(self._treebank)

    def unseen_by(
        self, fingerprint: str, tests: Sequence[Sentence], project: Project
    ) -> list[Sentence]:
        """Those test sentences that a model trained under that fingerprint did not meet here."""
        if fingerprint == self.fingerprint:
            return list(tests)
        language = get_language(self._code)
        hashed = [bool(fingerprint) and is_held_out(language, "".join(it.forms)) for it in tests]
        texts = () if all(hashed) else CorpusSide().texts(project)
        ours = {text_key(language, it.text) for it in texts}
        return [
            sentence
            for sentence, was_held_out in zip(tests, hashed, strict=True)
            if was_held_out or text_key(language, sentence.text) not in ours
        ]


def is_test_sentence(project: Project, sentence: Sentence) -> bool:
    return bool(sentence.words) and sentence in HeldOut(project)


# The window asks about each sentence that it shows.
@lru_cache(maxsize=1)
def _keys_and_fingerprint(code: str, treebank: Attachment | None) -> tuple[frozenset[str], str]:
    keys = frozenset(words_key(get_language(code), it) for it in _sentences(treebank))
    return keys, hashlib.sha256("\n".join(sorted(keys)).encode()).hexdigest()


def _sentences(treebank: Attachment | None) -> list[Sentence]:
    return list(map(parse_sentence, treebank.content.split("\n\n"))) if treebank else []


def import_test_treebank(project: Project, path: Path) -> list[Problem]:
    sentences, problems = read_treebanks([path])
    check_script(project.settings.current.target, sentences, path)
    gold = [it for it in sentences if Tree(it).is_complete and not it.has_guessed_syntax]
    if not gold:
        raise TreegraftError(f"{path} holds no finished, reviewed tree to score a parser on.")
    content = "\n\n".join(map(format_sentence, gold))
    project.attachments.set(Purpose.TEST_TREEBANK, Attachment(path.name, content))
    return problems


def remove_test_treebank(project: Project) -> None:
    project.attachments.set(Purpose.TEST_TREEBANK, None)
