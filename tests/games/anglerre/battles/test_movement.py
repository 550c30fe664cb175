"""Moving, ramming, detection and escape."""

import pytest

from tests.games.anglerre.battles.staging import battle, castle, dealt, row, ship, sums, troops, unit
from tests.games.anglerre.table import hero
from tests.games.refereed import refused

rule = pytest.mark.rule
FOE = {"side": "foes"}


def at_sea(ours=None, theirs=None, **staging):
    table = battle(ship("Gull", **ours or {}), ship("Shark", **FOE | (theirs or {})), **staging)
    return table, *table


@rule("LOA-423", "LOA-415")
@pytest.mark.parametrize(
    ("throw", "staging", "place"),
    [
        (+1, {}, "Beyond"),
        (0, {}, "Far"),
        (-5, {}, "Near"),
        (+1, {"zones": row(Far=1)}, "Far"),
        (+1, {"borders": [{"between": "Near", "other": "Far", "value": 2}]}, "Near"),
        (-5, {"zones": row(Near=3)}, "Near"),
    ],
)
def test_a_move_is_manoeuvre_and_dice_less_barriers_and_at_least_a_zone(throw, staging, place):
    _, gull, _ = at_sea(**staging)
    gull.does("MoveUnit", throw, to="Beyond")
    assert gull.place == place


@rule("LOA-423")
def test_with_its_manoeuvre_damaged_it_may_not_move_at_all():
    _, gull, shark = at_sea(theirs={"Ranged_Combat": 2})
    shark.does("Volley", +2)
    gull.does("Absorb", ways=["Minor"], part="Water Manoeuvre")
    gull.does("MoveUnit", -1, to="Near")
    assert gull.place == "Here"


@rule("LOA-H61")
def test_ships_keep_to_water_and_fliers_ignore_the_ground():
    zones = row(Near=3)
    zones[2]["ground"] = "land"
    table = battle(
        ship("Gull"), unit("Kite", build="flier", Air_Manoeuvre=3), ship("Shark", **FOE), zones=zones
    )
    gull, kite, _ = table
    assert gull.turn("MoveUnit").options("MoveUnit", "to") == ["Near"]
    kite.does("MoveUnit", 0, to="Beyond")
    assert kite.place == "Beyond"


@rule("LOA-405")
def test_a_burst_of_speed_adds_two_zones_to_a_long_move_once():
    _, gull, _ = at_sea({"stunts": ["Burst of Speed (Water)"]})
    with refused("3 zones or more"):
        gull.does("MoveUnit", to="Far", bursts=True)
    gull.does("MoveUnit", -4, to="Beyond", bursts=True)
    assert gull.place == "Beyond"
    assert "bursts" not in [each["name"] for each in gull.turn("MoveUnit").prompt("MoveUnit")["fields"]]


@rule("LOA-405")
@pytest.mark.parametrize(
    ("build", "skill", "stunt"),
    [
        ("troops", "Land_Manoeuvre", "Mounted Movement"),
        ("flier", "Air_Manoeuvre", "Aerobatics"),
        ("ship", "Water_Manoeuvre", "Unusual Propulsion"),
    ],
)
def test_a_stunt_of_speed_is_a_zone_more(build, skill, stunt):
    swift, _ = battle(
        unit("Swift", build=build, Systems=4, stunts=[stunt], **{skill: 2}), ship("Shark", **FOE)
    )
    swift.does("MoveUnit", 0, to="Beyond")
    assert swift.place == "Beyond"


@rule("LOA-405")
def test_hit_and_run_adds_to_the_attack_and_the_next_move_is_away():
    table, gull, _ = at_sea({"Ranged_Combat": 1, "stunts": ["Hit and Run (Water)"]}, {"zone": "Beyond"})
    gull.does("MoveUnit", 0, to="Far")
    gull.does("Volley", -5)
    assert "Hit and Run +1" in sums(table, "attacks")
    assert gull.turn("MoveUnit").options("MoveUnit", "to") == ["Here", "Near"]


@rule("LOA-424", "LOA-X67", "LOA-G60")
def test_a_ram_deals_shifts_scale_and_prow_and_costs_the_targets_scale():
    table, galley, cog = at_sea({"Hardened_Structure": 2, "stunts": ["Reinforced Prow"]}, {"scale": 3})
    galley.does("Ram", +1, 0)
    cog.does("Absorb")
    galley.does("Absorb", ways=[])
    assert (dealt(table), galley.boxes["Physical"], galley.marked()) == ([7], 7, 1)


@rule("LOA-424", "LOA-G60")
def test_armour_and_hardening_both_come_off_a_ram_and_a_miss_costs_nothing():
    table, gull, _ = at_sea(theirs={"Hardened_Structure": 2, "Armour": 1})
    gull.does("Ram", -1, 0)
    assert (dealt(table), gull.marked()) == ([], 0)
    gull.does("Ram", 0, 0)
    assert dealt(table) == [4 - 2 - 1]


