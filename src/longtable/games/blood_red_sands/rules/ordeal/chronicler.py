"""The Chronicler's role: who has it next, and the steps that the rest of a Chapter unwinds to."""

from collections.abc import Sequence

from longtable.engine import Form, Play, Prompt, SeatId, Step
from longtable.games.blood_red_sands.rules.components import piles
from longtable.games.blood_red_sands.rules.ordeal import wagers
from longtable.games.blood_red_sands.state import Sands, State


class Telling(Step[State]):
    """The Chronicler has the floor. A new one takes it up from here."""


class Landing(Step[State]):
    """The Pain on offer is about to land."""


class ChapterCloses(Step[State]):
    """The step after the Chronicler's pass, or after the Clash."""


def clear_offers(state: State) -> None:
    """Dice that nobody has won go back where they came from (BRS-G15)."""
    for package in state.tale.packages:
        piles.put_back(state, package.dice)
    state.tale.packages.clear()
    wagers.pay_out(state)


def appoint(state: State, seat: SeatId) -> None:
    tale = state.tale
    state.chronicler, tale.ousted, tale.outvoiced, tale.newly_built = seat, None, [], []


def precedence(table: Sands, seat: SeatId) -> tuple[bool, int, int]:
    """The hero, then the fewest VP, then the most Discarded Dice."""
    player = table.players[seat]
    return not player.is_hero, player.vp, -player.discarded


class NextChronicler(Step[State]):
    """Each is asked in order of precedence. If none wants it, the first must take it."""

    declined: list[SeatId] = []

    def run(self, play: Play[State]) -> None:
        state = play.state
        eligible = [player.seat for player in state.players if player.seat != state.tale.last_chronicler]
        waiting = [seat for seat in eligible if seat not in self.declined and state.players[seat].living]
        if waiting:
            play.then(Claim(_foremost(play, waiting), self.declined))
        else:
            seat = self.declined[0] if self.declined else _foremost(play, eligible)
            play.say(f"Nobody wants the tale, so {state.name(seat)} must take it up.", rule="BRS-061")
            appoint(state, seat)


def _foremost(play: Play[State], seats: list[SeatId]) -> SeatId:
    """The seat with precedence. Those who tie for it roll off."""
    state, die = play.state, max(play.state.figures.die_sizes)
    ranks = {seat: precedence(state, seat) for seat in seats}
    first = min(ranks.values())
    tied = [seat for seat in seats if ranks[seat] == first]
    while len(tied) > 1:
        faces = {seat: play.roll([die], by=seat, why="the Chronicler's role")[0] for seat in tied}
        rolls = ", ".join(f"{state.name(seat)} {face}" for seat, face in faces.items())
        play.say(f"A roll-off for the tale: {rolls}.", rule="BRS-061")
        tied = [seat for seat in tied if faces[seat] == max(faces.values())]
    return tied[0]


class Claim(Step[State]):
    seat: SeatId
    declined: list[SeatId]

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [TakeTheTale(self.seat), LeaveTheTale(self.seat, self.declined)]


class TakeTheTale(Prompt[State]):
    whim = 4.0

    def form(self, state: State) -> Form:
        return Form(
            f"Chapter {state.tale.chapter}: will you be the Chronicler?",
            rule="BRS-061",
            button="Take up the tale",
            help="The Chronicler sets the scene, says who is there, and alone can inflict Pain.",
        )

    def resolve(self, play: Play[State]) -> None:
        appoint(play.state, self.seat)
        play.say(f"{play.state.name(self.seat)} takes up the tale.", rule="BRS-061")


class LeaveTheTale(Prompt[State]):
    declined: list[SeatId]

    def form(self, state: State) -> Form:
        advice = "If nobody wants it, whoever was asked first must take it."
        return Form("Let another tell it", rule="BRS-061", button="Let another", help=advice)

    def resolve(self, play: Play[State]) -> None:
        play.say_pass(f"{play.state.name(self.seat)} leaves the tale to another.", rule="BRS-061")
        play.then(NextChronicler([*self.declined, self.seat]))
