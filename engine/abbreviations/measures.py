"""The features that come from the corpus, for many pairs at once."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.preprocessing import normalize

from treegraft.engine.abbreviations.features import Feature
from treegraft.engine.abbreviations.forms import Forms
from treegraft.engine.abbreviations.keeping import kept_by
from treegraft.engine.abbreviations.pairing import Pairs, lead
from treegraft.engine.abbreviations.spelling import HAN, dictionary_tag
from treegraft.engine.abbreviations.vectors import count_matrix, row_products
from treegraft.engine.learning.arrays import Floats, Ints
from treegraft.engine.progress import Progress

Columns = dict[Feature, NDArray[Any]]

# Of each form's occurrences, as the paper takes of a search engine's results.
_SAMPLES = 50
_OPEN, _CLOSE = '[“"「『《‘：:]*', '[”"」』》’]*'
_FORM = f"([{HAN}]{{2,24}})"
_SHORT_FOLLOWS = re.compile(
    f"{_CLOSE}(?:[，,（(]?(?:以下|下文|下)?(?:简称|略称|缩写|又称|俗称|称)[为作]?{_OPEN}{_FORM}"
    f"|[（(]{_OPEN}{_FORM}{_CLOSE}[）)])"
)
_FULL_FOLLOWS = re.compile(
    f"{_CLOSE}(?:[，,（(]?(?:的?全称[是为]?|即){_OPEN}{_FORM}"
    f"|[，,]?是{_OPEN}{_FORM}{_CLOSE}的(?:简称|缩写)|[（(]{_FORM}[）)])"
)
# One digit may be shared by chance.
_ORDINAL = re.compile("第([一二三四五六七八九十百]{2,}+)[次届]?(.+)")
_DEFINITION_STARTS = frozenset('”"」』》’，,（(以下简略缩又俗称的全即是')


def cooccurrence(shorts: Forms, fulls: Forms, pairs: Pairs) -> Columns:
    """Group (c), with the corpus for a search engine."""
    texts = shorts.texts

    def found_in(forms: Forms, units: Ints, most: int = 0) -> sparse.csr_array:
        chosen = forms.sample(most) if most else slice(None)
        shape = len(forms), units[-1] + 1
        return count_matrix(forms.owners[chosen], units[forms.starts[chosen]], shape).sign()

    def shared(of_shorts: sparse.csr_array, of_fulls: sparse.csr_array) -> Floats:
        return row_products(of_shorts, pairs.shorts, of_fulls, pairs.fulls)

    short_all, full_all = (found_in(forms, texts.snippets) for forms in (shorts, fulls))
    short_top, full_top = (found_in(forms, texts.snippets, _SAMPLES) for forms in (shorts, fulls))
    short_near = shared(short_all, normalize(full_top, "l1"))
    full_near = shared(normalize(short_top, "l1"), full_all)
    short_in, full_in = (found_in(forms, texts.documents) for forms in (shorts, fulls))
    documents = shared(short_in, full_in)
    chance = short_in.sum(axis=1)[pairs.shorts] * full_in.sum(axis=1)[pairs.fulls]
    return {
        Feature.SHORT_NEAR_FULL: short_near,
        Feature.FULL_NEAR_SHORT: full_near,
        Feature.SHARED_SNIPPETS: np.minimum(shared(short_all, full_all), _SAMPLES),
        Feature.SHARED_DOCUMENTS: documents,
        Feature.MUTUAL: np.sign(short_near) + np.sign(full_near),
        Feature.DOCUMENT_LEAD: lead(pairs.shorts, documents, _SAMPLES),
        Feature.ATTRACTION: np.log((documents + 0.2) / (chance / full_in.shape[1] + 0.2)),
    }


def _neighbours(forms: Forms, gaps: Sequence[int]) -> sparse.csr_array:
    """By form and word, from a sample. A gap of -1 is the word before, and 1 the word after."""
    chosen, texts = forms.sample(_SAMPLES), forms.texts
    at = [forms.starts[chosen] + gap if gap < 0 else forms.ends[chosen] + gap - 1 for gap in gaps]
    words = texts.tokens.take(np.concatenate(at), mode="wrap")
    return count_matrix(
        np.tile(forms.owners[chosen], len(gaps)), words, (len(forms), len(texts.words))
    )


def _neighbour_variety(forms: Forms) -> Floats:
    """Near 0 for a fragment, which always has the same word on one side, and up to 1."""
    is_word = sparse.diags_array(forms.texts.is_chinese.astype(np.float32))
    sides = [(_neighbours(forms, [gap]) @ is_word).max(axis=1).toarray() for gap in (-1, 1)]
    sampled = np.minimum(np.diff(forms.edges), _SAMPLES)
    return np.asarray(1 - np.maximum(*sides) / sampled, np.float32)


def _own_words(forms: Forms) -> sparse.csr_array:
    first = forms.edges[:-1]
    starts, sizes = forms.starts[first], forms.ends[first] - forms.starts[first]
    owners = np.repeat(np.arange(len(forms), dtype=np.int32), sizes)
    tokens = np.arange(sizes.sum()) + (starts - sizes.cumsum() + sizes)[owners]
    return count_matrix(owners, forms.texts.tokens[tokens], (len(forms), len(forms.texts.words)))


def context_similarity(shorts: Forms, fulls: Forms, pairs: Pairs) -> Columns:
    """How alike the two forms are in their contexts and their words."""
    texts = shorts.texts
    counts = np.bincount(texts.tokens)
    idf = sparse.diags_array(np.log(len(texts.tokens) / counts).astype(np.float32))
    short_near, full_near = (
        normalize(_neighbours(forms, (-2, -1, 1, 2)).sqrt() @ idf) for forms in (shorts, fulls)
    )

    def in_meaning(of_shorts: sparse.csr_array, of_fulls: sparse.csr_array) -> Floats:
        left, right = normalize(of_shorts @ texts.vectors), normalize(of_fulls @ texts.vectors)
        return row_products(left, pairs.shorts, right, pairs.fulls)

    full_words = _own_words(fulls)
    rarest = (full_words.sign() @ sparse.diags_array(1 / counts)).max(axis=1).toarray()
    return {
        Feature.CONTEXTS: row_products(short_near, pairs.shorts, full_near, pairs.fulls),
        Feature.USAGE: in_meaning(short_near, full_near),
        Feature.MEANING: in_meaning(_own_words(shorts), full_words @ idf),
        Feature.FULL_WORDS: full_words.sum(axis=1)[pairs.fulls],
        Feature.COHESION: np.minimum(fulls.counts * rarest, 1)[pairs.fulls],
    }


def definitions(shorts: Forms, fulls: Forms, pairs: Pairs) -> Floats:
    """How often the texts say that one form stands for the other."""
    texts = shorts.texts
    may_start = np.array([word[0] in _DEFINITION_STARTS for word in texts.words])

    def said(forms: Forms, pattern: re.Pattern[str], others: Forms) -> sparse.csr_array:
        numbers = {form: number for number, form in enumerate(others.folded)}
        chosen = may_start[texts.tokens[forms.ends]]
        ends = texts.offsets[forms.ends[chosen]].tolist()
        cells = []
        for owner, end in zip(forms.owners[chosen].tolist(), ends, strict=True):
            if match := pattern.match(texts.folded, end):
                # Nothing need mark where the named form ends, so the longest candidate is taken.
                named = "".join(match.groups(""))
                while named and named not in numbers:
                    named = named[:-1]
                if named:
                    cells.append((owner, numbers[named]))
        rows, columns = np.array(cells, np.int32).reshape(-1, 2).T
        return count_matrix(rows, columns, (len(forms), len(others)))

    table = said(shorts, _FULL_FOLLOWS, fulls) + said(fulls, _SHORT_FOLLOWS, shorts).T
    return np.asarray(table[pairs.shorts, pairs.fulls], np.float32)


def composition(shorts: Forms, fulls: Forms, pairs: Pairs, progress: Progress) -> Columns:
    """Group (a): how the short form is made of the full form's words."""
    texts = shorts.texts
    numbers = {word: number for number, word in enumerate(texts.words)}
    groups = texts.synonym_groups

    def synonyms(one: str, other: str) -> bool:
        return one in groups and not groups[one].isdisjoint(groups.get(other, ()))

    @cache
    def similarity(word: int, mask: int) -> float:
        whole = texts.words[word]
        piece = "".join(whole[place] for place in kept_by(mask))
        if piece == whole or synonyms(piece, whole):
            return 1.0
        if piece not in numbers or (piece in groups and whole in groups):
            return 0.0
        return float(texts.vectors[word] @ texts.vectors[numbers[piece]])

    rows = []
    listed = zip(*(column.tolist() for column in pairs), strict=True)
    for done, (short, full, mask) in enumerate(listed):
        if done % 1000 == 0:
            progress.report("Comparing the forms", done, len(pairs.masks))
        words, touched, total = fulls.words(full), [], 0.0
        for place, word in enumerate(words):
            mask, own = divmod(mask, 1 << len(texts.words[word]))
            if own:
                touched.append(place + 0.5)
                total += similarity(word, own)
        alike = 1.0 if synonyms(shorts.folded[short], fulls.folded[full]) else total / len(touched)
        off_centre = abs(sum(touched) / len(touched) / len(words) - 0.5)
        rows.append((alike, 1 - 2 * off_centre, len(touched) / len(words)))
    names = Feature.SIMILARITY, Feature.EVENNESS, Feature.COVERAGE
    return dict(zip(names, np.array(rows).T, strict=True))


