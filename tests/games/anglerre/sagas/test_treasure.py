"""Treasure, coins and debt."""

import pytest

from longtable.games.anglerre.rules.sagas import paying
from tests.games.anglerre.constructs import harbour
from tests.games.anglerre.table import Table, hero, scene
from tests.games.refereed import refused


def with_treasure(*qualities, **sheet):
    table = scene(hero(fate=0, **sheet))
    for quality in qualities:
        table.referee.does("AwardTreasure", quality=str(quality))
    return table


def hires(table, price, throw):
    table["Ann"].does("PayFor", what="expert", skill="Art", rating=str(price))
    table.referee.does("Pass", throw)


def rolls(table, skill, throw):
    table["Ann"].does("Attempt", skill=skill)
    table.referee.does("Judge", throw, base="8")


@pytest.mark.rule("LOA-456", "LOA-X77")
def test_a_treasure_makes_up_the_difference_and_drops_by_it():
    (ann,) = table = with_treasure(3, Resources=2)
    hires(table, 5, +1)
    ann.does("CoverShortfall")
    assert (ann.hired, ann.treasures) == ({"Art": 5}, [1])


@pytest.mark.rule("LOA-456")
def test_treasures_do_not_add_up_and_are_kept_if_they_are_not_enough():
    (ann,) = table = with_treasure(1, 1, 1, Resources=2)
    hires(table, 5, +1)
    assert (table.referee.asked, ann.hired, ann.treasures) == (["OutOfFunds"], {}, [1, 1, 1])


@pytest.mark.rule("LOA-456")
def test_a_work_of_art_is_sold_first():
    (ann,) = table = with_treasure(Rapport=2)
    table.referee.does("AwardTreasure", kind="valuable", quality="4")
    for throw, treasures in (0, []), (+1, [4]):
        ann.does("SellValuable")
        table.referee.does("Merchant", throw, 0, resolve="3")
        assert ann.treasures == treasures
    assert "SellValuable" not in ann.offered


@pytest.mark.rule("LOA-457", "LOA-G71")
def test_what_coins_are_worth():
    worth = {0: 0, 1: 1, 10: 1, 11: 2, 100: 2, 101: 3, 1000: 3, 4999: 3, 5000: 4, 9999: 4, 10000: 5, 16000: 6}
    assert {coins: paying.coin_bonus(coins) for coins in worth} == worth


@pytest.mark.rule("LOA-457", "LOA-H85")
def test_coins_make_up_a_roll_or_by_leave_replace_it():
    (ann,) = table = with_treasure()
    table.referee.does("AwardTreasure", kind="coins", coins=150)
    hires(table, 2, 0)
    ann.does("CoverShortfall", way="100 coins")
    with refused("That takes at least 101 coins, and Ann has 50."):
        ann.does("Buy", item="Long Sword", funds="coins")
    ann.does("PayFor", what="expert", skill="Drive", rating="2", funds="coins")
    table.referee.does("Accept")
    assert (ann.hired, table.state.saga.purse(ann.id).coins) == ({"Art": 2, "Drive": 2}, 0)


def on_credit(throw):
    (ann,) = table = with_treasure(Rapport=2)
    hires(table, 4, +1)
    table.referee.does("OutOfFunds", lender="Hob")
    ann.does("Accept", throw)
    return table


@pytest.mark.rule("LOA-458")
@pytest.mark.parametrize(("throw", "after"), [(+1, ({"Art": 4}, 3, ["In Debt to Hob"])), (0, ({}, None, []))])
def test_credit_is_rapport_against_the_shortfall(throw, after):
    (ann,) = on_credit(throw)
    assert (ann.hired, ann.debt, ann.texts) == after


@pytest.mark.rule("LOA-458", "LOA-H85")
def test_a_debtor_gets_no_more_credit_until_a_treasure_as_good_repays_it():
    (ann,) = table = on_credit(+1)
    table.referee.does("EndScene", time="a week")
    hires(table, 4, 0)
    assert [each["name"] for each in table.referee.prompt("OutOfFunds")["fields"]] == ["time"]
    table.referee.does("OutOfFunds")
    for quality in "2", "3":
        table.referee.does("AwardTreasure", quality=quality)
    with refused("The debt is Good (+3)"):
        ann.does("SpendTreasure", treasure="2", use="debt")
    ann.does("SpendTreasure", treasure="3", use="debt")
    assert (ann.debt, ann.texts, ann.treasures) == (None, [], [2])


@pytest.mark.rule("LOA-458")
def test_a_debt_that_is_owed_to_you_is_called_in():
    (ann,) = table = with_treasure()
    table.referee.does("AwardTreasure", kind="favour", quality="2", debtor="Hob")
    hires(table, 2, 0)
    ann.does("CoverShortfall", way="What Hob owes you")
    assert (ann.hired, table.state.saga.purse(ann.id).favours) == ({"Art": 2}, [])


@pytest.mark.rule("LOA-458")
def test_what_is_not_needed_of_a_debt_is_still_owed():
    (ann,) = table = with_treasure()
    table.referee.does("AwardTreasure", kind="favour", quality="5", debtor="Hob")
    hires(table, 2, 0)
    ann.does("CoverShortfall", way="What Hob owes you")
    assert [(each.what, each.quality) for each in table.state.saga.purse(ann.id).favours] == [("Hob", 3)]


