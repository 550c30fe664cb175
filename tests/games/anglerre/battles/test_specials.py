"""Grappling, boarding, sieges, and the other special actions."""

import pytest

from tests.games.anglerre.battles.staging import battle, castle, dealt, ship, sums, troops
from tests.games.anglerre.table import hero

rule = pytest.mark.rule
FOE = {"side": "foes"}
BOARDER = {"Grappling_System": 2, "Troop_Facilities": 2}


def at_sea(ours=None, theirs=None, **staging):
    table = battle(ship("Gull", **ours or {}), ship("Shark", **FOE | (theirs or {})), **staging)
    return table, *table


def boarded(ours=None, theirs=None):
    table, gull, shark = at_sea(BOARDER | (ours or {}), theirs)
    gull.tries("Grapple Shark")
    gull.tries("Board Shark")
    return table, gull, shark


@rule("LOA-400", "LOA-G59")
def test_a_grapple_adds_three_to_attacks_and_must_be_broken_to_move():
    table, gull, shark = at_sea(BOARDER | {"Ranged_Combat": 1})
    gull.tries("Grapple Shark", 0, 0)
    shark.does("MoveUnit", -1, 0, to="Near")
    assert shark.place == "Here"
    gull.does("Volley", -5)
    assert "Grappled +3" in sums(table, "attacks")
    shark.does("MoveUnit", 0, 0, to="Near")
    assert (shark.place, gull.station.holds) == ("Near", "")


@rule("LOA-400", "LOA-G59")
def test_only_something_two_scales_smaller_is_hauled_in():
    table = battle(
        ship("Gull", scale=5, **BOARDER),
        ship("Boat", scale=3, zone="Far", **FOE),
        ship("Shark", zone="Near", **FOE),
    )
    gull, boat, _ = table
    assert [each for each in gull.ploys if "Grapple" in each] == ["Grapple Boat"]
    gull.tries("Grapple Boat")
    assert boat.place == "Here"


@rule("LOA-422", "LOA-408", "LOA-X65")
def test_after_last_exchanges_grapple_each_squad_attacks_the_track_of_its_choice():
    table, gull, shark = at_sea(BOARDER)
    assert "Board Shark" not in gull.ploys
    gull.tries("Grapple Shark")
    gull.tries("Board Shark")
    gull.does("Volley", +2, +2, morale=1)
    shark.does("Absorb")
    shark.does("Absorb")
    assert (table.battle.exchange >= 2, shark.marked("Composure"), shark.marked()) == (True, 2, 1)


@rule("LOA-422")
def test_a_ship_that_cannot_move_is_boarded_without_a_grapple():
    _, gull, _ = at_sea({"Troop_Facilities": 1}, {"Water_Manoeuvre": 0})
    assert "Board Shark" in gull.ploys


@rule("LOA-406")
def test_a_ships_melee_weapons_wait_for_a_boarding():
    table, gull, _ = at_sea(BOARDER | {"Melee_Combat": {"Pikes": 1}})
    gull.tries("Grapple Shark")
    table.next_exchange()
    assert "defends" not in table.heard
    gull.tries("Board Shark")
    assert "Pikes +4" in gull.foresees("Volley")


@rule("LOA-408", "LOA-412")
@pytest.mark.parametrize(
    ("ours", "theirs", "says"),
    [
        (["Assault Troops"], [], "Squad 2 +2 against +2"),
        (["Boarding Ramp"], [], "Squad 1 +3 against +2"),
        (["Lashed Vessels"], [], "Squad 1 +3 against +2"),
        ([], ["Forecastle", "Forecastle"], "Squad 1 +2 against +4"),
    ],
)
def test_stunts_bear_on_a_boarding(ours, theirs, says):
    _, gull, _ = boarded({"stunts": ours}, {"stunts": theirs, "Armour": 1})
    assert says in gull.foresees("Volley")


