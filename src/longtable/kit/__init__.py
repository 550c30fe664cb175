"""What several games share. `longtable.kit.referee` has what a game with a referee needs."""

from longtable.kit.assured import Assured
from longtable.kit.chances import exactly, roughly
from longtable.kit.content import files_in, load_cards, load_content, load_lessons, read_toml
from longtable.kit.entries import DICE_NOTATION, chosen_entry, entry_field, load_entries, names_a, names_own
from longtable.kit.fields import choose, one_of, pick, rules_of
from longtable.kit.references import plain
from longtable.kit.spelling import folded
from longtable.kit.words import an, count, listed, lower_first, mid_sentence, percent, stopped, upper_first

__all__ = [
    "DICE_NOTATION",
    "Assured",
    "an",
    "choose",
    "chosen_entry",
    "count",
    "entry_field",
    "exactly",
    "files_in",
    "folded",
    "listed",
    "load_cards",
    "load_content",
    "load_entries",
    "load_lessons",
    "lower_first",
    "mid_sentence",
    "names_a",
    "names_own",
    "one_of",
    "percent",
    "pick",
    "plain",
    "read_toml",
    "roughly",
    "rules_of",
    "stopped",
    "upper_first",
]
