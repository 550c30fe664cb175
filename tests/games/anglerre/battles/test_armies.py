"""Mass battles: generals, orders, and units that react, combine and split."""

import pytest

from longtable.games.anglerre.content.constructs import budget
from longtable.games.anglerre.rules.constructs import parts, sheets
from tests.games.anglerre.battles.staging import dealt, sums, troops, war
from tests.games.anglerre.table import foe, hero
from tests.games.refereed import refused

rule = pytest.mark.rule
FOE = {"side": "foes"}


def armies(*more, staff=None, general=None, theirs=None, throws=(), **staging):
    """With no dice, the heroes have 3 targets, 3 orders and a surprise move, and the foes 1, 1 and none."""
    table = war(
        troops("Staff", **{"heroes": ["Ann"]} | (staff or {})),
        troops("Banner", **FOE | {"zone": "Beyond"} | (theirs or {})),
        *more,
        hero(**general or {}),
        **staging,
    )
    table.referee.does("SoundTheAdvance", *throws)
    return table


@rule("LOA-438", "LOA-439", "LOA-440")
def test_the_fog_is_the_difficulty_of_both_checks_and_can_change():
    table = armies(fog=2, throws=[+2, 0, +1, 0])
    assert (table.ours.sighted, table.ours.orders) == (3, 2)
    table.referee.does("SetFog", fog=1)
    table["Staff"].tries("Lessen the Fog", 0)
    table.next_exchange()
    assert (table.battle.fog, table.ours.sighted) == (0, 3)
    table["Staff"].tries("Thicken the Fog", 0)
    assert table.battle.fog == 1


@rule("LOA-439")
def test_detection_is_against_the_enemy_generals_leadership_if_that_is_higher():
    table = armies(
        foe(Leadership=2), theirs={"leader": "Ogre"}, fog=1, staff={"Advanced_Sensing": 5, "Systems": 5}
    )
    assert table.ours.sighted == 3


@rule("LOA-439", "LOA-G67")
@pytest.mark.stunt("See Battle")
@pytest.mark.parametrize(
    ("general", "sighted"),
    [
        ({"Divination": 5}, 5),
        ({"War": 4, "stunts": ["See Battle"]}, 5),
        ({"War": 1, "stunts": ["See Battle"]}, 4),
        ({"Leadership": 6}, 3),
    ],
)
def test_divination_or_see_battle_may_detect_and_leadership_may_not(general, sighted):
    assert armies(general=general).ours.sighted == sighted


@rule("LOA-440", "LOA-G67")
@pytest.mark.stunt("Mindlink")
@pytest.mark.stunt("Fleet or Battlefield Commander")
@pytest.mark.parametrize(
    ("general", "staff", "orders"),
    [
        ({"Leadership": 5}, {}, 4),
        ({"Leadership": 3, "stunts": ["Fleet or Battlefield Commander"]}, {}, 4),
        ({"Leadership": 1}, {}, 3),
        ({"War": 5, "stunts": ["Mindlink"]}, {}, 5),
        ({}, {"stunts": ["Battlefield Communications"]}, 4),
    ],
)
def test_orders_are_systems_or_leadership_modified_by_it_or_a_mindlink(general, staff, orders):
    assert armies(general=general, staff=staff).ours.orders == orders


@pytest.mark.stunt("Admiral or General")
@pytest.mark.stunt("Legendary Commander")
@pytest.mark.parametrize(("stunt", "orders"), [("Admiral or General", 5), ("Legendary Commander", 7)])
def test_a_greater_commander_claims_more_on_the_orders_check(stunt, orders):
    table = war(troops("Staff", heroes=["Ann"]), troops("Banner", **FOE), hero(Leadership=5, stunts=[stunt]))
    table["Ann"].does("UseStunt")
    assert table.ours.orders == orders


@rule("LOA-440")
def test_each_order_moves_one_unit_once_and_the_headquarters_needs_none():
    table = armies(troops("Foot", zone="Far"), troops("Horse"), throws=[0, 0, 0, -1])
    staff, _, foot, horse = table
    assert "against Fair (+2)" in sums(table, "Ann gives orders")
    foot.does("MoveUnit", to="Near")
    assert (table.ours.orders, foot.asker("MoveUnit"), horse.asker("MoveUnit")) == (0, None, None)
    staff.does("MoveUnit", to="Near")
    assert (staff.place, table.battle.exchange) == ("Near", 1)


