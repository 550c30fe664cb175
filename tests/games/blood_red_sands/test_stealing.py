"""Stealing a Trait, or a whole Component."""

import pytest

from longtable.games.blood_red_sands.state import Boon, Effect, Power
from tests.games.blood_red_sands.chapter import accept, clash, hurt, midway
from tests.games.blood_red_sands.table import Sheet, refused

BEN = "eye d8 reaper, d4; Sword: edge d10 force, hilt d6 fortitude, gem d4 finesse crossed"
FULL = "a d4, b d6, c d6, d d8, e d8, f d10 crossed"
FIVE = "d6; A: d4, d4; B: d4, d4; C: d4, d4; Cart: wheel d8, axle d6, ox d4 crossed"


def stolen(*traits, ann, ben=BEN, **more):
    ann, ben = table = midway(ann=ann, ben=ben, **more)
    hurt(ann, *traits, steal=True)
    accept(ben)
    return table


def traits(component):
    return [str(slot) for slot in component.dice]


@pytest.mark.rule("BRS-076")
def test_a_stolen_trait_is_devastated_and_copied_onto_a_horde_die_of_any_size():
    ann, ben = table = stolen("eye", ann=Sheet("d6; Dog: d6", horde=[4, 10]), bone_yard=[6])
    assert (ben.lost[0], ben.sheet.discarded, table.state.bone_yard) == ("eye", 1, [8])
    ann.does("TakeTrait", component="Dog", size=4)
    assert (traits(ann.component("Dog"))[1:], ann.horde) == (["“eye” (d4 Soul Reaper)"], [10])
    assert (ann.sheet.discarded, ann.sheet.has_used_sorcery) == (0, True)


@pytest.mark.rule("BRS-076")
def test_with_no_empty_slot_a_live_one_is_recycled_and_never_a_devastated_one():
    ann, _ = stolen("eye", ann=Sheet(FULL, horde=[10]))
    assert ann.options("TakeTrait", "recycle") == list("abcde")
    ann.does("TakeTrait", recycle="d")
    assert ([slot.trait for slot in ann.sheet.main.dice], ann.lost) == ([*"abce", "eye"], ["f"])
    assert (ann.sheet.main.dice[-1].size, ann.horde) == (10, [8])


def test_the_recycled_die_serves_when_the_horde_is_empty():
    ann, _ = stolen("eye", ann=FULL)
    assert "on a d4, in place of “a”" in ann.preview("TakeTrait").says
    ann.does("TakeTrait")
    assert (traits(ann.sheet.main)[-1], ann.horde) == ("“eye” (d4 Soul Reaper)", [])


def test_the_recycled_trait_is_one_of_the_chosen_components():
    ann, _ = stolen("eye", ann=f"{FULL}; Dog: g d4, h d4, i d4, j d4")
    with refused("is not a Trait of Dog"):
        ann.does("TakeTrait", component="Dog", recycle="a")


def test_a_thief_with_no_die_to_carry_it_gets_nothing():
    ann, ben = table = stolen("eye", ann="d6")
    assert (ben.lost[0], ann.asked[0]) == ("eye", "InflictPain")
    assert table.said("Ann has no way to carry off")


def test_what_the_unliving_steal_is_unliving():
    def arrange(state):
        state.players[0].boons.append(Boon("Dead", "", "BRS-205", [Power(Effect.UNLIVING)]))

    ann, _ = stolen("eye", ann=Sheet("d6", horde=[4]), arrange=arrange)
    ann.does("TakeTrait")
    assert traits(ann.sheet.main)[-1] == "“eye” (d4 Unliving)"


