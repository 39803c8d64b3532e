"""The `treegraft` program: a command if one is named, otherwise the window."""

import io
import sys
from pathlib import Path


def main() -> None:
    arguments = sys.argv[1:]
    if len(arguments) > 1 or (arguments and not _names_a_file(arguments[0])):
        from treegraft.engine.cli import app
        from treegraft.engine.workflows.process import collect_seldom

        collect_seldom()
        # A terminal that cannot show the corpus's script must not stop a command.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        app(prog_name="treegraft")
    else:
        sys.exit(_open_window(Path(arguments[0]) if arguments else None))


def _names_a_file(argument: str) -> bool:
    return not argument.startswith("-") and (
        bool(Path(argument).suffix) or Path(argument).is_file()
    )


def _open_window(path: Path | None) -> int:
    # Before Qt is imported: without its libraries it aborts, and blames the wrong one.
    from treegraft.gui.system_check import what_is_missing

    if missing := what_is_missing():
        print(missing, file=sys.stderr)
        return 1
    from treegraft.gui.application import run

    return run(path)