@rule("LOA-424", "LOA-H61")
def test_a_ram_may_follow_a_move_and_adds_a_grapple_of_the_same_exchange():
    table, gull, _ = at_sea({"Grappling_System": 3, "zone": "Near"})
    gull.does("MoveUnit", to="Here")
    gull.does("Ram", -5, 0)
    assert (table.battle.exchange, "Grappling" in sums(table, "rams")) == (1, False)
    gull.tries("Grapple Shark")
    gull.does("Ram", -5, +5)
    assert "Grappling System +3" in sums(table, "rams")


@rule("LOA-405")
@pytest.mark.parametrize(
    ("ours", "theirs", "effort", "defence"),
    [
        (["Ram"], [], 3, 2),
        (["Oars"], [], 4, 2),
        (["Oars", "Oar Swipe"], [], 4, 2),
        (["Oars", "Oar Swipe"], ["Oars"], 6, 4),
    ],
)
def test_rams_and_oars_add_to_ramming(ours, theirs, effort, defence):
    _, gull, _ = at_sea({"stunts": ours}, {"stunts": theirs})
    says = gull.foresees("Ram")
    assert says.startswith(f"Water Manoeuvre {effort:+}")
    assert f"against Water Manoeuvre {defence:+}" in says


@rule("LOA-405", "LOA-437")
@pytest.mark.parametrize(("stunt", "effort"), [("Battering Ram", 3), ("Charge!", 4)])
def test_troops_ram_with_a_battering_ram_or_a_charge(stunt, effort):
    rams, _ = battle(troops("Rams", stunts=[stunt]), castle("Keep", **FOE))
    assert rams.foresees("Ram").startswith(f"Land Manoeuvre {effort:+}")


@rule("LOA-405")
def test_shearing_blades_add_a_consequence_on_the_oars():
    _, gull, shark = at_sea({"stunts": ["Oars", "Oar Swipe", "Shearing Blades"]}, {"stunts": ["Oars"]})
    before = gull.fate
    gull.does("Ram", -2, 0, shears=True)
    shark.does("Absorb", ways=[])
    assert (shark.grades, shark.skills["Water Manoeuvre"], gull.fate) == (["Minor"], 1, before - 1)


@rule("LOA-414")
@pytest.mark.stunt("Corsair's Instincts")
def test_a_corsair_at_the_helm_steers_the_ram_and_helps_the_gunner():
    table = battle(
        ship("Gull", Ranged_Combat=1, heroes=["Ann", "Bea"]),
        ship("Shark", **FOE),
        hero(Pilot=4, stunts=["Corsair's Instincts"]),
        hero("Bea", Ranged_Weapons=2),
    )
    gull = table["Gull"]
    assert gull.turn("Ram").seat == table["Ann"].seat
    assert gull.foresees("Ram").startswith("Pilot +6")
    assert gull.turn("Volley").seat == table["Bea"].seat
    gull.does("Volley", -5)
    assert "Pilot helps +1" in sums(table, "attacks")


@rule("LOA-421")
@pytest.mark.parametrize(("throw", "place"), [(+1, "Near"), (+2, "Far")])
def test_a_block_on_a_zone_must_be_beaten(throw, place):
    _, gull, shark = at_sea(theirs={"zone": "Far"})
    shark.tries("Bar the way", +1)
    gull.does("MoveUnit", throw, to="Far")
    assert gull.place == place


# Initiative and detection


@rule("LOA-419")
@pytest.mark.parametrize(
    ("theirs", "throws", "first"),
    [
        ({}, [], "Gull"),
        ({"Water_Manoeuvre": 4}, [], "Shark"),
        ({"Advanced_Sensing": 1, "stunts": ["Battlefield Divination"]}, [], "Shark"),
        ({"Systems": 3}, [0, 0, -1, +1], "Shark"),
        ({"Systems": 3}, [+1, 0], "Gull"),
    ],
)
def test_initiative_is_the_best_skill_and_dice_break_ties(theirs, throws, first):
    table, *_ = at_sea(theirs=theirs)
    table.referee.does("SoundTheAdvance", *throws)
    assert f"The order is {first} and" in table.heard


@rule("LOA-418")
@pytest.mark.parametrize(
    ("ours", "theirs", "barriers", "needs"),
    [
        ({}, {}, {}, -1),
        ({"is_alert": True}, {}, {}, -3),
        ({}, {"lies_in_wait": True}, {}, +1),
        ({}, {}, {"Far": 2}, +1),
        ({}, {}, {"Near": 2}, -1),
    ],
)
def test_detection_is_a_contest_that_must_be_won(ours, theirs, barriers, needs):
    for throw in needs - 1, needs:
        table, _, shark = at_sea(ours, {"is_hidden": True, "zone": "Far"} | theirs, zones=row(**barriers))
        table.referee.does("SoundTheAdvance", throw, 0)
        assert shark.station.is_hidden == (throw < needs)


