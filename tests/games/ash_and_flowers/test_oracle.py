"""The Combat Oracle: decks, each group's move, and the Star."""

from collections import Counter

import pytest

from longtable.games.ash_and_flowers.board import spread
from longtable.games.ash_and_flowers.state import Square
from tests.games.ash_and_flowers.table import (
    PIPS,
    beset,
    boss,
    fight,
    foe,
    hero,
    scene,
)
from tests.games.refereed import refused

SUITS = ["Wands", "Cups", "Swords", "Pentacles"]


def minors(*ranks):
    return [f"{rank} of {suit}" for rank in ranks for suit in SUITS]


def shown(table, actor):
    """A player's spread: each move's cards that are left, and its chance of being next."""
    view = table.watcher.sight.view
    return {
        row.move.name if row.move else str(row.group): (sum(not gone for _, gone in row.cards), str(row.next))
        for row in spread.rows(view, view.figure(actor.id))
    }


def moves_for(cards):
    _, dragon = table = beset(hero(), boss())
    start, found = table.match, set()
    for card in cards:
        table.match = start
        dragon.draws(card)
        found.add((dragon.prompt("PlayCard")["label"].partition(": ")[2], table.log[-1].text.count("✦")))
    return found


@pytest.mark.rule("ASH-019", "ASH-021", "ASH-G06", "ASH-X01")
def test_a_boss_draws_from_all_78_cards():
    _, dragon = table = fight(hero(), boss())
    sizes = {name: cards for name, (cards, _) in shown(table, dragon).items()}
    pips = {"Sap": 4, "Claw": 12, "Pin": 4, "Grit": 16, "Maul": 4}
    assert sizes == {"Doom": 2, "Quake": 2, "Blast": 9, "Freeze": 8, "Rage": 16, "star": 1} | pips
    assert shown(table, dragon)["Blast"] == (9, "3/26")


@pytest.mark.rule("ASH-022", "ASH-G07", "ASH-X01")
def test_a_lesser_foe_has_the_pips_and_whatever_else_it_can_use():
    courts = {"name": "Rage", "targets": "self", "influence": "empowered"}
    _, ogre, imp = table = fight(hero(), foe(), foe("Imp", courts=courts, weakened={"name": "Shy"}))
    assert shown(table, ogre) == {
        "Maul": (4, "1/10"),
        "Grit": (16, "2/5"),
        "Pin": (4, "1/10"),
        "Claw": (12, "3/10"),
        "Sap": (4, "1/10"),
    }
    assert sum(cards for cards, _ in shown(table, imp).values()) == 57


@pytest.mark.rule("ASH-021", "ASH-022", "ASH-025", "ASH-026", "ASH-G07")
@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        (
            ("foe", {"name": "Imp", "aces": PIPS["aces"]}),
            "Still missing: Twos to fours; Fives; Sixes to nines; Tens.",
        ),
        (foe(boss=True), "Damaging majors; Emperor and Empress; Fool and World; a Weakened State."),
        (boss(weakening={"name": "Chill", "influence": "sapped", "reach": 55}), "50 feet at most"),
        (boss(heavy={"name": "Burn", "damage": "9", "reach": 55}), "50 feet at most"),
        (foe(fives={"name": "Hug", "heal": "1"}), "aimed at the wrong side"),
    ],
)
def test_a_foes_sheet_is_held_to_the_deck(sheet, fault):
    with refused(fault):
        scene(hero(), sheet)


@pytest.mark.rule("ASH-020", "ASH-023", "ASH-024", "ASH-025", "ASH-026", "ASH-027")
def test_each_major_and_court_card_calls_for_its_groups_move():
    assert moves_for(["The Fool", "The World"]) == {("Doom", 5)}
    assert moves_for(["The Emperor", "The Empress"]) == {("Quake", 4)}
    weakening = [
        "The Hanged Man",
        "Wheel of Fortune",
        "Strength",
        "Temperance",
        "The Hierophant",
        "The Hermit",
    ]
    assert moves_for([*weakening, "The Magician", "The Lovers"]) == {("Freeze", 3)}
    heavy = [
        "The Tower",
        "The Moon",
        "The Sun",
        "The High Priestess",
        "The Devil",
        "Judgement",
        "The Chariot",
    ]
    assert moves_for([*heavy, "Death", "Justice"]) == {("Blast", 3)}
    assert moves_for(minors("Page", "Knight", "Queen", "King")) == {("Rage", 2)}


@pytest.mark.rule("ASH-028", "ASH-029", "ASH-030", "ASH-031", "ASH-032")
def test_each_pip_calls_for_its_groups_move():
    ranks = {"Sap": ["Ace"], "Claw": ["Two", "Three", "Four"], "Pin": ["Five"], "Maul": ["Ten"]}
    for move, its in (ranks | {"Grit": ["Six", "Seven", "Eight", "Nine"]}).items():
        assert moves_for(minors(*its)) == {(move, 1)}


