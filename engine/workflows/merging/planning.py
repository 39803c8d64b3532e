"""Comparing a file or a project with ours, and taking in what was found."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from treegraft.engine.annotation import READABLE, Pair, Sentence
from treegraft.engine.annotation.matching import (
    text_of,
)
from treegraft.engine.annotation.merging import (
    Spot,
)
from treegraft.engine.annotation.scheme import Scheme
from treegraft.engine.annotation.scheme_proposal import admitting
from treegraft.engine.errors import EditRefused, Problem, TreegraftError
from treegraft.engine.formats.conllu import read_conllu
from treegraft.engine.formats.sides import is_conllu
from treegraft.engine.languages import check_language
from treegraft.engine.languages.grammar_checks import check_size
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import Task
from treegraft.engine.store.exchanges import MAX_EXCHANGE_BYTES
from treegraft.engine.store.grammar import GRAMMAR
from treegraft.engine.store.pairs import CORPUS
from treegraft.engine.store.project import SUFFIX, Project
from treegraft.engine.workflows.collections import COLLECTIONS
from treegraft.engine.workflows.compression import collections as compression
from treegraft.engine.workflows.corpus.importing import input_key
from treegraft.engine.workflows.corpus.intake import status_on_import
from treegraft.engine.workflows.grammar.editing import carry_changes, grammar_of
from treegraft.engine.workflows.grammar.sources import is_needed
from treegraft.engine.workflows.merging.ancestry import (
    Kinship,
)
from treegraft.engine.workflows.merging.corpus import CorpusMerge, evidence
from treegraft.engine.workflows.merging.plan import Author, MergePlan
from treegraft.engine.workflows.merging.records import RecordMerge
from treegraft.engine.workflows.quality.collections import QUALITY
from treegraft.engine.workflows.tasks import language_of
from treegraft.engine.workflows.treebank.editing import Editor, Outcome


def is_a_version_of(project: Project, path: Path, encoding: str | None = None) -> bool:
    """Whether the file is to be merged, as against added."""
    if path.suffix.lower() == SUFFIX:
        return True
    items = read_conllu(path, encoding) if is_conllu(path, encoding) else ()
    return any(evidence(project, [text_of(it) for it in items if isinstance(it, Sentence)]))


def plan_merge(
    project: Project,
    path: Path,
    encoding: str | None = None,
    *,
    author: Author | None = None,
    progress: Progress = SILENT,
) -> MergePlan:
    """Changes nothing. A person as `author` has also checked each value with no origin key."""
    plan = MergePlan(path, planned_under=project.settings.current.languages)
    if path.suffix.lower() != SUFFIX:
        pairs = dict(enumerate(_read_treebank(plan, encoding, progress)))
        CorpusMerge(project, plan, pairs, author).compare(progress)
        return plan
    with Project.open(path, read_only=True) as other:
        _compare_languages(plan, project, other)
        damaged: list[int] = []
        pairs = dict(progress.track("Reading", other.pairs.scan(*READABLE, damaged=damaged)))
        names = map(other.pairs.name_of, damaged)
        plan.problems += [Problem(str(path), 0, f"sentence {it} is damaged") for it in names]
        kinship = Kinship.of(project, other)
        CorpusMerge(project, plan, pairs, None, (other, kinship)).compare(progress)
        for task in progress.track("Comparing", Task, len(Task)):
            _compare_task(plan, project, other, task, kinship)
        for owner in (GRAMMAR, QUALITY):
            _compare_records(plan, project, other, owner, kinship)
        _compare_schemes(plan, project, other, kinship)
    return plan


def _compare_schemes(plan: MergePlan, project: Project, other: Project, kinship: Kinship) -> None:
    """What they added is added. What they removed goes, if both copies once had it."""
    ours, theirs = project.settings.current.scheme, other.settings.current.scheme
    own = project.settings.scheme_as_of(kinship.own_step)
    foreign = other.settings.scheme_as_of(kinship.their_step)
    if kinship.ours_is_later != kinship.theirs_is_later:
        base = own if kinship.ours_is_later else foreign
    else:
        base = Scheme.of(foreign.kind, own.values & foreign.values)
    merged = ours.merged(base, theirs) if project.pairs else theirs
    if merged.kind is not theirs.kind:
        cause = f"its scheme is {theirs.kind.name}, and ours stays {merged.kind.name}"
        plan.problems.append(Problem(str(plan.path), 0, cause))
        merged = admitting(ours, merged.values)
    plan.schemes = (ours, merged) if merged != ours else None


def _compare_languages(plan: MergePlan, project: Project, other: Project) -> None:
    """Their translations become ours too."""
    ours, theirs = project.settings.current, other.settings.current
    check_language(plan.path, theirs.target_language, ours.target_language)
    for key in ours.translations.keys() & theirs.translations.keys():
        check_language(
            f"The source of {plan.path}", theirs.translations[key], ours.translations[key]
        )
    translations = theirs.translations | ours.translations
    plan.languages = {
        "target_language": (ours if project.pairs else theirs).target_language,
        "has_source": bool(translations),
        "source_language": translations.pop(ours.shown, ours.source_language),
        "other_translations": translations,
        "declared_columns": {
            side: list(dict.fromkeys([*ours.declared_columns.get(side, ()), *names]))
            for side, names in (ours.declared_columns | theirs.declared_columns).items()
        },
    }
    other.settings.read_as_showing(ours.shown)


def _compare_task(
    plan: MergePlan, project: Project, other: Project, task: Task, kinship: Kinship
) -> None:
    try:
        check_language(
            f"Their work on {task}", language_of(other, task).code, language_of(project, task).code
        )
    except TreegraftError as refusal:
        plan.problems.append(Problem(str(plan.path), 0, str(refusal)))
        return
    _compare_records(plan, project, other, task, kinship)


def _compare_records(
    plan: MergePlan, project: Project, other: Project, owner: str, kinship: Kinship
) -> None:
    owned = [it for name, it in COLLECTIONS.items() if name.startswith(f"{owner}/")]
    for collection in owned:
        if collection.identity and not collection.in_corpus:
            merge = RecordMerge(project, other, collection, kinship)
            changes, language = list(merge.changes()), project.settings.current.target
            # A rule or a word that a colleague took out would otherwise go on shaping the trees.
            removals = merge.removals() if owner == GRAMMAR else ()
            removed = [it for it in removals if not is_needed(language, it.own)]
            plan.differences += [*changes, *removed]
            plan.removed += [it.title.removeprefix(f"{GRAMMAR}/") for it in removed]
            plan.records_taken[owner] += sum(not change.conflicts for change in changes)
            if merge.agreement.decided and collection is owned[0]:
                plan.record_agreement[owner] = merge.agreement


def apply_merge(
    project: Project,
    plan: MergePlan,
    settled: Mapping[int, Collection[Spot]],
    *,
    were_shown: bool = True,
    progress: Progress = SILENT,
) -> Outcome:
    """One undo step. `settled` gives the conflicts that go their way, by place in `contested`.

    A sentence that it leaves out keeps our side, and is contested again next time.
    """
    if project.settings.current.languages != plan.planned_under:
        raise EditRefused("The project's languages have changed meanwhile. Merge again.")
    contested = plan.contested
    conceded = {id(contested[place]): spots for place, spots in settled.items()}
    left_open = (it for place, it in enumerate(contested) if place not in settled)
    unsettled = {key for difference in left_open for key in difference.keys}
    with project.database.transaction():
        with project.history.step(f"Merge {plan.path.name}", even_if_empty=bool(plan.news)) as step:
            indexed_by, grammar = project.settings.current.indexed_by, grammar_of(project)
            project.settings.change(**plan.languages)
            if plan.schemes:
                scheme = project.settings.current.scheme.merged(*plan.schemes)
                project.settings.change(scheme=scheme)
            if project.settings.current.indexed_by != indexed_by:
                project.pairs.index_again(progress)
            for difference in progress.track("Saving", plan.differences, len(plan.differences)):
                difference.apply(project, conceded.get(id(difference), ()), were_shown)
            for pair_id, pair in plan.repairs.items():
                if project.pairs[pair_id].unread:
                    project.pairs.put(pair_id, pair)
            check_size(grammar_of(project))
            carry_changes(Editor(project, progress), grammar)
            taken = project.history.changed(step.id, compression.SENTENCES.name)
            compression.find_in_corpus(project, taken)
        if plan.news and step.id:
            project.merges.add(step.id, plan.news, unsettled)
        blocks = (versions[key in unsettled] for key, versions in plan.received.items())
        if (conllu := "\n\n".join(blocks).encode()) and len(conllu) <= MAX_EXCHANGE_BYTES:
            project.exchanges.collect_notes()
            project.exchanges.add(conllu, plan.path.name, step.id)
        inputs = {*project.settings.current.inputs, input_key(plan.path)}
        project.settings.change(inputs=sorted(inputs))
    return Outcome(tuple(project.history.changed(step.id, CORPUS.name)))


def _read_treebank(plan: MergePlan, encoding: str | None, progress: Progress) -> Iterable[Pair]:
    for item in progress.track("Reading", read_conllu(plan.path, encoding)):
        if isinstance(item, Sentence):
            yield Pair(target=item, status=status_on_import(item))
        else:
            plan.problems.append(item.problem)
