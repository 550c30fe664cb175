"""The roll for the Twist, and what every Twist in the content does."""

from types import SimpleNamespace

import pytest

from longtable.games.blood_red_sands.content.tables import KINGS, TABLES
from longtable.games.blood_red_sands.state import Aspect, Constraint, Faction, Row
from tests.games.blood_red_sands.chapter import afflict, clash, hurt, midway, next_chapter, take_up
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.table import PLACE, Sheet

TWISTS = {twist.name: twist for tables in [TABLES, *(k.tables for k in KINGS)] for twist in tables.twists}
TESTED = set()
SHEETS = {
    "ann": Sheet("arm d10, leg d6; Axe: haft d8, nail d4", horde=[4, 8, 10]),
    "ben": Sheet("eye d4; Dog: fang d8", horde=[6]),
    "hero": Sheet("Hero (absent): wit d6 legend, grit d8"),
}


def twist(name):
    """Mark the test of a Twist's stated effect, and give it the name."""
    TESTED.add(name)
    return pytest.mark.parametrize("name", [name])


def pending(name=None, *, arrange=None, vp=(3, 2, 1), **more):
    def lay(state):
        state.situation.has_twist, state.situation.twist = True, name and TWISTS[name]
        for player, points in zip(state.players, vp, strict=False):
            player.vp = points
        if arrange:
            arrange(state)

    return midway(**SHEETS | more, arrange=lay)


def fought(table, *rolls):
    """Ann and Ben have a Clash that costs nobody anything."""
    afflict(table["ann"], "Ben")
    clash(table["ann"], table["ben"], rolls=rolls)
    return table


def struck(name, **more):
    return fought(pending(name, **more), 1)


def at_odds_again(table):
    """In the next Chapter Ben sets a scene at the ford and hurts Ann."""
    _, ben, hero = table
    take_up(ben)
    ben.does("FrameScene", place=PLACE, called=[])
    hero.does("Arrive", components=[])
    afflict(ben, "Ann")


def at_war_again(table):
    at_odds_again(table)
    table["ann"].does("Defy")
    table["ann"].does("CallSpoils")
    return table


@pytest.mark.rule("BRS-069", "BRS-G13")
@pytest.mark.parametrize(("face", "edge"), [(2, 1), (3, 0), (10, 0)])
def test_it_comes_on_a_d10_at_or_under_the_number_of_the_chapter_that_the_clash_ended(face, edge):
    ann, *_ = fought(pending("Red Comet", chapter=2), face)
    assert ann.edge == edge


@pytest.mark.rule("BRS-069")
def test_which_twist_it_is_is_rolled_only_then():
    ann, ben, _ = table = pending()
    faces, sides = [2, 7], []
    table.luck = SimpleNamespace(roll=lambda die: sides.append(die) or faces.pop(0))
    afflict(ann, "Ben")
    clash(ann, ben)
    assert (sides, table.ordeal.twist.name) == ([10, len(TABLES.twists)], TABLES.twists[6].name)


@pytest.mark.rule("BRS-069")
def test_there_is_no_roll_after_a_pass_or_with_no_twist_pending():
    pending("Red Comet")["ann"].does("PassTheTale", rolls=[])
    assert fought(midway(**SHEETS)).ordeal.twist is None


@pytest.mark.rule("BRS-G13")
def test_it_comes_only_once():
    ann, ben, _ = table = struck("Red Comet")
    at_odds_again(table)
    clash(ben, ann, rolls=[])
    assert ann.edge == 1


def test_the_hero_cannot_tell_a_miss_from_no_twist_at_all():
    def seen(table):
        hero = table["hero"].seat
        return [entry for entry in table.log if entry.is_for(hero)], table.match.sight(hero)

    assert seen(fought(pending(vp=()), 10)) == seen(fought(midway(**SHEETS)))


def test_none_comes_once_the_hero_is_broken():
    def break_the_hero(state):
        state.hero.fate = "broken"

    ann, ben, _ = table = pending("Red Comet", chapter=10, arrange=break_the_hero)
    hurt(ann, "fang")
    clash(ann, ben, rolls=ANY)
    assert table.ordeal.twist is None


@twist("Natural Disaster")
def test_everyone_loses_their_smallest_trait_but_never_a_mains_last(name):
    assert [(seat.lost, seat.sheet.discarded) for seat in struck(name)] == [
        (["nail"], 1),
        (["fang"], 1),
        (["wit"], 1),
    ]


@twist("Monster Rampage")
def test_the_leader_loses_their_two_largest_traits(name):
    assert [seat.lost for seat in struck(name)] == [["arm", "haft"], [], []]


@twist("Plague")
def test_every_main_component_gains_a_weakness(name):
    living = struck(name).state.living
    assert [each.name for each in living if "Plague-ridden" in [w.text for w in each.weaknesses]] == [
        "Ann",
        "Ben",
        "Hero",
    ]


@twist("The Wells Fail")
def test_everyone_discards_their_largest_horde_die(name):
    assert [seat.horde for seat in struck(name)] == [[4, 8], [], []]


@twist("Second Helpings")
def test_everyone_discards_their_two_largest(name):
    assert [(seat.horde, seat.sheet.discarded) for seat in struck(name)] == [([4], 2), ([], 1), ([], 0)]


@twist("The Lost Caravan")
def test_everyone_draws_two_dice_from_the_fewest_vp_up(name):
    table = struck(name, bone_yard=[4, 6, 6, 8, 10])
    assert [seat.horde for seat in table] == [[4, 4, 8, 10], [6, 6, 6], [8, 10]]


