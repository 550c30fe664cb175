"""What the prompts and rolls about one construct have in common."""

from collections.abc import Sequence
from typing import Any, ClassVar

from longtable.engine import Field, Form, Play, Preview, Refused, SeatId
from longtable.games.anglerre import odds
from longtable.games.anglerre.content.constructs.figures import YARD
from longtable.games.anglerre.content.ladder import about
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.constructs import posts
from longtable.games.anglerre.rules.rolling import pausing, rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Figure, Roll, State
from longtable.kit import lower_first, pick
from longtable.kit.referee import REFEREE


class Duty(Act):
    """Something done in free play with the construct `who`. Its card on the board has a button for it."""

    whim = 0.1
    words: ClassVar[str]
    rule: ClassVar[str]
    advice: ClassVar[str] = ""

    def is_open(self, state: State, figure: Figure) -> bool:
        return True

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        return ()

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        label = f"{figure.label}: {lower_first(self.words)}"
        fields = [pick("figure", "Construct", [figure]), *self.fields(state, figure)]
        return Form(label, fields, rule=self.rule, button=label, help=self.advice, rare=True)

    def hands(self, state: State) -> list[Figure]:
        """Those aboard whom this seat runs."""
        return own(self.seat, posts.aboard(state, state.figure(self.who)))

    def payers(self, state: State) -> list[Figure]:
        figure = state.figure(self.who)
        people = [*filter(None, [owner_of(state, figure)]), *posts.aboard(state, figure)]
        return own(self.seat, list({each.id: each for each in people}.values()))


class Chore(Duty):
    """A duty that is one roll. `roll` raises Refused if it cannot be tried, and changes nothing."""

    needs_leave: ClassVar[bool] = False

    def roll(self, state: State, figure: Figure, *args: Any, **answer: Any) -> tuple[Roll, "About"]:
        raise NotImplementedError

    def preview(self, view: State, **answer: Any) -> Preview:
        roll, outcome = self.roll(view, **answer)
        return Preview(f"{prospects(roll)} {outcome.promise(view)}".strip(), self.words)

    def resolve(self, play: Play[State], **answer: Any) -> None:
        rolls.begin(play, *self.roll(play.state, **answer), needs_leave=self.needs_leave)


class About(rolls.Outcome):
    """What comes of a roll that concerns the construct `who`."""

    who: str

    def lapses(self, state: State) -> bool:
        return pausing.is_void(state) or state.find(self.who) is None

    def promise(self, state: State) -> str:
        """What a success will bring."""
        return ""


def own(seat: SeatId, people: Sequence[Figure]) -> list[Figure]:
    return [each for each in people if seat in (REFEREE, each.runner)]


def owner_of(state: State, figure: Figure) -> Figure | None:
    """The character whose it is."""
    owner = state.here(figure.as_craft.owner)
    return owner if owner and owner.tier != "organization" else None


def prospects(roll: Roll) -> str:
    ours = ", ".join(f"{each.label} {each.amount:+}" for each in roll.actor.parts if each.amount) or "+0"
    return f"{ours} against {roll.other.total:+}: {odds.in_words(roll)}."


def has_stunt(person: Figure, name: str) -> bool:
    return any(each.stunt.name == name for each in person.stunts)


def is_described_as(person: Figure, names: Sequence[str]) -> bool:
    """By its occupation, or by one of its own aspects."""
    texts = [person.occupation, *(each.text for each in person.aspects if each.is_lasting)]
    padded = [f" {''.join(c if c.isalpha() else ' ' for c in text.casefold())} " for text in texts]
    return any(f" {name.casefold()} " in text for name in names for text in padded)


def require_licence(buyer: Figure, what: Sequence[str]) -> None:
    if what and not is_described_as(buyer, YARD.licences):
        raise Refused(
            f"{what[0]} is restricted: {buyer.label} would need to be "
            f"one of these: {', '.join(YARD.licences)}.",
            rule="LOA-393",
        )


def payment(state: State, payer: Figure, what: str, cost: int, rule: str) -> Roll:
    if payer.no_funds_until > state.seconds:
        raise Refused(
            f"{payer.label} is out of funds for {about(payer.no_funds_until - state.seconds)}.",
            rule="LOA-070",
        )
    side = side_of(state, payer, "Resources", ["acting", "test"])
    return actions.unopposed(state, f"{payer.label} pays for {what}", rule, side, cost)


def require_time(state: State, until: int, what: str, rule: str) -> None:
    if until > state.seconds:
        raise Refused(f"{what} for {about(until - state.seconds)}. Let time pass first.", rule=rule)
