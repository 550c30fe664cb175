"""How a Chapter ends, and who tells the next."""

import pytest

from longtable.games.blood_red_sands.state import Boon, Effect, Ending, Power
from tests.games.blood_red_sands.chapter import clash, hurt, kinds, midway
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.table import Sheet


def tallied(**tallies):
    """Ann has passed. Each tally is a player's VP and Discarded Dice."""

    def arrange(state):
        for player in state.players:
            player.vp, player.discarded = tallies[player.name.lower()]

    table = midway(**dict.fromkeys(tallies, "d6"), arrange=arrange)
    table["ann"].does("PassTheTale")
    return table


def powered(seat, effect):
    def arrange(state):
        state.players[seat].boons.append(Boon("A gift", "", "BRS-H05", [Power(effect)]))

    return arrange


@pytest.mark.rule("BRS-060")
def test_a_pass_closes_the_chapter_and_its_scene():
    ann, _, hero = table = midway(ann="d6", ben="d6", hero="d6")
    ann.does("PassTheTale")
    assert (table.ordeal.chapter, table.ordeal.scene, table.waiting_for) == (3, None, [hero])
    hero.does("TakeTheTale")
    assert hero.asked == ["FrameScene", "PassTheTale"]


@pytest.mark.rule("BRS-060")
def test_a_clash_suspends_the_chronicler_and_the_next_chapter_opens_once_it_is_settled():
    ann, ben = table = midway(ann="d6", ben="eye d6, d4")
    hurt(ann, "eye")
    ben.does("Defy")
    assert (table.ordeal.chapter, ann.may("InflictPain"), ben.may("Contest")) == (2, False, False)
    ben.does("CallSpoils")
    table.to_arms()
    ben.does("ProposeSurrender", spoils=ben.at_stake)
    ann.accepts()
    assert (table.ordeal.chapter, table.clash, ben.lost) == (3, None, ["eye"])
    assert kinds(table) == {"Hero": ["TakeTheTale", "LeaveTheTale"]}


@pytest.mark.rule("BRS-061")
def test_the_hero_comes_first_then_the_fewest_vp_then_the_most_discarded_and_never_the_last_chronicler():
    table, asked = tallied(ann=(0, 9), ben=(2, 8), cat=(1, 0), dan=(1, 3), hero=(7, 0)), []
    for _ in range(4):
        asked += table.waiting_for
        asked[-1].does("LeaveTheTale")
    assert [seat.name for seat in asked] == ["Hero", "Dan", "Cat", "Ben"]
    assert kinds(table) == {"Hero": ["FrameScene", "PassTheTale"]}


@pytest.mark.rule("BRS-061")
def test_a_full_tie_is_rolled_off_until_it_is_broken():
    _, _, cat, hero = table = tallied(ann=(0, 0), ben=(1, 2), cat=(1, 2), hero=(0, 0))
    hero.does("LeaveTheTale", rolls=[5, 5, 3, 9])
    cat.does("TakeTheTale")
    assert table.state.chronicler == cat.seat


@pytest.mark.rule("BRS-061", "BRS-G18")
def test_the_one_who_is_barred_is_whoever_held_the_role_at_the_end_even_the_hero():
    ann, hero = table = midway(ann="d6", hero=Sheet("d6", edge=1))
    hero.does("Contest")
    hero.does("PassTheTale")
    assert table.waiting_for == [ann]
    ann.does("LeaveTheTale")
    assert table.state.chronicler == ann.seat


@pytest.mark.rule("BRS-G18")
@pytest.mark.parametrize(("cap", "ending"), [(0, None), (3, None), (2, Ending.CAPPED)])
def test_a_chapter_cap_ends_the_ordeal(cap, ending):
    ann, _ = table = midway(ann="d6", ben="d6", rules={"chapter_cap": cap})
    ann.does("PassTheTale", rolls=ANY)
    assert (table.ordeal.ending, table.ordeal.chapter) == (ending, 2 if ending else 3)


@pytest.mark.rule("BRS-150")
def test_a_slot_that_a_vow_reopened_is_refilled_outside_a_clash_with_a_die_of_its_size():
    sheet = Sheet("d4, rage d8 reaper reopened, wit d10 reopened, eye d8 crossed", horde=[8, 8, 6])
    _, hero = midway(ann="d6", hero=sheet)
    assert hero.options("FillSlots", "restore") == ["rage"]
    hero.does("FillSlots", restore=["rage"])
    assert [str(slot) for slot in hero.sheet.main.dice[1:]] == ["“rage” (d8 Soul Reaper)"]
    assert (hero.horde, hero.sheet.discarded) == ([6, 8], 0)


def test_pain_that_kills_the_hero_stops_play():
    ann, hero = table = midway(ann="d6", hero="eye d6; Sword: d8")
    hurt(ann, "eye")
    hero.does("TakeThePain", rolls=ANY)
    assert (hero.sheet.fate, ann.may("InflictPain"), table.ordeal.chapter) == ("dead", False, 2)


def test_a_chronicler_who_has_nobody_left_loses_the_chapter():
    ann, ben = table = midway(ann="eye d6", ben="d6")
    ann.bargains_away("eye", to=ben)
    assert (table.ordeal.chapter, table.said("Ann has nobody to set a scene with.")) == (3, True)


def test_income_is_drawn_as_each_chapter_opens():
    ann, ben = midway(ann="d6", ben="d6", bone_yard=[8, 4], arrange=powered(1, Effect.INCOME))
    ann.does("PassTheTale")
    assert (ann.horde, ben.horde) == ([], [4])


def test_a_tithe_is_paid_after_a_clash_and_not_after_a_pass():
    arrange = powered(1, Effect.TITHE)
    ann, ben = midway(ann="d6", ben=Sheet("eye d6", horde=[4, 8]), arrange=arrange)
    ann.does("PassTheTale")
    assert ben.horde == [4, 8]
    ann, ben = midway(ann="d6", ben=Sheet("eye d6", horde=[4, 8]), arrange=arrange)
    hurt(ann, "eye")
    clash(ann, ben)
    assert ben.horde == [8]


def test_dread_dooms_a_hero_who_faces_it():
    ann, hero = midway(ann="d6", hero="eye d6", arrange=powered(0, Effect.DREAD))
    hurt(ann, "eye")
    clash(ann, hero)
    assert hero.sheet.doom == 1


def test_a_die_of_another_size_only_stands_in_for_a_regrown_trait():
    ann, hero = midway(
        ann="d6", hero=Sheet("d6, eye d8 crossed", horde=[4]), arrange=powered(1, Effect.REGROWTH)
    )
    ann.does("PassTheTale")
    assert [(slot.size, slot.true_size) for slot in hero.sheet.main.dice] == [(6, 0), (4, 8)]