@twist("Red Comet")
def test_everyone_gains_edge(name):
    assert [seat.edge for seat in struck(name)] == [1, 1, 1]


@twist("The Dead Courier")
def test_the_hero_learns_every_alignment_and_objective(name):
    table = struck(name)
    factions = table.match.sight(table["hero"].seat).view.factions
    assert [(each.alignment, each.objective) for each in factions] == [
        ("Aligned", "Crown Ann"),
        ("Opposed", "Crown Ben"),
    ]


@twist("Turned Coats")
def test_the_aligned_and_the_opposed_change_places_and_the_hero_learns_nothing_new(name):
    def arrange(state):
        state.players[0].alignment = "Aligned"
        state.situation.rows = [Row(Faction(name="House of Ben"), alignment="Opposed", seat=1)]

    table = struck(name, cat="Cat (absent): d6", arrange=arrange)
    assert [each.alignment for each in table.state.agendas.values()] == ["Opposed", "Aligned", "Neutral"]
    assert [each.alignment for each in table.state.factions] == ["Opposed", None, None]
    assert table.state.situation.rows[0].alignment == "Aligned"
    assert not any("is now" in entry.text for entry in table.log if entry.is_for(table["hero"].seat))


@twist("Wildfire")
def test_nobody_can_be_at_the_place_of_the_clash_for_two_chapters(name):
    ann, ben, hero = table = struck(name)
    take_up(hero)
    assert hero.options("FrameScene", "place") == ["the hill", "the jail"]
    assert all(each.place != PLACE for each in table.state.living)
    next_chapter(table, told_by=ben)
    assert PLACE not in ben.options("FrameScene", "place")
    next_chapter(table, told_by=ann)
    assert PLACE in ann.options("FrameScene", "place")


@twist("The Old Law")
def test_every_main_is_held_at_the_stone_for_a_chapter_and_cannot_be_let_off(name):
    ann, ben, hero = table = struck(name, hero="Hero (jailed): d6")
    stone = "the judgement stone"
    assert [each.name for each in table.state.living if each.place == stone] == ["Ann", "Ben", "Hero"]
    take_up(hero)
    assert hero.options("FrameScene", "place") == [stone]
    hero.does("FrameScene", called=["Axe", "Dog"])
    table.let_it_pass()
    assert (hero.asked[0], hero.may("Release")) == ("InflictPain", False)
    next_chapter(table, told_by=ben)
    assert ann.sheet.main.constraints == []


@twist("Rain")
def test_every_weakness_oath_and_constraint_ends(name):
    def arrange(state):
        state.hero.main.constraints = [Constraint("the hill", chapters=3)]

    table = struck(
        name, hero=Sheet("Hero (absent): d6", weaknesses=["Lame"], sworn_to="ann"), arrange=arrange
    )
    assert (table["hero"].weaknesses, table["hero"].sheet.main.constraints) == ([], [])


@twist("Killing Heat")
def test_a_clash_has_two_refreshes(name):
    ann, ben, _ = at_war_again(struck(name, ann="d6, d6", ben="d6, d6")).to_arms()
    ben.attacks(1, 1)
    ann.defends(1, 1)
    ann.does("Refresh", rolls=[1, 1])
    ann.attacks(1, 1)
    ben.does("Refresh", rolls=[1, 1])
    ben.defends(1, 1)
    assert not ann.may("Refresh")


@twist("Named")
def test_the_hero_gains_doom(name):
    assert struck(name)["hero"].sheet.doom == 1


@twist("The Wreath")
def test_the_hero_gains_two_doom(name):
    assert struck(name)["hero"].sheet.doom == 2


@twist("The Black Wagons")
def test_the_witch_king_gains_edge(name):
    assert struck(name).saga.king_edge == 1


def working_aspects(name):
    sheet = "d4 force, d4 fortitude, d4 finesse, d4 fused; Kit: d4 blessed, d4 forged, d4 reaper"
    table = at_war_again(struck(name, ann=sheet, ben=sheet)).to_arms()
    return [{die.power for die in fighter.dice} - {None} for fighter in table.clash.fighters]


@twist("Soul Storm")
def test_sorcery_does_nothing(name):
    assert working_aspects(name) == [{Aspect.FORCE, Aspect.FORTITUDE, Aspect.FINESSE}] * 2


@twist("The Long Noon")
def test_finesse_does_nothing(name):
    assert working_aspects(name) == [set(Aspect) - {Aspect.FINESSE, Aspect.UNLIVING}] * 2


@twist("General Levy")
def test_everyone_commits_three_components(name):
    sheet = "d6; A: d4; B: d4; C: d4"
    _, ben, _ = at_war_again(struck(name, ann=sheet, ben=sheet))
    assert ben.fields("Commit")["components"]["max"] == 3


@twist("False Spring")
def test_one_trait_of_every_main_grows_back_as_each_chapter_opens(name):
    scarred = Sheet("d6, arm d8 crossed, leg d6 crossed; Axe: d4, haft d4 crossed", horde=[4, 6, 8])
    ann, _, hero = table = struck(name, ann=scarred)
    assert (ann.lost, ann.horde) == (["leg", "haft"], [4, 6])
    take_up(hero)
    hero.does("PassTheTale")
    assert (ann.lost, ann.horde, table.ordeal.chapter) == (["haft"], [4], 4)


def test_every_twist_in_the_content_is_tested():
    assert set(TWISTS) == TESTED
