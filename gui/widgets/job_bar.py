"""The running job: its stage, the time left, and Cancel."""

import time

from PySide6.QtWidgets import QProgressBar, QWidget

from treegraft.engine.workflows.background import Stage
from treegraft.gui.engine_text import engine_text
from treegraft.gui.jobs import JobRunner
from treegraft.gui.translation import tr
from treegraft.gui.widgets.layouts import STRETCH, described, label, push_button, row

_SECONDS_BEFORE_ESTIMATE = 2
_BAR_STEPS = 1000


class JobBar(QWidget):
    def __init__(self, jobs: JobRunner) -> None:
        super().__init__()
        self._jobs = jobs
        self._stage, self._since = Stage(""), 0.0
        self._label = label()
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedWidth(260)
        described(self._bar, tr("Progress of this stage"))
        self.cancel_button = push_button(
            tr("Cancel"), tr("Stop. Your corrections stay"), jobs.cancel
        )
        layout = row(self._label, STRETCH, self._bar, self.cancel_button)
        layout.setContentsMargins(10, 2, 10, 4)
        self.setLayout(layout)
        jobs.busy_changed.connect(self._on_busy_changed)
        jobs.progressed.connect(self._show)
        self.hide()

    def _on_busy_changed(self) -> None:
        self.setVisible(not self._jobs.is_idle)
        self._show(Stage(tr("Starting")))

    def _show(self, stage: Stage) -> None:
        if self._jobs.job is None:
            return
        # The clock starts after the first unit, which may include compiling.
        if stage.name != self._stage.name or not 0 < self._stage.done <= stage.done:
            self._stage, self._since = stage, time.monotonic()
        self._bar.setMaximum(_BAR_STEPS if stage.total else 0)
        self._bar.setValue(_BAR_STEPS * stage.done // max(stage.total, stage.done, 1))
        self._label.setText(self._describe(self._jobs.job.title, stage))

    def _describe(self, title: str, stage: Stage) -> str:
        names = {"job": title, "stage": engine_text(stage.name)}
        elapsed, done = time.monotonic() - self._since, stage.done - self._stage.done
        if not stage.total or not done or elapsed < _SECONDS_BEFORE_ESTIMATE:
            return tr("{job}: {stage}…", **names)
        seconds = max(1, elapsed * (stage.total - stage.done) / done)
        if seconds < 90:
            return tr("{job}: {stage}, about {seconds:.0f} s left", seconds=seconds, **names)
        return tr("{job}: {stage}, about {minutes:.0f} min left", minutes=seconds / 60, **names)
