"""Declaring and rolling an Attack, on a turn or as a counter."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import ClassVar

from longtable.engine import Field, Form, Pick, Picks, Play, Preview, Prompt, Refused, Values
from longtable.games.sky_and_sea import odds
from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.kinds import pool_name
from longtable.games.sky_and_sea.content.shapes import AWARENESS, MOVE, Ability
from longtable.games.sky_and_sea.rules import arms, ways
from longtable.games.sky_and_sea.rules.acts import Turn, roll_each, rolled
from longtable.games.sky_and_sea.rules.hits import Land
from longtable.games.sky_and_sea.rules.position import move_to
from longtable.games.sky_and_sea.rules.reactions import Response, ability_of, card_of, offer_reactions, use
from longtable.games.sky_and_sea.rules.secrets import come_into_view
from longtable.games.sky_and_sea.rules.ways import Way
from longtable.games.sky_and_sea.state import MISS, Blow, Body, Figure, Place, State, View
from longtable.kit import listed
from longtable.kit.referee import Act, pick_figure, tell


def targets(state: State, attacker: Figure) -> list[Figure]:
    """Whom a figure can attack on its turn: first those in reach, and of those the most wounded."""
    if other := state.locked_with(attacker):
        return [other]
    found = []
    for each in state.figures:
        if each.is_hero != attacker.is_hero and is_open_to(attacker, each):
            found.append(each)
    if len(found) > 1:
        found.sort(key=lambda each: (not ways.in_reach(attacker, each), not each.holding, -each.wounds))
    return found


def is_open_to(attacker: Figure, target: Figure) -> bool:
    """Whether a figure that is in no hold can attack an enemy."""
    if target.fallen or target.hidden or target.unseen:
        return False
    return ways.in_reach(attacker, target) or ways.can_shoot(attacker)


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


def _declared(attacker: Figure, names: list[str]) -> list[Ability]:
    return [ability_of(attacker, name) for name in names] if names else []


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

    def form(self, state: State) -> Form:
        attacker = state.figure(self.who)
        options, usable = targets(state, attacker), ways.ways(attacker, may_draw=True)
        if not ways.in_reach(attacker, options[0]):
            usable = [way for way in usable if way.ranged]
        fields = [
            pick_figure("target", "Target", options, default=options[0]),
            _way_field(usable, attacker, options[0]),
            _ability_field(attacker),
        ]
        return Form(f"{attacker.label}'s turn", fields, rule="SKY-016", button="Attack")

    def narrow(self, view: View, answer: Values) -> Sequence[Field]:
        attacker, target = view.figure(self.who), answer["target"]
        if target is None:
            return ()
        options = [way for way in ways.ways(attacker, may_draw=True) if ways.reaches(way, attacker, target)]
        return [_way_field(options, attacker, target)]

    def sample(self, state: State, rng: Random) -> Values:
        return {} if rng.random() < 0.3 else {"abilities": []}

    def preview(self, view: View, target: Body, way: Way, abilities: list[str]) -> Preview:
        attacker = view.figure(self.who)
        kept = arms.in_hand_for(attacker, way.gear) if way.gear else attacker.wielded
        stowed = [name for name in attacker.wielded if name not in kept]
        says = _foresee(view, attacker, target, way, abilities)
        says += " This means leaping down." * (not way.ranged and attacker.place != target.place)
        return Preview(
            says + f" Puts away: {listed(stowed)}." * bool(stowed), "Attack" if way.gear else "Grab"
        )

    def check(self, state: State, figure: Figure, target: Figure, way: Way, abilities: list[str]) -> None:
        _check(state, figure, target, way, abilities)

    def take(self, play: Play[State], figure: Figure, target: Figure, way: Way, abilities: list[str]) -> None:
        _strike(play, figure, target, way, abilities, counters=False)


def _foresee(view: View, attacker: Figure, target: Body, way: Way, names: list[str]) -> str:
    return odds.forecast(view, attacker, view.body(target.id), way, _declared(attacker, names)).words


def _strike(
    play: Play[State], attacker: Figure, target: Figure, way: Way, names: list[str], *, counters: bool
) -> None:
    state, conditions = play.state, _conditions(play.state, attacker, target, way)
    abilities = ways.at_work(attacker, _declared(attacker, names), conditions)
    _step_out(play, attacker, target, way)
    for ability in abilities:
        use(play, attacker, ability)
    throw = ways.throw(way, abilities, state.rules)
    knacks = [MOVE, *throw.advantage, *throw.disadvantage]
    faces = roll_each(play, attacker, knacks, "Attack")
    better = 1 + len(throw.advantage)
    blow = state.fight.blow = Blow(
        attacker=attacker.id,
        target=target.id,
        arm=way.label,
        ranged=way.ranged,
        grabs=way.gear is None,
        counters=counters,
        conditions=conditions,
        kept=min([max(faces[:better]), *faces[better:]]) if len(faces) > 1 else faces[0],
        bonus=throw.bonus,
        abilities=[ability.name for ability in abilities],
        harm=ways.harm(attacker, way, abilities),
    )
    if play.is_heard:
        _announce(play, blow, listed(map(partial(rolled, attacker), knacks, faces)), len(faces))
    offer_reactions(play, blow, target)
    play.then(Land(target.id))
    if not way.ranged:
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
        tell(play, attacker, f"now has in hand: {listed(in_hand) or 'a rock'}.", rule="SKY-008")
    if not way.ranged and attacker.place != target.place:
        move_to(attacker, Place(attacker.place.zone))
        tell(play, attacker, "leaps down.", rule="SKY-G23")


class Counters(Response, kw_only=True):
    rule: ClassVar[str] = "SKY-052"
    topic: ClassVar[str] = "counters"
    go_on: ClassVar[str] = "No counter"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        (attacker, target), blow = self.parties(state), state.fight.blow
        if target.spent:
            return ()
        is_free = state.locked_with(target) in (None, attacker)
        is_there = attacker.place == target.place and not attacker.hidden
        assert blow is not None
        is_grabbed = blow.grabs and blow.outcome is not MISS and not state.rules.counter_after_grab_hit
        if blow.answered or is_grabbed or not (is_free and is_there):
            return ()
        return [Counter(target.runner, target.id, attacker.id)]


class Counter(Act[State]):
    target: str

    whim = 3.0

    def form(self, state: State) -> Form:
        figure, target = state.figure(self.who), state.figure(self.target)
        fields = [_way_field(ways.ways(figure, may_draw=False), figure, target), _ability_field(figure)]
        return Form(f"{figure.label} may counter {target.label}", fields, rule="SKY-052", button="Counter")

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
