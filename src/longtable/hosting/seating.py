"""Laying a new table and giving out its seats."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from longtable import shelf
from longtable.engine import forms
from longtable.engine.bots import BOTS, DEFAULT_BOT
from longtable.engine.errors import NotOpen, Unknown
from longtable.engine.game import AnyGame
from longtable.engine.steps import SeatId
from longtable.hosting import tokens
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.views import Created, CreatedSeat
from longtable.store.archive import DEFAULT_PACE, Pace
from longtable.store.rows import Lender, Seat, Terms

_NAME = forms.Text("name", "Name", max=40)


class SeatPlan(Struct):
    player: Literal["me", "invite", "bot"]
    name: str | None = None
    bot: str | None = None


class TablePlan(Struct):
    """What a host asks for."""

    game: str
    scenario: str
    seats: list[SeatPlan]
    rules: dict[str, Any] | None = None
    seed: int | None = None
    pace: Pace = DEFAULT_PACE


class Laid(NamedTuple):
    """A table that is not saved yet: still empty, the seats to be taken at once, and the host's reply."""

    empty: Snapshot
    seats: list[Seat]
    created: Created


class Reseating(NamedTuple):
    """A change of seat, and its line in the log if play has begun."""

    seat: Seat
    says: str


def lay(plan: TablePlan, games: Mapping[str, AnyGame], links: tokens.Links) -> Laid:
    """Check a plan, and make its IDs and tokens. Raises Unknown, Malformed or Refused."""
    game = shelf.find(plan.game, games)
    terms = _terms(plan, game)
    seats, told = [], []
    for number, (wanted, name) in enumerate(zip(plan.seats, terms.names, strict=True)):
        reply = CreatedSeat(name)
        if wanted.player == "bot":
            seats.append(Seat(number, name, bot=_known_bot(wanted.bot or DEFAULT_BOT)))
        elif wanted.player == "me":
            token = tokens.new_token()
            seats.append(Seat(number, name, token_hash=tokens.hashed(token), is_host=True))
            reply = CreatedSeat(name, token, links.seat(terms.id, token))
        told.append(reply)
    return Laid(Snapshot(game, terms), seats, Created(terms.id, links.invite(terms.invite), told))


def _terms(plan: TablePlan, game: AnyGame) -> Terms:
    given = [_NAME.read(seat.name) for seat in plan.seats]
    unattended = all(seat.player == "bot" for seat in plan.seats)
    setup = game.setup(plan.scenario, given, plan.rules or {}, unattended=unattended)
    names: list[str] = []
    for name in setup.names:
        names.append(_distinct(name, names))
    rules = forms.write(game.house_rules_of(plan.scenario), setup.rules)
    table_id, invite = tokens.new_table_id(), tokens.new_invite()
    return Terms(table_id, invite, game.id, plan.scenario, rules, names, plan.seed, plan.pace)


def _known_bot(bot: str) -> str:
    if bot not in BOTS:
        raise Unknown.among("bot", bot, BOTS)
    return bot


def for_guest(now: Snapshot, wanted: SeatId | None, name: str, token: str) -> Reseating:
    """The seat a guest asked for, or else the first open one. The referee's comes last."""
    number = _open_seat(now, wanted)
    lenders = now.place(number).lenders
    name = _name_for(now, number, _NAME.read(name) or now.names[number])
    says = f"{name} takes the referee's seat." if number == now.referee else f"{name} joins the table."
    if lenders:
        says = f"{name} stands in for {lenders[-1].name}."
    return Reseating(Seat(number, name, token_hash=tokens.hashed(token), lenders=lenders), says)


def for_bot(now: Snapshot, wanted: SeatId, by: SeatId) -> Reseating:
    if by not in now.keepers:
        raise NotOpen(f"Only {now.keepers_in_words} may give a seat to a bot.")
    name = now.names[_open_seat(now, wanted)]
    seat = Seat(wanted, name, bot=DEFAULT_BOT, lenders=now.place(wanted).lenders)
    return Reseating(seat, f"{now.names[by]} gives {name}'s seat to a bot.")


