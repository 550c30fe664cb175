"""Using a power: asking for it, and paying for it."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from longtable.engine import Field, Form, Play, Preview, Refused, Values, any_of
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.rules.basics import aspects, cast, fate, sheet
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.conflicts import actions, attacks
from longtable.games.anglerre.rules.magic import aiming, group_working, panel, planning, powders, sources
from longtable.games.anglerre.rules.magic.asking import SUBJECTS
from longtable.games.anglerre.rules.magic.outcomes import Casts
from longtable.games.anglerre.rules.magic.planning import Plan
from longtable.games.anglerre.rules.magic.sources import Option
from longtable.games.anglerre.state import Figure, State, Use
from longtable.kit import count


def castable(state: State, caster: Figure) -> list[Option]:
    every = [each for each in sources.options(state, caster) if planning.has_a_use_left(caster, each)]
    kinds = {each.working.on for each in every}
    lacking = {kind for kind in SUBJECTS if kind in kinds and not aiming.has_a_subject(state, caster, kind)}
    return [
        each
        for each in every
        if each.working.on not in lacking and aiming.is_open(state, caster, each.working)
    ]


def can_cast(state: State, caster: Figure) -> bool:
    if not sources.has_any(state, caster) or caster.gaze or caster.is_made("gone"):
        return False
    return bool(caster.powers and sources.can_cast(state, caster)) or bool(castable(state, caster))


def is_best_weapon(state: State, figure: Figure) -> bool:
    """Whether it would sooner fight with a power than with its arms, so that its turn opens on one."""
    if not figure.powers or state.fight.kind != "physical":
        return False
    arms = max(sheet.rating(figure, each) for each in [*MAGIC.arms, *figure.naturals])
    return any(sheet.rating(figure, each) > arms and sources.strikes(state, each) for each in figure.powers)


def fields_for(state: State, caster: Figure, options: list[Option]) -> list[Field]:
    is_fighting = state.is_fighting
    usual = min(options, key=lambda each: (is_fighting and not each.working.track, each.working.cost))
    return panel.fields(state, caster, options, usual)


def answered(fields: Sequence[Field], given: Values) -> Values:
    """A whole answer to the casting panel, with the defaults for all that is not given."""
    answer: Values = {}
    for field in fields:
        answer[field.name] = field.read(given.get(field.name)) if field.applies(answer) else None
    return answer


def outlook(view: State, plan: Plan) -> str:
    odds = attacks.forecast(view, plan.roll) if plan.roll.actor.rolls else "It needs no roll."
    cost = f" It costs {count(plan.cost, 'Fate point')}." * bool(plan.cost)
    return odds + cost + f" It takes {plan.casting.time}." * bool(plan.casting.time)


class Cast(Act):
    whim = 2.0
    samples_all = True

    def _option(self, state: State, working: str) -> Option:
        return next(each for each in sources.every(state, state.figure(self.who)) if each.id == working)

    def form_fields(self, state: State) -> Sequence[Field]:
        caster = state.figure(self.who)
        return fields_for(state, caster, castable(state, caster))

    def form(self, state: State) -> Form:
        caster = state.figure(self.who)
        button = cast.button(state, self.who, "Use a power" if caster.powers else "Use magic")
        return Form(f"{caster.label} uses a power", self.form_fields(state), rule="LOA-301", button=button)

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        if not answer["working"]:
            return ()
        return panel.fitted(view, view.figure(self.who), self._option(view, answer["working"]))

    def sample(self, state: State, rng: Random) -> Values:
        """Most answers overstretch a power, so only the working and its duration are left to chance."""
        caster = state.figure(self.who)
        option = any_of(options := castable(state, caster), rng)
        answer: Values = {"working": option.id}
        for field in fields_for(state, caster, options)[1:]:
            answer[field.name] = None
            if field.applies(answer):
                with suppress(Refused):
                    answer[field.name] = field.sample(rng) if rng.random() < 0.15 else field.read(None)
        return answer

    def plan(self, state: State, answer: Values) -> tuple[Option, Plan]:
        option = self._option(state, answer["working"])
        plan = planning.plan(state, state.figure(self.who), option, answer)
        fate.require(state, state.figure(self.who), plan.cost, "LOA-301")
        return option, plan

    def preview(self, view: State, **answer: Any) -> Preview:
        option, plan = self.plan(view, answer)
        return Preview(f"{outlook(view, plan)} {option.about}".strip(), option.title)

    def resolve(self, play: Play[State], **answer: Any) -> None:
        caster, (option, plan) = play.state.figure(self.who), self.plan(play.state, answer)
        roll, casting = plan.roll, plan.casting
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
        casts = Casts(self.who, roll, casting, spent, plan.needs_leave)
        play.then(
            *group_working.assistance(option, plan, answer.get("helpers") or ()),
            powders.BlowPowder(self.who, casts) if powders.must_blow(play.state, option, casting) else casts,
        )
