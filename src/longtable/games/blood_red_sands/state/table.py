"""The table as a whole: what everyone can see, and the Factions' secrets."""

from msgspec import Struct

from longtable.engine import SeatId
from longtable.games.blood_red_sands.state.mat import Clash, Exchange
from longtable.games.blood_red_sands.state.sheets import Component, Pain, PainKind, Player


class Figures(Struct, forbid_unknown_fields=True):
    """The book's numbers, from `content/figures.toml`. A table keeps the ones it began with."""

    die_sizes: list[int]
    horde_sets: int
    bone_yard_sets: int
    components: int
    component_dice: tuple[int, int]
    main_dice: tuple[int, int]
    hero_dice: tuple[int, int]
    legend_size: int
    first_commit: int
    refreshes: int
    most_wounds_for_vow: int
    exhaustion_round: int


class HouseRules(Struct):
    legends_bleed: bool
    exhaustion: bool


class Deed(Struct):
    """Pain that the Chronicler has narrated. `doer` is the Component that did it, or None for the world."""

    id: str
    tale: str
    doer: str | None
    victim: str
    kind: PainKind
    words: str = ""


class Challenge(Struct):
    by: SeatId
    of: SeatId
    reason: str
    answer: str = ""
    """The target's latest words."""
    standing: list[SeatId] = []
    bargain: list[Pain] = []


class Agenda(Struct):
    """What every Faction Player knows of a Faction, and the Hero Player does not."""

    alignment: str
    objective: str


class Sands(Struct, kw_only=True):
    """All that lies in the open."""

    figures: Figures
    rules: HouseRules
    players: list[Player]
    bone_yard: list[int]
    bone_yard_edge: int = 0
    edge_in_play: int
    place: str
    scene: str
    chronicler: SeatId
    target: SeatId
    deeds: list[Deed] = []
    preparing: list[SeatId] = []
    """Those who may still rebuild their Components."""
    clash: Clash | None = None
    challenges: list[Challenge] = []
    """The newest, last, has interrupted the others."""
    serial: int = 0

    @property
    def hero(self) -> Player:
        return next(player for player in self.players if player.is_hero)

    @property
    def mat(self) -> Clash:
        """The Clash, for rules that only apply during one."""
        assert self.clash is not None
        return self.clash

    @property
    def exchange(self) -> Exchange:
        """The Exchange, for rules that only apply during one."""
        assert self.clash is not None and self.clash.exchange is not None
        return self.clash.exchange

    @property
    def is_exhausted(self) -> bool:
        """Whether the house limit on endless Clashes has set in (BRS-G28)."""
        return self.rules.exhaustion and bool(
            self.clash and self.clash.round >= self.figures.exhaustion_round
        )

    def name(self, seat: SeatId) -> str:
        return self.players[seat].name

    def left_of(self, seat: SeatId) -> list[SeatId]:
        """Every other seat, clockwise."""
        seats = len(self.players)
        return [(seat + step) % seats for step in range(1, seats)]

    def is_here(self, component: Component) -> bool:
        return component.present and not component.is_destroyed and not component.is_kept_from(self.place)

    def in_scene(self, seat: SeatId) -> list[Component]:
        return [component for component in self.players[seat].components if self.is_here(component)]

    def dice_for(self, component: Component) -> tuple[int, int]:
        """The fewest dice that it is built with, and how many slots it has."""
        if not component.main:
            return self.figures.component_dice
        return self.figures.hero_dice if self.players[component.owner].is_hero else self.figures.main_dice

    def fresh_id(self, kind: str) -> str:
        self.serial += 1
        return f"{kind}{self.serial}"


class State(Sands, kw_only=True):
    agendas: dict[SeatId, Agenda] = {}


class View(Sands, kw_only=True):
    known: dict[SeatId, Agenda]
    """The Agendas that this seat knows."""

    def __str__(self) -> str:
        """The board in plain text."""
        lines = []
        for player in self.players:
            lines.append(f"{player}: {player.vp} VP, {player.edge} Edge, Horde {player.horde}")
            if self.clash and self.clash.stage == "fighting" and self.clash.side_of(player.seat) is not None:
                dice = self.clash.fighter(player.seat).dice
                lines += [f"  {die.face:>2} {die.state:<9} {die.aspect:<11} {die}" for die in dice]
            else:
                lines += [f"  {each}: {', '.join(map(str, each.dice))}" for each in player.living]
        return "\n".join(lines)
