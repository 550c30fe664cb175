"""The special action of an exchange: choosing one, and what comes of it."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from longtable.engine import Field, Form, Play, Preview, Refused, Text, Values
from longtable.games.anglerre.rules.battles import (
    boarding,
    crews,
    field,
    gambits,
    merging,
    orders,
    recovery,
    wonders,
)
from longtable.games.anglerre.rules.battles.tactic import Tactic
from longtable.games.anglerre.rules.conflicts import attacks
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Figure, Holder, Roll, State
from longtable.kit import count, pick

TACTICS = {
    each.id: each for module in (boarding, wonders, recovery, gambits, merging) for each in module.TACTICS
}
_PRESSING: tuple[type[Tactic], ...] = (
    *(wonders.Douse, boarding.Board, boarding.Rush, boarding.Deploy, gambits.GoToGround, gambits.Unjam),
    *(
        boarding.PointDefence,
        boarding.Grapple,
        boarding.Gate,
        wonders.Propaganda,
        boarding.Sally,
        boarding.LaunchGigs,
    ),
)
"""Those that are usually worth doing when they can be done, the most urgent first."""


class Ploy(Struct, frozen=True):
    tactic: Tactic
    target: Holder

    @property
    def id(self) -> str:
        return f"{self.tactic.id} {self.target.id}" if "{}" in self.tactic.says else self.tactic.id

    @property
    def label(self) -> str:
        return self.tactic.label(self.target)


def ploys(state: State, unit: Figure, among: Sequence[Tactic] = tuple(TACTICS.values())) -> list[Ploy]:
    is_running = field.is_fleeing(state, unit)
    return [
        Ploy(tactic, target)
        for tactic in among
        if not (is_running and tactic.is_hostile)
        for target in tactic.targets(state, unit)
        if not (cost := tactic.cost(state, unit)) or crews.can_pay(state, unit, cost)
    ]


def pressing(state: State, unit: Figure) -> Ploy | None:
    """In a mass battle, where it would cost the unit its one action, only the most urgent counts."""
    kinds = _PRESSING[:6] if field.battle(state).is_mass else _PRESSING
    own = field.station(state, unit)
    for ploy in ploys(state, unit, [TACTICS[each.__name__] for each in kinds]):
        is_idle = isinstance(ploy.tactic, boarding.Grapple) and (own.holds or own.troops)
        is_early = isinstance(ploy.tactic, boarding.LaunchGigs) and (own.is_hidden or own.holds)
        if not (is_idle or is_early):
            return ploy
    return None


def _roll(state: State, unit: Figure, ploy: Ploy) -> Roll | None:
    roll = ploy.tactic.roll(state, unit, ploy.target)
    if roll and not ploy.tactic.takes_an_order:
        crews.strain(state, unit, roll.actor)
    return roll and reckon(state, roll)


class SpecialAction(orders.UnitOrder):
    whim = 1.0

    def _fields(self, state: State, able: Sequence[Figure]) -> list[Field]:
        every = {each.id: each for unit in able for each in ploys(state, unit)}
        worded = [each for each in every.values() if each.tactic.words]

        def usual() -> Ploy:
            return every[urgent.id if (urgent := pressing(state, able[0])) else next(iter(every))]

        return [
            pick("ploy", "Do", list(every.values()), usual=usual),
            Text("words", "The aspect", ["Outflanked", "The Better Ground"], max=60, when=("ploy", worded)),
        ]

    def form(self, state: State) -> Form:
        fields = [self.pick_unit(state), *self._fields(state, self.able(state))]
        return Form(self.title(state, "a special action"), fields, rule="LOA-420", button="Special action")

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        is_chosen = answer["unit"] and len(self.units) > 1
        return self._fields(view, [view.figure(answer["unit"].id)])[:1] if is_chosen else ()

    def sample(self, state: State, rng: Random) -> Values:
        unit = rng.choice(self.able(state))
        return {"unit": unit, "ploy": pressing(state, unit) or rng.choice(ploys(state, unit))}

    def _own(self, state: State, unit: Figure, ploy: Ploy) -> Ploy:
        for each in ploys(state, unit, [ploy.tactic]):
            if each.id == ploy.id:
                return each
        raise Refused(f"{unit.label} cannot do that: {ploy.label}.", rule=ploy.tactic.rule)

    def preview(self, view: State, unit: Figure, ploy: Ploy, words: str | None) -> Preview:
        unit = view.figure(unit.id)
        ploy = self._own(view, unit, ploy)
        roll, cost = _roll(view, unit, ploy), ploy.tactic.cost(view, unit)
        chance = (
            ""
            if roll is None
            else f" You roll {roll.actor.using} {roll.actor.total:+}."
            if roll.sets
            else f" {attacks.forecast(view, roll)}"
        )
        return Preview(
            ploy.tactic.about + chance + f" It costs {count(cost, 'Fate point')}." * bool(cost), ploy.label
        )

    def resolve(self, play: Play[State], unit: Figure, ploy: Ploy, words: str | None) -> None:
        state, ploy = play.state, self._own(play.state, unit, ploy)
        tactic = ploy.tactic
        crews.pay(play, unit, tactic.cost(state, unit), ploy.label)
        if tactic.takes_an_order:
            orders.give(state, unit)
        if not tactic.is_free:
            orders.spend(play, unit, "special")
        if tactic.is_hostile and isinstance(ploy.target, Figure):
            orders.target(play, unit, ploy.target)
        roll = _roll(state, unit, ploy)
        if not tactic.is_free:
            crews.tally(state, unit, crews.worked(roll.actor) if roll else "")
        if roll:
            tried = PloyTried(tactic.id, unit.id, ploy.target.id, words or "")
            rolls.begin(play, roll, tactic.outcome(state, unit) or tried)
        else:
            tactic.work(play, unit, ploy.target, None, words or "")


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
