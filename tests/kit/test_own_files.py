"""A game's own files skip the forgiving reader when they can, and none of its checks."""

from typing import Annotated

import pytest
from msgspec import Meta, Struct

from longtable.engine import Kind, Refused
from longtable.kit import DICE_NOTATION, names_a
from longtable.kit.entry_files import read_own_files
from longtable.kit.fitting import Fitting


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


class Den(Struct):
    beasts: dict[str, list[Beast]] = {}
    depth: Annotated[int, Meta(le=9)] = 0
    note: str | None = None


class Bite(Struct):
    damage: Annotated[str, DICE_NOTATION]


@pytest.mark.parametrize(
    ("given", "shape"),
    [
        ({"beasts": {"north": [{"name": "Fox"}]}, "depth": 3}, Den),
        ({"beasts": {"north": [{"name": "Fox", "hunt": "Hare"}]}}, Den),
        ({"beasts": {" north": [{"name": "Fox"}]}}, Den),
        ({"beasts": {"north": [{"name": "Red  fox"}]}}, Den),
        ({"Depth": 3}, Den),
        ({"depth": 10}, Den),
        ({"note": ""}, Den),
        ([{"damage": "d6+1"}], list[Bite]),
        ([{"damage": "sharp"}], list[Bite]),
    ],
)
def test_being_trusted_changes_no_value_and_no_fault(given, shape):
    quick, slow = Fitting(given, shape, trusted=True), Fitting(given, shape)
    assert (quick.value, repr(quick.faults)) == (slow.value, repr(slow.faults))
