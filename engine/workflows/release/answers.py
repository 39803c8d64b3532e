"""What only the user can say about a release."""

import re
from dataclasses import dataclass, fields
from enum import StrEnum

from treegraft.engine.errors import TreegraftError

LICENCES = {
    "CC BY-SA 4.0": "https://creativecommons.org/licenses/by-sa/4.0/",
    "CC BY 4.0": "https://creativecommons.org/licenses/by/4.0/",
    "CC BY-NC-SA 4.0": "https://creativecommons.org/licenses/by-nc-sa/4.0/",
    "CC0 1.0": "https://creativecommons.org/publicdomain/zero/1.0/",
}
_NAME = re.compile("[A-Z][A-Za-z]{0,39}")
_LONGEST = 2000


class Guesses(StrEnum):
    """What becomes of lemmas, tags, features and glosses that no person has confirmed."""

    EMPTY = "empty"
    AUTOMATIC = "automatic"


@dataclass(frozen=True, slots=True)
class Answers:
    # The treebank's identifier, as `TDT` in `UD_Finnish-TDT`.
    name: str = ""
    licence: str = ""
    # For a licence that is not in `LICENCES`.
    licence_url: str = ""
    summary: str = ""
    genre: str = ""
    contributors: str = ""
    contact: str = ""
    since: str = ""
    guesses: Guesses = Guesses.EMPTY

    @property
    def licence_address(self) -> str:
        return LICENCES.get(self.licence, self.licence_url)

    @property
    def missing(self) -> list[str]:
        """What UD needs, and a release can be tried without."""
        needed = {
            "licence": self.licence,
            "genre": self.genre,
            "contributors": self.contributors,
            "contact": self.contact,
            "first UD version": self.since,
        }
        return [name for name, value in needed.items() if not value]

    def check(self) -> None:
        for text in (getattr(self, it.name) for it in fields(self)):
            if len(text) > _LONGEST or re.search("[\x00-\x1f\x85\u2028\u2029\ud800-\udfff]", text):
                raise TreegraftError(f"An answer is one line of at most {_LONGEST:,} characters.")
        if not _NAME.fullmatch(self.name):
            raise TreegraftError(
                "A treebank's name is up to 40 English letters, the first a capital, as in LinES."
            )
        if self.licence and not re.fullmatch(r"https?://\S+", self.licence_address):
            raise TreegraftError(
                f"Give the web address of the licence {self.licence}, or choose one of "
                f"{', '.join(LICENCES)}."
            )
        if not re.fullmatch("[a-z -]*", self.genre):
            raise TreegraftError("Genres are small English words between spaces, as in news wiki.")
        if self.since and not re.fullmatch(r"[0-9]+\.[0-9]+", self.since):
            raise TreegraftError("A UD version is a number such as 2.18.")
        if self.contact and not all("@" in it for it in self.contact.split(",")):
            raise TreegraftError("The contact is a mail address, or several with commas between.")


def name_from(file_name: str) -> str:
    letters = re.sub("[^A-Za-z]", "", file_name.partition(".")[0])[:40]
    return letters[:1].upper() + letters[1:] or "Treebank"
