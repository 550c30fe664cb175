from contextlib import closing

import pytest
from litestar.testing import TestClient

from longtable.games.sky_and_sea import GAME
from longtable.store.connect import url_in
from longtable.store.database import Store
from longtable.web.app import create_app


class Owner:
    """Whoever holds one library's key."""

    def __init__(self, http, key):
        self.http, self.headers = http, {"Authorization": f"Bearer {key:-<16}"}

    def ask(self, method, path="", **how):
        return self.http.request(method, f"/api/library/{GAME.id}{path}", headers=self.headers, **how)

    def add(self, kind, /, **entry):
        return self.ask("POST", "/entries", json={"kind": kind, "entry": entry}).raise_for_status().json()

    def imports(self, data, **params):
        content = data.encode() if isinstance(data, str) else data
        return self.ask("POST", "/import", content=content, params={"filename": "camp.toml"} | params)

    @property
    def entries(self):
        return {each["name"]: each["entry"] for each in self.ask("GET").json()["entries"] if "id" in each}


@pytest.fixture
def http(tmp_path):
    with (
        closing(Store(url_in(tmp_path))) as store,
        TestClient(create_app(store, {GAME.id: GAME}), base_url="http://table.test") as client,
    ):
        yield client


@pytest.fixture
def me(http):
    return Owner(http, "mine")


@pytest.fixture
def friend(http):
    return Owner(http, "a-friends")
