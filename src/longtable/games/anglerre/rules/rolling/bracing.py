"""What is decided before the dice: the Story Teller's leave, and how a side meets the roll."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Form, Play, Prompt, Refused, SeatId
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.rules.basics import stunts
from longtable.games.anglerre.rules.basics.acts import Act, Spent, pick_skill
from longtable.games.anglerre.rules.damage import harm
from longtable.games.anglerre.rules.rolling import aftermath, claiming, prospects, rulings
from longtable.games.anglerre.rules.rolling.pausing import InRoll
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Figure, Roll, Side, State
from longtable.kit import choose, exactly
from longtable.kit.referee import REFEREE

_POISES = {
    "": "Just answer",
    "closing down": "Close down (+2, and they can tell)",
    "opening up": "Open up (if you win, you pick what they learn)",
    "false face": "Put on a false face, with Deceit",
    "cat and mouse": "Play cat and mouse, with Deceit",
}


class Leave(InRoll):
    spent: Spent | None = None

    rule = "LOA-116"
    topic = "rulings"
    go_on = "Allow it"

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return False

    def question(self, state: State, seat: SeatId) -> str:
        return state.open_roll.title

    def advice(self, state: State, seat: SeatId) -> str:
        roll = state.open_roll
        ruling = f"The difficulty is {rung(roll.other.total)}. You may change that, or forbid it."
        return f"{ruling} {prospects.outlook(state, roll)}"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return [rulings.Adjust(REFEREE), rulings.Forbid(REFEREE, self.spent)]


class Brace(InRoll):
    """What must be decided before the dice."""

    rule = "LOA-H02"
    topic = "brace"
    go_on = "Roll"

    def question(self, state: State, seat: SeatId) -> str:
        return state.open_roll.title

    def advice(self, state: State, seat: SeatId) -> str:
        roll, figure = state.open_roll, self.figure(state)
        says = prospects.outlook(state, roll)
        if not (self.side and figure and _may_give_up_action(state, figure, roll.other)):
            return says
        braced = structs.replace(roll.other, facts=[*roll.other.facts, "full defence"])
        roll = reckon(state, structs.replace(roll, sides=[structs.replace(roll.actor), braced]))
        return f"{says} On full defence, {exactly(prospects.chance(state, roll, 0, 1))}."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        figure, side = self.figure(state), state.open_roll.sides[self.side]
        if figure is None or not side.rolls or side.faces or figure.runner in self.passed:
            return ()
        offered: list[Prompt[State]] = []
        if self.side and _may_give_up_action(state, figure, side):
            offered.append(FullDefenceNow(figure.runner, figure.id))
        if self.side and len(side.choices) > 1:
            offered.append(DefendWith(figure.runner, figure.id))
        if self.side and "read" in side.facts and not side.poise:
            offered.append(Poise(figure.runner, figure.id))
        if claiming.toggles(state, self.side):
            offered.append(claiming.UseStunt(figure.runner, figure.id, self.side))
        return offered

    def matters(self, state: State, seat: SeatId) -> bool:
        figure = self.figure(state)
        return figure is None or _is_worth_bracing(state, figure, self.side)


def may_brace(state: State, roll: Roll) -> bool:
    for number in 0, 1:
        figure = state.find(roll.sides[number].who)
        if figure and _is_worth_bracing(state, figure, number):
            return True
    return False


def _is_worth_bracing(state: State, figure: Figure, number: int) -> bool:
    side = state.open_roll.sides[number]
    if (
        not side.faces
        and "before" in stunts.sorts_in_reach(state, figure)
        and claiming.toggles(state, number)
    ):
        return True
    if not number:
        return False
    is_read = "read" in side.facts and not side.poise
    return is_read or (_may_give_up_action(state, figure, side) and harm.is_in_peril(state, figure))


def _may_give_up_action(state: State, figure: Figure, side: Side) -> bool:
    posture = figure.posture
    is_free = not (posture.has_acted or posture.full_defence or posture.is_surprised or figure.attached_to)
    return is_free and "defend" in side.facts and state.is_fighting and figure.is_a_person


class FullDefenceNow(Act):
    def form(self, state: State) -> Form:
        return Form(
            "Give up your action for +2 to every defence this exchange", rule="LOA-102", button="Full defence"
        )

    def resolve(self, play: Play[State]) -> None:
        figure, roll = play.state.figure(self.who), play.state.open_roll
        figure.posture.full_defence = figure.posture.has_acted = True
        roll.other.facts.append("full defence")
        reckon(play.state, roll)
        play.say(figure.does("goes on full defence."), rule="LOA-102")


class DefendWith(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        side = state.open_roll.other
        fields = [pick_skill(state.figure(self.who), side.choices, default=side.skill)]
        return Form("Defend with another skill", fields, rule="LOA-099", button="Change skill")

    def resolve(self, play: Play[State], skill: str) -> None:
        roll = play.state.open_roll
        if skill == roll.other.skill:
            raise Refused(f"You are defending with {skill} already.", rule="LOA-099")
        roll.other.skill = skill
        reckon(play.state, roll)


class Poise(Act):
    def form(self, state: State) -> Form:
        poises = {poise: words for poise, words in _POISES.items() if poise}
        return Form(
            "Someone is trying to read you",
            [choose("poise", "You", poises)],
            rule="LOA-180",
            button="Guard yourself",
        )

    def resolve(self, play: Play[State], poise: str) -> None:
        aftermath.take_poise(play.state.open_roll.other, poise)
        reckon(play.state, play.state.open_roll)
