"""Files of entries, as people save them and as they get them wrong."""

import unicodedata
from pathlib import Path

import pytest

CAMP = Path(__file__).with_name("camp.toml").read_text(encoding="utf-8")
BANDIT = {"name": "Bandit", "life": 7, "move": "d8", "gear": ["Épée", "Light shield"]}

SAVED = {
    "clean": CAMP.encode(),
    "BOM": CAMP.encode("utf-8-sig"),
    "CRLF": CAMP.replace("\n", "\r\n").encode(),
    "UTF-16": CAMP.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + CAMP).encode("utf-16-be"),
    "Windows-1252": CAMP.encode("cp1252"),
    "decomposed accents": unicodedata.normalize("NFD", CAMP).encode(),
    "no accents in a reference": CAMP.replace('["Épée"', '["epee"').encode(),
    "letter case": CAMP.replace("[[foe]]", "[[Foe]]").replace('move = "d8"', 'MOVE = "D8"').encode(),
    "stray spaces": CAMP.replace('"Light shield"', '" light  SHIELD "')
    .replace('"Bandit"', '"Bandit "')
    .encode(),
    "no game": CAMP.partition("\n")[2].encode(),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_however_it_was_saved_it_reads_the_same(me, friend, data):
    me.imports(data).raise_for_status()
    friend.imports(CAMP)
    assert me.entries == friend.entries
    assert me.entries["Bandit"] == BANDIT


@pytest.mark.parametrize(
    ("old", "new", "line", "fix"),
    [
        ('"Light shield"', '"sper"', 13, "did you mean 'Spear'?"),
        ("life = 7", "lief = 7", 11, "did you mean 'life'?"),
        ("life = 7", "life = 0", 11, "1"),
        ('"d8"', '"d7"', 12, "d8"),
        ('"1d4"', '"1d0"', 7, "side"),
        ('zone = "The tents"', 'zone = "The tens"', 19, "did you mean 'The tents'?"),
        ("[[encounter]]", "[[encountre]]", 15, "encounter"),
        ('name = "Bandit"', 'name = "Bandit', 10, "quot"),
    ],
)
def test_a_fault_is_named_with_its_line_and_nothing_is_imported(me, old, new, line, fix):
    reply = me.imports(CAMP.replace(old, new))
    said = reply.json()["error"]
    assert reply.status_code == 422
    assert "camp.toml" in said and f"line {line}" in said and fix in said, said
    assert me.entries == {}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no entries"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not"),
        (CAMP.replace("sky-and-sea", "chess").encode(), "chess"),
        (b"a = " + b"[" * 5000, "deep"),
        (b"#" * 2**21, "1 MiB"),
    ],
    ids=["empty", "a picture", "another game", "deep", "huge"],
)
def test_what_is_no_file_of_entries_is_refused(me, data, cause):
    reply = me.imports(data)
    assert reply.is_client_error and cause in reply.json()["error"], reply.text


def test_an_export_brings_back_the_same_library(me, friend):
    me.imports(CAMP)
    me.add("hero", name='"Q" <b>\\ ]] # ñ', about="Two\nlines, and '''quotes'''.")
    friend.imports(me.ask("GET", "/export").content).raise_for_status()
    assert friend.entries == me.entries and len(me.entries) == 4


def test_one_entry_is_exported_with_all_that_it_needs(me, friend):
    me.imports(CAMP)
    friend.imports(me.ask("GET", "/export", params={"kind": "foe", "name": "bandit"}).content)
    assert sorted(friend.entries) == ["Bandit", "Épée"]


def test_a_name_that_is_taken_is_kept_twice_unless_it_is_to_be_replaced(me):
    tougher = CAMP.replace("life = 7", "life = 9")
    me.imports(CAMP)
    assert me.imports(CAMP).json()["imported"] == []
    me.imports(tougher, dry_run=True)
    assert len(me.entries) == 3
    me.imports(tougher, replace=True)
    assert (len(me.entries), me.entries["Bandit"]["life"]) == (3, 9)
    me.imports(CAMP)
    assert sorted(entry["life"] for entry in me.entries.values() if "life" in entry) == [7, 9]
