"""Declaring and rolling an Attack, on a turn or as a counter."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import ClassVar

from longtable.engine import (
    Field,
    Form,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
    Step,
    Values,
    any_of,
    some_of,
)
from longtable.games.sky_and_sea import odds
from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.kinds import pool_name
from longtable.games.sky_and_sea.content.shapes import AWARENESS, MOVE, Ability
from longtable.games.sky_and_sea.rules import arms, ways
from longtable.games.sky_and_sea.rules.acts import Turn, begin_turn, end_turn, roll_each, rolled
from longtable.games.sky_and_sea.rules.hits import Land, land
from longtable.games.sky_and_sea.rules.position import move_to
from longtable.games.sky_and_sea.rules.reactions import Response, ability_of, card_of, offer_reactions, use
from longtable.games.sky_and_sea.rules.secrets import come_into_view
from longtable.games.sky_and_sea.rules.ways import Way
from longtable.games.sky_and_sea.state import MISS, Blow, Body, Figure, Place, State, View
from longtable.kit import listed
from longtable.kit.referee import Act, pick_figure, tell


def targets(state: State, attacker: Figure) -> list[Figure]:
    """Whom a figure can attack on its turn. In a hold, that is only the other party."""
    found = []
    for each in state.figures:
        if each.is_hero is not attacker.is_hero:
            if each.holding == attacker.id or each.id == attacker.holding:
                return [each]
            if is_open_to(attacker, each):
                found.append(each)
    return found


def is_open_to(attacker: Figure, target: Figure) -> bool:
    """Whether a figure that is in no hold can attack an enemy."""
    if target.fallen or target.hidden or target.unseen:
        return False
    return ways.in_reach(attacker, target) or ways.can_shoot(attacker)


def _ways_at(attacker: Figure, target: Body) -> Sequence[Way]:
    """Those of an Attack on its own turn that reach."""
    usable = ways.ways(attacker, may_draw=True)
    return usable if ways.in_reach(attacker, target) else [way for way in usable if way.ranged]


def _way_field(options: Sequence[Way], attacker: Figure, target: Body) -> Pick:
    def usual() -> Way:
        return min(options, key=lambda way: (not ways.reaches(way, attacker, target), way.is_stowed))

    return Pick("way", "With", options, say=lambda way: way.label, usual=usual)


def _ability_field(attacker: Figure) -> Picks:
    def say(name: str) -> str:
        ability = ability_of(attacker, name)
        return name + (f" ({ability.cost} {pool_name(ability.pays)})" if ability.pays else "")

    names = [each.name for each in ways.declarable(attacker)]
    return Picks("abilities", "Abilities", names, say=say, rule=card_of(names[0]) if names else None)


def _any_abilities(attacker: Figure, rng: Random) -> list[str]:
    able = ways.declarable(attacker)
    return [each.name for each in some_of(able, any_of(range(len(able) + 1), rng), rng)] if able else []


def _declared(attacker: Figure, names: list[str]) -> list[Ability]:
    return [ability_of(attacker, name) for name in names]


def _conditions(state: State, attacker: Figure, target: Figure, way: Way) -> list[str]:
    return ways.conditions(attacker, ranged=way.ranged, target_is_held=state.holder_of(target) is not None)


def _check(
    state: State, attacker: Figure, target: Figure, way: Way, names: list[str], *, costs: int = 0
) -> None:
    if not ways.reaches(way, attacker, target):
        where = state.scene.name(target.place)
        raise Refused(f"{target.label} is out of reach ({where}). Shoot, or Rush there.", rule="SKY-G23")
    if not names:
        return
    declared, conditions = _declared(attacker, names), _conditions(state, attacker, target, way)
    for ability in declared:
        if not ways.applies(ability, conditions):
            raise Refused(
                f"{ability.name} is only for an Attack that is {listed(ability.only)}.", rule="SKY-G08"
            )
        if way.gear is None and not (ability.bonus or ability.advantage):
            raise Refused(f"A grab deals no damage, so {ability.name} would be wasted.", rule="SKY-056")
    counter = [Ability(name="Counter", pays=AWARENESS, cost=costs)]
    if not ways.can_pay(attacker, declared + counter):
        raise Refused(f"{attacker.label} cannot pay for all of that at once.", rule="SKY-G15")


class Attack(Turn):
    whim = 4.0
    samples_all = True

    def form(self, state: State) -> Form:
        attacker = state.figure(self.who)
        options = targets(state, attacker)
        options.sort(key=lambda each: (not ways.in_reach(attacker, each), not each.holding, -each.wounds))
        fields = [
            pick_figure("target", "Target", options, default=options[0]),
            _way_field(_ways_at(attacker, options[0]), attacker, options[0]),
            _ability_field(attacker),
        ]
        return Form(f"{attacker.label}'s turn", fields, rule="SKY-016", button="Attack")

    def narrow(self, view: View, answer: Values) -> Sequence[Field]:
        attacker, target = view.figure(self.who), answer["target"]
        return () if target is None else [_way_field(_ways_at(attacker, target), attacker, target)]

    def sample(self, state: State, rng: Random) -> Values:
        attacker = state.figure(self.who)
        target = any_of(targets(state, attacker), rng)
        way = any_of(_ways_at(attacker, target), rng)
        abilities = _any_abilities(attacker, rng) if rng.random() < 0.3 else []
        return {"target": target, "way": way, "abilities": abilities}

    def preview(self, view: View, target: Body, way: Way, abilities: list[str]) -> Preview:
        attacker = view.figure(self.who)
        kept = arms.in_hand_for(attacker, way.gear) if way.gear else attacker.wielded
        stowed = [name for name in attacker.wielded if name not in kept]
        says = _foresee(view, attacker, target, way, abilities)
        says += " This means leaping down." * (not way.ranged and attacker.place != target.place)
        return Preview(
            says + f" Puts away: {listed(stowed)}." * bool(stowed), "Attack" if way.gear else "Grab"
        )

    def resolve(self, play: Play[State], target: Figure, way: Way, abilities: list[str]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        _check(state, figure, target, way, abilities)
        begin_turn(state, figure)
        _strike(play, figure, target, way, abilities, counters=False)
        end_turn(play, figure)


def _foresee(view: View, attacker: Figure, target: Body, way: Way, names: list[str]) -> str:
    return odds.forecast(view, attacker, view.body(target.id), way, _declared(attacker, names)).words


def _strike(
    play: Play[State], attacker: Figure, target: Figure, way: Way, names: list[str], *, counters: bool
) -> None:
    state, conditions = play.state, _conditions(play.state, attacker, target, way)
    abilities = ways.at_work(attacker, _declared(attacker, names) if names else (), conditions)
    _step_out(play, attacker, target, way)
    used = []
    for ability in abilities:
        use(play, attacker, ability)
        used.append(ability.name)
    throw = ways.throw(way, abilities, state.rules)
    knacks = [MOVE, *throw.advantage, *throw.disadvantage]
    faces = roll_each(play, attacker, knacks, "Attack")
    blow = state.fight.blow = Blow(
        attacker=attacker.id,
        target=target.id,
        arm=way.label,
        ranged=way.ranged,
        grabs=way.gear is None,
        counters=counters,
        conditions=conditions,
        kept=throw.kept(faces) if len(faces) > 1 else faces[0],
        bonus=throw.bonus,
        abilities=used,
        harm=ways.harm(attacker, way, abilities),
    )
    if play.is_heard:
        _announce(play, blow, listed(map(partial(rolled, attacker), knacks, faces)), len(faces))
    follows: Step[State] | None
    if offer_reactions(play, blow, target) or play.may_wait:
        follows = Land(target.id)
    else:
        follows = land(play, blow, attacker, target)
    if follows:
        play.then(follows)
    # While a step that follows waits for someone, the Guide may yet put the target in a state to counter.
    if not way.ranged and (follows or not (target.fallen or target.spent)):
        play.then(Counters())


def _announce(play: Play[State], blow: Blow, shown: str, dice: int) -> None:
    shown += f", keeping {blow.kept}" * (dice > 1)
    shown += f", {blow.bonus:+} makes {blow.result}" * bool(blow.bonus)
    verb, target = "counters" if blow.counters else "attacks", play.state.figure(blow.target)
    rule = "SKY-055" if blow.counters else "SKY-G22" if blow.ranged else "SKY-007"
    tell(
        play,
        play.state.figure(blow.attacker),
        f"{verb} {target.label} ({blow.arm.lower()}): {shown}.",
        rule=rule,
    )


def _step_out(play: Play[State], attacker: Figure, target: Figure, way: Way) -> None:
    """What an Attack takes in its stride: breaking cover, drawing an armament, coming down."""
    if attacker.unseen:
        come_into_view(play, attacker)
    elif attacker.hidden:
        tell(play, attacker, "comes out of hiding.", rule="SKY-G24")
    attacker.hidden = False
    if way.gear and (in_hand := arms.in_hand_for(attacker, way.gear)) != attacker.wielded:
        arms.wield(attacker, in_hand)
        if play.is_heard:
            tell(play, attacker, f"now has in hand: {listed(in_hand) or 'a rock'}.", rule="SKY-008")
    if not way.ranged and attacker.place != target.place:
        move_to(attacker, Place(attacker.place.zone))
        tell(play, attacker, "leaps down.", rule="SKY-G23")


class Counters(Response, kw_only=True):
    rule: ClassVar[str] = "SKY-052"
    topic: ClassVar[str] = "counters"
    go_on: ClassVar[str] = "No counter"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        if self.passed:  # Only the target is asked.
            return ()
        (attacker, target), blow = self.parties(state), state.fight.blow
        if target.spent:
            return ()
        other = state.locked_with(target)
        is_free = other is None or other is attacker
        is_there = attacker.place == target.place and not attacker.hidden
        assert blow is not None
        is_grabbed = blow.grabs and blow.outcome is not MISS and not state.rules.counter_after_grab_hit
        if blow.answered or is_grabbed or not (is_free and is_there):
            return ()
        return [Counter(target.runner, target.id, attacker.id)]


class Counter(Act[State]):
    target: str

    whim = 3.0
    samples_all = True

    def form(self, state: State) -> Form:
        figure, target = state.figure(self.who), state.figure(self.target)
        fields = [_way_field(ways.ways(figure, may_draw=False), figure, target), _ability_field(figure)]
        return Form(f"{figure.label} may counter {target.label}", fields, rule="SKY-052", button="Counter")

    def sample(self, state: State, rng: Random) -> Values:
        figure = state.figure(self.who)
        return {
            "way": any_of(ways.ways(figure, may_draw=False), rng),
            "abilities": _any_abilities(figure, rng),
        }

    def preview(self, view: View, way: Way, abilities: list[str]) -> Preview:
        figure = view.figure(self.who)
        cost = f"Costs {FIGURES.counter_cost} of {figure.now[AWARENESS]} awareness."
        return Preview(f"{cost} {_foresee(view, figure, view.body(self.target), way, abilities)}")

    def resolve(self, play: Play[State], way: Way, abilities: list[str]) -> None:
        figure, target = play.state.figure(self.who), play.state.figure(self.target)
        _check(play.state, figure, target, way, abilities, costs=FIGURES.counter_cost)
        play.cancel(Counters)
        figure.now[AWARENESS] -= FIGURES.counter_cost
        _strike(play, figure, target, way, abilities, counters=True)
