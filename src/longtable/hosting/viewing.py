"""What a reader, or a guest, is told of a table."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Literal, TypeVar, cast

from msgspec import Raw, json

from longtable.engine.game import Role
from longtable.engine.steps import SeatId
from longtable.hosting import clocks, log
from longtable.hosting.shapes import Prompt
from longtable.hosting.tokens import Links
from longtable.hosting.views import Deadline, Invitation, MotionView, SeatView, TableView
from longtable.store.rows import Seat

if TYPE_CHECKING:
    from longtable.hosting.snapshot import Snapshot


T = TypeVar("T", bound=TableView)


def table_view(now: "Snapshot", seat: SeatId | None, links: Links, token: str) -> TableView:
    view, sight = frame(TableView, now, seat, links, token), now.sight(seat)
    view.view = sight.view
    view.log = log.latest(now.passages, now.match, seat) if now.match else []
    view.prompts = [early] if (early := now.start_prompt(seat)) else cast(list[Prompt], sight.prompts)
    return view


def prompt_texts(now: "Snapshot", seat: SeatId | None) -> dict[str, Raw]:
    """The prompts of `table_view` as JSON, by their IDs."""
    if now.match:
        return {} if now.affairs.is_archived else now.match.prompt_texts(seat)
    return {early["id"]: Raw(json.encode(early))} if (early := now.start_prompt(seat)) else {}


def frame(shape: type[T], now: "Snapshot", seat: SeatId | None, links: Links, token: str) -> T:
    """All but the view, the log and the prompts."""
    terms, match = now.terms, now.match
    in_play = None if now.affairs.is_archived else match
    view = shape(
        id=terms.id,
        game=terms.game,
        scenario=terms.scenario,
        seat=seat,
        version=now.version(seat),
        started=match is not None,
        over=now.is_over,
        result=match.result if match else None,
        seeded=terms.seed is not None,
        invite=links.invite(terms.invite),
        rules=now.rules_for(seat),
        seats=now.seat_views,
        view=None,
        log=[],
        prompts=[],
        waiting_for=now.waiting_for,
        can_undo=in_play is not None and in_play.can_undo(seat),
        keeps_seats=seat in now.keepers,
        delegated=in_play is not None and seat in in_play.delegated,
        bots_wait=seat is not None and now.bots_wait_for(seat),
        lingers=now.referee_lingers,
        lent=now.lent_by(token) if token and seat is None else None,
        motion=_motion_view(now),
        limit=now.affairs.limit,
        archived=now.affairs.is_archived,
    )
    for clock in clocks.running(now) if now.clocks else ():
        if due := now.clocks.get(clock.key):
            if clock.says is not None:
                view.deadlines.append(Deadline(clock.says, datetime.fromtimestamp(due, UTC)))
            elif clock.seat == seat:
                view.due = datetime.fromtimestamp(due, UTC)
    return view


def _motion_view(now: "Snapshot") -> MotionView | None:
    if (motion := now.affairs.motion) is None:
        return None
    seat = None if motion.matter == "undo" else motion.about
    return MotionView(motion.number, motion.matter, motion.by, seat, motion.says, now.yet_to_agree(motion))


def invitation(now: "Snapshot") -> Invitation:
    game, scenario = now.game, now.scenario
    started, seats = now.match is not None, now.seat_views
    return Invitation(
        now.terms.id, game.id, game.title, scenario.id, scenario.title, started, seats, now.is_over
    )


def seat_views(now: "Snapshot") -> list[SeatView]:
    places = map(now.place, range(len(now.terms.names)))
    return [_seat_view(seat, role) for seat, role in zip(places, now.scenario.roles, strict=False)]


def _seat_view(seat: Seat, role: Role) -> SeatView:
    player: Literal["person", "bot", "open"] = "open" if seat.is_empty else "bot" if seat.bot else "person"
    lent_by = seat.lenders[-1].name if seat.lenders else None
    return SeatView(seat.name, role.role, role.side, player, seat.bot, role.referee, lent_by)
