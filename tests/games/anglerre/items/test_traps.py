"""Traps on the map."""

import pytest

from tests.games.anglerre.errands import go, took, totals, tries
from tests.games.anglerre.moves import waits
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused

HIDDEN = {"Stealth": 2, "Melee Weapons": 3, "Artificer": 1}
OPEN = {"Melee Weapons": 3, "Artificer": 1}


def trapped(skills, *others, start=scene, ann=None, **plan):
    """A Good trap lies in Near."""
    trap = {"name": "Blades", "skills": skills, "aspects": ["Keen", "Oiled", "Quick"]} | plan
    cast = hero(fate=0, **ann or {}), *others
    return start(*cast, library={"trap": [trap]}, traps=[{"trap": "Blades", "zone": "Near"}])


def beside_it(*others, **more):
    table = trapped(OPEN, *others, **more)
    for each in table.state.party:
        table[each.label].does("Walk", to="Near")
    return table["Ann"]


def strikes(table):
    return table.watcher.heard.count("Blades goes off")


@pytest.mark.rule("LOA-336")
def test_a_placed_trap_with_stealth_is_the_story_tellers_secret():
    (ann,) = table = scene(hero())
    table.referee.does("PlaceTrap", trap="Poacher's Deadfall", zone="Near")
    table.referee.does("PlaceTrap", trap="Threshing Floor", zone="Far")
    seen = str(ann.sight.view) + ann.heard
    assert (
        "Deadfall" in seen,
        "Threshing" in seen,
        "Deafening" in seen,
        "Deadfall" in table.referee.heard,
    ) == (False, True, False, True)


@pytest.mark.rule("LOA-337", "LOA-H31")
@pytest.mark.parametrize("skill", ["Alertness", "Investigation"])
def test_whoever_enters_rolls_to_find_it_and_stops_there(skill):
    ann, _ = table = trapped(HIDDEN, ann={skill: 2})
    go(ann, "Walk", 0, 0, to="Beyond")
    assert (totals(table), table.roll.actor.using, ann.place, strikes(table)) == ((2, 2), skill, "Near", 0)
    assert "Tackle" in ann.offered


@pytest.mark.rule("LOA-337")
def test_failing_to_find_it_sets_it_off_against_athletics():
    ann, _ = table = trapped(HIDDEN, ann={"Athletics": 1, "Fists": 4})
    go(ann, "Walk", 0, 0, +1, 0, to="Near")
    ann.does("TakeHit", ways=[])
    assert (totals(table), ann.marked(), strikes(table)) == ((4, 1), 3, 1)


@pytest.mark.rule("LOA-337", "LOA-H31")
def test_a_passive_trap_rolls_no_dice():
    ann = beside_it(strikes="passively")
    go(ann, "Walk", +1, to="Far")
    ann.does("TakeHit", ways=[])
    assert (totals(ann.table), ann.marked()) == ((3, 1), 2)


@pytest.mark.rule("LOA-337")
def test_a_poisoned_trap_attacks_with_its_potency():
    (ann,) = table = scene(hero(fate=0))
    table.referee.does("PlaceTrap", trap="Miser's Doorknob", zone="Here")
    go(table.referee, "MeetTrap", 0, 0, 0, 0)
    assert ([each.poison.potency for each in ann.afflictions], totals(table)) == ([2], (2, 0))


@pytest.mark.rule("LOA-H31")
def test_going_back_is_safe_and_going_on_is_not():
    ann = beside_it()
    go(ann, "Walk", to="Here")
    go(ann, "Walk", -5, 0, to="Far")
    assert (strikes(ann.table), ann.place) == (1, "Far")


@pytest.mark.rule("LOA-337")
@pytest.mark.parametrize(("throw", "is_known"), [(0, True), (-1, False)])
def test_burglary_against_its_quality_assesses_it_safely(throw, is_known):
    ann = beside_it(ann={"Burglary": 3})
    go(ann, "Tackle", throw, 0, way="assess")
    assert ("Oiled" in str(ann.sight.view), "5 Secrets" in ann.heard, strikes(ann.table)) == (
        is_known,
        is_known,
        0,
    )


@pytest.mark.rule("LOA-337")
@pytest.mark.parametrize(("simple", "throws"), [(True, [0]), (False, [3, 2])])
def test_disabling_is_one_roll_or_a_conflict_against_its_secrets(simple, throws):
    ann = beside_it(ann={"Burglary": 3}, simple=simple)
    for throw in throws:
        assert not ann.table["Blades"].out
        go(ann, "Tackle", throw, 0, way="disable")
    go(ann, "Walk", to="Far")
    assert (ann.table["Blades"].out, strikes(ann.table)) == ("disabled", 0)


