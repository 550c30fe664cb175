"""What a reader, or a guest, is told of a table."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Literal, TypeVar, cast

from msgspec import Raw, json, structs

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
    view, sight = with_play(setting(TableView, now, seat, links, token), now), now.sight(seat)
    view.view = sight.view
    view.log = log.latest(now.passages, now.match, seat) if now.match else []
    view.prompts = [early] if (early := now.start_prompt(seat)) else cast(list[Prompt], sight.prompts)
    return view


def as_json(now: "Snapshot", seat: SeatId | None) -> tuple[object, dict[str, Raw]]:
    """The view of `table_view`, and its prompts by their IDs. They are ready to encode, at little cost."""
    if now.match:
        sent = now.match.sent(seat)
        return sent.view, {} if now.affairs.is_archived else sent.prompts
    return {}, {early["id"]: Raw(json.encode(early))} if (early := now.start_prompt(seat)) else {}


def setting(shape: type[T], now: "Snapshot", seat: SeatId | None, links: Links, token: str) -> T:
    """What holds for as long as the table's seats and affairs do."""
    terms = now.terms
    return shape(
        id=terms.id,
        game=terms.game,
        scenario=terms.scenario,
        seat=seat,
        version=now.version(seat),
        started=False,
        over=False,
        seeded=terms.seed is not None,
        invite=links.invite(terms.invite),
        rules=now.rules_for(seat),
        seats=now.seat_views,
        view=None,
        log=[],
        prompts=[],
        waiting_for=[],
        can_undo=False,
        keeps_seats=seat in now.keepers,
        lent=now.lent_by(token) if token and seat is None else None,
        motion=_motion_view(now),
        limit=now.affairs.limit,
        archived=now.affairs.is_archived,
    )


def with_play(setting: T, now: "Snapshot") -> T:
    """A copy that also has how play stands, though not yet the view, the log or the prompts."""
    view, seat, match = structs.replace(setting), setting.seat, now.match
    if match is None:
        return view
    view.version, view.started = now.version(seat), True
    view.over, view.result = match.result is not None, match.result
    if now.affairs.is_archived:
        return view
    view.waiting_for, view.can_undo = match.waiting_for, match.can_undo(seat)
    view.lingers = now.referee_lingers
    if seat is not None and seat in match.waiting_for:
        view.delegated, view.bots_wait = seat in match.delegated, now.bots_wait_for(seat)
    for clock in clocks.running(now) if now.clocks else ():
        if due := now.clocks.get(clock.key):
            if clock.says is not None:
                view.deadlines = [*view.deadlines, Deadline(clock.says, datetime.fromtimestamp(due, UTC))]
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
