"""The Token Pool, the stage, and a hero's turn."""

from collections import Counter

import pytest

from longtable.engine.chance import Scripted
from longtable.games.ash_and_flowers.state import Square
from tests.games.ash_and_flowers.table import (
    MOVES,
    beset,
    boss,
    fight,
    foe,
    hero,
    scene,
)
from tests.games.refereed import refused


def next_tokens(table, seat, prompt):
    """Who comes up for each face of the real draw that follows a move."""
    asked, found = seat.prompt(prompt)["id"], []
    for face in range(1, 9):
        chance = Scripted(face)
        try:
            state = table.match.move(seat.seat, asked, {}, chance).match.flow.position.state
        except AssertionError:
            break
        found.append(state.figure(state.fight.up).label)
    return Counter(found)


@pytest.mark.rule("ASH-011", "ASH-012", "ASH-013", "ASH-014", "ASH-X02")
def test_each_token_in_the_pool_is_as_likely_to_be_next():
    a, b, _, ogre = table = scene(hero("A"), hero("B"), hero("C"), foe())
    assert next_tokens(table, table.referee, "Begin") == {"A": 1, "B": 1, "C": 1, "Ogre": 1}
    table.referee.does("Begin", ogre)
    ogre.idles()
    assert table.waiting_for == [a] and table.pool == ["B", "C"]
    assert next_tokens(table, a, "EndTurn") == {"B": 1, "C": 1}
    assert not b.asked


@pytest.mark.rule("ASH-015")
def test_an_empty_pool_is_refilled_and_the_last_to_act_may_be_first():
    ann, ogre = table = beset(hero(), foe())
    ogre.idles()
    ann.ends(ann)
    assert (table.state.fight.round, table.up, table.pool) == (2, "Ann", ["Ogre"])


@pytest.mark.rule("ASH-G14")
def test_the_downed_leave_the_pool_and_come_back_only_with_the_next_round():
    ann, bea, ogre = table = beset(hero(health=1), hero("Bea"), foe())
    ogre.plays("Two of Cups", 6)
    table.referee.does("AddFoes", foe="Soot moth")
    bea.uses("Mend", 1, 1, ally=ann)
    assert ann.stands and table.pool == []
    bea.ends()
    assert [table.up, *table.pool] == ["Ann", "Bea", "Ogre", "Soot moth"]


@pytest.mark.rule("ASH-039", "ASH-G15")
def test_three_moves_of_one_action_use_the_turn():
    ann, ogre = table = fight(hero(), foe())
    for _ in range(2):
        ann.uses("Strike", 2)
    assert ann.options("UseMove", "move") == ["Strike ●", "Bolt ●"]
    ann.uses("Strike", 2)
    assert (ogre.health, table.up) == (29, "Ogre")


@pytest.mark.rule("ASH-040", "ASH-041", "ASH-G18", "ASH-G20", "ASH-X08")
@pytest.mark.parametrize(("faces", "bolt"), [((9,), 0), ((10, 3, 4), 7)])
def test_a_weapon_always_lands_and_magic_must_reach_the_perseverance(faces, bolt):
    ann, dragon = table = fight(hero(), boss())
    ann.uses("Heavy strike", 1, 1)
    assert dragon.health == 180 - (4 - 2)
    assert "Dragon: 55% for 2 to 12 damage" in ann.foresees("UseMove", move="Bolt").says
    ann.uses("Bolt", *faces)
    assert (dragon.health, table.up) == (178 - bolt, "Dragon")


@pytest.mark.rule("ASH-G19")
def test_each_magical_move_names_its_perseverance():
    hexes = [
        {"name": each, "damage": "1", "magic": "raw", "against": each}
        for each in ("fortitude", "reflex", "instinct")
    ]
    ann, _ = fight(hero(moves=hexes), foe(fortitude=5, reflex=15, instinct=25))
    odds = [ann.foresees("UseMove", move=each["name"]).says.split()[1] for each in hexes]
    assert odds == ["100%", "50%", "0%"]


@pytest.mark.rule("ASH-G20")
@pytest.mark.parametrize(("armor", "taken"), [(5, 0), (-2, 5)])
def test_armor_never_heals_and_below_nothing_it_hurts(armor, taken):
    ann, ogre = fight(hero(), foe(armor=armor))
    ann.uses("Strike", 3)
    assert ogre.health == 35 - taken


@pytest.mark.rule("ASH-G16")
def test_an_action_walks_thirty_feet_and_a_move_walks_into_reach_first():
    ann, ogre = table = fight(hero(), foe(distance=65))
    assert "Heavy strike ●●" not in ann.options("UseMove", "move")
    assert ann.foresees("UseMove", move="Strike").button == "Strike (3 actions)"
    with refused("not one of the choices"):
        ann.walks(4, 0)
    ann.walks(3, 6)
    ann.uses("Strike", 8)
    assert (ann.square.feet_to(ogre.square), ogre.health, table.up) == (5, 27, "Ogre")


@pytest.mark.rule("ASH-016")
def test_nobody_goes_more_than_eighty_feet_from_the_middle():
    ann, _ = fight(hero(), foe())
    ann.walks(-9, 6)
    ann.walks(-15, 12)
    with refused("not one of the choices"):
        ann.walks(-17, 12)
    ann.walks(-16, 16)
    assert ann.square == Square(-16, 16)


