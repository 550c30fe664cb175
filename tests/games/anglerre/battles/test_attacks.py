"""The attack phase, and damage."""

import pytest

from tests.games.anglerre.battles.staging import battle, castle, dealt, row, ship, sums, troops
from tests.games.anglerre.table import hero
from tests.games.refereed import refused

rule = pytest.mark.rule
FOE = {"side": "foes"}


def duel(ours=None, theirs=None, **staging):
    """Its weapon is as good as their defence, so the dice are the shifts."""
    table = battle(
        troops("Bows", **{"Ranged_Combat": 2} | (ours or {})),
        troops("Orcs", **FOE | (theirs or {})),
        **staging,
    )
    return table, *table


@rule("LOA-417", "LOA-419")
def test_everyone_finishes_a_phase_before_the_next_begins():
    table, _, _ = duel(theirs={"Ranged_Combat": 1})
    table.referee.does("SoundTheAdvance")
    turns = []
    while table.battle.exchange == 1:
        (seat,) = table.waiting_for
        turns += [seat.prompt("Carry")["label"]] if "Carry" in seat.asked else []
        seat.does("Carry" if "Carry" in seat.asked else "Pass")
    assert turns == [
        f"{who}: {phase}"
        for phase in ("any special action?", "move or stay?", "attack?")
        for who in ("Bows", "Orcs")
    ]
    assert table.state.seconds == 60


@rule("LOA-406", "LOA-X65", "LOA-G68")
def test_weapons_of_a_kind_attack_once_and_the_rest_add_damage():
    table, pikes, _ = duel({"Ranged_Combat": 0, "Melee_Combat": {"Pikes": [3, 2]}})
    pikes.does("Volley", 0)
    assert "+3 (Melee Combat (Pikes) +3" in sums(table, "attacks")
    assert dealt(table) == [1 + 2]


@rule("LOA-G62", "LOA-H60")
@pytest.mark.parametrize(("throw", "hits"), [(0, [1]), (-1, [])])
def test_a_tie_hits_for_the_bonus_damage(throw, hits):
    table, bows, _ = duel({"Ranged_Combat": [2, 1]})
    bows.does("Volley", throw)
    assert dealt(table) == hits


@rule("LOA-425", "LOA-G61")
def test_one_defence_roll_stands_against_every_attack_of_the_exchange():
    table, bows, orcs = duel({"Ranged_Combat": {"Bows": 2, "Slings": 1}})
    bows.turn("MoveUnit")
    table.throws(-2)
    bows.does("Volley", 0, 0)
    assert table.heard.count("Orcs defends") == 1
    orcs.does("Absorb")
    assert dealt(table) == [2, 1]


@rule("LOA-G61")
@pytest.mark.parametrize(("skills", "rolled"), [({"Melee_Combat": 2}, "Melee Combat +2"), ({}, "Systems +1")])
def test_what_cannot_move_defends_with_melee_or_else_systems(skills, rolled):
    table = battle(troops("Bows", Ranged_Combat=1), castle("Keep", zone="Near", **FOE, **skills))
    table["Bows"].turn("Volley")
    assert rolled in sums(table, "Keep defends")


@rule("LOA-406")
def test_only_split_attack_sends_weapons_of_a_kind_at_two_targets():
    def staged(*stunts):
        return battle(
            troops("Bows", Ranged_Combat={"Bows": [3, 1]}, stunts=stunts),
            troops("Orcs", **FOE),
            troops("Imps", **FOE),
        )

    table = staged("Split Attack (Ranged)")
    bows, orcs, imps = table
    bows.does("Volley", 0, +3, target=orcs, apart=[{"weapon": "Bows no. 2", "target": imps.id}])
    orcs.does("Absorb")
    imps.does("Absorb")
    assert (orcs.marked(), imps.marked()) == (1, 2)
    bows, *_ = staged()
    assert "apart" not in [each["name"] for each in bows.turn("Volley").prompt("Volley")["fields"]]


