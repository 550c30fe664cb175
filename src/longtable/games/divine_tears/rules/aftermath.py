"""After a battle, in the order of DT-G24: survivors, experience, Homestead, rescues and recovery."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Any

from longtable.engine import (
    Field,
    Form,
    Number,
    Pick,
    Picks,
    Play,
    Preview,
    Refused,
    Rows,
    SeatId,
    Step,
    toggle,
)
from longtable.games.divine_tears.content.shapes import Bonus, Category
from longtable.games.divine_tears.rules import casualties, rosters, spoils
from longtable.games.divine_tears.rules.steps import ForceQuestion, roll_in
from longtable.games.divine_tears.state import Battle, Fielded, Force, Progress, State, Status, Unit, Way
from longtable.kit import count, exactly, listed

GRAVEYARD, HOMESTEAD = "graveyard", "village"
MOST_RESURRECTIONS = 6
_FEATS = {
    Bonus.COURAGE: "Passed a Courage test",
    Bonus.AUTHORITY: "Its hero rolled a 6 for Authority",
    Bonus.SHOOTING: "Rolled a 6 in a Shooting test",
    Bonus.STRENGTH: "Rolled a 6 in a Strength test",
    Bonus.ATTACK: "Rolled a 6 in an Attack test",
    Bonus.SPEED: "Ended in the enemy's deployment zone",
}
_FATES = {"alive": "Alive", "fallen": "Eliminated", "slain": "Eliminated by an incarnate"}


def debriefing_of(battle: Battle, force: Force) -> list[Step[State]]:
    """What follows for one side once every side's survivors are known."""
    return [kind(battle.id, force.side) for kind in (Reckon, Homestead, Rescue, BuyBack, Recover)]


class Afterwards(ForceQuestion):
    during = Progress.AFTERMATH

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        is_left_to_a_bot = self.battle(state).is_quick and state.players[seat].way is Way.AUTO
        return is_left_to_a_bot or super().is_delegated(state, seat)


class CountSurvivors(Afterwards):
    def is_needed(self, state: State) -> bool:
        battle, force = self.battle(state), self.force(state)
        has_survivors = bool(force.units) and force.status in (Status.STANDING, Status.RETREATED)
        return has_survivors and not battle.is_quick and not battle.is_walkover

    def run(self, play: Play[State]) -> None:
        if self.force(play.state).status is Status.WIPED_OUT:
            for unit in self.force(play.state).units:
                unit.left = 0

    def _field(self, state: State, unit: Fielded) -> Field:
        name = f"{unit.company} {unit.name}" if len(self.force(state).fighting) > 1 else unit.name
        if state.unit(unit.id).is_incarnate:
            return Pick(unit.id, name, list(_FATES), say=_FATES.__getitem__, default="alive", rule="DT-080")
        if unit.began == 1:
            return toggle(unit.id, f"{name} survived", default=True)
        return Number(unit.id, name, 0, unit.began, default=unit.began, help=f"of {unit.began}")

    def form(self, state: State) -> Form:
        cost = [Number("cost", "Elixir", 0, state.book.figures.race_to, default=1, help="As printed")]
        raised = Rows(
            "raised", "Resurrections", cost, max=MOST_RESURRECTIONS, add="Add a resurrection", rule="DT-G27"
        )
        return Form(
            f"{self.battle(state).title}: how many of yours are left?",
            [*(self._field(state, unit) for unit in self.force(state).units), raised],
            rule="DT-075",
            button=f"Count {self.side}'s survivors",
            help="A unit below half its numbers is destroyed. Most other losses are made good.",
        )

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return {} if rng.random() < 0.2 else {"raised": []}

    def resolve(self, play: Play[State], raised: list[dict[str, int]], **left: Any) -> None:
        state, force = play.state, self.force(play.state)
        discount = state.holder(GRAVEYARD) == self.side
        cost = sum(max(0, row["cost"] - discount) for row in raised)
        if cost > force.elixir:
            raise Refused(f"Resurrections cost {cost} Elixir, and you scored {force.elixir}.", rule="DT-G27")
        force.resurrections = cost
        for unit in force.units:
            answer = left[unit.id]
            unit.left, unit.slain = int(answer == "alive" if answer in _FATES else answer), answer == "slain"
        fallen = sum(unit.began - unit.left for unit in force.units)
        lost = count(fallen, "fighter") if fallen else "nobody"
        play.say(f"{self.side} lost {lost} at {self.battle(state).title}.", rule="DT-075")
        if raised:
            play.say(
                f"{self.side} paid {cost} Elixir for resurrections.", rule="DT-128" if discount else "DT-G27"
            )


