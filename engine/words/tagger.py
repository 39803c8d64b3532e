"""Parts of speech, from each word's spelling and its neighbours."""

from collections.abc import Sequence
from unicodedata import category

from treegraft.engine.annotation import Layer, Sentence
from treegraft.engine.languages import Language, cached_per_language
from treegraft.engine.learning.arrays import Ints
from treegraft.engine.learning.crf import Crf
from treegraft.engine.learning.hashing import hash_text
from treegraft.engine.progress import Progress
from treegraft.engine.words.windows import Windows

_WINDOWS = Windows(
    ("key", "shape", "prefix2", "prefix4", "suffix1", "suffix2", "suffix3"),
    (
        *("key-2", "key-1", "key+0", "key+1", "key+2", "key-1 key+0", "key+0 key+1"),
        *("shape+0", "prefix2+0", "prefix4+0", "suffix1+0", "suffix2+0", "suffix3+0"),
    ),
)


def train_tagger(
    language: Language, sentences: Sequence[Sentence], progress: Progress
) -> Crf | None:
    """Learns from the sentences in which a person tagged every word. None if there are none."""
    tagged = [(each.forms, tags) for each in sentences if (tags := _given_tags(each)) and all(tags)]
    if not tagged:
        return None
    examples = ((_features(language, forms).tolist(), tags) for forms, tags in tagged)
    return Crf.train_hashed(examples, "Learning parts of speech", progress)


def tag_words(tagger: Crf, language: Language, forms: Sequence[str]) -> list[str]:
    return tagger.decode(tagger.scores(_features(language, forms))) if forms else []


def _given_tags(sentence: Sentence) -> list[str]:
    origins = (word.origin(Layer.TAG) for word in sentence.words)
    if any(origin and not origin.is_human for origin in origins):
        return []
    return [word.tag or word.xpos for word in sentence.words]


@cached_per_language(2**16)
def _describe(language: Language, form: str) -> tuple[int, ...]:
    key = language.normalise(form)
    shape = f"{''.join(map(category, form[:1]))}{form.isascii()}{min(len(key), 8)}"
    return tuple(map(hash_text, (key, shape, key[:2], key[:4], key[-1:], key[-2:], key[-3:])))


def _features(language: Language, forms: Sequence[str]) -> Ints:
    return _WINDOWS.features(list(zip(*(_describe(language, it) for it in forms), strict=True)))
