"""A game as a live table plays it: prompts with IDs, a version for each seat, previews, hints and undo.

A Match never changes. Each move gives a new one, so a refusal, a bug in a rule or a failed commit
leaves the table exactly where it was.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from longtable.engine import delta, forms
from longtable.engine.books import Back, Books, Reader
from longtable.engine.bots import ideas
from longtable.engine.chance import Chance
from longtable.engine.errors import Denied, Malformed, NotOpen, Refused
from longtable.engine.flow import Flow, Open
from longtable.engine.game import UNDO, AnyGame, Setup
from longtable.engine.habits import SetHabits
from longtable.engine.posing import Posed, pose
from longtable.engine.position import AnyPosition, Entry, Position, Result, Rolled
from longtable.engine.rehearsal import with_odds
from longtable.engine.steps import Alarm, Prompt, SeatId

MOST_UNDOS = 20

_encode = msgspec.json.Encoder().encode


class Sight(Struct):
    """Everything about the game, the log aside, that is sent to one seat or to a watcher."""

    result: Result | None
    view: Any
    prompts: list[forms.Wire]
    waiting_for: list[SeatId]
    can_undo: bool
    delegated: bool = False
    """A bot is answering for this seat, so `prompts` leaves out the required ones."""
    defers_to: list[SeatId] = []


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
    def __init__(self, flow: Flow, books: Books) -> None:
        self.flow = flow
        self.books = books
        self.game = flow.game
        self.waiting_for = flow.waiting_for
        seats = range(len(flow.position.habits))
        self._open = [{each.key: each for each in flow.open_to(seat)} for seat in seats]
        self._posed: dict[str, Posed] = {}
        self._sights: dict[SeatId | None, Sight] = {}

    @cached_property
    def _state_text(self) -> bytes:
        return _encode(self.flow.position.state)

    @property
    def _text(self) -> bytes:
        return _text_of(self.flow.position, self._state_text)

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
        position = msgspec.json.decode(self._text)
        return {"format": self.game.format, "position": position, "books": _plain(self.books)}

    def delta_from(self, earlier: "Match", grain: int) -> delta.Delta:
        """What turns one `saved` into the other. The state is compared apart, so as to be read only once."""
        within = "position", "state"
        changes = delta.between(earlier._state_text, self._state_text, within=within, grain=grain)
        for name in Position.__struct_fields__:
            if name != "state":
                old, new = getattr(earlier.flow.position, name), getattr(self.flow.position, name)
                changes += delta.between(_encode(old), _encode(new), within=("position", name), grain=grain)
        return changes + delta.between(
            _encode(earlier.books), _encode(self.books), within=["books"], grain=grain
        )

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
        if seat not in self._sights:
            self._sights[seat] = self._sight(seat)
        return self._sights[seat]

    def view_text(self, seat: SeatId | None) -> bytes:
        """A reader's view as JSON."""
        view = self.sight(seat).view
        return self._state_text if view is self.flow.position.state else _encode(view)

    def _sight(self, seat: SeatId | None) -> Sight:
        flow, position = self.flow, self.flow.position
        view = self.game.view(position.state, seat)
        sight = Sight(position.result, view, [], self.waiting_for, can_undo=False)
        if seat is None:
            return sight
        if seat in self.waiting_for:
            sight.delegated, sight.defers_to = flow.is_delegated(seat), flow.defers_to(seat)
        for key, each in self._open[seat].items():
            if not (sight.delegated and each.required):
                sight.prompts.append(self._pose(seat, key).wire)
        sight.can_undo = self.books.mover == seat and bool(self.books.backs)
        return sight

    def alarms(self) -> Iterator[tuple[str, Alarm]]:
        """The deadlines on pending steps, each with a key that lasts while it stands."""
        position = self.flow.position
        for thread in position.threads:
            for step in thread.steps:
                if alarm := step.alarm(position.state):
                    yield _encode((step.serial, alarm)).decode(), alarm

    def id_of(self, prompt: Prompt[Any]) -> str | None:
        """A prompt's ID, if it is open."""
        keys = (key for key, each in self._open[prompt.seat].items() if each.prompt == prompt)
        return next((self.reader(prompt.seat).ids[key] for key in keys), None)

    def form(self, seat: SeatId, prompt_id: str) -> forms.Form:
        return self._pose(seat, self._key(seat, prompt_id)).form

    def _pose(self, seat: SeatId, key: str) -> Posed:
        """Each form is built once, however often it is shown or previewed."""
        if key not in self._posed:
            self._posed[key] = pose(self.flow, self._open[seat][key], self.books.readers[seat].ids[key])
        return self._posed[key]

    def require_shown(self, seat: SeatId, prompt_id: str) -> None:
        """Raises NotOpen unless a person in this seat may answer the prompt."""
        if self._open[seat][self._key(seat, prompt_id)].required and self.sight(seat).delegated:
            raise NotOpen("A bot is making that move for you.")

    def preview(self, seat: SeatId, prompt_id: str, answer: Mapping[str, Any]) -> Foresight:
        """Whether an answer, perhaps unfinished, is legal, what it would do, and the fields as they stand."""
        key = self._key(seat, prompt_id)
        chosen, posed, view = self._open[seat][key], self._pose(seat, key), self.sight(seat).view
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
        flow, twin = self._copy_at(chosen.prompt.seat, chosen.key)
        flow.attempt(twin, forms.read(flow.form(twin).fields, answer))

    def _copy_at(self, seat: SeatId, key: str) -> tuple[Flow, Open]:
        flow = Flow(self.game, self.game.decode(self._text))
        like = self._open[seat][key]
        group = flow.required if like.required else flow.options if like.thread else flow.anytime
        for each in group(seat):
            if each.key == key:
                return flow, each
        raise AssertionError("A copy of the position asks different questions.")

    def _key(self, seat: SeatId, prompt_id: str) -> str:
        for key, issued in self.reader(seat).ids.items():
            if issued == prompt_id:
                return key
        if self.flow.position.result:
            raise NotOpen("The game is over.")
        raise NotOpen("That question is not open to you now. Play may have moved on.")

    # What changes a match

    def move(self, seat: SeatId, prompt_id: str, answer: object, chance: Chance) -> Change:
        """Answer a prompt. Raises NotOpen, Malformed or Refused."""
        key = self._key(seat, prompt_id)
        flow, chosen = self._copy_at(seat, key)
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
        was_delegated = chosen.required and self.sight(seat).delegated
        if play.drawn or play.revealed or flow.position.result or was_delegated:
            books.mover, books.backs = seat, []
        else:
            way = delta.between(after._text, self._text)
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
        if not self.sight(seat).can_undo:
            raise NotOpen(
                "There is nothing you can take back: undo stops at a roll, a revealed secret or "
                "another seat's move.",
                rule=UNDO,
            )
        back = self.books.backs[-1]
        earlier = delta.patch(msgspec.json.decode(self._text), back.delta)
        after = self._next(self.game.decode(_encode(earlier)))
        after.books.backs.pop()
        log = [Entry("takes back a move.", UNDO, "table", seat, back.heard_by)]
        return Change(after._counted(self, log), log, [], back.sequence)

    def rewind(self, earlier: "Match", line: Entry) -> Change:
        """Go back to how play once stood, whatever has been rolled or revealed since."""
        after = self._next(earlier.flow.position)
        after.books.mover, after.books.backs = None, []
        return Change(after._counted(self, [line]), [line], [], undoes=earlier.books.sequence + 1)

    def reseat(
        self, seat: SeatId, name: str | None, line: Entry, chance: Chance, *, is_bot: bool = False
    ) -> Change:
        """Tell the game who has a seat now, if anyone. That ends undo, and the seat is asked afresh."""
        flow = self.flow.copy()
        play = flow.reseat(seat, name, chance, is_bot=is_bot)
        after, log = self._next(flow.position), [line, *play.log]
        after.books.rolls += bool(play.drawn or play.revealed)
        after.books.mover, after.books.backs, after.reader(seat).ids = None, [], {}
        return Change(after._counted(self, log), log, play.drawn, rolled=play.rolled)

    def note(self, entry: Entry) -> Change:
        """Add a line that is not a move, such as chat."""
        return Change(self._next(self.flow.position)._counted(self, [entry]), [entry], [])

    def _next(self, position: AnyPosition) -> "Match":
        """The position is saved and loaded, so one that would not load again is a bug that stops here."""
        books, state_text = self.books.turned(), _encode(position.state)
        after = Match(Flow(self.game, self.game.decode(_text_of(position, state_text))), books)
        after._state_text = state_text
        return after

    def _issue_ids(self) -> None:
        for seat, prompts in enumerate(self._open):
            reader = self.books.readers[seat]
            standing, reader.ids = reader.ids, {}
            for key in prompts:
                reader.issued += key not in standing
                reader.ids[key] = standing.get(key) or f"{seat}-{reader.issued}"

    def _counted(self, before: "Match | None", log: Sequence[Entry]) -> "Match":
        """Finish a new match's books. Every view and form is built here, so a bug in one stops the move.

        Nobody reads a bot's forms, and a referee's are half the cost of a move, so those are left unbuilt.
        """
        self._issue_ids()
        habits = self.flow.position.habits
        for seat, reader in zip([*range(len(habits)), None], self.books.readers, strict=True):
            shown = Match._glance if seat is not None and habits[seat].is_bot else Match.sight
            earlier, now = reader.lines, shown(self, seat)
            for entry in log:
                reader.lines += entry.is_for(seat)
            reader.version += reader.lines > earlier or before is None or now != shown(before, seat)
        return self

    def _glance(self, seat: SeatId | None) -> object:
        """What a sight follows from, as far as that is known without building a form."""
        position = self.flow.position
        ids = list(self.reader(seat).ids.values())
        return position.result, self.game.view(position.state, seat), ids, self.waiting_for


def _text_of(position: AnyPosition, state_text: bytes) -> bytes:
    return _encode(replace(position, state=Raw(state_text)))


def _plain(thing: object) -> Any:
    return msgspec.json.decode(_encode(thing))


def _heard_by(log: Sequence[Entry], mover: SeatId) -> list[SeatId] | None:
    if any(entry.to is None for entry in log):
        return None
    return sorted({mover, *(seat for entry in log for seat in entry.to or ())})
