"""The Guide steps in, and play goes on."""

import pytest

from tests.games.refereed import refused
from tests.games.sky_and_sea.table import battle, beset, foe, hero, scene


@pytest.mark.rule("LT-13")
def test_an_amendment_in_mid_counter_counts_for_that_counter():
    ann, ogre = table = beset(hero(), foe(grace=6))
    ogre.attacks(ann, 1)
    table.guide.amends(ogre, grace=1)
    assert table.waiting_for == [ann]
    ann.counters(2)
    assert table.outcome == "lethal"
    table.let_it_pass()
    assert "Attack" in ann.asked


@pytest.mark.rule("LT-13")
def test_an_amendment_is_logged_without_a_foes_secret_numbers():
    ann, ogre = table = battle(hero(), foe())
    table.guide.amends(ogre, life=77)
    table.guide.amends(ann, life=4)
    assert "amends Ogre." in ann.heard and "77" not in ann.heard
    assert "amends Ann. Life: 10 becomes 4." in ann.heard
    assert "Life: 10 becomes 77." in table.guide.heard
    with refused("Life is 4 already"):
        table.guide.amends(ann, life=4)


@pytest.mark.rule("LT-13")
@pytest.mark.parametrize("amendment", [{"awareness": 0}, {"life": 0}, {"place": "Field"}])
def test_a_counter_that_an_amendment_rules_out_is_no_longer_asked(amendment):
    ann, bea, ogre = table = beset(hero(), hero("Bea"), foe())
    ogre.attacks(ann, 1)
    table.guide.amends(ann, **amendment)
    assert "Counter" not in ann.asked and "Attack" in bea.asked


@pytest.mark.rule("LT-13")
def test_the_guide_gives_a_turn_back_and_raises_the_fallen():
    ann, _, ogre, _ = table = battle(hero(), hero("Bea"), foe(life=1), foe("Imp"))
    ann.attacks(ogre, 12)
    assert ogre.fallen and not ann.asked
    table.guide.amends(ogre, life=5)
    table.guide.amends(ann, acted="no")
    assert ann.options("Attack", "target") == ["Ogre", "Imp"]


@pytest.mark.rule("LT-10")
def test_a_foe_added_in_mid_fight_has_its_turn_with_its_side():
    ann, ogre = table = battle(hero(), foe())
    table.guide.does("AddFoes", foe="Ghoul", place="Yard")
    ann.waits()
    ogre.waits()
    assert table.guide.prompt("Attack")["label"] == "Gaunt figure's turn"


@pytest.mark.rule("LT-10")
def test_removing_an_attacker_drops_the_counter_to_it():
    ann, ogre, imp = table = beset(hero(), foe(), foe("Imp"))
    ogre.attacks(ann, 1)
    table.guide.does("Remove", figures=[ogre])
    assert table.waiting_for == [imp] and not ann.asked


@pytest.mark.rule("LT-10")
def test_removing_the_last_foe_ends_the_battle():
    _, ogre = table = battle(hero(), foe())
    table.guide.does("Remove", figures=[ogre])
    assert table.state.record == ["heroes"]


@pytest.mark.rule("LT-11")
def test_a_foe_is_prepared_unseen_and_then_revealed():
    ann, _ = table = battle(hero(), foe())
    before = ann.sight.view.bodies, ann.heard
    table.guide.does("AddFoes", foe="Wrecker", place="Yard", unseen="yes")
    assert (ann.sight.view.bodies, ann.heard) == before
    table.guide.does("Reveal")
    assert ann.options("Attack", "target") == ["Ogre", "Ragged raider"]


@pytest.mark.rule("LT-12")
def test_the_guide_acts_for_a_hero_for_one_turn():
    ann, ogre = table = battle(hero(), foe())
    table.guide.does("HandOver", figure=ann, to="Me, for its next turn")
    assert table.waiting_for == [table.guide]
    table.guide.does("Recover")
    ogre.waits()
    assert table.waiting_for == table.players


@pytest.mark.rule("LT-12")
def test_one_player_runs_two_heroes_and_leaves_one_to_a_bot():
    _, bea, ogre = table = battle(hero(), hero("Bea"), foe(), players=1)
    (player,) = table.players
    assert not player.sight.delegated
    player.does("HandOver", figure=bea, to="A bot")
    assert player.sight.delegated and not player.asked
    with refused("only you or a bot can run it"):
        table.guide.does("HandOver", figure=ogre, to="1")


def test_gear_that_is_given_and_taken_away_shifts_the_bands():
    ann, _ = table = battle(hero(), foe())
    table.guide.does("Give", figure=ann, thing="Bronze scale")
    assert ann.bands() == (3, 5)
    with refused("Ann wears Bronze scale"):
        table.guide.does("Give", figure=ann, thing="Hide coat")
    table.guide.does("TakeAway", lost="Ann: Bronze scale")
    assert ann.bands() == (3, 3)


def test_a_hold_ends_with_its_scene():
    ann, ogre = table = scene(hero(), foe())
    table.guide.amends(ann, holding=ogre)
    table.guide.does("SetScene", encounter="Ghouls in the mist")
    assert ann.holding is None


@pytest.mark.parametrize("how", ["Remove", "HandOver"])
def test_real_dice_are_not_awaited_for_a_figure_that_has_gone_from_the_seat(how):
    ann, bea, ogre = table = battle(hero(), hero("Bea"), foe())
    ann.does("SetHabits", own_dice="yes")
    ann.attacks(ogre)
    table.guide.does(how, **{"Remove": {"figures": [ann]}, "HandOver": {"figure": ann, "to": "2"}}[how])
    assert table.waiting_for == [bea]


def test_a_person_rolls_their_own_damage_against_a_foe_that_a_bot_runs():
    chom, ogre = table = battle("Chom", foe(life=99))
    table.guide.does("HandOver", figure=ogre, to="A bot")
    chom.does("SetHabits", own_dice="yes")
    chom.attacks(ogre, abilities=["Mighty Blow"])
    chom.does("EnterFaces", die1=8)
    assert "EnterFaces" in chom.asked


def test_an_offer_follows_the_hero_to_another_seat():
    ann, bea, _ = table = battle(hero(), hero("Bea"), foe())
    table.guide.does("NamePrice", hero=ann, shows="Tracks.")
    table.guide.does("HandOver", figure=ann, to="2")
    assert table.waiting_for == [bea]


def test_standing_in_during_a_turn_is_for_the_next_one():
    ann, ogre = table = battle(hero(), foe())
    ann.attacks(ogre, 1)
    table.guide.does("HandOver", figure=ann, to="Me, for its next turn")
    table.let_it_pass()
    ogre.waits()
    assert table.waiting_for == [table.guide] and table.round == (1, "heroes")


def test_a_hold_that_is_ruled_after_a_grab_takes_the_place_of_the_brace():
    ann, ogre = table = beset(hero(), foe())
    ogre.attacks(ann, 12, way="Grab")
    table.guide.amends(ogre, holding=ann)
    assert (ogre.holding, ann.grace) == (ann.id, 3)


@pytest.mark.parametrize("subject", ["The battle", "Matreyis"])
def test_an_attack_that_is_amended_into_a_miss_or_out_of_reach_needs_no_reaction(subject):
    matreyis, ogre = table = beset("Matreyis", foe())
    ogre.attacks(matreyis, 9)
    table.guide.amends(subject, **({"result": 1} if subject == "The battle" else {"place": "Field"}))
    assert "React" not in matreyis.asked and matreyis.life == 10
