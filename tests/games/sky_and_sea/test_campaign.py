"""From one scene to the next."""

import pytest

from tests.games.sky_and_sea.table import Table, battle, beset, foe, hero


@pytest.mark.rule("SKY-G27", "LT-15")
def test_wounds_last_into_the_next_scene_and_only_a_rest_heals_them():
    ann, ogre = table = beset(hero(abilities=["Mighty Blow"]), foe(life=1))
    ogre.attacks(ann, 12)
    ann.counters(12, 1, abilities=["Mighty Blow"])
    assert (table.state.battle, table.state.record) == (None, ["heroes"])
    assert (ann.grace, ann.awareness, ann.strength, ann.life) == (3, 3, 2, 7)
    table.guide.does("SetScene", encounter="Ghouls in the mist")
    assert [each.label for each in table] == ["Ann", "Gaunt figure A", "Gaunt figure B"]
    assert (ann.strength, ann.life) == (2, 7)
    table.guide.does("Rest")
    assert (ann.strength, ann.life) == (3, 10)


@pytest.mark.rule("SKY-G10")
def test_the_winners_fallen_come_round():
    ann, bea, ogre = table = beset(hero(life=1), hero("Bea"), foe(life=1))
    ogre.attacks(ann, 12)
    assert ann.fallen and table.waiting_for == [bea]
    bea.attacks(ogre, 12)
    assert (ann.fallen, ann.life) == (False, 1)


@pytest.mark.rule("SKY-G10")
def test_after_a_defeat_the_guide_says_who_is_spared():
    ann, bea, ogre, imp = table = beset(hero(life=1), hero("Bea", life=1), foe(), foe("Imp"))
    ogre.attacks(ann, 12)
    imp.attacks(bea, 12)
    table.guide.does("DecideFates", spared=[bea])
    assert [(each.label, each.now["life"]) for each in table.state.heroes] == [("Bea", 1)]


@pytest.mark.rule("SKY-G10")
def test_the_guide_may_end_a_battle_in_the_middle_of_an_exchange():
    ann, ogre = table = battle(hero(), foe(), play_on=False)
    ann.attacks(ogre, 1)
    table.guide.does("EndBattle", victor="The heroes")
    assert table.result.winners == [1]


@pytest.mark.rule("SKY-H06")
@pytest.mark.parametrize(("face", "said"), [(4, "does not beat 4"), (5, "beats 4")])
def test_a_roll_between_fights(face, said):
    table = Table("open", 1)
    (player,) = table.players
    player.does("BringHero", hero="Chom")
    assert "60%" in player.foresees("Try", knack="Brace", number=4).says
    player.does("Try", face, knack="Brace", number=4, aim="lift the gate")
    assert table.watcher.heard.endswith(f"Chom rolls Brace to lift the gate: {face} on a d10 {said}.")


@pytest.mark.rule("LT-15")
def test_an_open_table_starts_empty_and_lasts_until_the_guide_closes_it():
    table = Table("open", 2, empty=[2])
    guide, (player, _) = table.guide, table.players
    player.does("BringHero", hero="Tavik")
    player.does("BringHero", hero="Oruna")
    guide.does("LayOut", title="The quay", zones=[{"name": "The quay"}])
    guide.does("AddFoes", foe="Dune jackal")
    guide.does("Begin", 4, 4, threshold=0)
    player.does("Switch", figure=table["Oruna"])
    table["Oruna"].attacks(table["Lean hound"], 6)
    assert (table.state.record, table.result) == (["heroes"], None)
    guide.does("Close")
    assert table.result.says == "The campaign is over. The heroes won 1 of 1 battle."
