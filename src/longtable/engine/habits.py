"""The prompts that every game has: standing orders, and typing in real dice."""

from typing import Any

from longtable.engine.forms import Form, Number, Pick, Values, toggle
from longtable.engine.parley import Forgo
from longtable.engine.play import Play
from longtable.engine.position import AnyPosition, Entry, Habits, Held, Order, Roll
from longtable.engine.steps import Prompt, SeatId

STANDING_ORDERS = "LT-01"
OWN_DICE = "LT-02"

_ORDERS = {Order.ALWAYS: "Always ask", Order.USUAL: "Ask when it matters", Order.NEVER: "Never ask"}


def passes_unasked(habits: Habits, prompt: Forgo[Any]) -> bool:
    order = habits.orders.get(prompt.about(), Order.USUAL)
    return order is Order.NEVER or (order is Order.USUAL and not prompt.is_worth_asking())


def for_newcomer(position: AnyPosition, seat: SeatId, *, is_bot: bool) -> Habits:
    """A person takes up the real dice and cards that the rest of the table uses."""
    roller = position.table_roller
    if is_bot or roller is None or roller == seat:
        return Habits(is_bot=is_bot)
    return Habits(position.habits[roller].own_dice, decks=list(position.habits[roller].decks))


def rolled_by_hand(roll: Roll, faces: list[int]) -> Entry:
    shown = ", ".join(f"{face} on a d{sides}" for sides, face in zip(roll.sides, faces, strict=True))
    return Entry(f"rolls real dice: {shown}.", OWN_DICE, "table", roll.by, roll.seen_by)


class SetHabits(Prompt[Any]):
    habits: Habits
    topics: dict[str, str]
    decks: dict[str, str] = {}

    whim = 0

    def form(self, state: Any) -> Form:
        fields = [
            Pick(topic, label, list(Order), say=_ORDERS.__getitem__, default=self._order(topic))
            for topic, label in self.topics.items()
        ]
        own_dice = toggle("own_dice", "I roll real dice", default=self.habits.own_dice, rule=OWN_DICE)
        return Form(
            "Standing orders and dice",
            [*fields, own_dice],
            rule=STANDING_ORDERS,
            button="Save",
            help="Say when play should stop to ask you.",
            rare=True,
        )

    def _order(self, topic: str) -> Order:
        return self.habits.orders.get(topic, Order.USUAL)

    def resolve(self, play: Play[Any], own_dice: bool, **orders: Order) -> None:
        if own_dice != self.habits.own_dice:
            text = "now rolls real dice and types them in." if own_dice else "now lets the table roll."
            play.log.append(Entry(text, OWN_DICE, "table", by=self.seat))
        self.habits.own_dice, self.habits.orders = own_dice, orders


class AboutDice(Prompt[Any]):
    """The flow answers these itself, by running the step that is held for `mover` again."""

    roll: Roll
    mover: SeatId | None

    def enter(self, play: Play[Any], values: Values) -> list[tuple[int, int, str]]:
        """What came up."""
        raise NotImplementedError

    def _mark(self, play: Play[Any], does: str, shown: str) -> None:
        purpose = "" if self.roll.is_own else f" for {self.roll.why}"
        play.log.append(Entry(f"{does}{purpose}: {shown}.", OWN_DICE, "table", self.seat, self.roll.seen_by))


class EnterFaces(AboutDice):
    whim = 0  # A hint must not make up the faces of real dice.

    def form(self, state: Any) -> Form:
        names = self.roll.names or [""] * len(self.roll.sides)
        fields = [
            Number(f"die{place}", f"d{sides} {name}".strip(), 1, sides, rule=OWN_DICE)
            for place, (sides, name) in enumerate(zip(self.roll.sides, names, strict=True), 1)
        ]
        return Form(
            f"Roll for {self.roll.why}",
            fields,
            rule=OWN_DICE,
            button="That is what I rolled",
            help="Type in the face of each die.",
        )

    def enter(self, play: Play[Any], values: Values) -> list[tuple[int, int, str]]:
        dice = list(zip(self.roll.sides, values.values(), strict=True))
        self._mark(play, "rolls real dice", ", ".join(f"{face} on a d{sides}" for sides, face in dice))
        return [(sides, face, f"d{sides}") for sides, face in dice]


class EnterCard(AboutDice):
    whim = 0

    def form(self, state: Any) -> Form:
        return Form(
            f"Draw for {self.roll.why}",
            [Pick("card", "What you drew", self.roll.cards, rule=OWN_DICE)],
            rule=OWN_DICE,
            button="That is what I drew",
            help="If yours is not here, it is out of play: set it aside and draw again.",
        )

    def enter(self, play: Play[Any], values: Values) -> list[tuple[int, int, str]]:
        self._mark(play, "draws by hand", values["card"])
        return [(0, 0, values["card"])]  # Its place is found in the deck as it is by then.


class RollForMe(AboutDice):
    """Hand one roll or draw back to the table."""

    def form(self, state: Any) -> Form:
        if getattr(self.roll, "cards", None):
            return Form("Let the table draw this one", rule=OWN_DICE, button="Draw for me")
        return Form("Let the table roll these", rule=OWN_DICE, button="Roll for me")

    def enter(self, play: Play[Any], values: Values) -> list[tuple[int, int, str]]:
        return [(sides, play._chance.roll(sides), "") for sides in self.roll.sides]


def asking_for(held: Held) -> list[AboutDice]:
    roll = held.roll
    return [kind(roll.by, roll, held.seat) for kind in (EnterCard if roll.cards else EnterFaces, RollForMe)]


def not_in_the_deck(roll: Roll) -> Entry:
    """Everyone is told, so that nobody can fish for a card unnoticed."""
    return Entry("entered one that is not in the deck, and draws again.", OWN_DICE, "table", roll.by)
