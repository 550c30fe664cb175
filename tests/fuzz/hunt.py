"""Running a fuzzer to its end, and gathering one example of each fault that it meets."""

import logging
import time
import traceback
from collections import Counter
from contextlib import closing, contextmanager
from pathlib import Path

from hypothesis import HealthCheck, Phase, given, seed, settings
from litestar.testing import TestClient

from longtable.engine.errors import Denied
from longtable.store.connect import url_in
from longtable.store.database import Store
from longtable.web.app import create_app

HANG_SECONDS = 20
"""Of this process's CPU time, for one input."""


class Hunt(logging.Handler):
    """It also hears the bugs that a server logs, since their details reach no client."""

    def __init__(self, examples, seed=0):
        super().__init__(logging.ERROR)
        self.examples, self.seed = examples, seed
        self.faults, self.outcomes, self.slowest = {}, Counter(), 0.0
        self._input = None

    def run(self, strategy, attempt):
        @seed(self.seed)
        @settings(
            max_examples=self.examples,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(strategy)
        def each(value):
            with self.trying(value):
                self.outcomes[attempt(value) or "read"] += 1

        each()

    @contextmanager
    def trying(self, value):
        self._input, began = value, time.process_time()
        logging.getLogger().addHandler(self)
        try:
            yield
        except Denied:
            self.outcomes["refused"] += 1
        except Exception as fault:
            self._note(fault)
        finally:
            logging.getLogger().removeHandler(self)
        self.slowest = max(self.slowest, spent := time.process_time() - began)
        if spent > HANG_SECONDS:
            self.faults["a hang"] = repr(self._input)[:600]

    def note(self, *what):
        """A better description of the input that is being tried."""
        self._input = what

    def emit(self, record):
        if record.exc_info:
            self._note(record.exc_info[1])

    def _note(self, fault):
        frames = traceback.extract_tb(fault.__traceback__)
        last = ([each for each in frames if "longtable" in Path(each.filename).parts] or frames)[-1]
        where = f"{type(fault).__name__} at {'/'.join(Path(last.filename).parts[-2:])}:{last.lineno}"
        self.faults.setdefault(where, f"{str(fault)[:200]} <- {repr(self._input)[:600]}")


@contextmanager
def serving(folder):
    """A client of a server in this process. No notice service is allowed, so nothing leaves it."""
    with closing(Store(url_in(folder))) as store, TestClient(create_app(store)) as http:
        yield http
