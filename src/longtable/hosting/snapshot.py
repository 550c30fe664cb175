"""A table at one moment: how it is opened, and what each reader is told of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal, cast

from longtable import shelf
from longtable.engine.bots import DEFAULT_BOT
from longtable.engine.errors import Malformed, NotOpen
from longtable.engine.game import AnyGame
from longtable.engine.match import Match, Sight
from longtable.engine.steps import SeatId
from longtable.hosting import log
from longtable.hosting.shapes import Prompt
from longtable.hosting.tokens import BadToken, Links, hashed
from longtable.hosting.views import Invitation, SeatView, TableView
from longtable.store.archive import saved_match
from longtable.store.database import Store
from longtable.store.errors import Unavailable
from longtable.store.rows import Passage, Seat, Terms

_BEFORE_THE_START = Sight(result=None, view={}, prompts=[], waiting_for=[], can_undo=False)


@dataclass(frozen=True)
class Snapshot:
    game: AnyGame
    terms: Terms
    seats: Mapping[SeatId, Seat] = field(default_factory=dict)
    """Those that have been taken."""
    match: Match | None = None
    passages: list[Passage] = field(default_factory=list)
    """The recent log, newest first."""
    needs_keyframe: bool = True
    """The store does not hold exactly this match, as after an upgrade, so no delta can build on it."""

    @classmethod
    def load(cls, store: Store, table_id: str, games: Mapping[str, AnyGame]) -> "Snapshot":
        """Read a table's last keyframe, what followed it and its recent log. No step is taken."""
        terms = store.terms(table_id)
        game = shelf.find(terms.game, games)
        records, seats = store.latest(table_id), store.seats(table_id)
        if not records:
            return cls(game, terms, seats)
        try:
            saved = saved_match(records)
            match = Match.load(game, saved)
        except Malformed as fault:
            raise Unavailable(fault.message) from fault
        passages = log.recent(store.passages(table_id, match.books.sequence), match)
        return cls(game, terms, seats, match, passages, needs_keyframe=match.saved != saved)

    @property
    def names(self) -> list[str]:
        return [self.seats[n].name if n in self.seats else name for n, name in enumerate(self.terms.names)]

    @property
    def open_seats(self) -> list[SeatId]:
        return [number for number in range(len(self.terms.names)) if number not in self.seats]

    @property
    def people(self) -> list[SeatId]:
        return [number for number, seat in self.seats.items() if not seat.bot]

    @property
    def is_unattended(self) -> bool:
        return not self.open_seats and all(seat.bot for seat in self.seats.values())

    @property
    def has_news(self) -> bool:
        """Whether the last change logged a line that a person, seated or watching, can read."""
        last = self.started().books.sequence
        lines = [entry for passage in self.passages[:1] if passage.sequence == last for entry in passage.log]
        return any(entry.is_for(person) for entry in lines for person in [None, *self.people])

    def is_a_bots(self, seat: SeatId) -> bool:
        return seat in self.seats and self.seats[seat].bot is not None

    def bot_for(self, seat: SeatId) -> str | None:
        """The bot that answers for a seat now, if one does."""
        return self.seats[seat].bot or (DEFAULT_BOT if self.started().sight(seat).delegated else None)

    def is_asked(self, seat: SeatId) -> bool:
        """Whether play is waiting for a person in this seat."""
        sight = self.match.sight(seat) if self.match else _BEFORE_THE_START
        return seat in sight.waiting_for and seat in self.people and not sight.delegated

    def bots_wait_for(self, seat: SeatId) -> bool:
        """Whether bots let this seat answer first. Delegation may be secret, so it is left out of account."""
        return self.is_asked(seat) and not set(self.started().sight(seat).defers_to) <= set(self.people)

    def started(self) -> Match:
        """The match. Raises NotOpen if there is none yet."""
        if self.match is None:
            raise NotOpen("The game starts once every seat is taken.")
        return self.match

    def admit(self, token: str) -> SeatId | None:
        """The seat that a token opens, or None for the invitation, which lets its holder watch."""
        if not token:
            raise BadToken("This table needs a seat's token, or the invitation's code to watch.")
        holders: dict[str | None, SeatId | None] = {seat.token_hash: n for n, seat in self.seats.items()}
        holders[hashed(self.terms.invite)] = None
        try:
            return holders[hashed(token)]
        except KeyError:
            raise BadToken("That token opens no seat at this table. Check the whole link.") from None

    def version(self, seat: SeatId | None) -> int:
        """Rises with each seat taken, and then with each change that this reader can see."""
        return len(self.seats) + (self.match.reader(seat).version if self.match else 0)

    def view(self, seat: SeatId | None, links: Links) -> TableView:
        terms, match = self.terms, self.match
        sight = match.sight(seat) if match else _BEFORE_THE_START
        lines = list(islice(log.lines(self.passages, match, seat), log.RECENT)) if match else []
        return TableView(
            id=terms.id,
            game=terms.game,
            scenario=terms.scenario,
            seat=seat,
            version=self.version(seat),
            started=match is not None,
            over=sight.result is not None,
            result=sight.result,
            seeded=terms.seed is not None,
            invite=links.invite(terms.invite),
            rules=terms.rules,
            seats=self._seat_views(),
            view=sight.view,
            log=lines[::-1],
            prompts=cast(list[Prompt], sight.prompts),
            waiting_for=sight.waiting_for,
            can_undo=sight.can_undo,
            delegated=sight.delegated,
            bots_wait=seat is not None and self.bots_wait_for(seat),
        )

    def invitation(self) -> Invitation:
        game, scenario = self.game, self.game.scenario(self.terms.scenario)
        started = self.match is not None
        return Invitation(
            self.terms.id, game.id, game.title, scenario.id, scenario.title, started, self._seat_views()
        )

    def _seat_views(self) -> list[SeatView]:
        roles = self.game.scenario(self.terms.scenario).roles
        return [
            SeatView(name, role.role, role.side, *_player(self.seats.get(number)))
            for number, (name, role) in enumerate(zip(self.names, roles, strict=False))
        ]


def _player(seat: Seat | None) -> tuple[Literal["person", "bot", "open"], str | None]:
    if seat is None:
        return "open", None
    return "bot" if seat.bot else "person", seat.bot
