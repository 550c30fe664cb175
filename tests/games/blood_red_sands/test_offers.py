"""Pain that the Chronicler narrates: the offer, the answer, and what it leaves on a sheet."""

import pytest

from tests.games.blood_red_sands.chapter import (
    accept,
    afflict,
    cast,
    clash,
    held,
    hurt,
    kinds,
    midway,
    next_chapter,
    take_up,
)
from tests.games.blood_red_sands.table import PLACE, Sheet, refused
from tests.games.blood_red_sands.tale import begun, tale

BEN = "eye d8, ear d6, d4; Dog: fang d6, tail d4"
OATH = {"kind": "oath", "oath": "Peace"}


def oaths(seat):
    return [(each.text, each.holder) for each in seat.sheet.main.weaknesses if each.kind == "oath"]


def bonds(component):
    return [(str(each), each.chapters) for each in component.constraints]


def test_a_quick_start_opens_on_the_first_scene():
    table = begun()
    assert [seat.asked for seat in table.waiting_for] == [["FrameScene"]]


# The offer


@pytest.mark.rule("BRS-070")
def test_only_the_chronicler_inflicts_pain_and_only_on_others_in_the_scene():
    ann, ben, _ = midway(ann="own d6", ben="eye d6; Dog (absent): fang d6", cat="Cat (absent): d6")
    assert (ann.options("InflictPain", "dice"), ben.may("InflictPain")) == (["eye"], False)
    ben.does("Narrate", words="I cut her down.")
    assert ann.lost == []


@pytest.mark.rule("BRS-071")
def test_there_are_five_kinds_of_pain():
    ann, _ = midway(ann="d6", ben=BEN)
    fields = ann.fields("InflictPain")
    others = [option["id"] for option in fields["other"]["fields"][0]["options"]]
    assert ("dice" in fields, sorted(others), "objective" in fields) == (
        True,
        ["constrain", "oath", "weakness"],
        True,
    )
    with refused("Name some Pain"):
        hurt(ann)


@pytest.mark.rule("BRS-072", "BRS-073")
def test_dice_of_any_size_come_from_the_bone_yard_or_the_chroniclers_horde_up_to_one_for_each_pain():
    ann, ben = table = midway(ann=Sheet("d6", horde=[10]), ben=Sheet(BEN, horde=[8]), bone_yard=[4, 6])
    assert ann.options("InflictPain", "offer") == ["d6 (Bone Yard)", "d4 (Bone Yard)", "d10 (Horde)"]
    with refused("That is 2 dice for 1 Pain, and the most is one each."):
        hurt(ann, "eye", offer=["d4", "d10"])
    hurt(ann, "eye", "ear", offer=["d4", "d10"], words="Crows came.")
    accept(ben)
    assert (ann.horde, ben.horde, sorted(table.state.bone_yard)) == ([], [4, 8, 10], [6, 6, 8])
    assert table.said("Crows came.")


@pytest.mark.rule("BRS-072", "BRS-G15")
def test_an_offer_needs_a_die_or_an_oath_in_its_place():
    ann, _ = midway(ann="d6", ben=BEN)
    with refused("Offer a die from the Bone Yard or your Horde, or an Oath."):
        hurt(ann, "eye", offer=[])
    with refused("An Oath goes in place of a die"):
        hurt(ann, "eye", oath="Aid")


def test_one_event_hurts_one_player():
    ann, *_ = midway(ann="d6", ben=BEN, cat="paw d6")
    with refused("that would hurt Ben and Cat."):
        hurt(ann, "eye", "paw")


@pytest.mark.rule("BRS-G15")
def test_dice_that_are_refused_by_a_clash_go_back_where_they_came_from():
    ann, ben = table = midway(ann=Sheet("d6", horde=[10]), ben=BEN, bone_yard=[4])
    hurt(ann, "eye", "ear", offer=["d4", "d10"])
    ben.does("Defy")
    assert (ann.horde, ben.horde, table.state.bone_yard) == ([10], [], [4])


@pytest.mark.rule("BRS-X06", "BRS-075")
def test_pain_from_the_world_is_paid_for_and_cannot_be_fought():
    ann, ben = table = midway(ann="d8, d6", ben=Sheet("d6 finesse drill, d4", horde=[8]), bone_yard=[6])
    hurt(ann, "drill", doer="The world")
    assert not ben.may("Defy")
    accept(ben)
    assert (ben.lost, ben.sheet.discarded, ben.horde, ann.vp) == (["drill"], 1, [6, 8], 0)
    assert table.state.bone_yard == [6]


