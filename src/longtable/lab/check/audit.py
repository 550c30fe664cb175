"""Following a walk as a live table would, saved and loaded at every move, and checking as it goes.

That costs some twenty times what the walk does, so a long scenario is followed only in stretches.
"""

from collections import deque
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from math import ceil

import msgspec

from longtable.engine.errors import Denied
from longtable.engine.flow import Flow
from longtable.engine.match import MOST_UNDOS, Change, Match
from longtable.engine.position import Result
from longtable.engine.steps import SeatId
from longtable.lab.check import cards, interview, secrecy, undo
from longtable.lab.check.faults import Check, Fault, require_same
from longtable.lab.check.twins import imagine_twin
from longtable.lab.check.walk import Played, Walk
from longtable.store.archive import Record, record

INTERVIEWS = 0.4
"""The share of moves at which one reader's previews, hints and secrecy are checked."""
UNDOS = 0.3
"""The share of the moves that can be taken back which then are, on a copy."""
MOST_FOLLOWED = 500
"""About how many moves of a whole game are followed."""
STRETCH = 10
"""How many are followed in a row."""

_DIVERGED = (
    "A game played in place differs from one saved and loaded at each move. Look for an object shared by "
    "two parts of the position, state kept outside it, or a view, form or bot that changes it."
)


