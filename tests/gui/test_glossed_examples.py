from PySide6.QtWidgets import QApplication

from treegraft.engine.workflows.corpus.exporting import export


def test_a_glossed_sentence_is_copied_and_exported(sample, tmp_path):
    clipboard = QApplication.clipboard()
    sample.press("G")
    sample.type("a&b-PST")
    sample.press("Return")
    sample.press("Ctrl+Shift+C")
    assert "a&amp;b-<span" in clipboard.mimeData().html()
    assert "a&b-PST\t" in clipboard.text()
    sample.menu("Copy as a LaTeX example")
    assert r"a\symbol{38}b-\textsc{pst}" in clipboard.text()
    clipboard.clear()
    for suffix in ("html", "tex"):
        one, every = tmp_path / f"one.{suffix}", tmp_path / f"every.{suffix}"
        sample.will_choose(one)
        sample.menu("Export as a glossed example")
        report = export(sample.project, every)
        assert one.read_bytes() == every.read_bytes()
        assert report.written == 1
        assert "have no glosses" in str(report)
