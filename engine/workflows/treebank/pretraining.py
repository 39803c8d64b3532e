"""What a project's parsers start from: its encoder and its related treebanks."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Pair, Sentence
from treegraft.engine.annotation.scheme import UD, Scheme
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.languages import UNDETERMINED, Language
from treegraft.engine.limits import MAX_SENTENCES_ENCODED_AHEAD
from treegraft.engine.progress import Progress
from treegraft.engine.projection.frameworks import arcs_in
from treegraft.engine.projection.labels import target_label
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.browsing import head_of_queue
from treegraft.engine.workflows.encoders import encoder_of
from treegraft.engine.workflows.held_out import HeldOut, words_key
from treegraft.engine.workflows.treebank.related import Treebank, listing, related_of

if TYPE_CHECKING:
    from treegraft.engine.parsing.parser import Parser
    from treegraft.engine.parsing.prior import Prior

_NOUNS = ("NOUN", "PROPN")


def learn_prior(
    encoder: EncoderId | None, related: Sequence[Treebank], progress: Progress, scheme: Scheme = UD
) -> "Prior":
    from treegraft.engine.parsing.prior import Prior

    by_language: dict[str, list[Sentence]] = defaultdict(list)
    for treebank in sorted(related, key=lambda it: (it.language, it.name)):
        by_language[treebank.language] += (
            _in_scheme(scheme, _in_shared_terms(it)) for it in treebank.sentences
        )
    return Prior.of(encoder, list(by_language.values()), progress)


def _in_shared_terms(tree: Sentence) -> Sentence:
    """Subtypes, lemmas and features belong to one language."""
    shared = tree.without_annotation()
    for word, copy in zip(tree.words, shared.words, strict=True):
        copy.tag, copy.head = word.tag, word.head
        copy.label = target_label(word, tree[word.head]) if word.head else word.label
        # English and Chinese treebanks call this a compound. Most others do not.
        is_noun_on_noun = word.head and word.tag in _NOUNS and tree[word.head].tag == "NOUN"
        if is_noun_on_noun and copy.label == "compound":
            copy.label = "nmod"
    return shared


def _in_scheme(scheme: Scheme, tree: Sentence) -> Sentence:
    if not scheme.is_ud:
        arcs = arcs_in(scheme, tree.words)
        for word in tree.words:
            word.head, word.label = arcs.get(word.id, (None, ""))
            word.tag = word.tag if scheme.allows_tag(word.tag) else ""
    return tree


def prior_of(project: Project, progress: Progress, scheme: Scheme = UD) -> "Prior":
    """The target's parser is given the project's scheme. Sources are parsed in UD."""
    related, held_out = related_of(project), HeldOut(project)
    _leave_out(related, project.settings.current.target, held_out.__contains__)
    return learn_prior(encoder_of(project), related, progress, scheme)


def leave_out_tests(
    related: Sequence[Treebank], language: Language, tests: Iterable[Sentence]
) -> None:
    keys = {words_key(language, sentence) for sentence in tests}
    _leave_out(related, language, lambda sentence: words_key(language, sentence) in keys)


def _leave_out(
    related: Sequence[Treebank], language: Language, is_test: Callable[[Sentence], bool]
) -> None:
    """A related treebank may be the very one that parsers are scored on."""
    for treebank in related:
        if language.code in (treebank.language, UNDETERMINED):
            treebank.sentences[:] = [it for it in treebank.sentences if not is_test(it)]


def as_usable(project: Project, parser: "Parser") -> "Parser":
    """Without its missing encoder, if the user has chosen to go on with none."""
    does_without = parser.lacks_encoder and encoder_of(project) is None
    return (does_without and parser.without_encoder()) or parser


def basis_of(project: Project) -> str:
    """Stands for all that the prior depends on."""
    encoder = encoder_of(project)
    treebanks = [f"{it.language} {it.checksum}" for it in listing(project)]
    return ", ".join([encoder.fingerprint if encoder else "", *treebanks])


def can_learn_language(project: Project, code: str) -> bool:
    """Whether the related treebanks are enough for a parser of this language."""
    languages = {it.language for it in listing(project)}
    return bool(languages and encoder_of(project)) or code in languages


def encode_ahead(
    project: Project,
    encoder: EncoderId,
    sentences_of: Callable[[Pair], Iterable[Sentence]],
    progress: Progress,
) -> None:
    """For the pairs that come up for review first. Long jobs do without the encoder elsewhere."""
    from treegraft.engine.encoder.encoder import open_encoder

    count = MAX_SENTENCES_ENCODED_AHEAD // (1 + len(project.settings.current.translations))
    pairs = (project.pairs[pair_id] for pair_id in head_of_queue(project, count))
    forms = [it.forms for pair in pairs for it in sentences_of(pair) if it.words]
    open_encoder(encoder).prepare(forms, progress)