@pytest.mark.rule("BRS-075")
def test_destroying_a_component_takes_one_pain_for_each_die_that_it_has_left():
    ann, ben = midway(ann="d6", ben="d6; Tower: wall d8, gate d6, bell d4, roof d4 crossed")
    hurt(ann, "wall", "gate")
    accept(ben)
    assert not ben.component("Tower").is_destroyed
    hurt(ann, "bell")
    accept(ben)
    assert (ben.component("Tower").is_destroyed, ben.sheet.discarded, ann.vp) == (True, 3, 0)


@pytest.mark.rule("BRS-X08", "BRS-082")
def test_an_oath_is_bought_with_a_die_or_with_the_chroniclers_own():
    ann, ben = midway(ann="d6", ben=BEN)
    afflict(ann, "Ben", OATH, offer=["yard-d10-0"])
    accept(ben)
    assert (oaths(ben), ben.horde) == ([("Peace", ann.seat)], [10])
    afflict(ann, "Ben", OATH | {"oath": "Fealty"}, offer=[], oath="Aid")
    accept(ben)
    assert (oaths(ben)[1:], oaths(ann), ben.horde) == ([("Fealty", ann.seat)], [("Aid", ben.seat)], [10])


@pytest.mark.rule("BRS-082")
def test_an_oath_may_be_sworn_to_a_third_player_who_alone_calls_it_once_giving_a_reason():
    ann, ben, cat = table = midway(ann="d6", ben=BEN, cat="d6")
    afflict(ann, "Ben", OATH | {"holder": "Cat"})
    accept(ben)
    assert not ann.may("ImproviseCall")
    cat.does("ImproviseCall", reason="He broke it.")
    assert (table.said("He broke it."), cat.may("ImproviseCall"), ben.may("RiseUp")) == (True, False, True)


@pytest.mark.rule("BRS-080")
def test_weaknesses_take_no_slot_have_no_limit_and_go_with_their_component():
    ann, ben = midway(ann="d6", ben="d6; Dog: fang d4, jaw d4, paw d4, tail d4")
    afflict(ann, "Dog", *({"weakness": text} for text in "abcde"))
    accept(ben)
    assert (ben.weaknesses, len(ben.component("Dog").slots)) == (list("abcde"), 4)
    ann.does("ImproviseCall", weakness="c")
    assert ben.weaknesses == list("abde")
    hurt(ann, "fang", "jaw", "paw", "tail")
    accept(ben)
    assert ben.weaknesses == []


@pytest.mark.rule("BRS-081")
def test_a_weakness_is_called_by_anyone_else_with_a_component_there_who_says_how_it_applies():
    sheets = {"ann": "d6", "ben": Sheet(BEN, weaknesses=["Vain"]), "cat": "d6", "dan": "Dan (absent): d6"}
    *_, cat, _ = table = midway(**sheets)
    assert [seat.name for seat in table if seat.may("ImproviseCall")] == ["Ann", "Cat"]
    with refused("How it applies: write a few words."):
        cat.does("ImproviseCall", reason="")
    cat.does("ImproviseCall", reason="He stops at a mirror.")
    assert table.said("He stops at a mirror.")


@pytest.mark.rule("BRS-085")
def test_an_objective_is_claimed_as_pain_from_its_target_and_only_once():
    ann, ben, _, hero = table = midway(ann="d6", ben=BEN, cat="paw d6", hero="d6")
    with refused("that would hurt Ben and Cat."):
        hurt(ann, "paw", objective=True)
    assert "Crown Ann" not in repr(table.match.sight(hero.seat).view)
    hurt(ann, objective=True)
    assert (ann.sheet.objective_met, ben.may("Defy")) == (None, True)
    accept(ben)
    assert (ann.sheet.objective_met, "objective" in ann.fields("InflictPain")) == (True, False)


# Haggling


@pytest.mark.rule("BRS-073")
def test_the_target_haggles_for_other_pain_and_another_die():
    ann, ben = table = midway(ann="d6", ben=BEN, bone_yard=[6, 10])
    hurt(ann, "eye")
    with refused("Those are the terms on offer."):
        ben.does("Haggle")
    ben.does("Haggle", keep=[], dice=["tail"], other=[{"weakness": "Sore"}], offer=["d10"])
    ann.accepts()
    assert (ben.lost, ben.weaknesses, ben.horde) == (["tail"], ["Sore"], [10])
    assert sorted(table.state.bone_yard) == [4, 6]


