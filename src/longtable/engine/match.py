"""A game as a live table plays it: prompts with IDs, a version for each seat, previews, hints and undo.

A Match never changes. Each move gives a new one, so a refusal, a bug in a rule or a failed commit
leaves the table exactly where it was.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from random import Random
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from longtable.engine import delta, forms
from longtable.engine.books import Back, Books, Reader
from longtable.engine.bots import ideas
from longtable.engine.chance import Chance
from longtable.engine.errors import Denied, Malformed, NotOpen, Refused
from longtable.engine.flow import Flow, Open
from longtable.engine.game import UNDO, AnyGame, Setup
from longtable.engine.habits import SetHabits
from longtable.engine.keeping import Kept
from longtable.engine.posing import Posed
from longtable.engine.position import AnyPosition, Entry, Rolled
from longtable.engine.rehearsal import with_odds
from longtable.engine.spread import Sent, Sight, Spread
from longtable.engine.steps import Alarm, Prompt, SeatId

MOST_UNDOS = 20

_encode = msgspec.json.Encoder().encode


class Hint(Struct):
    prompt: str
    answer: forms.Wire
    why: str


class Foresight(Struct):
    """The reply to a preview."""

    legal: bool
    says: str
    fields: list[forms.Wire]
    button: str
    rule: str | None = None


class Change(NamedTuple):
    """The match after something happened, and the facts to store about it."""

    match: "Match"
    log: list[Entry]
    drawn: list[int]
    undoes: int | None = None
    """The sequence number of the move that this takes back, with any that came after it."""
    rolled: Sequence[Rolled] = ()


class Match:
    def __init__(self, position: Flow | Kept, books: Books) -> None:
        self._kept = position if isinstance(position, Kept) else Kept(position)
        flow = self._kept.own().flow
        self.game = flow.game
        self.books = books
        self.result = flow.position.result
        self.waiting_for = flow.waiting_for
        self.delegated: list[SeatId] = []
        """The seats that a bot is answering for."""
        self.defers_to: dict[SeatId | None, list[SeatId]] = {}
        if flow.has_stand_ins():
            self.delegated = list(filter(flow.is_delegated, self.waiting_for))
            self.defers_to = {seat: flow.defers_to(seat) for seat in self.waiting_for}
        self._sent: dict[SeatId | None, Sent] = {}
        self._glances: dict[SeatId, object] = {}

    @property
    def flow(self) -> Flow:
        return self.spread.flow

    @property
    def spread(self) -> Spread:
        return self._kept.lend()

    def rest(self) -> None:
        """Keep only the JSON, for now."""
        self._kept.rest()

    # Starting, saving and loading

    @classmethod
    def start(cls, game: AnyGame, setup: Setup, chance: Chance, bots: Collection[SeatId] = ()) -> Change:
        flow, play = Flow.start(game, setup, chance, bots)
        return cls.take_up(flow, play.log, play.drawn)._replace(rolled=play.rolled)

    @classmethod
    def take_up(cls, flow: Flow, log: list[Entry], drawn: list[int]) -> Change:
        """A match with no past, that begins at this position."""
        books = Books([Reader() for _ in range(len(flow.position.habits) + 1)], sequence=1, rolls=1)
        return Change(cls(flow, books)._counted(None, log), log, drawn)

    @property
    def saved(self) -> dict[str, Any]:
        """The whole match as plain JSON."""
        return {
            "format": self.game.format,
            "position": _plain(self._kept.parts()),
            "books": _plain(self.books),
        }

    def delta_from(self, earlier: "Match", grain: int) -> delta.Delta:
        """What turns one `saved` into the other."""
        changes = delta.between(earlier._kept.parts(), self._kept.parts(), within=["position"], grain=grain)
        return changes + self.books.delta_from(earlier.books, grain)

    @classmethod
    def load(cls, game: AnyGame, saved: Mapping[str, Any]) -> "Match":
        """Open a saved match, of this format or an earlier one. No step is taken."""
        try:
            position, books = saved["position"], msgspec.convert(saved["books"], Books)
            if saved["format"] > game.format:
                raise Malformed(
                    f"This table was saved by a newer version of {game.title}. Update to open it."
                )
            for upgrade in game.upgrades[saved["format"] - 1 :]:
                position, books.backs = upgrade(_plain(position)), []
            match = cls(Flow(game, game.decode(_encode(position))), books)
        except (KeyError, TypeError, msgspec.ValidationError) as fault:
            raise Malformed(f"This is not a saved game of {game.title}: {fault}.") from fault
        match._issue_ids()
        return match

    # What a seat is told

    def reader(self, seat: SeatId | None) -> Reader:
        return self.books.readers[-1 if seat is None else seat]

    def sight(self, seat: SeatId | None) -> Sight:
        sight = Sight(self.result, self.spread.view(seat), [], self.waiting_for, self.can_undo(seat))
        if seat is not None:
            sight.prompts = [self._pose(seat, key).wire for key in self._shown(seat)]
            sight.delegated, sight.defers_to = seat in self.delegated, self.defers_to.get(seat, [])
        return sight

    def can_undo(self, seat: SeatId | None) -> bool:
        return bool(self.books.backs) and self.books.mover == seat

    def sent(self, seat: SeatId | None) -> Sent:
        """A reader's sight as JSON."""
        if seat not in self._sent:
            self._sent[seat] = self._write_out(seat, {})
        return self._sent[seat]

    def _write_out(self, seat: SeatId | None, earlier: Mapping[str, Raw]) -> Sent:
        """No state comes into the form about habits, so its `earlier` text still holds."""
        spread, prompts = self._kept.own(), {}
        view = self._kept.view_json(seat)
        if seat is None:
            return Sent(view, {}, False, False, [])
        ids = self.books.readers[seat].ids
        for key, each in self._shown(seat).items():
            as_it_was = earlier.get(ids[key]) if type(each.prompt) is SetHabits else None
            prompts[ids[key]] = as_it_was or Raw(_encode(spread.posed(seat, key, ids[key]).wire))
        return Sent(view, prompts, self.can_undo(seat), seat in self.delegated, self.defers_to.get(seat, []))

    def _shown(self, seat: SeatId) -> dict[str, Open]:
        prompts = self._kept.own().open_to(seat)
        return (
            {key: it for key, it in prompts.items() if not it.required} if seat in self.delegated else prompts
        )

    def alarms(self) -> Iterator[tuple[str, Alarm]]:
        """The deadlines on pending steps, each with a key that lasts while it stands."""
        position = self._kept.own().flow.position
        for thread in position.threads:
            for step in thread.steps:
                if alarm := step.alarm(position.state):
                    yield _encode((step.serial, alarm)).decode(), alarm

    def id_of(self, prompt: Prompt[Any]) -> str | None:
        """A prompt's ID, if it is open."""
        keys = (key for key, each in self.spread.open_to(prompt.seat).items() if each.prompt == prompt)
        return next((self.reader(prompt.seat).ids[key] for key in keys), None)

    def form(self, seat: SeatId, prompt_id: str) -> forms.Form:
        return self._pose(seat, self._key(seat, prompt_id)).form

    def _pose(self, seat: SeatId, key: str) -> Posed:
        return self.spread.posed(seat, key, self.books.readers[seat].ids[key])

    def require_shown(self, seat: SeatId, prompt_id: str) -> None:
        """Raises NotOpen unless a person in this seat may answer the prompt."""
        key = self._key(seat, prompt_id)
        if seat in self.delegated and key not in self._shown(seat):
            raise NotOpen("A bot is making that move for you.")

    def preview(self, seat: SeatId, prompt_id: str, answer: Mapping[str, Any]) -> Foresight:
        """Whether an answer, perhaps unfinished, is legal, what it would do, and the fields as they stand."""
        key = self._key(seat, prompt_id)
        chosen, posed, view = self.spread.open_to(seat)[key], self._pose(seat, key), self.spread.view(seat)
        form, shown = posed.form, posed.wire["fields"]
        narrowed = {f.name: f for f in chosen.prompt.narrow(view, forms.read_partial(form.fields, answer))}
        fields = [narrowed[each["name"]].describe() if each["name"] in narrowed else each for each in shown]
        try:
            values = forms.read(form.fields, answer)
            self._attempt(chosen, answer)
        except Denied as denial:
            return Foresight(False, denial.message, fields, form.button, denial.rule or form.rule)
        preview = chosen.prompt.preview(view, **values)
        usual = preview.says or form.help
        says = with_odds(usual, self.flow, view, chosen, answer)
        return Foresight(True, preview.says if says == usual else says, fields, preview.button or form.button)

    def hint(
        self, seat: SeatId, bot: str, rng: Random, *, anytime: bool = True, effort: float = 1
    ) -> Hint | None:
        """A legal move that a bot would make for this seat, or None if play is not waiting for it."""
        if not self.flow.required(seat):
            return None
        for chosen, form, values, why in ideas(self.flow, seat, bot, rng, anytime=anytime, effort=effort):
            fillable = [field for field in form.fields if not isinstance(field, forms.Upload)]
            answer = forms.write(fillable, values)
            try:
                self._attempt(chosen, answer)
            except Refused:
                continue
            return Hint(self.reader(seat).ids[chosen.key], answer, why)
        raise RuntimeError(f"No legal move was found for seat {seat}.")

    def _attempt(self, chosen: Open, answer: object) -> None:
        flow, twin = self._kept.to_play_on(chosen.prompt.seat, chosen.key)
        flow.attempt(twin, forms.read(flow.form(twin).fields, answer))

    def _key(self, seat: SeatId, prompt_id: str) -> str:
        for key, issued in self.reader(seat).ids.items():
            if issued == prompt_id:
                return key
        if self.result:
            raise NotOpen("The game is over.")
        raise NotOpen("That question is not open to you now. Play may have moved on.")

    # What changes a match

    def move(self, seat: SeatId, prompt_id: str, answer: object, chance: Chance) -> Change:
        """Answer a prompt. Raises NotOpen, Malformed or Refused."""
        key = self._key(seat, prompt_id)
        flow, chosen = self._kept.to_play_on(seat, key)
        form = flow.form(chosen)
        try:
            play = flow.answer(chosen, forms.read(form.fields, answer), chance)
        except Refused as refusal:
            refusal.rule = refusal.rule or form.rule
            raise
        after = self._next(flow.position)
        books = after.books
        del books.readers[seat].ids[key]
        books.rolls += bool(play.drawn or play.revealed)
        was_delegated = chosen.required and seat in self.delegated
        if play.drawn or play.revealed or flow.position.result or was_delegated:
            books.mover, books.backs = seat, []
        else:
            way = delta.between(after._kept.parts(), self._kept.parts())
            back = Back(books.sequence, way, _heard_by(play.log, seat))
            is_a_setting = isinstance(chosen.prompt, SetHabits) and all(
                c[0][0] == "habits" for c in back.delta
            )
            if not is_a_setting:  # That is no move in the game, and costs nobody their undo.
                earlier = books.backs[1 - MOST_UNDOS :] if books.mover == seat else []
                books.mover, books.backs = seat, [*earlier, back]
        return Change(after._counted(self, play.log), play.log, play.drawn, rolled=play.rolled)

    def undo(self, seat: SeatId) -> Change:
        """Take back the seat's last move, if no roll, reveal or other seat's move has come since."""
        if not self.can_undo(seat):
            raise NotOpen(
                "There is nothing you can take back: undo stops at a roll, a revealed secret or "
                "another seat's move.",
                rule=UNDO,
            )
        back = self.books.backs[-1]
        earlier = delta.patch(_plain(self._kept.parts()), back.delta)
        after = self._next(self.game.decode(_encode(earlier)))
        after.books.backs.pop()
        log = [Entry("takes back a move.", UNDO, "table", seat, back.heard_by)]
        return Change(after._counted(self, log), log, [], back.sequence)

    def rewind(self, earlier: "Match", line: Entry) -> Change:
        """Go back to how play once stood, whatever has been rolled or revealed since."""
        after = self._next(earlier._kept.copy().position)
        after.books.mover, after.books.backs = None, []
        return Change(after._counted(self, [line]), [line], [], undoes=earlier.books.sequence + 1)

    def reseat(
        self, seat: SeatId, name: str | None, line: Entry, chance: Chance, *, is_bot: bool = False
    ) -> Change:
        """Tell the game who has a seat now, if anyone. That ends undo, and the seat is asked afresh."""
        flow = self._kept.copy()
        play = flow.reseat(seat, name, chance, is_bot=is_bot)
        after, log = self._next(flow.position), [line, *play.log]
        after.books.rolls += bool(play.drawn or play.revealed)
        after.books.mover, after.books.backs, after.reader(seat).ids = None, [], {}
        return Change(after._counted(self, log), log, play.drawn, rolled=play.rolled)

    def note(self, entry: Entry) -> Change:
        """Add a line that is not a move, such as chat."""
        after = copy(self)
        after.books = self.books.turned()
        for seat, reader in after._readers():
            reader.lines += entry.is_for(seat)
            reader.version += entry.is_for(seat)
        return Change(after, [entry], [])

    def _next(self, position: AnyPosition) -> "Match":
        return Match(self._kept.next(position), self.books.turned())

    def _readers(self) -> Iterator[tuple[SeatId | None, Reader]]:
        return zip([*range(len(self.books.readers) - 1), None], self.books.readers, strict=True)

    def _issue_ids(self) -> None:
        spread = self._kept.own()
        for seat in range(len(spread.flow.position.habits)):
            reader = self.books.readers[seat]
            standing, reader.ids = reader.ids, {}
            for key in spread.open_to(seat):
                reader.issued += key not in standing
                reader.ids[key] = standing.get(key) or f"{seat}-{reader.issued}"

    def _counted(self, before: "Match | None", log: Sequence[Entry]) -> "Match":
        """Finish a new match's books. Every view and form is built here, so a bug in one stops the move.

        Nobody reads a bot's forms, and a referee's are half the cost of a move, so those are left unbuilt.
        """
        self._issue_ids()
        habits = self._kept.own().flow.position.habits
        is_news = not before or (self.result, self.waiting_for) != (before.result, before.waiting_for)
        for seat, reader in self._readers():
            if seat is not None and habits[seat].is_bot:
                differs = self._glance(seat) != (before and before._glance(seat))
            else:
                earlier = before and before.sent(seat)
                self._sent[seat] = self._write_out(seat, earlier.prompts if earlier else {})
                differs = self._sent[seat] != earlier
            lines = reader.lines
            for entry in log:
                reader.lines += entry.is_for(seat)
            reader.version += is_news or differs or reader.lines > lines
        return self

    def _glance(self, seat: SeatId) -> object:
        """What a sight follows from, as far as that is known without building a form."""
        if seat not in self._glances:
            view = self._kept.view_json(seat)
            self._glances[seat] = view, list(self.reader(seat).ids.values())
        return self._glances[seat]


def _plain(thing: object) -> Any:
    return msgspec.json.decode(_encode(thing))


def _heard_by(log: Sequence[Entry], mover: SeatId) -> list[SeatId] | None:
    if any(entry.to is None for entry in log):
        return None
    return sorted({mover, *(seat for entry in log for seat in entry.to or ())})
