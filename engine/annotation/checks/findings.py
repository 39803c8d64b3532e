"""The name, level and message of everything that the checks can find."""

from dataclasses import dataclass
from enum import Enum

from treegraft.engine.annotation.sentence import EmptyNode, MultiwordToken, Word

Row = Word | MultiwordToken | EmptyNode


class Check(Enum):
    """The level is the UD validator's. A scheme's lists count as level 4, as a language's do."""

    level: int

    def __new__(cls, message: str, level: int = 0) -> "Check":
        check = object.__new__(cls)
        check._value_, check.level = message, level
        return check

    NOT_NFC = "{form} is not in Unicode's composed form (NFC): type it again", 1
    STRAY_SPACE = "{form} has a space around its {column}, or two in a row: remove it", 1
    SPACE_IN_XPOS = "{form} has a space in its XPOS: remove it", 1
    SPACE_IN_TOKEN = "{form} is a multiword token with a space: make it separate words", 1

    NO_HEAD = "{form} has no head: attach it", 2
    NO_LABEL = "{form} has no label: give it one", 2
    NO_TAG = "{form} has no tag: give it one", 2
    NO_ROOT = "no word is the root: choose one", 2
    UNKNOWN_LABEL = "{form}: {label} is not a UD label; choose one that is", 2
    UNKNOWN_TAG = "{form}: {tag} is not a UD tag; choose one that is", 2
    SUD_LABELS = "the labels are SUD's, so UD's rules are not applied: choose the SUD scheme", 2
    BAD_FEATURES = "{form}: write and sort the features as Case=Acc|Number=Plur", 2
    REPEATED_FEATURE = "{form} has a feature, or a value of one, twice: keep one", 2
    ANNOTATED_TOKEN = "{form} is a multiword token: annotate only its words", 2
    ATTACHED_EMPTY_NODE = "{form} is an empty node: give its head and label in DEPS only", 2
    SPACING_INSIDE_TOKEN = "{form} is inside a multiword token: remove its SpaceAfter", 2
    SPACING_OF_EMPTY_NODE = "{form} is an empty node: remove its SpaceAfter", 2
    BAD_SPACING = "{form} has {item}: write SpaceAfter=No, or leave it out", 2
    REPEATED_MISC = "{form} has {key} twice in MISC: keep one", 2
    UNKNOWN_ENHANCED = "{form}: an enhanced dependency has no UD label; write it as 2:obj", 2
    ENHANCED_HEAD = "{form}: an enhanced dependency has no such head; name another word", 2
    ENHANCED_ORDER = "{form}: sort the enhanced dependencies, once each, as 2:obj|5:obj", 2
    ENHANCED_CUT_OFF = "{form} is not joined to the enhanced graph's root: attach it in DEPS", 2
    BAD_ID = "write the id as `# sent_id = a1`, with no spaces and at most one slash", 2
    BAD_PARALLEL_ID = "write the parallel id as `# parallel_id = corpus/a1`, or with /alt1", 2
    REPEATED_COMMENT = "`# {key}` is given twice: keep one", 2
    TEXT_DIFFERS = "`# text` is not what the words spell: mend a form or its SpaceAfter", 2
    SPACE_AFTER_TEXT = "`# text` ends in a space: remove it", 2

    ROOT_LABEL = "{form}: give the label root to the root, and to no other word", 3
    ENHANCED_ROOT_LABEL = "{form}: in DEPS, give the label root to head 0, and to no other", 3
    TAG_AGAINST_LABEL = "{form} is {tag}, which does not go with {label}: change one of them", 3
    TWO_SUBJECTS = "{form} is a second subject of {head}: move one, or add :outer to one", 3
    TWO_OBJECTS = "{form} is a second object of {head}: move one, or label one iobj", 3
    HEAD_MUST_PRECEDE = "{form} is {label} of a later word: make the first of them the head", 3
    UNDER_FUNCTION_WORD = "{form} cannot be {label} of {head}, which is {role}: move it up", 3
    OBLIQUE_OF_NOMINAL = "{form} is obl of the nominal {head}: label it nmod, or move it", 3
    CROSSING_PUNCTUATION = "the arc of {form} crosses another: attach it to a nearer phrase", 3
    GOESWITH_GAP = "{form} has goeswith parts that do not follow it directly: mend them", 3
    GOESWITH_SPACING = "{form} touches its next goeswith part: merge the two words", 3
    GOESWITH_ANNOTATED = "{form} is goeswith: tag it X, with no lemma or features", 3
    GOESWITH_TYPO = "{form} has goeswith parts: give it Typo=Yes", 3
    ENHANCED_ORPHAN = "{form} is orphan in DEPS, where empty nodes are used: attach it to one", 3

    # These compare a sentence with the others.
    REPEATED_ID = "`# {key} = {value}` is another sentence's too: change one", 2
    PARALLEL_ID_ORDER = "number the {suffix} suffixes of {value} from 1, in order and on all", 2
    SPACING_BEFORE_BREAK = "a paragraph starts here: remove the SpaceAfter=No just before it", 2
    ENHANCED_IN_SOME = "only some sentences have DEPS: fill it in all, or in none", 2
    ENHANCED_ADDS_NOTHING = "DEPS only repeats the basic trees: leave it empty", 3

    TAG_OUTSIDE_SCHEME = "{form}: the scheme has no tag {tag}; change it, or add it", 4
    LABEL_OUTSIDE_SCHEME = "{form}: the scheme has no label {label}; change it, or add it", 4
    UNLISTED_VALUE = "{form}: the scheme does not list {value}; change it, or add it", 4


_WARNINGS = frozenset({Check.SUD_LABELS, Check.UNLISTED_VALUE})


@dataclass(frozen=True, slots=True)
class Finding:
    check: Check
    # 0 for the sentence as a whole.
    word: int
    message: str
    # From the word's row to the faulty one: a multiword token above it, or an empty node below.
    offset: int = 0

    @property
    def name(self) -> str:
        """Stable, as `two-subjects`, while the message's wording may change."""
        return self.check.name.lower().replace("_", "-")

    @property
    def level(self) -> int:
        return self.check.level

    @property
    def is_error(self) -> bool:
        return self.check not in _WARNINGS

    @property
    def stops_accept(self) -> bool:
        """The text's Unicode form is not the annotator's doing."""
        return self.is_error and self.check is not Check.NOT_NFC


def on_sentence(check: Check, **details: str) -> Finding:
    return Finding(check, 0, check.value.format(**details))


def on(row: Row, check: Check, **details: str) -> Finding:
    if isinstance(row, Word):
        details = {"form": row.form, "tag": row.tag, "label": row.label, **details}
        return Finding(check, row.id, check.value.format(**details))
    if isinstance(row, MultiwordToken):
        return Finding(check, row.first, check.value.format(form=row.form, **details), offset=-1)
    return Finding(check, row.after, check.value.format(form=row.id, **details), row.index)