@pytest.mark.rule("BRS-073")
def test_the_target_offers_an_oath_to_be_spared():
    ann, ben = midway(ann="d6", ben=BEN)
    hurt(ann, "eye")
    ben.does("Haggle", keep=[], other=[OATH], offer=[])
    ann.accepts()
    assert (ben.lost, oaths(ben), ben.horde) == ([], [("Peace", ann.seat)], [])


def test_a_die_can_be_asked_for_in_place_of_the_chroniclers_oath():
    ann, ben = midway(ann="d6", ben=BEN)
    hurt(ann, "eye", offer=[], oath="Aid")
    ben.does("Haggle", offer=["yard-d8-0"])
    ann.accepts()
    assert (oaths(ann), ben.horde) == ([], [8])


@pytest.mark.rule("BRS-073")
def test_the_chronicler_may_haggle_back():
    ann, ben = midway(ann="d6", ben=BEN)
    two_chapters_and_a_weakness = held("the hill"), held("the hill"), {}
    afflict(ann, "Dog", *two_chapters_and_a_weakness, offer=["yard-d8-0", "yard-d6-0", "yard-d4-0"])
    ben.does("Haggle", keep=["held"], offer=["offered-d8-0"])
    with refused("Offer at least one die."):
        ann.does("Haggle", offer=[])
    ann.does("Haggle", keep=["held", "held"], offer=["offered-d8-0", "offered-d4-2"])
    accept(ben)
    assert (bonds(ben.component("Dog")), ben.weaknesses, ben.horde) == ([("held at the hill", 2)], [], [4, 8])


def test_terms_cannot_be_accepted_once_the_die_they_ask_for_is_spent():
    ann, ben = midway(ann=Sheet("d6", horde=[10]), ben=BEN)
    hurt(ann, "eye")
    ben.does("Haggle", offer=["d10 (Horde)"])
    ann.does("FillSlots")
    assert ann.asked == ["Decline", "Haggle"]


def impaled():
    """A Constraint by Ann's Component and a Weakness by the world, for two dice. Ben asks to split them."""
    ann, ben = table = midway(ann="d6", ben=Sheet(BEN, horde=[4]))
    ravens = {"weakness": "Eyeless", "worldly": True}
    afflict(ann, "Ben", held(PLACE), ravens, offer=["yard-d6-0", "yard-d8-0"])
    ben.does("Haggle", keep=["held"], offer=["offered-d8-1"], split=True)
    return table


@pytest.mark.rule("BRS-X09")
def test_a_split_is_refused_and_the_pain_that_a_component_did_permits_a_clash():
    ann, ben = table = impaled()
    ann.declines()
    assert ben.prompt("TakeThePain")["button"].count("d") == 2
    ben.does("Defy")
    assert [each.kind for each in table.clash.rejected] == ["constrain", "weakness"]


@pytest.mark.rule("BRS-073")
def test_a_split_that_is_agreed_leaves_the_rest_to_be_answered_for_the_other_die():
    ann, ben = impaled()
    ann.accepts()
    assert (len(ben.sheet.main.constraints), ben.weaknesses, ben.horde) == (1, [], [4, 8])
    assert not ben.may("Defy")
    accept(ben)
    assert (ben.weaknesses, ben.horde, ann.asked[0]) == (["Eyeless"], [4, 6, 8], "InflictPain")


# Rejecting it


@pytest.mark.rule("BRS-074")
def test_the_target_answers_first_and_then_those_with_a_component_there_may_contest():
    dice = {
        name: Sheet(text, horde=[8])
        for name, text in [("ben", BEN), ("cat", "d6"), ("dan", "D (absent): d6")]
    }
    ann, ben, cat, dan = table = midway(ann="d6", **dice)
    hurt(ann, "eye")
    assert kinds(table) == {"Ben": ["TakeThePain", "Defy", "Contest", "Haggle"]}
    assert (cat.may("Contest"), cat.may("Defy"), ben.may("RiseUp")) == (False, False, True)
    ben.does("TakeThePain")
    assert (kinds(table), ben.lost, dan.may("RiseUp")) == ({"Cat": ["Pass", "Contest"]}, [], True)
    cat.passes()
    assert ben.lost == ["eye"]


