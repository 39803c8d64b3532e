"""What each ELAN tier or Toolbox marker holds: told from its name, or said by the user."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from treegraft.engine.errors import BadInput, Problem, TreegraftError

_SAMPLE_CHARACTERS = 40
_MOST_LISTED = 40


class Role(StrEnum):
    TEXT = "text"
    WORDS = "words"
    MORPHEMES = "morphemes"
    GLOSS = "gloss"
    WORD_GLOSS = "word-gloss"
    POS = "pos"
    TRANSLATION = "translation"
    ID = "id"
    SPEAKER = "speaker"
    NOTE = "note"


# A sentence may have several of these.
REPEATABLE = (Role.TRANSLATION, Role.NOTE)
# The first that fits counts. Each is matched with whole parts of a name, as in `A_morph-gls-en`.
_NAMES = {
    Role.NOTE: r"nt\w?|notes?|comments?|com|cmt|dt|date|lit|literal|title|so|source|cf|hn|type"
    r"|variantTypes|sound|wav|elanbegin|elanend|elanmediaurl|elanmediamime",
    Role.ID: "ref|segnum|reference",
    Role.SPEAKER: "elanparticipant|participant|spkr",
    Role.TRANSLATION: r"phrase gls|ft\w{0,3}|f[enr]|tf|tl|free|trans|transl|translations?"
    "|übersetzung|traduction|traducci[oó]n|tradução|перевод|翻译",
    Role.WORD_GLOSS: "words? (?:gls|gloss|glosses)|wg",
    Role.POS: "ps|pos|msa|rx|part of speech|wortart",
    Role.GLOSS: "g[elnr]|gls|gloss|gloss?es?|glosas?|глоссы",
    Role.MORPHEMES: "m[bdr]|mph|morphs?|morphemes?|morphem|morfemas?|морфемы",
    Role.WORDS: "wd|words?|wort|mots?|palabras?|tokens?|слова",
    Role.TEXT: "tx|txt|text|texte|texto|trs|transcript|transcription|transcripci[oó]n|orth"
    "|orthography|utterances?|sentences?|phrase|spch|speech|äußerung|текст",
}
_PATTERNS = {role: re.compile(f"(?<![^ ])(?:{it})(?![^ ])", re.I) for role, it in _NAMES.items()}
# Only as a whole name: in `P-Word`, the letter is a speaker.
_SHORT = {
    "t": Role.TEXT,
    "w": Role.WORDS,
    "m": Role.MORPHEMES,
    "g": Role.GLOSS,
    "p": Role.POS,
    "f": Role.TRANSLATION,
    "l": Role.TRANSLATION,
    "sp": Role.SPEAKER,
    "speaker": Role.SPEAKER,
}


@dataclass(slots=True)
class Tier:
    name: str
    count: int
    sample: str
    role: Role | None = None

    def __str__(self) -> str:
        sample = self.sample[:_SAMPLE_CHARACTERS] + "…" * (len(self.sample) > _SAMPLE_CHARACTERS)
        return f"{self.name} ({self.role or '?'}): {sample}"


class UnclearTiers(BadInput):
    """The file cannot be read until the user says what its tiers hold."""

    def __init__(self, path: Path, question: str, tiers: Sequence[Tier]) -> None:
        listed = "".join(f"\n  {tier}" for tier in tiers[:_MOST_LISTED])
        advice = f"Say so with --tier ROLE=NAME, where ROLE is one of {', '.join(Role)}."
        super().__init__(Problem(str(path), 0, f"{question} {advice} The file has:{listed}"))
        self.path, self.question, self.tiers = path, question, tiers

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self.path, self.question, self.tiers)


def without_speaker(name: str) -> str:
    return name.partition("@")[0]


def role_by_name(name: str) -> Role | None:
    parts = " ".join(re.findall(r"[^\W\d_]+", without_speaker(name)))
    found = (role for role, pattern in _PATTERNS.items() if pattern.search(parts))
    return _SHORT.get(parts.lower()) or next(found, None)


def parse_choices(texts: Iterable[str]) -> dict[str, str]:
    """Roles by tier, from `gloss=ge`."""
    choices = {}
    for text in texts:
        role, _, name = text.partition("=")
        if not name:
            raise TreegraftError(f"{text}: give a role and a tier, as in gloss=ge.")
        choices[name] = role
    return choices


def chosen_roles(path: Path, tiers: Sequence[Tier], choices: Mapping[str, str]) -> dict[str, Role]:
    """`ge` also stands for `\\ge`, and for `ge@Ana` and every other speaker's."""
    roles: dict[str, Role] = {}
    for name, role in choices.items():
        if role not in list(Role):
            raise TreegraftError(f"{role} is no role of a tier. Choose from {', '.join(Role)}.")
        named = [it for it in tiers if it.name == name] or [
            it for it in tiers if without_speaker(it.name) == name.removeprefix("\\")
        ]
        if not named:
            raise UnclearTiers(path, f"There is no {name} with any text. Which is meant?", tiers)
        roles |= {it.name: Role(role) for it in named}
    return roles


def settle(tiers: Sequence[Tier], chosen: Mapping[str, Role]) -> None:
    """Of one speaker's tiers with the same role, the user's choice keeps it, or else the first."""
    taken = set[Role]()
    places = {name: place for place, name in enumerate(chosen)}
    for tier in sorted(tiers, key=lambda it: places.get(it.name, len(places))):
        role = chosen.get(tier.name, tier.role)
        tier.role = Role.NOTE if role in taken else role
        if role and role not in REPEATABLE:
            taken.add(role)