@rule("LOA-420")
def test_standing_by_to_repel_helps_against_squads_and_hinders_until_they_come():
    table, gull, shark = at_sea(BOARDER, {"Ranged_Combat": 1})
    gull.tries("Grapple Shark")
    shark.tries("Stand by to repel")
    shark.does("Volley", -5)
    assert "Standing by to repel -1" in sums(table, "Shark attacks")
    gull.tries("Board Shark")
    assert "Stop standing by to repel" in shark.ploys
    assert "Squad 1 +2 against +4" in gull.foresees("Volley")
    assert "Ranged Combat +1 " in shark.foresees("Volley")


@rule("LOA-422", "LOA-408")
@pytest.mark.parametrize(("stunts", "needs"), [([], 0), (["Assault Troops", "Assault Gigs"], -1)])
def test_gigs_are_launched_and_then_must_catch_their_target(stunts, needs):
    _, gull, _ = at_sea({"Troop_Facilities": 2, "stunts": ["Boarding Gigs", *stunts]})
    gull.tries("Launch boarding gigs")
    gull.tries("Board Shark", needs - 1, 0)
    assert gull.station.troops.stage == "gigs"
    gull.tries("Board Shark", needs, 0)
    assert gull.station.troops.stage == "aboard"


@rule("LOA-408")
@pytest.mark.parametrize(
    ("stunts", "throw", "lost"), [([], +1, 1), (["Assault Gigs"], +3, 0), (["Assault Gigs"], +4, 1)]
)
def test_a_gig_has_one_box_and_an_assault_gig_three(stunts, throw, lost):
    _, gull, shark = at_sea(
        {"Troop_Facilities": 2, "stunts": ["Boarding Gigs", *stunts]}, {"Ranged_Combat": 1}
    )
    gull.tries("Launch boarding gigs")
    shark.does("Volley", throw, 0, at_troops=True)
    assert gull.craft.squads_lost == lost


@rule("LOA-422")
def test_a_sally_sprints_to_its_target_and_then_attacks_it():
    table = battle(castle("Keep", Troop_Facilities=1), troops("Orcs", zone="Beyond", **FOE))
    keep, _ = table
    keep.tries("Send out a sally")
    keep.tries("Rush Orcs", +1)
    assert (keep.station.troops.stage, keep.station.troops.headway) == ("sallied", 2)
    keep.tries("Rush Orcs", 0)
    keep.does("Volley", +3)
    assert dealt(table) == [2]


@rule("LOA-H66")
def test_a_portal_puts_squads_inside():
    table = battle(
        troops("Magi", Troop_Facilities=1, stunts=["Dimensional Portal"]),
        castle("Keep", zone="Far", Magical_Protection={"Morale": 3}, **FOE),
    )
    magi = table["Magi"]
    magi.tries("Gate troops", -1)
    assert magi.station.troops is None
    magi.tries("Gate troops", 0)
    assert "Squad 1" in magi.foresees("Volley")


@rule("LOA-407")
@pytest.mark.parametrize(
    ("skill", "stunt"),
    [("Ranged_Combat", "Point Defence (Ranged)"), ("Melee_Combat", "Point Defence (Melee)")],
)
def test_point_defence_throws_back_its_rating_in_squads(skill, stunt):
    _, gull, shark = boarded({"Troop_Facilities": 3}, {skill: 2, "stunts": [stunt]})
    shark.tries("Use point defence", +1)
    says = gull.foresees("Volley")
    assert ("Squad 1" in says, "Squad 2" in says) == (True, False)


@rule("LOA-407", "LOA-400")
@pytest.mark.parametrize(
    ("theirs", "ploy"),
    [
        ({"Ranged_Combat": 2, "stunts": ["Point Defence (Ranged)"]}, "Use point defence"),
        ({"Grappling_System": 2, "stunts": ["Rapid Retrieval"]}, "Fend off"),
    ],
)
def test_a_grapple_can_be_cut_or_fended_off(theirs, ploy):
    _, gull, shark = at_sea(BOARDER, theirs)
    gull.tries("Grapple Shark")
    shark.tries(ploy)
    assert gull.station.holds == ""


