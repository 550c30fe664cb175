"""The steady bot's rules of thumb."""

from random import Random

from tests.games.anglerre.table import fight, foe, hero, secret


def test_a_bot_story_teller_leaves_a_scenes_secret_for_the_players_to_find():
    _, ogre = table = fight(
        hero(fate=0), foe(fate=9, Alertness=1), aspects=[secret("Rotten Floor", helps=["Fists"])]
    )
    ogre.does("Attack", 0, 0, means="Fists")
    assert table.match.hint(0, "steady", Random(0)).prompt == ogre.prompt("Pass")["id"]


def test_a_swordsman_closes_in_and_does_not_stand_shouting():
    ann, _ = table = fight(hero(gear=["Long Sword"], Alertness=1), foe(zone="Far"))
    assert "Attack" in ann.asked
    assert table.match.hint(ann.seat, "steady", Random(0)).prompt == ann.prompt("Sprint")["id"]
