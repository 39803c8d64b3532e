"""UD's own validator, for the levels that depend on the language.

It is GPL, so it is never imported: where the user has installed it, it runs as a separate program.
"""

import os
import re
import shutil
import subprocess
import time
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from treegraft.engine.annotation import Sentence, Tree
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.conllu import format_sentence
from treegraft.engine.progress import SILENT, Progress

PROGRAM = "udvalidate"
TIME_LIMIT = 600.0
UNKNOWN_LANGUAGE = "unknown-language"
_STAGE = "Running the UD validator"
_SECONDS_BETWEEN_REPORTS = 0.1
_INCIDENT = re.compile(r"\[[^\]]*?Line (\d+) .*?\]: \[L(\d) (\w+) ([\w-]+)\] (.*)")
_VERDICT = re.compile(r"\*\*\* (PASSED|FAILED) \*\*\*")
_NO_LABELS = "No dependency relation types have been permitted for language"


class ValidatorFailed(TreegraftError):
    """It could not start, ran out of time, or stopped without a verdict."""


@dataclass(frozen=True, slots=True)
class OfficialFinding:
    # The place among the sentences that were given, from 0.
    sentence: int
    # 0 for the sentence as a whole.
    word: int
    level: int
    # The validator's name for its test, as `feature-unknown`.
    name: str
    message: str
    is_error: bool
    # How many of the sentence's lines come before the faulty one.
    row: int = 0


def is_installed() -> bool:
    return shutil.which(PROGRAM) is not None


def validate(
    sentences: Sequence[Sentence],
    language: str,
    progress: Progress = SILENT,
    *,
    from_level: int = 4,
    time_limit: float = TIME_LIMIT,
) -> list[OfficialFinding]:
    """What the validator says at `from_level` and above; nothing if it is not installed.

    If UD has no lists for the language, one warning named `UNKNOWN_LANGUAGE` stands for levels 4
    and 5. Unfinished trees are left to `check`, which refuses them. Raises `ValidatorFailed`.
    """
    program = shutil.which(PROGRAM)
    # It crashes on a word with no label.
    places = [at for at, it in enumerate(sentences) if it.words and Tree(it).is_complete]
    if not (program and places):
        return []
    # UD's codes have no script or region.
    code = re.split("[-_]", language)[0].lower() or "ud"
    blocks = [format_sentence(sentences[at]) for at in progress.track(_STAGE, places)]
    with TemporaryDirectory(prefix="treegraft-") as folder:
        path = Path(folder, "trees.conllu")
        path.write_bytes("".join(f"{block}\n\n" for block in blocks).encode(errors="replace"))
        command = [str(Path(program).absolute()), f"--lang={code}", "--max-err=0", path.name]
        output = _run(command, Path(folder), progress, time_limit)
    found = [it for it in _findings(output, blocks, places) if it.level >= from_level]
    if f"{_NO_LABELS} [{code}]" in output:
        message = f"UD has no lists for the language {code}, so levels 4 and 5 were not checked"
        unknown = OfficialFinding(0, 0, 4, UNKNOWN_LANGUAGE, message, is_error=False)
        return [unknown, *(it for it in found if it.level < unknown.level)]
    return found


def _run(command: list[str], folder: Path, progress: Progress, time_limit: float) -> str:
    log, deadline = folder / "output.txt", time.monotonic() + time_limit
    with log.open("wb") as sink:
        try:
            process = subprocess.Popen(
                command,
                cwd=folder,
                env={**os.environ, "PYTHONIOENCODING": "utf-8"},
                stdin=subprocess.DEVNULL,
                stdout=sink,
                stderr=sink,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise ValidatorFailed(f"{PROGRAM} could not start: {error.strerror}.") from error
        try:
            while process.poll() is None:
                progress.report(_STAGE)
                if time.monotonic() > deadline:
                    raise ValidatorFailed(
                        f"{PROGRAM} did not finish in {time_limit:g} seconds. Run it on an export."
                    )
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_SECONDS_BETWEEN_REPORTS)
        finally:
            process.kill()
            process.wait()
    output = log.read_text(encoding="utf-8", errors="replace")
    if not _VERDICT.search(output):
        last_line = output.strip().rpartition("\n")[2][:200] or f"exit status {process.returncode}"
        raise ValidatorFailed(f"{PROGRAM} stopped without a verdict: {last_line}")
    return output


def _findings(
    output: str, blocks: Sequence[str], places: Sequence[int]
) -> Iterator[OfficialFinding]:
    starts = [1]
    for block in blocks[:-1]:
        starts.append(starts[-1] + block.count("\n") + 2)
    for match in filter(None, map(_INCIDENT.match, output.split("\n"))):
        line, level, kind, name, message = match.groups()
        place = max(bisect_right(starts, int(line)) - 1, 0)
        rows = blocks[place].split("\n")
        row = max(int(line) - starts[place], 0)
        row = row if row < len(rows) else 0
        # A multiword token goes to its first word, and an empty node to the word before it.
        number = re.match(r"\d+", rows[row])
        word = int(number[0]) if number else 0
        yield OfficialFinding(
            places[place], word, int(level), name, message, kind != "WARNING", row
        )
