"""Moves and attacks, with the chances that they give the other side to act out of turn."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from longtable.engine import Pass, Play, Prompt, SeatId, Window
from longtable.games.anglerre.content.battles.shapes import Party
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.battles import (
    detection,
    field,
    generals,
    movement,
    orders,
    personnel,
    ramming,
    reactive_attacks,
    steering,
    weapon_attacks,
    weapons,
)
from longtable.games.anglerre.rules.battles.field import OTHER, InBattle
from longtable.games.anglerre.state import Figure, State, Zone
from longtable.kit.referee import REFEREE


def _threaten(play: Play[State], side: Party, target: Figure) -> None:
    """A side that has a surprise move left may make it first."""
    if play.state.open_battle.armies[side].surprises:
        play.then(MaySurprise(side=side, threatened=target.id))


class Volley(weapon_attacks.Aiming):
    def resolve(self, play: Play[State], **answer: Any) -> None:
        steps = self.declare(play, answer)
        _threaten(play, OTHER[field.party(answer["unit"])], answer["target"])
        play.then(*steps)


class Ram(ramming.Ramming):
    def resolve(self, play: Play[State], unit: Figure, target: Figure, shears: bool = False) -> None:
        rams = self.declare(play, unit, target, shears)
        _threaten(play, field.party(target), target)
        play.then(rams)


class MoveUnit(steering.Steering):
    def resolve(self, play: Play[State], unit: Figure, to: Zone, **more: bool) -> None:
        before = unit.zone
        self.declare(play, unit, to, **more)
        play.then(Arrives(unit.id, before))


class Arrives(InBattle):
    who: str
    before: str

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, play.state.open_battle
        if is_any_hidden := field.is_any_hidden(state):
            play.then(detection.Watches())
        if (unit := field.find(state, self.who)) and unit.zone != self.before:
            if is_any_hidden or any(each.doings.is_holding for each in battle.stations.values()):
                play.then(MayPounce(who=self.who))
            if battle.is_mass:
                play.then(reactive_attacks.Clash(self.who))


class BattleWindow(Window[State], kw_only=True):
    topic = "battle"

    def lapses(self, state: State) -> bool:
        return not field.is_on(state)

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        voices = [personnel.voice(state, each) for each in field.units(state)]
        own = [each for each in voices if each.runner == seat]
        return bool(own) and all(each.is_delegated for each in own)


class MayPounce(BattleWindow):
    """One that holds its action, or is undetected, may attack what has just come into reach."""

    who: str

    rule = "LOA-419"
    go_on = "Let it come"
    expects_a_response = True

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        ready = [
            who
            for who, own in state.open_battle.stations.items()
            if (own.doings.is_holding or own.is_hidden) and not own.doings.has_fought
        ]
        if not (ready and (mover := field.find(state, self.who))):
            return ()
        return [
            Volley(personnel.voice(state, each).runner, [each.id], "held")
            for each in field.units(state, OTHER[field.party(mover)])
            if each.id in ready
            and (field.doings(state, each).is_holding or self._may_spring(state, each))
            and mover in orders.targets(state, each)
            and weapons.bearing(state, each, mover)
        ]

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        """The Story Teller is asked even if nothing undetected has a shot, so the pause tells nothing."""
        asked = super().prompts(state)
        if asked or REFEREE in self.passed or not field.is_any_hidden(state):
            return asked
        mover = field.find(state, self.who)
        is_watched = mover and mover.is_hero and detection.hidden_from(state, mover)
        return [Pass(REFEREE, structs.replace(self, passed=[]), True)] if is_watched else ()

    def _may_spring(self, state: State, lurker: Figure) -> bool:
        return not state.open_battle.is_mass and orders.can_act(state, lurker, "attacks")


def surprises(state: State, side: Party) -> list[Prompt[State]]:
    """The surprise moves and attacks that a side's general could order now."""
    general = generals.speaker(state, side) if state.open_battle.armies[side].surprises else None
    if general is None:
        return []
    every = field.units(state, side)
    offered: list[Prompt[State]] = []
    for kind, units in (
        (Volley, weapon_attacks.armed(state, every)),
        (MoveUnit, movement.movers(state, every)),
    ):
        if units:
            offered.append(kind(general.runner, [each.id for each in units], "surprise"))
    return offered


class MaySurprise(BattleWindow):
    """Before an enemy's attack is rolled."""

    side: Party
    threatened: str

    rule = "LOA-441"
    go_on = "Let it come"

    def question(self, state: State, seat: SeatId) -> str:
        return f"{state.figure(self.threatened).label} is about to be attacked"

    def advice(self, state: State, seat: SeatId) -> str:
        return "A surprise move could take it out of reach, or strike first."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return surprises(state, self.side) if field.find(state, self.threatened) else ()

    def matters(self, state: State, seat: SeatId) -> bool:
        unit = state.figure(self.threatened)
        return unit.id == field.army(state, unit).headquarters or bool(
            sheet.marked(unit, "Physical") or unit.wounds
        )


class LastSurprise(BattleWindow):
    """Surprise moves do not keep until the next exchange."""

    side: Party

    rule = "LOA-441"
    go_on = "Let it go"
    expects_a_response = True

    def question(self, state: State, seat: SeatId) -> str:
        return "You still have a surprise move"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return surprises(state, self.side)
