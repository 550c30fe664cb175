"""What Extras, Factions, lands and Witch Kings do to the dealing and building of Components."""

import re

import msgspec
import pytest

from tests.games.blood_red_sands.powered import (
    EXTRAS,
    Dealt,
    King,
    aspects,
    enthroned,
    powered,
    rebuild,
    rows,
    to_commitment,
    to_defiance,
)
from tests.games.blood_red_sands.table import Sheet, refused

BEN = "d10 7, d8 5"
LEFT = [4, 4, 6, 8, 8, 10]
"""Of four sets, after a Main Component and one other have been dealt."""


def dealt(*extras, **more):
    options = {name: more.pop(name) for name in ("land", "rules", "bone_yard", "met") if name in more}
    return powered(ann=Dealt(*extras, **more), ben=BEN, **options)["ann"]


def builds(seat, *dice):
    seat.does("Build", name=f"Band {len(seat.sheet.components)}", dice=rows(*dice))


@pytest.mark.rule("BRS-046")
@pytest.mark.parametrize("extra", EXTRAS.values(), ids=EXTRAS)
def test_every_extra_is_dealt_as_it_is_sketched_and_as_what_it_says_it_is(extra):
    sheet = dealt(extra.name, met=True).sheet
    opening = extra.says.split(".")[0]
    assert opening.startswith(("A Component", "An immobile Component")) == (extra.kind == "component")
    assert opening.startswith("A Trait") == (extra.kind == "trait")
    assert (sheet.main.slots[0].trait == extra.name) == (extra.kind == "trait")
    assert len(sheet.components) == 1 + (extra.kind == "component")
    for component in sheet.components[1:]:
        assert component.immobile == ("immobile" in opening)
        if extra.name != "The Unliving":
            assert [slot.aspect for slot in component.slots] == list(extra.sketch.traits.values())[:4]


@pytest.mark.rule("BRS-192", "BRS-199")
@pytest.mark.parametrize(
    ("extra", "component", "dice"),
    [
        ("Citadel", 1, ["d10 Force + Fortitude", "d8 Finesse + Fortitude", "d6 Fortitude"]),
        ("Fire Drake", 1, ["d10 Finesse + Force", "d8 Force"]),
        ("Tamed Reaver Beast", 0, ["d10 Force + Fortitude + Finesse", "d10 Fortitude"]),
        ("Grafted Limb", 0, ["d10 Force + Fortitude", "d10 Fortitude"]),
        ("Walking Briar", 1, ["d10 Force + Fortitude", "d8 Finesse"]),
        ("Kitchen Hogs", 1, ["d10 Fortitude + Force", "d8 Finesse + Force", "d6 Force"]),
        ("Conscript Column", 1, ["d10 Fortitude + Force", "d8 Force"]),
    ],
)
def test_the_first_dice_have_further_aspects(extra, component, dice):
    assert aspects(dealt(extra, met=True), component)[: len(dice)] == dice


@pytest.mark.rule("BRS-192")
def test_a_rebuilt_citadel_still_has_two_double_dice_and_nothing_else_gains_any():
    ann = dealt("Citadel")
    rebuild(ann, 1, "d4 Finesse", "d6 Force", "d8 Force")
    builds(ann, "d10 Force", "d8 Force")
    assert aspects(ann) == ["d4 Finesse + Fortitude", "d6 Force + Fortitude", "d8 Force"]
    assert aspects(ann, 2) == ["d10 Force", "d8 Force"]


@pytest.mark.rule("BRS-194", "BRS-198", "BRS-200", "BRS-G36")
@pytest.mark.parametrize(
    ("extra", "die"),
    [
        ("Adept", "d4 Soul Reaper"),
        ("Fair Folk", "d10 Blessed"),
        ("Forge Knight", "d10 Soul Fused"),
        ("Iron Lord", "d10 Soul Fused"),
        ("Fiend", "d8 Soul Forged"),
        ("Burning Glass", "d8 Soul Forged"),
    ],
)
def test_one_die_of_sorcery_is_free_on_that_component_alone(extra, die):
    ann = dealt(extra)
    assert die in aspects(ann)
    assert ann.horde == LEFT
    builds(ann, f"d4 {die.split(' ', 1)[1]}", "d8 Force")
    assert ann.horde == [6, 8, 10]


@pytest.mark.rule("BRS-200")
def test_a_knight_pays_for_a_second_soul_fused_die_and_for_any_other_sorcery():
    ann = dealt("Forge Knight")
    rebuild(ann, 1, "d10 Soul Fused", "d8 Soul Fused", "d6 Force", "d4 Soul Forged")
    assert ann.horde == [4, 6, 8, 10]


@pytest.mark.rule("BRS-G36")
@pytest.mark.parametrize("extra", ["Forge Knight", "Iron Lord"])
def test_a_table_may_make_the_knights_soul_forged(extra):
    ann = dealt(extra, rules={"forged_knights": True})
    assert (aspects(ann)[0], ann.horde) == ("d10 Soul Forged", LEFT)


