"""Joining in the links of a tiny encoder, which knows a made-up pair of languages."""

from itertools import product
from random import Random

import pytest
from tiny_encoder import POSITIONS, write_encoder

from treegraft.engine.alignment import corpus
from treegraft.engine.alignment.aligner import align
from treegraft.engine.alignment.neural import link_strengths
from treegraft.engine.alignment.trust import recognition, trust_in
from treegraft.engine.annotation import Pair
from treegraft.engine.encoder import library
from treegraft.engine.encoder.encoder import open_encoder
from treegraft.engine.encoder.types import MissingEncoder
from treegraft.engine.languages import get_language

GENERIC = get_language("und")


def words(letters):
    return ["".join(word) for word in product(letters, repeat=3)]


TRANSLATIONS = dict(zip(words("abcdef"), words("wxyzuv"), strict=True))
# Into a language that the encoder has never seen.
UNKNOWN = dict(zip(TRANSLATIONS, Random(0).sample(words("klmnop"), len(TRANSLATIONS)), strict=True))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_encoder(tmp_path_factory.mktemp("bilingual"), TRANSLATIONS.items(), han=False)


@pytest.fixture
def model(folder):
    return library.install(folder)


def pair(source="aaa bbb ccc", target="yyy www xxx"):
    return Pair(GENERIC.split(source, tokenised=True), GENERIC.split(target, tokenised=True))


def texts(dictionary, count=60):
    sources = [Random(number).sample(list(dictionary), 6) for number in range(count)]
    return [(source, [dictionary[word] for word in reversed(source)]) for source in sources]


def pairs_of(dictionary):
    return [pair(*map(" ".join, sides)) for sides in texts(dictionary)]


def alignments(pairs, model, **options):
    return list(align(iter(pairs), GENERIC, GENERIC, encoder=model, **options))


def links(pairs, model):
    return [found.chosen for found in alignments(pairs, model)]


def test_the_model_links_what_the_corpus_cannot_teach(model, monkeypatch):
    monkeypatch.setattr(corpus, "_BATCH_CELLS", 10)
    pairs = [pair(), pair("", "www"), pair("ccc aaa", "www yyy"), pair("bbb aaa", "www xxx")]
    expected = [[(1, 2), (2, 3), (3, 1)], [], [(1, 2), (2, 1)], [(1, 2), (2, 1)]]
    assert links(pairs, model) == expected != links(pairs, None)
    assert links([], model) == []


def test_peoples_links_overrule_the_model(model):
    linked, unlinked, settled = pair(), pair(), pair()
    linked.links.link((1, 1))
    unlinked.links.unlink((1, 2))
    settled.links.link((2, 2))
    settled.links.accept()
    found = links([linked, unlinked, settled], model)
    assert found[0] == [(1, 1), (2, 3)]
    assert (1, 2) not in found[1]
    assert found[2] == [(2, 2)]


def test_sentences_over_the_limit_keep_their_links_in_place(model):
    source = list(TRANSLATIONS)
    target = Random(0).sample(list(TRANSLATIONS.values()), len(source))
    assert len(source) > POSITIONS
    rows, columns = (
        link_strengths(*open_encoder(model).subwords([source, target])) > 0.5
    ).nonzero()
    assert {source[i]: target[j] for i, j in zip(rows, columns, strict=True)} == TRANSLATIONS


def test_words_of_no_pieces_or_of_many_shift_nothing(model):
    sides = open_encoder(model).subwords([["\u200d", "ccc" + "q" * 50, "aaa"], ["www", "yyy"]])
    assert link_strengths(*sides).argmax(axis=0).tolist() == [2, 1]


def test_an_encoder_is_trusted_only_with_languages_that_it_knows(model):
    encoder = open_encoder(model)
    assert recognition(encoder, texts(TRANSLATIONS)) > 0.95
    assert trust_in(encoder, texts(TRANSLATIONS)) == 1
    assert recognition(encoder, texts(UNKNOWN)) < 0.2
    assert alignments(pairs_of(UNKNOWN), model) == alignments(pairs_of(UNKNOWN), None)


def test_copied_words_and_repeated_pairs_show_no_knowledge(model):
    encoder = open_encoder(model)
    assert recognition(encoder, [(source, source) for source, _ in texts(UNKNOWN)]) is None
    assert recognition(encoder, texts(TRANSLATIONS, 1) * 50) is None


def test_pairs_that_are_not_cached_lose_nothing_by_having_no_hints(model):
    encoder, pairs = open_encoder(model), [*[pair("1 2", "2 1")] * 5, pair()]
    assert alignments(pairs, model, cached_only=True) == alignments(pairs, None)
    encoder.prepare([pairs[0].source.forms, pairs[-1].source.forms, pairs[-1].target.forms])
    found, plain = alignments(pairs, model, cached_only=True), alignments(pairs, None)
    assert found[-1].chosen == [(1, 2), (2, 3), (3, 1)] != plain[-1].chosen
    assert found[0].probabilities[1, 2] == pytest.approx(plain[0].probabilities[1, 2], abs=0.05)
    assert not encoder.is_cached(pairs[0].target.forms)


def test_a_missing_encoder_says_how_to_get_it():
    with pytest.raises(MissingEncoder, match="--neural"):
        links([pair()], library.DEFAULT)
