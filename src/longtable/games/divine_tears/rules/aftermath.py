"""After a battle: who survived, Homestead, rescues and recovery."""

from random import Random
from typing import Any, ClassVar

from longtable.engine import (
    Field,
    Form,
    Later,
    Number,
    Pick,
    Picks,
    Play,
    Preview,
    Refused,
    Rows,
    toggle,
)
from longtable.games.divine_tears.content.shapes import Category
from longtable.games.divine_tears.rules import casualties, spoils
from longtable.games.divine_tears.rules.advantages import GRAVEYARD
from longtable.games.divine_tears.rules.steps import Afterwards
from longtable.games.divine_tears.state import Fielded, State, Status, Unit
from longtable.kit import count, listed

MOST_RESURRECTIONS = 6
_FATES = {"alive": "Alive", "fallen": "Eliminated", "slain": "Eliminated by an incarnate"}


class CountSurvivors(Afterwards):
    def is_needed(self, state: State) -> bool:
        battle, force = self.battle(state), self.force(state)
        return (
            not battle.is_quick and bool(force.units) and force.status in (Status.STANDING, Status.RETREATED)
        )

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
        return Number(unit.id, f"{name}, of {unit.began}", 0, unit.began, default=unit.began)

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


def _is_a_levy(unit: Unit) -> bool:
    return unit.rank == 1 and unit.category is Category.INFANTRY


class Homestead(Afterwards):
    """For the holder of the village."""

    def eligible(self, state: State) -> list[Fielded]:
        losses = self._losses(state)
        return [each for each in self.force(state).units if each.id in losses]

    def _losses(self, state: State) -> dict[str, int]:
        force = self.force(state)
        roster = state.roster(force)
        levies = [each for each in force.units if each.left and _is_a_levy(roster[each.id])]
        return casualties.losses(state, force, levies)

    def is_needed(self, state: State) -> bool:
        return len(self.eligible(state)) > 1

    def run(self, play: Play[State]) -> None:
        for only in self.eligible(play.state):
            self.resolve(play, only)

    def form(self, state: State) -> Form:
        units, losses = self.eligible(state), self._losses(state)
        dearest = max(units, key=lambda unit: losses[unit.id])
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

    otherwise: ClassVar[str]

    def prices(self, state: State) -> dict[str, int]:
        raise NotImplementedError

    def mend(self, play: Play[State], unit: Fielded, price: int) -> None:
        raise NotImplementedError

    def funds(self, state: State) -> int:
        return spoils.mp(state, self.force(state))

    def is_needed(self, state: State) -> bool:
        prices = self.prices(state)
        return bool(prices) and min(prices.values()) <= self.funds(state)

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
            default=Later(lambda: self.affordable(state)),
        )

    def preview(self, view: State, units: list[Fielded]) -> Preview:
        cost = sum(self.prices(view)[unit.id] for unit in units)
        pays = f"You pay {cost:,} for {listed(unit.name for unit in units)}" if units else "You pay for none"
        return Preview(f"{self.otherwise} This battle earned {self.funds(view):,} MP. {pays}.")

    def resolve(self, play: Play[State], units: list[Fielded]) -> None:
        prices, funds = self.prices(play.state), self.funds(play.state)
        if (cost := sum(prices[unit.id] for unit in units)) > funds:
            raise Refused(f"That costs {cost:,} MP, and this mission earned {funds:,}.")
        self.force(play.state).spent += cost
        for unit in units:
            self.mend(play, unit, prices[unit.id])


class Rescue(Mending):
    otherwise = "A unit below half is destroyed unless you pay for it."

    def prices(self, state: State) -> dict[str, int]:
        prices = {}
        for each in self.force(state).units:
            if (
                0 < each.left < each.began
                and casualties.is_broken(each)
                and (unit := state.unit(each.id)).bonuses
            ):
                prices[unit.id] = unit.standard * unit.each
        return prices

    def form(self, state: State) -> Form:
        return Form(
            f"{self.battle(state).title}: save your broken veterans?",
            [self.units(state)],
            rule="DT-076",
            button="Save these",
        )

    def mend(self, play: Play[State], unit: Fielded, price: int) -> None:
        unit.rescued = True
        play.say(f"{self.side} pays {price:,} MP to save {unit.name} and its experience.", rule="DT-076")


class BuyBack(Mending):
    """A Crossroads' MP is not banked, so it buys back all the losses if it can, without asking."""

    otherwise = "The MP of a Crossroads is spent now or lost."

    def prices(self, state: State) -> dict[str, int]:
        force = self.force(state)
        return casualties.losses(state, force, [unit for unit in force.units if unit.left < unit.began])

    def is_needed(self, state: State) -> bool:
        prices = self.prices(state).values()
        return bool(prices) and min(prices) <= self.funds(state) < sum(prices)

    def run(self, play: Play[State]) -> None:
        if units := self.affordable(play.state):
            self.resolve(play, units)

    def form(self, state: State) -> Form:
        label = f"{self.battle(state).title}: which losses do you buy back?"
        return Form(label, [self.units(state)], rule="DT-126", button="Buy these back")

    def mend(self, play: Play[State], unit: Fielded, price: int) -> None:
        unit.replaced = True
        play.say(f"{self.side} buys back the losses of {unit.name} for {price:,} MP.", rule="DT-126")


class Recover(Afterwards):
    def run(self, play: Play[State]) -> None:
        casualties.recover(play, self.force(play.state))