@pytest.mark.rule("BRS-077")
def test_a_stolen_component_is_copied_less_its_devastated_traits_onto_as_many_horde_dice():
    ann, ben = stolen("edge", "hilt", ann=Sheet("d6", horde=[4, 8, 10]))
    assert (ben.component("Sword").is_destroyed, ben.sheet.discarded) == (True, 2)
    with refused("Sword takes 2 dice."):
        ann.does("TakeComponent", dice=["d8"])
    ann.does("TakeComponent", dice=["d8", "d4"])
    sword = ann.component("Sword")
    assert (traits(sword), len(sword.slots)) == (["“edge” (d8 Force)", "“hilt” (d4 Fortitude)"], 2)
    assert (ann.horde, sword.present) == ([10], True)


@pytest.mark.rule("BRS-077")
def test_on_a_full_sheet_it_recycles_a_component_whose_devastated_slots_stay_so():
    ann, _ = stolen("edge", "hilt", ann=Sheet(FIVE, horde=[10]))
    assert ann.options("TakeComponent", "recycle") == ["A", "B", "C", "Cart"]
    ann.does("TakeComponent", recycle="Cart")
    assert [each.name for each in ann.sheet.components] == ["Ann", "A", "B", "C", "Sword"]
    assert traits(ann.component("Sword")) == ["“edge” (d10 Force)", "“hilt” (d8 Fortitude)"]
    assert (ann.lost, ann.horde) == (["ox"], [6])


@pytest.mark.rule("BRS-077", "BRS-012")
def test_a_recycled_components_devastated_slots_leave_less_room_for_what_is_stolen():
    ben = "d6; Sword: edge d10, hilt d6, gem d4, runes d8"
    ann, _ = stolen("edge", "hilt", "gem", "runes", ann=Sheet(FIVE, horde=[10, 10]), ben=ben)
    ann.does("TakeComponent", recycle="Cart")
    assert ([slot.trait for slot in ann.component("Sword").dice], ann.lost) == (
        ["edge", "hilt", "gem"],
        ["ox"],
    )


def test_the_thief_chooses_which_traits_to_keep_of_more_than_fit():
    ann, _ = stolen(*"abcde", ann=Sheet("d6", horde=[4] * 5), ben=FULL)
    ann.does("TakeComponent", traits=list("bcde"))
    assert [slot.trait for slot in ann.component("Ben").dice] == list("bcde")


def test_the_last_trait_of_a_component_can_be_stolen_as_a_trait():
    ann, _ = stolen("fang", ann=Sheet("d6", horde=[4]), ben="d6; Dog: fang d6 force")
    ann.does("BreakItUp")
    ann.does("TakeTrait")
    assert (len(ann.sheet.components), traits(ann.sheet.main)[-1]) == (1, "“fang” (d4 Force)")


@pytest.mark.rule("BRS-077")
def test_the_hero_component_is_never_stolen_though_a_trait_of_it_may_be_without_its_legend():
    ann, hero = midway(ann=Sheet("d6", horde=[4]), hero="eye d6 legend, ear d4")
    with refused("Hero is the hero, and can never be stolen whole."):
        hurt(ann, "eye", "ear", steal=True)
    hurt(ann, "eye", steal=True)
    accept(hero)
    ann.does("TakeTrait")
    assert [(slot.trait, slot.legendary) for slot in ann.sheet.main.dice[1:]] == [("eye", False)]


@pytest.mark.rule("BRS-X07")
def test_stealing_a_sword_of_four_dice_is_four_pains_for_which_three_dice_may_be_offered():
    ann, ben = table = midway(ann="d6", ben="d6; Sword: a d10, b d8, c d6, d d4")
    hurt(ann, *"abcd", steal=True, offer=["yard-d10-0", "yard-d8-0", "yard-d8-1"])
    ben.does("Defy")
    assert [each.steals for each in table.clash.rejected] == [True] * 4


def test_a_theft_won_as_spoils_is_carried_off_before_the_next_chapter():
    ann, ben = table = midway(ann=Sheet("d6", horde=[4]), ben=BEN)
    hurt(ann, "eye", steal=True)
    clash(ann, ben, spoils=["eye"])
    ann.does("LeaveIt")
    assert (ben.lost[0], ann.horde, table.ordeal.chapter) == ("eye", [4], 3)