@pytest.mark.rule("BRS-074")
def test_pain_that_is_challenged_can_be_taken_back():
    ann, ben = table = midway(ann="d6", ben=BEN, bone_yard=[6])
    hurt(ann, "eye")
    ben.does("RiseUp", target=ann)
    ann.does("Retell")
    ben.does("SitDown")
    ann.does("TakeItBack")
    assert (ben.lost, table.state.bone_yard, kinds(table)["Ann"][0]) == ([], [6], "InflictPain")


@pytest.mark.parametrize("fallen", ["doer", "victim"])
def test_there_is_no_clash_once_a_challenge_has_removed_either_of_the_two(fallen):
    ann, ben = midway(ann="d6; Axe: doer d6", ben="d6; Dog: victim d6")
    hurt(ann, "victim", doer="Axe")
    ann.bargains_away(fallen, to=ben)
    assert not ben.may("Defy")
    accept(ben)
    assert (ben.lost, ben.sheet.discarded, ben.horde) == (["victim"], 1, [6])


@pytest.mark.rule("BRS-X22")
def test_killing_a_main_of_six_dice_is_matched_and_then_raised_by_one():
    craddock = "a d10, b d8, c d6, d d4; Staff: e d10, f d8, g d6"
    dreghan = "h d10, i d10, j d8, k d8, l d6, m d4; Citadel: n d10, o d8, p d6, q d4"
    ann, ben = midway(ann=craddock, ben=dreghan)
    hurt(ann, *"hijklm")
    ben.does("Defy")
    ann.does("OpenWithSeveral")
    ben.accepts()
    ben.does("NamePain", dice=list("abcdef"))
    ann.does("NamePain", dice=list("nopq"))
    ben.declines()
    ann.does("NamePain", dice=["n"])
    ben.does("CallSpoils")
    assert (len(ben.at_stake), len(ann.at_stake)) == (7, 6)


# Constraints


@pytest.mark.rule("BRS-078")
def test_a_constraint_lasts_a_chapter_for_each_instance_counting_this_one():
    ann, ben, hero = table = midway(ann="d6", ben=BEN, hero="d6")
    afflict(ann, "Ben", held("the jail"), held("the jail"), {"component": "Dog"} | held(PLACE, barred=True))
    accept(ben)
    assert (cast(table), ben.sheet.main.place) == (["Ann", "Hero"], "the jail")
    next_chapter(table, told_by=hero)
    assert (bonds(ben.sheet.main), bonds(ben.component("Dog"))) == ([("held at the jail", 1)], [])
    hero.does("FrameScene", place=PLACE, called=["Ben", "Dog"])
    table.let_it_pass()
    assert cast(table) == ["Ann", "Dog", "Hero"]
    next_chapter(table, told_by=ann)
    assert bonds(ben.sheet.main) == []


@pytest.mark.rule("BRS-078", "BRS-G19")
def test_a_clash_ends_this_chapters_constraint_and_one_won_in_it_binds_for_the_next():
    ann, ben, hero = table = midway(ann="d6", ben=BEN, hero="Hero (absent): d4")
    afflict(ann, "Dog", held("the jail"))
    accept(ben)
    afflict(ann, "Ben", held("the jail"))
    clash(ann, ben, spoils=["held"])
    take_up(hero)
    assert (bonds(ben.sheet.main), bonds(ben.component("Dog"))) == ([("held at the jail", 1)], [])
    next_chapter(table, told_by=ann)
    assert bonds(ben.sheet.main) == []


@pytest.mark.parametrize("later", [held("the jail"), held(PLACE, barred=True)])
def test_a_constraint_ends_one_that_it_contradicts(later):
    ann, ben = midway(ann="d6", ben=BEN)
    afflict(ann, "Dog", held(PLACE), later)
    accept(ben)
    dog = ben.component("Dog")
    assert (len(dog.constraints), dog.can_be_at(dog.place), dog.present) == (1, True, False)


def jailed():
    """Ann has put Ben's Dog in the jail for this Chapter, and Ben has taken the tale from her."""
    ann, ben = table = midway(ann=Sheet("eye d6, d4", horde=[8]), ben=Sheet(BEN, edge=1))
    afflict(ann, "Dog", held("the jail"))
    accept(ben)
    ben.does("Contest", edge=1)
    return table


@pytest.mark.rule("BRS-079")
def test_narration_ends_a_constraint_early_if_whoever_set_it_lets_it_be():
    ann, ben = table = jailed()
    ben.does("Release", words="He dug out.")
    assert (ann.asked, ann.may("RiseUp")) == (["TakeThePain", "Defy", "Contest"], True)
    accept(ann)
    assert (bonds(ben.component("Dog")), table.said("He dug out.")) == ([], True)
    assert not ann.may("Contest")  # That was no Pain, so having been ousted she still waits.