@rule("LOA-418")
@pytest.mark.parametrize(("stunts", "is_sought"), [([], False), (["Rangers and Scouts"], True)])
def test_nothing_is_detected_beyond_range_which_scouts_extend(stunts, is_sought):
    table, *_ = at_sea(
        {"Systems": 1, "Water_Manoeuvre": 3, "stunts": stunts}, {"is_hidden": True, "zone": "Beyond"}
    )
    table.referee.does("SoundTheAdvance")
    assert ("watches for" in table.heard) == is_sought


@rule("LOA-398")
def test_advanced_sensing_needs_no_roll_up_to_its_rating():
    table, _, shark = at_sea({"Advanced_Sensing": 1}, {"is_hidden": True})
    table.referee.does("SoundTheAdvance")
    assert ("watches for" in table.heard, shark.station.is_hidden) == (False, False)


@rule("LOA-398")
@pytest.mark.parametrize(
    ("ours", "theirs", "effort"),
    [
        ({}, {"Magical_Concealment": 2}, None),
        ({"Advanced_Sensing": 3}, {"Magical_Concealment": 2}, 1),
        ({"Advanced_Sensing": 3, "stunts": ["Battlefield Divination"]}, {"Magical_Concealment": 2}, 5),
        ({"Advanced_Sensing": 3, "stunts": ["Battlefield Divination"]}, {"Systems": 4}, 5),
        (
            {"Advanced_Sensing": 3, "stunts": ["Battlefield Divination"]},
            {"Systems": 4, "Ranged_Combat": 4},
            7,
        ),
        ({"Advanced_Sensing": 3}, {"Magical_Concealment": 2, "stunts": ["Dimensional Shroud"]}, None),
        (
            {"Advanced_Sensing": 3, "stunts": ["Battlefield Divination"]},
            {"Magical_Concealment": 2, "stunts": ["Dimensional Shroud"]},
            1,
        ),
    ],
)
def test_concealment_and_divination(ours, theirs, effort):
    table, *_ = at_sea(ours, {"is_hidden": True} | theirs)
    table.referee.does("SoundTheAdvance")
    assert (
        "watches for" not in table.heard
        if effort is None
        else f"Shark: {effort:+} " in sums(table, "watches for")
    )


@rule("LOA-420", "LOA-H60")
def test_a_player_does_not_know_where_the_undetected_are_until_a_search_finds_them():
    table, gull, shark = at_sea(theirs={"is_hidden": True, "zone": "Far"})
    table.referee.does("SoundTheAdvance", -5, 0)
    shark.does("MoveUnit", to="Beyond")
    player = table.players[0]
    assert (player.sight.view.figure(shark.id).zone, "Beyond" in player.heard) == ("", False)
    gull.tries("Search", 0, 0)
    assert player.sight.view.figure(shark.id).zone == shark.zone


@rule("LOA-419", "LOA-425")
def test_the_undetected_attack_first_and_at_plus_three_for_one_exchange():
    table, gull, shark = at_sea({"Ranged_Combat": 1}, {"is_hidden": True, "Ranged_Combat": 1})
    table.referee.does("SoundTheAdvance", -5, 0)
    shark.does("Volley", 0, -5)
    assert "Ambush +3" in sums(table, "attacks")
    assert (table.battle.exchange, bool(gull.asker("Volley")), shark.station.is_hidden) == (1, True, False)
    shark.does("Volley", -5)
    assert "Ambush" not in sums(table, "attacks")


@rule("LOA-420", "LOA-419", "LOA-G61")
def test_a_held_action_attacks_what_moves_into_reach_against_a_defence_of_its_own():
    table, gull, shark = at_sea({"Ranged_Combat": 2}, {"zone": "Beyond"})
    gull.tries("Hold your action")
    shark.does("MoveUnit", to="Far")
    assert table.battle.stage == "movement"
    gull.does("Volley", -1, 0)
    shark.does("Absorb")
    table.until(lambda: table.battle.exchange == 2)
    assert (dealt(table), table.heard.count("Gull attacks")) == ([1], 1)


# Escape


def running(table, fugitive):
    fugitive.turn("SpecialAction")
    fugitive.does("RunForIt")
    table.next_exchange()