@pytest.mark.rule("LOA-458")
def test_a_favour_adds_its_debtors_resources_to_one_roll():
    (ann,) = table = with_treasure(Rapport=1)
    table.referee.does("AwardTreasure", kind="service", means="4", debtor="Hob")
    ann.does("CallInFavour", skill="Rapport")
    table.referee.does("Decline")
    ann.does("CallInFavour", skill="Rapport")
    table.referee.does("Accept")
    rolls(table, "Rapport", 0)
    ann.does("UseStunt")
    assert table.roll.actor.total == 5
    table.settles()
    assert (ann.stunts, "CallInFavour" in ann.offered) == ([], False)


@pytest.mark.rule("LOA-459")
def test_a_treasure_manoeuvre_lasts_as_long_as_the_story_teller_says():
    (ann,) = table = with_treasure(3, Rapport=1)
    ann.does("SpendTreasure", skill="Rapport")
    table.referee.does("JudgeLargesse", bonus=2, lasts="session")
    totals = []
    for clock in "EndScene", "EndSession":
        table.referee.does(clock)
        rolls(table, "Rapport", 0)
        totals.append(table.roll.actor.total)
        table.settles()
    assert (totals, ann.treasures, ann.stunts) == ([3, 1], [], [])


@pytest.mark.rule("LOA-459")
def test_a_bonus_for_one_roll_is_claimed_and_gone():
    (ann,) = table = with_treasure(3, Rapport=1)
    ann.does("SpendTreasure", skill="Rapport")
    table.referee.does("JudgeLargesse")
    rolls(table, "Rapport", 0)
    ann.does("UseStunt")
    table.settles()
    assert (table.roll.actor.total, ann.stunts) == (4, [])


@pytest.mark.rule("LOA-459")
def test_only_a_better_treasure_raises_a_workspace():
    (ann,) = with_treasure(2, 3, Resources=4)
    ann.does("ClaimWorkspace", kind="Library")
    with refused("must be better than the library, which is Fair (+2)"):
        ann.does("SpendTreasure", treasure="2", use="workspace")
    ann.does("SpendTreasure", treasure="3", use="workspace")
    assert (ann.workspaces, ann.treasures) == ({"Library": 3}, [2])


@pytest.mark.rule("LOA-459")
def test_raising_resources_is_an_advancement_that_keeps_the_pyramid():
    (ann,) = table = with_treasure(1, 4, 4, Resources=1, Art=1, Drive=1)
    assert ann.options("SpendTreasure", "use") == ["Buy a bonus to a skill"]
    table.referee.does("EndSession", refreshes=False)
    with refused("must be better than Resources"):
        ann.does("SpendTreasure", treasure="1", use="wealth")
    ann.does("SpendTreasure", treasure="4", use="wealth")
    assert (ann.skills["Resources"], ann.advancement, ann.treasures) == (2, "", [1, 4])
    table.referee.does("EndSession", refreshes=False)
    with refused("The pyramid has"):
        ann.does("SpendTreasure", treasure="4", use="wealth")


@pytest.mark.rule("LOA-460")
@pytest.mark.parametrize(
    ("style", "resources"), [("swords", 0), ("company", 2), ("lords", 4), ("boundless", 0)]
)
def test_the_campaigns_style_caps_starting_resources(style, resources):
    table = Table("open", 1)
    table.referee.does("SetWealth", style=style)
    table.players[0].does("NewHero", way="phases", build="Noble")
    table.players[0].does("ChooseSkills")
    assert table.state.party[0].skills.get("Resources", 0) == resources


@pytest.mark.rule("LOA-460")
def test_more_than_the_cap_takes_the_story_tellers_leave():
    table = Table("open", 1)
    table.players[0].does("NewHero", way="phases", build="Noble")
    table.players[0].does("ChooseSkills")
    table.referee.does("SetWealth", style="company")
    table.players[0].does("Finish")
    assert "starts with Resources above Fair (+2)" in table.referee.prompt("Accept")["help"]


@pytest.mark.rule("LOA-460", "LOA-H85")
def test_sellswords_keep_one_treasure_when_the_adventure_ends():
    (ann,) = table = with_treasure(2, 5, 3)
    table.referee.does("SetWealth", style="swords")
    table.referee.does("AwardTreasure", kind="valuable", quality="5")
    table.referee.does("EndSession")
    assert ann.treasures == [2, 5, 3]
    table.referee.does("EndSession", ends_adventure=True)
    assert (ann.treasures, table.state.saga.purse(ann.id).valuables) == ([5], [])


@pytest.mark.rule("LOA-460")
def test_without_the_skill_whatever_is_for_sale_can_be_had():
    (ann,) = table = with_treasure()
    table.referee.does("SetWealth", style="boundless")
    ann.does("PayFor", what="expert", skill="Art", rating="8")
    assert ann.hired == {"Art": 8}


@pytest.mark.rule("LOA-459")
def test_by_leave_a_ships_treasure_clears_its_stress_point_for_point():
    ann, ship = harbour.afloat(harbour.craft(Water_Manoeuvre=1))
    harbour.rules(ship, "AwardTreasure", quality="3")
    harbour.rules(ship, "PoolTreasure")
    harbour.rules(ship, "Befall", harm="stress", stress=2)
    ship.does(ship.asked[0])
    assert ship.marked() == 2
    ann.does("SpendTreasure", use="stress")
    harbour.rules(ship, "Accept")
    assert (ship.marked(), ship.treasures, ann.treasures) == (0, [1], [])


@pytest.mark.rule("LOA-059")
def test_a_shared_milestone_goes_to_the_partys_ship():
    ann, ship = harbour.afloat(harbour.craft(Water_Manoeuvre=1))
    harbour.rules(ship, "Milestone", is_shared=True)
    assert (ship.craft.earned, ann.earned) == (10, 0)
