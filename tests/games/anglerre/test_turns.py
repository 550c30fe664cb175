"""The sequence of a conflict: initiative, actions, defences, blocks and movement."""

import pytest

from tests.games.anglerre.moves import SWORD, border, hits, waits
from tests.games.anglerre.table import fight, foe, hero, minions, scene
from tests.games.refereed import refused

rule = pytest.mark.rule


def exchange(table):
    """Who acts, in order, until the next exchange begins."""
    number, order = table.state.fight.exchange, []
    while table.state.fight.exchange == number:
        order.append(table.up)
        table[table.up].does("FullDefence")
    return order


@rule("LOA-093")
def test_a_scene_is_framed_and_exchanges_of_half_a_minute_run_until_a_side_is_out():
    ann, ogre = table = fight(hero(fate=0), foe(zone="Far", tier="extra"), aspects=[{"text": "Dark"}])
    assert (ogre.place, ann.sight.view.scene.aspects[0].text) == ("Far", "Dark")
    table.referee.does("Place", figures=[ogre], zone="Here")
    assert exchange(table) == ["Ann", "Ogre"]
    hits(ann, ogre, 5)
    ogre.does("TakeHit", ways=[])
    assert (table.state.conflict, table.state.record, table.state.seconds) == (None, ["heroes"], 60)


@rule("LOA-094")
@pytest.mark.parametrize(
    ("weapon", "reach"),
    [("Long Sword", 0), ("Halberd", 1), ("Throwing Axe", 1), ("Self Bow", 2), ("Long Bow", 3)],
)
def test_a_weapon_reaches_so_many_zones_and_one_more_takes_a_move(weapon, reach):
    places = ["Here", "Near", "Far", "Beyond"]
    for away, place in enumerate(places[: reach + 2]):
        ann, _ = fight(hero(gear=[weapon], fate=0), foe(zone=place))
        ann.does("Attack", -1, 0, means=weapon)
        assert ann.place == places[away > reach]


@rule("LOA-094")
def test_a_sword_cannot_reach_two_zones():
    ann, _ = fight(hero(**SWORD), foe(zone="Far"))
    with refused("out of reach"):
        ann.does("Attack", means="Long Sword")
    with refused("out of reach"):
        ann.does("Manoeuvre", skill="Melee Weapons")


def test_words_carry_two_zones():
    ann, _ = fight(hero(fate=0), foe(zone="Beyond"), conflict="social")
    ann.does("Attack", -1, 0)
    assert ann.place == "Near"


@rule("LOA-095", "LOA-G17")
@pytest.mark.parametrize(
    ("kind", "order"),
    [
        ("physical", ["Ann", "Ogre", "Bo"]),
        ("social", ["Bo", "Ogre", "Ann"]),
        ("mental", ["Bo", "Ogre", "Ann"]),
    ],
)
def test_initiative_is_alertness_or_empathy_and_the_same_in_every_exchange(kind, order):
    table = fight(hero(Alertness=3), hero("Bo", Empathy=3), foe(Alertness=2, Empathy=2), conflict=kind)
    assert exchange(table) == exchange(table) == order


@rule("LOA-095")
def test_ties_go_to_resolve_and_then_to_the_nearest_seat():
    table = fight(hero(), hero("Bo"), hero("Cy", Resolve=1), foe(Resolve=2), foe("Troll"))
    assert exchange(table) == ["Ogre", "Cy", "Ann", "Bo", "Troll"]


@rule("LOA-096", "LOA-G17")
@pytest.mark.parametrize(
    ("rules", "order"),
    [({}, ["Ann", "Thugs", "Bo"]), ({"minion_initiative": "group"}, ["Thugs", "Ann", "Bo"])],
)
def test_minions_go_by_their_quality_or_by_choice_with_their_group_bonus(rules, order):
    table = fight(hero(Alertness=3), hero("Bo", Alertness=1), minions(count=4, quality=2), rules=rules)
    assert exchange(table) == order


@rule("LOA-096")
def test_attached_minions_go_with_their_leader():
    table = scene(hero(Alertness=1), foe(), minions(quality=3))
    table.referee.does("Attach")
    table.referee.does("Begin")
    assert exchange(table) == ["Ann", "Ogre"]


