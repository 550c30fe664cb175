"""A battle with no map, in which a roll for position takes the place of movement."""

from longtable.engine import Play
from longtable.games.anglerre.rules.battles import field, personnel
from longtable.games.anglerre.rules.battles.field import InBattle
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Roll, State


class Jockeys(InBattle):
    who: str

    def run(self, play: Play[State]) -> None:
        if unit := field.find(play.state, self.who):
            side = personnel.rolling(play.state, unit, field.defends_with(unit), ["acting"])
            roll = Roll(title=f"{unit.label} works for position", rule="LOA-416", sides=[side, difficulty(0)])
            roll.sets, roll.is_routine = "its position", True
            rolls.begin(play, roll, Jockeyed(self.who))


class Jockeyed(rolls.Outcome):
    who: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        field.doings(play.state, play.state.figure(self.who)).position = roll.actor.total
