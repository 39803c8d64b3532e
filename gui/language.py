"""Which language the window speaks: the one chosen in its menu, or else the system's."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from treegraft.engine.resources import resource_path
from treegraft.gui.preferences import preferences
from treegraft.gui.translation import ENGLISH, SPOKEN

# This menu's words are never translated: they are for someone who cannot read the window yet.
LANGUAGES = {ENGLISH: "English", "zh_CN": "简体中文"}
_TITLE = "Language/语言"
_NOTICE = "The language changes when treegraft next starts. 界面语言将在下次启动 treegraft 时切换。"


def best_language(wanted: Sequence[str]) -> str:
    """The first that we have, of a system's tags such as zh-Hans-CN."""
    ours = {QLocale(code).language(): code for code in LANGUAGES}
    spoken = (QLocale(tag).language() for tag in wanted)
    return next((ours[it] for it in spoken if it in ours), ENGLISH)


def chosen_language() -> str:
    code = str(preferences().value("language", ""))
    return code if code in LANGUAGES else best_language(QLocale.system().uiLanguages())


def install_language() -> None:
    """Our translation, and Qt's own for its standard buttons and dialogs."""
    code, application = chosen_language(), QCoreApplication.instance()
    assert application is not None
    application.setProperty(SPOKEN, code)
    for name, folder in (
        ("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        ("treegraft", str(resource_path("translations"))),
    ):
        translator = QTranslator(application)
        if translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)


class LanguageMenu(QMenu):
    def __init__(self, parent: QWidget, inform: Callable[[str], None]) -> None:
        super().__init__(_TITLE, parent)
        self._inform = inform
        group, chosen = QActionGroup(self), chosen_language()
        for code, name in LANGUAGES.items():
            item = group.addAction(name)
            item.setCheckable(True)
            item.setChecked(code == chosen)
            item.triggered.connect(partial(self._choose, code))
        self.addActions(group.actions())

    def _choose(self, code: str) -> None:
        preferences().setValue("language", code)
        self._inform(_NOTICE)
