"""How a table stands for someone, in the few words that a list of tables needs."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from longtable.engine.steps import SeatId
from longtable.hosting import news
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.tokens import BadToken
from longtable.kit.words import listed
from longtable.store.database import Store
from longtable.store.memos import Memos

State = Literal["yours", "waiting", "lent", "over", "shut", "unknown"]


class Standing(Struct, omit_defaults=True):
    id: str
    state: State
    """`shut` if the table or the seat is gone, and `unknown` if it cannot be read just now."""
    says: str
    title: str = ""
    names: list[str] = []
    asks: str = ""
    archived: bool = False
    news: bool = False
    """Something has happened since this person last looked."""
    whisper: bool = False


def of(now: Snapshot, tokens: Sequence[str], store: Store) -> Standing:
    """For whoever holds these tokens. It blocks, and raises BadToken if none opens the table."""
    seats = _seats(now, tokens)
    state, says = _state(now, seats, has_lent=any(now.lent_by(token) is not None for token in tokens))
    has_choice = len(now.game.scenarios) > 1
    title = f"{now.game.title}: {now.scenario.title}" if has_choice else now.game.title
    standing = Standing(now.terms.id, state, says, title, now.names, archived=now.affairs.is_archived)
    if len(seats) == 1 and now.match:  # Seats that share a screen may have secrets from one another.
        seat = seats[0]
        seen = news.seen(Memos(store, now.terms.id, now.seats[seat].person))
        unseen = [line for line in news.since(seen, now, seat, now.passages).lines if line.by != seat]
        standing.news, standing.whisper = bool(unseen), any(line.kind == "whisper" for line in unseen)
        standing.asks = next((each["label"] for each in now.sight(seat).prompts if each["required"]), "")
    return standing


def is_awaited(now: Snapshot, seat: SeatId) -> bool:
    """Whether the table needs this seat's person, for a move or for consent."""
    motion = None if now.affairs.is_archived else now.affairs.motion
    return now.is_asked(seat) or bool(motion and not motion.is_carried and seat in now.yet_to_agree(motion))


def _seats(now: Snapshot, tokens: Sequence[str]) -> list[SeatId]:
    readers = set()
    for token in tokens:
        with suppress(BadToken):
            readers.add(now.admit(token))
    if not readers:
        raise BadToken("You no longer have a seat at this table.")
    return [seat for seat in readers if seat is not None]


def _state(now: Snapshot, seats: list[SeatId], *, has_lent: bool) -> tuple[State, str]:
    if any(is_awaited(now, seat) for seat in seats):
        return "yours", "Your move" if any(map(now.is_asked, seats)) else "Your consent is asked"
    if now.match is None:
        can_start = any(map(now.start_prompt, seats))
        return "waiting", "Waiting for players, or for you to start" if can_start else "Waiting for players"
    if result := now.match.result:
        return "over", result.says
    if has_lent:
        return "lent", "Your seat is lent. Open the table to take it back"
    awaited = [now.names[seat] for seat in now.waiting_for]
    return "waiting", f"Waiting for {listed(awaited)}" if awaited else "Not finished"