@rule("LOA-397")
@pytest.mark.parametrize(
    ("scale", "zone", "wide", "reaches"),
    [
        (3, "Near", False, True),
        (3, "Far", False, False),
        (4, "Far", False, True),
        (4, "Beyond", False, False),
        (5, "Beyond", False, True),
        (5, "Near", True, False),
    ],
)
def test_reach_goes_by_scale(scale, zone, wide, reaches):
    table, *_ = duel({"scale": scale}, {"zone": zone}, is_wide=wide)
    table.next_exchange()
    table.next_exchange()
    assert ("Orcs defends" in table.heard) == reaches


@rule("LOA-397")
def test_nothing_is_attacked_that_is_three_scales_larger():
    table, *_ = duel({"scale": 3}, {"scale": 6})
    table.next_exchange()
    table.next_exchange()
    assert "Orcs defends" not in table.heard


@rule("LOA-413", "LOA-X66")
def test_actions_beyond_systems_are_at_a_growing_penalty():
    table, bows, _ = duel({"Systems": 1, "Land_Manoeuvre": 3, "Ranged_Combat": {"Bows": 1, "Slings": 1}})
    bows.tries("Make an aspect for Bows")
    assert "Too much" not in sums(table, "make an aspect")
    bows.does("MoveUnit", to="Far")
    assert "Too much" not in sums(table, "moves")
    bows.does("Volley")
    assert "Too much at once -1" in sums(table, "with Bows")
    assert "Too much at once -2" in sums(table, "with Slings")


@rule("LOA-414")
@pytest.mark.parametrize(
    ("skill", "penalties"), [({"Leadership": 3}, 0), ({"Ranged_Weapons": 4}, 0), ({}, 2)]
)
def test_a_hero_at_a_post_or_in_command_lifts_the_penalty(skill, penalties):
    table = battle(
        troops("Bows", Systems=1, Land_Manoeuvre=3, Ranged_Combat={"Bows": 1, "Slings": 1}, heroes=["Ann"]),
        troops("Orcs", **FOE),
        hero(**skill),
    )
    bows = table["Bows"]
    bows.tries("Hold your action")
    bows.does("MoveUnit", to="Near")
    bows.does("Volley", -5, -5)
    assert table.heard.count("Too much at once") == penalties


@rule("LOA-414")
def test_a_hero_rolls_their_better_skill_with_the_constructs_stunts_and_either_purse():
    table = battle(
        ship("Gull", Ranged_Combat=1, stunts=["Cannon"], aspects=["Sharp"], heroes=["Ann"]),
        ship("Shark", **FOE),
        hero(Ranged_Weapons=4, aspects=["Keen"]),
    )
    gull, ann = table["Gull"], table["Ann"]
    purses = gull.fate, ann.fate
    gull.turn("Volley")
    table.stops = ["Say"]
    gull.does("Volley", 0)
    assert "+5 (Ranged Weapons +4, Cannon +1" in sums(table, "attacks")
    ann.does("Invoke", aspect="Sharp")
    gull.does("Assist", aspect="Keen")
    assert (gull.fate, ann.fate, table.roll.actor.total) == (purses[0] - 1, purses[1] - 1, 9)


@rule("LOA-414")
def test_a_hero_can_change_post():
    table = battle(
        ship("Gull", Ranged_Combat=1, heroes=["Ann"]), ship("Shark", **FOE), hero(Pilot=4, Ranged_Weapons=3)
    )
    assert list(table["Gull"].craft.crew.values()) == ["Water Manoeuvre"]
    assert "+2 on its rolls" in table["Ann"].foresees("ChangePost", post="Ranged Combat")
    table["Ann"].does("ChangePost", post="Ranged Combat")
    table["Gull"].does("Volley")
    assert "Ranged Weapons +3" in sums(table, "attacks")


@rule("LOA-415")
def test_barriers_hinder_attacks_from_their_zone_and_into_it():
    table, bows, _ = duel(theirs={"zone": "Near"}, zones=row(Here=1, Near=2))
    bows.does("Volley")
    assert "Here -1, Near -2" in sums(table, "attacks")