@rule("LOA-399")
@pytest.mark.parametrize(("stunts", "out"), [([], 1), (["Rapid Deployment"], 2)])
def test_barracks_send_out_one_unit_in_an_exchange_or_all(stunts, out):
    table = battle(
        castle("Keep", scale=5, Docks=2, stunts=stunts),
        troops("Foot", is_docked=True),
        troops("Horse", is_docked=True),
        troops("Orcs", **FOE),
    )
    keep, *housed, _ = table
    assert [each.craft.berth for each in housed] == [keep.id] * 2
    keep.tries("Send out Foot")
    assert sum(not each.craft.berth for each in housed) == out


@rule("LOA-399")
@pytest.mark.parametrize(("stunts", "housed"), [([], 1), (["Rapid Deployment", "Depot"], 2)])
def test_docks_hold_their_rating_and_a_depot_twice_that(stunts, housed):
    table = battle(
        castle("Keep", scale=5, Docks=1, stunts=stunts),
        *(troops(name, is_docked=True) for name in ("A", "B", "C")),
        troops("Orcs", **FOE),
    )
    assert sum(bool(each.craft.berth) for each in table) == housed


@rule("LOA-399")
def test_rapid_retrieval_takes_a_unit_back_in():
    keep, foot, _ = battle(
        castle("Keep", scale=5, Docks=1, Grappling_System=1, stunts=["Rapid Retrieval"]),
        troops("Foot", zone="Near"),
        troops("Orcs", zone="Far", **FOE),
    )
    keep.tries("Take in Foot")
    assert (foot.craft.berth, foot.place) == (keep.id, "Here")


@rule("LOA-409")
@pytest.mark.parametrize(
    ("ploy", "stunts", "stress"),
    [
        ("Spread propaganda in Shark", [], 3),
        ("Sabotage Shark", [], 2),
        ("Sabotage Shark", ["Advanced Information Warfare"], 3),
        ("through a turncoat", ["Turncoats"], 4),
    ],
)
def test_information_warfare_hits_morale(ploy, stunts, stress):
    _, gull, shark = at_sea({"Information_Warfare": 3, "stunts": stunts}, {"Repair_System": 2, "Armour": 1})
    before = gull.fate
    gull.tries(ploy, +1, 0)
    shark.does("Absorb", ways=[])
    assert (shark.marked("Composure"), gull.fate) == (stress, before - ("Turncoats" in stunts))


@rule("LOA-409")
@pytest.mark.parametrize("is_siege", [False, True])
def test_it_is_made_at_the_opening_or_on_each_day_of_a_siege(is_siege):
    table, gull, _ = at_sea({"Information_Warfare": 1}, is_siege=is_siege)
    table.next_exchange()
    table.next_exchange()
    assert ("Spread propaganda in Shark" in gull.ploys, table.state.seconds) == (
        is_siege,
        2 * (86400 if is_siege else 30),
    )


@rule("LOA-409")
def test_a_target_with_the_skill_gives_up_its_special_action_to_lessen_it():
    table, gull, shark = at_sea({"Information_Warfare": 3}, {"Information_Warfare": 2})
    table.stops = ["MayCounter"]
    gull.tries("Spread propaganda in", +2, 0)
    shark.does("Counteract")
    shark.does("Absorb", ways=[])
    assert (shark.marked("Composure"), table.battle.stage) == (1, "movement")


@rule("LOA-410")
def test_greek_fire_burns_again_until_it_is_put_out():
    table, gull, shark = at_sea(
        {"Exotic_Weapon": 5, "stunts": ["Greek Fire"]}, {"Armour": 2, "Repair_System": 2, "structural": 12}
    )
    gull.does("Volley", +2)
    shark.does("Absorb", ways=[])
    shark.tries("Put out the fire", +2)
    shark.does("Absorb", ways=[])
    assert (shark.marked(), "On Fire" in shark.texts) == (6, True)
    shark.tries("Put out the fire", +3)
    table.next_exchange()
    assert (shark.marked(), "On Fire" in shark.texts) == (6, False)


