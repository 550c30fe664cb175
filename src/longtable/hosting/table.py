"""A live table. Its changes take turns, and each is committed before anyone is told of it."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable

from longtable.engine import forms
from longtable.engine.bots import DEFAULT_BOT
from longtable.engine.errors import Denied, NotOpen, Refused, Unknown
from longtable.engine.forms import Wire
from longtable.engine.match import Foresight, Hint, Match
from longtable.engine.steps import SeatId
from longtable.hosting import chat, log, luck, pictures, seating, tokens, updates
from longtable.hosting.bots import Bots, Decide
from longtable.hosting.errors import Archived
from longtable.hosting.rota import Rota
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.thinking import Hints
from longtable.hosting.timer import Timer
from longtable.hosting.views import Claimed, LogLine, Uploaded
from longtable.store.commits import Committer
from longtable.store.database import Store
from longtable.store.errors import Conflict, Unavailable
from longtable.store.peers import Word
from longtable.store.rows import Receipt, Seat

_MOST_TRIES = 16
"""Of a change that other servers keep overtaking."""
_KEY_DIGITS = 24
"""Of the hash by which a move's key is kept. It need only differ from its sender's other keys."""
_FREED = "That seat is no longer yours."

Listener = Callable[[Snapshot, Snapshot], None]
"""Told the table before and after each change that this server commits. It must not block."""


class Table:
    """A `reader` is a seat, or None for a watcher. What changes a table returns that reader's version."""

    def __init__(
        self, now: Snapshot, store: Store, committer: Committer, rota: Rota, announce: Listener
    ) -> None:
        self.now = now
        self.used_at = time.monotonic()
        self.bots = Bots(lambda: self.now, self.apply, store.peers)
        self.timer = Timer(lambda: self.now, self.apply)
        self.is_deleted = False
        self._store = store
        self._committer = committer
        self._rota = rota
        self._announce = announce
        self._chat = chat.Chat()
        self._hints = Hints()
        self._turn = asyncio.Lock()
        self._followers = 0
        self._awaiting_change: list[asyncio.Future[None]] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._followers) or self._turn.locked() or self.bots.are_playing

    # Looking

    async def follow(self, reader: SeatId | None) -> AsyncGenerator[Snapshot, None]:
        """The table now, and whenever it changes for this reader. One who lags skips to the latest."""
        told, epoch, loop = None, self.now.epoch, asyncio.get_running_loop()
        self._followers += 1
        try:
            while True:
                self._require_existence()
                if self.now.epoch != epoch:
                    raise NotOpen("The table has been read afresh. Connect again.")
                if (version := self.now.version(reader)) != told:
                    told = version
                    yield self.now
                else:
                    self._awaiting_change.append(change := loop.create_future())
                    await change
        finally:
            self._followers -= 1
            self._awaiting_change = [each for each in self._awaiting_change if not each.done()]
            self.used_at = time.monotonic()

    def spread_out(self, now: Snapshot) -> Match | None:
        """A snapshot's match, for one who is about to use its objects."""
        self._rota.turn_to(now.match)
        return now.match

    async def whole_log(self, reader: SeatId | None) -> list[LogLine]:
        if (match := self.now.match) is None:
            return []
        lines = log.lines(self._store.passages(self.now.terms.id, match.books.sequence), match, reader)
        return await asyncio.to_thread(lambda: list(lines)[::-1])

    def hint(self, reader: SeatId | None) -> Hint | None:
        if reader is None or not self.now.is_asked(reader):
            return None
        match = self.now.started()
        return match.hint(reader, DEFAULT_BOT, luck.for_hint(match, reader))

    async def searched_hint(self, reader: SeatId | None) -> Hint | None:
        while reader is not None and self.now.is_asked(reader):
            thought = await self._hints.ask(self.now.started(), reader)
            if thought.holds_in(self.now.started()):
                return thought.hint
        return None

    def preview(self, reader: SeatId | None, prompt: str, answer: Wire) -> Foresight:
        if (early := self.now.start_prompt(reader)) and early["id"] == prompt:
            return Foresight(True, "", [], early["button"])
        match, seat = self.now.started(), _seat(reader)
        match.require_shown(seat, prompt)
        foresight = match.preview(seat, prompt, answer)
        try:
            updates.require_uploads(self.now, seat, prompt, answer)
        except Refused as refusal:
            foresight.legal, foresight.says, foresight.rule = False, refusal.message, refusal.rule
        return foresight

    # Taking seats

    async def claim(self, name: str, wanted: SeatId | None, links: tokens.Links) -> Claimed:
        token = tokens.new_token()
        after = await self.apply(
            lambda now: updates.reseated(now, seating.for_guest(now, wanted, name, token))
        )
        seat, table_id = _seat(after.admit(token)), after.terms.id
        return Claimed(table_id, seat, after.names[seat], token, links.seat(table_id, token))

    async def take_back(self, token: str) -> int:
        after = await self.apply(
            lambda now: updates.reseated(now, seating.taken_back(now, token)), if_archived=True
        )
        return after.version(after.admit(token))

    async def give_to_bot(self, reader: SeatId | None, wanted: SeatId) -> int:
        seat, by = self.holder(reader)
        after = await self.apply(lambda now: updates.reseated(now, seating.for_bot(now, wanted, seat)), by)
        return after.version(seat)

    async def free(self, reader: SeatId | None, number: SeatId) -> int:
        """Leave a seat, or take it from a person or a bot."""
        seat, by = self.holder(reader)
        after = await self.apply(lambda now: updates.reseated(now, seating.for_nobody(now, number, seat)), by)
        self.bots.defer_to(number)
        return after.version(seat)

    # Playing

    async def move(self, reader: SeatId | None, prompt: str, answer: Wire, key: str | None = None) -> int:
        """Answer a prompt. A move sent again with the same key gets the first reply, and happens once."""
        seat, by = self.holder(reader)
        # Seats change hands, so a key is its sender's and not the seat's.
        key_hash = key and tokens.hashed(f"{by.person}:{key}")[:_KEY_DIGITS]

        def decide(now: Snapshot) -> updates.Update:
            if (early := now.start_prompt(seat)) and early["id"] == prompt:
                forms.read([], answer)
                update = updates.started_early(now)
            else:
                now.started().require_shown(seat, prompt)
                update = updates.moved(now, seat, prompt, answer)
                self.bots.defer_to(seat)
            if key_hash:
                update.write.receipt = Receipt(seat, key_hash, update.after.version(seat))
            return update

        try:
            return (await self.apply(decide, by, is_a_move=True)).version(seat)
        except Denied:
            # A second copy always ends up here, since its prompt is spent or else its receipt conflicts.
            # So a move that is new pays for no look-up.
            if not key_hash:
                raise
            first = await asyncio.to_thread(self._store.first_reply, self.now.terms.id, seat, key_hash)
            if first is None:
                raise
            return first

    async def undo(self, reader: SeatId | None) -> int:
        seat, by = self.holder(reader)
        after = await self.apply(
            lambda now: updates.changed(now, now.started().undo(seat), seat), by, is_a_move=True
        )
        return after.version(seat)

    async def chat(self, reader: SeatId | None, text: str, to: SeatId | None = None) -> int:
        seat, by = self.holder(reader)
        self.now.started()
        said = await self._chat.hear(seat, text, to)
        after = await self.apply(
            lambda now: updates.changed(now, now.started().note(chat.line(now, seat, said)), seat), by
        )
        return after.version(seat)

    async def upload(self, reader: SeatId | None, data: bytes) -> Uploaded:
        """Keep a picture. Nobody is told of it until a move names it."""
        seat, by = self.holder(reader)
        if seat != self.now.referee:
            raise NotOpen("Only a referee may upload a picture.")
        picture = await pictures.accept(data)
        await self.apply(lambda now: updates.with_picture(now, picture), by)
        return Uploaded(picture.id, f"/t/{self.now.terms.id}/pictures/{picture.id}")

    async def hurry(self, reader: SeatId | None) -> int:
        if reader is None and not self.now.is_unattended:
            raise NotOpen("Watchers may hurry the bots only where nobody else is playing.")
        await self._pass_on(Word(self.now.terms.id, "hurry", reader))
        return self.now.version(reader)

    async def hold(self, reader: SeatId | None, is_held: bool) -> int:
        if self.now.referee is None:
            raise NotOpen("Bots can be held only in a game with a referee.")
        await self._pass_on(Word(self.now.terms.id, "hold" if is_held else "let go", _seat(reader)))
        return self.now.version(reader)

    async def _pass_on(self, word: Word) -> None:
        self.hear(word)
        if self._store.peers:
            await asyncio.to_thread(self._store.tell, word)

    def holder(self, reader: SeatId | None) -> tuple[SeatId, Seat]:
        """A reader's seat and who has it now, which may have changed by the time that their turn comes."""
        if (seat := _seat(reader)) not in self.now.seats:
            raise tokens.BadToken(_FREED)
        return seat, self.now.seats[seat]

    async def delete(self) -> None:
        async with self._turn:
            await asyncio.to_thread(self._store.delete, self.now.terms.id)
            self._end()
            await self.stop()

    def _end(self) -> None:
        self.is_deleted = True
        self._wake_followers()

    async def stop(self) -> None:
        self.timer.stop()
        await self.bots.stop()

    def _require_existence(self) -> None:
        if self.is_deleted:
            raise Unknown("This table has been deleted.")

    async def apply(
        self, decide: Decide, by: Seat | None = None, *, is_a_move: bool = False, if_archived: bool = False
    ) -> Snapshot:
        """Make one change. If anything is raised, by a refusal, a bug or the store, it has not been made."""
        async with self._turn:
            for tries_left in reversed(range(_MOST_TRIES)):
                try:
                    return await self._commit(decide, by, is_a_move, if_archived)
                except Unavailable:
                    raise
                except Denied as denial:
                    may_be_stale = isinstance(denial, Conflict) or self._store.peers is not None
                    if not (may_be_stale and await self._read_again() and tries_left):
                        raise
        raise AssertionError("The last try returns or raises.")

    async def _commit(self, decide: Decide, by: Seat | None, is_a_move: bool, if_archived: bool) -> Snapshot:
        before = self.now
        self._require_existence()
        if by and by != before.seats.get(by.number):
            raise tokens.BadToken(_FREED)
        if before.affairs.is_archived and not if_archived:
            raise Archived(f"This table is archived, until {before.keepers_in_words} reopens it.")
        if update := decide(before):
            mover = by.number if by and is_a_move else None
            after, write = updates.timed(before, update, time.time(), mover)
            write.epoch, write.mover = before.epoch, mover
            self.spread_out(after)
            await self._committer.commit(write)
            self._become(after)
            self._announce(before, after)
        return self.now

    async def catch_up(self) -> None:
        """Take in what another server or the operator has done. Raises Unknown if the table is gone."""
        async with self._turn:
            await self._read_again()

    async def _read_again(self) -> bool:
        """Whether there was anything new."""
        table_id, games = self.now.terms.id, {self.now.terms.game: self.now.game}
        try:
            if await asyncio.to_thread(self._store.mark, table_id) == self.now.mark:
                return False
            self._become(await asyncio.to_thread(Snapshot.load, self._store, table_id, games))
        except Unknown:
            self._end()
            raise
        return True

    def hear(self, word: Word) -> None:
        """What a person has done through another server, where it bears on the bots."""
        if word.about == "hurry":
            self.bots.hurry(word.seat)
        elif word.seat is not None and word.about == "change":
            self.bots.defer_to(word.seat)
        elif word.seat is not None:
            self.bots.hold(word.seat, word.about == "hold")

    def _become(self, now: Snapshot) -> None:
        self.now, self.used_at = now, time.monotonic()
        self._wake_followers()
        self.wake()

    def _wake_followers(self) -> None:
        waiting, self._awaiting_change = self._awaiting_change, []
        for change in waiting:
            if not change.done():
                change.set_result(None)

    def wake(self) -> None:
        self.bots.wake()
        self.timer.wake()


def _seat(reader: SeatId | None) -> SeatId:
    if reader is None:
        raise NotOpen("You are watching this table. Only a seat can do that.")
    return reader
