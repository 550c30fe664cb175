"""The book's own fight."""

import pytest

from tests.games.sky_and_sea.table import Table, battle


@pytest.mark.rule("SKY-X04", "SKY-G01")
def test_the_books_fifteen_dice_replay_its_fight_state_by_state():
    wandu, matreyis, chom, a, b = table = Table("ghouls", 3)
    guide = table.guide

    guide.does("NamePrice", hero=matreyis)
    matreyis.does("Accept")
    assert (matreyis.awareness, matreyis.core["awareness"]) == (4, 5)
    assert guide.field("Begin", "threshold")["default"] == 2

    guide.does("Begin", 9, 3, 2)
    assert table.waiting_for == [wandu, matreyis]

    matreyis.does("Rush", 3, to="A rooftop")
    assert (matreyis.where, matreyis.focus) == ("The village", 3)

    wandu.does("Evade", 10)
    assert wandu.hidden
    chom.does("Speak", words="Hello there!")
    assert table.round == (1, "foes")

    a.attacks(chom, 3, way="Grab")
    assert (table.outcome, chom.grace) == ("miss", 3)

    chom.counters(4, way="Spear")
    assert (table.outcome, chom.awareness, a.grace, a.life) == ("guarded", 1, 1, 20)

    a.counters(4, way="Grab")
    assert (table.outcome, chom.grace, chom.life, a.awareness) == ("guarded", 3, 16, 2)

    a.does("Restrain", 6)
    assert (chom.grace, a.holding, a.acted, b.acted) == (1, chom.id, True, False)
    assert table.waiting_for == [guide]

    b.attacks(matreyis, 5, way="Grab")
    assert table.outcome is None

    matreyis.does("React")
    assert (table.outcome, matreyis.stratagem) == ("miss", 0)
    matreyis.does("Pass")
    assert table.round == (1, "heroes")

    matreyis.does("Rush", 1)
    assert (matreyis.where, matreyis.focus) == ("A rooftop", 0)

    wandu.attacks(a, 2, way="Dagger")
    assert (table.state.battle.blow.result, table.outcome) == (7, "lethal")
    assert (a.life, a.grace, wandu.hidden) == (16, 1, False)

    a.does("HangOn", 5)
    assert (a.awareness, a.holding) == (1, None)
    assert table.waiting_for == [chom]

    chom.attacks(a, 6, 9, way="Spear", abilities=["Mighty Blow"])
    assert (table.outcome, chom.strength, chom.core["strength"]) == ("lethal", 4, 5)
    assert "2 grace (Clay body stops 1) and 17 life (8 + 9 on a d10)" in chom.heard
    assert a.fallen

    assert [hero.life for hero in (wandu, matreyis, chom)] == [10, 10, 16]
    assert (chom.grace, matreyis.awareness, wandu.now) == (1, 4, wandu.core)
    assert (b.now, b.awareness, table.round) == (b.core, 3, (2, "foes"))


def dice(actor):
    return [actor.dice[knack] for knack in ("move", "maneuver", "brace")]


def names(things):
    return [thing.name for thing in things]


@pytest.mark.rule("SKY-071", "SKY-G11")
def test_chom():
    chom, _ = battle("Chom", "Ghoul")
    assert (chom.calling, chom.grace, chom.strength, dice(chom)) == ("Champion", 3, 5, [8, 4, 10])
    assert (chom.awareness, chom.life, chom.weight) == (2, 16, 5)
    assert names(chom.kit.gear) == ["Spear", "Heavy shield", "Laminate cuirass"]
    assert (chom.bands(), names(chom.abilities)) == ((3, 7), ["Mighty Blow"])


@pytest.mark.rule("SKY-072", "SKY-G11")
def test_wandu():
    wandu, _ = battle("Wandu", "Ghoul")
    assert (wandu.bands(), dice(wandu)) == ((5, 5), [8, 10, 4])
    assert (wandu.strength, wandu.awareness, wandu.life, wandu.weight) == (2, 4, 10, 2)
    assert (wandu.wielded, names(wandu.abilities)) == (["Dagger"], ["Ambush"])


@pytest.mark.rule("SKY-073", "SKY-G11")
def test_matreyis():
    matreyis, _ = battle("Matreyis", "Ghoul")
    assert (matreyis.calling, matreyis.awareness, matreyis.weight) == ("Mastermind", 5, 3)
    assert (matreyis.bands(), matreyis.strength, matreyis.life) == ((3, 3), 2, 10)
    assert (dice(matreyis), matreyis.stratagem) == ([6, 8, 4], 1)
    assert names(matreyis.abilities) == ["Farsight", "One Step Ahead"]


@pytest.mark.rule("SKY-074", "SKY-G11")
def test_a_ghoul():
    _, ghoul = battle("Chom", "Ghoul")
    assert (ghoul.awareness, ghoul.bands(), ghoul.life, dice(ghoul)) == (3, (1, 4), 20, [6, 4, 10])
    assert (ghoul.strength, ghoul.weight, ghoul.tactic) == (5, 5, "grab")
    assert any(each.clay for each in ghoul.abilities)


@pytest.mark.rule("SKY-075", "SKY-G29")
def test_the_guide_is_reminded_of_what_is_theirs_to_weigh_and_the_ruling_is_recorded():
    wandu, matreyis, *_ = table = Table("ghouls", 3)
    assert "Farsight" in table.guide.foresees("NamePrice", hero=matreyis).says
    assert "Yours to weigh: Farsight, Slow and Senses the living" in table.guide.prompt("Begin")["help"]
    table.guide.does("Begin", 2, 1, 1, threshold=1)
    assert "The Guide rules that the heroes must beat 1" in wandu.heard
    wandu.does("Evade", 4)
    assert wandu.hidden