@pytest.mark.rule("ASH-017", "ASH-018", "ASH-G17")
@pytest.mark.parametrize(("ruling", "health"), [("full", 35), ("last_round", 30)])
def test_foes_heal_when_a_fight_that_the_party_fled_is_taken_up_again(ruling, health):
    ann, bea, ogre = table = fight(hero(), hero("Bea"), foe(), reengage_heal=ruling)
    ann.uses("Strike", 5)
    assert "Flee" not in ann.offered
    ann.ends()
    bea.does("Flee")
    ogre.plays("Two of Cups", 6)
    ann.uses("Strike", 7)
    ann.ends()
    ogre.idles()
    ann.does("Flee")
    assert (table.state.record, ogre.health) == (["foes"], 23)
    table.referee.does("Begin")
    assert (ogre.health, ann.health, table.pool) == (health, 25, ["Bea", "Ogre"])


@pytest.mark.rule("ASH-017", "ASH-018")
def test_a_foe_may_flee_and_is_whole_when_it_is_caught():
    ann, ogre = table = fight(hero(), foe())
    ann.uses("Strike", 5)
    ann.ends()
    ogre.does("Flee")
    assert table.state.record == ["heroes"]
    table.referee.does("Begin")
    assert ogre.health == 35


@pytest.mark.rule("ASH-G26")
def test_sapped_costs_an_action_for_one_turn():
    ann, ogre = table = beset(hero(), foe())
    ogre.plays("Ace of Cups", 10)
    assert table.state.fight.actions == 2
    ann.ends(ann)
    assert table.state.fight.actions == 3


@pytest.mark.rule("ASH-G26")
def test_a_sapped_foe_deals_half_and_a_paralyzed_one_draws_nothing():
    moves = [{"name": each, "influence": each} for each in ("sapped", "paralyzed")]
    ann, ogre = table = fight(hero(armor=0, moves=moves), foe())
    ann.uses("sapped")
    ann.ends()
    ogre.plays("Two of Cups", 5)
    ann.uses("paralyzed")
    ann.ends()
    assert (ann.health, table.state.fight.round, table.state.fight.discards) == (
        28,
        3,
        {ogre.id: ["Two of Cups"]},
    )


@pytest.mark.rule("ASH-H01", "ASH-H02")
def test_buffs_debuffs_and_limited_uses():
    moves = [
        *MOVES,
        {"name": "Cheer", "targets": "self", "influence": "empowered", "level": 4, "uses": 1},
        {"name": "Shield", "targets": "allies", "influence": "warded", "level": 3},
        {"name": "Mark", "influence": "exposed", "level": 2},
    ]
    ann, ogre = fight(hero(moves=moves), foe())
    ann.uses("Cheer")
    ann.uses("Shield")
    ann.uses("Mark")
    ogre.plays("Two of Cups", 6)
    assert ann.health == 28 and "Cheer ●" not in ann.options("UseMove", "move")
    ann.uses("Bolt", 5, 1, 1)
    ann.uses("Strike", 1)
    assert ogre.health == 35 - 6 - 1


@pytest.mark.rule("ASH-H03")
def test_an_unseen_foe_has_no_token_until_it_appears():
    ann, _, _ = table = fight(hero(), foe(health=1), foe("Lurker", unseen=True))
    assert table.pool == ["Ogre"] and "Lurker" not in ann.heard + str(ann.sight)
    ann.uses("Strike", 1)
    assert "Lurker appears" in ann.heard and table.pool == ["Lurker"]


@pytest.mark.rule("ASH-H05")
def test_bots_alone_give_up_on_an_endless_fight():
    ann, ogre = table = fight(hero(), foe(), unattended=True)
    table.state.fight.turns = 399
    ann.ends()
    ogre.idles()
    assert table.result.capped


def test_play_goes_on_when_the_referee_takes_away_a_foe_whose_card_is_drawn():
    _, _, imp = table = beset(hero(), foe(), foe("Imp"))
    imp.draws("Ten of Cups")
    table.referee.does("Remove", figures=[imp])
    assert table.up == "Ann"


def test_paralyzing_whoever_is_up_ends_their_turn():
    ann, _ = table = fight(hero(), foe())
    table.referee.amends(ann, paralyzed=1)
    assert table.up == "Ogre"


def test_a_foe_that_the_referee_destroys_neither_heals_nor_appears():
    ann, ogre, imp, lurker = table = fight(hero(), foe(health=1), foe("Imp"), foe("Lurker", unseen=True))
    ann.does("Flee")
    for each in imp, lurker:
        table.referee.amends(each, health=0)
    table.referee.does("Begin")
    ann.uses("Strike", 1, foe=ogre)
    assert table.state.record == ["foes", "heroes"] and "Lurker" not in ann.heard


def test_real_dice_are_asked_for_the_roll_to_land_and_then_for_the_damage():
    ann, ogre = fight(hero(), foe())
    ann.does("SetHabits", own_dice="yes")
    ann.uses("Bolt")
    ann.does("EnterFaces", die1=7)
    ann.does("EnterFaces", die1=6, die2=5)
    assert ogre.health == 24
