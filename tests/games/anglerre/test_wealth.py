"""Buying, hiring and keeping things with Resources."""

import pytest

from tests.games.anglerre.errands import go, marked_as, owned, took, totals, tries
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused

ACCESS = {"aspects": [marked_as("occupation")], "stunts": ["Access to Restricted Equipment"]}


@pytest.mark.rule("LOA-069")
def test_what_costs_less_than_resources_needs_no_roll():
    (ann,) = scene(hero(Resources=3))
    ann.does("Buy", item="Flail")
    ann.does("Buy", item="Long Bow")
    assert owned(ann) == ["Flail", "Long Bow"]


@pytest.mark.rule("LOA-069")
def test_anything_dearer_takes_the_scenes_one_roll():
    (ann,) = table = scene(hero(Resources=3))
    go(ann, "Buy", 0, item="Maul")
    with refused("once a scene"):
        ann.does("Buy", item="Composite Bow")
    table.referee.does("EndScene")
    go(ann, "Buy", +1, item="Crossbow")
    assert (totals(table), owned(ann)) == ((4, 4), ["Maul", "Crossbow"])


@pytest.mark.rule("LOA-068", "LOA-069")
@pytest.mark.parametrize(
    ("resources", "item", "throws"), [(4, "Lantern", []), (3, "Lantern", [0]), (0, "Tinder Box", [])]
)
def test_the_pack_and_goods_two_steps_below_resources_are_owned_already(resources, item, throws):
    (ann,) = scene(hero(Resources=resources))
    go(ann, "Buy", *throws, item=item, where="field")
    assert owned(ann) == [item]


@pytest.mark.rule("LOA-070")
def test_a_failure_bars_rolls_for_as_long_as_the_story_teller_says():
    (ann,) = table = scene(hero())
    go(ann, "Buy", +1, item="Flail")
    table.referee.does("OutOfFunds", time="a week")
    table.referee.does("EndScene", time="a few days")
    with refused("out of funds"):
        ann.does("Buy", item="Flail")
    table.referee.does("PassTime", time="a week")
    go(ann, "Buy", +2, item="Flail")
    assert owned(ann) == ["Flail"]


@pytest.mark.rule("LOA-070", "LOA-071")
@pytest.mark.parametrize(("where", "difficulty"), [("market", 6), ("field", 7)])
def test_the_story_teller_raises_the_difficulty_for_circumstances(where, difficulty):
    (ann,) = table = scene(hero())
    ann.does("Buy", item="Lantern", where=where)
    table.referee.does("Adjust", side="Difficulty", amount=4, why="Far from home")
    go(table.referee, "Pass", +5)
    assert (totals(table), owned(ann)) == ((5, difficulty), [])


@pytest.mark.rule("LOA-071", "LOA-X09")
@pytest.mark.parametrize(
    ("item", "difficulty", "cost"),
    [("Lantern", 3, 0), ("Dagger", 1, 0), ("Short Sword", 3, 1), ("Donkey", 3, 1), ("Lockpicks", 4, 1)],
)
def test_in_the_field_it_is_one_harder_and_special_gear_takes_a_fate_point(item, difficulty, cost):
    (ann,) = table = scene(hero(fate=1, **ACCESS))
    go(ann, "Buy", +4, item=item, where="field")
    assert (totals(table), ann.fate, owned(ann)) == ((4, difficulty), 1 - cost, [item])


@pytest.mark.rule("LOA-071")
def test_without_a_fate_point_special_gear_is_not_to_hand():
    (ann,) = scene(hero(fate=0))
    with refused("Fate point"):
        ann.does("Buy", item="Short Sword", where="field")


@pytest.mark.rule("LOA-071")
def test_a_failure_in_the_field_stands_until_the_party_resupplies():
    (ann,) = table = scene(hero())
    go(ann, "Buy", 0, item="Lantern", where="field")
    table.referee.does("EndScene")
    table.referee.does("PassTime", resupplies=False)
    with refused("until the party resupplies"):
        ann.does("Buy", item="Rope", where="field")
    table.referee.does("PassTime", resupplies=True)
    go(ann, "Buy", +2, item="Rope", where="field")
    assert owned(ann) == ["Rope"]


@pytest.mark.rule("LOA-067")
@pytest.mark.parametrize(("ruling", "gear"), [("Accept", ["Long Sword"]), ("Decline", [])])
def test_restricted_gear_needs_the_stunt_or_leave_however_rich_one_is(ruling, gear):
    ann, bob = table = scene(hero(Resources=5), hero("Bob", Resources=5, **ACCESS))
    bob.does("Buy", item="Long Sword")
    ann.does("Buy", item="Long Sword")
    table.referee.does(ruling)
    assert (owned(ann), owned(bob)) == (gear, ["Long Sword"])


@pytest.mark.rule("LOA-072", "LOA-G12")
def test_a_cost_of_three_rolls_is_saved_for_and_a_failure_only_delays():
    (ann,) = table = scene(hero(Resources=5))
    for throw in (0, -1, 0, 0):
        assert owned(ann) == []
        go(ann, "Buy", throw, item="Long Ship")
        if throw < 0:
            table.referee.does("OutOfFunds", time="a day")
        table.referee.does("EndScene", time="a day")
    assert owned(ann) == ["Long Ship"]


