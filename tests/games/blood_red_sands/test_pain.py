"""Pain, as the Spoils inflict it."""

import pytest

from tests.games.blood_red_sands.table import PLACE, Sheet, bidding, scene


def won_by_ben(*bids):
    ann, ben = table = bidding(ann="eye d10, d4; Dog: fang d6", ben="d6", bone_yard=[])
    for bid in bids:
        ben.does("NamePain", **bid)
        ann.does("NamePain", other=[{}])
    table.to_arms()
    ann.does("ProposeSurrender", spoils=ann.at_stake)
    ben.accepts()
    return table


def test_devastation_discards_the_die_and_scores_nothing():
    ann, ben = table = won_by_ben({"dice": ["eye"]})
    assert (ann.lost, ann.sheet.discarded, table.state.bone_yard, ben.vp) == (["eye"], 1, [10], 0)


@pytest.mark.rule("BRS-G04")
def test_a_weakness_is_words_on_a_component_and_moves_no_dice():
    ann, _ = table = won_by_ben({"other": [{"component": "Dog", "weakness": "Mangy"}]})
    dog = ann.component("Dog")
    assert ([(each.text, each.holder) for each in dog.weaknesses], len(dog.slots)) == ([("Mangy", None)], 1)
    assert (table.state.bone_yard, ann.horde) == ([], [])


def test_an_oath_is_owed_to_the_winner():
    ann, ben = won_by_ben({"other": [{"kind": "oath", "oath": "Never again"}]})
    assert [(each.kind, each.holder) for each in ann.sheet.main.weaknesses] == [("oath", ben.seat)]


@pytest.mark.rule("BRS-G19")
def test_a_constraint_keeps_all_its_chapters_for_after_the_clash():
    held = {"other": [{"kind": "constrain", "place": "the pit"}]}
    ann, _ = won_by_ben(held, held, {"other": [{"kind": "constrain", "place": "the town", "barred": True}]})
    assert [(each.place, each.barred, each.chapters) for each in ann.sheet.main.constraints] == [
        ("the pit", False, 2),
        ("the town", True, 1),
    ]


@pytest.mark.parametrize(
    ("place", "barred", "stays"),
    [(PLACE, False, True), (PLACE, True, False), ("home", False, False), ("home", True, True)],
)
def test_a_constraint_decides_whether_a_component_can_be_committed(place, barred, stays):
    ann, ben = bidding(ann="d6; Dog: d6", ben="d6")
    ben.does("RiseUp", target=ann)
    ann.does("Bargain", other=[{"kind": "constrain", "component": "Dog", "place": place, "barred": barred}])
    ben.does("SitDown")
    ben.does("CallSpoils")
    assert ann.options("Commit", "components") == ["Ann"] + ["Dog"] * stays


def test_an_objective_is_attained_by_winning_it():
    ann, ben = won_by_ben({"objective": True})
    assert (ben.sheet.objective_met, ann.sheet.objective_met) == (True, None)


def test_an_objective_is_claimed_once_and_never_by_the_hero():
    ann, hero = bidding(ann="d6, d8", hero="d6")
    assert "objective" not in hero.fields("NamePain")
    hero.does("NamePain", dice=["d6"])
    ann.does("NamePain", objective=True)
    hero.does("NamePain", dice=["d8"])
    assert "objective" not in ann.fields("NamePain")


@pytest.mark.rule("BRS-G20", "BRS-G05")
def test_pain_on_a_destroyed_component_lapses():
    ann, _ = table = won_by_ben({"dice": ["fang"]}, {"other": [{"component": "Dog"}]})
    assert (ann.component("Dog").is_destroyed, ann.weaknesses) == (True, [])
    assert table.said("There is nothing left for this Pain to fall on")


@pytest.mark.rule("BRS-G05")
def test_a_destroyed_components_empty_slots_cannot_be_filled():
    ann, ben = scene(ann=Sheet("d4, d4, d6, d6, d8, d8; Dog: fang d6", horde=[10]), ben="d6")
    assert ann.may("FillSlots")
    ann.bargains_away("fang", to=ben)
    assert not ann.may("FillSlots")