class Reckon(Afterwards):
    """One experience bonus for each full 10 Elixir."""

    def run(self, play: Play[State]) -> None:
        state, battle, force = play.state, self.battle(play.state), self.force(play.state)
        bonuses = spoils.elixir(state, battle, force) // state.book.figures.elixir_per_bonus
        if not battle.is_walkover:
            play.then(*(Decorate(battle.id, self.side, left) for left in range(bonuses, 0, -1)))


def _can_learn(unit: Unit) -> bool:
    return len(unit.bonuses) < len(_FEATS) and not unit.is_incarnate


class Decorate(Afterwards):
    left: int

    def eligible(self, state: State) -> list[Fielded]:
        force = self.force(state)
        roster = state.roster(force)
        return [each for each in force.units if each.left and _can_learn(roster[each.id])]

    def is_needed(self, state: State) -> bool:
        return bool(self.eligible(state))

    def _feat(self, state: State, held: Sequence[Bonus]) -> Pick:
        feats = [] if self.battle(state).is_quick else [bonus for bonus in Bonus if bonus not in held]
        return Pick(
            "feat", "Its feat, if it did one", feats, say=_FEATS.__getitem__, optional=True, rule="DT-086"
        )

    def form(self, state: State) -> Form:
        units = self.eligible(state)
        return Form(
            f"{self.battle(state).title}: give experience ({self.left} left)",
            [
                Pick("unit", "Unit", units, say=lambda unit: unit.name, default=units[0]),
                self._feat(state, []),
            ],
            rule="DT-084",
            button="Give the bonus",
            help="Choose a unit that is still on the field.",
        )

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        return [self._feat(view, view.unit(answer["unit"].id).bonuses)] if answer["unit"] else ()

    def preview(self, view: State, unit: Fielded, feat: Bonus | None) -> Preview:
        new = [bonus for bonus in Bonus if bonus not in view.unit(unit.id).bonuses]
        rolled = f"a bonus by the roll of a die: {listed(new, 'or')}, {exactly(Fraction(1, len(new)))} each"
        gains = rosters.honour(view.company(unit.company).army, feat) if feat else rolled
        is_doomed = casualties.is_broken(unit)
        warning = " It is below half, so it keeps that only if you pay to save it." * is_doomed
        return Preview(f"{unit.name} gains {gains}.{warning}", f"Reward {unit.name}")

    def resolve(self, play: Play[State], unit: Fielded, feat: Bonus | None) -> None:
        state, bonuses = play.state, play.state.unit(unit.id).bonuses
        if feat in bonuses:
            raise Refused(f"{unit.name} has the {feat} bonus already.", rule="DT-087")
        bonus = feat
        while bonus is None or bonus in bonuses:
            face = roll_in(play, self.battle(state), self.seat, 6, f"the experience of {unit.name}")
            bonus = list(Bonus)[face - 1]
        bonuses.append(bonus)
        gains = rosters.honour(state.company(unit.company).army, bonus)
        play.say(f"{unit.name} of {unit.company} earns {gains}.", rule=rosters.bonus_card(bonus))


class Homestead(Afterwards):
    def eligible(self, state: State) -> list[Fielded]:
        if state.holder(HOMESTEAD) != self.side:
            return []
        units = [(each, state.unit(each.id)) for each in self.force(state).alive]
        levies = [each for each, unit in units if unit.category is Category.INFANTRY and unit.rank == 1]
        return [each for each in levies if casualties.loss(state, self.force(state), each)]

    def is_needed(self, state: State) -> bool:
        return len(self.eligible(state)) > 1

    def run(self, play: Play[State]) -> None:
        for only in self.eligible(play.state):
            self.resolve(play, only)

    def form(self, state: State) -> Form:
        units = self.eligible(state)
        dearest = max(units, key=lambda unit: casualties.loss(state, self.force(state), unit))
        return Form(
            "Homestead replaces the losses of one unit. Which?",
            [
                Pick(
                    "unit",
                    "Unit",
                    units,
                    say=lambda unit: f"{unit.name}, {unit.left} of {unit.began}",
                    default=dearest,
                )
            ],
            rule="DT-172",
            button="Replace its losses",
        )

    def resolve(self, play: Play[State], unit: Fielded) -> None:
        unit.left = unit.began
        play.say(f"Homestead replaces the losses of {unit.name} of {unit.company}.", rule="DT-172")


