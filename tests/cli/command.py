"""Running `longtable` in this process."""

import io
import sys
from unittest import mock

import pytest

from longtable.cli import main


def longtable(*words, typed="", encoding="utf-8"):
    """Its exit status, and what it printed on each stream."""
    stdin = io.TextIOWrapper(io.BytesIO(typed.encode()), encoding)
    stdout, stderr = (io.TextIOWrapper(io.BytesIO(), encoding, write_through=True) for _ in range(2))
    streams = mock.patch.multiple(sys, stdin=stdin, stdout=stdout, stderr=stderr)
    with streams, pytest.raises(SystemExit) as stopped:
        main([str(word) for word in words])
    return stopped.value.code, *(each.buffer.getvalue().decode(encoding) for each in (stdout, stderr))
