"""The optional monthly cost of keeping mounts, vehicles and buildings."""

from longtable.engine import Play
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.rules.basics.acts import WhileStanding
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Aspect, Roll, State
from longtable.kit.referee import tell

_MOST_MONTHS_AT_ONCE = 12


def fall_due(play: Play[State], months: int) -> None:
    for hero in play.state.party if play.state.rules.upkeep else ():
        for gear in [each for each in hero.gear if each.item.upkeep is not None]:
            play.then(*[Upkeep(hero.id, gear.id)] * min(months, _MOST_MONTHS_AT_ONCE))


class Upkeep(WhileStanding):
    item: str

    def run(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        if gear := figure.owns(self.item):
            side = side_of(state, figure, "Resources", ["acting"])
            rolls.begin(
                play,
                actions.pass_or_fail(
                    state, f"{figure.label} keeps up the {gear.id}", "LOA-075", side, gear.item.upkeep or 0
                ),
                KeptUp(gear.id),
            )


class KeptUp(rolls.Outcome):
    item: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(roll.actor.who)
        if not roll.succeeds and (gear := figure.owns(self.item)):
            gear.neglect += 1
            aspects.place(play, figure, Aspect(text=f"Neglected {gear.id}", kind="temporary", how=gear.id))
            tell(play, figure, f"lets the {gear.id} go: it is at {-gear.neglect}.", rule="LOA-075")
