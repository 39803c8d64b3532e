"""Making a UD release: the user's answers, then what is wrong, then the files."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from treegraft.engine.errors import TreegraftError
from treegraft.engine.workflows.release.answers import LICENCES, Answers, Guesses
from treegraft.engine.workflows.release.folder import check_folder
from treegraft.engine.workflows.release.planning import Invalid, Plan, plan_release, write_release
from treegraft.engine.workflows.release.record import load_record, remember_answers
from treegraft.engine.workflows.release.validating import Fault
from treegraft.gui.dialogs import files
from treegraft.gui.dialogs.base import Buttons, Dialog
from treegraft.gui.engine_text import engine_text
from treegraft.gui.preferences import release_folder, remember_release_folder
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import (
    STRETCH,
    check_box,
    choice_box,
    column,
    described,
    label,
    open_choice,
    push_button,
    row,
)
from treegraft.gui.widgets.table import Column, Table
from treegraft.gui.widgets.wrapping import WrappingDelegate
from treegraft.gui.workspace import Workspace

_FAULT_COLUMNS = (
    Column[Fault](tr("Sentence"), lambda it: it.sent_id, 11),
    Column[Fault](tr("Problem"), lambda it: f"\u200e{engine_text(it.message)}"),
)


def _line(name: str, hint: str, text: str) -> QLineEdit:
    field = QLineEdit(text, placeholderText=hint)
    described(field, name, hint)
    return field


def _choice(name: str, choices: Mapping[str, str], chosen: str) -> QComboBox:
    box = choice_box(name, name, {text: str(it) for text, it in choices.items()})
    box.setCurrentIndex(box.findData(str(chosen)))
    return box


class ReleaseDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        old = load_record(workspace.project).answers
        super().__init__(parent, tr("Release for UD"), Buttons.Ok | Buttons.Cancel)
        self._parent, self._workspace = parent, workspace
        self.name_ok(tr("Check…"))
        folder = str(release_folder(workspace.project.path))
        self.folder = _line(tr("Folder"), tr("A new folder, or that of the last release"), folder)
        self.name = _line(tr("Name"), tr("As TDT in UD_Finnish-TDT"), old.name)
        self.summary = _line(tr("Summary"), tr("A line or two about the texts"), old.summary)
        self.genre = _line(tr("Genre"), "news fiction spoken wiki", old.genre)
        self.contributors = _line(
            tr("Contributors"), tr("Last, First; Last, First"), old.contributors
        )
        self.contact = _line(tr("Contact"), tr("A mail address"), old.contact)
        self.since = _line(tr("First UD version"), tr("As 2.18"), old.since)
        self.licence = open_choice(tr("Licence"), tr("Choose one, or type its name"), [*LICENCES])
        self.licence.setCurrentText(old.licence)
        self.address = _line(tr("Licence's address"), "https://…", old.licence_address)
        self.address.setReadOnly(old.licence in LICENCES)
        self.licence.currentTextChanged.connect(self._follow_licence)
        choices = {
            tr("Leave them empty"): Guesses.EMPTY,
            tr("Keep them, and declare them automatic"): Guesses.AUTOMATIC,
        }
        self.guesses = _choice(tr("Guessed values"), choices, old.guesses)
        self.status = label(wrap=True)
        browse = push_button(tr("Choose…"), tr("Choose the folder"), self._choose_folder)
        form = QFormLayout()
        form.addRow(tr("Folder"), row(self.folder, browse))
        for field in (
            *(self.name, self.summary, self.genre, self.contributors, self.contact, self.since),
            *(self.licence, self.address, self.guesses),
        ):
            form.addRow(field.accessibleName(), field)
        about = tr(
            "A release holds the reviewed trees, in train, dev and test files, with a README and "
            "a licence. Lemmas, features and glosses that you have not confirmed are still "
            "guesses. You will see what fails validation before anything is written."
        )
        self.setLayout(column(label(about, wrap=True), form, self.status, STRETCH, self.buttons))
        self.resize(640, self.sizeHint().height())

    def _follow_licence(self, name: str) -> None:
        if name in LICENCES or self.address.isReadOnly():
            self.address.setText(LICENCES.get(name, ""))
        self.address.setReadOnly(name in LICENCES)

    def _choose_folder(self) -> None:
        if path := files.ask_for_folder(self, tr("Release for UD")):
            self.folder.setText(str(path))

    def accept(self) -> None:
        answers = Answers(
            name=self.name.text().strip(),
            licence=self.licence.currentText().strip(),
            licence_url="" if self.address.isReadOnly() else self.address.text().strip(),
            summary=self.summary.text().strip(),
            genre=self.genre.text().strip(),
            contributors=self.contributors.text().strip(),
            contact=self.contact.text().strip(),
            since=self.since.text().strip(),
            guesses=Guesses(self.guesses.currentData()),
        )
        workspace, folder = self._workspace, Path(self.folder.text().strip())
        try:
            if not folder.is_absolute():
                raise TreegraftError(tr("Choose a folder, or type its whole path."))
            check_folder(folder)
            remember_answers(workspace.project, answers)
        except TreegraftError as error:
            self.status.setText(workspace.explain(error))
            return
        remember_release_folder(workspace.project.path, folder)
        super().accept()
        parent = self._parent
        workspace.read(
            tr("Check the release"),
            partial(plan_release, folder=folder, answers=answers),
            lambda plan: PlanDialog(parent, workspace, plan).show(),
        )


class PlanDialog(Dialog):
    """It stays beside the tree, so that its faults can be mended one after another."""

    def __init__(self, parent: QWidget, workspace: Workspace, plan: Plan) -> None:
        for earlier in parent.window().findChildren(PlanDialog):
            earlier.close()
        super().__init__(parent, tr("Release for UD"), Buttons.Ok | Buttons.Cancel)
        self._workspace, self._main = workspace, parent.window()
        # None once the project or a choice has changed.
        self.plan: Plan | None = None
        self._replan = partial(plan_release, folder=plan.folder, answers=plan.answers)
        self._changes, self._is_open = 0, True
        self.verdict = label(wrap=True, bold=True)
        self.faults = Table(tr("Checks: click one to go to its word"), _FAULT_COLUMNS)
        self.faults.setItemDelegateForColumn(1, WrappingDelegate(self.faults))
        self.faults.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 10)
        self.faults.clicked.connect(self._go_to_fault)
        self.faults.activated.connect(self._go_to_fault)
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        described(self.details, tr("What will be written"))
        choices = {
            tr("Write nothing until the failing trees are mended"): Invalid.STOP,
            tr("Leave the failing trees out"): Invalid.OMIT,
            tr("Keep the failing trees in"): Invalid.KEEP,
        }
        self.invalid = _choice(tr("Trees that fail validation"), choices, Invalid.STOP)
        self.resplit = check_box(
            tr("Divide the sentences afresh"),
            tr("Test and dev give what is too much to train. UD allows this only as an exception"),
        )
        self.replace = check_box(
            tr("Move my own data files into not-to-release"),
            tr("The folder has data files that are not as this project wrote them"),
        )
        self.invalid.currentIndexChanged.connect(self._check_again)
        self.resplit.toggled.connect(self._check_again)
        self.replace.toggled.connect(self._update_button)
        layout = column(
            *(self.verdict, self.faults, self.invalid, self.details),
            *(self.resplit, self.replace, self.buttons),
        )
        layout.setStretchFactor(self.faults, 3)
        layout.setStretchFactor(self.details, 2)
        self.setLayout(layout)
        window = self._main.geometry()
        self.resize(450, min(540, window.height()))
        self.move(window.right() - self.width(), window.center().y() - self.height() // 2 + 40)
        workspace.project_changed.connect(self._outdate)
        self._show(0, plan)

    def done(self, result: int) -> None:
        self._is_open = False
        super().done(result)

    def _show(self, changes: int, plan: Plan) -> None:
        if not self._is_open:
            return
        self.plan = plan if changes == self._changes else None
        self.verdict.setText(
            engine_text(plan.obstacle)
            or tr("Ready to be written into {name}.", name=plan.folder.name)
        )
        self.faults.show_records(plan.faults)
        self.faults.setVisible(bool(plan.faults))
        self.invalid.setVisible(any(not it.is_language_specific for it in plan.faults))
        self.resplit.setVisible(plan.can_resplit or self.resplit.isChecked())
        self.replace.setVisible(bool(plan.users_data))
        sizes = [
            tr("{part}: {count:,} sentences, {words:,} words", part=part, count=count, words=words)
            for part, (count, words) in plan.sizes.items()
        ]
        own = [tr("Yours, or edited by you: {name}", name=it) for it in plan.users_data]
        blocks = (
            "\n".join(sizes),
            *own,
            *map(engine_text, plan.notes),
            "\n".join([tr("The README declares:"), *plan.declarations] * bool(plan.declarations)),
        )
        self.details.setPlainText("\n\n".join(blocks))
        if not self.plan:
            self.verdict.setText(tr("Something has changed since this check."))
        self._update_button()

    def _update_button(self) -> None:
        plan = self.plan
        self.name_ok(tr("Write the release") if plan else tr("Check again"))
        self.buttons.button(Buttons.Ok).setEnabled(
            not plan or not (plan.obstacle or (plan.users_data and not self.replace.isChecked()))
        )

    def _outdate(self) -> None:
        self.plan, self._changes = None, self._changes + 1
        self.verdict.setText(tr("Something has changed since this check."))
        self._update_button()

    def _check_again(self) -> None:
        self._outdate()
        self.verdict.setText(tr("Checking…"))
        invalid = Invalid(self.invalid.currentData())
        work = partial(self._replan, invalid=invalid, resplit=self.resplit.isChecked())
        self._workspace.read(tr("Check the release"), work, partial(self._show, self._changes))

    def _go_to_fault(self) -> None:
        workspace, fault = self._workspace, self.faults.current
        if fault and (summary := workspace.project.pairs.summary(fault.pair_id)):
            workspace.go_to(summary)
            # Words may have been merged since the check.
            workspace.word_requested.emit(min(fault.word, len(workspace.pair.target.words)))
            self._main.activateWindow()

    def accept(self) -> None:
        plan, workspace, replace = self.plan, self._workspace, self.replace.isChecked()
        if plan is None:
            self._check_again()
            return
        try:
            done = workspace.on_thread(
                lambda editor: write_release(editor.project, plan, replace_data=replace)
            )
        except TreegraftError as error:
            self._outdate()
            self.verdict.setText(workspace.explain(error))
            return
        super().accept()
        workspace.messages.inform(" ".join([tr("{path} is ready.", path=plan.folder), *done]))
