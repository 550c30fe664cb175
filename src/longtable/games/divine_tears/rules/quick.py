"""The quick battle, which is ours and not the book's (DT-G44). Each objective is a zone to stand in."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from random import Random
from typing import Any

from longtable.engine import Field, Form, Pick, Picks, Play, Preview, Prompt, Refused, SeatId, any_of
from longtable.games.divine_tears import odds
from longtable.games.divine_tears.content.shapes import Bonus, Side
from longtable.games.divine_tears.rules import endings, melee, scoring
from longtable.games.divine_tears.rules.advantages import STONES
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
from longtable.games.divine_tears.state.battle import STANDING
from longtable.kit import listed

_label, _name = attrgetter("label"), attrgetter("name")
_AUTHORITY = Bonus.AUTHORITY


def zones(battle: Battle) -> list[Spot]:
    return [spot for spot in battle.spots if not spot.is_gone]


def authority(state: State, battle: Battle, force: Force) -> int:
    """Its best commander's, with the Standing Stones and any tower that it holds."""
    profiles, best = state.book.profiles, 0
    for unit in force.units:
        if unit.left and profiles[unit.profile].authority > best:
            best = profiles[unit.profile].authority
    for spot in battle.spots:
        if spot.holder == force.side and not spot.is_gone:
            best += spot.objective.authority
    return best + (state.holders.get(STONES) == force.side)


def _rerolls_authority(state: State, force: Force) -> bool:
    """Whether a commander is in a unit that has the bonus."""
    if not (veterans := [unit.id for unit in force.units if _AUTHORITY in unit.bonuses and unit.left]):
        return False
    roster = state.roster(force)
    return any(roster[unit.id].joined in veterans for unit in force.alive)


def _spread(force: Force, zone_ids: list[str]) -> None:
    """Each unit that is in none of the zones goes to one, by its place among the living."""
    place = 0
    for unit in force.units:
        if unit.left:
            if unit.zone not in zone_ids:
                unit.zone = zone_ids[place % len(zone_ids)]
            place += 1


class QuickRound(BattleStep):
    """Roll for Authority. The lowest moves first, so the highest moves knowing where the others are."""

    during = Progress.QUICK

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, self.battle(play.state)
        ids, die = [spot.id for spot in battle.spots if not spot.is_gone], state.book.figures.authority_die
        standing, rolls = battle.standing, []
        for place, force in enumerate(standing):
            if is_new := not force.units[0].profile:
                melee.arm(state, battle, force)
            if ids and (is_new or len(ids) < len(battle.spots)):
                _spread(force, ids)
            face = roll_in(play, battle, force.seat, die, "Authority")
            if face <= die // 2 and _rerolls_authority(state, force):
                face = roll_in(play, battle, force.seat, die, "Authority again")
            in_a_tie = (place + battle.round) % len(standing)
            rolls.append((face + authority(state, battle, force), in_a_tie, force.side))
        rolls.sort()
        order = [side for _, _, side in rolls]
        if play.is_heard:
            rolled = listed(f"{side} {total}" for total, _, side in rolls)
            play.say(
                f"{battle.title}, round {battle.round}. Authority: {rolled}. {order[0]} moves first.",
                rule="DT-G44",
            )
        for place, side in enumerate(order if ids else (), 1):
            play.then(Manoeuvre(battle.id, side, order[place:]))
        play.then(Clash(battle.id))


class Manoeuvre(BattleStep):
    side: Side
    later: list[Side]
    """Those who move after it."""

    during = Progress.QUICK

    def lapses(self, state: State) -> bool:
        is_over = state.progress(self.battle_id) is not self.during
        return is_over or state.battle(self.battle_id).force(self.side).status is not STANDING

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return super().is_delegated(state, seat) or state.players[seat].way is Way.AUTO

    def _turn(self, state: State) -> tuple[SeatId, str, Side, int, list[Side]]:
        battle = state.battle(self.battle_id)
        return battle.force(self.side).seat, battle.id, self.side, battle.round, self.later

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        turn = self._turn(state)
        return MoveUnits(*turn), PlaceAll(*turn)

    def options(self, state: State) -> Sequence[Prompt[State]]:
        return [Retreat(*self._turn(state))] if state.battle(self.battle_id).round > 1 else ()


