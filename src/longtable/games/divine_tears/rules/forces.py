"""Before a battle: how it is fought, who takes the field, and who gets each advantage."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import Field, Form, Pick, Picks, Play, Preview, Refused, Step
from longtable.games.divine_tears.content.shapes import Side
from longtable.games.divine_tears.rules.lists import AwaitList
from longtable.games.divine_tears.rules.purchases import SCOUTS
from longtable.games.divine_tears.rules.steps import ForceQuestion, pick_company
from longtable.games.divine_tears.state import Battle, Company, Fielded, Force, Progress, State, Unit, Way
from longtable.kit import listed

VALLEY, HOLY_SITE, GORGE = "valley", "holy", "gorge"
VALLEY_WAYS = {"Light": "When one of our units is lost", "Darkness": "When we eliminate an enemy unit"}
WAYS = {
    Way.MINIATURES: "With miniatures",
    Way.QUICK: "Quick battles on this screen",
    Way.AUTO: "Quick battles, fought by a bot",
}


def preparations(battle: Battle, force: Force) -> list[Step[State]]:
    return [
        ChooseWay(battle.id, force.side),
        *(AwaitList(company, battle.id) for company in force.companies),
        ChooseCompany(battle.id, force.side),
        ChooseUnits(battle.id, force.side),
    ]


def is_for_miniatures(state: State, battle: Battle) -> bool:
    players = [state.players[seat] for seat in battle.seats]
    return all(player.way in (Way.MINIATURES, None) and not player.is_away for player in players)


def valley_way(state: State, side: Side) -> Side:
    """Whose version of the Valley's advantage an alliance has this week, if any."""
    if state.holder(VALLEY) != side:
        return ""
    return side if side in VALLEY_WAYS else state.valley_way


def way_field(default: Way | None) -> Pick:
    return Pick(
        "way", "I fight", list(Way), say=WAYS.__getitem__, default=default or Way.MINIATURES, rule="DT-G43"
    )


class Preparing(ForceQuestion):
    during = Progress.CALLED

    def companies(self, state: State) -> list[Company]:
        return [state.company(each) for each in self.force(state).fighting or self.force(state).companies]


class ChooseWay(Preparing):
    """Asked once of each player, at their first battle."""

    def is_needed(self, state: State) -> bool:
        player = state.players[self.asks(state)]
        return player.way is None and not player.is_away

    def form(self, state: State) -> Form:
        return Form(
            "How do you fight your battles?",
            [way_field(None if is_for_miniatures(state, self.battle(state)) else Way.QUICK)],
            rule="DT-G43",
            help="Miniatures need the Confrontation rules, which are not included, and an opponent who "
            "chooses them too. Otherwise it is our own quick battle. You can change this later.",
        )

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return {"way": Way.QUICK}

    def resolve(self, play: Play[State], way: Way) -> None:
        play.state.players[self.seat].way = way
        play.say(f"{play.state.name(self.seat)} chooses: {WAYS[way].lower()}.", rule="DT-G43")


