"""The benchmark's game, installed as a stranger's would be: two seats take turns to add a die to a score."""

from msgspec import Struct

from longtable.engine import Ask, Card, Form, Game, Role, Scenario


class Piece(Struct):
    id: int
    name: str
    owner: int
    hp: int
    pos: list[int]
    zone: str


class State(Struct):
    score: list[int]
    pieces: list[Piece]


class Roll(Ask[State]):
    def form(self, state):
        return Form("Roll", rule="T-1")

    def resolve(self, play):
        (face,) = play.roll([6], by=self.seat, why="the score")
        play.state.score[self.seat] += face
        play.say(f"Seat {self.seat} rolls {face}.", rule="T-1")
        play.then(Roll(1 - self.seat))


def start(_):
    return State([0, 0], [Piece(n, f"piece-{n}", n % 2, 10, [n, n], "board") for n in range(70)]), Roll(0)


ROLES = [Role("Roller", side, side) for side in ("North", "South")]
GAME = Game(
    id="tally",
    title="Tally",
    package=__name__,
    state=State,
    scenarios=[Scenario(id="endless", title="Endless", roles=ROLES, seats=2, min_seats=2, start=start)],
    cards={"T-1": Card("Rolling", "Add a die to your score.")},
    view=lambda state, _: state,
    imagine=lambda view, _: view,
)