@rule("LOA-410")
def test_magical_support_stands_in_for_a_friends_weapon():
    table = battle(
        troops("Magi", Exotic_Weapon=4, stunts=["Magical Support (Weapon)"]),
        troops("Bows", Ranged_Combat=1),
        troops("Orcs", **FOE),
    )
    magi, bows, _ = table
    before = magi.fate
    magi.tries("Lend a weapon")
    table.next_exchange()
    assert ("Ranged Combat +4 against" in bows.foresees("Volley"), magi.fate) == (True, before - 1)


@rule("LOA-420")
@pytest.mark.parametrize(("stunts", "mended"), [([], True), (["Very Exotic"], False)])
def test_damage_control_mends_a_consequence_unless_a_very_exotic_weapon_dealt_it(stunts, mended):
    table, gull, shark = at_sea(
        {"Exotic_Weapon": 2, "stunts": stunts}, {"Repair_System": 2, "stunts": ["Repair Team"]}
    )
    gull.does("Volley", +2)
    shark.does("Absorb", ways=["Minor"], part="Water Manoeuvre")
    assert ("Repair a Minor consequence" in shark.ploys) == mended
    if mended:
        shark.tries("Repair a Minor", +1)
        assert (shark.grades, shark.skills["Water Manoeuvre"], table.state.seconds) == ([], 2, 60)


@rule("LOA-420", "LOA-H69")
def test_shoring_up_clears_only_the_last_exchanges_stress():
    _, gull, shark = at_sea({"Ranged_Combat": 2}, {"Repair_System": 2, "stunts": ["Repair Team"]})
    for throw in +2, +1:
        gull.does("Volley", throw)
        shark.does("Absorb", ways=[])
    shark.tries("Shore up", +5)
    assert shark.marked() == 2


@rule("LOA-411")
@pytest.mark.parametrize(("skills", "grades", "out"), [([1], ["Severe"], ""), ([1, 1], [], "cut to pieces")])
def test_a_super_weapon_strikes_whatever_has_stayed_in_its_zone(skills, grades, out):
    table = battle(
        castle("Spire", Unusual_Super_Weapon=skills),
        troops("Orcs", Armour=3, zone="Near", **FOE),
        troops("Imps", zone="Near", **FOE),
    )
    spire, orcs, imps = table
    before = spire.fate
    spire.tries("super weapon at Near")
    table.next_exchange()
    assert (orcs.grades, spire.fate) == ([], before - 1)
    imps.does("MoveUnit", to="Far")
    table.next_exchange()
    assert (orcs.grades, orcs.out, imps.grades, imps.out) == (grades, out, [], "")


@rule("LOA-420")
def test_a_manoeuvre_and_a_study_each_give_a_free_tag():
    _, gull, shark = at_sea(theirs={"aspects": ["Leaky", "Proud"]})
    gull.tries("Manoeuvre against Shark", +1, 0, words="Aground")
    gull.tries("Study Shark", 0, 0)
    assert [each.text for each in shark.aspects if each.free == gull.id] == ["Leaky", "Aground"]


@rule("LOA-420")
@pytest.mark.parametrize(
    ("skill", "stunt"),
    [
        ({"Magical_Protection": {"Structural": 1}}, "Magical Support (Protection)"),
        ({"Magical_Concealment": 1}, "Magical Support (Concealment)"),
    ],
)
def test_magical_support_puts_an_aspect_on_a_friend(skill, stunt):
    magi, foot, _ = battle(
        troops("Magi", stunts=[stunt], **skill), troops("Foot", zone="Near"), troops("Orcs", **FOE)
    )
    magi.tries("Lend magic", words="Veiled")
    assert [(each.text, each.free) for each in foot.aspects] == [("Veiled", foot.id)]


# Heroes who act alone

MAGE = {"Elements (Fire)": 4, "stunts": [("Create Element", "Elements (Fire)")]}
PROOF = {"Armour": 2, "stunts": ["Anti-personnel Armour"]}


def alone(person, theirs, **staging):
    table = battle(ship("Gull", heroes=["Ann"]), troops("Orcs", **FOE | theirs), hero(**person), **staging)
    return table, table["Ann"], table["Orcs"]


