"""The quick battle, which is ours and not the book's (DT-G44). Each objective is a zone to stand in."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from longtable.engine import Form, Pick, Picks, Play, Preview, Prompt, Refused, SeatId
from longtable.games.divine_tears import odds
from longtable.games.divine_tears.content.shapes import Bonus, Side
from longtable.games.divine_tears.rules import endings, melee, scoring
from longtable.games.divine_tears.rules.steps import BattlePrompt, BattleStep, roll_in
from longtable.games.divine_tears.state import (
    Battle,
    Fielded,
    Force,
    Mark,
    Progress,
    Spot,
    State,
    Status,
    Way,
)
from longtable.kit import count, listed

STONES = "stones"

_label = attrgetter("label")


def zones(battle: Battle) -> list[Spot]:
    return [spot for spot in battle.spots if not spot.is_gone]


def authority(state: State, battle: Battle, force: Force) -> int:
    """Its best commander's, with the Standing Stones and any tower that it holds."""
    profiles = state.book.profiles
    best = max([profiles[unit.profile].authority for unit in force.units if unit.left], default=0)
    towers = [
        spot.objective.authority for spot in battle.spots if spot.holder == force.side and not spot.is_gone
    ]
    return best + sum(towers) + (state.holder(STONES) == force.side)


def _rerolls_authority(state: State, force: Force) -> bool:
    roster, bonus = state.roster(force), Bonus.AUTHORITY
    units = [roster[unit.id] for unit in force.units if unit.left]
    return any(hero.joined == unit.id for unit in units if bonus in unit.bonuses for hero in units)


class QuickRound(BattleStep):
    """Roll for Authority. The lowest moves first, so the highest moves knowing where the others are."""

    during = Progress.QUICK

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, self.battle(play.state)
        totals, spots, die = {}, zones(battle), state.book.figures.authority_die
        ids = [spot.id for spot in spots]
        for force in battle.standing:
            for index, unit in enumerate(force.alive):
                if not unit.profile:
                    unit.profile = melee.profile_for(state, state.unit(unit.id))
                if ids and unit.zone not in ids:
                    unit.zone = ids[index % len(ids)]
            face = roll_in(play, battle, force.seat, die, "Authority")
            if face <= die // 2 and _rerolls_authority(state, force):
                face = roll_in(play, battle, force.seat, die, "Authority again")
            totals[force.side] = face + authority(state, battle, force)
        sides = list(totals)
        order = sorted(
            sides, key=lambda side: (totals[side], (sides.index(side) + battle.round) % len(sides))
        )
        rolled = listed(f"{side} {totals[side]}" for side in order)
        play.say(
            f"{battle.title}, round {battle.round}. Authority: {rolled}. {order[0]} moves first.",
            rule="DT-G44",
        )
        moves = [Manoeuvre(battle.id, side, order[index + 1 :]) for index, side in enumerate(order) if spots]
        play.then(*moves, Clash(battle.id))


class Manoeuvre(BattleStep):
    side: Side
    later: list[Side]
    """Those who move after it."""

    during = Progress.QUICK

    def lapses(self, state: State) -> bool:
        return super().lapses(state) or self.battle(state).force(self.side).status is not Status.STANDING

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return super().is_delegated(state, seat) or state.players[seat].way is Way.AUTO

    def _ask(self, state: State, *kinds: type["Manoeuvring"]) -> list[Prompt[State]]:
        battle = self.battle(state)
        seat = battle.force(self.side).seat
        return [kind(seat, battle.id, self.side, battle.round, self.later) for kind in kinds]

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return self._ask(state, MoveUnits, PlaceAll)

    def options(self, state: State) -> Sequence[Prompt[State]]:
        return self._ask(state, Retreat) if self.battle(state).round > 1 else ()


class Manoeuvring(BattlePrompt):
    side: Side
    round: int
    later: list[Side]

    def force(self, state: State) -> Force:
        return self.battle(state).force(self.side)

    def chances(self, view: State, moves: Mapping[str, str], only: Spot | None = None) -> str:
        battle = odds.placed(self.battle(view), moves)
        later = [force for force in battle.standing if force.side in self.later]
        return odds.of_zones(view, battle, [only] if only else zones(battle), self.side, moves_last=not later)

    def button(self, state: State, does: str) -> str:
        """It names its battle if the seat is in several."""
        if len(state.battles) < 2:
            return does
        running = [
            each for each in state.battles if each.is_quick and each.is_running and self.seat in each.seats
        ]
        return f"{does} at {self.battle(state).title}" if len(running) > 1 else does


