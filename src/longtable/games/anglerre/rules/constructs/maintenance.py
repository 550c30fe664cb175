"""The optional monthly upkeep of a construct, and making good its neglect."""

from collections.abc import Sequence

from longtable.engine import Field, Play
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.constructs.figures import YARD
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.rules.basics.acts import WhileStanding
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.constructs import duties
from longtable.games.anglerre.rules.constructs.duties import About, Chore
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Aspect, Figure, Roll, State
from longtable.kit import pick
from longtable.kit.referee import tell

POOR = "In Poor Condition"


def upkeep(figure: Figure) -> int:
    own = figure.as_craft.upkeep
    return YARD.sizes[figure.scale].upkeep if own is None else own


class Maintain(WhileStanding):
    def run(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        if (owner := duties.owner_of(state, figure)) and owner.is_hero:
            side = side_of(state, owner, "Resources", ["acting"])
            roll = actions.unopposed(
                state, f"{owner.label} keeps up {figure.label}", "LOA-075", side, upkeep(figure)
            )
            rolls.begin(play, roll, Maintained(self.who))


class Maintained(About):
    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(self.who)
        if not roll.succeeds:
            figure.as_craft.neglect += 1
            aspects.place(play, figure, Aspect(text=POOR, kind="temporary"))
            tell(
                play,
                figure,
                f"is in poor condition, and rolls at {-figure.as_craft.neglect}.",
                rule="LOA-075",
            )


class Service(Chore):
    words, rule = "Have it serviced", "LOA-430"

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(figure.as_craft.neglect and self.payers(state))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        return [pick("payer", "Who pays", self.payers(state))]

    def roll(self, state: State, figure: Figure, payer: Figure) -> tuple[Roll, About]:
        craft = figure.as_craft
        duties.require_time(state, craft.yard_opens_at, "The yard has no materials", self.rule)
        cost = upkeep(figure) + craft.neglect
        return duties.payment(state, payer, f"the servicing of {figure.label}", cost, self.rule), Serviced(
            self.who
        )


class Serviced(About):
    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(self.who)
        if roll.succeeds:
            figure.as_craft.neglect = 0
            figure.aspects = [each for each in figure.aspects if each is not aspects.named(figure, POOR)]
            tell(play, figure, "is in top condition again.", rule="LOA-430")
        else:
            figure.as_craft.yard_opens_at = play.state.seconds + FIGURES.times["a day"]
