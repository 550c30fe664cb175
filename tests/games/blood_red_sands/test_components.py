"""Building Components, filling their slots, paying for Sorcery, and rebuilding before the scene."""

import pytest

from tests.games.blood_red_sands.table import Sheet, bidding, fight, refused, scene

HERO = "d10 force, d10 finesse, d8 force, d6 force, d6 finesse, fame d4 legend force; Axe: d8 force, d4 force"


def builder(horde, components="d6", **more):
    return scene(ann=Sheet(components, horde, **more), ben="d6", bone_yard=[]).seats[0]


def dice(*sizes, **each):
    return [{"size": size, **each} for size in sizes]


def preparing(**sheet):
    return scene(
        hero=Sheet(HERO, **sheet),
        ben=Sheet("d10 force, d8 force, d6 force", [4] * 4),
        prepare=True,
        bone_yard=[],
    )


def test_a_component_is_named_and_made_of_horde_dice_with_free_standard_aspects():
    ann = builder([4, 6, 8, 10])
    rows = [
        {"size": 10, "aspect": "Fortitude", "trait": "Thick"},
        {"size": 4, "aspect": "Finesse", "trait": "Sly"},
    ]
    assert ann.preview("Build", dice=rows).says == "That leaves d6, d8 in your Horde, and 0 Edge."
    ann.does("Build", name="Ogre", dice=rows)
    assert list(map(str, ann.component("Ogre").slots)) == ["“Thick” (d10 Fortitude)", "“Sly” (d4 Finesse)"]
    assert (ann.horde, ann.sheet.discarded) == ([6, 8], 0)


def test_it_takes_two_to_four_dice_that_are_really_in_the_horde():
    ann = builder([4, 4, 4, 4, 4, 6])
    with refused("choose at least 2; you chose 1"):
        ann.does("Build", dice=dice(4))
    with refused("choose at most 4; you chose 5"):
        ann.does("Build", dice=dice(4, 4, 4, 4, 4))
    with refused("That takes 2 d6s; you have 5d4, d6 to use."):
        ann.does("Build", dice=dice(6, 6))


def test_a_sheet_has_room_for_five_components_destroyed_or_not():
    assert builder([4, 4], "d6; A: d4; B: d4; C: d4").may("Build")
    assert not builder([4, 4], "d6; A: d4; B: d4; C: d4; D: d4 crossed").may("Build")


def test_a_main_component_has_six_slots_another_four_and_a_crossed_one_stays_full():
    ann = builder([4] * 4, "d6, d6, d6, d8, d8 crossed; Dog: d10, d10")
    with refused("Ann has 1 empty slot, not 2."):
        ann.does("FillSlots", dice=dice(4, 4, component="Ann"))
    with refused("Dog has 2 empty slots, not 3."):
        ann.does("FillSlots", dice=dice(4, 4, 4, component="Dog"))
    ann.does("FillSlots", dice=dice(4, component="Ann") + dice(4, 4, component="Dog"))
    assert (ann.horde, ann.may("FillSlots")) == ([4], False)


def test_building_is_open_until_the_dice_are_rolled():
    ann, ben = table = bidding(ann=Sheet("d6", [4, 4]), ben=Sheet("d6", [8, 8]))
    ben.does("CallSpoils")
    ben.does("Build", name="Escort")
    ann.commits("Ann")
    assert (ben.options("Commit", "components"), ann.may("FillSlots")) == (["Ben", "Escort"], True)
    table.to_arms()
    assert not ann.may("Build")
    assert not ann.may("FillSlots")


@pytest.mark.rule("BRS-G07")
@pytest.mark.parametrize("aspect", ["Soul Forged", "Soul Reaper", "Soul Fused", "Blessed"])
def test_sorcery_costs_a_horde_die_at_least_as_large_which_counts_as_discarded(aspect):
    ann = builder([4, 4, 6, 8, 10])
    ann.does("Build", dice=dice(6, aspect=aspect) + dice(4))
    assert (ann.horde, ann.table.state.bone_yard, ann.sheet.discarded) == ([4, 10], [8], 1)


def test_a_die_of_the_same_size_will_do_and_a_smaller_will_not():
    ann = builder([4, 6, 8, 8])
    with refused("costs a spare d8 or larger, or an Edge Token. You would have d4, d6 to spare."):
        ann.does("Build", dice=dice(8, aspect="Blessed") + dice(8))
    ann.does("Build", dice=dice(8, aspect="Blessed") + dice(4))
    assert ann.horde == [6]


@pytest.mark.rule("BRS-G03")
def test_or_it_costs_an_edge_token_which_goes_to_the_bone_yard():
    ann = builder([10, 10], edge=1)
    with refused("You have no Edge left"):
        ann.does("Build", dice=dice(10, 10, aspect="Blessed", pay="edge"))
    ann.does("Build", dice=dice(10, aspect="Blessed", pay="edge") + dice(10))
    assert (ann.edge, ann.table.state.bone_yard_edge, ann.sheet.discarded) == (0, 1, 0)