@rule("LOA-395", "LOA-X62", "LOA-426")
def test_armour_stops_its_rating_and_its_own_minor_soaks_the_rest():
    table, bows, orcs = duel(theirs={"Armour": 2})
    bows.does("Volley", +4)
    assert dealt(table) == [2]
    orcs.does("Absorb", ways=["Armour: Minor"])
    assert (orcs.marked(), orcs.skills["Armour"]) == (0, 2)


@rule("LOA-395", "LOA-X62", "LOA-G57")
def test_armour_with_all_its_consequences_is_spent_and_they_are_not_among_the_three():
    table, bows, orcs = duel({"Ranged_Combat": 9}, {"Armour": 2})
    bows.does("Volley", +5)
    orcs.does("Absorb", ways=["Armour: Minor", "Armour: Major"])
    assert (dealt(table), orcs.marked(), "Armour" in orcs.skills) == ([10], 4, False)
    bows.does("Volley", +5)
    orcs.does("Absorb", ways=["Minor", "Major", "Severe"])
    assert (dealt(table)[1], orcs.grades) == (12, ["Severe", "Major", "Minor"])


@rule("LOA-395")
def test_armour_and_protection_do_not_add_up():
    table, bows, _ = duel(theirs={"Armour": 1, "Magical_Protection": {"Structural": 2, "Morale": 3}})
    bows.does("Volley", +5)
    assert dealt(table) == [3]


@rule("LOA-396")
def test_a_consequence_must_be_taken_if_it_saves_the_construct():
    _, bows, orcs = duel()
    bows.does("Volley", +5)
    with refused("must take consequences"):
        orcs.does("Absorb", ways=[])
    orcs.does("Absorb", ways=["Major"], part="Land Manoeuvre")
    assert (orcs.marked(), orcs.skills["Land Manoeuvre"]) == (1, 0)


@rule("LOA-396", "LOA-H69")
def test_a_component_that_is_given_up_is_gone_and_a_ruined_one_takes_no_more():
    _, bows, orcs = duel(theirs={"Warehousing": 1, "Melee_Combat": 1, "zone": "Near"})
    bows.does("Volley", +2)
    orcs.does("Absorb", ways=["Minor"])
    assert orcs.skills["Warehousing"] == 0
    bows.does("Volley", +4)
    assert "Warehousing" not in orcs.turn("Absorb").options("Absorb", "part")
    orcs.does("Absorb", ways=["Major"], part="Melee Combat", gives_up=True)
    assert "Melee Combat" not in orcs.skills


@rule("LOA-425", "LOA-445")
def test_an_attack_on_the_supplies_is_aimed_at_a_skill():
    _, bows, orcs = duel(theirs={"Systems": 2, "Warehousing": 1})
    bows.does("Volley", +5, aim="Systems")
    assert orcs.turn("Absorb").options("Absorb", "part") == ["Systems"]
    orcs.does("Absorb", ways=["Major"])
    assert orcs.skills["Systems"] == 0


@rule("LOA-G56", "LOA-428")
def test_there_is_no_fourth_consequence_and_zero_on_a_track_is_the_end():
    _, bows, orcs = duel({"Ranged_Combat": 9})
    bows.does("Volley", +5)
    with refused("room for only 3"):
        orcs.does("Absorb", ways=["Minor", "Major", "Severe", "Extreme"])
    orcs.does("Absorb", ways=["Minor", "Major", "Severe"])
    bows.does("Volley", +5)
    assert orcs.out == "cut to pieces"


@rule("LOA-426")
def test_a_hero_pays_to_take_a_consequence_for_the_construct():
    table = battle(ship("Gull"), ship("Shark", Ranged_Combat=2, **FOE))
    gull, shark, ann = *table, table["Ann"]
    table.players[0].always_asks("battle")
    table.stops, before = ["MayShield"], ann.fate
    shark.does("Volley", +5)
    ann.does("ShieldIt", slot="Major")
    table.stops = []
    gull.does("Absorb", ways=[])
    assert (ann.grades, ann.fate, gull.marked()) == (["Major"], before - 1, 1)


