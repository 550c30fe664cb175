"""Planning against the clock. When time is up, the table answers one of the organiser's calls."""

from collections.abc import Sequence

from longtable.engine import Alarm, Form, Number, Pick, Play, Preview, Prompt
from longtable.games.divine_tears.rules import geography
from longtable.games.divine_tears.state import Company, Deadline, State
from longtable.kit import listed

RULE = "DT-H05"
MOST_UNITS = 60
_HOURS = {"days": 24, "hours": 1}
_SPANS = {"turn": "Each turn", "week": "All of a week's orders"}


def calls(state: State) -> list[Prompt[State]]:
    if not state.turns or state.organiser is None:
        return []
    serial = state.deadline.serial if state.deadline else 0
    return [EndTurn(state.organiser, serial, len(state.turns)), CallTime(state.organiser, serial)]


def alarm(state: State) -> Alarm | None:
    if not (state.deadline and (both := calls(state))):
        return None
    end_turn, call_time = both
    if state.deadline.per_turn:
        return Alarm(state.deadline.hours, end_turn, f"{state.turns[0]}'s order is due")
    return Alarm(state.deadline.hours, call_time, "Orders are due")


class SetDeadline(Prompt[State]):
    whim = 0.1

    def form(self, state: State) -> Form:
        now = state.deadline or Deadline(24, per_turn=True, serial=0)
        unit = "hours" if now.hours % 24 else "days"
        fields = [
            Number(
                "length", "Allow", 0, MOST_UNITS, default=now.hours // _HOURS[unit], help="0: no deadline"
            ),
            Pick("unit", "In", list(_HOURS), say=str.capitalize, default=unit),
            Pick(
                "span",
                "For",
                list(_SPANS),
                say=_SPANS.__getitem__,
                default="turn" if now.per_turn else "week",
            ),
        ]
        button = "Change the deadline" if state.deadline else "Set a deadline"
        return Form("How long is there for orders?", fields, rule=RULE, button=button)

    def preview(self, view: State, length: int, unit: str, span: str) -> Preview:
        if not length:
            return Preview("Planning takes as long as it takes.", "Have no deadline")
        late = "that turn's company stays" if span == "turn" else "all companies without orders stay"
        starts = "now" if view.turns else "with the week"
        return Preview(
            f"The clock starts {starts}. When it runs out, {late} put. It holds for every week.",
            "Set the deadline",
        )

    def resolve(self, play: Play[State], length: int, unit: str, span: str) -> None:
        state = play.state
        serial = state.deadline.serial + 1 if state.deadline else 1
        state.deadline = Deadline(length * _HOURS[unit], span == "turn", serial) if length else None
        does = f"allows {state.deadline}" if state.deadline else "sets no deadline for orders"
        play.say(f"{state.name(self.seat)} {does}.", rule=RULE)


class CallTime(Prompt[State]):
    deadline: int
    """The serial of the one in force."""

    whim = 0.02

    def late(self, state: State) -> Sequence[Company]:
        return [company for company in state.companies if not company.order]

    def form(self, state: State) -> Form:
        says = f"{listed(each.id for each in self.late(state))} will stay put, and the battles are called."
        return Form("End this week's planning?", rule=RULE, button="Call time", help=says, grave=True)

    def resolve(self, play: Play[State]) -> None:
        state, late = play.state, self.late(play.state)
        for company in late:
            company.order = geography.staying(company)
        state.turns, state.in_hand = state.turns[len(late) :], ""
        play.say(f"Time is up. Staying put: {listed(each.id for each in late)}.", rule=RULE)


class EndTurn(CallTime):
    turn: int
    """How many are left."""

    def late(self, state: State) -> Sequence[Company]:
        free = [each for each in state.companies_of(state.turns[0]) if not each.order]
        return [state.company(state.in_hand)] if state.in_hand else free[-1:]

    def form(self, state: State) -> Form:
        says = f"{self.late(state)[0].id} will stay put."
        label = f"End {state.turns[0]}'s turn?"
        return Form(label, rule=RULE, button="End this turn", help=says, grave=True, rare=True)
