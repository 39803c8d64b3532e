"""The findings of the checks over a corpus, by kind."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from treegraft.engine.annotation import Status
from treegraft.engine.annotation.checks import CorpusChecks, check
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.quality import official
from treegraft.engine.workflows.quality.places import REVIEWED, Place, trees_of

# Of each kind, so many are listed. All are counted.
MOST_LISTED = 2000
MOST_VALIDATED = 20_000


@dataclass(frozen=True, slots=True)
class Fault:
    place: Place
    message: str


@dataclass(slots=True)
class Kind:
    name: str
    is_error: bool
    # The level of a finding of UD's validator; 0 for one of treegraft's own checks.
    level: int = 0
    count: int = 0
    faults: list[Fault] = field(default_factory=list)


@dataclass(slots=True)
class CheckReport:
    trees: int = 0
    # Errors first, and then the commonest.
    kinds: list[Kind] = field(default_factory=list)
    # What was left unchecked, and why.
    notes: list[str] = field(default_factory=list)
    awaits_validator: bool = False

    def count(self, *, errors: bool) -> int:
        return sum(it.count for it in self.kinds if it.is_error == errors)


def kind_name(check: str) -> str:
    return check.replace("_", " ").replace("-", " ").capitalize()


class _Kinds:
    def __init__(self) -> None:
        self._kinds: dict[tuple[str, bool, int], Kind] = {}

    def add(self, name: str, is_error: bool, level: int, fault: Fault) -> None:
        key = kind_name(name), is_error, level
        kind = self._kinds.setdefault(key, Kind(*key))
        kind.count += 1
        if kind.count <= MOST_LISTED:
            kind.faults.append(fault)

    def ranked(self) -> list[Kind]:
        return sorted(self._kinds.values(), key=lambda it: (not it.is_error, -it.count, it.name))


def check_corpus(
    project: Project, statuses: Sequence[Status] = REVIEWED, progress: Progress = SILENT
) -> Iterator[CheckReport]:
    """A report of treegraft's checks and then, for UD trees, one with those of its validator.

    That runs only if it is installed. It is slower, and the first report need not wait for it.
    """
    kinds, count, scheme = _Kinds(), 0, project.settings.current.scheme
    across = CorpusChecks[int]()
    for pair_id, tree in trees_of(project, statuses, progress):
        count += 1
        across.add(pair_id, tree, scheme)
        for it in check(tree, scheme):
            fault = Fault(Place(pair_id, tree, it.word), it.message)
            kinds.add(it.check.name, it.is_error, 0, fault)
    for pair_id, it in across.findings():
        fault = Fault(Place(pair_id, project.pairs[pair_id].target, it.word), it.message)
        kinds.add(it.check.name, it.is_error, 0, fault)
    can_validate = count > 0 and scheme.is_ud and official.is_installed()
    yield CheckReport(count, kinds.ranked(), awaits_validator=can_validate)
    if can_validate:
        notes = _validate(project, statuses, kinds, progress)
        if count > MOST_VALIDATED:
            notes.append(f"{official.PROGRAM} saw only the first {MOST_VALIDATED:,} trees.")
        yield CheckReport(count, kinds.ranked(), notes)


def _validate(
    project: Project, statuses: Sequence[Status], kinds: _Kinds, progress: Progress
) -> list[str]:
    trees = list(islice(trees_of(project, statuses, progress), MOST_VALIDATED))
    language, notes = project.settings.current.target_language, []
    try:
        found = official.validate([tree for _, tree in trees], language, progress)
    except official.ValidatorFailed as failure:
        return [str(failure)]
    for it in found:
        if it.name == official.UNKNOWN_LANGUAGE:
            notes.append(f"{it.message}.")
        else:
            fault = Fault(Place(*trees[it.sentence], it.word), it.message)
            kinds.add(it.name, it.is_error, it.level, fault)
    return notes