@rule("LOA-440", "LOA-G67", "LOA-445")
@pytest.mark.parametrize(("throw", "flag_acts"), [(-3, True), (-4, False)])
def test_after_a_failure_only_a_heros_own_unit_acts(throw, flag_acts):
    table = armies(troops("Foot"), troops("Band", heroes=["Bea"]), hero("Bea"), throws=[0, 0, throw, 0])
    staff, _, foot, band = table
    assert table.battle.first == "foes"
    band.turn("SpecialAction")
    assert (
        bool(staff.asker("SpecialAction")),
        foot.asker("SpecialAction"),
        band.asker("SpecialAction").seat,
    ) == (flag_acts, None, table["Bea"].seat)


@rule("LOA-G67")
def test_a_tie_for_the_initiative_is_rolled_again():
    assert armies(throws=[0, 0, 0, +2, 0, 0, -1, 0]).battle.first == "foes"


@rule("LOA-445")
def test_an_order_lends_a_heros_unit_the_generals_fate_points():
    for is_backed in False, True:
        table = armies(troops("Band", heroes=["Bea"], aspects=["Bold"]), hero("Bea", aspects=["Quick"]))
        if is_backed:
            table["Staff"].turn("SpecialAction").does("BackUnit")
        table["Band"].turn("MoveUnit")
        table["Band"].does("MoveUnit", +5, to="Far")
        assert (table["Ann"].id in table.roll.actor.backers, table.ours.orders) == (is_backed, 3 - is_backed)


@rule("LOA-439")
def test_only_as_many_enemies_are_targeted_as_were_detected():
    bows = {"Ranged_Combat": 1, "zone": "Near"}
    table = armies(
        troops("Bows", **bows), troops("Slings", **bows), troops("Orcs", zone="Far", **FOE), throws=[-2]
    )
    table["Bows"].does("Volley", -5, target=table["Orcs"])
    assert table["Slings"].turn("Volley").options("Volley", "target") == ["Orcs"]


@rule("LOA-441")
def test_a_fate_point_swaps_two_units_that_the_enemy_has_not_all_seen():
    table = armies(troops("Foot", zone="Near"))
    staff, _, foot = table
    before = table["Ann"].fate
    table.players[0].does("SwapUnits", units=[staff.id, foot.id])
    assert (staff.place, foot.place, table["Ann"].fate, table.ours.orders) == ("Near", "Here", before - 1, 2)
    assert "SwapUnits" not in armies(troops("Foot", zone="Near"), throws=[0, +2]).players[0].offered


@rule("LOA-441")
def test_a_surprise_move_takes_a_unit_out_from_under_an_attack():
    table = armies(theirs={"Ranged_Combat": 5}, staff={"zone": "Near"})
    staff, banner = table
    assert table.ours.surprises == 1
    table.stops = ["MaySurprise"]
    banner.does("Volley")
    staff.by_surprise.does("MoveUnit", to="Here")
    assert "finds nothing there" in table.heard
    assert dealt(table) == []


@rule("LOA-442", "LOA-H65")
def test_units_that_meet_attack_each_other_with_no_order_and_no_general():
    melee = {"Melee_Combat": 2, "aspects": ["Fierce"]}
    table = armies(troops("Foot", **melee), troops("Orcs", zone="Near", **melee, **FOE), throws=[0, 0, -1, 0])
    foot, orcs = table["Foot"], table["Orcs"]
    foot.does("MoveUnit", 0, +1, 0, +2, to="Near")
    assert (table.roll.actor.backers, table.ours.orders) == ([], 1)
    orcs.does("Absorb")
    foot.does("Absorb")
    table.next_exchange()
    assert (dealt(table), orcs.marked(), foot.marked()) == ([1, 2], 1, 2)


@rule("LOA-442")
def test_those_who_stay_together_fight_on_unless_an_order_holds_them_back():
    table = armies(
        troops("Foot", Melee_Combat=1, zone="Near"),
        troops("Orcs", Melee_Combat=1, zone="Near", **FOE),
        throws=[0, 0, +1, 0],
    )
    table["Foot"].tries("Do not engage")
    assert table.ours.orders == 2
    table.next_exchange()
    assert ("Foot turns on" in table.heard, "Orcs turns on" in table.heard) == (False, True)


@rule("LOA-H65", "LOA-442")
def test_a_unit_that_is_driven_back_meets_what_is_behind_it():
    table = armies(
        troops("Foot", zone="Near"),
        troops("Orcs", zone="Near", **FOE),
        troops("Horse", Melee_Combat=1, zone="Far"),
        throws=[0, 0, +1, 0],
    )
    table["Foot"].tries("Drive back Orcs", +1, 0)
    assert (table["Orcs"].place, "Horse turns on Orcs" in table.heard) == ("Far", True)


