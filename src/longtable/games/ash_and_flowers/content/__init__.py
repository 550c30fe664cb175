"""The game's content files, read once."""

from msgspec import Struct

from longtable.games.ash_and_flowers.content.kinds import KINDS
from longtable.games.ash_and_flowers.content.shapes import Hero
from longtable.kit import adventure, load_cards, load_content, load_entries, referee

_PACKAGE = "longtable.games.ash_and_flowers"


class Deathseer(Struct, frozen=True):
    """All that one level does. A Sensitivity that it names takes the place of the character's own."""

    raw: int | None = None
    concocted: int | None = None
    healing: int = 0
    dazzled: int = 0
    numb: int = 0
    numb_to_influences: int = 0
    elemental: int = 0
    armor: int = 0
    fortitude: int = 0
    reflex: int = 0
    charisma: int = 0


class Ending(Struct, frozen=True):
    title: str
    rule: str
    units: tuple[int, int]
    wipe: int
    sacrifices: tuple[int, int]
    says: str


class Figures(Struct, frozen=True):
    stage_feet: int
    clock_units: int
    spring_hours: int
    feat_cooldown_hours: int
    contact_at: int
    scythe_bonus: int
    dazzle_hours: int
    actions: int
    square_feet: int
    stride_feet: int
    chapters: int
    chapter_units: int
    ally_units: int
    rest_hours: int
    first_hour: int
    health_on_coming_round: int
    average_perseverance: int
    last_turn: int
    lost_soul: Hero
    soothed: Deathseer
    deathseer: list[Deathseer]
    endings: list[Ending]

    @property
    def most_revivals(self) -> int:
        return len(self.deathseer) - 1


CARDS = {**load_cards(_PACKAGE), **adventure.CARDS, **referee.CARDS}
FIGURES = load_content(_PACKAGE, "figures", Figures)
CONTENT = load_entries(_PACKAGE, KINDS, "heroes", "foes", "bosses", "encounters", "adventure")
