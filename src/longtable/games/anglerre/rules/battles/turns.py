"""A turn in a phase of a battle: who is asked, and what they could do."""

from collections.abc import Collection, Sequence

from longtable.engine import Form, Play, Prompt, SeatBySeat, SeatId
from longtable.games.anglerre.content.battles.shapes import Party
from longtable.games.anglerre.content.constructs.figures import (
    EXOTIC,
    GRAPPLING,
    MELEE,
    RANGED,
    TROOPS,
)
from longtable.games.anglerre.rules.battles import (
    escape,
    field,
    generals,
    interrupts,
    morale_attacks,
    movement,
    orders,
    personnel,
    player_intervention,
    ramming,
    special_actions,
    weapon_attacks,
)
from longtable.games.anglerre.rules.battles.field import OTHER, InBattle
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.battle import Stage
from longtable.games.anglerre.state.craft import COMMAND


def _asked_of(state: State, unit: Figure, stage: Stage) -> Figure:
    """The helm moves it, a weapon's post attacks, and the commander or the boarders see to the rest."""
    if stage == "special":
        return personnel.voice(state, unit, (COMMAND, GRAPPLING, TROOPS))
    if stage == "movement":
        return personnel.voice(state, unit, (unit.as_craft.helm,))
    troops = field.station(state, unit).troops
    if troops and troops.stage == "aboard":
        return personnel.voice(state, unit, (TROOPS, RANGED, EXOTIC, MELEE))
    return personnel.voice(state, unit, (RANGED, EXOTIC, MELEE))


class TakesTurn(InBattle, SeatBySeat[State]):
    """One construct's turn in a phase or, in a mass battle, that of a whole side."""

    stage: Stage
    side: Party
    only: str = ""
    done: list[SeatId] = []

    lasts = True

    def _units(self, state: State) -> dict[SeatId, list[Figure]]:
        """Those of each seat that has yet to carry on. There are none once no enemy is left."""
        if not self.only:
            own = field.units(state, self.side)
        else:
            own = [unit] if (unit := field.find(state, self.only)) else []
        found: dict[SeatId, list[Figure]] = {}
        for each in own:
            if (seat := _asked_of(state, each, self.stage).runner) not in self.done:
                found.setdefault(seat, []).append(each)
        return found if found and field.units(state, OTHER[self.side]) else {}

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        units = self._units(state).get(seat, [])
        return bool(units) and all(_asked_of(state, each, self.stage).is_delegated for each in units)

    def _orders(self, state: State, seat: SeatId, units: list[Figure]) -> list[orders.UnitOrder]:
        """Each kind that any of them could be given."""
        able = [each for each in units if orders.can_act(state, each, self.stage)]
        kinds: tuple[tuple[type[orders.UnitOrder], list[Figure]], ...]
        if self.stage == "special":
            kinds = ((special_actions.SpecialAction, able),)
        elif self.stage == "attacks":
            feared = [each for each in able if morale_attacks.outfaced(state, each)]
            kinds = (morale_attacks.Daunt, feared), (interrupts.Volley, weapon_attacks.armed(state, able))
        else:
            moved = [each for each in units if field.doings(state, each).phases[-1:] == ["movement"]]
            rams = [each for each in able + moved if ramming.rammable(state, each)]
            kinds = (interrupts.Ram, rams), (interrupts.MoveUnit, movement.movers(state, able))
        return [kind(seat, [each.id for each in some]) for kind, some in kinds if some]

    def _is_lurking(self, state: State, units: list[Figure]) -> bool:
        """Passing over an undetected foe would show that it had nothing in reach."""
        return self.side == "foes" and any(field.station(state, each).is_hidden for each in units)

    def _asked(self, state: State, seat: SeatId, units: list[Figure]) -> Sequence[Prompt[State]]:
        open_orders = self._orders(state, seat, units)
        is_asked = open_orders or self._is_lurking(state, units)
        return [*open_orders, Carry(seat, self.stage, self.only)] if is_asked else ()

    def prompts_for(self, state: State, asked: Collection[SeatId]) -> Sequence[Prompt[State]]:
        for seat, units in self._units(state).items():
            if seat not in asked and (prompts := self._asked(state, seat, units)):
                return prompts
        return ()

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [
            each for seat, units in self._units(state).items() for each in self._asked(state, seat, units)
        ]

    def in_order(self, state: State, prompts: Sequence[Prompt[State]]) -> Sequence[Prompt[State]]:
        """Carrying on comes after the orders that would usually be given, and before the rest."""

        def place(prompt: Prompt[State]) -> int:
            return (0 if prompt.is_usual(state) else 2) if isinstance(prompt, orders.UnitOrder) else 1

        return sorted(prompts, key=place)

    def options_for(self, state: State, seat: SeatId) -> Sequence[Prompt[State]]:
        offered: list[Prompt[State]] = [*escape.choices(state, (seat,))]
        if self.stage == "special":
            offered += [*player_intervention.offered(state), *personnel.changes_of_post(state, seat)]
        return offered + self._as_general(state, seat) if state.open_battle.is_mass else offered

    def _as_general(self, state: State, seat: SeatId) -> list[Prompt[State]]:
        led = generals.led_by(state, seat)
        offered: list[Prompt[State]] = []
        for side in led:
            offered += interrupts.surprises(state, side)
        if self.side in led:
            if self.stage == "special" and generals.swappable(state, self.side):
                offered.append(generals.SwapUnits(seat, self.side))
            if generals.unbacked(state, self.side):
                offered.append(generals.BackUnit(seat, self.side))
        return offered

    def run(self, play: Play[State]) -> None:
        field.keep_secrets(play)


_A_CONSTRUCT_WAITS: dict[Stage, tuple[str, str, str]] = {
    "special": (
        "any special action?",
        "No special action",
        "Grappling, boarding and repairs come before moving.",
    ),
    "movement": ("move or stay?", "Stay put", "Attacks are next."),
    "attacks": ("attack?", "Hold fire", ""),
}
_AN_ARMY_WAITS: dict[Stage, tuple[str, str, str]] = {
    "special": (
        "Any special action first?",
        "On to movement",
        "A unit that takes one cannot move or attack.",
    ),
    "movement": (
        "Any more moves?",
        "On to attacks",
        "A unit that moves cannot be ordered to attack as well.",
    ),
    "attacks": ("Any more attacks?", "No more attacks", "Orders that are left do not keep."),
}


class Carry(Prompt[State]):
    """Nothing more in this phase."""

    stage: Stage
    only: str

    def form(self, state: State) -> Form:
        if not self.only:
            question, button, advice = _AN_ARMY_WAITS[self.stage]
            return Form(question, rule="LOA-440", button=button, help=advice)
        unit = state.figure(self.only)
        question, button, advice = _A_CONSTRUCT_WAITS[self.stage]
        if self.stage in field.doings(state, unit).phases:
            question, button = "ram as well?", "Do not ram"
        return Form(f"{unit.label}: {question}", rule="LOA-417", button=button, help=advice)

    def resolve(self, play: Play[State]) -> None:
        play.pending(TakesTurn).done.append(self.seat)