@rule("LOA-443")
@pytest.mark.parametrize(
    ("general", "theirs", "stress"),
    [({}, {"Armour": 2}, 3), ({}, {"Magical_Protection": {"Morale": 2}}, 1), ({"Leadership": 3}, {}, 4)],
)
def test_two_against_one_attack_its_morale(general, theirs, stress):
    table = armies(troops("Foot"), troops("Orcs", **FOE | theirs), general=general, throws=[0, 0, 0, -1])
    table["Foot"].does("Daunt", +3, 0)
    table["Orcs"].does("Absorb", ways=[])
    assert table["Orcs"].marked("Composure") == stress


@rule("LOA-443")
@pytest.mark.parametrize(
    "others", [[troops("Orcs", scale=5, **FOE)], [troops("Orcs", **FOE), troops("Imps", **FOE)]]
)
def test_one_that_is_larger_or_not_alone_cannot_be_daunted(others):
    table = armies(troops("Foot", Melee_Combat=1), *others)
    table["Foot"].turn("Volley")
    assert table["Foot"].asker("Daunt") is None


@rule("LOA-437")
def test_unit_manoeuvres_and_formations_add_to_a_manoeuvre():
    table = armies(troops("Foot", stunts=["Unit Manoeuvres", "Formations"]))
    table["Foot"].tries("Make an aspect for Foot")
    assert "Unit Manoeuvres +1, Formations +2" in sums(table, "make an aspect")


@rule("LOA-437")
def test_driven_is_a_morale_box_and_high_morale_a_consequence():
    table = armies(troops("Foot"), troops("Orcs", stunts=["Driven", "High Morale"], **FOE))
    table["Foot"].does("Daunt", +1, 0)
    assert table["Orcs"].boxes["Composure"] == 6
    assert "Major, by High Morale (-4)" in table["Orcs"].turn("Absorb").options("Absorb", "ways")


@rule("LOA-409")
@pytest.mark.parametrize(("stunts", "orders"), [([], 0), (["Enhanced Communications"], 3)])
def test_blocked_signals_stop_orders_that_do_not_beat_the_block(stunts, orders):
    table = armies(theirs={"Information_Warfare": 3}, staff={"stunts": stunts})
    table["Banner"].tries("Block the signals", 0)
    table.next_exchange()
    assert table.ours.orders == orders


@rule("LOA-409")
def test_a_block_on_signals_can_be_cleared():
    table = armies(theirs={"Information_Warfare": 3})
    table["Banner"].tries("Block the signals", -1)
    table["Staff"].tries("Clear the block", 0, 0)
    assert table.battle.bars == []


def boats(name, members, **more):
    skills = {"Systems": 0, "Land_Manoeuvre": 1, "Ranged_Combat": 1, "Troop_Facilities": 2}
    return troops(
        name, **{"scale": 3, "members": members, "aspects": ["Lean", "Swift", "Grim"]} | skills | more
    )


@rule("LOA-435", "LOA-436", "LOA-X72")
def test_five_together_have_seven_boxes():
    table = armies(boats("Three", 3), boats("Two", 2))
    table["Three"].tries("Combine with Two", +1)
    assert "(Systems +3, Leadership hinders -1" in sums(table, "combine")
    assert (table["Three"].scale, table["Three"].boxes, table.ours.orders) == (
        3,
        {"Physical": 7, "Composure": 7},
        2,
    )
    assert [each.label for each in table] == ["Staff", "Banner", "Three"]


@rule("LOA-435", "LOA-X72", "LOA-G64", "LOA-G65", "LOA-H67")
def test_ten_are_a_unit_of_the_next_scale_and_the_rest_stay_as_they_were():
    table = armies(boats("Six", 6), boats("Five", 5))
    table["Six"].tries("Combine with Five", +2)
    ten = table["Six"]
    written = sheets.sheet_of(ten)
    assert (
        ten.scale,
        ten.boxes["Physical"],
        budget.spent(written),
        len(written.aspects),
        parts.reach(ten),
    ) == (4, 5, 10, 4, 2)
    assert (budget.breaches(written, sheets.entries_of(ten)), table["Five"].craft.members) == ([], 1)