@pytest.mark.rule("ASH-023", "ASH-033")
def test_the_fool_strikes_everyone_and_that_is_the_foes_whole_turn():
    ann, bea, dragon = table = beset(hero(), hero("Bea"), boss(distance=90))
    dragon.plays("The Fool", 7, *[4] * 8, 6)
    assert (ann.status, bea.health, table.up) == ("downed", 30, "Bea")


@pytest.mark.rule("ASH-025", "ASH-G14", "ASH-G26")
def test_the_paralyzed_are_drawn_and_pass():
    ann, _, dragon = table = beset(hero(), hero("Bea"), boss())
    dragon.plays("Strength", 7, 6)
    assert "Ann's token is drawn. Paralyzed" in ann.heard and table.up == "Bea"


@pytest.mark.rule("ASH-027")
def test_a_court_card_buffs_the_next_damage():
    ann, dragon = beset(hero(), boss())
    dragon.plays("Queen of Cups")
    ann.ends(dragon)
    dragon.plays("Two of Cups", 3)
    assert ann.health == 30 - (3 + 2 - 1)


@pytest.mark.rule("ASH-028", "ASH-030", "ASH-G26")
def test_aces_and_fives_are_for_the_nearest_and_a_five_pins():
    ann, bea, ogre = beset(hero(), hero("Bea"), foe())
    ogre.draws("Ace of Cups")
    with refused("is for the nearest"):
        ogre.does("Direct", targets=[bea])
    ogre.does("PlayCard", 20)
    assert (ann.spells[0].influence, bea.spells) == ("sapped", [])
    ann.ends()
    bea.ends(ogre)
    ogre.plays("Five of Cups")
    assert ann.asked == ["UseMove", "EndTurn"] and "Flee" not in ann.offered


@pytest.mark.rule("ASH-030", "ASH-032")
@pytest.mark.parametrize("card", ["Five of Cups", "Ten of Cups"])
def test_a_five_or_a_ten_cannot_be_aimed_past_the_closest_hero(card):
    far = {"fives": PIPS["fives"] | {"reach": 30}, "tens": PIPS["tens"] | {"reach": 30}}
    _, bea, ogre = beset(hero(), hero("Bea"), foe(**far))
    ogre.draws(card)
    with refused("is for the nearest"):
        ogre.does("Direct", targets=[bea])


@pytest.mark.rule("ASH-031", "ASH-G21", "ASH-G26")
def test_sabotage_takes_the_two_nearest_or_as_many_as_the_referee_says():
    ann, bea, cal, ogre = table = beset(hero(), hero("Bea"), hero("Cal"), foe())
    ogre.draws("Six of Cups")
    drawn = table.match
    ogre.does("PlayCard", cal, 4)
    assert [(each.health, each.dazzled) for each in (ann, bea, cal)] == [(27, 1), (30, 0), (27, 1)]
    assert "65% for" in ann.foresees("UseMove", move="Bolt").says
    table.match = drawn
    ogre.does("Direct", 4, targets=[ann, bea, cal])
    assert [each.health for each in (ann, bea, cal)] == [27] * 3


@pytest.mark.rule("ASH-032", "ASH-G21")
@pytest.mark.parametrize(("health", "faces", "after"), [(11, (3, 3), (25, 11)), (10, (3, 3, 3), (30, 19))])
def test_a_ten_attacks_until_the_foe_has_only_half_its_health(health, faces, after):
    ann, ogre = table = beset(hero(), foe(health=20))
    table.referee.amends(ogre, health=health)
    ogre.plays("Ten of Cups", *faces)
    assert (ann.health, ogre.health) == after


@pytest.mark.rule("ASH-G16", "ASH-G21")
def test_a_foe_goes_thirty_feet_and_wastes_a_card_that_cannot_reach():
    ann, ogre = beset(hero(), foe(distance=70))
    ogre.plays("Two of Cups")
    assert (ogre.square, ann.health) == (Square(5, 0), 30) and "the card is spent" in ann.heard


@pytest.mark.rule("ASH-038", "ASH-X04")
def test_drawn_cards_are_gone():
    ann, dragon = table = beset(hero(), boss())
    for card in "Five of Swords", "The Fool", "King of Wands":
        dragon.plays(card, *[1] * (card == "The Fool"))
        ann.ends(dragon)
    assert shown(table, dragon)["Doom"] == (1, "1/75")
    with pytest.raises(AssertionError, match="could not be drawn"):
        dragon.draws("The Fool")


@pytest.mark.rule("ASH-G09")
def test_an_empty_deck_is_shuffled_when_a_card_is_needed():
    ann, ogre = table = beset(hero(), foe())
    seen = Counter()
    for _ in range(41):
        ogre.idles()
        seen.update(table.state.fight.draw.cards)
        ann.ends(ogre)
    assert (len(seen), ann.heard.count("shuffled"), len(table.state.fight.discards[ogre.id])) == (40, 1, 1)


