"""Group characters and their journeys."""

import pytest

from tests.games.anglerre.constructs.harbour import damage, hurts, lacks, latest, rules, wait
from tests.games.anglerre.errands import go, totals
from tests.games.anglerre.table import hero, scene
from tests.games.refereed import refused

ANN = hero(aspects=["Bold", "Tall"], Melee_Weapons=3, Athletics=3, Survival=1, Resolve=3)
BO = hero("Bo", aspects=[{"text": "A Spy", "secret": True}, "Quiet"], Endurance=1, Ranged_Weapons=2)


def banded(*cast, skills=("Warehousing",)):
    table = scene(*(cast or (ANN, BO)))
    table.players[0].does("BandTogether")
    party = latest(table)
    if skills:
        party.does("Regroup", skills=[{"skill": each} for each in skills])
    return *table, party


def leg(quality, way, **more):
    return {"what": "Trouble", "quality": quality, "way": way} | more


@pytest.mark.rule("LOA-432")
def test_a_group_has_seven_points_its_members_aspects_and_their_best_bonuses():
    *_, party = banded(skills=())
    assert (party.scale, sum(each.rating for each in party.craft.components), party.fate) == (3, 7 + 2, 10)
    assert (party.texts, party.boxes(), party.boxes("Composure")) == (
        ["Bold", "Quiet", "Used to the Road"],
        4,
        5,
    )
    assert party.skills["Ranged Combat"] == 2
    with refused("has 7 skill points, and this spends 8"):
        party.does("Regroup", skills=[{"skill": "Warehousing"}] * 8)
    party.does("Regroup", stunts=[{"stunt": "Hardened Systems"}])
    assert (party.fate, party.boxes("Composure"), lacks(party, "BandTogether")) == (9, 8, True)
    assert len(banded(*(hero(name) for name in "ABCD"))[-1].texts) == 4


@pytest.mark.rule("LOA-432", "LOA-G58")
@pytest.mark.parametrize(
    ("skills", "way", "total"),
    [(["Warehousing"], "Endure it", 0), (["Systems"], "Endure it", 1), (["Melee Combat"], "Fight it", 5)],
)
def test_it_rolls_the_better_of_its_own_skill_and_a_members(skills, way, total):
    *_, party = banded(hero(Melee_Weapons=5), hero("Bo"), skills=skills)
    rules(party, "PlanJourney", road=[leg(0, way)])
    go(party, "MeetObstacle", 0)
    assert totals(party.table)[0] == total


@pytest.mark.rule("LOA-433")
def test_a_journey_of_three_days():
    ann, bo, party = banded()
    road = [
        leg(3, "Fight it", then_camp=True),
        leg(3, "Fight it"),
        leg(4, "Cross or outrun it"),
        leg(2, "Endure it", then_camp=True),
        leg(3, "Cross or outrun it", tags=True),
    ]
    rules(party, "PlanJourney", road=road)
    go(party, "MeetObstacle", -2)
    party.does("BearIt", slots=["Minor"], words="Bruised")
    party.does("MakeCamp")
    assert (hurts(party), "Bruised" in bo.texts) == ([], False)
    go(party, "MeetObstacle", +1)
    go(party, "MeetObstacle", 0)
    party.does("BearIt", slots=["Minor"], words="Shaken")
    go(party, "MeetObstacle", -2)
    party.does("BearIt", slots=["Major"], words="Soaked")
    party.does("MakeCamp")
    assert (hurts(party), party.marked()) == (["Minor"], 0)
    go(party, "MeetObstacle", -5)
    assert totals(party.table) == (-2, 5)
    party.does("BearIt", slots=["Severe"], words="Bitten")
    with refused("There is 1 Physical stress to share, and that is 2"):
        party.does("Arrive", **{f"Physical_{bo.id}": 1})
    party.does("Arrive", **{f"Physical_{ann.id}": 0, f"Physical_{bo.id}": 1})
    bo.does("TakeHit")
    assert (ann.marked(), bo.marked(), party.marked()) == (0, 1, 0)
    assert (ann.texts[-2:], bo.texts[-2:], bo.grades) == (["Soaked", "Bitten"], ["Soaked", "Bitten"], [])
    wait(party, "a day")
    assert (ann.texts[-2:], hurts(party)) == (["Tall", "Bitten"], ["Major"])


@pytest.mark.rule("LOA-433")
def test_a_group_that_is_taken_out_gets_past_and_must_rest():
    *_, party = banded()
    for grade in "Minor", "Major", "Extreme":
        damage(party, grade)
    rules(party, "PlanJourney", road=[leg(8, "Endure it"), leg(0, "Endure it")])
    go(party, "MeetObstacle", 0)
    assert (len(party.craft.road), party.asked) == (1, ["MakeCamp"])
    party.does("MakeCamp")
    assert (party.asked, hurts(party)) == (["MeetObstacle"], ["Minor", "Extreme"])
    wait(party, "a month")
    rules(party, "EndSession")
    assert hurts(party) == ["Extreme"]
    rules(party, "EndSession", ends_adventure=True)
    assert hurts(party) == []


@pytest.mark.rule("LOA-433")
def test_the_groups_armour_helps_in_a_fight_and_nobodys_helps_at_the_end():
    ann, _, party = banded(hero(gear=["Heavy Armour"]), hero("Bo"), skills=["Armour"])
    rules(party, "PlanJourney", road=[leg(2, "Fight it"), leg(1, "Endure it")])
    for marked in 1, 2:
        go(party, "MeetObstacle", 0)
        party.does("BearIt")
        assert party.marked() == marked
    party.does("Arrive")
    ann.does("TakeHit")
    assert ann.marked() == 1


def test_a_group_at_rest_may_part_company():
    ann, _, party = banded()
    damage(party, "Minor")
    assert lacks(party, "Disband")
    wait(party, "a day")
    party.does("Disband")
    assert (ann.table.state.great, ann.texts) == ([], ["Bold", "Tall"])


@pytest.mark.rule("LOA-433")
def test_stress_that_comes_of_no_journey_is_shared_too():
    *_, party = banded()
    rules(party, "Befall", harm="stress", stress=2)
    party.does("BearIt")
    assert party.asked == ["Arrive"]