def for_nobody(now: Snapshot, number: SeatId, by: SeatId) -> Reseating:
    """A seat that its holder leaves, or that is taken from a person or a bot."""
    _require_seat(now, number)
    if by != number and by not in now.keepers:
        raise NotOpen(f"Only {now.keepers_in_words} may free another's seat.")
    if number not in now.seats:
        raise NotOpen("That seat is empty already.")
    actor, holder = now.names[by], now.names[number]
    if by == number:
        says = f"{actor} leaves the table."
    elif now.is_a_bots(number):
        says = f"{actor} takes {holder}'s seat back from its bot."
    else:
        says = f"{actor} frees {holder}'s seat."
    lenders = now.seats[number].lenders
    name = _name_for(now, number, lenders[-1].name if lenders else now.scenario.roles[number].name)
    return Reseating(Seat(number, name, is_empty=True, lenders=lenders), says)


def on_loan(now: Snapshot, number: SeatId, by: SeatId, to: Literal["bot", "guest"]) -> Reseating:
    """A person's seat, given to a bot or kept open for a newcomer until they take it back."""
    now.started()
    held, is_bots = person_in(now, number), to == "bot"
    if now.is_over:
        raise NotOpen("The game is over.")
    if is_bots and now.people == [number]:
        raise NotOpen("Nobody else is playing, so the game will simply wait for you.")
    assert held.token_hash
    lenders = (*held.lenders, Lender(held.name, held.token_hash, held.is_host, held.person))
    seat = Seat(number, held.name, DEFAULT_BOT if is_bots else None, is_empty=not is_bots, lenders=lenders)
    whose = "their seat" if by == number else f"{held.name}'s seat"
    deed = f"lends {whose} to a bot" if is_bots else f"opens {whose} for a newcomer to stand in"
    return Reseating(seat, f"{now.names[by]} {deed}.")


def taken_back(now: Snapshot, token: str) -> Reseating:
    """A lent seat, for its lender. Whoever has had it since then loses it."""
    if (number := now.lent_by(token)) is None:
        raise NotOpen("You have lent no seat at this table.")
    lenders = now.place(number).lenders
    index = [each.token_hash for each in lenders].index(tokens.hashed(token))
    who = lenders[index]
    name = _name_for(now, number, who.name)
    seat = Seat(number, name, None, who.token_hash, who.is_host, person=who.person, lenders=lenders[:index])
    return Reseating(seat, f"{name} takes their seat back.")


def relinked(now: Snapshot, number: SeatId, token: str) -> Seat:
    """A seat whose person has a new token. If a bot or nobody stands in, that person is its last lender."""
    _require_seat(now, number)
    place = now.place(number)
    if place.lenders and not place.token_hash:
        *earlier, last = place.lenders
        return replace(place, lenders=(*earlier, replace(last, token_hash=tokens.hashed(token))))
    return replace(person_in(now, number), token_hash=tokens.hashed(token))


def person_in(now: Snapshot, number: SeatId) -> Seat:
    _require_seat(now, number)
    if number not in now.people:
        raise NotOpen("No person has that seat.")
    return now.seats[number]


def _open_seat(now: Snapshot, wanted: SeatId | None) -> SeatId:
    if not now.open_seats:
        raise NotOpen("Every seat is taken, and the game has started.")
    if wanted is None:
        return min(now.open_seats, key=lambda number: number == now.referee)
    _require_seat(now, wanted)
    if wanted in now.seats:
        raise NotOpen(f"{now.seats[wanted].name} has that seat. Choose another.")
    return wanted


def _require_seat(now: Snapshot, number: SeatId) -> None:
    if number not in range(len(now.names)):
        raise Unknown(f"There is no such seat: this table's are numbered 0 to {len(now.names) - 1}.")


def _name_for(now: Snapshot, number: SeatId, name: str) -> str:
    return _distinct(name, [other for n, other in enumerate(now.names) if n != number])


def _distinct(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if someone else has it already."""
    taken = {other.casefold() for other in others}
    numbers, candidate = count(2), name
    while candidate.casefold() in taken:
        suffix = f" {next(numbers)}"
        candidate = name[: _NAME.max - len(suffix)].rstrip() + suffix
    return candidate