def mage(*stunts):
    return MAGE | {"stunts": [*MAGE["stunts"], *stunts]}


@rule("LOA-412", "LOA-445")
@pytest.mark.parametrize("person", [{"Ranged_Weapons": 3, "gear": ["Long Bow"]}, MAGE])
@pytest.mark.parametrize(("theirs", "can"), [({}, True), (PROOF, False), ({"scale": 5}, False)])
def test_anti_personnel_armour_and_sheer_size_stop_a_lone_hero(person, theirs, can):
    table, _, _ = alone(person, theirs)
    table.next_exchange()
    table.next_exchange()
    assert ("Ann waits" in table.heard) == can


@rule("LOA-445", "LOA-X74", "LOA-H68")
@pytest.mark.stunt("Mass Effect")
@pytest.mark.parametrize(("throw", "stress"), [(0, 0), (+1, 0), (+2, 1), (+5, 2)])
def test_mass_effect_gets_a_power_through_for_a_stress_a_spin(throw, stress):
    table, ann, orcs = alone(mage("Mass Effect"), PROOF | {"zone": "Near"})
    before = ann.fate
    ann.does("StrikeAlone", 0, throw)
    assert "Elements (Fire) +4, Range -1" in sums(table, "Ann attacks")
    table.next_exchange()
    assert (orcs.marked(), ann.fate) == (stress, before - 1)


@pytest.mark.stunt("Great Casting")
def test_great_casting_pays_a_spin_for_a_larger_construct():
    table, ann, _ = alone(mage("Great Casting"), {"scale": 5})
    ann.does("StrikeAlone", 0, +5)
    assert dealt(table) == [7 - 3]


@pytest.mark.stunt("Waterspout")
def test_a_waterspout_deals_a_ship_a_consequence_whatever_its_armour():
    water = [{"name": "Here", "ground": "water"}]
    table = battle(
        ship("Gull", heroes=["Ann"]), ship("Shark", **FOE | PROOF), hero(**mage("Waterspout")), zones=water
    )
    before = table["Ann"].fate
    table["Ann"].does("StrikeAlone", 0, -1)
    assert (table["Shark"].grades, table["Ann"].fate) == (["Minor"], before - 1)


@pytest.mark.stunt("Ruin")
def test_ruin_ignores_anti_personnel_armour_and_adds_one():
    table, ann, _ = alone({"Ranged_Weapons": 2, "gear": ["Long Bow"], "stunts": ["Ruin"]}, PROOF)
    ann.does("StrikeAlone")
    assert "Ruin +1" in sums(table, "Ann attacks")


@rule("LOA-400", "LOA-399")
@pytest.mark.parametrize(("grappling", "docks", "taken"), [(1, 3, 1), (2, 3, 2), (3, 2, 2)])
def test_rapid_retrieval_takes_in_one_for_each_point_while_there_is_room(grappling, docks, taken):
    keep, *others = battle(
        castle("Keep", scale=5, Docks=docks, Grappling_System=grappling, stunts=["Rapid Retrieval"]),
        *(troops(name, zone="Near") for name in ("Foot", "Horse", "Bows")),
        troops("Orcs", zone="Far", **FOE),
        rules={"initiative": "clockwise"},
    )
    keep.tries("Take in Foot")
    assert sum(each.craft.berth == keep.id for each in others) == taken


@rule("LOA-422")
@pytest.mark.parametrize(("scale", "can"), [(5, True), (6, False)])
def test_a_longships_squads_cannot_touch_a_castle_three_scales_larger(scale, can):
    longship, _ = battle(ship("Gull", scale=3, Troop_Facilities=1), castle("Keep", scale=scale, **FOE))
    assert ("Send out a sally" in longship.ploys) == can


@rule("LOA-404", "LOA-409")
def test_battlefield_communications_help_any_roll_of_systems():
    table, gull, _ = at_sea({"Information_Warfare": 3}, {"stunts": ["Battlefield Communications"]})
    gull.tries("Spread propaganda in Shark", 0, 0)
    assert dealt(table) == [1]
