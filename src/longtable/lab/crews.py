"""Who plays the games: this process, processes of low priority, or a Dask cluster."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager
from ctypes import c_bool
from importlib import import_module
from itertools import count
from multiprocessing.connection import Connection
from multiprocessing.sharedctypes import RawArray
from types import SimpleNamespace
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from longtable.engine.errors import Denied

T = TypeVar("T")

AHEAD = 3
"""How many batches are sent out for each worker, so that none waits for its next."""
ALONE_SECONDS = 2.0
GRACE_SECONDS = 3.0
CLUSTER_SECONDS = 10
NICENESS = 10
"""A worker gets about a tenth of a core that another program wants, and so is never starved."""
MOST_PROCESSES = 61
"""Windows allows no more."""

TICKETS = 4096
"""More than can be in hand at once. Each has a flag that workers share, for work that is no longer wanted."""

_BELOW_NORMAL_PRIORITY = 0x4000
_WORKER = SimpleNamespace()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Crew:
    """Does each piece of work at once, in this process."""

    @property
    def room(self) -> int:
        """How many pieces of work are best kept in hand."""
        return 1

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        done: Future[T] = Future()
        done.set_result(work(*arguments))
        return done

    def abandon(self, futures: Collection[Future[Any]]) -> None:
        """Nobody will ask for these."""

    def close(self) -> None:
        """Stop at once."""


class Processes(Crew):
    """Workers that give way to other programs. They start when first needed, also after `close`."""

    def __init__(self, jobs: int) -> None:
        self._jobs = min(jobs, MOST_PROCESSES)
        self._lock = threading.RLock()
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()
        self._is_retired = False
        self._serials = count()
        self._tickets: WeakKeyDictionary[Future[Any], int] = WeakKeyDictionary()
        self._unwanted = RawArray(c_bool, TICKETS)

    @property
    def room(self) -> int:
        return AHEAD * self._jobs

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        with self._lock:
            ticket = next(self._serials) % TICKETS
            self._unwanted[ticket] = False
            try:
                future = self._hired().submit(_do, ticket, work, *arguments)
            except BrokenExecutor:
                self.close()
                future = self._hired().submit(_do, ticket, work, *arguments)
            self._tickets[future] = ticket
            return future

    def abandon(self, futures: Collection[Future[Any]]) -> None:
        """Those not yet begun are skipped. One that will not end costs the workers their lives."""
        with self._lock:
            for future in futures:
                if not future.done():
                    self._unwanted[self._tickets[future]] = True
        if futures:
            timer = threading.Timer(GRACE_SECONDS, self._close_unless_done, [futures])
            timer.daemon = True
            timer.start()

    def close(self) -> None:
        with self._lock:
            for end in self._lifeline:
                end.close()
            if self._pool:
                self._pool.shutdown(wait=False)
            self._pool, self._lifeline = None, ()

    def retire(self) -> None:
        """Close, and take no more work."""
        self._is_retired = True
        self.close()

    def _close_unless_done(self, futures: Collection[Future[Any]]) -> None:
        if not all(future.done() for future in futures):
            self.close()

    def _hired(self) -> ProcessPoolExecutor:
        if self._is_retired:
            raise Denied("The lab is closing.")
        if self._pool is None:
            can_fork = sys.platform == "linux" and threading.active_count() == 1  # The game is loaded then.
            context = multiprocessing.get_context("fork" if can_fork else "spawn")
            self._lifeline = context.Pipe(duplex=False)
            self._pool = ProcessPoolExecutor(
                self._jobs, context, _enlist, (*self._lifeline, self._unwanted, gc.get_threshold())
            )
        return self._pool


class WhenWorthIt(Processes):
    """Plays in this process until the run has proved long enough to repay starting others."""

    def __init__(self, jobs: int) -> None:
        super().__init__(jobs)
        self._alone_until = time.monotonic() + ALONE_SECONDS

    @property
    def room(self) -> int:
        return 1 if time.monotonic() < self._alone_until else super().room

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        return Crew.submit(self, work, *arguments) if self.room == 1 else super().submit(work, *arguments)


class Cluster(Crew):
    def __init__(self, address: str) -> None:
        try:
            dask: Any = import_module("distributed")
        except ImportError:
            raise Denied("A cluster needs Dask. Install Longtable with its extra `cluster`.") from None
        try:
            dask.comm.get_address_host_port(address)  # A client that is given a bad one cannot be closed.
            self._client = dask.Client(address, timeout=CLUSTER_SECONDS, set_as_default=False)
        except (OSError, ValueError) as fault:
            raise Denied(f"No Dask scheduler answers at {address!r}: {fault}") from fault
        try:
            self._client.wait_for_workers(1, CLUSTER_SECONDS)
        except TimeoutError:
            self.close()
            raise Denied(f"The Dask scheduler at {address!r} has no workers.") from None
        self._threads: int = sum(self._client.nthreads().values())
        self._executor = self._client.get_executor(pure=False)

    @property
    def room(self) -> int:
        return AHEAD * self._threads

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        future: Future[T] = self._executor.submit(work, *arguments)
        return future

    def close(self) -> None:
        self._client.close()


@contextmanager
def hire(jobs: int | None = 1, cluster: str | None = None) -> Iterator[Crew]:
    """Without a number of `jobs`, there is one for each core."""
    if cluster is not None:
        crew: Crew = Cluster(cluster)
    elif (jobs or cores()) == 1:
        crew = Crew()
    else:
        crew = Processes(jobs) if jobs else WhenWorthIt(cores())
    with closing(crew):
        yield crew


def _enlist(
    lifeline: Connection, far_end: Connection, unwanted: Any, thresholds: tuple[int, int, int]
) -> None:
    """Starts a worker. It ends as soon as its parent lets go of the lifeline, or dies."""
    far_end.close()
    _WORKER.unwanted = unwanted
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(*thresholds)
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), _BELOW_NORMAL_PRIORITY)  # -1 is this process.
    else:
        os.nice(NICENESS)
    threading.Thread(target=_hold, args=[lifeline], daemon=True).start()


def _do(ticket: int, work: Callable[..., T], *arguments: Any) -> T:
    if _WORKER.unwanted[ticket]:
        raise CancelledError
    return work(*arguments)


def _hold(lifeline: Connection) -> None:
    try:
        lifeline.poll(None)
    finally:
        os._exit(0)
