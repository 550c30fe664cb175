"""What a reader, or a guest, is told of a table."""

from datetime import UTC, datetime
from itertools import islice
from typing import TYPE_CHECKING, Literal, cast

from longtable.engine.game import Role
from longtable.engine.steps import SeatId
from longtable.hosting import clocks, log
from longtable.hosting.shapes import Prompt
from longtable.hosting.tokens import Links
from longtable.hosting.views import Deadline, Invitation, LogLine, MotionView, SeatView, TableView
from longtable.store.rows import Seat

if TYPE_CHECKING:
    from longtable.hosting.snapshot import Snapshot


def table_view(now: "Snapshot", seat: SeatId | None, links: Links, token: str) -> TableView:
    terms, match = now.terms, now.match
    sight = now.sight(seat)
    view = TableView(
        id=terms.id,
        game=terms.game,
        scenario=terms.scenario,
        seat=seat,
        version=now.version(seat),
        started=match is not None,
        over=sight.result is not None,
        result=sight.result,
        seeded=terms.seed is not None,
        invite=links.invite(terms.invite),
        rules=now.rules_for(seat),
        seats=now.seat_views,
        view=sight.view,
        log=_recent_lines(now, seat),
        prompts=[early] if (early := now.start_prompt(seat)) else cast(list[Prompt], sight.prompts),
        waiting_for=sight.waiting_for,
        can_undo=sight.can_undo,
        keeps_seats=seat in now.keepers,
        delegated=sight.delegated,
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


def _recent_lines(now: "Snapshot", seat: SeatId | None) -> list[LogLine]:
    if now.match is None:
        return []
    if seat not in now.told:
        now.told[seat] = list(islice(log.lines(now.passages, now.match, seat), log.RECENT))[::-1]
    return now.told[seat]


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
