from contextlib import closing

import pytest
from litestar.testing import TestClient

from longtable.store.connect import url_in
from longtable.store.database import Store
from longtable.web.app import create_app
from longtable.web.door import Door
from tests.refereed import AMBUSH
from tests.toy import TOY


@pytest.fixture
def store(tmp_path):
    with closing(Store(url_in(tmp_path))) as store:
        yield store


@pytest.fixture
def http(store):
    with TestClient(create_app(store, {"toy": TOY}), base_url="http://table.test") as client:
        yield client


@pytest.fixture
def refereed(store):
    """A client of a server that has the game with a referee."""
    app = create_app(store, {"ambush": AMBUSH}, door=Door(["table.test"]))
    with TestClient(app, base_url="http://table.test") as client:
        yield client