class Manoeuvring(BattlePrompt):
    side: Side
    round: int
    later: list[Side]

    def force(self, state: State) -> Force:
        return state.battle(self.battle_id).force(self.side)

    def heading(self, state: State) -> str:
        return (
            f"Round {self.round}"
            if state.is_lone_mission
            else f"{self.battle(state).title}, round {self.round}"
        )

    def chances(self, view: State, moves: Mapping[str, str], only: Spot | None = None) -> str:
        battle = odds.placed(self.battle(view), moves)
        later = [force for force in battle.standing if force.side in self.later]
        return odds.of_zones(view, battle, [only] if only else zones(battle), self.side, moves_last=not later)


class MoveUnits(Manoeuvring):
    """Move some units to one zone, as often as you like. Moving none ends the turn."""

    whim = 0.1

    def form_fields(self, state: State) -> Sequence[Field]:
        return [
            Picks("units", "Move", self.force(state).alive, say=_name),
            Pick("zone", "To", zones(self.battle(state)), say=_label, optional=True),
            self.fixture(state),
        ]

    def form(self, state: State) -> Form:
        label = f"{self.heading(state)}: place your units"
        return Form(label, self.form_fields(state), rule="DT-G44", button=self.button(state, "Move"))

    def preview(self, view: State, units: list[Fielded], zone: Spot | None, fixture: Battle) -> Preview:
        if units and zone:
            there = [each for each in self.force(view).alive if each in units or each.zone == zone.id]
            power = sum(melee.power(view, unit) for unit in there)
            chance = self.chances(view, {unit.id: zone.id for unit in units}, zone)
            return Preview(f"Your power there will be {power}. {chance}", f"Move to {zone.label}")
        if not self.later:
            return Preview("Touch units and then a zone to move them. You move last.", "Done: fight")
        after = f"{listed(self.later)} will move after you."
        return Preview(f"Touch units and then a zone to move them. {after}", "Done")

    def resolve(self, play: Play[State], units: list[Fielded], zone: Spot | None, fixture: Battle) -> None:
        if units and zone is None:
            raise Refused("Now touch the zone that they go to.")
        if units and zone:
            for unit in units:
                unit.zone = zone.id
            play.then(Manoeuvre(self.battle_id, self.side, self.later))


class PlaceAll(Manoeuvring):
    samples_all = True

    def form(self, state: State) -> Form:
        battle = self.battle(state)
        spots = zones(battle)
        by_id = {spot.id: spot for spot in spots}
        fields = [
            Pick(unit.id, unit.name, spots, say=_label, default=by_id[unit.zone])
            for unit in battle.force(self.side).units
            if unit.left
        ]
        label = f"{self.heading(state)}: place every unit"
        return Form(label, fields, rule="DT-G44", button=self.button(state, "Place all"))

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        battle, places = state.battle(self.battle_id), {}
        spots = zones(battle)
        for unit in battle.force(self.side).units:
            if unit.left:
                places[unit.id] = any_of(spots, rng)
        return places

    def preview(self, view: State, **places: Any) -> Preview:
        return Preview(self.chances(view, {unit: zone.id for unit, zone in places.items()}))

    def resolve(self, play: Play[State], **places: Any) -> None:
        for unit in self.force(play.state).units:
            if unit.left:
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
        mission, spots, manned = state.mission(battle.mission), zones(battle), melee.by_zone(battle)
        marks: list[Mark] = []
        for spot in spots:
            if not (sides := manned.get(spot.id)):
                continue
            if len(sides) > 1:
                for kill in melee.fight(play, battle, spot, sides):
                    marks += [kill] * (kill not in marks)
            if spot.objective.hazard:
                melee.suffer_hazard(play, battle, spot)
            if force := melee.controller(state, sides):
                is_wanted = spot.objective.structure and scoring.awards(
                    mission, force, ("destroy",), spot.kind
                )
                wrecks = is_wanted and melee.demolish(play, battle, spot, force)
                marks.append(Mark(force.side, "destroys" if wrecks else "holds", spot.id))
        scoring.score(play, battle, marks)
        for spot in spots:
            if spot.is_gone and spot.kind == melee.THRALL:
                melee.raise_thrall(play, battle, spot)
        for force in battle.standing:
            melee.use_crystals(play, force)
            if not force.has_fighters:
                force.status = Status.WIPED_OUT
                play.say(f"{force.side} has nobody left on the field.", rule="DT-073")
        endings.end_round(play, battle)
