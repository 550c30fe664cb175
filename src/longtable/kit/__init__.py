"""What several games share."""

from longtable.kit.content import load_cards, load_content
from longtable.kit.words import count, listed, percent

__all__ = ["count", "listed", "load_cards", "load_content", "percent"]