@rule("LOA-427", "LOA-G63")
@pytest.mark.parametrize(("to", "escapes"), [("Far", False), ("Beyond", True)])
def test_on_land_it_is_away_at_three_zones(to, escapes):
    table = battle(troops("Foot", Ranged_Combat=1), troops("Orcs", **FOE))
    foot = table["Foot"]
    running(table, foot)
    foot.does("MoveUnit", +1 if escapes else 0, to=to)
    assert "Volley" not in table.players[0].asked
    table.next_exchange()
    assert ("Foot has escaped" in table.heard, table.state.record) == (escapes, ["foes"] * escapes)


@rule("LOA-427", "LOA-X68", "LOA-423", "LOA-H62")
@pytest.mark.parametrize(("hurries", "escapes"), [(False, False), (True, True)])
def test_at_sea_it_must_get_beyond_detection_and_a_fate_point_buys_a_zone(hurries, escapes):
    table, _, shark = at_sea()
    running(table, shark)
    before = shark.fate
    shark.does("MoveUnit", +1, to="Beyond", hurries=hurries)
    assert [each.left for each in table.state.ledger] == [before - 1] * hurries
    table.next_exchange()
    assert ("Shark has escaped" in table.heard) == escapes


@rule("LOA-H62", "LOA-427")
def test_a_pursuer_gains_on_one_that_has_left_the_map_and_it_may_turn_to_fight():
    table, gull, shark = at_sea({"zone": "Beyond"}, {"zone": "Beyond"})
    running(table, shark)
    shark.does("MoveUnit", +1, to="Beyond")
    gull.does("MoveUnit", 0, to="Beyond")
    assert shark.station.lead == 3 - 2
    shark.does("TurnAndFight")
    assert (shark.station.lead, shark.station.flees) == (0, 0)


@rule("LOA-437")
def test_an_orderly_retreat_is_faster():
    table = battle(troops("Foot", stunts=["Orderly Retreat"]), troops("Orcs", **FOE))
    running(table, table["Foot"])
    assert "gets there 58%" in table["Foot"].foresees("MoveUnit", to="Beyond")  # +3 against +3


@rule("LOA-427")
@pytest.mark.parametrize(("watch", "escapes"), [(0, True), (+1, False)])
def test_a_ship_that_hides_in_cover_is_away_if_the_next_exchange_does_not_find_it(watch, escapes):
    table, _, shark = at_sea(theirs={"zone": "Near"}, zones=row(Near=2))
    running(table, shark)
    shark.tries("Hide in the cover", 0)
    table.throws(watch, 0)
    table.next_exchange()
    table.next_exchange()
    assert ("Shark has escaped" in table.heard) == escapes


@rule("LOA-427")
def test_one_that_nobody_pursues_is_away_and_can_be_tracked():
    table = battle(
        ship("Gull", Advanced_Sensing=3, stunts=["Track Target"]), ship("Shark", **FOE), ship("Eel", **FOE)
    )
    shark = table["Shark"]
    running(table, shark)
    shark.does("LetItEscape", 0, 0)
    assert (shark.station.gone, table.state.facts) == ("escaped", ["Gull knows which way Shark went."])


@rule("LOA-H60")
@pytest.mark.parametrize("zone", ["Near", "Beyond"])
def test_the_story_teller_is_asked_whether_or_not_an_undetected_foe_has_a_shot(zone):
    table, gull, _ = at_sea(
        {"zone": "Near"}, {"is_hidden": True, "Magical_Concealment": 1, "Ranged_Combat": 1, "zone": zone}
    )
    gull.does("MoveUnit", to="Here")
    assert (table.waiting_for, "Volley" in table.referee.asked) == ([table.referee], zone == "Near")


@rule("LOA-427")
def test_for_a_fate_point_a_tracker_learns_where_its_quarry_is_bound():
    table = battle(
        ship("Gull", Advanced_Sensing=3, stunts=["Track Target"]), ship("Shark", **FOE), ship("Eel", **FOE)
    )
    gull, shark, _ = table
    running(table, shark)
    shark.does("LetItEscape", 0, 0)
    before = gull.fate
    gull.does("Foresee")
    table.referee.does("NameItsHaven", haven="Gannet Rock")
    assert (gull.fate, table.state.facts[-1]) == (before - 1, "Shark is bound for Gannet Rock.")


@rule("LOA-427")
def test_one_that_runs_still_takes_special_actions_against_its_pursuer():
    table, gull, shark = at_sea()
    running(table, gull)
    gull.tries("Manoeuvre against Shark", +1, 0)
    assert shark.texts == ["Outmanoeuvred"]


@rule("LOA-418")
def test_there_is_a_fresh_try_at_detection_each_time_that_it_comes_into_range():
    table, gull, _ = at_sea({"Systems": 1}, {"Systems": 3, "is_hidden": True, "zone": "Beyond"})
    tries = []
    for zone in "Far", "Near", "Far":
        gull.does("MoveUnit", to=zone)
        table.next_exchange()
        tries.append(table.heard.count("Gull watches for Shark"))
    assert tries == [1, 1, 2]
