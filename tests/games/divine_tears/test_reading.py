"""Rosters in and out."""

import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from longtable.engine import Refused
from longtable.games.divine_tears import reading
from longtable.games.divine_tears.content.kinds import unit_from
from longtable.games.divine_tears.content.shapes import Bonus, Category
from tests.games.divine_tears.table import muster


def read(text):
    return [(unit.name, unit.size, unit.ap) for unit in reading.read(text).units]


@pytest.mark.parametrize(
    "text",
    [
        'Unit,Size,Points\nSpears,8,200\nKnights,3,"1,200"',
        "Unit,Size,Points,Notes\nSpears,8,200,\nKnights,3,1,200,",
        "\ufeffsep=;\r\nMy army;;\r\n\r\nName;Models;Cost (AP)\r\n"
        "Spears;8;200,00\r\nKnights;3;1 200\r\nTotal;;1 400",
        "Club league\t2,000 points\nPts\tQty\tUnit name\n200 pts\t8\tSpears\n\t\t\n1\xa0200\t3\tKnights",
        "| Unit | Size | AP each |\n| Spears | 8 | 25 |\n| Knights | 3 | 400 |",
        "```csv\nUnit,Size,Points\n\x1b[32mSpears\x1b[0m,8,2E+02\nKnights,3,1.2E+03\n```",
        "| Unit | Size | AP |\n|---|--:|--:|\n| Spears | 8 | 200 |\n| Knights | 3 | 1,200 |",
        "Unit,Size,Points\n,models,pts\nSpears,8,200\nUnit,Size,Points\nKnights,3,1200",
        "First company\nSpears, 8, 200\nKnights, 3, 1,200",
        "Spears\tinfantry\t8\t200\nKnights\tCavalry\t3\t1.200",
    ],
)
def test_a_roster_is_read_however_it_was_saved(text):
    assert read(text) == [("Spears", 8, 200), ("Knights", 3, 1200)]


def test_a_line_without_points_is_reported_as_left_out():
    assert reading.read("Unit;AP\nCore\nLevy 2;200").skipped == ["Core"]
    assert read("Levy 2, 8, 203") == [("Levy 2", 8, 203)]


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("", "No units were found"),
        ("Unit,Size,Points\n\nSpears,8,lots", "Line 3: under Points, “lots” is not a whole number"),
        ("Spears,8,-200\nBows,8,160", "Line 1: under Points"),
        ("Unit,Size,Points\nSpears,8,", "Line 2: Spears has no points"),
        ("Unit,Size,Points\nSpears,800,200", "under Size"),
        ("Unit,Size,Points\n,8,200", "needs a name"),
        ("sep=,\n,8,200", "Line 2: a unit needs a name"),
        ("Unit,Type,Points\nSpears,navy,200", "“navy” is no category"),
        ("Unit,Size,Standard,Points\nSpears,6,8,200", "has 6 fighters, but takes from 8"),
        ("Unit,Points,Bonuses\nSpears,200,Luck", "“Luck” is no bonus"),
        ("Unit,Type,Size,Points\nSered,hero,2,200", "one fighter"),
    ],
)
def test_a_fault_names_its_line_and_its_cause(text, saying):
    with pytest.raises(Refused, match=saying):
        reading.read(text)


@given(st.text(st.sampled_from('Unit,AP;\t|"\n 0123.'), max_size=60))
def test_any_text_is_read_or_refused(text):
    try:
        assert all(unit.ap >= unit.size > 0 for unit in reading.read(text).units)
    except Refused as refusal:
        assert refusal.rule


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@SUM(A1)", "A;=1+1", 'The "Old", Guard', "Éclaireurs", "Total war"]
)
def test_an_export_holds_no_formula_and_is_read_back_the_same(name):
    unit = unit_from(name, Category.CAVALRY, 4, 333, standard=3, most=5, extras=30, bonuses=[Bonus.SPEED])
    text = reading.write([unit])
    for separator in ",;":
        cells = [cell for row in csv.reader(text.splitlines(), delimiter=separator) for cell in row]
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    assert reading.read(text).units == [unit]


def test_pasted_cells_keep_their_tabs_on_the_way_to_the_rules():
    assert muster().write("WL1", "Unit\tRank\tSize\tAP\nOld guard\t\t6\t1 200").sizes("WL1") == {
        "Old guard": 6
    }
