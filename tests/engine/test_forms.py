from enum import Enum
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from longtable.engine import Number, Pick, Picks, Rows, Text, forms, toggle
from longtable.engine.errors import Denied, Malformed, Refused


class Die(NamedTuple):
    id: str
    face: int


class Hand(Enum):
    LEFT = "left"
    RIGHT = "right"


DICE = [Die("a", 2), Die("b", 5), Die("c", 5)]
HAND = Pick("hand", "Hand", list(Hand))
SPARE = Pick("spare", "Spare", DICE, optional=True, default=DICE[0])
THROW = Picks("dice", "Dice", DICE, min=1, max=2, default=DICE[:1], say=lambda die: f"a {die.face}")
REACH = Number("reach", "Reach", 1, 6, when=("hand", [Hand.LEFT]), rule="R-1", folded=True)
CRY = Text("cry", "Cry", ["Ho!"], required=True, max=10)
GEAR = Rows("gear", "Gear", [Number("weight", "Weight", 0, 3, 1), toggle("worn", "Worn")], max=2)
FIELDS = [HAND, SPARE, THROW, REACH, CRY, GEAR]

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


@pytest.mark.parametrize(
    ("field", "sent", "value"),
    [
        (HAND, "left", Hand.LEFT),
        (HAND, ["right"], Hand.RIGHT),
        (Pick("n", "N", [3, 4]), 4, 4),
        (Pick("n", "N", ["only"]), None, "only"),
        (SPARE, None, DICE[0]),
        (SPARE, [], None),
        (toggle("t", "T"), "yes", True),
        (toggle("t", "T"), True, True),
        (toggle("t", "T"), None, False),
        (THROW, ["c", "a"], [DICE[2], DICE[0]]),
        (THROW, "b", [DICE[1]]),
        (THROW, None, [DICE[0]]),
        (REACH, 6, 6),
        (Number("n", "N", 0, 3, 2), 0, 0),
        (CRY, None, "Ho!"),
        (CRY, " a\x1b\n\u202eb ", "a b"),
        (Text("t", "T", ["Ho!"]), None, ""),
        (GEAR, [{}, {"weight": 3}], [{"weight": 1, "worn": False}, {"weight": 3, "worn": False}]),
    ],
)
def test_an_answer_is_read_as_its_value(field, sent, value):
    assert field.read(sent) == value


@pytest.mark.parametrize(
    ("field", "sent", "denial", "says"),
    [
        (HAND, None, Malformed, "needs an answer"),
        (HAND, {"id": "left"}, Malformed, "the ID of an option"),
        (HAND, "foot", Refused, "'foot' is not one of the choices"),
        (HAND, ["left", "right"], Refused, "choose 1; you chose 2"),
        (THROW, [], Refused, "at least 1; you chose 0"),
        (THROW, ["a", "b", "c"], Refused, "at most 2; you chose 3"),
        (THROW, ["a", "a"], Refused, "twice"),
        (REACH, 7, Refused, "7 is not from 1 to 6"),
        (REACH, True, Malformed, "whole number"),
        (REACH, 2.0, Malformed, "whole number"),
        (CRY, "  ", Refused, "write a few words"),
        (CRY, "x" * 11, Refused, "11 characters; the most is 10"),
        (CRY, 3, Malformed, "takes text"),
        (GEAR, {}, Malformed, "takes a list"),
        (GEAR, [{}, {}, {}], Refused, "at most 2"),
        (GEAR, [{"wieght": 1}], Malformed, "did you mean 'weight'"),
    ],
)
def test_a_bad_answer_is_denied_with_the_reason(field, sent, denial, says):
    with pytest.raises(denial, match=says):
        field.read(sent)


def test_a_field_is_asked_only_when_its_condition_holds():
    assert forms.read(FIELDS, {"hand": "right", "reach": 99})["reach"] is None
    with pytest.raises(Malformed, match="Reach"):
        forms.read(FIELDS, {"hand": "left"})


def test_a_description_holds_what_a_page_needs():
    assert REACH.describe() == {
        "name": "reach",
        "label": "Reach",
        "kind": "number",
        "min": 1,
        "max": 6,
        "rule": "R-1",
        "when": {"field": "hand", "is": ["left"]},
        "folded": True,
    }
    dice = THROW.describe()
    assert (dice["kind"], dice["many"], dice["default"]) == ("pick", True, ["a"])
    assert dice["options"][1] == {"id": "b", "label": "a 5"}
    assert [field["name"] for field in GEAR.describe()["fields"]] == ["weight", "worn"]


def test_an_unfinished_answer_is_read_as_far_as_it_goes():
    values = forms.read_partial(FIELDS, {"dice": ["a", "b", "c", "z"], "reach": "far", "gear": 3})
    assert values == {"hand": None, "spare": DICE[0], "dice": DICE, "reach": None, "cry": "Ho!", "gear": []}


def test_an_unfinished_answer_may_give_numbers_as_a_finished_one_may():
    assert forms.read_partial([Picks("n", "N", [1, 2])], {"n": [2]}) == {"n": [2]}


def test_sampled_values_survive_the_wire():
    for seed in range(200):
        values = forms.sample(FIELDS, Random(seed))
        assert forms.read(FIELDS, forms.write(FIELDS, values)) == values


_names = st.sampled_from([*(field.name for field in FIELDS), "weight", "worn"])
_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12) | st.sampled_from("abc"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_names, inner, max_size=3),
    max_leaves=6,
)


@seeded
@given(_json)
def test_any_json_gives_values_or_a_denial(sent):
    for answer in [sent, *({"hand": "left", "reach": 1, field.name: sent} for field in FIELDS)]:
        if isinstance(answer, dict):
            assert len(forms.read_partial(FIELDS, answer)) == len(FIELDS)
        try:
            values = forms.read(FIELDS, answer)
        except Denied as denial:
            assert denial.message
        else:
            assert forms.read(FIELDS, forms.write(FIELDS, values)) == values
