"""A table at one moment: how it is opened, who is at it, and who may do what."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from msgspec import json

from longtable import shelf
from longtable.engine.bots import DEFAULT_BOT
from longtable.engine.errors import Malformed, NotOpen
from longtable.engine.forms import FromLibrary
from longtable.engine.game import AnyGame, Scenario
from longtable.engine.match import Match
from longtable.engine.spread import Sight
from longtable.engine.steps import SeatId
from longtable.hosting import log, start, viewing
from longtable.hosting.shapes import Prompt
from longtable.hosting.tokens import BadToken, Links, hashed
from longtable.hosting.views import Invitation, SeatView, TableView
from longtable.kit.entries import chosen_entry
from longtable.store.archive import saved_match
from longtable.store.database import Store
from longtable.store.errors import Damaged
from longtable.store.rows import Affairs, Mark, Motion, Seat, Terms

_RESCUE = "Whoever runs the server can export this table, or restore it from a backup."
_BEFORE_THE_START = Sight(result=None, view={}, prompts=[], waiting_for=[], can_undo=False)


@dataclass(frozen=True)
class Snapshot:
    game: AnyGame
    terms: Terms
    seats: Mapping[SeatId, Seat] = field(default_factory=dict)
    """Those that have been taken."""
    match: Match | None = None
    passages: log.Passages = field(default_factory=log.Passages)
    """The recent log, newest first."""
    needs_keyframe: bool = True
    """The store does not hold exactly this match, as after an upgrade, so no delta can build on it."""
    seatings: int = 0
    """How many changes of seat there have been."""
    emptied: Mapping[SeatId, Seat] = field(default_factory=dict)
    """Each seat as it was when last left empty."""
    pictures: Mapping[str, int] = field(default_factory=dict)
    """The size of each, by its ID."""
    affairs: Affairs = field(default_factory=Affairs)
    clocks: Mapping[str, float] = field(default_factory=dict)
    """When each running clock is due, by its key."""
    epoch: int = 0
    told: dict[SeatId | None, log.Told] = field(default_factory=dict, compare=False)
    """The recent lines of each reader who has been sent them."""

    @classmethod
    def load(cls, store: Store, table_id: str, games: Mapping[str, AnyGame]) -> "Snapshot":
        """Read a table's last keyframe, what followed it and its recent log. No step is taken."""
        try:
            return cls._read(store, table_id, games)
        except (Damaged, Malformed) as fault:
            raise Damaged(f"{fault.message} {_RESCUE}") from fault

    @classmethod
    def _read(cls, store: Store, table_id: str, games: Mapping[str, AnyGame]) -> "Snapshot":
        """Records come before the rest, so that a write made from a torn reading conflicts."""
        epoch, terms = store.epoch(), store.terms(table_id)
        game, records = shelf.find(terms.game, games), store.latest(table_id)
        pictures, affairs = store.picture_sizes(table_id), store.affairs(table_id)
        now = cls(game, terms, pictures=pictures, affairs=affairs, clocks=store.clocks(table_id), epoch=epoch)
        now = now.with_seats(store.seats(table_id).values())
        if not records:
            return now
        saved = saved_match(records)
        match = Match.load(game, saved)
        if match.books.sequence != records[-1].sequence:
            raise Damaged(f"The table's record is damaged before move {records[-1].sequence}.")
        passages = log.recent(store.passages(table_id, match.books.sequence), match)
        return now.but(match=match, passages=passages, needs_keyframe=match.saved != saved)

    def but(self, **changes: Any) -> "Snapshot":
        """A copy with the same terms and seats, which keeps all that has been worked out from those."""
        other = object.__new__(Snapshot)
        vars(other).update(vars(self), **changes)
        return other

    @property
    def mark(self) -> Mark:
        last = self.match.books.sequence if self.match else 0
        return Mark(self.epoch, last, self.seatings, self.affairs.serial, len(self.pictures))

    def with_seats(self, changes: Iterable[Seat]) -> "Snapshot":
        seats, emptied, seatings = dict(self.seats), dict(self.emptied), self.seatings
        for seat in changes:
            seats[seat.number], seatings = seat, max(seatings, seat.serial)
            if seat.is_empty:
                emptied[seat.number] = seats.pop(seat.number)
        return replace(self, seats=seats, emptied=emptied, seatings=seatings)

    @cached_property
    def scenario(self) -> Scenario[Any]:
        return self.game.scenario(self.terms.scenario)

    @cached_property
    def referee(self) -> SeatId | None:
        return self.scenario.referee

    @cached_property
    def names(self) -> list[str]:
        return [self.place(number).name for number in range(len(self.terms.names))]

    @cached_property
    def seat_views(self) -> list[SeatView]:
        return viewing.seat_views(self)

    def place(self, number: SeatId) -> Seat:
        """The last word on a seat, whether it is taken or not."""
        known = self.seats.get(number) or self.emptied.get(number)
        return known or Seat(number, self.terms.names[number], is_empty=True)

    @property
    def open_seats(self) -> list[SeatId]:
        return [number for number in range(len(self.terms.names)) if number not in self.seats]

    @cached_property
    def people(self) -> list[SeatId]:
        return [number for number, seat in self.seats.items() if not seat.bot]

    @cached_property
    def keepers(self) -> list[SeatId]:
        """The people who look after the seats: host and referee or, once both have gone, any player."""
        first = [n for n in self.people if self.seats[n].is_host or n == self.referee]
        return first or self.people

    @property
    def keepers_in_words(self) -> str:
        return "the host" if self.referee is None else "the referee or the host"

    def yet_to_agree(self, motion: Motion) -> list[SeatId]:
        """The people whom a motion still needs. The referee can carry any, and a keeper one about a seat."""
        ayes, is_about_a_seat = {motion.by, *motion.ayes}, motion.matter not in ("undo", "export")
        if not ayes.isdisjoint([*self.keepers, motion.about] if is_about_a_seat else [self.referee]):
            return []
        return sorted(set(self.people) - ayes - {motion.about if is_about_a_seat else None})

    @property
    def is_over(self) -> bool:
        return self.match is not None and self.match.result is not None

    @property
    def is_unattended(self) -> bool:
        return not self.open_seats and all(seat.bot for seat in self.seats.values())

    @property
    def has_news(self) -> bool:
        """Whether the last change logged a line that a person, seated or watching, can read."""
        last, lines = self.started().books.sequence, []
        for back, passage in enumerate(self.passages):  # The bots' timing must not betray a whisper.
            if not any(entry.kind == "whisper" for entry in passage.log):
                lines = passage.log if passage.sequence == last - back else []
                break
        return any(entry.is_for(person) for entry in lines for person in [None, *self.people])

    def sight(self, seat: SeatId | None) -> Sight:
        """An archived table asks nothing of anybody."""
        sight = _BEFORE_THE_START if self.match is None else self.match.sight(seat)
        return Sight(sight.result, sight.view, [], [], can_undo=False) if self.affairs.is_archived else sight

    @property
    def waiting_for(self) -> list[SeatId]:
        return [] if self.match is None or self.affairs.is_archived else self.match.waiting_for

    def recent_lines(self, seat: SeatId | None) -> log.Told:
        if seat not in self.told:
            lines = log.Told.of(log.latest(self.passages, self.match, seat) if self.match else [])
            self.told[seat] = next((each for each in self.told.values() if each.text == lines.text), lines)
        return self.told[seat]

    def is_a_bots(self, seat: SeatId) -> bool:
        return seat in self.seats and self.seats[seat].bot is not None

    def bot_for(self, seat: SeatId) -> str | None:
        """The bot that answers for a seat now, if one does."""
        if self.affairs.is_archived:
            return None
        place = self.place(seat)
        if place.bot and not place.lenders:
            return place.bot
        if not self.people:  # With everyone gone the game waits for them, rather than playing itself out.
            return None
        stands_in = place.is_empty and not place.lenders and seat != self.referee
        return place.bot or (DEFAULT_BOT if stands_in or seat in self.started().delegated else None)

    def is_asked(self, seat: SeatId) -> bool:
        """Whether play is waiting for a person in this seat."""
        return seat in self.waiting_for and seat in self.people and seat not in self.started().delegated

    def _defers_to(self, seat: SeatId) -> list[SeatId]:
        return self.match.defers_to.get(seat, []) if self.match and not self.affairs.is_archived else []

    def awaited_bots(self, giving_way: Collection[SeatId] = ()) -> list[tuple[SeatId, str]]:
        """Each seat for which a bot is to move now, with that bot. People go first unless they give way."""

        if len(self.people) == len(self.terms.names) and not (self.match and self.match.delegated):
            return []

        def holds_back(seat: SeatId) -> bool:
            people = [other for other in self._defers_to(seat) if self.is_asked(other)]
            return bool(people) and not any(other in giving_way for other in people)

        return [
            (seat, bot) for seat in self.waiting_for if (bot := self.bot_for(seat)) and not holds_back(seat)
        ]

    def bots_wait_for(self, seat: SeatId) -> bool:
        """Whether bots let this seat answer first. Delegation may be secret, so it is left out of account."""
        if not (others := self._defers_to(seat)) or not self.is_asked(seat):
            return False
        return any(self.bot_for(other) for other in others if other not in self.people)

    @property
    def referee_lingers(self) -> bool:
        """Whether play waits for a bot referee alone, in a step that has something optional for a person."""
        if (
            self.match is None
            or self.referee is None
            or not self.is_a_bots(self.referee)
            or self.affairs.is_archived
        ):
            return False
        return self.match.waiting_for == [self.referee] and any(map(self.match.flow.options, self.people))

    def may_see_picture(self, seat: SeatId | None, picture_id: str) -> bool:
        """The referee sees them all, and others those that their view names, until the game is over."""
        if self.is_over or (seat is not None and seat == self.referee):
            return True
        return self.match is not None and picture_id.encode() in json.encode(self.match.sent(seat).view)

    def start_prompt(self, seat: SeatId | None) -> Prompt | None:
        """Before the start, a referee may call it. For a bot referee, the host may."""
        referee = self.referee
        if (
            self.match
            or seat is None
            or referee is None
            or referee not in self.seats
            or self.affairs.is_archived
        ):
            return None
        if seat not in (self.keepers if self.is_a_bots(referee) else [referee]):
            return None
        return start.prompt(max(self.seats[seat].serial, self.seats[referee].serial))

    def rules_for(self, seat: SeatId | None) -> dict[str, Any]:
        """The house rules. One from a library may hold secrets, and is for the referee, or else the host."""
        if seat is not None and (self.place(seat).is_host if self.referee is None else seat == self.referee):
            return self.terms.rules
        withheld = [rule.name for rule in self.library_rules]
        return {name: value for name, value in self.terms.rules.items() if name not in withheld}

    def entry_names(self, seat: SeatId | None) -> dict[str, str]:
        """The name of the entry in each house rule from a library that this reader is sent."""
        rules, names = self.rules_for(seat), {}
        for rule in self.library_rules:
            if self.game.content and rules.get(rule.name):
                names[rule.name] = chosen_entry(rules[rule.name], self.game.content, *rule.kinds).entry.name
        return names

    @cached_property
    def library_rules(self) -> list[FromLibrary]:
        return [rule for rule in self.game.house_rules_of(self.scenario.id) if isinstance(rule, FromLibrary)]

    def started(self) -> Match:
        """The match. Raises NotOpen if there is none yet."""
        if self.match is None:
            or_else = "" if self.referee is None else ", or when its referee says"
            raise NotOpen(f"The game starts once every seat is taken{or_else}.")
        return self.match

    def admit(self, token: str) -> SeatId | None:
        """The seat that a token opens, or None for one that only watches: the invitation, or a lender's."""
        if not token:
            raise BadToken("This table needs a seat's token, or the invitation's code to watch.")
        token_hash = hashed(token)
        for number, seat in self.seats.items():
            if seat.token_hash == token_hash:
                return number
        if token_hash == hashed(self.terms.invite) or self.lent_by(token) is not None:
            return None
        has_changed = self.seatings > len(self.seats)
        advice = (
            "The seat may have been freed, or given a new link." if has_changed else "Check the whole link."
        )
        raise BadToken(f"That token opens no seat at this table. {advice}")

    def lent_by(self, token: str) -> SeatId | None:
        """The seat that the holder of a token may take back."""
        places = map(self.place, range(len(self.terms.names)))
        lent = (each.number for each in places for who in each.lenders if who.token_hash == hashed(token))
        return next(lent, None)

    def version(self, seat: SeatId | None) -> int:
        """Rises with each change of seat or of affairs, and with each change that this reader can see."""
        return self.seatings + self.affairs.serial + (self.match.reader(seat).version if self.match else 0)

    def view(self, seat: SeatId | None, links: Links, token: str = "") -> TableView:
        """`token` tells a lender from other watchers."""
        return viewing.table_view(self, seat, links, token)

    def invitation(self) -> Invitation:
        return viewing.invitation(self)
