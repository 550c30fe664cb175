"""Refreshes and the hero's Vows."""

import pytest

from tests.games.blood_red_sands.table import Sheet, bidding, fight, refused, scene

THREES = "d6 3, d6 3, d8 3, d8 3, d10 3, d10 3; Dog: d4 3, d4 3, d4 3, d4 3"
FAILS, DIES = "Ann will fail", "Ann will die"


@pytest.mark.rule("BRS-139")
def test_a_refresh_rerolls_all_ones_own_used_dice_when_due_to_advance():
    ann, ben, cat = table = fight(ann=THREES, ben=THREES, cat=Sheet(THREES, joins="ann"))
    ann.picks(ann)
    ann.attacks(3, 3)
    assert not ann.may("Refresh")
    ben.defends(3, 3)
    assert (ben.may("Refresh"), ann.may("Refresh")) == (True, False)
    ben.attacks(3, 3, target=cat)
    cat.defends(3, 3)
    ann.picks(cat)
    cat.does("Refresh", rolls=[5, 6])
    assert (cat.available, cat.used, ann.used) == ([3] * 8 + [5, 6], [], [3, 3])
    assert (table.waiting_for, cat.asked) == ([cat], ["AdvanceAttack"])


@pytest.mark.rule("BRS-140")
@pytest.mark.parametrize("first", [0, 1])
def test_there_are_three_refreshes_and_the_sides_take_them_in_turn(first):
    ann, ben = table = fight(ann=THREES, ben=THREES)
    takers, warned = [], []
    for attacker, defender in [(ann, ben), (ben, ann)] * 3:
        for seat, advance in [(attacker, attacker.attacks), (defender, defender.defends)]:
            if seat.may("Refresh") and (takers or seat.seat == first):
                warned.append("your side's last" in seat.prompt("Refresh")["help"])
                seat.does("Refresh", rolls=[3] * len(seat.used))
                takers.append(seat.seat)
            advance(3, 3)
    assert (takers, warned, table.result) == ([first, 1 - first, first], [False, True, True], None)


@pytest.mark.rule("BRS-140")
def test_a_side_gets_no_second_refresh_while_the_other_holds_out():
    ann, ben = fight(ann=THREES, ben=THREES)
    ann.attacks(3, 3)
    ben.defends(3, 3)
    ben.does("Refresh", rolls=[3, 3])
    ben.attacks(3, 3)
    ann.defends(3, 3)
    ann.attacks(3, 3)
    assert ben.used == [3, 3]
    assert not ben.may("Refresh")


@pytest.mark.rule("BRS-145")
def test_only_the_hero_vows_when_due_to_advance_and_must_say_the_words():
    ann, hero = table = fight(ann=THREES, hero=THREES)
    assert not ann.may("MakeVow")
    assert not hero.may("MakeVow")
    ann.attacks(3, 3)
    with refused("Speak your Vow: write a few words."):
        hero.does("MakeVow", words=" ")
    hero.does("MakeVow", words="By the dust of my fathers!")
    assert table.said("By the dust of my fathers!")
    hero.defends(3, 3)
    assert hero.may("MakeVow")


@pytest.mark.rule("BRS-145", "BRS-149")
def test_each_of_three_kinds_is_sworn_once_for_a_doom_each():
    ann, _, hero = fight(ann=THREES, ben=THREES, hero=Sheet(THREES, joins="ben"))
    ann.attacks(3, 3, target=hero)
    vows = [FAILS, "Ben will succeed", DIES]
    while vows:
        assert hero.options("MakeVow", "vow") == vows
        hero.does("MakeVow", vow=vows.pop())
    assert (hero.may("MakeVow"), hero.sheet.doom) == (False, 3)


@pytest.mark.rule("BRS-146", "BRS-148", "BRS-G30")
def test_a_defending_hero_vows_against_the_attacker_alone():
    ann, hero, cat = fight(ann=THREES, hero=THREES, cat=Sheet(THREES, joins="ann"))
    ann.picks(cat)
    cat.attacks(3, 3)
    assert hero.options("MakeVow", "vow") == ["Cat will fail", "Cat will die"]


