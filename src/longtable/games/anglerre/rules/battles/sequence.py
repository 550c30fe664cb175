"""An exchange of a battle, phase by phase. Everyone finishes one phase before anyone starts the next."""

from collections.abc import Sequence

from longtable.engine import Form, Play, Prompt, SeatId, Step
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.battles.figures import WARFARE
from longtable.games.anglerre.content.constructs.figures import (
    SENSING,
    SYSTEMS,
)
from longtable.games.anglerre.rules.basics import clocks, stunts
from longtable.games.anglerre.rules.basics.acts import throw
from longtable.games.anglerre.rules.battles import (
    detection,
    escape,
    field,
    generals,
    interrupts,
    lone_attacks,
    mapless,
    personnel,
    reactive_attacks,
    unusual_weapons,
    victory,
    weapon_attacks,
)
from longtable.games.anglerre.rules.battles.field import OTHER, InBattle
from longtable.games.anglerre.rules.battles.turns import TakesTurn
from longtable.games.anglerre.rules.constructs import parts, posts
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.battle import Army, Doings, Stage
from longtable.games.anglerre.state.craft import ABOARD
from longtable.kit import listed
from longtable.kit.referee import REFEREE

PHASES: dict[Stage, str] = {
    "special": "Special actions",
    "movement": "Movement",
    "attacks": "Attacks",
    "escape": "Escape",
}


class Musters(InBattle):
    """The forces are drawn up, and heroes may choose their posts."""

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [SoundTheAdvance(REFEREE)]

    def options_for(self, state: State, seat: SeatId) -> Sequence[Prompt[State]]:
        return personnel.changes_of_post(state, seat)


class SoundTheAdvance(Prompt[State]):
    def form(self, state: State) -> Form:
        return Form(
            f"{state.scene.label}: the forces are drawn up", rule="LOA-417", button="Begin the battle"
        )

    def resolve(self, play: Play[State]) -> None:
        play.state.scene.is_played = True


def _renew(play: Play[State]) -> None:
    state, battle = play.state, play.state.open_battle
    battle.exchange += 1
    play.heading(f"{'Day' if battle.is_siege else 'Exchange'} {battle.exchange}", rule="LOA-417")
    clocks.pass_time(play, FIGURES.times["a day" if battle.is_siege else "half a minute"], rests=False)
    battle.bars = [each for each in battle.bars if each.on in battle.stations]
    for unit in field.roster(state):
        own, unit.zone = field.station(state, unit), state.zone(unit.zone).id
        own.fresh, own.doings = own.doings.marked, Doings()
    for side, army in battle.armies.items():
        battle.armies[side] = Army(headquarters=army.headquarters, general=army.general, edges=army.edges)
    for figure in state.figures:
        stunts.renew(figure, "exchange")


class BattleExchange(InBattle):
    def run(self, play: Play[State]) -> None:
        _renew(play)
        if field.is_any_hidden(play.state):
            play.then(detection.Watches())
        if play.state.open_battle.is_mass:
            play.then(*map(generals.Surveys, OTHER), *map(generals.Commands, OTHER), generals.TakesTheLead())
        else:
            play.then(Ranks())
        play.then(BattlePhase("special"), BattlePhase("movement"), BattlePhase("attacks"))
        play.then(escape.GetsAway(), escape.TakesStock(), Judged(), BattleExchange())


class Judged(InBattle):
    def run(self, play: Play[State]) -> None:
        victory.judge(play.state)


def initiative(state: State, unit: Figure) -> int:
    """The best of the skills that suit an attack."""
    ratings = [unit.skills.get(SYSTEMS, 0)]
    if SENSING in unit.skills:
        ratings.append(unit.skills[SENSING] + WARFARE.divined * bool(parts.perk(unit, "divines")))
    if helm := parts.best(unit, unit.as_craft.helm):
        ratings.append(posts.base_for(state, unit, helm).amount)
    return max(ratings)


def _tied(state: State, every: list[Figure], ratings: dict[str, int]) -> list[Figure]:
    """Those that are level with an enemy, on all the dice that both have thrown."""
    stations, tied = state.open_battle.stations, []
    for one in every:
        for other in every:
            if one.is_hero != other.is_hero and ratings[one.id] == ratings[other.id]:
                mine, theirs = stations[one.id].luck, stations[other.id].luck
                if mine[: len(theirs)] == theirs[: len(mine)]:
                    tied.append(one)
                    break
    return tied


class Ranks(InBattle):
    """Initiative among constructs. Dice break each tie once."""

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, play.state.open_battle
        every = [each for each in field.roster(state) if field.is_left(state, each)]
        ratings = {each.id: initiative(state, each) for each in every}
        while state.rules.initiative == "ranked" and (tied := _tied(state, every, ratings)):
            fewest = min(len(field.station(state, each).luck) for each in tied)
            for unit in tied:
                own = field.station(state, unit)
                if len(own.luck) == fewest:
                    plus, minus = throw(play, personnel.voice(state, unit), "initiative")
                    own.luck.append(plus - minus)
        every.sort(key=lambda unit: (ratings[unit.id], battle.stations[unit.id].luck), reverse=True)
        if state.rules.initiative != "ranked":
            every.sort(
                key=lambda unit: (personnel.voice(state, unit).seat - battle.exchange) % len(state.names)
            )
        order = [each.id for each in every]
        if play.is_heard and [each for each in battle.order if each in order] != order:
            play.say(f"The order is {listed(each.label for each in every)}.", rule="LOA-419")
        battle.order = order


class BattlePhase(InBattle):
    stage: Stage

    def run(self, play: Play[State]) -> None:
        state = play.state
        state.open_battle.stage = self.stage
        if self.stage == "special":
            play.then(*self._turns(state))
        elif self.stage == "movement":
            play.then(*_before_movement(state), *self._turns(state))
        else:
            play.then(*_before_attacks(state), *self._turns(state), *_after_attacks(state))

    def _turns(self, state: State) -> list[Step[State]]:
        """Among constructs, those that are undetected or that spring an ambush go first."""
        battle = state.open_battle
        if battle.is_mass:
            return [TakesTurn(self.stage, battle.first), TakesTurn(self.stage, OTHER[battle.first])]
        early: list[Step[State]] = []
        late: list[Step[State]] = []
        for who in battle.order:
            own, turn = battle.stations[who], TakesTurn(self.stage, field.party(state.figure(who)), who)
            (early if own.is_hidden or own.doings.ambushes else late).append(turn)
        return early + late


def _before_movement(state: State) -> list[Step[State]]:
    battle = state.open_battle
    steps: list[Step[State]] = []
    if any(each.fire for each in battle.stations.values()):
        steps.append(unusual_weapons.Burns())
    if battle.is_mapless:
        steps += [mapless.Jockeys(each.id) for each in field.units(state)]
    return steps


def _before_attacks(state: State) -> list[Step[State]]:
    return [unusual_weapons.DoomFalls(), AllDefend()] if state.open_battle.dooms else [AllDefend()]


def _after_attacks(state: State) -> list[Step[State]]:
    battle = state.open_battle
    steps: list[Step[State]] = []
    for unit in field.units(state):
        for hand, post in unit.as_craft.crew.items():
            if post == ABOARD:
                steps.append(lone_attacks.ActsAlone(hand))
    if battle.is_mass:
        steps.append(reactive_attacks.Clash())
        for side in battle.first, OTHER[battle.first]:
            if battle.armies[side].surprises:
                steps.append(interrupts.LastSurprise(side=side))
    return steps


class AllDefend(InBattle):
    def run(self, play: Play[State]) -> None:
        play.then(*weapon_attacks.defences(play.state))