@rule("LOA-436", "LOA-X73", "LOA-X72")
def test_joining_ten_large_units_is_superb_and_so_is_splitting_them():
    table = armies(troops("Host", members=5), troops("More", members=5))
    host = table["Host"]
    host.tries("Combine with More", +2)
    assert (host.scale, "against Superb (+5)" in sums(table, "combine")) == (4, True)
    host.tries("Combine with More", +3)
    assert host.scale == 5
    host.tries("Split in two", +3)
    assert "against Superb (+5)" in sums(table, "split")
    assert [(each.label, each.scale, each.craft.members) for each in table][2:] == [
        ("Host", 4, 5),
        ("Host 2", 4, 5),
    ]


@rule("LOA-436")
def test_units_cannot_regroup_once_their_headquarters_has_gone():
    table = armies(troops("Host", members=2), troops("More"))
    assert {"Combine with More", "Split in two"} <= set(table["Host"].ploys)
    table["Staff"].does("StrikeColours")
    assert table.ours.orders == 3
    assert not {"Combine with More", "Split in two"} & set(table["Host"].ploys)


@rule("LOA-H67")
def test_only_units_of_a_kind_in_one_zone_combine():
    table = armies(boats("One", 1), boats("Away", 1, zone="Near"), troops("Foot"))
    assert [each for each in table["One"].ploys if "Combine with" in each and "Foot" not in each] == []
    with refused("One cannot do that"):
        table["One"].tries("Combine with Foot")


@rule("LOA-444")
@pytest.mark.parametrize(
    ("goal", "lost", "winner"),
    [
        ({"aim": "half"}, "Orcs", ["heroes"]),
        ({"aim": "headquarters"}, "Orcs", []),
        ({"aim": "headquarters"}, "Banner", ["heroes"]),
        ({"aim": "seize", "zone": "Here"}, "Orcs", ["heroes"]),
        ({"aim": "seize", "zone": "Here"}, "Banner", []),
        ({"aim": "hold out", "exchanges": 1, "side": "foes"}, "Orcs", ["foes"]),
        ({"aim": "hold out", "exchanges": 2, "side": "foes"}, "Orcs", []),
    ],
)
def test_victory_conditions_are_checked_as_the_exchange_ends(goal, lost, winner):
    table = armies(troops("Orcs", **FOE), goals=[goal])
    table[lost].does("StrikeColours")
    assert table.state.record == []
    table.next_exchange()
    assert table.state.record == winner


@rule("LOA-H64")
@pytest.mark.parametrize(("lost", "winner"), [([], "nobody"), (["Orcs"], "heroes")])
def test_if_both_sides_meet_a_goal_the_less_battered_wins(lost, winner):
    goals = [{"aim": "hold out", "exchanges": 1, "side": side} for side in ("heroes", "foes")]
    table = armies(troops("Orcs", **FOE), goals=goals)
    for name in lost:
        table[name].does("StrikeColours")
    table.next_exchange()
    assert table.state.record == [winner]


@rule("LOA-444")
def test_an_army_in_full_retreat_has_lost():
    table = armies()
    table["Banner"].does("RunForIt")
    table.next_exchange()
    table.next_exchange()
    assert table.state.record == ["heroes"]


@rule("LOA-436")
def test_with_no_headquarters_there_are_no_orders():
    table = armies(troops("Orcs", zone="Far", **FOE))
    table["Banner"].does("StrikeColours")
    table.next_exchange()
    assert (table.theirs.orders, table.theirs.sighted, table.battle.first) == (0, 0, "heroes")


# A War Lord


@rule("LOA-448")
@pytest.mark.stunt("Forge Army")
def test_forge_army_adds_to_combining():
    table = armies(boats("Three", 3), boats("Two", 2), general={"Leadership": 3, "stunts": ["Forge Army"]})
    table["Three"].tries("Combine with Two", -2)
    assert table["Three"].craft.members == 5


@rule("LOA-448")
@pytest.mark.stunt("Epic Tactics")
def test_epic_tactics_adds_to_a_manoeuvre_that_was_ordered():
    table = armies(
        troops("Foot"), troops("Band", heroes=["Bea"]), hero("Bea"), general={"stunts": ["Epic Tactics"]}
    )
    for name in "Foot", "Band":
        table[name].tries(f"Make an aspect for {name}")
    assert ["Epic Tactics +2" in sums(table, f"{name} tries") for name in ("Foot", "Band")] == [True, False]