class MoveUnits(Manoeuvring):
    """Move some units to one zone, as often as you like. Moving none ends the turn."""

    whim = 0.1

    def form(self, state: State) -> Form:
        battle = self.battle(state)
        fields = [
            Picks("units", "Move", self.force(state).alive, say=lambda unit: unit.name),
            Pick("zone", "To", zones(battle), say=lambda spot: spot.label, optional=True),
            self.fixture(state),
        ]
        return Form(
            f"{battle.title}, round {self.round}: place your units",
            fields,
            rule="DT-G44",
            button=self.button(state, "Move"),
        )

    def preview(self, view: State, units: list[Fielded], zone: Spot | None, fixture: Battle) -> Preview:
        if units and zone:
            there = [each for each in self.force(view).alive if each in units or each.zone == zone.id]
            power = sum(melee.power(view, unit) for unit in there)
            chance = self.chances(view, {unit.id: zone.id for unit in units}, zone)
            return Preview(f"You will have {count(power, 'wound')} there. {chance}", f"Move to {zone.label}")
        after = f"{listed(self.later)} will move after you." if self.later else "You move last."
        how = "Touch units and then a zone. The most wounds in a zone holds it."
        return Preview(f"{how} {after} {self.chances(view, {})}", "Done: fight")

    def resolve(self, play: Play[State], units: list[Fielded], zone: Spot | None, fixture: Battle) -> None:
        if units and zone is None:
            raise Refused("Now touch the name of the zone that they go to.")
        if units and zone:
            for unit in units:
                unit.zone = zone.id
            play.then(Manoeuvre(self.battle_id, self.side, self.later))


class PlaceAll(Manoeuvring):
    def form(self, state: State) -> Form:
        battle = self.battle(state)
        spots = zones(battle)
        by_id = {spot.id: spot for spot in battle.spots}
        fields = [
            Pick(unit.id, unit.name, spots, say=_label, default=by_id[unit.zone])
            for unit in self.force(state).alive
        ]
        label = f"{battle.title}, round {self.round}: place every unit"
        return Form(label, fields, rule="DT-G44", button=self.button(state, "Place all"))

    def preview(self, view: State, **places: Any) -> Preview:
        return Preview(self.chances(view, {unit: zone.id for unit, zone in places.items()}))

    def resolve(self, play: Play[State], **places: Any) -> None:
        for unit in self.force(play.state).alive:
            unit.zone = places[unit.id].id


class Retreat(Manoeuvring):
    whim = 0.02

    def form(self, state: State) -> Form:
        says = "You lose the battle and go back to your HQ, but keep your survivors and your score."
        return Form(
            f"Retreat from {self.battle(state).title}?",
            rule="DT-070",
            button="Retreat",
            help=says,
            grave=True,
        )

    def resolve(self, play: Play[State]) -> None:
        self.force(play.state).status = Status.RETREATED
        play.say(f"{self.side} retreats from {self.battle(play.state).title}.", rule="DT-070")
        endings.end_if_deserted(play, self.battle(play.state))


class Clash(BattleStep):
    """Fight in each zone, and score what is then held just as a reported round is scored."""

    during = Progress.QUICK

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, self.battle(play.state)
        mission, spots, marks = state.mission(battle.mission), zones(battle), list[Mark]()
        manned = [
            zone for force in battle.standing for zone in {unit.zone for unit in force.units if unit.left}
        ]
        for spot in spots:
            if spot.id not in manned:
                continue
            if manned.count(spot.id) > 1:
                marks += melee.fight(play, battle, spot)
            if spot.objective.hazard:
                melee.suffer_hazard(play, battle, spot)
            if force := melee.controller(state, battle, spot):
                is_wanted = scoring.awards(mission, force, "destroy", spot.kind)
                wrecks = is_wanted and melee.demolish(play, battle, spot, force)
                marks.append(Mark(force.side, "destroys" if wrecks else "holds", spot.id))
        scoring.score(play, battle, list(dict.fromkeys(marks)))
        for spot in spots:
            if spot.kind == melee.THRALL:
                melee.raise_thrall(play, battle, spot)
        for force in battle.standing:
            melee.use_crystals(play, force)
            if not force.alive:
                force.status = Status.WIPED_OUT
                play.say(f"{force.side} has nobody left on the field.", rule="DT-073")
        endings.end_round(play, battle)
