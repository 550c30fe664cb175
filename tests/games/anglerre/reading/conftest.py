from contextlib import closing

import pytest

from longtable.games.anglerre import GAME
from longtable.library.keeper import Keeper
from longtable.store.connect import url_in
from longtable.store.database import Store


@pytest.fixture
def keeper(tmp_path):
    with closing(Store(url_in(tmp_path))) as store:
        yield Keeper(store, GAME, "someone")
