"""The table as a whole: what everyone can see, and the Factions' secrets."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from longtable.engine import SeatId
from longtable.games.blood_red_sands.state.elements import Goal
from longtable.games.blood_red_sands.state.figures import Birthright, Figures, HouseRules
from longtable.games.blood_red_sands.state.mat import Clash, Exchange
from longtable.games.blood_red_sands.state.ordeal import Ordeal, Place, Situation
from longtable.games.blood_red_sands.state.powers import Boon
from longtable.games.blood_red_sands.state.saga import Saga
from longtable.games.blood_red_sands.state.sheets import Component, Pain, PainKind, Player
from longtable.kit import Assured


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
    fine: int = 0
    """The VP that it would cost the target, for giving away an Alignment."""
    has_carried: bool = False
    component: str = ""
    """One that the target has built out of what the Chronicler described."""


class Agenda(Struct, omit_defaults=True):
    """What every Faction Player knows of a Faction, and the Hero Player does not."""

    alignment: str
    objective: str
    goal: Goal = Goal.CLAIM
    amount: int = 1
    target: SeatId | None = None
    notes: list[str] = []
    boons: list[Boon] = []
    """Its Extras, until it has been in a scene."""
    gifts: list[Boon] = []
    """Powers that would tell its Alignment, so they are never shown."""


@cache
def _clockwise_from(seat: SeatId, seats: int) -> tuple[SeatId, ...]:
    return *range(seat + 1, seats), *range(seat)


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
    ordeal: Ordeal | None = None
    saga: Saga | None = None

    def agenda(self, seat: SeatId) -> Agenda | None:
        """A Faction's Agenda, if whoever is looking knows it."""
        raise NotImplementedError

    tale = Assured[Ordeal]("ordeal")
    """The Ordeal, for rules that only apply during one."""

    @property
    def annals(self) -> Saga:
        """The Saga Record, which every Ordeal has."""
        assert self.saga is not None
        return self.saga

    def is_a(self, kind: str) -> bool:
        """Whether this is an ordinary "ordeal", the "judging" or the "final" one."""
        return self.ordeal is not None and self.ordeal.kind == kind

    @property
    def is_in_play(self) -> bool:
        """Whether Components can be built and hurt, as they cannot between Ordeals."""
        return self.saga is None or (self.ordeal is not None and self.ordeal.stage == "play")

    @property
    def king(self) -> Player:
        return next(player for player in self.players if player.is_king)

    @property
    def factions(self) -> list[Player]:
        return [player for player in self.players if player.faction is not None and not player.is_king]

    @property
    def living(self) -> list[Component]:
        return [each for player in self.players for each in player.components if each.has_dice()]

    @property
    def present(self) -> list[Component]:
        """All that stand in the scene, with dice or without."""
        return [each for player in self.players for each in player.components if each.present]

    def component(self, component_id: str) -> Component | None:
        """Anyone's, unless it is gone."""
        for player in self.players:
            if (found := player.component(component_id)) and found.has_dice():
                return found
        return None

    def birthright(self, seat: SeatId) -> Birthright:
        heritage = self.saga.legacy.heirs.get(seat) if self.saga else None
        return self.figures.heritages[heritage] if heritage else self.figures.birthright

    def mapped(self, name: str) -> str:
        """A place's name as the map spells it. One that is new is drawn on it."""
        places = self.tale.places
        if not (known := [place for place in places if place.name.casefold() == name.casefold()]):
            places.append(Place(self.fresh_id("place"), name))
        return known[0].name if known else name

    def move(self, component: Component, place: str) -> None:
        component.place = place
        component.present = place == self.place

    @property
    def hero(self) -> Player:
        for player in self.players:
            if player.is_hero:
                return player
        raise LookupError("There is no Hero Player.")

    mat = Assured[Clash]("clash")
    """The Clash, for rules that only apply during one."""

    @property
    def exchange(self) -> Exchange:
        """The Exchange, for rules that only apply during one."""
        exchange = self.mat.exchange
        assert exchange is not None
        return exchange

    @property
    def is_exhausted(self) -> bool:
        """Whether the house limit on endless Clashes has set in (BRS-G28)."""
        return self.rules.exhaustion and bool(
            self.clash and self.clash.round >= self.figures.exhaustion_round
        )

    def name(self, seat: SeatId) -> str:
        return self.players[seat].name

    def left_of(self, seat: SeatId) -> Sequence[SeatId]:
        """Every other seat, clockwise."""
        return _clockwise_from(seat, len(self.players))

    def is_here(self, component: Component) -> bool:
        if not (component.present and component.has_dice()):
            return False
        return not (component.constraints and component.is_kept_from(self.place))

    def in_scene(self, seat: SeatId) -> list[Component]:
        found = []
        for component in self.players[seat].components:
            if component.present and self.is_here(component):
                found.append(component)
        return found

    def is_in_scene(self, seat: SeatId) -> bool:
        for component in self.players[seat].components:
            if component.present and self.is_here(component):
                return True
        return False

    def dice_for(self, component: Component) -> tuple[int, int]:
        """The fewest dice that it is built with, and how many slots it has."""
        figures = self.figures
        if not component.main:
            fewest, most = figures.component_dice
        else:
            fewest, most = figures.hero_dice if self.players[component.owner].is_hero else figures.main_dice
        return fewest, most + component.extra_slots

    def fresh_id(self, kind: str) -> str:
        self.serial += 1
        return f"{kind}{self.serial}"


class State(Sands, kw_only=True):
    agendas: dict[SeatId, Agenda] = {}
    situation: Situation | None = None
    sealed_bids: dict[SeatId, int] = {}

    def agenda(self, seat: SeatId) -> Agenda | None:
        return self.agendas.get(seat)

    @property
    def matrix(self) -> Situation:
        """The situation, for rules that only apply once it has been begun."""
        assert self.situation is not None
        return self.situation


class View(Sands, kw_only=True):
    known: dict[SeatId, Agenda]
    """The Agendas that this seat knows."""
    situation: Situation | None = None
    """For Faction Players."""
    sealed_bids: dict[SeatId, int] = {}
    """This seat's own."""

    def agenda(self, seat: SeatId) -> Agenda | None:
        return self.known.get(seat)

    @property
    def matrix(self) -> Situation:
        assert self.situation is not None
        return self.situation

    def __str__(self) -> str:
        """The board in plain text."""
        lines = [f"The scene is at {self.place}."] if self.ordeal and self.place else []
        for player in self.players:
            role = "the hero" if player.is_hero else player.faction or "a Faction Player"
            lines.append(f"{player}, {role}: {player.vp} VP, {player.edge} Edge, Horde {player.horde}")
            if agenda := self.agenda(player.seat):
                lines.append(f"  {agenda.alignment} {agenda.objective}")
            lines += [f"  {boon}: {boon.says}" for boon in player.boons + (agenda.boons if agenda else [])]
            if self.clash and self.clash.stage == "fighting" and self.clash.side_of(player.seat) is not None:
                dice = self.clash.fighter(player.seat).dice
                lines += [f"  {die.face:>2} {die.state:<9} {die.aspect:<11} {die}" for die in dice]
            else:
                lines += [f"  {_placed(each)}: {', '.join(map(str, each.dice))}" for each in player.living]
        return "\n".join(lines)


def _placed(component: Component) -> str:
    return f"{component}, at {component.place}" if component.place else component.name
