"""Names as they read in a sentence, and several Pains told as one."""

import pytest

from longtable.games.blood_red_sands.rules.narration import company, does
from longtable.games.blood_red_sands.rules.pain import told
from longtable.games.blood_red_sands.state import Pain, PainKind


@pytest.mark.parametrize("name", ["The howlers", "The men-at-arms from Ur", "A legion's arms"])
def test_a_crowd_takes_a_plural_verb(name):
    assert does(name, "loses", "lose") == f"{name} lose"


@pytest.mark.parametrize("name", ["Nerys", "Old Two-Mouths", "The colossus", "A pack of strays", "The abyss"])
def test_one_person_or_thing_takes_a_singular_verb(name):
    assert does(name, "loses", "lose") == f"{name} loses"


def test_an_article_is_lower_case_in_the_middle_of_a_sentence():
    assert company(["Karn", "The howlers", "A blind archer"]) == "Karn, the howlers and a blind archer"


def test_traits_stolen_together_name_their_component_and_the_thief_once():
    losses = ["Karn loses “Iron” (d8) to Ann", "Karn loses “Wit” (d6) to Ann", "The dogs lose “Fangs” (d4)"]
    pains = [Pain(PainKind.DEVASTATE, 1, 0, says, says[:4]) for says in losses]
    assert told(pains) == "Karn loses “Iron” (d8) and “Wit” (d6) to Ann; the dogs lose “Fangs” (d4)"


def test_a_component_that_suffers_in_two_ways_is_named_once():
    loss = Pain(PainKind.DEVASTATE, 1, 0, "Karn loses “Iron” (d8)", "karn")
    weakness = Pain(PainKind.WEAKNESS, 1, 0, "Karn gains the Weakness “Lame”", "karn")
    assert told([loss, weakness]) == "Karn loses “Iron” (d8) and gains the Weakness “Lame”"