def test_the_burning_glass_pays_for_a_die_above_a_d8():
    ann = dealt("Burning Glass")
    rebuild(ann, 1, "d10 Soul Forged", "d8 Force", "d6 Force", "d4 Force")
    assert ann.horde == LEFT[:-1]


@pytest.mark.rule("BRS-194")
def test_the_adept_may_be_blessed_instead():
    ann = dealt("Adept")
    rebuild(ann, 1, "d10 Force", "d8 Force", "d6 Force", "d4 Blessed")
    assert (aspects(ann)[-1], ann.horde) == ("d4 Blessed", LEFT)


@pytest.mark.rule("BRS-194", "BRS-198")
@pytest.mark.parametrize(
    ("extra", "dice"),
    [
        ("Adept", ["d6 Soul Reaper", "d4 Force"]),
        ("Adept", ["d4 Soul Reaper", "d4 Blessed"]),
        ("Adept", ["d4 Soul Forged", "d4 Force"]),
        ("Fair Folk", ["d10 Blessed", "d4 Blessed"]),
        ("Fair Folk", ["d10 Force", "d4 Soul Reaper"]),
    ],
)
def test_they_can_have_no_other_sorcery_even_where_it_is_free_to_the_faction(extra, dice):
    ann = dealt(extra, faction="Witches", land="Iron Mountains")
    with refused("and no other Sorcery"):
        rebuild(ann, 1, *dice)


@pytest.mark.rule("BRS-194")
def test_the_adept_cannot_add_a_second_free_die_in_play():
    ann = dealt("Adept")
    rebuild(ann, 1, "d10 Force", "d4 Blessed")
    ann.does("Ready")
    with refused("Adept has 1 free d4 of Soul Reaper or Blessed"):
        ann.does("FillSlots", dice=[{"component": "The pale novice", **rows("d4 Soul Reaper")[0]}])


@pytest.mark.rule("BRS-202", "BRS-G36")
@pytest.mark.parametrize(
    ("extra", "first", "second", "other"),
    [
        ("Life Nexus", "Blessed", "Soul Reaper", "Soul Forged"),
        ("Soul Forge", "Soul Forged", "Soul Fused", "Blessed"),
    ],
)
def test_one_discard_pays_for_two_dice_on_any_component(extra, first, second, other):
    ann = dealt(extra)
    assert ann.horde == [4, 4, 8, 8, 10]
    assert "That leaves d4, d10" in str(
        ann.preview("Build", name="A", dice=rows(f"d4 {first}", f"d8 {second}"))
    )
    assert "That leaves d10" in str(ann.preview("Build", name="A", dice=rows(f"d4 {other}", f"d8 {second}")))
    builds(ann, f"d4 {first}", f"d4 {first}", f"d8 {second}")
    assert ann.horde == []


@pytest.mark.rule("BRS-202")
def test_a_discard_for_the_nexus_does_not_pay_for_a_die_of_the_forge():
    ann = dealt("Life Nexus", "Soul Forge")
    rebuild(ann, 1, "d10 Force", "d4 Force")
    before = len(ann.horde) + len(ann.sheet.components[1].dice)
    rebuild(ann, 1, "d6 Blessed", "d4 Soul Forged")
    assert before - len(ann.horde) == 4


@pytest.mark.rule("BRS-046")
def test_a_destroyed_nexus_no_longer_halves_the_price():
    table = powered(ann=Dealt("Life Nexus"), ben=BEN)
    ann, ben = table
    ann.does("Ready")
    ann.bargains_away(*EXTRAS["Life Nexus"].sketch.traits, to=ben)
    builds(ann, "d4 Blessed", "d4 Blessed")
    assert ann.horde == [10]


@pytest.mark.rule("BRS-203")
def test_a_night_hunters_soul_fused_dice_are_a_d6_at_most():
    ann = dealt(faction="Night Hunters")
    with refused("a Soul Fused die is a d6 at most"):
        builds(ann, "d8 Soul Fused", "d4 Force")
    builds(ann, "d6 Soul Fused", "d4 Force")
    assert aspects(ann) == ["d6 Soul Fused", "d4 Force"]


@pytest.mark.rule("BRS-204")
def test_witches_have_any_number_of_small_reapers_free_and_pay_for_large_ones():
    ann = dealt(faction="Witches")
    builds(ann, "d8 Soul Reaper", "d6 Soul Reaper", "d6 Soul Reaper", "d4 Soul Reaper")
    assert ann.horde == [4, 4, 8, 10, 10]


@pytest.mark.rule("BRS-204")
def test_without_the_optional_rules_a_faction_has_no_rule_of_its_own():
    ann = dealt(faction="Witches", rules={"optional_rules": False})
    builds(ann, "d4 Soul Reaper", "d10 Force")
    assert ann.horde == [4, 6, 6, 8, 8, 8, 10]


