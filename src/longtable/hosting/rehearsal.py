"""Trying a position that came from a file, before the event loop is trusted with it.

Its shape has been checked, but it may name a seat that is not there, or give a hero a billion boxes to draw.
"""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from longtable.engine.errors import Denied, Malformed
from longtable.engine.game import AnyGame

MOST_SECONDS = 15
"""Of this thread's own time, so that a busy machine refuses nothing."""
_CALLS_BETWEEN_LOOKS = 10_000


class _Overrun(BaseException):
    """Not an Exception, which the code that it interrupts might catch."""


@contextmanager
def rehearsing(game: AnyGame) -> Iterator[None]:
    """Raises Malformed if what is inside crashes, or does not end."""
    until, calls, earlier = time.thread_time() + MOST_SECONDS, count(1), sys.getprofile()

    def watch(*_: object) -> None:
        if not next(calls) % _CALLS_BETWEEN_LOOKS and time.thread_time() > until:
            raise _Overrun

    cannot = f"This table export is damaged: {game.title} cannot show it"
    sys.setprofile(watch)  # A thread cannot be stopped from outside.
    try:
        yield
    except Denied:
        raise
    except _Overrun:
        raise Malformed(f"{cannot} within {MOST_SECONDS} seconds.") from None
    except Exception as fault:
        raise Malformed(f"{cannot} ({repr(fault)[:200]}).") from fault
    finally:
        sys.setprofile(earlier)
