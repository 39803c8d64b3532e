import hashlib
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import pytest

from treegraft.engine import fetching
from treegraft.engine.errors import TreegraftError
from treegraft.engine.fetching import fetch, fetched_bytes
from treegraft.engine.progress import Cancelled, Progress

DATA = random.Random(0).randbytes(400_000)


class Watch(Progress):
    def __init__(self, watch):
        self._watch = watch

    def report(self, stage, done=0, total=0):
        self._watch(stage, done)


def cancel_on_the_way(stage, done):
    if done > 100_000:
        raise Cancelled


@pytest.fixture
def begun(server, tmp_path):
    file = server.offer("weights.bin", DATA)
    with pytest.raises(Cancelled):
        fetch(file, tmp_path, Watch(cancel_on_the_way))
    return file


def test_a_cancelled_download_goes_on_from_where_it_was(server, begun, tmp_path):
    here = fetched_bytes(begun, tmp_path)
    assert 100_000 < here < len(DATA)
    assert not (tmp_path / begun.name).exists()
    assert fetch(begun, tmp_path).read_bytes() == DATA
    assert server.starts == [0, here]
    assert [it.name for it in tmp_path.iterdir()] == [begun.name]


@pytest.mark.parametrize("ranges", ["honour", "ignore", "refuse"])
@pytest.mark.parametrize("compresses", [False, True])
def test_any_server_gives_the_whole_file(server, begun, tmp_path, ranges, compresses):
    server.ranges, server.compresses = ranges, compresses
    assert fetch(begun, tmp_path).read_bytes() == DATA
    assert len(server.starts) <= 3


def test_a_connection_may_drop_as_often_as_it_gets_further(server, tmp_path):
    server.drops_after = 70_000
    assert fetch(server.offer("weights.bin", DATA), tmp_path).read_bytes() == DATA
    assert len(server.starts) > 5


def test_one_that_gets_no_further_is_given_up(server, tmp_path):
    server.drops_after, server.ranges = 70_000, "ignore"
    with pytest.raises(TreegraftError, match="Check the connection"):
        fetch(server.offer("weights.bin", DATA), tmp_path)


@pytest.mark.parametrize("content_type", ["text/html; charset=utf-8", "text/plain"])
def test_a_login_page_does_not_cost_what_is_here(server, begun, tmp_path, content_type):
    here = fetched_bytes(begun, tmp_path)
    server.ranges, server.content_type = "ignore", content_type
    server.files[begun.name] = b"<p>Log in</p>"
    with pytest.raises(TreegraftError, match="Try again later"):
        fetch(begun, tmp_path)
    assert fetched_bytes(begun, tmp_path) == here


def test_a_damaged_part_is_fetched_afresh(begun, tmp_path):
    [part] = tmp_path.iterdir()
    part.write_bytes(bytes(1000))
    assert fetch(begun, tmp_path).read_bytes() == DATA


def test_a_whole_part_needs_no_server(server, begun, tmp_path):
    [part] = tmp_path.iterdir()
    part.write_bytes(server.files.pop(begun.name))
    assert fetch(begun, tmp_path).read_bytes() == DATA


def test_a_large_file_is_hashed_again_only_if_it_has_changed(server, tmp_path, monkeypatch):
    monkeypatch.setattr(fetching, "_NOTED_BYTES", 1000)
    file, stages = server.offer("weights.bin", DATA), []
    path = fetch(file, tmp_path)
    fetch(file, tmp_path, Watch(lambda stage, _: stages.append(stage)))
    assert stages == []
    path.write_bytes(DATA[::-1])
    assert hashlib.sha256(fetch(file, tmp_path).read_bytes()).hexdigest() == file.sha256


def test_a_second_fetcher_waits_for_the_first(server, tmp_path):
    file, waiting, second = server.offer("weights.bin", DATA), Event(), []

    def note_waiting(stage, _):
        if stage.startswith("Waiting"):
            waiting.set()

    with ThreadPoolExecutor() as pool:

        def start_second(*_):
            if not second:
                second.append(pool.submit(fetch, file, tmp_path, Watch(note_waiting)))
                assert waiting.wait(30)

        assert fetch(file, tmp_path, Watch(start_second)) == second[0].result()
    assert server.starts == [0]


def test_a_full_disk_is_told_before_any_request(server, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(TreegraftError, match="Make room"):
        fetch(server.offer("weights.bin", DATA), tmp_path)
    assert server.starts == []
