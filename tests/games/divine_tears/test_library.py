"""Lists that are kept between tables."""

import pytest

from longtable.engine import Entries, Refused
from longtable.games.divine_tears import GAME
from longtable.kit.references import plain
from longtable.kit.writing import to_toml
from tests.games.divine_tears.table import muster

CSV = "sep=;\nThe Old Guard;;\nUnit;Size;Points\nCore\nSpears;8;203\nKnights;3;1 200\n"


def test_a_spreadsheet_becomes_a_list_that_a_company_can_take():
    (found,) = GAME.reader.read(CSV, Entries()).found
    assert (found.entry.name, found.read["In all"]) == ("The Old Guard", "2 units, 1,403 AP")
    assert found.unsure == ["“Core” has no points, and is left out."]
    kept = to_toml(GAME.id, [(found.kind, plain(found.entry))])
    table = muster().do("WriteList", about={"company_id": "WL1"}, source="library", kept=kept)
    assert table.company("WL1").units == muster().write("WL1", CSV).company("WL1").units


def test_a_fault_in_the_file_names_its_line():
    with pytest.raises(Refused, match="Line 5: under Points"):
        GAME.reader.read(CSV.replace("203", "lots"), Entries())
