"""The manual and the credits, from the pages that ship with treegraft."""

from importlib.metadata import version
from importlib.resources import files
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QTextBrowser, QWidget

from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, column, described, label, push_button, row

_IMAGE_WIDTH = 860
_ICON_SIZE = 64


class Pages(QTextBrowser):
    """Follows links between the pages, and no others."""

    def __init__(self, name: str, page: str) -> None:
        super().__init__()
        described(self, name)
        self.document().setDocumentMargin(16)
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow)
        self.open_page(page)

    def open_page(self, page: str) -> None:
        self.setSource(QUrl.fromLocalFile(str(files("treegraft.docs") / f"{page}.md")))

    def _follow(self, link: QUrl) -> None:
        target = self.source().resolved(link)
        if target.isLocalFile() and target.path().endswith(".md"):
            self.setSource(target)
            # Qt gives headings no anchors.
            self.find(link.fragment().replace("-", " "))

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        image, ratio = (
            QImage(self.source().resolved(QUrl(name)).toLocalFile()),
            self.devicePixelRatio(),
        )
        image = image.scaledToWidth(
            int(_IMAGE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation
        )
        image.setDevicePixelRatio(ratio)
        return image


class ManualDialog(Dialog):
    def __init__(self, parent: QWidget, page: str) -> None:
        super().__init__(parent, tr("Manual"), Buttons.Close)
        self.pages = Pages(tr("Manual"), page)
        for button in (
            push_button(tr("Back"), tr("Go to the page before"), self.pages.backward),
            push_button(
                tr("Contents"), tr("List all pages"), lambda: self.pages.open_page("index")
            ),
        ):
            self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ResetRole)
        self.setLayout(column(self.pages, self.buttons))
        self.resize(_IMAGE_WIDTH + 90, 660)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About treegraft"), Buttons.Close)
        icon = label()
        icon.setPixmap(QApplication.windowIcon().pixmap(_ICON_SIZE))
        title = label(f"treegraft {version('treegraft')}", scale=1.8, bold=True)
        motto = label(tr("Annotated corpora for languages that have few. Under the MIT licence."))
        self.pages = Pages(tr("Credits and licences"), "credits")
        self.setLayout(column(row(icon, column(title, motto), STRETCH), self.pages, self.buttons))
        self.resize(_IMAGE_WIDTH, 620)