@rule("LOA-428", "LOA-X69", "LOA-H64")
@pytest.mark.parametrize(("throw", "escapes"), [(+2, True), (+1, False)])
def test_those_aboard_a_wreck_roll_against_its_scale_and_the_excess(throw, escapes):
    table = battle(
        castle("Keep", scale=6, structural=1, heroes=["Ann"]),
        troops("Guard", zone="Near"),
        troops("Giants", Ranged_Combat=[9, 9, 6], zone="Far", **FOE),
        hero(Athletics=3, Alertness=1),
    )
    table["Giants"].does("Volley", 0, throw, target=table["Keep"])
    assert dealt(table) == [1 + 18 + 2]
    assert "(Athletics +3, Systems of Keep +3" in sums(table, "get clear")
    assert "against +8 (Its scale +6, Excess damage +2)" in sums(table, "get clear")
    assert (table["Ann"].id in table["Guard"].craft.crew, not table["Ann"].out) == (escapes, escapes)


@rule("LOA-407")
@pytest.mark.parametrize(("mounts", "damage"), [([], [2]), (["Mounted Movement"], [])])
def test_mounted_combat_helps_only_against_those_on_foot(mounts, damage):
    table, riders, _ = duel(
        {"Ranged_Combat": 0, "Melee_Combat": 2, "stunts": ["Mounted Combat"]}, {"stunts": mounts}
    )
    riders.does("Volley", 0)
    assert dealt(table) == damage


@rule("LOA-407", "LOA-412")
@pytest.mark.parametrize(
    ("ours", "theirs", "weapon", "stress"),
    [
        ("Magical Attacks (Melee)", "", "Melee_Combat", 5),
        ("Magical Attacks (Ranged)", "", "Ranged_Combat", 5),
        ("Cannon", "", "Ranged_Combat", 4),
        ("Veteran Quality Troops", "", "Ranged_Combat", 4),
        ("", "Veteran Quality Troops", "Ranged_Combat", 2),
        ("", "Mounted Combat", "Melee_Combat", 1),
        ("", "Moat", "Melee_Combat", 1),
        ("", "Moat", "Ranged_Combat", 3),
        ("", "Trenches", "Ranged_Combat", 1),
    ],
)
def test_a_stunt_adds_to_an_attack_or_a_defence(ours, theirs, weapon, stress):
    table, attacker, _ = duel(
        {"Ranged_Combat": 0, weapon: 2, "stunts": [ours] * bool(ours)},
        {"Armour": 1, "Melee_Combat": 1, "stunts": [theirs] * bool(theirs)},
    )
    attacker.does("Volley", +4)
    assert dealt(table) == [stress]


@rule("LOA-412")
def test_a_move_loses_the_trenches():
    table, bows, orcs = duel(theirs={"Armour": 1, "stunts": ["Trenches"]})
    assert "leaves its trenches" in orcs.foresees("MoveUnit", to="Near")
    orcs.does("MoveUnit", to="Near")
    bows.does("Volley", +4)
    assert dealt(table) == [3]


@rule("LOA-407")
@pytest.mark.parametrize(
    ("skill", "stunt"), [("Ranged_Combat", "Siege Weapons"), ("Melee_Combat", "Concentrated Attack")]
)
def test_punching_through_lower_armour_costs_a_minor_consequence(skill, stunt):
    _, engines, orcs = duel({"Ranged_Combat": 0, skill: 3, "stunts": [stunt]}, {"Armour": 2})
    engines.does("Volley", +1, pierces=True)
    assert not [each for each in orcs.turn("Absorb").options("Absorb", "ways") if "Armour" in each]
    orcs.does("Absorb")
    assert (orcs.marked(), engines.grades) == (2, ["Minor"])
    _, engines, _ = duel({"Ranged_Combat": 0, skill: 2, "stunts": [stunt]}, {"Armour": 2})
    with refused("better than their armour"):
        engines.does("Volley", pierces=True)


@rule("LOA-H63")
def test_spent_armour_works_once_more_for_one_that_shows_its_better_side():
    table = battle(
        ship("Gull", Ranged_Combat=2),
        ship("Shark", Armour=1, stunts=["Show Your Better Side (Water)"], **FOE),
    )
    gull, shark = table
    for throw, ways in (+3, ["Armour: Minor"]), (+2, []), (+2, []):
        gull.does("Volley", throw)
        shark.does("Absorb", ways=ways)
    assert dealt(table) == [2, 1, 2]