@pytest.mark.rule("BRS-210")
@pytest.mark.parametrize(("alignment", "free"), [("Opposed", 2), ("Neutral", 1), ("Aligned", 0)])
@pytest.mark.parametrize(
    ("land", "gift"), [("Iron Mountains", "Soul Forged"), ("Southern Jungle", "Soul Fused")]
)
def test_a_land_gives_free_sorcery_by_alignment_once_in_all(land, gift, alignment, free):
    ann = dealt(land=land, alignment=alignment)
    builds(ann, f"d4 {gift}", f"d4 {gift}")
    builds(ann, f"d8 {gift}", "d8 Force")
    assert len(ann.horde) == 10 - 4 - (3 - free)


@pytest.mark.rule("BRS-205")
def test_the_unliving_have_no_other_aspect_and_pay_for_none():
    ann = dealt("The Unliving")
    rebuild(ann, 1, "d10 Soul Forged", "d8 Force", "d6 Force", "d4 Force")
    assert (aspects(ann), ann.horde) == ([f"d{size} Unliving" for size in (10, 8, 6, 4)], LEFT)


@pytest.mark.rule("BRS-205")
def test_an_unliving_faction_makes_any_of_its_components_so_for_nothing():
    ann = dealt("Citadel", faction="Unliving")
    ann.does("Designate", component="Crow's Keep")
    assert (aspects(ann), ann.horde) == ([f"d{size} Unliving" for size in (10, 8, 6, 4)], LEFT)
    assert ann.options("Designate", "component") == ["Body"]
    assert "Unliving" not in str(aspects(ann, 0))


@pytest.mark.rule("BRS-205")
def test_a_component_whose_dice_are_on_the_mat_cannot_be_made_unliving():
    ann, _ = to_commitment(powered(ann=Dealt("Citadel", faction="Unliving"), ben=BEN))
    ann.does("Commit", components=["Body"])
    assert ann.options("Designate", "component") == ["Crow's Keep"]


@pytest.mark.rule("BRS-195", "BRS-201")
@pytest.mark.parametrize(("faction", "extra"), [("Bestials", "Pack of Bestials"), ("Huntsmen", "War Dogs")])
def test_a_pack_or_a_band_costs_a_die_of_any_size_and_is_not_sold_twice(faction, extra):
    ann = dealt(extra, faction=faction)
    assert ann.options("Designate", "component") == ["Body"]
    assert ann.options("Designate", "die") == ["d4", "d6", "d8", "d10"]
    ann.does("Designate", die="d6")
    assert (ann.horde, ann.may("Designate")) == ([4, 4, 8, 8, 10], False)


@pytest.mark.rule("BRS-G36")
def test_a_monster_has_six_slots():
    ann = dealt("Monster")
    rebuild(ann, 1, *["d4 Force"] * 3, *["d8 Force"] * 3)
    assert len(aspects(ann)) == 6


@pytest.mark.rule("BRS-G36")
def test_treasure_is_one_more_set_as_far_as_the_bone_yard_has_it():
    ann = dealt("Hoard of Treasure", bone_yard=[4, 4, 6, 10])
    assert (ann.horde, ann.table.state.bone_yard) == (sorted([*LEFT, 4, 6, 8, 10, 4, 6, 10]), [4])


@pytest.mark.parametrize(("extra", "more"), [("Old Debts", 2), ("Borrowed Eye", 1), ("Passing Bell", 1)])
def test_some_extras_begin_with_more_edge(extra, more):
    assert dealt(extra, edge=2).edge == 2 + more


@pytest.mark.rule("BRS-180")
def test_the_kings_own_sorcery_is_free():
    king = enthroned("host")
    slots = [slot for component in king.components for slot in component.slots]
    assert any(slot.aspect.is_sorcery for slot in slots)
    assert len(slots) + len(king.horde) == 6 * 4


@pytest.mark.rule("BRS-180")
def test_the_king_pays_for_sorcery_made_in_play_and_can_never_be_blessed():
    king, _ = powered(ann=King("host", Sheet("d10", horde=[4, 4, 6, 8])), hero=BEN)
    with refused("A Witch King can never take Blessed."):
        builds(king, "d4 Blessed", "d4 Force")
    builds(king, "d6 Soul Reaper", "d4 Force")
    assert king.horde == [4]


@pytest.mark.rule("BRS-199")
@pytest.mark.parametrize("met", [False, True])
def test_a_rebuilt_reaver_keeps_its_three_aspects_and_its_new_name(met):
    ann = dealt("Tamed Reaver Beast", met=met)
    rebuild(ann, 0, "d10 Finesse", "d8 Force", "d6 Force")
    to_defiance(ann.table)
    assert (ann.sheet.main.slots[0].trait, aspects(ann, 0)[0]) == ("t0", "d10 Force + Fortitude + Finesse")


@pytest.mark.rule("BRS-H07")
@pytest.mark.parametrize("extra", EXTRAS)
def test_nothing_that_the_hero_sees_names_an_extra_before_its_faction_is_met(extra):
    table = powered(ann=Dealt(extra), ben=BEN)
    hero = table["hero"].seat
    sight = table.match.sight(hero)
    seen = [sight.view.players, sight.prompts, [line for line in table.log if line.is_for(hero)]]
    assert not re.search(rf"\b{extra}\b", msgspec.json.encode(seen).decode(), re.IGNORECASE)