@pytest.mark.rule("ASH-G08")
@pytest.mark.parametrize(("scope", "left"), [("per_foe", 12), ("shared", 11)])
def test_foes_have_a_deck_each_or_one_between_them(scope, left):
    _, dragon, ogre = table = beset(hero(), boss(), foe(), deck_scope=scope)
    ogre.plays("Two of Cups", 1)
    assert shown(table, dragon)["Claw"][0] == left


@pytest.mark.rule("ASH-G08")
def test_a_foe_does_nothing_with_a_shared_card_that_is_not_its_own():
    ann, _, ogre = table = beset(hero(), boss(), foe(), deck_scope="shared")
    ogre.draws("The Fool")
    assert (ann.health, table.up) == (30, "Ann")


@pytest.mark.rule("ASH-034", "ASH-036", "ASH-G10", "ASH-G12", "ASH-X03")
@pytest.mark.parametrize("pair", [("The Tower", "Three of Cups"), ("King of Cups", "The Fool")])
def test_the_star_with_one_major_uncovers_a_weakness(pair):
    ann, dragon = table = fight(hero(), boss())
    ann.uses("Bolt", 20, 1, 1)
    ann.ends()
    assert dragon.health == 178 and "Soft spot" not in str(ann.sight)
    dragon.draws_the_star(*pair)
    assert "Soft spot" in ann.heard and (ann.health, table.up) == (30, "Ann")
    assert sum(cards for cards, _ in shown(table, dragon).values()) == 75
    ann.uses("Bolt", 20, 1, 1)
    assert dragon.health == 173


@pytest.mark.rule("ASH-036", "ASH-G12")
def test_a_foe_may_have_no_weakness():
    ann, dragon = beset(hero(), boss(weaknesses=[]))
    dragon.draws_the_star("The Tower", "Three of Cups")
    assert "no weakness left" in ann.heard


@pytest.mark.rule("ASH-037", "ASH-G13")
@pytest.mark.parametrize(("ruling", "second"), [("through_next_round", 5), ("next_turn", 3)])
def test_the_star_with_two_minors_weakens_for_a_round(ruling, second):
    ann, dragon = beset(hero(), boss(), one_round=ruling)
    dragon.draws_the_star("King of Cups", "Two of Wands")
    assert "75% for" in ann.foresees("UseMove", move="Bolt").says
    taken = []
    for _ in range(3):
        before = dragon.health
        ann.uses("Strike", 5)
        taken.append(before - dragon.health)
        ann.ends(dragon)
        dragon.idles()
    assert taken == [5, second, 3]


@pytest.mark.rule("ASH-035", "ASH-G11")
@pytest.mark.parametrize(
    ("ruling", "after"),
    [("all", ("standing", 180, 3)), ("foes", ("dead", 180, 2)), ("decks", ("dead", 174, 2))],
)
def test_the_star_with_two_majors_resets_the_fight(ruling, after):
    ann, bea, dragon = table = beset(hero(health=1), hero("Bea"), boss(), reset=ruling)
    dragon.plays("Two of Cups", 6)
    bea.uses("Strike", 8)
    bea.ends(dragon)
    dragon.plays("The Emperor", *([20, 1, 1, 1, 1, 20]))
    bea.ends(dragon)
    dragon.draws_the_star("The Tower", "The Sun")
    assert (ann.status, dragon.health, 1 + len(table.pool)) == after
    assert (table.state.fight.round, shown(table, dragon)["Quake"]) == (1, (2, "1/39"))
    assert (bea.health == 30) == (ruling == "all")


@pytest.mark.rule("ASH-G10")
def test_a_house_rule_plays_the_stars_cards():
    ann, dragon = beset(hero(), boss(), star_cards_act="yes")
    dragon.draws_the_star("King of Cups", "Two of Wands")
    dragon.does("PlayCard")
    dragon.does("PlayCard", 3)
    assert ann.health == 26


def test_a_reset_takes_in_a_foe_that_appeared_in_this_round():
    ann, dragon, _ = table = fight(hero(), boss(), foe("Lurker", unseen=True))
    table.referee.does("Reveal")
    ann.uses("Bolt", 20, 6, 6, foe=table["Lurker"])
    ann.ends()
    dragon.draws_the_star("The Fool", "The World")
    assert table["Lurker"].health == 35


def test_a_reset_of_the_decks_ends_the_turn_and_leaves_what_is_not_counted_in_rounds():
    ann, dragon = table = beset(hero(), boss(), reset="decks", star_cards_act="yes")
    table.referee.amends(ann, empowered=3)
    table.referee.amends(dragon, sapped=1)
    dragon.draws_the_star("The Fool", "The World")
    assert ([each.influence for each in ann.spells], dragon.spells, table.up) == (["empowered"], [], "Ann")
