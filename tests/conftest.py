"""Settings that spare the whole suite some work."""

import gc
import os

from longtable.cli import GARBAGE_THRESHOLD

gc.set_threshold(GARBAGE_THRESHOLD)
# The tests start some hundred interpreters, and each would compile anew all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    gc.freeze()
