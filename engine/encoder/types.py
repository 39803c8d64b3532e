"""How models and projects name an encoder. Quick to import."""

from dataclasses import dataclass, field

from treegraft.engine.errors import TreegraftError


@dataclass(frozen=True, slots=True)
class EncoderId:
    # Only for display: the same files may be in a folder of another name on another machine.
    name: str = field(compare=False)
    fingerprint: str


LABSE = EncoderId("LaBSE", "188248977bf8ecea437e7e2aac878e56")


class MissingEncoder(TreegraftError):
    def __init__(self, encoder: EncoderId) -> None:
        super().__init__(encoder)
        self.encoder = encoder

    def __str__(self) -> str:
        remedy = (
            "Download it in the Models tab, or give a command --neural"
            if self.encoder == LABSE
            else "Choose its folder in the Models tab, or give a command --neural-model FOLDER"
        )
        return f"The encoder {self.encoder.name} is not on this computer. {remedy}."
