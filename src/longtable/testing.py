"""Playing a game in its tests: through its prompts, as people would, with the dice given in advance.

    table = Table(GAME, seats=2)
    first, second = table.seats
    first.does("Roll", 6)
    assert first.asked == ["Roll", "Bank"]

A draw takes a face too: the place of the card among those left, counting from 1.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any

from longtable.engine.chance import Scripted, Seeded
from longtable.engine.forms import Wire
from longtable.engine.game import AnyGame
from longtable.engine.match import Change, Foresight, Match
from longtable.engine.position import Entry, Result
from longtable.engine.spread import Sight
from longtable.engine.steps import SeatId

__all__ = ["Seat", "Table"]

_MOST_MOVES = 50_000


class Table:
    """A game in progress: by default its first scenario, with the usual seats and house rules.

    `faces` are for any dice that are rolled before the first prompt. After every move the table is saved and
    loaded, `Game.faults` must find nothing, and each line of the log must cite a rule that has a card.
    """

    def __init__(
        self,
        game: AnyGame,
        scenario: str | None = None,
        *,
        seats: int | None = None,
        rules: Mapping[str, Any] | None = None,
        faces: Sequence[int] = (),
        unattended: bool = False,
        empty: Sequence[SeatId] = (),
    ) -> None:
        chosen = game.scenario(scenario) if scenario else game.scenarios[0]
        names = [None] * (seats or chosen.seats)
        setup = game.setup(chosen.id, names, rules or {}, unattended=unattended, empty=empty)
        self.game = game
        self.log: list[Entry] = []
        self.seats = [self.seat(seat) for seat in range(len(names))]
        self.watcher = self.seat(None)
        with _script(faces) as chance:
            self.accept(Match.start(game, setup, chance))

    def seat(self, number: SeatId | None) -> "Seat":
        """Override it to give your own kind of Seat, with your game's words for its moves."""
        return Seat(self, number)

    @property
    def state(self) -> Any:
        """The whole state, secrets included. Each move makes a new one."""
        return self.match.flow.position.state

    @property
    def result(self) -> Result | None:
        return self.match.flow.position.result

    @property
    def waiting_for(self) -> list["Seat"]:
        return [self.seat(seat) for seat in self.match.flow.waiting_for]

    @contextmanager
    def arranged(self) -> Iterator[Any]:
        """Gives the state to change, so that a test need not play all the way to what it is about."""
        flow = self.match.flow.copy()
        yield flow.position.state
        self.accept(Match.take_up(flow, flow.settle(Scripted()).log, []))

    def play_out(self, bot: str = "steady", *, seed: int = 0) -> Result:
        """Have a bot play every seat to the end, with seeded dice."""
        chance, rng = Seeded(seed), Random(seed)
        for _ in range(_MOST_MOVES):
            if self.result:
                return self.result
            assert self.match.flow.waiting_for, "The game is not over, and nobody is asked anything."
            seat = self.match.flow.waiting_for[0]
            hint = self.match.hint(seat, bot, rng)
            assert hint is not None
            self.accept(self.match.move(seat, hint.prompt, hint.answer, chance))
        raise AssertionError(f"The game is still going after {_MOST_MOVES:,} moves.")

    def accept(self, change: Change) -> None:
        """This and `match` are for Longtable's own tests, and may change."""
        self.match: Match = change.match
        self.log += change.log
        faults = self.game.faults(self.state)
        assert not faults, " ".join(faults)
        for line in change.log:
            assert line.rule in self.game.all_cards, f"{line.text!r} cites {line.rule}, which has no card."


class Seat:
    """A player, or with None a watcher. A prompt is named by its class, and an option by its ID or label."""

    def __init__(self, table: Table, seat: SeatId | None) -> None:
        self.table, self.seat = table, seat

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Seat) and self.seat == other.seat

    def __hash__(self) -> int:
        return hash(self.seat)

    def __repr__(self) -> str:
        return "the watcher" if self.seat is None else f"seat {self.seat}"

    # What it knows

    @property
    def sight(self) -> Sight:
        """All that a live table would send it. This is for Longtable's own tests, and may change."""
        return self.table.match.sight(self.seat)

    @property
    def view(self) -> Any:
        return self.sight.view

    @property
    def heard(self) -> str:
        """The lines of the log that it may read."""
        return "\n".join(entry.text for entry in self.table.log if entry.is_for(self.seat))

    @property
    def asked(self) -> list[str]:
        """The prompts of which it must answer one."""
        return [prompt["kind"] for prompt in self.sight.prompts if prompt["required"]]

    @property
    def offered(self) -> list[str]:
        """The prompts that it may answer besides."""
        return [prompt["kind"] for prompt in self.sight.prompts if not prompt["required"]]

    def prompt(self, kind: str) -> Wire:
        """The first open prompt of a class, or else with that button, as the API gives it."""
        prompts = self.sight.prompts
        found = [each for key in ("kind", "button") for each in prompts if each[key] == kind]
        assert found, f"{kind} is not open to {self}, which is asked {self.asked}."
        return found[0]

    def field(self, kind: str, name: str) -> Wire:
        fields: dict[str, Wire] = {field["name"]: field for field in self.prompt(kind)["fields"]}
        assert name in fields, f"{kind} has no field {name!r}, only {list(fields)}."
        return fields[name]

    def options(self, kind: str, name: str) -> list[str]:
        """The labels of a field's options."""
        return [option["label"] for option in self.field(kind, name)["options"]]

    # What it does

    def does(self, prompt: str, /, *faces: int, **answer: Any) -> None:
        """Answer a prompt. It must roll just these `faces`, on its way to the next one. Raises Refused."""
        match, wire = self.table.match, self._wire(prompt, answer)
        with _script(faces) as chance:
            self.table.accept(match.move(self._player, self.prompt(prompt)["id"], wire, chance))

    def foresees(self, prompt: str, /, **answer: Any) -> Foresight:
        """The preview of an answer: whether it is `legal`, and what it `says`."""
        return self.table.match.preview(self._player, self.prompt(prompt)["id"], self._wire(prompt, answer))

    def undoes(self) -> None:
        self.table.accept(self.table.match.undo(self._player))

    @property
    def _player(self) -> SeatId:
        assert self.seat is not None, "A watcher makes no moves."
        return self.seat

    def _wire(self, kind: str, answer: Mapping[str, Any]) -> Wire:
        return {
            name: self._option(value, self.field(kind, name).get("options", []))
            for name, value in answer.items()
        }

    def _option(self, given: Any, options: Sequence[Wire]) -> Any:
        if isinstance(given, list):
            return [self._option(each, options) for each in given]
        return next((each["id"] for each in options if each["label"] == given), given)


@contextmanager
def _script(faces: Sequence[int]) -> Iterator[Scripted]:
    yield (chance := Scripted(*faces))
    assert not chance.faces, f"The faces {list(chance.faces)} were never rolled."
