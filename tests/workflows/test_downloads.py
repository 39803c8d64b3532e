from dataclasses import replace
from http.server import SimpleHTTPRequestHandler

import pytest

from treegraft.engine.errors import TreegraftError
from treegraft.engine.workflows.downloads import catalogue, download


def test_every_dataset_has_a_licence_and_pinned_addresses():
    for dataset in catalogue():
        assert dataset.licence
        assert dataset.credit
        for file in dataset.files:
            assert file.address.startswith("https://")
            assert any(len(part) == 40 for part in file.address.split("/"))


def test_a_file_is_fetched_once(served_treebank, tmp_path):
    [path] = download(served_treebank.dataset, tmp_path / "data")
    assert path.read_bytes() == served_treebank.file.read_bytes()
    served_treebank.file.unlink()
    assert download(served_treebank.dataset, tmp_path / "data") == [path]


def test_a_file_with_the_wrong_checksum_is_discarded(served_treebank, tmp_path):
    served_treebank.file.write_text("changed")
    with pytest.raises(TreegraftError, match="checksum"):
        download(served_treebank.dataset, tmp_path / "data")
    assert not list((tmp_path / "data").iterdir())


def test_a_failed_download_gives_the_address(served_treebank, tmp_path):
    served_treebank.file.unlink()
    with pytest.raises(TreegraftError, match=r"http://127\.0\.0\.1"):
        download(served_treebank.dataset, tmp_path / "data")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"\n<!DOCTYPE html><p>Log in</p>\n\n", "web page"),
        (lambda data: data[: data.index(b"\n3\t") + 1], "cut short"),
        (lambda _: b"", "cut short"),
    ],
)
def test_a_bad_file_with_no_checksum_is_never_kept(served_treebank, tmp_path, spoil, cause):
    file, whole = served_treebank.dataset.files[0], served_treebank.file.read_bytes()
    dataset = replace(served_treebank.dataset, files=(replace(file, size=None, sha256=None),))
    served_treebank.file.write_bytes(spoil(whole))
    with pytest.raises(TreegraftError, match=cause):
        download(dataset, tmp_path)
    assert not list(tmp_path.iterdir())
    served_treebank.file.write_bytes(whole)
    (tmp_path / file.name).write_bytes(spoil(whole))
    assert download(dataset, tmp_path)[0].read_bytes() == whole


def test_a_folder_that_cannot_be_written_is_not_blamed_on_the_connection(served_treebank, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(TreegraftError, match="cannot be written"):
        download(served_treebank.dataset, tmp_path / "file" / "data")


def test_a_broken_transfer_is_tried_again_at_once(served_treebank, tmp_path, monkeypatch):
    whole = served_treebank.file.read_bytes()
    answers = [whole[: whole.index(b"\n\n") + 2], whole]
    monkeypatch.setattr(
        SimpleHTTPRequestHandler, "copyfile", lambda _, __, output: output.write(answers.pop(0))
    )
    file = replace(served_treebank.dataset.files[0], size=None, sha256=None)
    [path] = download(replace(served_treebank.dataset, files=(file,)), tmp_path)
    assert (path.read_bytes(), answers) == (whole, [])
