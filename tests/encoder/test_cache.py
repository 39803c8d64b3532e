import os

import pytest

from treegraft.engine.encoder import cache as caching
from treegraft.engine.encoder.cache import Cache
from treegraft.engine.errors import TreegraftError

VALUE = b"value" * 10_000


@pytest.fixture
def cache(tmp_path):
    return Cache(tmp_path / "folder" / "cache.sqlite", max_bytes=10 * len(VALUE))


def test_the_least_recently_used_go_and_the_file_stays_small(cache, monkeypatch):
    monkeypatch.setattr(caching, "_RECENT_SECONDS", 0)
    keys = [bytes([number]) for number in range(40)]
    for key in keys:
        cache.put({key: VALUE})
        assert cache.get(keys[:1]) == {keys[0]: VALUE}
    assert cache.has([keys[1], keys[-2]]) == [False, True]
    assert cache.path.stat().st_size < cache.max_bytes + 2 * len(VALUE)


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps the user's folder private")
def test_only_the_user_can_read_it(cache):
    cache.put({b"key": VALUE})
    assert cache.path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("part", [b"SQLite format", b"valuevalue"])
def test_what_is_damaged_is_forgotten(cache, part):
    cache.put({b"key": VALUE})
    cache.path.write_bytes(cache.path.read_bytes().replace(part, part.upper(), 1))
    assert cache.get([b"key"]) == {}
    cache.put({b"key": VALUE})
    assert cache.get([b"key"]) == {b"key": VALUE}


def test_a_folder_that_cannot_be_made_is_named(cache):
    cache.path.parent.touch()
    with pytest.raises(TreegraftError, match=r"cache\.sqlite"):
        cache.put({b"key": VALUE})
