"""From a file to a library, and from there to a table."""

import json

import pytest

from longtable.cli import main
from longtable.engine import Refused
from longtable.engine.errors import Denied
from tests.games.anglerre.brawl import first_blow
from tests.games.anglerre.reading.printing import BULLET, MARSH, block, paged, pdf

NAMES = ["Fen Lurker", "Lurker Fry", "Dame Tallow"]


@pytest.fixture
def run(capsys, tmp_path):
    def run(data, *flags):
        (file := tmp_path / "book").write_bytes(data)
        with pytest.raises(SystemExit) as stopped:
            main(["import", "anglerre", str(file), "--data", str(tmp_path / "data"), *flags])
        assert not stopped.value.code
        return capsys.readouterr().out

    return run


def test_the_command_previews_then_imports_and_a_second_time_is_harmless(run):
    book = ("A preface of some length, with no block in it. " * 25_000 + "\n\n" + MARSH).encode()
    assert len(book) > 2**20
    preview = run(book, "--dry-run")
    assert "Would import 3 entries" in preview
    assert "Stress: 6 Physical, 4 Composure" in preview
    assert "? The stunt Bog Breath is text only" in preview

    reply = json.loads(run(MARSH.encode(), "--json"))
    assert [each["name"] for each in reply["imported"]] == NAMES
    assert reply["imported"][1]["skills"] == {"Bite": 2, "Tusks": 2}
    assert {"kind": "stunt", "name": "Bog Breath"} in reply["supporting"]

    again = json.loads(run(MARSH.encode(), "--json"))
    assert (again["imported"], "supporting" in again) == ([], False)
    assert again["skipped"][0] == {"where": "line 7, “Fen Lurker”", "why": "It is already in the library."}


def test_a_pdf_is_told_by_its_pages(keeper):
    report = keeper.import_file(pdf(paged(MARSH)), "marsh.pdf")
    assert [(each["name"], each["where"]) for each in report.imported] == [
        *zip(NAMES, ["page 1", "page 2", "page 3"], strict=True)
    ]


def test_a_block_with_a_fault_is_skipped_and_brings_nothing_with_it(keeper):
    faulty = block("Vast Hob", boxes=30, more=f"Stunts {BULLET} Drip: wets")
    report = keeper.import_file((faulty + block()).encode(), "")
    assert [each["name"] for each in report.imported + report.supporting] == ["Moss Hob"]
    assert [(each.where, each.why) for each in report.skipped] == [
        ("line 3, “Vast Hob”", "Physical: 30 is not from 0 to 12.")
    ]


def test_a_stunt_that_its_owner_has_given_effects_is_linked_from_then_on(keeper):
    keeper.save("stunt", {"name": "Bog Breath", "group": "Imported", "effects": [{"amount": 1}]})
    report = keeper.import_file(MARSH.encode(), "")
    assert "Bog Breath" not in str([report.supporting, report.imported[0]["unsure"]])
    assert "Bog Breath" in report.imported[0]["read"]["Stunts"]


def test_toml_is_still_toml(keeper):
    keeper.import_file(MARSH.encode(), "")
    assert keeper.import_file(keeper.export().encode(), "").imported == []
    with pytest.raises(Refused, match="did you mean 'Fists'"):
        keeper.import_file(b'[[foe]]\nname = "Hob"\nskills = { Fist5 = 1 }', "")


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "No stat blocks were found. A stat block has a name"),
        (b"Dear diary", "No stat blocks were found"),
        (b"PK\x03\x04", "is a Word document"),
        (b"%PDF-1.7 and no more", "This PDF is damaged"),
        (pdf([""]), "has no text, only pictures"),
        (pdf(["Hob"], password="moss"), "This PDF is locked"),
        (b"[[foe]]\n" + b"#" * 2**20, "the most is 1 MiB"),
        (b"x" * 5_000_001, "more than 5,000,000 characters"),
        (b"Hob\nGood Extra\n" * 501, "more than 500 stat blocks"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_cannot_be_read_gets_one_message(keeper, data, says):
    with pytest.raises(Denied, match=f"^book.*{says}"):
        keeper.import_file(data, "book")


@pytest.mark.rule("LOA-470", "LOA-G69")
@pytest.mark.parametrize("name", NAMES)
def test_an_imported_creature_fights_as_printed_whatever_rules_it_breaks(keeper, name):
    keeper.import_file(MARSH.encode(), "")
    number = keeper.library().entries.of("foe")[name].number
    assert first_blow(name, number, keeper.export("foe", name))