@pytest.mark.rule("BRS-079")
def test_whoever_set_it_may_contest_from_anywhere_but_fights_only_with_a_component_there():
    ann, ben = table = jailed()
    ben.does("FrameScene", place="the jail", called=["Ben"])
    for seat in table["hero"], ann:
        seat.does("Arrive", components=[])
    ben.does("Release")
    assert ann.asked == ["TakeThePain", "Contest"]
    ann.does("Contest", edge=1)
    assert (table.state.chronicler, len(bonds(ben.component("Dog")))) == (ann.seat, 1)


@pytest.mark.rule("BRS-079")
def test_in_a_clash_over_it_freedom_is_the_first_of_the_spoils():
    ann, ben = table = midway(ann="eye d6, d4", ben=Sheet(BEN, edge=1))
    afflict(ann, "Dog", *[held("the jail")] * 3)
    accept(ben)
    ben.does("Contest", edge=1)
    ben.does("Release")
    clash(ben, ann, spoils=["Dog is no longer held at the jail"])
    assert (bonds(ben.component("Dog")), table.ordeal.chapter) == ([], 3)


def test_a_chronicler_lifts_their_own_constraint_unopposed():
    ann, ben = midway(ann="d6", ben=BEN)
    afflict(ann, "Dog", held("the jail"))
    accept(ben)
    ann.does("Release")
    assert bonds(ben.component("Dog")) == []


@pytest.mark.rule("BRS-074")
@pytest.mark.parametrize("carries", [True, False])
def test_pain_falls_if_a_challenge_carries_against_the_chronicler(carries):
    ann, ben, hero = table = tale(ann="d8, d6", ben="d6 iron, d4", bone_yard=[6])
    ann.does("InflictPain", dice=["iron"])
    ben.does("RiseUp", target=ann)
    ann.does("StandBy")
    ben.does("AppealToTable")
    hero.does("Stand" if carries else "Sit")
    if carries:
        ann.does("Revise")
        ben.does("Sit")
        hero.does("Sit")
    assert (ben.may("TakeThePain"), ann.may("InflictPain")) == (not carries, carries)
    assert (ben.lost, table.state.bone_yard) == ([], [6] * carries)


def test_pain_on_one_component_is_told_in_one_breath():
    ann, _, _ = table = tale(ann="d8, d6", ben="d6 iron, d4 wit, d8")
    ann.does("InflictPain", dice=["iron", "wit"], other=[{"weakness": "Lame"}])
    assert table.said("Ben loses “iron” (d6) and “wit” (d4) and gains the Weakness “Lame”.")


@pytest.mark.rule("BRS-028")
def test_a_slot_that_was_won_and_left_empty_is_gone_when_the_ordeal_ends():
    def arrange(state):
        state.hero.vp, state.hero.main.extra_slots = 8, 1

    hero, *_ = table = tale(hero="d10, d10, d8, d6, d6, d4", ann="d6", ben="d6", arrange=arrange)
    hero.does("WalkAway")
    table.play_until("WriteChronicle")
    assert table.saga.heroes[hero.seat].components[0].extra_slots == 0


def test_the_page_is_told_to_take_one_die_for_each_pain():
    ann, ben, _ = tale(ann="d8, d6", ben="d6 iron, d4 wit, d8")

    def most(seat, kind, **answer):
        return next(each["max"] for each in seat.preview(kind, **answer).fields if each["name"] == "offer")

    assert [most(ann, "InflictPain", dice=dice) for dice in ([], ["iron"], ["iron", "wit"])] == [1, 1, 2]
    ann.does("InflictPain", dice=["iron", "wit"])
    assert (most(ben, "Haggle"), most(ben, "Haggle", keep=["iron"])) == (2, 1)


@pytest.mark.rule("BRS-080")
def test_several_weaknesses_on_one_component_are_told_in_one_line():
    ann, ben = table = midway(ann="d6", ben="d6")
    ann.does("InflictPain", other=[{"weakness": "Lame"}, {"weakness": "Deaf"}])
    accept(ben)
    assert ben.weaknesses == ["Lame", "Deaf"]
    assert "Ben gains the Weaknesses “Lame” and “Deaf”." in [line.text for line in table.log]
