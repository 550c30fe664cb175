"""Getting a powder into someone who does not want it."""

from longtable.engine import Play
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.basics.acts import WhileStanding
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.rules.magic.outcomes import Casts
from longtable.games.anglerre.rules.magic.sources import Option
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Casting, Figure, Roll, State


def _unwilling(state: State, casting: Casting) -> Figure | None:
    caster, targets = state.figure(casting.who), filter(None, map(state.here, casting.targets))
    return next((each for each in targets if each.is_a_person and each.is_hero != caster.is_hero), None)


def must_blow(state: State, option: Option, casting: Casting) -> bool:
    return option.source.form == "powder" and _unwilling(state, casting) is not None


class BlowPowder(WhileStanding):
    casts: Casts

    def run(self, play: Play[State]) -> None:
        state, figure, casting = play.state, play.state.figure(self.who), self.casts.casting
        if victim := _unwilling(state, casting):
            skill = max(MAGIC.powder.blown_with, key=lambda each: sheet.rating(figure, each))
            roll = Roll(
                title=figure.does(f"blows {casting.item} at {victim.label}"),
                rule="LOA-313",
                sides=[side_of(state, figure, skill, ["acting", "physical"])],
            )
            rolls.begin(
                play, actions.oppose(state, roll, victim, MAGIC.powder.resisted), PowderLands(self.casts)
            )


class PowderLands(rolls.Outcome):
    """A dose that misses is gone."""

    casts: Casts

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(self.casts.who)
        if roll.succeeds:
            play.then(self.casts)
        elif gear := figure.owns(self.casts.casting.item):
            improvements.use_up(play, figure, gear)
