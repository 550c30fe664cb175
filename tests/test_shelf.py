from types import SimpleNamespace

import pytest

from longtable import shelf
from longtable.engine.errors import Unknown


def test_a_game_that_does_not_load_is_not_called_unknown(monkeypatch):
    monkeypatch.setattr(shelf, "installed", dict)
    monkeypatch.setattr(shelf, "entries", lambda: SimpleNamespace(names={"broken"}))
    with pytest.raises(Unknown, match="'broken' is installed, but no game of that ID loads"):
        shelf.find("broken")
