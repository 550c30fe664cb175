"""Strategic advantages: the regions that give them, and what their holders choose before a battle."""

from collections.abc import Sequence
from typing import Any

from longtable.engine import Field, Form, Pick, Play
from longtable.games.divine_tears.content.shapes import Side
from longtable.games.divine_tears.rules.forces import Preparing, is_for_miniatures
from longtable.games.divine_tears.rules.purchases import SCOUTS
from longtable.games.divine_tears.state import Fielded, State

GRAVEYARD, VALLEY, STONES, MINES, HOMESTEAD = "graveyard", "valley", "stones", "mines", "village"
PORTALS, POST, HOLY_SITE, GORGE = "portals", "post", "holy", "gorge"
VALLEY_WAYS = {"Light": "When one of our units is lost", "Darkness": "When we eliminate an enemy unit"}


def valley_way(state: State, side: Side) -> Side:
    """Whose version of the Valley's advantage an alliance has this week, if any."""
    if state.holders.get(VALLEY) != side:
        return ""
    return side if side in VALLEY_WAYS else state.valley_way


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
        return Form(f"{title}: use your advantages", self._fields(state), rule="DT-063", button="Use them")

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
