"""Crew, docks, travel, signals, and what a construct does for those aboard."""

import pytest

from tests.games.anglerre.constructs.harbour import afloat, bring, craft, damage, lacks, rules, wait
from tests.games.anglerre.errands import go, totals
from tests.games.anglerre.table import fight, foe, hero
from tests.games.refereed import refused


def helm(ship):
    go(ship, "PutToTheTest", 0, skill="Water Manoeuvre")
    return ship.table.roll.actor.total


@pytest.mark.rule("LOA-414", "LOA-397")
def test_a_pilot_at_the_helm_rolls_the_better_skill_and_adds_no_range():
    ann, bo, ship = afloat(craft(Water_Manoeuvre=2), hero(Pilot=1), hero("Bo", Pilot=4))
    ann.does("TakePost", post="Water Manoeuvre")
    bo.does("TakePost", post="Aboard")
    assert helm(ship) == 2
    bo.does("TakePost", post="Water Manoeuvre")
    assert helm(ship) == 4
    with refused("With Water Manoeuvre at Fair (+2), the furthest that Gull reaches is another region"):
        ship.does("Voyage", distance=3)
    bo.does("TakePost", post="Ashore")
    assert helm(ship) == 2


@pytest.mark.rule("LOA-414")
def test_a_post_takes_its_skill_and_there_is_one_commander():
    ann, bo, ship = afloat(craft(Water_Manoeuvre=2), hero(), hero("Bo"))
    assert lacks(bo, "Voyage")
    with refused("That post takes Pilot, which Bo lacks"):
        bo.does("TakePost", post="Water Manoeuvre")
    with refused("Ann is in command"):
        bo.does("TakePost", post="Command")
    other = bring(ship.table, craft("Tern"), owner="Bo")
    other.does("Convey", heir="Ann")
    assert (other.craft.owner, other.seat) == (ann.id, ann.seat)
    other.does("TakePost", post="Aboard")
    assert (ship.craft.crew, list(other.craft.crew)) == ({}, [bo.id, ann.id])


@pytest.mark.rule("LOA-397")
@pytest.mark.stunt("Open Ocean")
def test_damage_shortens_a_voyage_and_the_ocean_takes_a_stunt():
    _, ship = afloat(craft(Water_Manoeuvre=1))
    with refused("lacks Open Ocean"):
        ship.does("Voyage", ocean=True)
    damage(ship, "Major", "Water Manoeuvre")
    with refused("halfway to the next town"):
        ship.does("Voyage", distance=0)
    ship.does("Voyage", distance=-1, to="A sandbank", time="a day")
    assert (ship.craft.place, ship.table.state.seconds) == ("A sandbank", 86400)
    other = bring(ship.table, craft("Tern", Water_Manoeuvre=4, stunts=["Open Ocean"]))
    other.does("Voyage", distance=4, ocean=True, to="Abroad")
    assert other.craft.place == "Abroad"


@pytest.mark.rule("LOA-H50")
@pytest.mark.stunt("Self-sufficient")
@pytest.mark.parametrize(
    ("stunts", "time", "runs_short"),
    [([], "a month", True), ([], "a few weeks", False), (["Self-sufficient"], "a season", False)],
)
def test_a_long_voyage_uses_up_the_stores(stunts, time, runs_short):
    ann, ship = afloat(craft(Water_Manoeuvre=1, Systems=1, stunts=stunts))
    ship.does("Voyage", time=time)
    assert ann.no_supplies == runs_short


@pytest.mark.stunt("Underwater Movement")
def test_it_stays_under_for_as_many_scenes_as_its_rating():
    _, ship = afloat(craft(Water_Manoeuvre=2, stunts=["Underwater Movement"]))
    ship.does("Dive")
    rules(ship, "EndScene")
    assert ship.craft.dives_until
    rules(ship, "EndScene")
    assert not ship.craft.dives_until


@pytest.mark.rule("LOA-397")
@pytest.mark.stunt("Enhanced Communications")
def test_word_goes_as_far_as_systems_and_a_stunt_takes_it_further_and_through_blocks():
    _, ship = afloat(craft(Systems=2))
    with refused("another region"):
        ship.does("Signal", distance=3)
    go(ship, "Signal", 0, distance=2, block=2, message="Lost")
    ship.does("TakeFreeStunt", stunt="Enhanced Communications")
    go(ship, "Signal", distance=3, block=2, message="Found")
    go(ship, "Signal", +2, block=3, message="Forced")
    assert [word in ship.heard for word in ("Lost", "Found", "Forced")] == [False, True, True]