def form_features(shorts: Forms, fulls: Forms, pairs: Pairs) -> Columns:
    short_tags = [dictionary_tag(form) for form in shorts.folded]
    full_listed = np.array([bool(dictionary_tag(form)) for form in fulls.folded])
    short_listed = np.array([bool(tag) + (tag == "j") for tag in short_tags])
    return {
        Feature.SHORT_COUNT: shorts.counts[pairs.shorts],
        Feature.SHORT_LENGTH: np.array([len(form) for form in shorts.folded])[pairs.shorts],
        Feature.SHORT_LISTED: short_listed[pairs.shorts],
        Feature.SHORT_FREEDOM: _neighbour_variety(shorts)[pairs.shorts],
        Feature.FULL_COUNT: fulls.counts[pairs.fulls],
        Feature.FULL_LENGTH: np.array([len(form) for form in fulls.folded])[pairs.fulls],
        Feature.FULL_LISTED: full_listed[pairs.fulls],
        Feature.FULL_FREEDOM: _neighbour_variety(fulls)[pairs.fulls],
    }


def initials(fulls: Forms, pairs: Pairs) -> Floats:
    """Of the words that a short form draws on, the share whose first character it keeps."""
    kept, drawn_on = np.zeros((2, len(pairs.masks)), np.float32)
    first = fulls.edges[:-1][pairs.fulls]
    starts, ends, texts = fulls.starts[first], fulls.ends[first], fulls.texts
    masks = pairs.masks.astype(np.int64)
    for place in range((ends - starts).max()):
        lengths = texts.lengths[texts.tokens[np.minimum(starts + place, ends - 1)]]
        masks, own = np.divmod(masks, 1 << lengths)
        kept += own & 1
        drawn_on += own > 0
    return kept / drawn_on