@rule("LOA-097")
def test_turns_may_go_round_the_table_starting_a_seat_later_each_exchange():
    table = fight(hero(), hero("Bo", Alertness=2), foe(Alertness=5), rules={"initiative": "clockwise"})
    orders = [" ".join(exchange(table)) for _ in range(4)]
    assert orders == ["Ann Bo Ogre", "Bo Ogre Ann", "Ogre Ann Bo", "Ann Bo Ogre"]


@rule("LOA-098", "LOA-G18")
def test_a_turn_is_one_action_but_defences_and_words_are_free():
    ann, ogre, troll = table = fight(hero(Athletics=2, fate=0), foe(Alertness=2), foe("Troll", Alertness=1))
    for attacker in ogre, troll:
        attacker.does("Attack", 0, 0)
        assert (table.roll.other.using, table.roll.other.total) == ("Athletics", 2)
    ann.does("Speak")
    ann.does("Attack", -1, 0)
    assert (table.state.fight.exchange, table.up) == (2, "Ogre")


# Defences


@rule("LOA-099", "LOA-100")
@pytest.mark.parametrize(
    ("means", "gear", "skills"),
    [
        ("Fists", ["Club"], {"Fists", "Melee Weapons", "Athletics"}),
        ("Club", ["Club"], {"Fists", "Melee Weapons", "Athletics"}),
        ("Club", [], {"Fists", "Athletics"}),
        ("Club", ["Long Bow"], {"Fists", "Athletics"}),
        ("Sling", ["Club"], {"Athletics"}),
        ("Throwing Axe", ["Club"], {"Athletics"}),
        ("Deceit", [], {"Resolve", "Empathy"}),
        ("Intimidation", [], {"Resolve"}),
        ("Rapport", [], {"Resolve", "Deceit"}),
    ],
)
def test_each_attack_has_its_defences(means, gear, skills):
    ann, _ = table = fight(hero(gear=["Club", "Sling", "Throwing Axe"]), foe(gear=gear, Ranged_Weapons=5))
    ann.does("Attack", 0, 0, means=means)
    assert set(table.roll.other.choices) == skills


@rule("LOA-099")
def test_might_is_met_with_might():
    ann, _ = table = fight(hero(), foe(Athletics=4, Might=1))
    ann.does("Shove", 0, 0, skill="Might")
    assert (table.roll.other.using, table.roll.other.total) == ("Might", 1)


@rule("LOA-099")
@pytest.mark.parametrize(
    ("track", "skill"),
    [("Physical", "Athletics"), ("Physical", "Endurance"), ("Composure", "Resolve"), ("Physical", "Warding")],
)
def test_a_power_is_met_with_athletics_endurance_resolve_or_a_power(track, skill):
    mage = hero(aspects=[{"text": "Mage", "kind": "power"}], Hexing=2, Alertness=1)
    ann, _ = table = fight(
        mage, foe(Fists=5, **{skill: 3}), library={"skill": [{"name": "Hexing", "power": True}]}
    )
    ann.does("Cast", 0, 0, working=f"Strike with Hexing: the {'body' if track == 'Physical' else 'mind'}")
    assert (table.roll.other.using, table.roll.other.total) == (skill, 3)


@rule("LOA-100")
def test_athletics_deals_no_stress():
    ann, _ = table = fight(hero(Athletics=5), foe())
    assert not any("Athletics" in each for each in ann.options("Attack", "means"))
    ann.does("Attack", 0, 0)
    assert table.roll.actor.using == "Fists"


@rule("LOA-101", "LOA-G18")
def test_a_dodge_bars_athletics_for_the_rest_of_the_exchange():
    ann, ogre = table = fight(hero(Athletics=2, fate=0), foe(Alertness=1))
    ogre.does("Attack", 0, 0)
    assert "Sprint" not in ann.asked + ann.offered
    with refused("has dodged"):
        ann.does("Manoeuvre", skill="Athletics")
    waits(ann, ogre)
    assert (table.up, "Sprint" in ann.offered) == ("Ann", True)