class ChooseCompany(Preparing):
    """Allied companies merge, but those of different factions cannot."""

    def is_needed(self, state: State) -> bool:
        return len({(company.army, company.faction.casefold()) for company in self.companies(state)}) > 1

    def run(self, play: Play[State]) -> None:
        self.force(play.state).fighting = list(self.force(play.state).companies)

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
        chosen: list[Unit] = []
        for unit in sorted(self._units(state), key=lambda unit: -len(unit.bonuses)):
            if sum(each.ap for each in chosen) + unit.ap <= self._room(state):
                chosen.append(unit)
        return chosen

    def is_needed(self, state: State) -> bool:
        return sum(unit.ap for unit in self._units(state)) > self._room(state)

    def run(self, play: Play[State]) -> None:
        self._field(play.state, self._units(play.state))

    def form(self, state: State) -> Form:
        def say(unit: Unit) -> str:
            return f"{state.owner(unit.id).id} {unit.name}, {unit.ap}"

        return Form(
            f"{self.battle(state).title}: field up to {self._room(state):,} AP",
            [Picks("units", "Units", self._units(state), say=say, min=1, default=self._fill(state))],
            rule="DT-059",
            button="Field these units",
            help="Your companies merge for this battle, and banner limits do not apply.",
        )

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return {"units": self._fill(state)}

    def preview(self, view: State, units: list[Unit]) -> Preview:
        return Preview(f"Your companies merge for this battle, with {sum(unit.ap for unit in units):,} AP.")

    def resolve(self, play: Play[State], units: list[Unit]) -> None:
        total, room = sum(unit.ap for unit in units), self._room(play.state)
        if total > room:
            raise Refused(f"Those come to {total:,} AP, and you may field {room:,}.")
        self._field(play.state, units)
        play.say(f"{listed(self.force(play.state).fighting)} merge, and field {total:,} AP.", rule="DT-059")

    def _field(self, state: State, units: Sequence[Unit]) -> None:
        companies, sitting = self.companies(state), self.battle(state).sitting
        owners = {unit.id: company.id for company in companies for unit in company.units}
        fielded = [Fielded(unit.id, unit.name, owners[unit.id], unit.size, unit.size) for unit in units]
        self.force(state).units = fielded
        may_be_struck_out = any(each.sitting < sitting for each in state.battles)
        for company in companies:
            company.is_fixed = True
            if may_be_struck_out:
                kept = [structs.replace(unit, bonuses=list(unit.bonuses)) for unit in company.units]
                self.force(state).rosters[company.id] = kept


class Designate(Preparing):
    """What a purchase or an advantage leaves to choose. A choice for the week is made at its first battle."""

    def _fields(self, state: State) -> list[Field]:
        fields: list[Field] = []
        if state.holder(VALLEY) == self.side and not valley_way(state, self.side):
            label, say = "The Valley returns a fighter", VALLEY_WAYS.__getitem__
            fields.append(Pick("valley", label, list(VALLEY_WAYS), say=say, default="Light", rule="DT-143"))
        if not is_for_miniatures(state, self.battle(state)):
            return fields
        for company in self.companies(state):
            units = [unit for unit in self.force(state).units if unit.company == company.id]
            if units and SCOUTS in company.bought:
                fields.append(_unit_pick(f"scout_{company.id}", f"Scouts of {company.id}", units, "DT-052"))
            if units and state.holder(HOLY_SITE) == self.side and not company.loyal:
                fields.append(_unit_pick(f"loyal_{company.id}", f"Loyal in {company.id}", units, "DT-202"))
        if state.holder(GORGE) == self.side and state.phase_number == 2 and not state.favoured:
            ours, here = [each.id for each in state.companies_of(self.side)], self.companies(state)[0].id
            fields.append(Pick("favoured", "The Gorge's Faith goes to", ours, default=here, rule="DT-211"))
        return fields

    def is_needed(self, state: State) -> bool:
        return bool(self._fields(state))

    def form(self, state: State) -> Form:
        title = self.battle(state).title
        return Form(f"{title}: use your advantages", self._fields(state), rule="DT-063", button="Use them so")

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state = play.state
        if way := answer.get("valley"):
            state.valley_way = way
            play.say(f"{self.side} uses the Valley this week as {way} would.", rule="DT-143")
        if favoured := answer.get("favoured"):
            state.favoured = favoured
            play.say(f"{favoured} has the Gorge's Faith this week.", rule="DT-211")
        for company in self.companies(state):
            if unit := answer.get(f"scout_{company.id}"):
                self.force(state).scouts.append(unit.id)
                play.say(f"{unit.name} of {company.id} has Scout in this battle.", rule="DT-052")
            if unit := answer.get(f"loyal_{company.id}"):
                company.loyal = unit.id
                play.say(f"{unit.name} of {company.id} is Loyal this week.", rule="DT-202")


def _unit_pick(name: str, label: str, units: Sequence[Fielded], rule: str) -> Pick:
    return Pick(name, label, units, say=lambda unit: unit.name, default=units[0], rule=rule)
