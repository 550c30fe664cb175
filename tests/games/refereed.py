"""Playing a refereed game through its prompts, as people would. Each such game's tests extend this."""

import re
from contextlib import contextmanager

import pytest
from msgspec.json import encode

from longtable import testing
from longtable.engine import Refused
from longtable.engine.flow import Flow
from longtable.engine.match import Match


@contextmanager
def refused(message):
    with pytest.raises(Refused, match=re.escape(message)) as caught:
        yield caught


class Table(testing.Table):
    def __init__(self, scenario, players, *, unattended=False, empty=(), **rules):
        super().__init__(
            self.game, scenario, seats=1 + players, rules=rules, unattended=unattended, empty=empty
        )
        self.referee, *self.players = self.seats

    def seat(self, number):
        return Seat(self, number)

    @property
    def match(self):
        """It keeps the forms that its move built, unless a test has since changed its state in place."""
        if encode(self._match.flow.position) != self._encoded:
            self.match = Match(Flow(self.game, self._match.flow.position), self._match.books)
            self._match._issue_ids()
        return self._match

    @match.setter
    def match(self, match):
        self._match, self._encoded = match, encode(match.flow.position)

    @property
    def state(self):
        return self._match.flow.position.state

    def __getitem__(self, label):
        return next(actor for actor in self if actor.label == label)


class Seat(testing.Seat):
    def _option(self, given, options):
        return given.id if isinstance(given, Seat) else super()._option(given, options)

    def amends(self, subject, **value):
        (what,) = value
        self.does("Amend", subject=subject, what=what, **value)
