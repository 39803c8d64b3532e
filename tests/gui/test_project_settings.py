def test_a_translation_is_added_shown_and_named(sample, tmp_path, qtbot):
    path = tmp_path / "english.txt"
    path.write_text("".join(f"Line {number}\n" for number in range(1, 151)))
    sample.will_choose(path)
    sample.menu("Add a translation")
    qtbot.waitUntil(lambda: bool(sample.dialog.table.records))
    assert sample.dialog.table.records[0] == (sample.target.text, "Line 1")
    sample.dialog.accept()
    sample.finish_jobs()
    sample.menu("Project settings")
    sample.dialog.translations["und"].setCurrentText("English")
    sample.dialog.shown["und"].click()
    sample.dialog.accept()
    assert (sample.workspace.pair.source.text, sample.workspace.settings.source_language) == (
        "Line 1",
        "en",
    )
    assert "Line" in {
        text.text.strip("\u2066\u2069") for text in sample.canvas.diagram.shapes.texts
    }
    sample.menu("Undo")
    assert sample.workspace.settings.source_language == "zh"
    assert sample.workspace.pair.source.text != "Line 1"
