"""Pain, as the Spoils inflict it."""

import pytest

from tests.games.blood_red_sands.table import PLACE, Sheet, bidding, scene


def won_by_bob(*bids):
    ann, bob = table = bidding(ann="eye d10, d4; Dog: fang d6", bob="d6", bone_yard=[])
    for bid in bids:
        bob.does("NamePain", **bid)
        ann.does("NamePain", other=[{}])
    table.to_arms()
    ann.does("ProposeSurrender", spoils=ann.at_stake)
    bob.accepts()
    return table


def test_devastation_discards_the_die_and_scores_nothing():
    ann, bob = table = won_by_bob({"dice": ["eye"]})
    assert (ann.lost, ann.sheet.discarded, table.state.bone_yard, bob.vp) == (["eye"], 1, [10], 0)


@pytest.mark.rule("BRS-G04")
def test_a_weakness_is_words_on_a_component_and_moves_no_dice():
    ann, _ = table = won_by_bob({"other": [{"component": "Dog", "weakness": "Mangy"}]})
    dog = ann.component("Dog")
    assert ([(each.text, each.holder) for each in dog.weaknesses], len(dog.slots)) == ([("Mangy", None)], 1)
    assert (table.state.bone_yard, ann.horde) == ([], [])


def test_an_oath_is_owed_to_the_winner():
    ann, bob = won_by_bob({"other": [{"kind": "oath", "oath": "Never again"}]})
    assert [(each.kind, each.holder) for each in ann.sheet.main.weaknesses] == [("oath", bob.seat)]


@pytest.mark.rule("BRS-G19")
def test_a_constraint_keeps_all_its_chapters_for_after_the_clash():
    held = {"other": [{"kind": "constrain", "place": "the pit"}]}
    ann, _ = won_by_bob(held, held, {"other": [{"kind": "constrain", "place": "the town", "barred": True}]})
    assert [(each.place, each.barred, each.chapters) for each in ann.sheet.main.constraints] == [
        ("the pit", False, 2),
        ("the town", True, 1),
    ]


@pytest.mark.parametrize(
    ("place", "barred", "stays"),
    [(PLACE, False, True), (PLACE, True, False), ("home", False, False), ("home", True, True)],
)
def test_a_constraint_decides_whether_a_component_can_be_committed(place, barred, stays):
    ann, bob = bidding(ann="d6; Dog: d6", bob="d6")
    bob.does("RiseUp", target=ann)
    ann.does("Bargain", other=[{"kind": "constrain", "component": "Dog", "place": place, "barred": barred}])
    bob.does("SitDown")
    bob.does("CallSpoils")
    assert ann.options("Commit", "components") == ["Ann"] + ["Dog"] * stays


def test_an_objective_is_attained_by_winning_it():
    ann, bob = won_by_bob({"objective": True})
    assert (bob.sheet.objective_met, ann.sheet.objective_met) == (True, None)


def test_an_objective_is_claimed_once_and_never_by_the_hero():
    ann, hero = bidding(ann="d6, d8", hero="d6")
    assert "objective" not in hero.fields("NamePain")
    hero.does("NamePain", dice=["d6"])
    ann.does("NamePain", objective=True)
    hero.does("NamePain", dice=["d8"])
    assert "objective" not in ann.fields("NamePain")


@pytest.mark.rule("BRS-G20", "BRS-G05")
def test_pain_on_a_destroyed_component_lapses():
    ann, _ = table = won_by_bob({"dice": ["fang"]}, {"other": [{"component": "Dog"}]})
    assert (ann.component("Dog").is_destroyed, ann.weaknesses) == (True, [])
    assert table.said("There is nothing left for this Pain to fall on")


@pytest.mark.rule("BRS-G05")
def test_a_destroyed_components_empty_slots_cannot_be_filled():
    ann, bob = scene(ann=Sheet("d4, d4, d6, d6, d8, d8; Dog: fang d6", horde=[10]), bob="d6")
    assert ann.may("FillSlots")
    ann.bargains_away("fang", to=bob)
    assert not ann.may("FillSlots")
