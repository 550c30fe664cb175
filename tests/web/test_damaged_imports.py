"""Exports that have the right shape, and still cannot be a table."""

import json

import pytest

from longtable.hosting import rehearsal, transfer
from longtable.store import archive, census
from longtable.web import panels
from tests.web.client import create


@pytest.fixture
def export(http, store):
    party = create(http).hide_charms()
    return json.loads(archive.encode(transfer.export_table(store, party.created["id"])))


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"seat": 2**63}, "a seat that is not at the table"),
        ({"undoes": 2**63}, "had not been made"),
        ({"undoes": -(2**64)}, "had not been made"),
        ({"prompt": "\0"}, "cannot have been asked"),
    ],
)
def test_a_record_that_no_database_could_hold_is_refused(http, export, change, says):
    export["records"][-1] |= change
    reply = http.post("/api/imports", json=export)
    assert (reply.status_code, says in reply.json()["error"]) == (400, True)


@pytest.mark.parametrize(
    ("render", "says"),
    [(lambda *_: 1 / 0, "ZeroDivisionError"), (lambda *_: sum(abs(n) for n in range(10**12)), "within")],
)
def test_a_table_that_cannot_be_drawn_is_not_kept(http, store, export, monkeypatch, render, says):
    monkeypatch.setattr(rehearsal, "MOST_SECONDS", 0.2)
    monkeypatch.setattr(panels, "render", render)
    reply = http.post("/api/imports", json=export)
    assert (reply.status_code, says in reply.json()["error"]) == (400, True)
    assert census.count_tables(store) == 1