def keeps_ordinal(shorts: Forms, fulls: Forms, pairs: Pairs) -> NDArray[np.bool_]:
    """Whether the short form is the full form's opening number, and some of its last word."""
    ordinals = [_ORDINAL.fullmatch(form) for form in fulls.folded]
    keeps = np.zeros(len(pairs.masks), bool)
    for at in np.flatnonzero(np.array([bool(it) for it in ordinals])[pairs.fulls]):
        short, full = shorts.folded[pairs.shorts[at]], pairs.fulls[at]
        if (ordinal := ordinals[full]) and short.startswith(ordinal[1]):
            rest, last_word = short[len(ordinal[1]) :], fulls.texts.words[fulls.words(full)[-1]]
            keeps[at] = bool(rest) and rest[0] in ordinal[2] and rest[-1] in last_word
    return keeps


def typicality(forms: Sequence[str], known: set[str]) -> Floats:
    """Log odds that a known full form, and not just any candidate, begins and ends like this."""
    odds = np.zeros(len(forms), np.float32)
    # A known form does not vouch for itself.
    own = np.array([form in known for form in forms])
    for part in (slice(1), slice(2), slice(-2, None), slice(-1, None)):
        pieces = [form[part] for form in forms]
        of_known, of_all = Counter(form[part] for form in known), Counter(pieces)
        seen = np.array([of_known[piece] for piece in pieces]) - own
        expected = np.array([of_all[piece] for piece in pieces]) * len(known) / len(forms)
        odds += np.log((seen + 1) / (expected + 1))
    return odds
