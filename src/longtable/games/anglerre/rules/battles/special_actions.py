"""The special action of an exchange: choosing one, and what comes of it."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from msgspec import Struct

from longtable.engine import Field, Form, Later, Pick, Play, Preview, Refused, Text, Values, any_of
from longtable.games.anglerre.rules.battles import (
    boarding,
    combining,
    damage_control,
    field,
    manoeuvres,
    orders,
    personnel,
    unusual_weapons,
)
from longtable.games.anglerre.rules.battles.tactic import Tactic
from longtable.games.anglerre.rules.conflicts import attacks
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Figure, Holder, Roll, State
from longtable.kit import count

TACTICS = {
    each.id: each
    for module in (boarding, unusual_weapons, damage_control, manoeuvres, combining)
    for each in module.TACTICS
}
_URGENT = [TACTICS[each] for each in ("Douse", "Board", "Rush", "Deploy", "GoToGround", "Unjam")]
_USEFUL = [TACTICS[each] for each in ("PointDefence", "Grapple", "Gate", "Propaganda", "Sally", "LaunchGigs")]
"""These are usually worth doing when they can be done, in this order."""


class Ploy(Struct, frozen=True, eq=False):
    tactic: Tactic
    target: Holder

    @property
    def id(self) -> str:
        return f"{self.tactic.id} {self.target.id}" if "{}" in self.tactic.says else self.tactic.id

    @property
    def label(self) -> str:
        return self.tactic.label(self.target)

    def __eq__(self, other: object) -> bool:
        """What a unit does to itself is one choice, whichever unit it was listed for."""
        return isinstance(other, Ploy) and self.id == other.id

    def __hash__(self) -> int:
        return hash(self.id)


def ploys(state: State, unit: Figure, among: Iterable[Tactic] = TACTICS.values()) -> Iterator[Ploy]:
    for tactic in among:
        if targets := tactic.targets(state, unit):
            cost = tactic.cost(state, unit)
            if not cost or personnel.can_pay(state, unit, cost):
                for target in targets:
                    yield Ploy(tactic, target)


def pressing(state: State, unit: Figure) -> Ploy | None:
    """In a mass battle, where it would cost the unit its one action, only the most urgent counts."""
    own = field.station(state, unit)
    for ploy in ploys(state, unit, _URGENT if state.open_battle.is_mass else _URGENT + _USEFUL):
        is_idle = isinstance(ploy.tactic, boarding.Grapple) and (own.holds or own.troops)
        is_early = isinstance(ploy.tactic, boarding.LaunchGigs) and (own.is_hidden or own.holds)
        if not (is_idle or is_early or (ploy.tactic.is_hostile and field.is_fleeing(state, unit))):
            return ploy
    return None


def _shuffled(rng: Random) -> Iterator[Tactic]:
    """It draws no more of them than are read."""
    left = list(TACTICS.values())
    while left:
        yield left.pop(any_of(range(len(left)), rng))


def _roll(state: State, unit: Figure, ploy: Ploy) -> Roll | None:
    roll = ploy.tactic.roll(state, unit, ploy.target)
    if roll and not ploy.tactic.takes_an_order:
        personnel.strain(state, unit, roll.actor)
    return roll


class SpecialAction(orders.UnitOrder):
    whim = 1.0
    samples_all = True

    def _ploys(self, state: State, able: Sequence[Figure]) -> Field:
        every = Later(lambda: list({each.id: each for unit in able for each in ploys(state, unit)}.values()))
        return Pick(
            "ploy",
            "Do",
            every,
            say=lambda each: each.label,
            usual=lambda: pressing(state, able[0]) or every[0],
        )

    def is_keen(self, state: State, unit: Figure) -> bool:
        return pressing(state, unit) is not None

    def form(self, state: State) -> Form:
        able = self.keenest(state)
        words = Text("words", "Word the aspect", ["Outflanked", "The Better Ground"], max=60, folded=True)
        fields = [self.pick_unit(able), self._ploys(state, able), words]
        return Form(self.title(state, "a special action"), fields, rule="LOA-420", button="Special action")

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        is_chosen = answer["unit"] and len(self.units) > 1
        return [self._ploys(view, [view.figure(answer["unit"].id)])] if is_chosen else ()

    def sample(self, state: State, rng: Random) -> Values:
        unit = state.figure(any_of(self.units, rng))
        tactic = (pressing(state, unit) or next(ploys(state, unit, _shuffled(rng)))).tactic
        return {"unit": unit, "ploy": any_of(list(ploys(state, unit, [tactic])), rng), "words": ""}

    def _own(self, state: State, unit: Figure, ploy: Ploy) -> Ploy:
        for each in ploys(state, unit, [ploy.tactic]):
            if each == ploy:
                return each
        raise Refused(f"{unit.label} cannot do that: {ploy.label}.", rule=ploy.tactic.rule)

    def preview(self, view: State, unit: Figure, ploy: Ploy, words: str) -> Preview:
        unit = view.figure(unit.id)
        ploy = self._own(view, unit, ploy)
        roll, cost = _roll(view, unit, ploy), ploy.tactic.cost(view, unit)
        roll = roll and reckon(view, roll)
        chance = (
            ""
            if roll is None
            else f" You roll {roll.actor.using} {roll.actor.total:+}."
            if roll.sets
            else f" {attacks.forecast(view, roll)}"
        )
        price = f" It costs {count(cost, 'Fate point')}." * bool(cost)
        takes_one = not (ploy.tactic.is_free or ploy.tactic.takes_an_order)
        return Preview(ploy.tactic.about + chance + price + self.price(view, unit) * takes_one, ploy.label)

    def resolve(self, play: Play[State], unit: Figure, ploy: Ploy, words: str) -> None:
        state, ploy = play.state, self._own(play.state, unit, ploy)
        tactic = ploy.tactic
        personnel.pay(play, unit, tactic.cost(state, unit), ploy.label)
        if tactic.takes_an_order:
            orders.give(state, unit)
        if not tactic.is_free:
            orders.spend(play, unit, "special")
        if tactic.is_hostile and isinstance(ploy.target, Figure):
            orders.target(play, unit, ploy.target)
        roll = _roll(state, unit, ploy)
        if not tactic.is_free:
            personnel.tally(state, unit, personnel.worked(roll.actor) if roll else "")
        if roll:
            tried = PloyTried(tactic.id, unit.id, ploy.target.id, words)
            rolls.begin(play, roll, tactic.outcome(state, unit) or tried)
        else:
            tactic.work(play, unit, ploy.target, None, words)


class PloyTried(rolls.Outcome):
    tactic: str
    who: str
    target: str
    words: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        tactic, unit, target = (
            TACTICS[self.tactic],
            play.state.figure(self.who),
            play.state.holder(self.target),
        )
        if target and (roll.succeeds or roll.sets):
            tactic.work(play, unit, target, roll, self.words)
        else:
            tactic.falls_short(play, unit, roll)
