"""What a notice says: only what a watcher could see, as a whole group may share a channel."""

import re

from longtable.engine.steps import SeatId
from longtable.hosting.notices.outbox import Notice
from longtable.hosting.snapshot import Snapshot


def your_move(now: Snapshot, seat: SeatId, url: str) -> Notice:
    return _notice(f"Your move, {_name(now, seat)}", "The table is waiting for you.", now, url)


def game_over(now: Snapshot, url: str) -> Notice:
    return _notice("The game is over", "Come and see how it ended.", now, url)


def trial(now: Snapshot, seat: SeatId, url: str) -> Notice:
    return _notice(f"A test for {_name(now, seat)}", "You will be told here when it is your move.", now, url)


def _notice(title: str, says: str, now: Snapshot, url: str) -> Notice:
    return Notice(title, f"{now.game.title}: {now.scenario.title}. {says}\n{url}/t/{now.terms.id}")


def _name(now: Snapshot, seat: SeatId) -> str:
    """Only its words, so that a name cannot be a link, markup or a ping such as @everyone."""
    return " ".join(re.findall(r"[^\W_]+(?:['-][^\W_]+)*", now.names[seat])) or f"seat {seat + 1}"