@rule("LOA-G18")
def test_a_sprint_does_not_bar_a_dodge():
    ann, ogre = table = fight(hero(Athletics=2, fate=0), foe(zone="Near"))
    ann.does("Sprint", 0, to="Near")
    ogre.does("Attack", 0, 0)
    assert table.roll.other.using == "Athletics"


def test_the_best_defence_rolls_itself_unless_one_asks_to_choose():
    ann, ogre, troll = table = fight(
        hero(Athletics=2, Fists=1, fate=0), foe(Alertness=2), foe("Troll", Alertness=1)
    )
    ogre.does("Attack", 0, 0)
    assert table.roll.other.using == "Athletics"
    ann.always_asks("brace")
    troll.does("Attack")
    ann.does("DefendWith", skill="Fists")
    ann.does("Pass", 0, 0)
    assert (table.roll.other.using, table.roll.other.total) == ("Fists", 1)


def test_a_hero_with_two_boxes_left_is_offered_a_full_defence():
    ann, ogre = table = fight(hero(fate=0), foe(Alertness=1))
    table.referee.amends(ann, Physical=3)
    ogre.does("Attack")
    assert "FullDefenceNow" in ann.asked


@rule("LOA-102")
@pytest.mark.parametrize("when", ["at the start", "when attacked"])
def test_full_defence_gives_up_the_action_for_two_on_every_defence_of_the_exchange(when):
    ann, ogre, troll = table = fight(hero(fate=0), foe(Alertness=2), foe("Troll", Alertness=1))
    if when == "at the start":
        ann.does("EarlyDefence")
        ogre.does("Attack", 0, 0)
    else:
        ann.always_asks("brace")
        ogre.does("Attack")
        ann.does("FullDefenceNow")
        ann.does("Pass", 0, 0)
    assert table.roll.other.total == 2
    troll.does("Attack", 0, 0, means="Intimidation")
    assert (table.roll.other.total, table.state.fight.exchange) == (2, 2)
    ann.does("SetHabits", brace="Never ask")
    ogre.does("Attack", -1, 0)
    assert table.roll.other.total == 0


@rule("LOA-102")
def test_one_who_has_acted_cannot_go_on_full_defence():
    ann, ogre = fight(hero(fate=0), foe())
    ann.does("Attack", -1, 0)
    ann.always_asks("brace")
    assert "EarlyDefence" not in ann.offered
    ogre.does("Attack")
    assert ann.asked == ["Pass", "DefendWith"]


@rule("LOA-103")
def test_a_held_action_is_taken_between_turns_and_never_within_one():
    ann, ogre, _ = table = fight(hero(fate=0), foe(), foe("Troll"))
    ann.does("Hold")
    ann.does("Pass")
    assert (table.up, "StepIn" in ann.asked + ann.offered) == ("Ogre", False)
    ogre.does("FullDefence")
    ann.does("StepIn")
    assert exchange(table) == ["Ann", "Troll"]


@rule("LOA-103")
def test_an_action_cannot_be_held_past_the_exchange():
    ann, ogre = table = fight(hero(fate=0), foe())
    ann.does("Hold")
    ann.does("Pass")
    ogre.does("FullDefence")
    assert (table.up, table.state.fight.exchange, "Hold" in ann.offered) == ("Ann", 1, False)


# Blocks


def blocks(actor, aim, throw, **how):
    actor.does("SetBlock", aim=aim, skill="Might", **how)
    actor.table.referee.does("Pass", throw)


@rule("LOA-104", "LOA-G19")
def test_a_block_s_strength_is_its_total_less_any_penalty_and_it_ends_with_the_exchange():
    ann, ogre = table = fight(hero(Might=3, fate=0), foe())
    ann.does("SetBlock", aim="move", skill="Might")
    table.referee.does("Adjust", amount=-1)
    table.referee.does("Pass", +2)
    assert [block.strength for block in table.state.fight.blocks] == [4]
    waits(ogre)
    assert table.state.fight.blocks == []


@rule("LOA-104")
def test_a_block_stops_only_the_action_that_it_names():
    ann, ogre = table = fight(hero(Might=5, fate=0), foe())
    blocks(ann, "move", 0)
    ogre.does("Attack", +1, 0)
    assert table.roll.shifts == 1


