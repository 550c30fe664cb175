"""An adventure: scenes joined by choices, tests and fights, as an entry that anyone can write.

A game extends the shapes with what its scenes can do, keeps a `Story` in its state, and extends `Page`.
"""

from longtable.kit.adventure.pages import Choose, Page, TurnTo
from longtable.kit.adventure.shapes import Adventure, Branch, Scene, check_adventure, summary_of
from longtable.kit.adventure.story import Lead, Stakes, Story
from longtable.kit.content import load_cards

CARDS = load_cards(__name__)
"""For the rules that these cite. A game adds them to its own."""

__all__ = [
    "CARDS",
    "Adventure",
    "Branch",
    "Choose",
    "Lead",
    "Page",
    "Scene",
    "Stakes",
    "Story",
    "TurnTo",
    "check_adventure",
    "summary_of",
]
