"""The prompts that every game has: standing orders, and typing in real dice."""

from typing import Any

from longtable.engine.forms import Form, Number, Pick, toggle
from longtable.engine.parley import Pass
from longtable.engine.play import Play
from longtable.engine.position import Entry, Habits, Order, Roll
from longtable.engine.steps import Prompt, SeatId

STANDING_ORDERS = "LT-01"
OWN_DICE = "LT-02"

_ORDERS = {Order.ALWAYS: "Always ask", Order.USUAL: "Ask when it matters", Order.NEVER: "Never ask"}


def passes_unasked(habits: Habits, prompt: Pass[Any]) -> bool:
    order = habits.orders.get(prompt.window.topic, Order.USUAL)
    return order is Order.NEVER or (order is Order.USUAL and not prompt.matters)


def rolled_by_hand(roll: Roll, faces: list[int]) -> Entry:
    shown = ", ".join(f"{face} on a d{sides}" for sides, face in zip(roll.sides, faces, strict=True))
    return Entry(f"rolls real dice: {shown}.", OWN_DICE, "table", roll.by, roll.seen_by)


class SetHabits(Prompt[Any]):
    habits: Habits
    topics: dict[str, str]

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


class RollForMe(AboutDice):
    """Hand one roll back to the table."""

    def form(self, state: Any) -> Form:
        return Form("Let the table roll these", rule=OWN_DICE, button="Roll for me")