@rule("LOA-G19")
@pytest.mark.parametrize("ends", ["Ann's turn", "the exchange"])
def test_the_last_to_act_is_warned_and_may_block_until_their_next_turn(ends):
    ann, ogre = table = fight(hero(Might=3, fate=0), foe(Alertness=1))
    waits(ogre)
    assert "would do nothing" in str(ann.prompt("SetBlock"))
    blocks(ann, "attack", 0)
    assert (table.state.fight.exchange, len(table.state.fight.blocks)) == (2, 1)
    if ends == "the exchange":
        ann.does("EarlyDefence")
    ogre.does("Attack", +3, 0)
    assert (table.roll.succeeds, table.state.fight.blocks) == (False, [])


@rule("LOA-105")
@pytest.mark.parametrize(("defence", "shifts"), [(-2, 2), (+4, 1)])
def test_one_who_is_protected_still_rolls_and_has_the_better_of_the_two(defence, shifts):
    ann, bo, ogre = table = fight(hero(Might=3, fate=0), hero("Bo", fate=0), foe())
    ann.does("SetBlock", 0, aim="protect", friend=bo, skill="Might")
    waits(bo)
    ogre.does("Attack", +5, defence, target=bo)
    assert table.roll.shifts == shifts


@rule("LOA-106", "LOA-G01")
@pytest.mark.parametrize(("throw", "place"), [(+1, "Here"), (+2, "Near")])
def test_passing_a_block_takes_the_action_its_own_skill_and_a_shift(throw, place):
    ann, ogre = table = fight(hero(Might=3, fate=0), foe(Athletics=2, Might=5))
    blocks(ann, "move", 0)
    assert ogre.options("Attack", "move") == []
    ogre.does("Sprint", throw, to="Near")
    assert (ogre.place, table.up) == (place, "Ann")


@rule("LOA-106")
@pytest.mark.parametrize(("aim", "prompt"), [("attack", "Attack"), ("manoeuvre", "Manoeuvre")])
@pytest.mark.parametrize(("throw", "succeeds"), [(+3, False), (+4, True)])
def test_a_blocked_attack_or_manoeuvre_must_beat_the_block(aim, prompt, throw, succeeds):
    ann, ogre = table = fight(hero(Might=3, fate=0), foe())
    blocks(ann, aim, 0)
    ogre.does(prompt, throw, 0)
    assert table.roll.succeeds == succeeds


@rule("LOA-106")
def test_a_block_that_is_overcome_takes_no_shifts_off_the_attack():
    ann, ogre = table = fight(hero(Might=3, fate=0), foe())
    blocks(ann, "attack", 0)
    ogre.does("Attack", +4, 0)
    assert table.roll.shifts == 4


@rule("LOA-106")
@pytest.mark.parametrize(("throw", "is_drawn"), [(+4, False), (+5, True)])
def test_a_weapon_may_be_drawn_past_a_block(throw, is_drawn):
    ann, ogre = table = fight(hero(Might=3, fate=0), foe(gear=["Sling", "Club"]))
    blocks(ann, "draw", 0)
    ogre.does("Attack", throw, 0, means="Club")
    assert (table.roll.succeeds, ogre.owns("Club").is_ready) == (is_drawn, is_drawn)


# Supplemental actions and movement


@rule("LOA-107")
def test_each_supplemental_action_is_one_off_and_the_story_teller_may_make_it_more():
    ann, _ = table = fight(hero(gear=["Sling", "Club"]), foe(zone="Near"))
    ann.does("Attack", 0, 0, means="Club", move="Near", extras=2)
    assert table.roll.actor.total == -4
    table.referee.does("Adjust", amount=-1, source="supplemental")
    assert table.roll.actor.total == -5


@rule("LOA-108", "LOA-G20")
@pytest.mark.parametrize("value", [0, 2])
def test_moving_a_zone_is_one_off_the_roll_and_a_border_adds_its_value(value):
    ann, _ = table = fight(hero(), foe(zone="Near"))
    table.referee.does("DrawBorder", between="Here and Near", value=value)
    assert ann.options("Attack", "move") == ["Near"]
    ann.does("Attack", 0, 0, means="Fists")
    assert (table.roll.actor.total, ann.place) == (-1 - value, "Near")


