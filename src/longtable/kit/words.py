"""Small helpers for writing log lines and previews."""

from collections.abc import Iterable
from fractions import Fraction


def count(number: int, one: str, many: str = "") -> str:
    """`count(2, "die", "dice")` is "2 dice"; the plural defaults to adding an s."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(things: Iterable[object], last: str = "and") -> str:
    """A list as prose: "a, b and c"."""
    words = list(map(str, things))
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def percent(chance: Fraction) -> str:
    """A chance as a whole percentage. Only the impossible is 0% and only the certain 100%."""
    rounded = round(chance * 100)
    return f"{min(max(rounded, 1), 99) if 0 < chance < 1 else rounded}%"
