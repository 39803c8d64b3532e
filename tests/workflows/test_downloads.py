from dataclasses import replace

import pytest

from treegraft.engine.errors import TreegraftError
from treegraft.engine.workflows.corpus.news import all_news, news_in, news_languages
from treegraft.engine.workflows.downloads import catalogue, download

NAME = "zh.conllu"


def test_every_dataset_has_a_licence_and_pinned_addresses():
    for dataset in catalogue():
        assert dataset.licence
        assert dataset.credit
        for file in dataset.files:
            assert file.address.startswith("https://")
            assert any(len(part) == 40 for part in file.address.split("/"))


def test_a_file_is_fetched_once(served_treebank, server, tmp_path):
    [path] = download(served_treebank, tmp_path / "data")
    assert path.read_bytes() == server.files[NAME]
    del server.files[NAME]
    assert download(served_treebank, tmp_path / "data") == [path]


def test_a_file_with_the_wrong_checksum_is_discarded(served_treebank, server, tmp_path):
    server.files[NAME] = server.files[NAME][::-1]
    with pytest.raises(TreegraftError, match="checksum"):
        download(served_treebank, tmp_path / "data")
    assert not list((tmp_path / "data").iterdir())


def test_a_failed_download_gives_the_address(served_treebank, server, tmp_path):
    del server.files[NAME]
    with pytest.raises(TreegraftError, match=r"http://127\.0\.0\.1"):
        download(served_treebank, tmp_path / "data")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"\n<!DOCTYPE html><p>Log in</p>\n\n", "web page"),
        (lambda data: data[: data.index(b"\n3\t") + 1], "cut short"),
        (lambda _: b"", "cut short"),
    ],
)
def test_a_bad_file_with_no_checksum_is_never_kept(served_treebank, server, tmp_path, spoil, cause):
    file, whole = served_treebank.files[0], server.files[NAME]
    dataset = replace(served_treebank, files=(replace(file, size=None, sha256=None),))
    server.files[NAME] = spoil(whole)
    with pytest.raises(TreegraftError, match=cause):
        download(dataset, tmp_path)
    assert not list(tmp_path.iterdir())
    server.files[NAME] = whole
    (tmp_path / file.name).write_bytes(spoil(whole))
    assert download(dataset, tmp_path)[0].read_bytes() == whole


def test_a_folder_that_cannot_be_written_is_not_blamed_on_the_connection(served_treebank, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(TreegraftError, match="cannot be written"):
        download(served_treebank, tmp_path / "file" / "data")


def test_a_broken_transfer_is_tried_again_at_once(served_treebank, server, tmp_path):
    whole = server.files[NAME]
    server.drops_after = whole.index(b"\n\n", len(whole) // 2) + 2
    file = replace(served_treebank.files[0], size=None, sha256=None)
    [path] = download(replace(served_treebank, files=(file,)), tmp_path)
    assert path.read_bytes() == whole
    assert server.starts[1] > 0


def test_each_version_of_the_news_is_found_by_its_name_and_its_tag():
    names, files = news_languages(), set(all_news().files)
    assert set(news_in(list(names)).files) == set(news_in(list(names.values())).files) == files
    assert news_in(["kaz", "Arabic", "arb", "srp-Latn"]).languages == ("kk", "ar", "ar", "sr-Latn")
