"""What several games share. `longtable.kit.referee` has what a game with a referee needs."""

from longtable.kit.chances import exactly, roughly
from longtable.kit.content import load_cards, load_content, load_lessons, read_toml
from longtable.kit.entries import DICE_NOTATION, chosen_entry, entry_field, load_entries, names_a, names_own
from longtable.kit.house_rules import one_of
from longtable.kit.words import count, listed, percent

__all__ = [
    "DICE_NOTATION",
    "chosen_entry",
    "count",
    "entry_field",
    "exactly",
    "listed",
    "load_cards",
    "load_content",
    "load_entries",
    "load_lessons",
    "names_a",
    "names_own",
    "one_of",
    "percent",
    "read_toml",
    "roughly",
]
