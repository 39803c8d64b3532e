"""The manual's list of keys, made from the actions' declarations."""

from treegraft.gui.actions import declarations
from treegraft.gui.project_view import ProjectView
from treegraft.gui.tabs.abbreviations.tab import AbbreviationsTab
from treegraft.gui.tabs.alignment.tab import AlignmentTab
from treegraft.gui.tabs.compression.editor import Editor
from treegraft.gui.tabs.compression.tab import CompressionTab
from treegraft.gui.tabs.entities.marking import Marking
from treegraft.gui.tabs.entities.tab import EntitiesTab
from treegraft.gui.tabs.grammar.tab import GrammarTab
from treegraft.gui.tabs.link_offer import LinkOffer
from treegraft.gui.tabs.names.tab import NamesTab
from treegraft.gui.tabs.pair_actions import PairActions
from treegraft.gui.tabs.quality.tab import QualityTab
from treegraft.gui.tabs.review_tab import ReviewTab
from treegraft.gui.tabs.sentence_tab import SentenceTab
from treegraft.gui.tabs.tab import Tab
from treegraft.gui.tabs.task_tab import TaskTab
from treegraft.gui.tabs.trees.side_panel import SidePanel
from treegraft.gui.tabs.trees.suggestions import Suggestions
from treegraft.gui.tabs.trees.tab import TreesTab
from treegraft.gui.tabs.trees.word_actions import WordActions
from treegraft.gui.tabs.word_keys import WordKeys
from treegraft.gui.training import Training
from treegraft.gui.window import MainWindow

_INTRODUCTION = """# Keys

`?` lists these in the window. Under an Uyghur, Khmer or other non-Latin layout, press the key that
is in the same place on a US keyboard. On macOS, Ctrl is ⌘.
"""
_SECTIONS: dict[str, tuple[type, ...]] = {
    "Everywhere": (MainWindow, Tab, ProjectView, Training),
    "Wherever records are reviewed": (ReviewTab,),
    "Wherever words are shown": (WordKeys,),
    "Trees and Alignment": (SentenceTab, PairActions, LinkOffer),
    "Trees": (TreesTab, Suggestions, WordActions, SidePanel),
    "Alignment": (AlignmentTab,),
    "Grammar": (GrammarTab,),
    "Quality": (QualityTab,),
    "Entities, Names, Abbreviations and Compression": (TaskTab,),
    "Entities": (Marking, EntitiesTab),
    "Names": (NamesTab,),
    "Abbreviations": (AbbreviationsTab,),
    "Compression": (Editor, CompressionTab),
}


def key_reference() -> str:
    lines, listed = [_INTRODUCTION], set()
    for title, owners in _SECTIONS.items():
        lines += [f"## {title}\n", "| Key | Action |", "|---|---|"]
        for declared in (it for owner in owners for it in declarations(owner)):
            if declared.keys and declared not in listed:
                listed.add(declared)
                keys = ", ".join(f"`{key}`" for key in declared.keys)
                lines.append(f"| {keys} | {declared.help} |")
        lines.append("")
    return "\n".join(lines)