@rule("LOA-H63")
def test_unusual_propulsion_takes_a_consequence_for_a_fate_point():
    table = battle(
        ship("Gull", Ranged_Combat=3), ship("Shark", stunts=["Unusual Propulsion"], Water_Manoeuvre=2, **FOE)
    )
    gull, shark = table
    before = shark.fate
    gull.does("Volley", +4)
    shark.does("Absorb", ways=["Major", "spared"])
    assert (shark.marked(), shark.grades, shark.fate) == (0, [], before - 1)


@rule("LOA-H63")
def test_an_armoury_restores_a_damaged_weapon_for_an_exchange():
    table, bows, orcs = duel(theirs={"Ranged_Combat": 3, "Manufactory": 1, "stunts": ["Armoury"]})
    bows.does("Volley", +4)
    orcs.does("Absorb", ways=["Major"], part="Ranged Combat")
    orcs.tries("Draw on the armoury")
    orcs.does("Volley", -5)
    assert "Ranged Combat +1, Armoury +2" in sums(table, "Orcs attacks")


@rule("LOA-420")
def test_full_defence_is_plus_two_to_defend_and_minus_four_to_attack():
    table, bows, _ = duel(theirs={"Ranged_Combat": 1})
    bows.tries("Full defence")
    bows.does("Volley")
    assert "Full defence +2" in sums(table, "Bows defends")
    assert "Full defence -4" in sums(table, "Bows attacks")


@rule("LOA-421")
@pytest.mark.parametrize(("block", "stress"), [(+2, 1), (-2, 3)])
def test_one_that_is_shielded_defends_with_the_better_of_the_two(block, stress):
    table = battle(ship("Gull", Ranged_Combat=2), ship("Shark", **FOE), ship("Escort", **FOE))
    gull, shark, escort = table
    escort.tries("Shield Shark", block)
    gull.does("Volley", +3, target=shark)
    assert dealt(table) == [stress]


@rule("LOA-416")
@pytest.mark.parametrize(("position", "part"), [(+1, "Position +2"), (-1, "Position -2")])
def test_with_no_map_a_roll_for_position_decides_who_has_the_edge(position, part):
    table, bows, orcs = duel(zones=[])
    orcs.turn("SpecialAction")
    table.throws(position, 0)
    bows.does("Volley")
    assert part in sums(table, "attacks")


@rule("LOA-413")
@pytest.mark.parametrize(("scale", "is_strained"), [(2, True), (3, False)])
def test_a_medium_construct_has_two_actions_with_no_penalty_and_a_small_one_has_one(scale, is_strained):
    table = battle(
        ship("Gull", scale=scale, Systems=0, Ranged_Combat=1),
        ship("Shark", scale=3, Water_Manoeuvre=1, **FOE),
    )
    table["Gull"].tries("Hold your action")
    table["Gull"].does("Volley", 0)
    assert ("Too much at once -1" in sums(table, "Gull attacks")) == is_strained


@rule("LOA-426")
def test_a_hero_is_offered_the_lightest_consequence_that_saves_the_construct():
    table = battle(ship("Gull"), ship("Shark", Ranged_Combat={"Guns": [9, 9, 5]}, **FOE))
    table.stops = ["MayShield"]
    table["Shark"].does("Volley", +4)  # 25 stress, against 5 boxes and consequences that soak 18
    assert table.players[0].field("ShieldIt", "slot")["default"] == "Major"
    assert "lost all the same" in table["Ann"].foresees("ShieldIt", slot="Minor")


@rule("LOA-396")
@pytest.mark.parametrize(
    ("part", "text"), [("Melee Combat (long pikes)", "Bloodied Long Pikes"), ("Systems", "Bloodied Officers")]
)
def test_a_consequence_is_named_for_what_it_fell_on(part, text):
    _, bows, orcs = duel(theirs={"Melee_Combat": {"long pikes": 1}})
    bows.does("Volley", +5)
    orcs.does("Absorb", ways=["Major"], part=part)
    assert orcs.texts == [text]
