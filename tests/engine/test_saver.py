"""A position is saved in parts, and only those that have changed are loaded again."""

import msgspec
import pytest
from msgspec import UNSET, Struct, UnsetType

from longtable.engine import Step
from longtable.engine.position import Position
from longtable.engine.saving import Saver, view_parts


class Wait(Step):
    pass


class Plain(Struct, rename="camel"):
    old_dice: list[int]
    new_dice: list[int]


class Listed(Plain, array_like=True):
    pass


class Tagged(Plain, tag=True):
    pass


class Sparse(Plain):
    note: str | UnsetType = UNSET


class Derived(Plain, dict=True):
    def __post_init__(self):
        self.total = sum(self.new_dice)


def moved(shape, new_dice):
    saver, position = Saver(shape, __name__), Position(shape([1], [2]), [], [])
    earlier = saver.parts(position)
    position.state.new_dice = new_dice
    return saver, position, saver.parts(position, earlier), earlier


@pytest.mark.parametrize("shape", [Plain, Listed, Tagged, Sparse, Derived])
def test_any_state_is_saved_as_its_usual_json_and_reloads_as_it_would_load(shape):
    saver, position, parts, earlier = moved(shape, (3, 4))
    assert msgspec.json.encode(parts) == msgspec.json.encode(position)
    reloaded = saver.reload(position, parts, earlier)
    assert reloaded == saver.load(parts) == Position(shape([1], [3, 4]), [], [])
    assert getattr(reloaded.state, "total", 7) == 7


def test_a_changed_field_that_would_not_load_is_an_error():
    saver, *moment = moved(Plain, ["three"])
    with pytest.raises(msgspec.ValidationError, match="newDice"):
        saver.reload(*moment)


def test_a_view_shares_the_text_of_only_the_fields_that_are_the_states_own():
    _, position, parts, _ = moved(Plain, [3])
    shown = view_parts(Plain(position.state.old_dice, []), position.state, parts["state"])
    assert shown["oldDice"] is parts["state"]["oldDice"]
    assert msgspec.json.encode(shown) == b'{"oldDice":[1],"newDice":[]}'
