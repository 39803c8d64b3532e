"""Changing a project's scheme, and seeing which of its values are in use."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from treegraft.engine.annotation import Layer, Sentence
from treegraft.engine.annotation.scheme import (
    UD,
    Scheme,
    SchemeKind,
    Value,
    fits,
    given_values,
    is_well_formed,
)
from treegraft.engine.annotation.scheme_proposal import (
    admitting,
    propose,
    recognise,
)
from treegraft.engine.errors import EditRefused, TreegraftError, counted
from treegraft.engine.formats.conllu import read_conllu
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.search.grammar_values import grammar_values
from treegraft.engine.store.project import Project
from treegraft.engine.store.scheme import count_given
from treegraft.engine.store.stages import forget_stages

_KINDS = {SchemeKind.UD: "UD", SchemeKind.SUD: "SUD", SchemeKind.OWN: "a scheme of their own"}


def set_scheme(project: Project, scheme: Scheme) -> None:
    """One undo step. No tree changes: the checks report the values that it no longer has."""
    old = project.settings.current.scheme
    for value in old.lacking(scheme.values):
        check_value(scheme.kind, value)
    with project.history.step("Change scheme"):
        project.settings.change(scheme=scheme)
        if scheme.kind is not old.kind:
            forget_stages(project.database)


def add_values(project: Project, values: Iterable[Value]) -> None:
    set_scheme(project, project.settings.current.scheme.including(values))


def check_value(kind: SchemeKind, value: Value) -> None:
    """That a scheme of this kind can take it."""
    if fits(kind, value):
        return
    if is_well_formed(value):
        raise EditRefused(
            f"{value.name} is no {value.layer} of {kind.name}, which takes only new subtypes and "
            "features. Choose your own scheme to add it."
        )
    if value.layer is Layer.FEATS:
        raise EditRefused(f"{value.name} is not a feature. Write one at a time, as Case=Acc.")
    raise EditRefused(f"A {value.layer} is one word, with no spaces.")


def values_in_use(project: Project, progress: Progress = SILENT) -> Counter[Value]:
    """How often people gave each. One that only the grammar has counts 0."""
    counts = Counter(dict.fromkeys(grammar_values(project.settings.current.target), 0))
    counts.update(count_given(project.pairs, progress))
    return counts


def proposal(in_use: Counter[Value], kind: SchemeKind | None = None) -> Scheme:
    """The grammar's values have no say in the kind."""
    scheme = propose(+in_use, kind)
    return scheme if scheme.kind is SchemeKind.OWN else admitting(scheme, in_use)


def scheme_for_file(path: Path, name: str, encoding: str | None = None) -> Scheme | None:
    """`name` is a kind, whose lists the file's values then extend, or a project. None if empty."""
    if not name:
        return None
    if name.lower() in map(str, SchemeKind):
        trees = (it for it in read_conllu(path, encoding) if isinstance(it, Sentence))
        given = Counter(value for tree in trees for value in given_values(tree))
        return propose(given, SchemeKind(name.lower()))
    if not (project_path := Path(name).expanduser()).is_file():
        raise TreegraftError(f"{name} is no scheme. Name ud, sud, own, or a project's file.")
    with Project.open(project_path, read_only=True) as project:
        return project.settings.current.scheme


def admit_grammar(project: Project) -> None:
    """A part of the step that brings a grammar, whose subtypes and features are meant."""
    settings = project.settings.current
    values = grammar_values(settings.target)
    if settings.scheme.kind is SchemeKind.OWN:
        values = (it for it in values if it.layer is Layer.FEATS)
    project.settings.change(scheme=admitting(settings.scheme, values))


def admit_imported(project: Project, given: Counter[Value], *, is_first: bool) -> Iterator[str]:
    """A part of an import. Only a project's first trees decide its kind. Gives notes."""
    old, kind = project.settings.current.scheme, recognise(given)
    start = old
    if is_first and old.is_ud and kind is not old.kind:
        start = propose(given).including(UD.lacking(old.values - set(_built_in(project))))
        yield f"The trees follow {_KINDS[kind]}, which is now the project's scheme."
    new = admitting(start, given)
    if new.kind is SchemeKind.OWN and start is old and kind is not old.kind:
        # Another framework's relations would get in unnoticed.
        new = admitting(old, (it for it in given if it.layer is Layer.FEATS))
    project.settings.change(scheme=new)
    if added := start.lacking(new.values):
        yield f"Added to the project's scheme: {_listed(added)}."
    if outside := new.lacking(given):
        yield f"Outside the project's scheme, and left to the checks: {_listed(outside)}."


def _built_in(project: Project) -> Iterator[Value]:
    return grammar_values(project.settings.current.target.module)


def _listed(values: Iterable[Value]) -> str:
    return counted(sorted(it.name for it in values))