@pytest.mark.rule("BRS-146", "BRS-148")
@pytest.mark.parametrize("vow", ["Cat will fail", "Cat will die"])
def test_an_attacking_hero_must_attack_the_one_vowed_against(vow):
    hero, _, _ = fight(hero=THREES, ben=THREES, cat=Sheet(THREES, joins="ben"))
    hero.does("MakeVow", vow=vow)
    assert hero.options("AdvanceAttack", "target") == ["Cat"]
    assert all(label.startswith("Cat") for label in hero.options("MakeVow", "vow"))


def test_a_call_can_still_turn_that_attack_aside():
    hero, ben, cat = fight(hero=Sheet(THREES, sworn_to="cat"), ben=THREES, cat=Sheet(THREES, joins="ben"))
    hero.does("MakeVow", vow="Cat will die")
    hero.attacks(3, 3)
    cat.does("ForceTarget", target=ben)
    assert ben.asked == ["AdvanceDefence"]


@pytest.mark.rule("BRS-146", "BRS-147")
def test_no_vow_names_an_objective_that_is_already_settled_that_way():
    ann, _, hero = fight(
        ann=Sheet(THREES, objective_met=False),
        ben=Sheet(THREES, objective_met=True),
        hero=Sheet(THREES, joins="ben"),
    )
    ann.attacks(3, 3, target=hero)
    assert hero.options("MakeVow", "vow") == [DIES]


@pytest.mark.rule("BRS-147")
def test_a_vow_of_success_names_the_leader_and_no_other_ally():
    ann, _, _, hero = fight(
        ann=THREES, ben=THREES, cat=Sheet(THREES, joins="ben"), hero=Sheet(THREES, joins="ben")
    )
    ann.attacks(3, 3, target=hero)
    assert hero.options("MakeVow", "vow") == [FAILS, "Ben will succeed", DIES]


@pytest.mark.rule("BRS-148", "BRS-G30")
@pytest.mark.parametrize(("wounds", "vows"), [(3, [FAILS, DIES]), (4, [FAILS])])
def test_a_vow_of_death_needs_a_main_character_with_at_most_three_traits_devastated(wounds, vows):
    ann, hero = fight(ann="d6 3, d8 3" + ", d4 crossed" * wounds, hero=THREES)
    ann.attacks(3, 3)
    assert hero.options("MakeVow", "vow") == vows


@pytest.mark.rule("BRS-146", "BRS-G30", "BRS-H01")
@pytest.mark.parametrize(("claims", "kept", "doom"), [(False, True, 1), (True, False, 2)])
def test_a_vow_of_failure_is_kept_if_the_faction_fails(claims, kept, doom):
    ann, hero = table = bidding(ann=THREES, hero=THREES)
    if claims:
        hero.does("NamePain", dice=["d4"])
        ann.does("NamePain", objective=True)
    table.to_arms()
    ann.attacks(3, 3)
    hero.does("MakeVow", vow=FAILS)
    hero.defends(3, 3)
    hero.does("Yield")
    assert (hero.sheet.vows[0].kept, hero.sheet.doom) == (kept, doom)


@pytest.mark.rule("BRS-147")
@pytest.mark.parametrize(("claims", "kept", "doom"), [(True, True, 1), (False, False, 2)])
def test_a_vow_of_success_is_kept_if_the_faction_succeeds(claims, kept, doom):
    ann, ben, hero = table = bidding(ann=THREES, ben=THREES, hero=Sheet(THREES, joins="ben"))
    if claims:
        ben.does("NamePain", objective=True)
    table.to_arms()
    ann.attacks(3, 3, target=hero)
    hero.does("MakeVow", vow="Ben will succeed")
    hero.defends(3, 3)
    ben.picks(ben)
    ben.attacks(3, 3)
    ann.defends(3, 3)
    ann.does("Yield")
    assert (hero.sheet.vows[0].kept, hero.sheet.doom) == (kept, doom)


