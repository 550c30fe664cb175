"""The game's content files, read once."""

from msgspec import Struct

from longtable.games.sky_and_sea.content.kinds import KINDS
from longtable.games.sky_and_sea.content.shapes import Gear
from longtable.kit import load_cards, load_content, load_entries, referee

_PACKAGE = "longtable.games.sky_and_sea"


class Figures(Struct, frozen=True):
    hands: int
    counter_cost: int
    hang_on_cost: int
    stand_fast_cost: int
    scouting_cost: int
    scouting_eases: int
    restrain_damage: int
    shove_damage: int
    recovery: int
    life_on_coming_round: int
    last_round: int
    average: int
    most_value: int
    most_life: int
    fist: Gear
    rock: Gear
    ability_cards: dict[str, str]


class Ready(Struct, frozen=True, kw_only=True):
    """A scenario that needs no set-up: built-in encounters, fought in order by the heroes of the first."""

    title: str = ""
    blurb: str
    lasts: str
    encounters: list[str]


CARDS = {**load_cards(_PACKAGE), **referee.CARDS}
READY = load_content(_PACKAGE, "scenarios", dict[str, Ready])
FIGURES = load_content(_PACKAGE, "figures", Figures)
CONTENT = load_entries(_PACKAGE, KINDS, "gear", "abilities", "heroes", "foes", "encounters")
