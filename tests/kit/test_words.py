import pytest

from longtable.kit import an, lower_first, mid_sentence, stopped, upper_first


@pytest.mark.parametrize(
    "phrase",
    [
        *("a Fair", "an Average", "an Epic", "an hour", "an heir", "a house", "a unit", "a used sword"),
        *("an unarmed", "an unimportant", "a one-eyed", "an onerous", "an 8", "an 11", "a 110", "an “Axe”"),
    ],
)
def test_the_article_goes_by_the_sound(phrase):
    assert an(phrase.split(" ", 1)[1]) == phrase


def test_a_change_of_case_leaves_names_alone():
    assert upper_first("the Thorn Regent") == "The Thorn Regent"
    assert lower_first("Sail to Ys") == "sail to Ys"
    assert [mid_sentence(name) for name in ("The dunes", "Anvil Rock")] == ["the dunes", "Anvil Rock"]


def test_a_full_stop_is_added_only_where_one_is_missing():
    assert [stopped(words) for words in ("Go", "Go!", "“Go.”", "")] == ["Go.", "Go!", "“Go.”", ""]
