import importlib
import sys

import pytest

from tests.docs.pages import TIPTOE


@pytest.fixture
def tiptoe(monkeypatch):
    """The guide's package, imported from where it stands."""
    monkeypatch.syspath_prepend(TIPTOE / "src")
    return importlib.import_module("tiptoe")


@pytest.fixture
def no_tiptoe(monkeypatch):
    """Its name is free, though another test may have imported it."""
    monkeypatch.delitem(sys.modules, "tiptoe", raising=False)
