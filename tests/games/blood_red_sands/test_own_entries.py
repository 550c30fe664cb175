import re
from pathlib import Path

import pytest

from longtable.games.blood_red_sands.content.own import add_entries
from longtable.games.blood_red_sands.state import Aspect, Goal, Tables
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.table import refused
from tests.games.blood_red_sands.tale import begun

MANUAL = Path(__file__).parents[3] / "docs" / "blood-red-sands-content.md"
EXAMPLE = re.findall(r"```toml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[0]


def read(text):
    tables = Tables()
    add_entries(tables, text)
    return tables


def test_the_manuals_example_reads():
    tables = read(EXAMPLE)
    assert tables.factions[0].main.traits["Owns your debt"] is Aspect.FINESSE
    assert (tables.objectives[0].goal, tables.objectives[0].amount) == (Goal.STEAL, 2)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + EXAMPLE,
        f"```toml\n{EXAMPLE}```",
        EXAMPLE.replace("\n", "\r\n"),
        EXAMPLE.replace("\n", "\r"),
        EXAMPLE.replace("name =", "Name =")
        .replace('"Finesse"', '"FINESSE "')
        .replace("[[extras]]", "[[Extras]]"),
    ],
    ids=["BOM", "fenced", "CRLF", "CR", "case"],
)
def test_it_reads_the_same_however_it_was_saved(saved):
    assert read(saved) == read(EXAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            '"Finesse"',
            '"Finess"',
            "traits, Owns your debt: unknown choice 'Finess'; did you mean 'Finesse'?",
        ),
        ("home =", "hom =", "factions “Salt Guild”, hom: unknown field 'hom'; did you mean 'home'?"),
        ('goal = "steal"', "", "“Empty the Vaults”, goal: This is missing."),
        ("amount = 2", 'amount = "two"', "amount: This should be a whole number."),
        ("amount = 2", "amount = 2000", "2000 is not from 0 to 20."),
        ('"Salt Guild"', "Salt Guild", 'Line 2: Text needs quotation marks: write "Salt Guild".'),
        ("Salt Guild", "market town", "another entry already has that name"),
        ("{target}", "them", "its tale must name {target}"),
        ("Owns your debt", "x" * 41, "takes 1 to 40 characters"),
        ("[[geography]]", '[[geography]]\nextra = "Gost"', "There is no Extra 'Gost'; did you mean 'Ghost'?"),
    ],
)
def test_a_fault_is_named_and_nothing_is_added(old, new, message):
    tables = Tables()
    with refused(message):
        add_entries(tables, EXAMPLE.replace(old, new, 1))
    assert tables == Tables()


@pytest.mark.rule("BRS-H05")
def test_a_groups_faction_can_be_drafted_and_is_dealt_its_own_traits():
    table = begun(quick=False, entries=EXAMPLE.replace("\n", "\r\n"))
    keeper = table.play_until("AddElement")
    if all(row.id != "Salt Guild" for row in table.state.situation.rows):
        keeper.does("AddElement", ANY, kind="factions", factions="Salt Guild")
    table.play_until("AssignEdge").does("AssignEdge", ANY, row="Salt Guild")
    table.play_until("FrameScene")
    (guild,) = [player for player in table.state.players if player.faction == "Salt Guild"]
    assert (guild.main.name, guild.main.place) == ("Factor Imbrie", "the counting house")
