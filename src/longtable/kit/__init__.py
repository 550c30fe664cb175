"""What several games share."""

from longtable.kit.content import load_cards, load_content, read_toml
from longtable.kit.words import count, listed, percent

__all__ = ["count", "listed", "load_cards", "load_content", "percent", "read_toml"]