@rule("LOA-448")
@pytest.mark.stunt("Inspiration")
def test_a_speech_puts_an_aspect_on_a_unit_in_the_zone():
    table = armies(
        troops("Foot"), troops("Away", zone="Near"), general={"Leadership": 3, "stunts": ["Inspiration"]}
    )
    assert "Make a speech to Away" not in table["Staff"].ploys
    table["Staff"].tries("Make a speech to Foot", -3)
    assert table["Foot"].texts == ["Inspired"]


@rule("LOA-448", "LOA-H69")
@pytest.mark.stunt("Rally Troops")
def test_a_rally_clears_a_box_for_every_two_shifts():
    table = armies(
        troops("Foot", zone="Near"),
        staff={"zone": "Near"},
        theirs={"Ranged_Combat": 2, "Systems": 4},
        general={"Leadership": 3, "stunts": ["Rally Troops"]},
    )
    table["Banner"].does("Volley", +4, target=table["Foot"])
    table["Foot"].does("Absorb", ways=[])
    table["Staff"].tries("Rally Foot", +1)
    assert table["Foot"].marked() == 2


# The book's battle, in figures


@rule("LOA-X75")
def test_two_generals_checks():
    table = armies(
        troops("Boats", zone="Far"),
        troops("Nomads", zone="Near", **FOE),
        foe(Leadership=5),
        general={"Leadership": 3, "Divination": 4},
        theirs={"leader": "Ogre", "Systems": 5},
        fog=1,
        throws=[+3, +2, +4, -1],
    )
    assert [(each.sighted, each.orders) for each in (table.ours, table.theirs)] == [(2, 5), (4, 2)]


@rule("LOA-X76", "LOA-G68")
def test_a_reactive_attack_adds_its_second_skill_and_loses_the_armour():
    table = armies(
        troops("Foot", Melee_Combat=[3, 3]),
        troops("Giants", zone="Near", Land_Manoeuvre=3, Armour=1, Hardened_Structure=2, **FOE),
    )
    table["Foot"].does("MoveUnit", +1, +3, to="Near")
    table["Giants"].does("Absorb", ways=[])
    assert (dealt(table), table["Giants"].boxes["Physical"] - table["Giants"].marked()) == ([4], 3)


@rule("LOA-435", "LOA-G66")
@pytest.mark.parametrize(("heads", "scale"), [(20, 3), (100, 4), (500, 5), (5000, 6), (10000, 7)])
def test_troops_take_their_scale_from_their_head_count(heads, scale):
    host = armies(boats("Host", 1, heads=heads))["Host"]
    assert (host.scale, budget.breaches(sheets.sheet_of(host), sheets.entries_of(host))) == (scale, [])


@rule("LOA-426", "LOA-445")
def test_a_named_foe_can_take_a_consequence_for_their_unit():
    table = armies(
        troops("Bows", Ranged_Combat=2, zone="Far"),
        foe(fate=1),
        theirs={"leader": "Ogre"},
        throws=[0, 0, +1, 0],
    )
    table.referee.always_asks("battle")
    table.stops = ["MayShield"]
    table["Bows"].does("Volley", +2)
    table["Ogre"].does("ShieldIt", slot="Minor")
    assert (table["Ogre"].grades, table["Ogre"].fate, table["Banner"].marked()) == (["Minor"], 0, 0)


def with_a_free_hand():
    """Bo has no post with his unit."""
    return armies(troops("Foot", heroes=["Bo"]), hero("Bo", Stealth=1))


@rule("LOA-H77", "LOA-445")
@pytest.mark.parametrize(("throw", "orders"), [(0, 5), (-1, 3)])
def test_a_highlight_scene_adds_two_to_the_next_orders_check_only(throw, orders):
    table = with_a_free_hand()
    bo, before = table["Bo"], table["Bo"].fate
    assert table["Ann"].asker("TakeAHand") is None
    bo.does("TakeAHand", throw, skill="Stealth")
    table.next_exchange()
    assert (table.ours.orders, bo.fate) == (orders, before - 1)
    table.next_exchange()
    assert table.ours.orders == 3


@rule("LOA-H77", "LOA-445")
def test_a_failed_emergency_helps_the_enemys_orders_and_there_are_two_for_each_free_hero():
    table = with_a_free_hand()
    for throw in +3, +2:
        table.referee.does("RaiseACrisis")
        table["Bo"].does("MeetACrisis", throw, skill="Stealth")
    assert "RaiseACrisis" not in table.referee.offered
    table.throws(0, 0, +1, 0)
    table.next_exchange()
    assert table.theirs.orders == 3