@pytest.mark.rule("LOA-399")
@pytest.mark.stunt("Depot")
@pytest.mark.parametrize(("stunts", "room"), [([], 1), (["Rapid Deployment", "Depot"], 2)])
def test_docks_hold_one_smaller_unit_a_point(stunts, room):
    _, port = afloat(craft("Port", scale=5, Docks=1, Water_Manoeuvre=1, stunts=stunts))
    boats = [bring(port.table, craft(name)) for name in "ABC"]
    bring(port.table, craft("Giant", scale=5))
    with refused("Giant is too big"):
        port.does("Dock", housed=["Giant"])
    with refused(f"room for {room}, not {room + 1}"):
        port.does("Dock", housed=boats[: room + 1])
    port.does("Dock", housed=boats[:room])
    port.does("Voyage", to="Home")
    assert [each.craft.place for each in boats].count("Home") == room


@pytest.mark.rule("LOA-404")
@pytest.mark.stunt("Magical Guardian")
def test_a_guardian_runs_it_at_minus_one():
    _, ship = afloat(craft(Water_Manoeuvre=2, Systems=1, stunts=["Magical Guardian"]))
    ship.does("Entrust")
    assert helm(ship) == 1
    ship.does("Entrust")
    assert helm(ship) == 2


@pytest.mark.stunt("Dimensional Portal")
def test_a_portal_gates_as_many_as_systems_and_rolls_against_a_barrier():
    ann, bo, cy, ship = afloat(
        craft(Systems=2, stunts=["Dimensional Portal"]), hero(), hero("Bo"), hero("Cy")
    )
    with refused("takes 2 at a time, not 3"):
        ship.does("Gate", travellers=[ann, bo, cy])
    ship.does("Gate", travellers=[ann, bo])
    go(ship, "Gate", 0, travellers=[cy], barrier=3)
    assert list(ship.craft.crew) == [bo.id]
    go(ship, "Gate", +1, travellers=[cy], barrier=3)
    assert list(ship.craft.crew) == [bo.id, cy.id]


@pytest.mark.stunt("Guest Quarters", "Livestock Area")
def test_lodgings_are_limited_by_the_hold():
    _, ship = afloat(craft(Warehousing=2, stunts=["Guest Quarters", "Livestock Area"]))
    for answer, most in ({"guests": 61}, 60), ({"guests": 201, "briefly": True}, 200), ({"beasts": 101}, 100):
        with refused(f"room for {most}"):
            ship.does("Lodge", **answer)
    ship.does("Lodge", guests=60, beasts=100)
    assert (ship.craft.guests, ship.craft.beasts) == (60, 100)


@pytest.mark.stunt("Livestock Area")
@pytest.mark.parametrize(("build", "left"), [("building", 45), ("ship", 30)])
def test_beasts_die_in_a_damaged_hold(build, left):
    _, ship = afloat(craft(build=build, Warehousing=2, stunts=["Livestock Area"]))
    ship.does("Lodge", beasts=50)
    wait(ship, "a day")
    damage(ship, "Minor", "Warehousing")
    wait(ship, "a minute")
    wait(ship, "a minute")
    assert ship.craft.beasts == left


@pytest.mark.rule("LOA-404", "LOA-G58")
@pytest.mark.stunt("House of Healing")
@pytest.mark.parametrize(
    ("sheet", "total", "cleared"),
    [
        ({"scale": 3}, 1, 1),
        ({"Systems": 2}, 2 + 2, 2),
        ({"Systems": 2, "stunts": ["House of Healing"]}, 4 + 2, 4),
        ({"Systems": 4}, 4 + 2, 4),
    ],
)
def test_systems_give_first_aid_with_the_stunts_of_their_rating(sheet, total, cleared):
    ann, ship = afloat(craft(**sheet))
    assert lacks(ship, "SeeTheHealer")
    ship.table.referee.amends(ann, Physical=4)
    go(ship, "SeeTheHealer", 0)
    assert (ship.table.roll.actor.total, 4 - ann.marked()) == (total, cleared)


@pytest.mark.rule("LOA-404")
def test_systems_treat_a_consequence_as_a_chirurgeon_from_fantastic():
    ann, ogre = table = fight(hero(), foe(Fists=4, Alertness=1))
    go(ogre, "Attack", 0, 0)
    go(ann, "TakeHit", ways=["Severe"])
    table.referee.does("EndConflict")
    table.settles()
    ship = bring(table, craft(Systems=6))
    go(ship, "SeeTheHealer", -5, case="Ann:")
    assert (totals(table), ann.wounds[0].wound.recovery) == ((6 + 2 + 1 - 5, 4), "a week")
