"""Experience: the bonuses that a battle's Elixir earns for its survivors."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from longtable.engine import Field, Form, Pick, Play, Preview, Refused
from longtable.games.divine_tears.content import ARMIES
from longtable.games.divine_tears.content.shapes import Bonus
from longtable.games.divine_tears.rules import casualties, spoils
from longtable.games.divine_tears.rules.steps import Afterwards, roll_in
from longtable.games.divine_tears.state import Fielded, State, Unit
from longtable.games.divine_tears.state.company import INCARNATE
from longtable.kit import exactly, listed

_BY_FACE = list(Bonus)
_ON_SCREEN = (Bonus.AUTHORITY, Bonus.STRENGTH, Bonus.ATTACK)
_FEATS = {
    Bonus.COURAGE: "Passed a Courage test",
    Bonus.AUTHORITY: "Its hero rolled a 6 for Authority",
    Bonus.SHOOTING: "Rolled a 6 in a Shooting test",
    Bonus.STRENGTH: "Rolled a 6 in a Strength test",
    Bonus.ATTACK: "Rolled a 6 in an Attack test",
    Bonus.SPEED: "Ended in the enemy's deployment zone",
}


def honour(army: str, bonus: Bonus) -> str:
    """What an army calls a bonus (DT-096)."""
    names = ARMIES.honours.get(army)
    return f"{names[_BY_FACE.index(bonus)]} ({bonus})" if names else f"the {bonus} bonus"


def card(bonus: Bonus) -> str:
    return ARMIES.bonus_cards[_BY_FACE.index(bonus)]


class Reckon(Afterwards):
    """One experience bonus for each full 10 Elixir."""

    def run(self, play: Play[State]) -> None:
        state, battle, force = play.state, self.battle(play.state), self.force(play.state)
        bonuses = spoils.elixir(state, battle, force) // state.book.figures.elixir_per_bonus
        for left in range(bonuses, 0, -1):
            play.then(Decorate(battle.id, self.side, left))


def _can_learn(unit: Unit) -> bool:
    return unit.category is not INCARNATE and len(unit.bonuses) < len(_FEATS)


def health(unit: Fielded) -> tuple[float, int]:
    return unit.left / unit.began, unit.left


class Decorate(Afterwards):
    left: int

    def eligible(self, state: State) -> list[Fielded]:
        force = self.force(state)
        roster = state.roster(force)
        return [each for each in force.units if each.left and _can_learn(roster[each.id])]

    def is_needed(self, state: State) -> bool:
        for each in self.force(state).units:
            if each.left and _can_learn(state.unit(each.id)):
                return True
        return False

    def _feat(self, state: State, held: Sequence[Bonus]) -> Pick:
        feats = [] if self.battle(state).is_quick else [bonus for bonus in Bonus if bonus not in held]
        return Pick(
            "feat", "Its feat, if it did one", feats, say=_FEATS.__getitem__, optional=True, rule="DT-086"
        )

    def form_fields(self, state: State) -> Sequence[Field]:
        units = self.eligible(state)
        unit = Pick("unit", "Unit", units, say=lambda unit: unit.name, usual=lambda: max(units, key=health))
        return [unit, self._feat(state, [])]

    def form(self, state: State) -> Form:
        more = f" ({self.left} to give)" * (self.left > 1)
        label = f"{self.battle(state).title}: which unit gains experience?{more}"
        return Form(label, self.form_fields(state), rule="DT-084", button="Give the bonus")

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        return [self._feat(view, view.unit(answer["unit"].id).bonuses)] if answer["unit"] else ()

    def preview(self, view: State, unit: Fielded, feat: Bonus | None) -> Preview:
        new = [bonus for bonus in Bonus if bonus not in view.unit(unit.id).bonuses]
        rolled = f"a bonus by the roll of a die: {listed(new, 'or')}, {exactly(Fraction(1, len(new)))} each"
        gains = honour(view.company(unit.company).army, feat) if feat else rolled
        is_doomed = casualties.is_broken(unit)
        warning = " It is below half, so it keeps that only if you pay to save it." * is_doomed
        counts = f" On screen, only {listed(_ON_SCREEN)} count." * self.battle(view).is_quick
        return Preview(f"{unit.name} gains {gains}.{warning or counts}", f"Reward {unit.name}")

    def resolve(self, play: Play[State], unit: Fielded, feat: Bonus | None) -> None:
        state, bonuses = play.state, play.state.unit(unit.id).bonuses
        if feat in bonuses:
            raise Refused(f"{unit.name} has the {feat} bonus already.", rule="DT-087")
        bonus = feat
        while bonus is None or bonus in bonuses:
            face = roll_in(play, self.battle(state), self.seat, 6, f"the experience of {unit.name}")
            bonus = _BY_FACE[face - 1]
        bonuses.append(bonus)
        if play.is_heard:
            gains = honour(state.company(unit.company).army, bonus)
            play.say(f"{unit.name} of {unit.company} earns {gains}.", rule=card(bonus))