class Mending(Afterwards):
    """Paying for units out of this mission's MP. Nothing is asked if none can be afforded."""

    def prices(self, state: State) -> dict[str, int]:
        raise NotImplementedError

    def mend(self, play: Play[State], unit: Fielded, price: int) -> None:
        raise NotImplementedError

    def funds(self, state: State) -> int:
        return spoils.mp(state, self.force(state))

    def is_needed(self, state: State) -> bool:
        return any(price <= self.funds(state) for price in self.prices(state).values())

    def affordable(self, state: State) -> list[Fielded]:
        prices, funds, chosen = self.prices(state), self.funds(state), []
        for unit in self.force(state).units:
            if prices.get(unit.id, funds + 1) <= funds:
                chosen.append(unit)
                funds -= prices[unit.id]
        return chosen

    def units(self, state: State) -> Picks:
        prices = self.prices(state)
        units = [unit for unit in self.force(state).units if unit.id in prices]
        return Picks(
            "units",
            "Units",
            units,
            say=lambda unit: f"{unit.name}, {prices[unit.id]} MP",
            default=self.affordable(state),
        )

    def preview(self, view: State, units: list[Fielded]) -> Preview:
        cost = sum(self.prices(view)[unit.id] for unit in units)
        return Preview(
            f"{listed(unit.name for unit in units) or 'None'}: {cost:,} of {self.funds(view):,} MP."
        )

    def resolve(self, play: Play[State], units: list[Fielded]) -> None:
        prices, funds = self.prices(play.state), self.funds(play.state)
        if (cost := sum(prices[unit.id] for unit in units)) > funds:
            raise Refused(f"That costs {cost:,} MP, and this mission earned {funds:,}.")
        self.force(play.state).spent += cost
        for unit in units:
            self.mend(play, unit, prices[unit.id])


class Rescue(Mending):
    def prices(self, state: State) -> dict[str, int]:
        broken = [state.unit(each.id) for each in self.force(state).alive if casualties.is_broken(each)]
        return {unit.id: unit.standard * unit.each for unit in broken if unit.bonuses}

    def form(self, state: State) -> Form:
        return Form(
            f"{self.battle(state).title}: save your broken veterans?",
            [self.units(state)],
            rule="DT-076",
            button="Save these",
            help="A unit below half is destroyed unless you pay for it, out of this mission's MP.",
        )

    def mend(self, play: Play[State], unit: Fielded, price: int) -> None:
        unit.rescued = True
        play.say(f"{self.side} pays {price:,} MP to save {unit.name} and its experience.", rule="DT-076")


class BuyBack(Mending):
    """A Crossroads' MP is not banked, so it buys back all the losses if it can, without asking."""

    def prices(self, state: State) -> dict[str, int]:
        force = self.force(state)
        units = force.units if self.battle(state).is_crossroads else []
        return {unit.id: loss for unit in units if (loss := casualties.loss(state, force, unit))}

    def is_needed(self, state: State) -> bool:
        return super().is_needed(state) and sum(self.prices(state).values()) > self.funds(state)

    def run(self, play: Play[State]) -> None:
        self.resolve(play, self.affordable(play.state))

    def form(self, state: State) -> Form:
        label = f"{self.battle(state).title}: which losses do you buy back?"
        says = "The MP of a Crossroads is spent now or lost."
        return Form(label, [self.units(state)], rule="DT-126", button="Buy these back", help=says)

    def mend(self, play: Play[State], unit: Fielded, price: int) -> None:
        unit.replaced = True
        play.say(f"{self.side} buys back the losses of {unit.name} for {price:,} MP.", rule="DT-126")


class Recover(Afterwards):
    def run(self, play: Play[State]) -> None:
        casualties.recover(play, self.force(play.state))
