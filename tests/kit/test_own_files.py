"""A game's own files skip the forgiving reader when they can, and none of its checks."""

from typing import Annotated

import pytest
from msgspec import Struct

from longtable.engine import Kind, Refused
from longtable.kit import names_a
from longtable.kit.entry_files import read_own_files


class Beast(Struct):
    name: str
    hunts: Annotated[str, names_a("beast")] = ""


KINDS = [Kind(id="beast", title="Beast", plural="Beasts", shape=Beast)]
FOX = '[[beast]]\nname = "Fox"\nhunts = "hare"\n'


@pytest.mark.parametrize("hare", ['[[beast]]\nname = "Hare"', "[[Beasts]]\nName = “Hare”"])
def test_an_entry_may_name_one_in_a_later_file_however_that_is_typed(hare):
    beasts = read_own_files({"a": FOX, "b": hare}, KINDS).built_in.of("beast")
    assert beasts == {"Fox": Beast("Fox", "Hare"), "Hare": Beast("Hare")}


@pytest.mark.parametrize(
    ("second", "says"),
    [
        ('[[beast]]\nname = "Hare"\nhunt = "Fox"', "b, line 3, .*unknown field 'hunt'"),
        ('[[beast]]\nname = "Hares"', "a, line 3, .*unknown beast 'hare'"),
        ('[[beast]]\nname = "Hare"\n[[beast]]\nname = "fox"', "b, line 4, .*already called “Fox”"),
        ("[[beast]]\nname = Hare", "b, line 2: Text needs quotation marks"),
    ],
)
def test_a_fault_is_told_by_its_file_and_line(second, says):
    with pytest.raises(Refused, match=says):
        read_own_files({"a": FOX, "b": second}, KINDS)
