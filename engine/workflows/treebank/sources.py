"""Trees for the translations: which lack them, and parsing those."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.engine.annotation import READABLE, Links, Pair, Sentence, Status
from treegraft.engine.encoder.types import MissingEncoder
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages.names import name_of
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Selection
from treegraft.engine.workflows.corpus.parallel import rewrite_pairs
from treegraft.engine.workflows.models import SOURCE_PARSER, import_model
from treegraft.engine.workflows.treebank.parsers import (
    SAMPLED_TEXT,
    split_within_limit,
    train_parser,
)
from treegraft.engine.workflows.treebank.pretraining import (
    as_usable,
    basis_of,
    can_learn_language,
    encode_ahead,
    prior_of,
)
from treegraft.engine.workflows.treebank.related import related_of

if TYPE_CHECKING:
    from treegraft.engine.parsing.parser import Parser

_GLANCE = 20
# In the report of a parser that treegraft made unasked, and makes again when that changes.
_BASIS = "basis"


class NoSourceTrees(TreegraftError):
    pass


def require_source(project: Project) -> None:
    if not project.settings.current.has_source:
        raise TreegraftError("This project is a plain treebank: it has no source side to project.")


def require_source_trees(project: Project) -> None:
    require_source(project)
    if lacks_source_trees(project):
        language = name_of(project.settings.current.source_language)
        raise NoSourceTrees(
            f"The source sentences ({language}) have no trees to project. Give them as CoNLL-U, "
            "or give --neural and --related treebanks (treegraft download starter), or train a "
            "parser for them (treegraft trees train) and pass it as --source-model."
        )


def lacks_source_trees(project: Project) -> bool:
    """Whether no translation can be projected from."""
    keys = project.settings.current.translations
    return bool(keys) and all(lacks_trees(project, key) for key in keys)


def lacks_trees(project: Project, key: str) -> bool:
    """Whether the translation with this key has no trees, no parser, and no way to one."""
    settings = project.settings.current
    code = settings.language_named(settings.translations[key]).code
    if project.models.source_parser(key) or can_learn_language(project, code):
        return False
    return _is_bare(project, key)


def _is_bare(project: Project, key: str) -> bool:
    shown = project.settings.current.shown
    # A corpus that was added later may differ from the first, so look at both ends.
    ends = (project.pairs.page(Selection(), _GLANCE, back=back) for back in (False, True))
    samples = [
        [word for row in rows for word in view(row.item, key, shown).source.words] for rows in ends
    ]
    if key != shown and not any(samples):
        # It translates only some sentences in the middle, if any.
        found = islice(_sentences(project, key), _GLANCE)
        return all(word.head is None for it in found for word in it.words)
    return any(words and all(word.head is None for word in words) for words in samples)


def view(pair: Pair, key: str, shown: str) -> Pair:
    """The pair with this translation as its source. The two share their words and links."""
    return pair if key == shown else pair.beside(key)


def _sentences(project: Project, key: str) -> Iterator[Sentence]:
    shown = project.settings.current.shown
    sources = (view(pair, key, shown).source for _, pair in project.pairs.scan(*READABLE))
    return (sentence for sentence in sources if sentence.words)


def import_source_parser(project: Project, path: Path, progress: Progress = SILENT) -> None:
    parser = SOURCE_PARSER.load(path)
    if parser.encoder and parser.lacks_encoder:
        raise MissingEncoder(parser.encoder)
    import_model(project, Role.SOURCE_PARSER, path, progress=progress)


def given_parser(project: Project, key: str) -> int | None:
    """The translation's parser, unless treegraft made it unasked."""
    model = project.models.source_parser(key)
    return model if model and _BASIS not in project.models.report(model) else None


def make_source_parsers(project: Project, progress: Progress) -> None:
    """From the related treebanks, for each translation that needs one. The user's own stay."""
    settings, basis = project.settings.current, basis_of(project)
    prior, related = (
        cache(partial(prior_of, project, progress)),
        cache(partial(related_of, project)),
    )
    for key, code in settings.translations.items():
        language, model = settings.language_named(code), project.models.source_parser(key)
        if not can_learn_language(project, language.code):
            continue
        is_outdated = model and project.models.report(model).get(_BASIS, basis) != basis
        if is_outdated or (not model and _is_bare(project, key)):
            own = [
                tree for it in related() if it.language == language.code for tree in it.sentences
            ]
            text = list(islice(_sentences(project, key), SAMPLED_TEXT))
            parser = train_parser(language, own, (), progress, prior(), text)
            report = {_BASIS: basis, "reviewed": len(own)}
            project.models.add(Role.SOURCE_PARSER, parser.to_bytes(), report, language=code)


def parse_source(project: Project, progress: Progress = SILENT) -> None:
    """Splits and parses each translation that the project has, or can make, a parser for."""
    make_source_parsers(project, progress)
    shown, parsers = project.settings.current.shown, _parsers(project)
    for key, parser in parsers.items():
        if parser.encoder:
            encode_ahead(project, parser.encoder, partial(_to_parse, parser, key, shown), progress)
    if parsers:
        rewrite_pairs(project, _parsing, READABLE, "Parsing the source", progress)


def _parsers(project: Project) -> dict[str, "Parser"]:
    parsers = {}
    for key in project.settings.current.translations:
        if model := project.models.source_parser(key):
            parser = SOURCE_PARSER.read(project.models.data(model), "The source parser")
            parsers[key] = as_usable(project, parser)
    return parsers


def _to_parse(parser: "Parser", key: str, shown: str, pair: Pair) -> list[Sentence]:
    ours = view(pair, key, shown)
    return [ours.source] if _prepare(ours, parser) else []


def _parsing(project: Project) -> Callable[[list[Pair]], list[bool]]:
    shown, parsers = project.settings.current.shown, _parsers(project)

    def parse(pairs: list[Pair]) -> list[bool]:
        changed = [False] * len(pairs)
        for key, parser in parsers.items():
            waiting = []
            for place, pair in enumerate(pairs):
                ours = view(pair, key, shown)
                if _prepare(ours, parser):
                    waiting.append(ours.source)
                    changed[place] = True
                if ours is not pair:
                    # Splitting it again gives it new links.
                    pair.keep(key, ours.translation)
            for decoder, sentences in groupby(waiting, parser.without_encoding):
                decoder.parse_all(sentences)
        return changed

    return parse


def _prepare(pair: Pair, parser: "Parser") -> bool:
    """Whether the source is to be parsed. If so, it is split as the parser's treebank is."""
    has_tree = all(word.head is not None for word in pair.source.words)
    if has_tree and (pair.status is Status.REVIEWED or not pair.source.has_guesses):
        return False
    if pair.may_split_source:
        split = split_within_limit(parser, pair.source)
        if split.word_checksum != pair.source.word_checksum:
            pair.source.words, pair.links = split.words, Links()
            pair.source.multiword_tokens = split.multiword_tokens
    return True
