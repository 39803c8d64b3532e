"""README.md, with UD's sections and metadata block, and LICENSE.txt."""

import html
import re
from collections.abc import Mapping, Sequence

from treegraft.engine.workflows.release.answers import Answers
from treegraft.engine.workflows.release.cleaning import Column, Source, Sources, declaration
from treegraft.engine.workflows.release.gathering import Entry
from treegraft.engine.workflows.release.splitting import Part

_RULE_WIDTH = 79
_ANNOTATION = (Column.LEMMAS, Column.UPOS, Column.XPOS, Column.FEATURES)


def annotation_lines(sources: Sources) -> list[str]:
    return [f"{it}: {declaration(sources[it])}" for it in _ANNOTATION]


def format_readme(
    title: str,
    answers: Answers,
    parts: Mapping[Part, Sequence[Entry]],
    sources: Sources,
    copied_graphs: int,
) -> str:
    entries = [it for part in parts.values() for it in part]
    words = sum(it.item.words for it in entries)
    summary = answers.summary or f"{title} is a dependency treebank."
    introduction = [
        f"{title} has {len(entries):,} sentences and {words:,} words. It was made with treegraft.",
        "Every head and relation was given or reviewed by a person. The other values, in words:",
        "",
        *(f"* {it}: {_counts(sources, it)}." for it in Column),
    ]
    if copied_graphs:
        introduction.append(
            f"* Enhanced graph: in {copied_graphs:,} sentences, only a copy of the basic tree."
        )
    split = [
        "| Part | Sentences | Words |",
        "|---|--:|--:|",
        *(
            f"| {part} | {len(own):,} | {sum(it.item.words for it in own):,} |"
            for part, own in parts.items()
        ),
        "",
        "Sentences are in the order of the corpus. Those that are not yet reviewed are left out.",
        "Documents are marked by `# newdoc`, and the split keeps them together."
        if any(it.is_in_document for it in entries)
        else "The corpus marks no documents.",
    ]
    if list(parts) == [Part.TEST]:
        split.append("Everything is test data. To train on it, use ten-fold cross-validation.")
    version = answers.since and f"v{answers.since}"
    metadata = [
        "=== Machine-readable metadata (DO NOT REMOVE!) ".ljust(_RULE_WIDTH, "="),
        f"Data available since: {version and f'UD {version}'}",
        f"License: {answers.licence}",
        "Includes text: yes",
        f"Genre: {answers.genre}",
        *annotation_lines(sources),
        "Relations: manual native",
        f"Contributors: {answers.contributors}",
        # The trees are kept in the project, so a change to the released files would be lost.
        "Contributing: elsewhere",
        f"Contact: {answers.contact}",
        "=" * _RULE_WIDTH,
    ]
    block = ["<pre>", *(it.rstrip().replace("<", "&lt;") for it in metadata), "</pre>"]
    credit = f"Contributors: {answers.contributors}" if answers.contributors else ""
    sections = {
        "Summary": [_as_text(summary)],
        "Introduction": introduction,
        "Data split": split,
        "Acknowledgments": [_as_text(credit)],
        "Changelog": [f"* {version or 'First version'}", "  * First release.", "", *block],
    }
    return "\n".join("\n".join([f"# {name}", "", *lines, ""]) for name, lines in sections.items())


def _counts(sources: Sources, column: Column) -> str:
    counts = sources[column]
    return "; ".join(f"{counts[it]:,} {it}" for it in Source if counts[it]) or "none"


def _as_text(text: str) -> str:
    """Markdown would make a heading, a link or a tag of some of it."""
    return re.sub(r"[\\`*_\[\]#]", r"\\\g<0>", html.escape(text, quote=False))


def format_licence(title: str, answers: Answers) -> str:
    if not answers.licence:
        return f"No licence has been chosen for {title} yet. All rights are reserved.\n"
    return (
        f"{title} is made available under the licence {answers.licence}.\n\n"
        f"Its full text is at {answers.licence_address}\n"
    )
