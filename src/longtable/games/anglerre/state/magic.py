"""What powers leave behind them."""

from msgspec import Struct


class Spell(Struct, kw_only=True):
    """A power's effect that lasts, and may be dispelled."""

    id: str
    text: str
    power: str
    strength: int
    until: int
    by: str
    subtlety: int = 0
    time: str = ""
    """How long it lasts in all."""
