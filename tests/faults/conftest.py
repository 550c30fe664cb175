"""Real servers on loopback, for things to go wrong with. Without PostgreSQL its tests skip, except in CI."""

import os

import pytest

from tests.postgres import Postgres, programs
from tests.server import Server, with_toy
from tests.web.client import connect


@pytest.fixture
def env(tmp_path):
    return with_toy(tmp_path / "packages") | {"XDG_DATA_HOME": str(tmp_path / "home")}


@pytest.fixture
def server(tmp_path, env):
    with Server(tmp_path / "data", env=env) as server:
        yield server


@pytest.fixture
def http(server):
    with connect(server) as client:
        yield client


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        notice = "PostgreSQL's initdb was not found."
        pytest.fail(notice) if os.environ.get("CI") == "true" else pytest.skip(notice)
    with Postgres() as running:
        yield running
