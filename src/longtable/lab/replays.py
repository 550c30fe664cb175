"""One of a plan's games, played again and written down as a table that can be imported."""

from itertools import count
from typing import Any

from longtable.engine import forms
from longtable.engine.books import Books, Reader
from longtable.engine.bots import ideas
from longtable.engine.errors import Refused
from longtable.engine.flow import Flow
from longtable.engine.match import Change, Match
from longtable.engine.play import Play
from longtable.engine.steps import SeatId
from longtable.lab.plan import Dealer, Opening, Plan
from longtable.lab.reference import load_game
from longtable.store import archive

USUAL_RECORDS = 1500
"""In a scenario that is longer than this, each record holds several moves."""
MOST_RECORDS = 6000
"""The replay of a game that does not end is cut short."""


def replay(plan: Plan, number: int) -> archive.Archive:
    game, setup = load_game(plan.game), plan.setup
    opening = Dealer(game, plan).open(number)
    stride = -(-game.scenario(setup.scenario).moves // USUAL_RECORDS)
    scribe = _Scribe(opening.flow)
    scribe.note(opening.play)
    scribe.write(None)
    for moves in count(1):
        if len(scribe.records) == MOST_RECORDS or (seat := _move(opening, scribe)) is None:
            break
        if moves % stride == 0 or not opening.flow.asked:
            scribe.write(seat)
    return archive.Archive(
        game=game.id,
        scenario=setup.scenario,
        rules=forms.write(game.house_rules_of(setup.scenario), setup.rules),
        seats=[archive.Player(name, bot) for name, bot in zip(setup.names, opening.bots, strict=True)],
        records=scribe.records,
    )


def _move(opening: Opening, scribe: "_Scribe") -> SeatId | None:
    """Make the move that `play_out` would. Gives who made it, if anyone could."""
    flow, _, bots, chance, rng = opening
    for seat in [each.prompt.seat for each in flow.asked[:1]]:
        for idea in ideas(flow, seat, bots[seat], rng):
            try:
                scribe.note(flow.answer(idea.chosen, idea.values, chance))
            except Refused:
                continue
            return seat
    return None


class _Scribe:
    """Keeps the records of a game played in place, without the views and forms of a live table."""

    def __init__(self, flow: Flow) -> None:
        self.records: list[archive.Record] = []
        self._flow = flow
        self._lines = dict.fromkeys([*range(len(flow.position.habits)), None], 0)
        self._last: Match | None = None
        self._plays: list[Play[Any]] = []

    def note(self, play: Play[Any]) -> None:
        self._plays.append(play)

    def write(self, seat: SeatId | None) -> None:
        """One record, of all that has been noted since the last."""
        sequence, plays = len(self.records) + 1, self._plays
        log = [entry for play in plays for entry in play.log]
        for reader in self._lines:
            self._lines[reader] += sum(entry.is_for(reader) for entry in log)
        books = Books([Reader(sequence, n) for n in self._lines.values()], sequence)
        match = Match(self._flow.copy(), books)
        change = Change(match, log, [], rolled=[each for play in plays for each in play.rolled])
        self.records.append(archive.record(self._last, change, seat))
        self._last, self._plays = match, []
