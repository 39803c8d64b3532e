import shlex
from importlib.metadata import version

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from treegraft.engine.cli import app


def leaves(command, path=()):
    if not hasattr(command, "commands"):
        return [(path, command)]
    return [leaf for name, it in command.commands.items() for leaf in leaves(it, (*path, name))]


@pytest.mark.parametrize(
    ("path", "command"),
    leaves(get_command(app)),
    ids=lambda it: " ".join(it) if isinstance(it, tuple) else "",
)
def test_each_command_gives_an_example_that_it_would_accept(path, command):
    assert "Example: treegraft" in CliRunner().invoke(app, [*path, "--help"]).output
    words = shlex.split(command.help.partition("Example: treegraft")[2])
    assert tuple(words[: len(path)]) == path
    command.make_context(path[-1], words[len(path) :])


def test_the_version():
    assert CliRunner().invoke(app, ["--version"]).output == f"treegraft {version('treegraft')}\n"