@pytest.mark.rule("LOA-X15", "LOA-337")
def test_shifts_wear_a_trap_down_and_without_one_it_goes_off():
    table = trapped({"Melee Weapons": 1}, ann={"Burglary": 3}, aspects=["Keen"])
    ann, blades = table
    ann.does("Walk", to="Near")
    go(ann, "Tackle", 0, +1, way="disable")
    assert (totals(table), blades.trap.marked, blades.trap.plan.secrets, strikes(table)) == ((3, 2), 1, 3, 0)
    go(ann, "Tackle", -5, -1, +2, 0, way="disable")
    assert (table.roll.actor.label, table.roll.stress) == ("Blades", 3)


@pytest.mark.rule("LOA-337")
def test_each_person_avoids_it_against_its_artificer():
    ann = beside_it(hero("Bo", fate=0), ann={"Science": 1})
    go(ann, "Tackle", 0, 0, way="avoid")
    assert (totals(ann.table), ann.table.roll.actor.using) == ((1, 1), "Science")
    go(ann, "Walk", to="Far")
    assert strikes(ann.table) == 0
    go(ann.table["Bo"], "Tackle", 0, 0, -5, 0, way="avoid")
    assert strikes(ann.table) == 1


@pytest.mark.rule("LOA-337")
def test_avoiding_may_be_a_conflict_or_impossible():
    ann = beside_it(ann={"Athletics": 4}, avoided_by="a conflict")
    go(ann, "Tackle", 0, 0, way="avoid")
    assert ann.table["Blades"].trap.avoided == []
    go(ann, "Tackle", -1, 0, way="avoid")
    assert ann.table["Blades"].trap.avoided == [ann.id]
    ann = beside_it(avoided_by="nothing")
    go(ann, "Tackle", way="avoid")
    assert "no way to avoid" in ann.heard


@pytest.mark.rule("LOA-337")
def test_it_meets_force_with_its_attack_skill_and_strikes_back():
    ann = beside_it(ann={"Might": 5}, physical=3)
    go(ann, "Tackle", 0, 0, -5, 0, way="smash")
    assert (ann.table["Blades"].marked(), strikes(ann.table)) == (2, 1)
    go(ann, "Tackle", 0, 0, way="smash")
    assert (ann.table["Blades"].out, strikes(ann.table)) == ("broken", 1)


@pytest.mark.rule("LOA-337")
def test_one_without_physical_boxes_cannot_be_smashed():
    assert "Smash it" not in beside_it().options("Tackle", "way")


@pytest.mark.rule("LOA-337", "LOA-H31")
@pytest.mark.parametrize(("how", "times"), [("once", 1), ("every exchange", 2)])
def test_in_a_conflict_it_strikes_after_the_turn_and_perhaps_every_exchange(how, times):
    ann, ogre, _ = table = trapped(HIDDEN, foe(zone="Beyond"), start=fight, ann={"Alertness": 1}, strikes=how)
    go(ann, "Sprint", +3, 0, 0, -5, 0, to="Beyond")
    assert (ann.place, strikes(table), table.up) == ("Near", 1, "Ogre")
    go(ogre, "FullDefence", *[-5, 0] * (times - 1))
    assert (strikes(table), "Tackle" in ann.offered) == (times, True)


@pytest.mark.rule("LOA-H31")
def test_it_lets_its_own_side_by():
    ann, ogre, _ = table = trapped(HIDDEN, foe(zone="Far"), start=fight, ann={"Alertness": 1})
    waits(ann)
    go(ogre, "Sprint", +2, to="Here")
    assert (ogre.place, "Blades" in ann.heard, strikes(table)) == ("Here", False, 0)


@pytest.mark.rule("LOA-336")
def test_a_trap_costs_its_quality():
    (ann,) = table = scene(hero(Resources=2, fate=0))
    go(ann, "BuyTrap", 0, trap="Poacher's Deadfall")
    assert (totals(table), table["Poacher's Deadfall"].is_hero) == ((2, 2), True)


@pytest.mark.rule("LOA-336")
@pytest.mark.stunt("Traps")
def test_one_that_you_build_costs_one_less_and_poor_materials_take_longer():
    (ann,) = table = scene(hero(stunts=["Traps"], Artificer=3, Resources=2, fate=0))
    tries(ann, "Set a trap", 0, materials="To be bought")
    with refused("3 different aspects"):
        ann.does("DesignTrap", texts="One")
    go(ann, "DesignTrap", 0, name="Pit")
    assert (totals(table), table["Pit"].quality, took(table)) == ((2, 2), 3, "an hour")
    tries(ann, "Set a trap", 0, materials="Makeshift")
    ann.does("DesignTrap")
    assert took(table) == "a few hours"


def test_a_full_table_says_that_it_has_no_room_for_a_trap():
    (ann,) = table = scene(hero(Resources=4))
    table.referee.does("AddFoes", foe="Oak Door", number=23)
    ann.does("BuyTrap", trap="Poacher's Deadfall")
    assert (len(table.state.figures), "no room" in ann.heard) == (24, True)