@rule("LOA-G20")
def test_shifts_that_are_not_overflow_buy_no_move_afterwards():
    ann, ogre = table = fight(hero(fate=0), foe())
    ann.always_asks("overflow")
    hits(ann, ogre, 4)
    ogre.does("TakeHit")
    assert (table.up, ann.asked) == ("Ogre", [])


@rule("LOA-109")
@pytest.mark.parametrize(
    ("throw", "value", "place"),
    [(-4, 0, "Near"), (2, 0, "Far"), (5, 0, "Beyond"), (2, 2, "Here"), (3, 2, "Near"), (4, 2, "Far")],
)
def test_a_sprint_spends_a_shift_on_each_zone_and_point_of_border(throw, value, place):
    ann, _ = table = fight(hero(fate=0), foe(), borders=[border(value)])
    ann.does("Sprint", throw, to="Beyond")
    assert (ann.place, table.up) == (place, "Ogre")


def laden():
    """A hundred pounds has a weight factor of 1, and is one off any roll of this much Might."""
    ann, _ = table = scene(hero(Might=2, fate=0), foe(zone="Near"))
    ann.does("Ready", load=100)
    table.referee.does("Begin")
    return table


@rule("LOA-110")
def test_a_heavy_load_adds_its_weight_factor_to_a_move():
    ann, _ = table = laden()
    ann.does("Attack", -1, 0, means="Intimidation", move="Near")
    assert table.roll.actor.total == -1 - 1 - 1


@rule("LOA-110")
@pytest.mark.parametrize(("throw", "place"), [(4, "Near"), (5, "Far")])
def test_a_heavy_load_adds_its_weight_factor_to_each_zone_of_a_sprint(throw, place):
    ann, _ = laden()
    ann.does("Sprint", throw, to="Beyond")
    assert ann.place == place


@rule("LOA-111")
@pytest.mark.parametrize("skill", ["Endurance", "Alertness", "Resolve"])
def test_a_skill_may_restrict_every_roll_of_a_conflict(skill):
    ann, _ = table = scene(hero(Fists=3, **{skill: 2}), foe(Athletics=1))
    table.referee.does("Begin", restricted_by=skill)
    ann.does("Attack", 0, 0, means="Fists")
    assert (table.roll.actor.total, table.roll.other.total) == (2, 0)


@rule("LOA-111")
def test_endurance_may_begin_to_restrict_once_a_conflict_has_grown_long():
    ann, _ = table = fight(hero(Fists=3), foe())
    exchange(table)
    table.referee.amends("conflict", restricted_by="Endurance")
    ann.does("Attack", 0, 0, means="Fists")
    assert table.roll.actor.total == 2


# Ambushes


def ambushed(stealth, alertness):
    table = scene(hero(Alertness=2, Fists=4, fate=0), foe(Stealth=2), foe("Troll"))
    table.referee.does("Begin", stealth, alertness, ambush="foes")
    return table


@rule("LOA-114", "LOA-G22")
@pytest.mark.parametrize(("stealth", "defence"), [(+1, 0), (0, 4)])
def test_an_ambush_leaves_only_defence_and_that_mediocre_if_it_surprises(stealth, defence):
    ann, ogre, troll = table = ambushed(stealth, 0)
    for attacker in ogre, troll:
        assert table.up == attacker.label
        attacker.does("Attack", defence - 1, +1)
        assert table.roll.other.total == defence + 1
    waits(ann)
    ogre.does("Attack", +3, 0)
    assert (table.state.fight.exchange, table.roll.other.total) == (2, 4)


@rule("LOA-114")
def test_each_victim_rolls_against_the_one_roll_of_stealth():
    _, ogre, troll = table = scene(hero(Stealth=2, fate=0), foe(), foe("Troll"))
    table.referee.does("Begin", +1, +2, +3, ambush="heroes")
    assert (ogre.posture.is_surprised, troll.posture.is_surprised, table.up) == (True, False, "Ann")
