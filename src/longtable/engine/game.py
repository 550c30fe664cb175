"""What a game declares about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Struct

from longtable.engine import forms
from longtable.engine.content import Content
from longtable.engine.dice_lines import DICE
from longtable.engine.errors import Refused, Unknown
from longtable.engine.habits import OWN_DICE, STANDING_ORDERS
from longtable.engine.lab import Lab
from longtable.engine.play import Play
from longtable.engine.position import AnyPosition
from longtable.engine.reading import Reader
from longtable.engine.saving import Saver
from longtable.engine.steps import Prompt, SeatId, Step
from longtable.engine.telling import Telling

if TYPE_CHECKING:
    from longtable.engine.bots import Adviser, Bot

S = TypeVar("S")
V = TypeVar("V")

UNDO = "LT-03"
SEATS = "LT-05"
TIME = "LT-06"
CONSENT = "LT-07"


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    """What "why?" shows: a rule in our own words, and whether it is the book's."""

    title: str
    text: str
    source: Literal["book", "house ruling", "Longtable"] = "book"
    section: str = ""
    see: tuple[str, ...] = ()
    """The rulings that settle what this rule leaves open."""


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    """What the coach tells a new player, once, when a mechanism first comes up.

    It comes up when their form, or a new line of their log, cites one of `rules`, or when they are asked
    one of `prompts`, which are names of classes. "Why?" opens the card of its first rule.
    """

    title: str
    text: str
    rules: tuple[str, ...] = ()
    prompts: tuple[str, ...] = ()


_TABLE_CARDS = {
    rule: Card(title, text, "Longtable", "At this table")
    for rule, title, text in [
        (
            STANDING_ORDERS,
            "Standing orders",
            "Play stops for a seat that could respond to something. Its standing orders say whether it is "
            "asked always, only when that is likely to matter, or never.",
        ),
        (
            OWN_DICE,
            "Real dice and cards",
            "A seat, or the whole table, may roll real dice and draw real cards, and enter what came up. "
            "Whoever chooses that for the table also enters what belongs to nobody, and the bots' if they "
            "like, but never a secret that is kept from them. The log marks each entry, and a move that is "
            "waiting for one cannot be withdrawn.",
        ),
        (
            UNDO,
            "Undo",
            "You may take back your own moves as far as the last roll, the last secret revealed or the last "
            "move by another seat. Going further back needs the referee, or every person's agreement. What "
            "was undone stays in the log, struck out, and the dice are rolled afresh. No undo goes past a "
            "change of seat or the end of the game.",
        ),
        (
            SEATS,
            "Seats change hands",
            "A seat may be lent to a bot or a newcomer, and its player takes it back with their own link. It "
            "may also be left for good, and a referee may start with seats empty: a bot then stands in, "
            "though not for the referee. Every such change, and every new link, is logged.",
        ),
        (
            TIME,
            "Time limits and deadlines",
            "The host or the referee may limit how long play waits for a person. When time is up, their "
            "chance to respond is passed up. If the table has chosen so, a bot also makes their other moves "
            "until play no longer waits for them, but never the referee's. A game may have deadlines too.",
        ),
        (
            CONSENT,
            "Asking the table",
            "Going back past a roll and exporting a game in progress need the referee, or every person's "
            "agreement. Lending another's seat or making a new link for it needs the host, the referee or "
            "all the others. One refusal ends a request. The host or the referee may archive the table, "
            "which stops play until it is reopened, and may then delete it.",
        ),
        (
            DICE,
            "Dice in chat",
            "Type /roll 2d6+1 to roll for all to see, /secret for only you and the referee, /odds for the "
            "exact chances, or /help for the notation. The table rolls these dice, and they change nothing "
            "in the game. A comparison tests the total. An exploding die is rolled again at most 10 times.",
        ),
    ]
}


class Credit(Struct, frozen=True):
    """The book that a game's rules come from."""

    book: str
    authors: str
    publisher: str = ""
    note: str = ""
    licence: str = ""
    """What the book's licence allows, for the credits page."""


class Role(Struct, frozen=True):
    """What one seat plays. `name` stands in until its player gives one. An umpire's `side` is empty."""

    role: str
    side: str
    name: str
    referee: bool = False


class Setup(Struct, frozen=True):
    """What a table starts from. `rules` holds a value for every house rule."""

    scenario: str
    names: list[str]
    rules: dict[str, Any]
    unattended: bool
    """Only bots play, so any house limit that keeps a game from running for ever must be on."""
    empty: list[SeatId] = []
    """The seats that nobody has yet. Only a table with a referee starts with any."""


@dataclass(frozen=True, kw_only=True)
class Scenario(Generic[S]):
    """A way to play. `start` gives the opening state and first step, and may refuse the house rules."""

    id: str
    title: str
    blurb: str = ""
    lasts: str = ""
    """How long it takes, such as "15 to 30 minutes"."""
    roles: Sequence[Role]
    """One for each seat, up to the most that can play."""
    seats: int
    min_seats: int
    start: Callable[[Setup], tuple[S, Step[S]]]
    house_rules: Sequence[forms.Field] = ()
    """Its own, besides the game's. One with the name of a game's takes its place."""
    moves: int = 300
    """About how many moves a game takes, with the usual house rules."""
    brief: Mapping[str, Any] = field(default_factory=dict)
    """House rules, in wire form, that make a short game of it for the check and for tests."""
    again: str = "Play again"
    """The button that opens the next table, after a result that has a `sequel`."""

    @cached_property
    def referee(self) -> SeatId | None:
        return next((seat for seat, role in enumerate(self.roles) if role.referee), None)


