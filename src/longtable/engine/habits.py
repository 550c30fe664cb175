"""The prompts that every game has: standing orders, and entering real dice and cards."""

from collections.abc import Sequence
from random import Random
from typing import Any

from longtable.engine.forms import Field, Form, Pick, Picks, Preview, Values, toggle
from longtable.engine.hand_fields import Drawn, Face
from longtable.engine.parley import Forgo
from longtable.engine.play import Play
from longtable.engine.position import AnyPosition, Entry, Habits, Held, Known, Order, Roll, Scope
from longtable.engine.steps import Prompt, SeatId

STANDING_ORDERS = "LT-01"
OWN_DICE = "LT-02"

_ORDERS = {Order.ALWAYS: "Always ask", Order.USUAL: "Ask when it matters", Order.NEVER: "Never ask"}
_SCOPES = {Scope.ME: "Just me", Scope.TABLE: "The whole table", Scope.BOTS: "The whole table, bots too"}
_SCOPE_HELP = "For the whole table, each person enters their own, and you enter what belongs to nobody."


def by_standing_order(prompts: Sequence[Prompt[Any]], habits: Sequence[Habits]) -> Forgo[Any] | None:
    """The first of these prompts that declines for a seat which is not to be asked, if any does."""
    for prompt in prompts:
        if prompt._forgoes and isinstance(prompt, Forgo) and _passes_unasked(habits[prompt.seat], prompt):
            return prompt
    return None


def _passes_unasked(habits: Habits, prompt: Forgo[Any]) -> bool:
    if habits.orders and (order := habits.orders.get(prompt.about(), Order.USUAL)) is not Order.USUAL:
        return order is Order.NEVER
    return not prompt.is_worth_asking()


def for_newcomer(position: AnyPosition, seat: SeatId, *, is_bot: bool) -> Habits:
    """A person takes up the real dice and cards that the rest of the table uses."""
    roller = position.table_roller
    if is_bot or roller is None or roller == seat:
        return Habits(is_bot=is_bot)
    return Habits(position.habits[roller].own_dice, decks=list(position.habits[roller].decks))


class SetHabits(Prompt[Any]):
    habits: Habits
    topics: dict[str, str]
    decks: dict[str, str]

    whim = 0

    def form(self, state: Any) -> Form:
        orders = [
            Pick(topic, label, list(Order), say=_ORDERS.__getitem__, default=self._order(topic))
            for topic, label in self.topics.items()
        ]
        return Form(
            "Standing orders and dice",
            [*orders, *self._by_hand()],
            rule=STANDING_ORDERS,
            button="Save",
            help="Say when play should stop to ask you.",
            rare=True,
        )

    def _order(self, topic: str) -> Order:
        return self.habits.orders.get(topic, Order.USUAL)

    def _by_hand(self) -> list[Field]:
        habits, decks = self.habits, self.decks
        dice = toggle("own_dice", "I roll real dice", default=habits.own_dice, rule=OWN_DICE)
        cards = Picks("decks", "I draw real", list(decks), say=decks.__getitem__, default=habits.decks)
        scope = Pick(
            "scope",
            "That goes for",
            list(Scope),
            say=_SCOPES.__getitem__,
            default=habits.scope,
            help=_SCOPE_HELP,
        )
        return [dice, cards, scope] if decks else [dice, scope]

    def sample(self, state: Any, rng: Random) -> Values:
        return {"scope": Scope.ME} if rng.random() < 0.6 else {}

    def resolve(
        self, play: Play[Any], own_dice: bool, scope: Scope, decks: Sequence[str] = (), **orders: Order
    ) -> None:
        habits, chosen = self.habits, [deck for deck in self.decks if deck in decks]
        habits.orders = orders
        if (own_dice, chosen, scope) == (habits.own_dice, habits.decks, habits.scope):
            return
        if scope is not Scope.ME:
            self._set_table(play, own_dice, chosen, scope)
            return
        if habits.scope is not Scope.ME:
            self._set_table(play, False, [], Scope.ME)
        if own_dice != habits.own_dice:
            self._tell(
                play, "now rolls real dice and types them in." if own_dice else "now lets the table roll."
            )
        if chosen != habits.decks:
            self._tell(
                play, f"now draws real {self._named(chosen)}." if chosen else "now lets the table draw."
            )
        habits.own_dice, habits.decks = own_dice, chosen

    def _set_table(self, play: Play[Any], own_dice: bool, decks: list[str], scope: Scope) -> None:
        for each in play._position.habits:
            each.scope = Scope.ME
            if not each.is_bot:
                each.own_dice, each.decks = own_dice, list(decks)
        if not (own_dice or decks):
            self._tell(play, "lets the table roll and draw for everyone.")
            return
        self.habits.scope = scope
        real = " and ".join(filter(None, ["dice" * own_dice, self._named(decks)]))
        whose = "the bots' and the table's own" if scope is Scope.BOTS else "the table's own"
        self._tell(play, f"has everyone use real {real}, and will enter {whose}.")

    def _named(self, decks: list[str]) -> str:
        return " and ".join(self.decks[deck][0].lower() + self.decks[deck][1:] for deck in decks)

    def _tell(self, play: Play[Any], text: str) -> None:
        play.log.append(Entry(text, OWN_DICE, "table", by=self.seat))


