"""Before a battle: how it is fought, and who takes the field."""

from collections.abc import Sequence
from random import Random
from typing import Any

from longtable.engine import Field, Form, Later, Pick, Picks, Play, Preview, Refused, Step
from longtable.games.divine_tears.rules.lists import AwaitList
from longtable.games.divine_tears.rules.steps import ForceQuestion, pick_company
from longtable.games.divine_tears.state import (
    Battle,
    Company,
    Fielded,
    Force,
    Progress,
    State,
    Unit,
    Way,
    worth,
)
from longtable.games.divine_tears.state.battle import FORFEITED
from longtable.kit import listed

WAYS = {
    Way.MINIATURES: "With miniatures",
    Way.QUICK: "On screen",
    Way.AUTO: "On screen, by a bot",
}
_WAYS = list(WAYS)
_SAID = {
    Way.MINIATURES: "fights with miniatures",
    Way.QUICK: "fights on screen",
    Way.AUTO: "leaves the fighting to a bot",
}
_MEANS = {
    Way.MINIATURES: "You play Confrontation, whose rules are not included, and this page keeps the score. "
    "If an opponent has no miniatures, it is fought on screen.",
    Way.QUICK: "You place your units in our own quick battle, which needs no other rules.",
    Way.AUTO: "A bot places your units in our own quick battle.",
}
_FOR_MINIATURES = (Way.MINIATURES, None)


def preparations(state: State, battle: Battle, force: Force) -> list[Step[State]]:
    steps: list[Step[State]] = [] if state.players[force.seat].way else [ChooseWay(battle.id, force.side)]
    for company in force.companies:
        if not state.company(company).army:
            steps.append(AwaitList(company, battle.id))
    if len(force.companies) > 1:
        steps.append(ChooseCompany(battle.id, force.side))
    return [*steps, ChooseUnits(battle.id, force.side)]


def is_for_miniatures(state: State, battle: Battle) -> bool:
    for force in battle.forces:
        player = state.players[force.seat]
        if force.status is not FORFEITED and (player.way not in _FOR_MINIATURES or player.is_away):
            return False
    return True


def way_field(default: Way | None) -> Pick:
    return Pick(
        "way", "I fight", _WAYS, say=WAYS.__getitem__, default=default or Way.MINIATURES, rule="DT-G43"
    )


def said_way(name: str, way: Way) -> str:
    return f"{name} {_SAID[way]}."


class Preparing(ForceQuestion):
    during = Progress.CALLED

    def companies(self, state: State) -> list[Company]:
        force = self.force(state)
        return list(map(state.company, force.fighting or force.companies))


class ChooseWay(Preparing):
    """Asked once of each player, at their first battle."""

    samples_all = True

    def is_needed(self, state: State) -> bool:
        player = state.players[self.asks(state)]
        return player.way is None and not player.is_away

    def form_fields(self, state: State) -> Sequence[Field]:
        return [way_field(None if is_for_miniatures(state, self.battle(state)) else Way.QUICK)]

    def form(self, state: State) -> Form:
        return Form(
            "How do you fight your battles?",
            self.form_fields(state),
            rule="DT-G43",
            button=f"Choose for {self.battle(state).title}",
        )

    def preview(self, view: State, way: Way) -> Preview:
        later = "" if view.is_lone_mission else " You can change this under How I play."
        return Preview(
            _MEANS[way] + later, "Let a bot fight" if way is Way.AUTO else f"Fight {WAYS[way].lower()}"
        )

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return {"way": Way.QUICK}

    def resolve(self, play: Play[State], way: Way) -> None:
        play.state.players[self.seat].way = way
        play.say(said_way(play.state.name(self.seat), way), rule="DT-G43")


class ChooseCompany(Preparing):
    """Allied companies merge, but those of different factions cannot."""

    def is_needed(self, state: State) -> bool:
        return len({(each.army, each.faction.casefold()) for each in self.companies(state)}) > 1

    def run(self, play: Play[State]) -> None:
        force = self.force(play.state)
        force.fighting = list(force.companies)

    def form(self, state: State) -> Form:
        return Form(
            f"{self.battle(state).title}: which company fights?",
            [pick_company(sorted(self.companies(state), key=state.ap, reverse=True))],
            rule="DT-060",
            button="Send it in",
            help="They are of different factions, so they cannot merge.",
        )

    def resolve(self, play: Play[State], company: Company) -> None:
        force = self.force(play.state)
        if force.seat == play.state.company(force.companies[0]).commander:
            force.seat = company.commander
        force.fighting = [company.id]
        play.say(f"{company.label} fights for {self.side}.", rule="DT-060")


class ChooseUnits(Preparing):
    """Merged companies field no more than one may."""

    def _units(self, state: State) -> list[Unit]:
        return [unit for company in self.companies(state) for unit in company.units]

    def _room(self, state: State) -> int:
        """The first company's crystals are the ones that are fielded."""
        return state.phase.most_ap - self.companies(state)[0].crystals * state.book.figures.crystal_ap

    def _fill(self, state: State) -> list[Unit]:
        chosen, room = [], self._room(state)
        for unit in sorted(self._units(state), key=lambda unit: -len(unit.bonuses)):
            if unit.ap <= room:
                chosen.append(unit)
                room -= unit.ap
        return chosen

    def is_needed(self, state: State) -> bool:
        return len(self.force(state).fighting) > 1 and worth(self._units(state)) > self._room(state)

    def run(self, play: Play[State]) -> None:
        self._field(play.state, None)

    def form(self, state: State) -> Form:
        def say(unit: Unit) -> str:
            company = state.owner(unit.id).id
            return f"{company} {unit.name.removesuffix(f' of {company}')}, {unit.ap:,} AP"

        usual = Later(lambda: self._fill(state))
        return Form(
            f"{self.battle(state).title}: field up to {self._room(state):,} AP",
            [
                Picks(
                    "units",
                    "Choose the units",
                    self._units(state),
                    say=say,
                    min=1,
                    default=usual,
                    folded=True,
                )
            ],
            rule="DT-059",
            button="Field these units",
        )

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return {"units": self._fill(state)}

    def preview(self, view: State, units: list[Unit]) -> Preview:
        fielded = f"{len(units)} of their {len(self._units(view))} units, worth {worth(units):,} AP"
        return Preview(f"{listed(self.force(view).fighting)} merge for this battle, and field {fielded}.")

    def resolve(self, play: Play[State], units: list[Unit]) -> None:
        total, room = worth(units), self._room(play.state)
        if total > room:
            raise Refused(f"Those come to {total:,} AP, and you may field {room:,}.")
        self._field(play.state, units)
        play.say(f"{listed(self.force(play.state).fighting)} merge, and field {total:,} AP.", rule="DT-059")

    def _field(self, state: State, chosen: Sequence[Unit] | None) -> None:
        """With none chosen, all take the field."""
        force = self.force(state)
        force.fighting = force.fighting or list(force.companies)
        for company in map(state.company, force.fighting):
            company.is_fixed = True
            for unit in company.units:
                if chosen is None or unit in chosen:
                    force.units.append(Fielded(unit.id, unit.name, company.id, unit.size, unit.size))
