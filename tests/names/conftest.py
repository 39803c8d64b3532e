import pytest

from treegraft.engine.languages import get_language
from treegraft.engine.names.model import NameModel
from treegraft.engine.progress import SILENT
from treegraft.engine.resources import resource_table


@pytest.fixture(scope="session")
def sample_pairs():
    return [(row["name"], row["original"]) for row in resource_table("samples/names/pairs.tsv")]


@pytest.fixture(scope="session")
def name_model(sample_pairs):
    return NameModel.train(get_language("zh"), sample_pairs, SILENT)