class Audit:
    def __init__(self, walk: Walk) -> None:
        self._walk = walk
        self._game = walk.trial.game
        self._chance = walk.trial.chance()
        self._rng = walk.trial.rng("audit")
        self._earlier: deque[Match] = deque(maxlen=MOST_UNDOS)
        self._change = Match.start(self._game, walk.trial.setup(), self._chance, walk.trial.bots_seats())
        self._records = [record(None, self._change)]
        self._since = 0
        """The move after which the records begin. They have that position, and then each move followed."""
        self._one_in = ceil(self._game.scenario(walk.trial.scenario).moves / MOST_FOLLOWED)

    def check_start(self) -> None:
        cards.check_declarations(self._game)
        self._check_outcome(self._change)

    def advance(self) -> None:
        """Have the walk make a move, and check it."""
        walk = self._walk
        if walk.moves // STRETCH % self._one_in:
            walk.advance()
            self._check_rules()
            if walk.flow.position.result:
                self._catch_up()
            return
        if self._since + len(self._records) <= walk.moves:
            self._catch_up()
        self._follow(walk.advance())

    def records_before_the_move(self) -> list[Record]:
        """The table before the walk's last move or, if that cannot be opened, as it was last followed."""
        wanted = self._walk.moves - self._since
        if self._walk.moves and not 0 < wanted <= len(self._records):
            with suppress(Exception):
                return [record(None, self._taken_up(self._walk.before))]
        return self._records[: wanted or None]

    def _catch_up(self) -> None:
        walk = self._walk
        self._change = self._taken_up(msgspec.json.encode(walk.flow.position))
        self._records, self._since = [record(None, self._change)], walk.moves
        self._chance = deepcopy(walk.chance)
        self._earlier.clear()

    def _taken_up(self, position: bytes) -> Change:
        try:
            return Match.take_up(Flow(self._game, self._game.decode(position)), [], [])
        except msgspec.ValidationError as fault:
            raise Fault(Check.SAVING, f"The position cannot be loaded: {fault}.") from fault

    def _follow(self, played: Played) -> None:
        """Make the move that the walk has just made."""
        before = self._reloaded()
        reader = self._choose_reader(played.seat)
        twin = self._question(before, reader) if self._rng.random() < INTERVIEWS else None
        prompt_id = before.reader(played.seat).ids.get(played.key, "")
        try:
            change = before.move(played.seat, prompt_id, played.answer, self._chance)
        except Denied as denial:
            raise Fault(Check.SAVING, f"{_DIVERGED} The loaded one says: {denial.message}") from denial
        except msgspec.ValidationError as fault:
            raise Fault(Check.SAVING, f"The position cannot be loaded: {fault}.") from fault
        self._check_outcome(change)
        self._check_undo(before, played, change)
        secrecy.check_cards_offered(before, played, change, self._rng)
        if twin:
            secrecy.check_log(twin, reader, played, change)
        self._records.append(record(before, change, played.seat, prompt_id, played.answer))
        self._change = change

    def _reloaded(self) -> Match:
        match = self._change.match
        try:
            loaded = Match.load(self._game, msgspec.json.decode(msgspec.json.encode(match.saved)))
        except Denied as denial:
            raise Fault(Check.SAVING, f"The position cannot be loaded. {denial.message}") from denial
        require_same(match.saved, loaded.saved, Check.SAVING, "Loading changes the match.")
        require_same(self._sights(match), self._sights(loaded), Check.SAVING, "Loading changes what is sent.")
        return loaded

    def _sights(self, match: Match) -> dict[str, object]:
        seats = {f"seat {seat}": match.sight(seat) for seat in range(self._walk.trial.seats)}
        return {**seats, "watcher": match.sight(None)}

    def _choose_reader(self, mover: SeatId) -> SeatId | None:
        """The mover half the time, as it has the most to ask; otherwise any seat, or a watcher."""
        return mover if self._rng.random() < 0.5 else self._rng.choice([*range(self._walk.trial.seats), None])

    def _question(self, match: Match, reader: SeatId | None) -> Match | None:
        """Interview a reader, and its twin if there are secrets from it. Gives that twin."""
        questions = interview.prepare(match, reader, self._rng)
        replies = interview.conduct(questions, match)
        for preview in replies.previews:
            cards.check_fields(self._game, preview.fields)
            if not preview.legal:
                cards.require_card(self._game, preview.rule, f"The refusal “{preview.says}”")
        if twin := imagine_twin(match, reader, self._rng):
            secrecy.check_replies(twin, questions, replies)
        return twin

    def _check_outcome(self, change: Change) -> None:
        walk, flow = self._walk, change.match.flow
        in_place = {"position": walk.flow.position, "log": walk.log}
        require_same(in_place, {"position": flow.position, "log": change.log}, Check.SAVING, _DIVERGED)
        self._check_rules()
        for seat in range(walk.trial.seats):
            cards.check_prompts(self._game, change.match.sight(seat).prompts)

    def _check_rules(self) -> None:
        """The checks that are cheap enough for every move."""
        flow = self._walk.flow
        if faults := self._game.faults(flow.position.state):
            raise Fault(Check.INVARIANTS, " ".join(faults))
        cards.check_log(self._game, self._walk.log)
        if result := flow.position.result:
            self._check_result(result)
        elif not flow.asked:
            raise Fault(Check.DEAD_END, "The game is not over, and nobody is asked anything.")

    def _check_result(self, result: Result) -> None:
        trial = self._walk.trial
        roles = self._game.scenario(trial.scenario).roles[: trial.seats]
        if result.side not in [None, *(role.side for role in roles)]:
            raise Fault(Check.INVARIANTS, f"The winning side, {result.side!r}, is not the side of any seat.")
        try:
            replace(trial, rules=trial.rules | result.sequel).setup()
        except Denied as denial:
            raise Fault(Check.INVARIANTS, f"The sequel cannot be opened. {denial.message}") from denial

    def _check_undo(self, before: Match, played: Played, change: Change) -> None:
        if undo.is_a_setting(before, change.match):
            return
        self._earlier.append(before)
        undo.check_line(played, change.match, self._walk.trial.seats)
        if not change.match.sight(played.seat).can_undo:
            return
        if twin := imagine_twin(before, played.seat, self._rng):
            secrecy.check_sight(twin, played.seat, before.sight(played.seat))
            undo.check_nothing_learned(twin, played, change)
        if self._rng.random() < UNDOS:
            undo.check_restores(change.match, played.seat, self._earlier)
