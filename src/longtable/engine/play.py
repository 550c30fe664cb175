"""The handle through which rules act: on the state, the log, chance and the flow of play."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from longtable.engine.chance import Chance
from longtable.engine.position import Entry, Known, Order, Position, Result, Roll, Rolled, Thread
from longtable.engine.steps import SeatId, Step

S = TypeVar("S")
T = TypeVar("T")
Pending = TypeVar("Pending", bound=Step[Any])


class FacesNeeded(Exception):
    """A seat that rolls its own dice, or draws its own cards, must do so before the step can go on."""

    def __init__(self, roll: Roll, *, again: bool = False) -> None:
        self.roll = roll
        self.again = again  # The card that it named is not in the deck.


class Play(Generic[S]):
    """One move in progress, with every step that follows from it. A playout has one for all its moves."""

    def __init__(self, position: Position[S, Step[S]], chance: Chance, is_heard: bool = True) -> None:
        self.state = position.state
        self.is_heard = is_heard
        """False in a playout, where nobody reads or rolls by hand. A rule may then skip only wording."""
        self.log: list[Entry] = []
        self.drawn: list[int] = []
        self.rolled: list[Rolled] = []
        self.revealed = False
        self._position = position
        self._chance = chance
        self._sides: list[int] = []  # of each face drawn
        self._typed: dict[int, str] = {}  # what people entered, by its place among those
        self._known: list[Known] = []  # what to give a step that is run again
        self._may_hold = False  # whether the flow is ready to stop for real dice
        self._thread: Thread[Step[S]] | None = None
        self._next: list[Step[S]] = []

    # The log

    def say(self, text: str, *, rule: str, to: Sequence[SeatId] | None = None) -> None:
        """Tell the table, or only the seats in `to`, what happened and by which rule."""
        if self.is_heard:
            self.log.append(Entry(text, rule, to=None if to is None else list(to)))

    def say_pass(self, text: str, *, rule: str, to: Sequence[SeatId] | None = None) -> None:
        """Say that someone chose to do nothing. A player who is catching up is spared the line."""
        if self.is_heard:
            self.log.append(Entry(text, rule, "pass", to=None if to is None else list(to)))

    def heading(self, text: str, *, rule: str) -> None:
        if self.is_heard:
            self.log.append(Entry(text, rule, "heading"))

    def quote(self, seat: SeatId, words: str, *, rule: str) -> None:
        """Record a seat's narration, if it gave any."""
        if words and self.is_heard:
            self.log.append(Entry(words, rule, "words", by=seat))

    # Chance and secrets

    def roll(
        self,
        sides: Sequence[int],
        *,
        by: SeatId | None,
        why: str,
        names: Sequence[str] = (),
        seen_by: list[SeatId] | None = None,
        by_hand: bool = True,
    ) -> list[int]:
        """Roll a die for each number of sides. `why` and `names` tell a seat with real dice what to roll.

        A roll that not everyone may know of must give `seen_by`. Without `by_hand`, play never waits for it.
        """
        if not self.is_heard:
            return self._chance.roll_each(sides)
        dice = list(sides)
        if self._may_hold and by_hand and not self._knows(dice):
            hand = self._position.hand_for(by, seen_by, None)
            if hand is not None:
                raise FacesNeeded(Roll(hand, dice, why, list(names), seen_by, hand == by))
        faces = list(map(self._face, dice))
        self.rolled.append(Rolled(by, dice, faces[:], len(self.drawn) - 1 in self._typed, seen_by))
        return faces

    def successes(self, dice: int, sides: int, face: int, by: SeatId | None, why: str) -> int:
        """Roll a pool of dice in the open, never by hand, and count those that show `face` or more."""
        if not self.is_heard:
            return self._chance.successes(dice, sides, face)
        return sum(each >= face for each in self.roll([sides] * dice, by=by, why=why, by_hand=False))

    def is_by_hand(self, by: SeatId | None, seen_by: list[SeatId] | None = None) -> bool:
        """Whether play would wait for such a roll, and so show everyone that there is one."""
        return self._position.hand_for(by, seen_by, None) is not None

    @property
    def may_wait(self) -> bool:
        """Whether anyone uses real dice or cards. If not, no roll needs a step of its own to be held in."""
        return self._may_hold

    def draw(self, cards: list[T]) -> T:
        """Take one at random out of those left, by lot. A deck has no order, so it has none to leak."""
        return cards.pop(self._face(len(cards)) - 1)

    def draw_card(
        self,
        cards: list[T],
        *,
        deck: str,
        by: SeatId | None,
        why: str,
        say: Callable[[T], str] = str,
        seen_by: list[SeatId] | None = None,
        among: Sequence[T] | None = None,
    ) -> T:
        """Draw from one of `Game.decks`, which people may have on their table. `say` names a card.

        Whoever draws is shown the cards left. If those are a secret, `among` gives the ones to show.
        """
        sides, _, typed = self._known[0] if self._known else (0, 0, "")
        if typed and typed in (names := [say(card) for card in cards]):
            self._known[0] = (len(cards), names.index(typed) + 1, typed)
        elif typed or sides != len(cards):
            self._known.clear()
            hand = self._position.hand_for(by, seen_by, deck) if self._may_hold else None
            if hand is not None:
                offered = list(dict.fromkeys(map(say, cards if among is None else among)))
                if len(offered) > 1:
                    roll = Roll(hand, [len(cards)], why, [], seen_by, hand == by, offered)
                    raise FacesNeeded(roll, again=bool(typed) and not sides)
        return self.draw(cards)

    def reveal(self) -> None:
        """Someone has learned a secret, so this move cannot be taken back. Chance needs no such call."""
        self.revealed = True

    def _knows(self, dice: list[int]) -> bool:
        return [die for die, _, _ in self._known[: len(dice)]] == dice

    def _face(self, sides: int) -> int:
        if not self.is_heard:
            return self._chance.roll(sides)
        if self._known and self._known[0][0] != sides:  # Play has moved on, and the step takes another path.
            self._known.clear()
        if self._known:
            _, face, typed = self._known.pop(0)
            if typed:
                self._typed[len(self.drawn)] = typed
        else:
            face = self._chance.roll(sides)
        self._sides.append(sides)
        self.drawn.append(face)
        return face

    # The flow of play

    def is_bot(self, seat: SeatId) -> bool:
        """For sparing people a wait, and never for a rule: in a simulation, no seat counts as a bot's."""
        return self._position.habits[seat].is_bot

    def always_asks(self, topic: str) -> bool:
        """Whether a seat wants every window on a topic. If not, one that cannot matter need not be opened."""
        for habits in self._position.habits:
            if topic in habits.orders and habits.orders[topic] is Order.ALWAYS:
                return True
        return False

    def then(self, *steps: Step[S]) -> None:
        """Take these steps next, in order, before whatever was already pending."""
        self._next += steps

    def together(self, *threads: Sequence[Step[S]]) -> None:
        """Play several runs of steps side by side. This thread goes on once they have all ended."""
        assert self._thread is not None, "Only a step can split its thread."
        for steps in threads:
            self._position.begin(list(steps), parent=self._thread.id)

    def before(self, kind: type[Step[S]], steps: Sequence[Step[S]]) -> None:
        """Play a run of steps beside all else. The nearest pending step of a kind waits until it ends."""
        self._position.begin(list(steps), parent=self._locate(kind)[0].id)

    def pending(self, kind: type[Pending]) -> Pending:
        """The nearest pending step of a kind. A child hands over its result by setting a field of it."""
        thread, index = self._locate(kind)
        found = thread.steps[index]
        assert isinstance(found, kind)
        return found

    def cancel(self, kind: type[Step[S]]) -> None:
        """Drop the nearest pending step of a kind without running it."""
        thread, index = self._locate(kind)
        del thread.steps[index]

    def unwind(self, to: type[Step[S]]) -> None:
        """Drop all that stands before the nearest pending step of a kind, interrupts included."""
        thread, index = self._locate(to)
        del thread.steps[index + 1 :]
        self._next.clear()
        dropped = [thread.id]
        for other in self._position.threads[self._position.threads.index(thread) + 1 :]:
            if other.pauses or other.parent in dropped:
                dropped.append(other.id)
                other.steps.clear()
                other.held.clear()

    def finish(self, result: Result) -> None:
        """End the game. No further step is taken."""
        self._position.result = result

    def _mark(self) -> tuple[int, int, int]:
        """How far this move has come."""
        return len(self.log), len(self.drawn), len(self.rolled)

    def _drawn_since(self, mark: tuple[int, int, int]) -> list[Known]:
        places = range(mark[1], len(self.drawn))
        return [(self._sides[at], self.drawn[at], self._typed.get(at, "")) for at in places]

    def _rewind(self, position: Position[S, Step[S]], mark: tuple[int, int, int]) -> None:
        """Go back to a copy taken earlier in this move. The move cannot be undone after that."""
        self._position, self.state, self._next, self.revealed = position, position.state, [], True
        lines, drawn, rolled = mark
        del self.log[lines:], self.drawn[drawn:], self._sides[drawn:], self.rolled[rolled:]
        self._typed = {at: typed for at, typed in self._typed.items() if at < drawn}

    def _locate(self, kind: type[Step[Any]]) -> tuple[Thread[Step[S]], int]:
        for thread in self._lineage():
            index = len(thread.steps)
            while index:
                index -= 1
                if isinstance(thread.steps[index], kind):
                    return thread, index
        raise LookupError(f"No {kind.__name__} is pending.")

    def _lineage(self) -> list[Thread[Step[S]]]:
        """This thread and its ancestors and, from something done at any time, what it interrupted."""
        threads = self._position.threads
        if len(threads) == 1:
            return threads
        by_id = {thread.id: thread for thread in threads}
        line, thread = [], self._thread
        while thread is not None:
            line.append(thread)
            thread = None if thread.parent is None else by_id[thread.parent]
        is_aside = not line or line[-1] is not threads[0]
        return line + threads[::-1] * is_aside
