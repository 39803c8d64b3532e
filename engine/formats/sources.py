"""Files in one language, with the choices that they leave open."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Sources:
    files: tuple[Path, ...] = ()
    # Empty leaves it to the script.
    language: str = ""
    encoding: str | None = None
    # Split text at spaces, and nowhere else.
    tokenised: bool = False
    # The annotation is a tool's output, not people's work.
    guessed: bool = False
