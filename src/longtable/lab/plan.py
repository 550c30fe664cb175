"""What is played. Game number `i` of a plan depends on the plan and on `i` alone."""

from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from longtable.engine.bots import BOTS
from longtable.engine.chance import Chance, Seeded
from longtable.engine.errors import Malformed, Unknown
from longtable.engine.flow import Flow
from longtable.engine.game import AnyGame, Setup
from longtable.engine.play import Play
from longtable.engine.position import AnyPosition, Habits, Position

MOST_MOVES = 50_000
MOST_LENGTHS = 20
"""A game is given up once it is past MOST_MOVES, and this many times its usual length."""


class Plan(Struct, frozen=True):
    game: str
    """A reference for `load_game`."""
    setup: Setup
    bots: tuple[str, ...]
    """One bot for every seat, or two: the first plays each side in turn, and the second the rest."""
    seed: int
    most_moves: int | None = None
    """When to give a game up, if not at the usual bound."""
    side: str = ""
    """Whose wins and losses are measured, if not the usual side's."""
    rotates: bool = True
    """If not, the first bot always plays that side."""
    position: bytes | None = None
    """Where every game starts, as JSON, if not where the scenario does."""

    def __post_init__(self) -> None:
        if len(self.bots) not in (1, 2):
            raise Malformed(f"Name one bot or two, not {len(self.bots)}.")
        for bot in self.bots:
            if bot not in BOTS:
                raise Unknown.among("bot", bot, BOTS)


class Opening(NamedTuple):
    """One game, about to be played."""

    flow: Flow
    play: Play[Any]
    """What happened before anyone was asked anything."""
    bots: list[str]
    """By seat."""
    chance: Chance
    rng: Random


def sides_of(game: AnyGame, scenario: str, seats: int) -> list[str]:
    return list(dict.fromkeys(role.side for role in game.scenario(scenario).roles[:seats] if role.side))


def usual_side(game: AnyGame, scenario: str, seats: int) -> str:
    """That of the first seat which is not a referee's."""
    roles = sorted(game.scenario(scenario).roles[:seats], key=lambda role: role.referee)
    return next((role.side for role in roles if role.side), "")


def start_of(game: AnyGame, setup: Setup, saved: bytes | None) -> AnyPosition:
    """The saved position, or else the scenario's before any step is taken."""
    if saved:
        return game.decode(saved)
    state, first = game.scenario(setup.scenario).start(setup)
    position: AnyPosition = Position(state, [], [Habits() for _ in setup.names])
    position.begin([first])
    return position


class Dealer:
    """Opens the games of a plan."""

    def __init__(self, game: AnyGame, plan: Plan) -> None:
        scenario, seats = game.scenario(plan.setup.scenario), len(plan.setup.names)
        self.game = game
        self.plan = plan
        self.sides = sides_of(game, scenario.id, seats)
        self.side = plan.side or usual_side(game, scenario.id, seats)
        self.side_of_seat = [role.side for role in scenario.roles[:seats]]
        self.most_moves = plan.most_moves or max(MOST_MOVES, MOST_LENGTHS * scenario.moves)

    def bot_of(self, side: str, number: int) -> str:
        first = self.sides[number % len(self.sides)] if self.plan.rotates and self.sides else self.side
        return self.plan.bots[0 if side == first else -1]

    def open(self, number: int) -> Opening:
        plan = self.plan
        chance, rng = Seeded(f"{plan.seed}/{number}"), Random(f"{plan.seed}/{number}/bots")
        if plan.position is None:
            flow, play = Flow.start(self.game, plan.setup, chance)
        else:
            flow = Flow(self.game, self.game.decode(plan.position))
            play = flow.settle(chance)
        return Opening(flow, play, [self.bot_of(side, number) for side in self.side_of_seat], chance, rng)
