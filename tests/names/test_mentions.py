import pytest

from treegraft.engine.languages import get_language
from treegraft.engine.names.matcher import Matcher
from treegraft.engine.names.mentions import Mention, Mentions
from treegraft.engine.names.types import Match, Method
from treegraft.engine.resources import resource_path


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("", []),
        ("The play is Arthur Miller's.", ["Arthur Miller", "Arthur", "Miller"]),
        ("In London’s Soho I'm lost. Don't go.", ["London", "Soho"]),
        ("Salt is dear. Caravans carry salt. Dickens knew.", ["Dickens"]),
        ("Yesterday Mr. O'Brien met Anna, and Anna left.", ["Anna", "O'Brien"]),
        ("We saw John F. Kennedy.", ["John F. Kennedy", "John", "Kennedy"]),
        ("We met PM Zoran Zaev.", ["PM Zoran Zaev", "Zoran Zaev", "PM", "Zoran", "Zaev"]),
        ("It is by Vincent van Gogh, in a van.", ["Vincent van Gogh", "Vincent", "Gogh"]),
    ],
)
def test_gathering(text, names):
    assert Mentions([text]).names == names


def test_passages_go_by_their_best_match_then_by_mentions():
    mentions = Mentions(["Only Anna.", "Just Boris.", "Boris, Boris and Anna.", "Nobody."])
    matches = [Match("Boris", 9), Match("Anna", 2), Match("Absent", 1)]
    found = [Mention(2, "Boris", 9), Mention(1, "Boris", 9), Mention(0, "Anna", 2)]
    assert mentions.find(matches, 10) == found
    assert mentions.find(matches, 1) == found[:1]


def test_a_chinese_name_finds_the_samples_passages():
    passages = resource_path("samples/names/documents.txt").read_text("utf-8").splitlines()
    mentions = Mentions(passages)
    matcher = Matcher(mentions.names, get_language("zh"))
    assert matcher.rank("亞瑟", Method.PHONES)[0] == ("Arthur", 11)
    matches = matcher.rank("亞瑟·米勒", Method.PHONES)
    assert all("Arthur Miller" in passages[found.passage] for found in mentions.find(matches, 2))
    assert len(mentions.find(matches, 2)) == 2
