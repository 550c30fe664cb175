"""Using a power: asking for it, paying for it, and working together."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from longtable.engine import Field, Form, Play, Preview, Refused, Values
from longtable.games.anglerre.rules.basics import aspects, cast, fate
from longtable.games.anglerre.rules.basics.acts import Act, Spent, WhileStanding
from longtable.games.anglerre.rules.conflicts import actions, attacks
from longtable.games.anglerre.rules.magic import aiming, panel, planning, sources
from longtable.games.anglerre.rules.magic.outcomes import Worked
from longtable.games.anglerre.rules.magic.planning import Plan
from longtable.games.anglerre.rules.magic.sources import Option
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import side_of
from longtable.games.anglerre.state import Casting, Figure, Part, Roll, State, Use
from longtable.kit import count


def castable(state: State, caster: Figure) -> list[Option]:
    return [
        each
        for each in sources.options(state, caster)
        if planning.has_a_use_left(caster, each) and aiming.is_open(state, caster, each.working)
    ]


def can_cast(state: State, caster: Figure) -> bool:
    if caster.gaze or caster.is_made("gone"):
        return False
    return bool(caster.powers and sources.can_cast(state, caster)) or bool(castable(state, caster))


def _fields(state: State, caster: Figure, options: list[Option]) -> list[Field]:
    usual = min(options, key=lambda each: (state.is_fighting and not each.working.track, each.working.cost))
    return panel.fields(state, caster, options, usual)


class Cast(Act):
    whim = 2.0

    def _option(self, state: State, working: str) -> Option:
        return next(each for each in sources.every(state, state.figure(self.who)) if each.id == working)

    def form(self, state: State) -> Form:
        caster = state.figure(self.who)
        options = castable(state, caster)
        words = "Use a power" if caster.powers else "Use magic"
        return Form(
            f"{caster.label} uses a power",
            _fields(state, caster, options),
            rule="LOA-301",
            button=cast.button(state, self.who, words),
        )

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        if not answer["working"]:
            return ()
        return panel.fitted(view, view.figure(self.who), self._option(view, answer["working"]))

    def sample(self, state: State, rng: Random) -> Values:
        """Most answers overstretch a power, so only the working and its duration are left to chance."""
        caster = state.figure(self.who)
        option = rng.choice(options := castable(state, caster))
        answer: Values = {"working": option.id}
        for field in _fields(state, caster, options)[1:]:
            answer[field.name] = None
            if field.applies(answer):
                with suppress(Refused):
                    answer[field.name] = field.sample(rng) if rng.random() < 0.15 else field.read(None)
        return answer

    def _plan(self, state: State, answer: Values) -> tuple[Option, Plan]:
        option = self._option(state, answer["working"])
        plan = planning.plan(state, state.figure(self.who), option, answer)
        fate.require(state, state.figure(self.who), plan.cost, "LOA-301")
        return option, plan

    def preview(self, view: State, **answer: Any) -> Preview:
        option, plan = self._plan(view, answer)
        odds = attacks.forecast(view, plan.roll) if plan.roll.actor.rolls else "It needs no roll."
        cost = f" It costs {count(plan.cost, 'Fate point')}." * bool(plan.cost)
        time = f" It takes {plan.casting.time}." * bool(plan.casting.time)
        return Preview(f"{odds}{cost}{time} {option.about}".strip(), option.id.partition(", by ")[0])

    def resolve(self, play: Play[State], **answer: Any) -> None:
        caster, (option, plan) = play.state.figure(self.who), self._plan(play.state, answer)
        roll, casting, helpers = plan.roll, plan.casting, answer.get("helpers") or ()
        casting.owed = min(option.working.cost, plan.cost) * ("paid on success" in option.working.manner)
        fate.pay(play, caster, plan.cost - casting.owed, option.name)
        spent = actions.spend(play, caster, is_free=bool(answer.get("and_acts") or answer.get("alone")))
        spent.fate = plan.cost - casting.owed
        caster.posture.quickfire = "cast" if answer.get("and_acts") else ""
        caster.used += [Use("A bound creature", "exchange")] * bool(answer.get("alone"))
        if plan.memorized:
            caster.memorized.remove(plan.memorized)
        if answer.get("components"):
            aspects.place(play, caster, aspects.temporary("The Right Components", None, sticky=False))
        versed = [each for each in helpers if not option.is_stunt or _knows(each, option.name)]
        needed = max(roll.other.total - len(versed), 1)
        play.then(
            *(Assists(each.id, self.who, casting.power, needed) for each in helpers),
            Casts(self.who, roll, casting, spent, plan.needs_leave),
        )


def _knows(figure: Figure, stunt: str) -> bool:
    return any(each.stunt.name == stunt for each in figure.stunts)


class Assists(WhileStanding):
    caster: str
    power: str
    needed: int

    def run(self, play: Play[State]) -> None:
        state, helper = play.state, play.state.figure(self.who)
        power = self.power if self.power in helper.powers else helper.powers[0]
        side = side_of(state, helper, power, ["acting", "manoeuvre"])
        roll = actions.unopposed(state, f"{helper.label} assists", "LOA-193", side, self.needed)
        rolls.begin(play, roll, Assisted(self.caster))


class Assisted(rolls.Outcome):
    caster: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds and (caster := play.state.here(self.caster)):
            aid = aspects.temporary(f"Aided by {roll.actor.label}", caster, sticky=False)
            aspects.place(play, caster, aid)
            caster.banked_spin += roll.spin


class Casts(WhileStanding):
    roll: Roll
    casting: Casting
    spent: Spent
    needs_leave: bool

    def run(self, play: Play[State]) -> None:
        caster = play.state.figure(self.who)
        self.roll.actor.given += [Part("Assistants' spin", caster.banked_spin)] * bool(caster.banked_spin)
        caster.banked_spin = 0
        rolls.begin(play, self.roll, Worked(self.casting), needs_leave=self.needs_leave, spent=self.spent)