class AboutDice(Prompt[Any]):
    """The flow answers these itself, by running the step that is held for `mover` again."""

    roll: Roll
    mover: SeatId | None

    def enter(self, play: Play[Any], values: Values) -> list[Known]:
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
            Face(f"die{place}", f"d{sides} {name}".strip(), 1, sides, rule=OWN_DICE)
            for place, (sides, name) in enumerate(zip(self.roll.sides, names, strict=True), 1)
        ]
        return Form(
            f"Roll for {self.roll.why}",
            fields,
            rule=OWN_DICE,
            button="That is what I rolled",
            help="Enter the face of each die.",
        )

    def enter(self, play: Play[Any], values: Values) -> list[Known]:
        dice = list(zip(self.roll.sides, values.values(), strict=True))
        self._mark(play, "rolls real dice", ", ".join(f"{face} on a d{sides}" for sides, face in dice))
        return [(sides, face, f"d{sides}") for sides, face in dice]


class EnterCard(AboutDice):
    whim = 0

    def form(self, state: Any) -> Form:
        return Form(
            f"Draw for {self.roll.why}",
            [Drawn("card", "What you drew", self.roll.cards, rule=OWN_DICE)],
            rule=OWN_DICE,
            button="That is what I drew",
            help="Not here? Set it aside, and draw again.",
        )

    def preview(self, view: Any, card: str) -> Preview:
        return Preview(f"You drew: {card}.")

    def enter(self, play: Play[Any], values: Values) -> list[Known]:
        self._mark(play, "draws by hand", values["card"])
        return [(0, 0, values["card"])]  # Its place is found in the deck as it is by then.


class RollForMe(AboutDice):
    """Hand one roll or draw back to the table."""

    def form(self, state: Any) -> Form:
        if self.roll.cards:
            return Form("Let the table draw this one", rule=OWN_DICE, button="Draw for me")
        return Form("Let the table roll these", rule=OWN_DICE, button="Roll for me")

    def enter(self, play: Play[Any], values: Values) -> list[Known]:
        return [(sides, play._chance.roll(sides), "") for sides in self.roll.sides]


def asking_for(held: Held) -> list[AboutDice]:
    roll = held.roll
    return [kind(roll.by, roll, held.seat) for kind in (EnterCard if roll.cards else EnterFaces, RollForMe)]


def not_in_the_deck(roll: Roll) -> Entry:
    """Everyone is told, so that nobody can fish for a card unnoticed."""
    return Entry("entered one that is not in the deck, and draws again.", OWN_DICE, "table", roll.by)
