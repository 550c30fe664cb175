"""Playing a refereed game through its prompts, as people would. Each such game's tests extend this."""

import re
from contextlib import contextmanager

import pytest

from longtable.engine import Refused
from longtable.engine.chance import Scripted
from longtable.engine.match import Match


@contextmanager
def refused(message):
    with pytest.raises(Refused, match=re.escape(message)) as caught:
        yield caught


class Table:
    """It is saved and loaded at every move, and the game's invariants are checked."""

    def __init__(self, scenario, players, *, unattended=False, empty=(), **rules):
        self.log = []
        self.referee, *self.players = [self.seat(seat) for seat in range(1 + players)]
        self.watcher = self.seat(None)
        setup = self.game.setup(scenario, [None] * (1 + players), rules, unattended=unattended, empty=empty)
        self.accept(Match.start(self.game, setup, Scripted()))

    def seat(self, number):
        return Seat(self, number)

    def accept(self, change):
        self.match = Match.load(self.game, change.match.saved)
        self.log += change.log
        assert not self.game.faults(self.state)
        assert {entry.rule for entry in change.log} <= self.game.all_cards.keys()

    def __getitem__(self, label):
        return next(actor for actor in self if actor.label == label)

    @property
    def state(self):
        return self.match.flow.position.state

    @property
    def result(self):
        return self.match.sight(None).result

    @property
    def waiting_for(self):
        return [self.seat(seat) for seat in self.match.flow.waiting_for]


class Seat:
    def __init__(self, table, seat):
        self.table, self.seat = table, seat

    def __hash__(self):
        return self.seat

    def __eq__(self, other):
        return self.seat == other.seat

    def __repr__(self):
        return f"seat {self.seat}"

    @property
    def sight(self):
        return self.table.match.sight(self.seat)

    @property
    def asked(self):
        return [prompt["kind"] for prompt in self.sight.prompts if prompt["required"]]

    @property
    def offered(self):
        return [prompt["kind"] for prompt in self.sight.prompts if not prompt["required"]]

    def prompt(self, kind):
        found = [each for each in self.sight.prompts if each["kind"] == kind]
        assert found, f"{kind} is not open to {self}, which is asked {self.asked}."
        return found[0]

    def field(self, kind, name):
        return next(field for field in self.prompt(kind)["fields"] if field["name"] == name)

    def options(self, kind, name):
        return [option["label"] for option in self.field(kind, name)["options"]]

    def _wire(self, kind, answer):
        def named(value, options):
            if isinstance(value, list):
                return [named(each, options) for each in value]
            if isinstance(value, Seat):
                return value.id
            return next((each["id"] for each in options if each["label"] == value), value)

        return {
            name: named(value, self.field(kind, name).get("options", [])) for name, value in answer.items()
        }

    def does(self, prompt, /, *faces, **answer):
        chance, match = Scripted(*faces), self.table.match
        self.table.accept(
            match.move(self.seat, self.prompt(prompt)["id"], self._wire(prompt, answer), chance)
        )
        assert not chance.faces, "The move left scripted faces unused."

    def foresees(self, prompt, /, **answer):
        return self.table.match.preview(self.seat, self.prompt(prompt)["id"], self._wire(prompt, answer))

    def amends(self, subject, **value):
        (what,) = value
        self.does("Amend", subject=subject, what=what, **value)

    def undoes(self):
        self.table.accept(self.table.match.undo(self.seat))

    @property
    def heard(self):
        return "\n".join(entry.text for entry in self.table.log if entry.is_for(self.seat))