@pytest.mark.rule("LOA-073")
def test_an_organizations_funds_are_fair():
    (ann,) = table = scene(hero())
    ann.does("Buy", item="Maul", funds="organization")
    go(table.referee, "Accept", +1)
    assert (totals(table), owned(ann)) == ((3, 3), ["Maul"])


@pytest.mark.rule("LOA-074")
@pytest.mark.parametrize(("specialised", "quality"), [(False, 2), (True, 3)])
def test_one_workspace_is_free(specialised, quality):
    (ann,) = scene(hero(Resources=4))
    ann.does("ClaimWorkspace", kind="Workshop", specialised=specialised)
    assert (ann.workspaces, "ClaimWorkspace" in ann.offered) == ({"Workshop": quality}, False)


@pytest.mark.rule("LOA-074")
@pytest.mark.parametrize(("specialised", "difficulty"), [(False, 5), (True, 4)])
def test_a_workspace_costs_more_than_its_quality(specialised, difficulty):
    (ann,) = table = scene(hero(Resources=4))
    go(ann, "PayFor", +1, what="workspace", kind="Library", rating="Good (+3)", specialised=specialised)
    assert (totals(table), ann.workspaces) == ((5, difficulty), {"Library": 3})


@pytest.mark.rule("LOA-074")
def test_a_workspace_caps_the_work_done_in_it():
    (ann,) = scene(hero(Resources=4, Artificer=4))
    ann.does("ClaimWorkspace", kind="Workshop")
    tries(ann, "Make something", base="Good (+3)")
    assert "needs a better workshop than a Fair (+2) one" in ann.heard
    tries(ann, "Make something", 0, base=1, words="A lock")
    ann.does("SpendShifts")
    assert ann.owns("A lock").item.cost == 2


@pytest.mark.rule("LOA-075")
def test_upkeep_is_optional():
    table = scene(hero(gear=["Cart"]))
    table.referee.does("PassTime", time="a month")
    assert table.state.roll is None


@pytest.mark.rule("LOA-075")
def test_each_month_of_missed_upkeep_is_minus_one_until_it_is_made_good():
    (ann,) = table = scene(hero(gear=["Carriage"], Drive=2, Resources=1), rules={"upkeep": True})
    go(table.referee, "PassTime", +1, +2, -1, time="a season")
    tries(ann, "A test", 0, skill="Drive")
    assert (table.roll.actor.total, ann.texts) == (0, ["Neglected Carriage"])
    go(ann, "PayFor", +4, what="restoration")
    assert (totals(table), ann.texts) == ((5, 5), [])
    tries(ann, "A test", 0, skill="Drive")
    assert table.roll.actor.total == 2


@pytest.mark.rule("LOA-076")
def test_an_expert_costs_their_rating_and_rolls_once():
    (ann,) = table = scene(hero(Resources=1))
    go(ann, "PayFor", +3, what="expert", skill="Academics", rating="Great (+4)")
    efforts = [totals(table)[1]]
    for _ in range(2):
        tries(ann, "A test", 0, skill="Academics")
        efforts.append(table.roll.actor.total)
    assert efforts == [4, 4, 0]


@pytest.mark.rule("LOA-076")
@pytest.mark.parametrize(("where", "cost"), [("market", 2), ("luxury", 5)])
def test_a_luxurious_passage_costs_three_more(where, cost):
    (ann,) = table = scene(hero())
    go(ann, "Buy", +5, item="Passage: Two Days", where=where)
    assert (totals(table), owned(ann)) == ((5, cost), [])


@pytest.mark.rule("LOA-077")
@pytest.mark.parametrize(
    ("grade", "cost", "time"),
    [("Minor", 0, "an hour"), ("Major", 2, "a day"), ("Severe", 4, "a week"), ("Extreme", 6, "a month")],
)
def test_a_house_of_healing_cures_a_consequence(grade, cost, time):
    ann, ogre = table = fight(hero(fate=0), foe(Fists=1, Alertness=1))
    ogre.does("Attack", 0, 0, means="Fists")
    ann.does("TakeHit", ways=[grade])
    table.referee.does("EndConflict")
    table.referee.amends(ann, fate=1)
    ann.does("PayFor", what="cure")
    table.referee.does("Pass", +5)
    go(ann, "Spend")
    assert (totals(table)[1], took(table), ann.grades) == (cost, time, [])


@pytest.mark.rule("LOA-077")
def test_curing_a_disease_costs_its_rating():
    (ann,) = table = scene(hero())
    go(table.referee, "Peril", 0, 0, victims=[ann], peril="contact", potency=3)
    go(ann, "PayFor", +3, what="remedy")
    assert (totals(table), ann.afflictions) == ((3, 3), [])


@pytest.mark.rule("LOA-X19")
def test_the_stunts_of_wealth_add_up_and_then_leave_one_short():
    stunts = ["Money is no Object", "Treasure Hoard", "The Best that Money can buy"]
    (ann,) = table = scene(hero(stunts=stunts))
    ann.does("Buy", item="Carriage")
    table.referee.does("Pass", 0)
    efforts = []
    for stunt in stunts:
        ann.does("UseStunt", stunt=stunt)
        efforts.append(table.roll.actor.total)
    table.settles()
    for ending in ("EndScene", "EndSession"):
        table.referee.does(ending)
        tries(ann, "A test", 0, skill="Resources")
        efforts.append(table.roll.actor.total)
    assert efforts == [5, 7, 8, -2, 0]
