import io
import json
import random
import zipfile

import numpy as np
import pytest

from treegraft.engine.errors import TreegraftError
from treegraft.engine.learning import model_file
from treegraft.engine.learning.model_file import ModelFile, write_model

TABLE = np.arange(6, dtype=np.float32).reshape(2, 3)
MODEL = write_model("toy", {"name": "ئات", "tags": ["A", "B"], "table": TABLE})


def with_member(name, content):
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(MODEL)) as old, zipfile.ZipFile(buffer, "w") as new:
        for member in old.namelist():
            new.writestr(member, content if member == name else old.read(member))
    return buffer.getvalue()


def saved(array):
    buffer = io.BytesIO()
    np.save(buffer, array)
    return buffer.getvalue()


def read(data, kind="toy"):
    file = ModelFile(data, "mine.model", kind)
    return file.text("name"), file.texts("tags"), file.array("table", np.float32, (2, 3)).tolist()


def test_parts_come_back():
    assert read(MODEL) == ("ئات", ["A", "B"], TABLE.tolist())


def test_another_kind_is_named():
    with pytest.raises(TreegraftError, match=r"mine\.model.*'toy'.*parser"):
        read(MODEL, "parser")


def test_newer_format_asks_for_an_update():
    with pytest.raises(TreegraftError, match=r"mine\.model.*newer"):
        read(with_member("manifest.json", json.dumps({"format": 99})))


def test_oversized_archive_is_refused(monkeypatch):
    monkeypatch.setattr(model_file, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(TreegraftError, match=r"mine\.model.*too large"):
        read(MODEL)


DAMAGED = {
    "empty": b"",
    "cut short": MODEL[:-30],
    "manifest is a list": with_member("manifest.json", "[]"),
    "no texts": with_member("manifest.json", '{"kind": "toy", "format": 1, "texts": {}}'),
    "not an array": with_member("table.npy", b"text"),
    "array cut short": with_member("table.npy", saved(TABLE)[:-4]),
    "wrong shape": with_member("table.npy", saved(TABLE.reshape(3, 2))),
    "wrong type": with_member("table.npy", saved(TABLE.astype(np.int32))),
    "not a number": with_member("table.npy", saved(TABLE * np.nan)),
    "pickled": with_member("table.npy", saved(TABLE.astype(object))),
}


@pytest.mark.parametrize("fault", DAMAGED)
def test_damage_is_reported(fault):
    with pytest.raises(TreegraftError, match=r"mine\.model is damaged"):
        read(DAMAGED[fault])


def test_a_changed_byte_is_refused_or_harmless():
    rng = random.Random(0)
    for at in range(len(MODEL)):
        data = bytearray(MODEL)
        data[at] ^= rng.randrange(1, 256)
        try:
            assert read(bytes(data)) == read(MODEL)
        except TreegraftError as error:
            assert "mine.model" in str(error)
