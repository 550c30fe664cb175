"""Who is qualified to build or mend a construct, and with which skill."""

from longtable.games.anglerre.rules.basics import sheet, stunts
from longtable.games.anglerre.state import Figure


def trade_of(person: Figure, *, is_a_vessel: bool, mends: bool = False) -> str:
    """The best skill that a stunt lets it work with, if any. An Engineer mends a ship, but builds none."""
    trades = list(stunts.knacks(person, "builds structures")) if mends or not is_a_vessel else []
    trades += stunts.knacks(person, "builds ships") if is_a_vessel else []
    return max(
        (each.effect.use for each in trades), key=lambda skill: sheet.rating(person, skill), default=""
    )
