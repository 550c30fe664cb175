"""The one prompt that comes before a game: a referee's word to begin with seats still empty."""

from longtable.engine.game import SEATS
from longtable.hosting.shapes import Prompt


def prompt(serial: int) -> Prompt:
    """`serial` tells this question from any that an earlier holder of the seat was asked."""
    return {
        "id": f"start-{serial}",
        "label": "Start without waiting for the others",
        "required": False,
        "fields": [],
        "kind": "Start",
        "button": "Start now",
        "help": "Friends can join later by the same invitation. Until then, a bot stands in for each.",
        "rule": SEATS,
        "grave": False,
        "rare": False,
        "anytime": False,
        "previews": False,
        "topic": None,
    }
