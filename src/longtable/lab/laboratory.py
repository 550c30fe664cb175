"""The studies of a server. Each is led by a thread, and they share one crew of low priority."""

import logging
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Literal, NamedTuple

from longtable.engine.errors import Denied, Refused, Unknown
from longtable.lab.crews import Processes, cores
from longtable.lab.findings import Findings
from longtable.lab.plan import Plan
from longtable.lab.reference import load_game
from longtable.lab.replays import replay
from longtable.lab.simulation import Errand
from longtable.lab.study import Study
from longtable.store.archive import Archive

MOST_AT_ONCE = 4
MOST_KEPT = 40
MOST_GAMES = 100_000
MOST_SECONDS = 600
MOST_REPLAYS = 10
"""Of one study. Each is saved as a table."""
REPLAY_SECONDS = 120
UNWATCHED_SECONDS = 90
"""A browser may let a tab that is out of sight ask only once a minute."""
IDLE_SECONDS = 600
REFRESH_SECONDS = 0.2

logger = logging.getLogger(__name__)


class Busy(Denied):
    """The lab has as much in hand as it will take."""


class Progress(NamedTuple):
    state: Literal["running", "done", "stopped", "failed"]
    played: int
    planned: int
    findings: Findings | None = None
    plans: tuple[Plan, ...] = ()
    """Of each variant in the findings."""
    note: str = ""
    """Why it stopped or failed."""


class Job:
    def __init__(self, study: Study) -> None:
        self.id = secrets.token_urlsafe(16)
        self.progress = Progress("running", 0, study.planned)
        self.replays: dict[tuple[str, int], str] = {}
        """The link to each that has been made, by its variant's label and its number."""
        self.seen_at = self._started_at = time.monotonic()
        self._study = study
        self._is_cancelled = False

    @property
    def is_running(self) -> bool:
        return self.progress.state == "running" and not self._is_cancelled

    def cancel(self) -> None:
        self._is_cancelled = True

    def lead(self, crew: Processes) -> None:
        try:
            note = self._play(crew)
            self.progress = self._now()._replace(state="stopped" if note else "done", note=note)
        except Denied as denial:
            self.progress = self.progress._replace(state="failed", note=denial.message)
        except Exception as crash:
            logger.exception("A study failed.")
            where = " ".join(getattr(crash, "__notes__", ()))
            note = f"The game ran into a bug. {where} The server's log has the details."
            self.progress = self.progress._replace(state="failed", note=note)

    def _play(self, crew: Processes) -> str:
        """Gives why it stopped early, if it did."""
        shown_at = 0.0
        with closing(self._study.run(crew)) as steps:
            for _ in steps:
                now = time.monotonic()
                if self._is_cancelled:
                    return "Cancelled."
                if now - self.seen_at > UNWATCHED_SECONDS:
                    return "It was stopped, as nobody was watching."
                if now - self._started_at > MOST_SECONDS:
                    return f"It was stopped after {MOST_SECONDS // 60} minutes, which is the most."
                if now - shown_at > REFRESH_SECONDS or not self.progress.findings:
                    self.progress, shown_at = self._now(), now
        return ""

    def _now(self) -> Progress:
        study = self._study
        plans = tuple(arm.run.plan for arm in study.begun)
        return Progress("running", study.played, study.planned, study.findings(), plans)


class Laboratory:
    def __init__(self) -> None:
        self._crew = Processes(cores())
        self._jobs: dict[str, Job] = {}
        self._lock = threading.Lock()
        self._desk = threading.BoundedSemaphore(MOST_AT_ONCE)
        self._used_at = time.monotonic()
        self._warm: set[str] = set()

    def warm(self, reference: str) -> None:
        """Have a worker load a game ahead of its first study."""
        with self._lock:
            self._used_at = time.monotonic()
            if reference not in self._warm:
                self._warm.add(reference)
                self._crew.submit(_load, reference)

    @contextmanager
    def admitting(self) -> Iterator[None]:
        """Around any work that a visitor waits for, so that it cannot take up all the server's threads."""
        if not self._desk.acquire(blocking=False):
            raise Busy("The lab is busy with other requests. Try again in a moment.")
        try:
            yield
        finally:
            self._desk.release()

    def start(self, study: Study) -> Job:
        if study.planned > MOST_GAMES:
            raise Refused(
                f"That could take {study.planned:,} games in all, and the most is {MOST_GAMES:,}. "
                "Ask for fewer, or use `longtable simulate`."
            )
        with self._lock:
            if sum(job.is_running for job in self._jobs.values()) >= MOST_AT_ONCE:
                raise Busy(f"The lab is running {MOST_AT_ONCE} studies, which is the most. Try again soon.")
            ended = sorted((j for j in self._jobs.values() if not j.is_running), key=lambda j: j.seen_at)
            if len(self._jobs) >= MOST_KEPT:
                del self._jobs[ended[0].id]
            job = Job(study)
            self._jobs[job.id] = job
        threading.Thread(target=job.lead, args=[self._crew], daemon=True).start()
        return job

    def find(self, job_id: str) -> Job:
        if (job := self._jobs.get(job_id)) is None:
            raise Unknown(
                "The lab no longer has that study. Run it again: the same seed gives the same games."
            )
        job.seen_at = self._used_at = time.monotonic()
        return job

    def replay(self, plan: Plan, number: int) -> Archive:
        """Blocks until a worker has played the game again."""
        with self.admitting():
            errand, until = Errand(self._crew, replay, plan, number), time.monotonic() + REPLAY_SECONDS
            while not errand.is_done():
                if time.monotonic() > until:
                    self._crew.abandon([errand.future])
                    raise Refused(f"That game takes more than {REPLAY_SECONDS} seconds to play again.")
            return errand.future.result()

    def rest(self) -> None:
        """Let the workers go, if they have long had nothing to do."""
        if time.monotonic() - self._used_at > IDLE_SECONDS:
            self._warm.clear()
            self._crew.close()

    def close(self) -> None:
        for job in list(self._jobs.values()):
            job.cancel()
        self._crew.retire()


def _load(reference: str) -> None:
    load_game(reference)
