"""The game's figures, rule cards and house content, read from the TOML files beside this one."""

from msgspec import Struct

from longtable.games.blood_red_sands.content.tables import PACKAGE
from longtable.games.blood_red_sands.state import Aspect, Constraint, Figures, PainKind, ReadyDie, Vow
from longtable.kit import load_cards, load_content


class _Strict(Struct, forbid_unknown_fields=True):
    pass


class ReadyComponent(_Strict):
    name: str
    dice: list[ReadyDie]
    present: bool = True
    immobile: bool = False
    constraints: list[Constraint] = []
    weakness: str = ""
    defeated_by: int | None = None
    oath: tuple[int, str] | None = None
    """The seat it is owed to, and its words."""


class ReadySeat(_Strict):
    name: str
    role: str
    side: str
    edge: int
    components: list[ReadyComponent]
    faction: str | None = None
    doom: int = 0
    objectives: list[str] = []


class ReadyDeed(_Strict):
    """`doer` and `victim` count Components from 0. The tale may name `{doer}` and `{victim}`."""

    tale: str
    victim: int
    kind: PainKind
    doer: int | None = None
    words: str = ""


class Handicap(_Strict):
    """What evens a fight. Each player of the Chronicler's side gets `sets` from the Bone Yard, and `edge`."""

    sets: int = 0
    edge: int = 0
    vows: list[Vow] = []
    """More that the hero has sworn already."""


class Opening(_Strict):
    id: str
    title: str
    scene: str
    chronicler: int
    target: int
    deeds: list[ReadyDeed]
    vows: list[Vow] = []
    """Those that the hero has sworn earlier in the Ordeal."""
    handicaps: dict[int, Handicap] = {}
    """By the number of seats."""


class ClashContent(_Strict):
    place: str
    sides: tuple[str, str]
    """The Chronicler's, then the other."""
    alignments: list[str]
    openings: list[Opening]
    seats: list[ReadySeat]


class Suggestions(_Strict):
    """Words for those who would rather not think of their own."""

    components: list[str]
    traits: dict[Aspect, list[str]]
    places: list[str]
    weaknesses: list[str]
    oaths: list[str]
    calls: list[str]
    oath_calls: list[str]
    demands: list[str]
    vows: dict[str, list[str]]
    attacks: dict[Aspect, list[str]]
    defences: dict[Aspect, list[str]]
    objections: list[str]
    retellings: list[str]
    pleas: list[str]


FIGURES = load_content(PACKAGE, "figures", Figures)
CLASH = load_content(PACKAGE, "clash", ClashContent)
SUGGEST = load_content(PACKAGE, "suggestions", Suggestions)
CARDS = load_cards(PACKAGE)