def _none(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, V]):
    """A game: its state `S`, what a seat may see of it `V`, and everything the table needs to run it."""

    id: str
    title: str
    blurb: str = ""
    credit: Credit | None = None
    package: str
    """Where its steps are defined, and its `board` folder if it has one."""
    state: type[S]
    scenarios: Sequence[Scenario[S]]
    cards: Mapping[str, Card]
    lessons: Mapping[str, Lesson] = field(default_factory=dict)
    """What the coach says in a first game, by an ID that lasts. Of several that are due, the first leads."""
    view: Callable[[S, SeatId | None], V]
    """All that a seat, or a watcher (None), may know. It may share parts with the state: never change it."""
    imagine: Callable[[V, Random], S]
    """A state that gives this view, with the secrets made up. It may share parts with the view."""
    anytime: Callable[[S, SeatId], Sequence[Prompt[S]]] = _none
    """What the book lets a seat do "at any time"."""
    faults: Callable[[S], Sequence[str]] = _none
    """The game's own invariants: a sentence for each that this state breaks."""
    house_rules: Sequence[forms.Field] = ()
    """Those of every scenario."""
    topics: Mapping[str, str] = field(default_factory=dict)
    """A label for each kind of response window, by its topic."""
    decks: Mapping[str, str] = field(default_factory=dict)
    """A label for each deck or bag that people may draw from by hand, by its name in `play.draw_card`."""
    odds: Callable[[V, S], str] | None = None
    """Given a view and the state that an answer makes of it, the odds of the roll that is now due, if any."""
    steady: "Bot[V] | None" = None
    """The bot that plays by rules of thumb, and gives hints."""
    sharp: "Adviser[V, S] | None" = None
    """Tells the bot that searches what to try, and how to judge it. Without it, playouts run to the end."""
    board: Callable[[V, SeatId | None], Mapping[str, Any]] | None = None
    """What the templates in its `board` folder need besides `view` and `seat`. None for a plain page."""
    telling: Telling[V] = field(default_factory=Telling)
    """How its log reads as a chronicle."""
    content: Content | None = None
    """What people can make for it and keep in a library."""
    reader: Reader | None = None
    """Reads such entries from a pasted text, a text file or a PDF."""
    reseat: Callable[[Play[S], SeatId, str | None], None] | None = None
    """Told the name of whoever takes a seat once play has begun, or None when they leave it."""
    lab: Lab[S] = field(default_factory=Lab)
    """What the balance lab measures and may vary, besides wins and house rules."""
    upgrades: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = ()
    """Each turns a saved position, as plain JSON, into the next format. Only ever append to this."""

    @property
    def format(self) -> int:
        return len(self.upgrades) + 1

    @cached_property
    def all_cards(self) -> Mapping[str, Card]:
        return {**self.cards, **_TABLE_CARDS}

    def scenario(self, scenario_id: str) -> Scenario[S]:
        for scenario in self.scenarios:
            if scenario.id == scenario_id:
                return scenario
        raise Unknown.among("scenario", scenario_id, [scenario.id for scenario in self.scenarios])

    def house_rules_of(self, scenario_id: str) -> list[forms.Field]:
        """All that apply to a scenario: its own, and then the game's."""
        own = self.scenario(scenario_id).house_rules
        names = {rule.name for rule in own}
        return [*own, *(rule for rule in self.house_rules if rule.name not in names)]

    def setup(
        self,
        scenario_id: str,
        names: Sequence[str | None],
        rules: Mapping[str, Any],
        *,
        unattended: bool,
        empty: Sequence[SeatId] = (),
    ) -> Setup:
        """Check what a host asked for. `rules` is in wire form, and a missing name is the role's."""
        scenario = self.scenario(scenario_id)
        least, most = scenario.min_seats, len(scenario.roles)
        if not least <= len(names) <= most:
            wanted = least if least == most else f"{least} to {most}"
            raise Refused(f"{scenario.title} takes {wanted} seats, not {len(names)}.")
        filled = [name or role.name for name, role in zip(names, scenario.roles, strict=False)]
        values = forms.read(self.house_rules_of(scenario_id), dict(rules))
        setup = Setup(scenario_id, filled, values, unattended, list(empty))
        scenario.start(setup)
        return setup

    def describe(self) -> dict[str, Any]:
        """The game as `GET /api/games` lists it."""
        return {
            "id": self.id,
            "title": self.title,
            "blurb": self.blurb,
            "house_rules": [rule.describe() for rule in self.house_rules],
            "scenarios": [
                {
                    "id": scenario.id,
                    "title": scenario.title,
                    "blurb": scenario.blurb,
                    "lasts": scenario.lasts,
                    "seats": scenario.seats,
                    "min_seats": scenario.min_seats,
                    "max_seats": len(scenario.roles),
                    "roles": msgspec.to_builtins(list(scenario.roles)),
                    "house_rules": [rule.describe() for rule in self.house_rules_of(scenario.id)],
                    "again": scenario.again,
                }
                for scenario in self.scenarios
            ],
        }

    def decode(self, saved: bytes) -> AnyPosition:
        """A position of the current format, from its JSON."""
        return self._saver.decode(saved)

    def copy(self, position: AnyPosition) -> AnyPosition:
        return self.decode(msgspec.json.encode(position))

    @cached_property
    def _saver(self) -> Saver:
        return Saver(self.state, self.package)


AnyGame = Game[Any, Any]