@pytest.mark.rule("BRS-G05")
def test_a_component_may_fight_on_below_the_size_it_was_built_with():
    ann, _ = fight(ann="d6 5, d6 crossed, d6 crossed", ben="d6")
    assert ann.available == [5]


@pytest.mark.rule("BRS-H02")
def test_everyone_rebuilds_at_once_until_they_are_ready():
    hero, ben = table = preparing()
    assert table.waiting_for == [hero, ben]
    ben.does("Rebuild Ben", name="Warlord", dice=dice(4, 4, 10))
    hero.does("Ready")
    assert (hero.may("Rebuild"), ben.may("Rebuild Warlord")) == (False, True)
    ben.does("Ready")
    assert ([slot.size for slot in ben.sheet.main.slots], ben.horde) == ([4, 4, 10], [4, 4, 6, 8])
    assert (ben.may("Rebuild"), hero.asked) == (False, ["Trigger"])


@pytest.mark.rule("BRS-H02", "BRS-G07")
def test_rebuilding_gives_back_what_sorcery_cost_and_nothing_counts_as_discarded():
    hero, _ = table = preparing(horde=[10], edge=1)
    hero.does("Rebuild Axe", dice=dice(8, aspect="Soul Forged") + dice(4, aspect="Blessed", pay="edge"))
    assert (hero.horde, hero.edge, table.state.bone_yard, hero.sheet.discarded) == ([], 0, [10], 0)
    hero.does("Rebuild Axe", dice=dice(8, 4))
    assert (hero.horde, hero.edge, table.state.bone_yard, table.state.bone_yard_edge) == ([10], 1, [], 0)


@pytest.mark.rule("BRS-H02")
def test_a_main_component_takes_three_to_six_dice_and_a_hero_exactly_six():
    hero, ben = preparing()
    with refused("choose at least 3; you chose 2"):
        ben.does("Rebuild Ben", dice=dice(4, 4))
    with refused("choose at most 6; you chose 7"):
        ben.does("Rebuild Ben", dice=dice(4, 4, 4, 4, 6, 8, 10))
    with refused("choose 6; you chose 5"):
        hero.does("Rebuild Hero", dice=dice(10, 10, 8, 6, 6))


@pytest.mark.rule("BRS-H02")
def test_a_hero_has_one_legend_which_is_a_d4_and_may_be_moved():
    hero, ben = preparing()
    assert "legendary" not in [field["name"] for field in ben.fields("Rebuild")["dice"]["fields"]]
    with refused("A new hero has 1 Legendary die; that would make 2."):
        hero.does("Rebuild Axe", dice=dice(8, 4, legendary=True))
    hero.does("Rebuild Hero", dice=dice(10, 10, 8, 6, 6, 4))
    hero.does("Rebuild Axe", dice=dice(8, 4, legendary=True))
    assert [slot.legendary for slot in hero.component("Axe").slots] == [False, True]


def test_rebuilding_does_not_replace_a_devastated_legend():
    hero, ben = preparing(horde=[4])
    hero.bargains_away("fame", to=ben)
    with refused("that would make 2"):
        hero.does("Rebuild Hero", dice=dice(10, 10, 8, 6, 4, legendary=True))


@pytest.mark.rule("BRS-H02", "BRS-018")
def test_one_die_is_changed_and_the_rest_of_its_component_stays_as_it_was():
    hero, _ = table = preparing(horde=[6, 10])
    hero.does("ChangeDie", die="fame", size=4, aspect="Finesse", trait="fame", legendary=True)
    before = [str(slot) for slot in hero.sheet.main.slots]
    hero.does(
        "ChangeDie", die=hero.component("Axe").slots[0].id, size=6, aspect="Soul Forged", trait="thirst"
    )
    assert [str(slot) for slot in hero.component("Axe").slots] == [
        "“thirst” (d6 Soul Forged)",
        "“d4” (d4 Force)",
    ]
    assert ([str(slot) for slot in hero.sheet.main.slots], hero.horde, table.state.bone_yard) == (
        before,
        [10],
        [8],
    )
    with refused("That takes 2 d4s"):
        hero.does("ChangeDie", die="thirst", size=4, aspect="Force", trait="nick")


@pytest.mark.rule("BRS-H02", "BRS-026")
def test_marking_a_changed_die_legendary_moves_the_legend_to_it():
    hero, _ = preparing()
    hero.does("ChangeDie", die=hero.component("Axe").slots[1].id, size=4, trait="notch", legendary=True)
    assert [slot.trait for each in hero.sheet.components for slot in each.slots if slot.legendary] == [
        "notch"
    ]


def test_the_form_for_changing_a_die_starts_from_the_one_that_is_touched():
    hero, _ = preparing(horde=[8])
    fields = {each["name"]: each for each in hero.preview("ChangeDie", die="fame").fields}
    assert [fields[name]["default"] for name in ("size", "aspect", "trait", "legendary")] == [
        "4",
        "Force",
        "fame",
        "yes",
    ]
    assert [option["label"] for option in fields["size"]["options"]] == ["d8", "d4"]