@pytest.mark.rule("BRS-148")
@pytest.mark.parametrize(("rolls", "kept", "doom"), [([1, 1], True, 1), ([1, 2], False, 2)])
def test_a_vow_of_death_is_kept_if_the_main_character_dies(rolls, kept, doom):
    hero, _ = fight(hero="d10 9, d8 6", ben="d4 1, d6 2")
    hero.does("MakeVow", vow="Ben will die")
    hero.attacks(9, 6, rolls=rolls)
    assert (hero.sheet.vows[0].kept, hero.sheet.doom) == (kept, doom)


@pytest.mark.rule("BRS-149")
def test_a_vow_brings_back_used_and_battered_dice_even_after_a_flinch():
    ann, hero = table = bidding(ann="d10 9, d8 6, d4 1, d4 2", hero="d10 6, d8 5, d6 4, d4 1, d4 2")
    hero.does("Flinch")
    table.to_arms()
    ann.attacks(9, 6)
    hero.defends(6, 5, 4, rolls=[2, 2, 1])
    hero.attacks(1, 2)
    ann.defends(1, 2)
    ann.does("Refresh", rolls=[1, 1, 1, 1])
    ann.attacks(1, 1)
    assert "4 dice come back." in hero.preview("MakeVow").says
    hero.does("MakeVow", rolls=[3, 4, 10, 8])
    assert (hero.available, hero.used, hero.battered, hero.sheet.doom) == ([3, 4, 8, 10], [], [], 1)


@pytest.mark.rule("BRS-149")
def test_a_vow_uses_no_refresh():
    ann, hero = fight(ann=THREES, hero=THREES)
    ann.attacks(3, 3)
    hero.defends(3, 3)
    hero.does("MakeVow", rolls=[3, 3])
    hero.attacks(3, 3)
    assert "another only after theirs" in ann.prompt("Refresh")["help"]
    ann.defends(3, 3)
    ann.attacks(3, 3)
    assert hero.may("Refresh")


def wounded(horde):
    """The hero has lost a die of their own and one of a Feature, has Vowed, and may now Reinforce."""
    sheet = Sheet(
        "wit d8 forged crossed, d6 3, d6 3, d10 3, d10 3, d4 3; Axe: edge d8 crossed, d4, d4, d4", horde
    )
    ann, hero = table = fight(ann=THREES, hero=sheet)
    ann.attacks(3, 3)
    hero.does("MakeVow")
    hero.defends(3, 3)
    hero.attacks(3, 3)
    ann.defends(3, 3)
    return table


@pytest.mark.rule("BRS-150", "BRS-142", "BRS-G30")
def test_a_vow_reopens_the_hero_components_slots_for_horde_dice_of_the_same_size():
    _, hero = wounded(horde=[8, 10])
    assert (hero.lost, hero.options("AddDice", "restore")) == (["edge"], ["wit"])
    assert "wit" not in [die.trait for die in hero.dice]
    hero.does("AddDice", restore=["wit"], rolls=[7])
    die = hero.dice[-1]
    assert (die.trait, die.size, die.power, die.face, die.state) == ("wit", 8, "Soul Forged", 7, "Available")
    assert (hero.horde, hero.sheet.discarded) == ([10], 0)


@pytest.mark.rule("BRS-150")
def test_a_die_of_another_size_will_not_do():
    _, hero = table = wounded(horde=[10, 6])
    assert table.waiting_for == [hero]
    assert not hero.may("AddDice")


@pytest.mark.rule("BRS-150")
def test_a_reopened_slot_may_be_filled_outside_a_clash():
    _, hero = scene(ann="d6", hero=Sheet("wit d8 forged reopened, d6", horde=[8]))
    hero.does("FillSlots", restore=["wit"])
    assert ([slot.trait for slot in hero.sheet.main.dice], hero.horde) == (["wit", "d6"], [])
