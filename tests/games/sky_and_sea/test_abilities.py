"""The book's abilities, and the effects that they are made of."""

import pytest

from tests.games.refereed import refused
from tests.games.sky_and_sea.table import ability, battle, beset, foe, hero


@pytest.mark.rule("SKY-064", "SKY-067", "SKY-G14")
def test_one_step_ahead_spoils_a_hit_without_a_roll_once():
    matreyis, a, b = table = beset("Matreyis", foe(maneuver="d4", count=2))
    a.attacks(matreyis, 12)
    assert "12 on a d12" in matreyis.heard
    matreyis.does("React")
    assert (table.outcome, matreyis.life, matreyis.stratagem) == ("miss", 10, 0)
    table.let_it_pass()
    b.attacks(matreyis, 12)
    assert table.outcome == "lethal"


@pytest.mark.rule("SKY-064")
def test_one_step_ahead_may_be_kept_back_and_works_on_a_counter():
    matreyis, ogre = table = beset("Matreyis", foe(maneuver="d4"))
    ogre.attacks(matreyis, 12)
    matreyis.does("Pass")
    assert (matreyis.life, matreyis.stratagem) == (7, 1)
    matreyis.counters(1)
    ogre.counters(12)
    matreyis.does("React")
    assert (table.outcome, matreyis.life) == ("miss", 7)


@pytest.mark.rule("SKY-065", "SKY-066", "SKY-G13", "SKY-G14", "SKY-003")
@pytest.mark.parametrize(
    ("move", "maneuver", "outcome"),
    [(12, 5, "miss"), (12, 6, "guarded"), (12, 7, "lethal"), (6, 8, "guarded")],
)
def test_the_lower_die_must_beat_core_awareness_and_is_then_judged_as_usual(move, maneuver, outcome):
    sage = hero(awareness=5, stratagem=1, natural_armor=3, abilities=["One Step Ahead"])
    ann, ogre = table = beset(sage, foe(maneuver="d8"))
    table.guide.does("NamePrice", hero=ann, cost=3)
    ann.does("Accept")
    ogre.attacks(ann, move)
    ann.does("React", maneuver)
    assert table.outcome == outcome


@pytest.mark.rule("SKY-G14")
def test_one_step_ahead_protects_only_its_user():
    matreyis, ann, ogre = table = beset("Matreyis", hero(), foe())
    ogre.attacks(ann, 12)
    assert (table.outcome, matreyis.asked) == ("lethal", [])


@pytest.mark.rule("SKY-068")
@pytest.mark.parametrize(("evade", "result"), [(3, 2), (4, 7)])
@pytest.mark.parametrize("way", ["Dagger", "Thrown rock"])
def test_ambush_adds_five_to_any_attack_from_hiding(evade, result, way):
    wandu, ogre = table = battle("Wandu", foe())
    wandu.does("Evade", evade)
    wandu.strikes(ogre, 2, way=way)
    assert table.state.battle.blow.result == result


@pytest.mark.rule("SKY-069", "SKY-070", "SKY-G08")
@pytest.mark.parametrize(
    ("faces", "grace", "life"), [([1], 4, 30), ([5], 1, 30), ([8, 1], 1, 21), ([8, 10], 1, 12)]
)
def test_mighty_blow_is_paid_for_whatever_comes_of_it(faces, grace, life):
    chom, ogre = battle("Chom", foe(grace=4, natural_armor=2, life=30))
    chom.strikes(ogre, *faces, abilities=["Mighty Blow"])
    assert (chom.strength, ogre.grace, ogre.life) == (4, grace, life)


@pytest.mark.rule("SKY-G08", "SKY-G15")
def test_mighty_blow_needs_melee_and_strength():
    chom, ann, ogre = battle("Chom", hero(strength=0, abilities=["Mighty Blow"]), foe())
    with refused("Mighty Blow is only for an Attack that is melee."):
        chom.attacks(ogre, way="Thrown rock", abilities=["Mighty Blow"])
    assert ann.options("Attack", "abilities") == []


@pytest.mark.rule("SKY-G15")
def test_a_counter_and_its_ability_must_both_be_paid_for():
    feint = ability("Sly", use="declared", pays="awareness", bonus=1)
    ann, ogre = beset(hero(awareness=1, abilities=["Sly"]), foe(), feint)
    ogre.attacks(ann, 1)
    with refused("Ann cannot pay for all of that at once."):
        ann.counters(abilities=["Sly"])


@pytest.mark.rule("SKY-G13", "SKY-H05")
@pytest.mark.parametrize(("faces", "result"), [((2, 5, 6), 7), ((9, 5, 6), 8), ((2, 5, 1), 3)])
def test_advantage_counts_first_then_disadvantage_then_bonuses(faces, result):
    mixed = ability("Mixed", advantage="brace", disadvantage="maneuver", bonus=2)
    ann, ogre = table = battle(hero(abilities=["Mixed"]), foe(), mixed)
    ann.attacks(ogre, *faces)
    assert table.state.battle.blow.result == result


def test_a_reactions_odds_count_the_grace_that_it_costs():
    dive = ability("Dive", use="reaction", pays="grace", bonus=-2)
    ann, ogre = beset(hero(abilities=["Dive"]), foe(), dive)
    ogre.attacks(ann, 5)
    assert "misses is 0%" in ann.foresees("React").says


def test_a_reaction_may_be_for_attacks_from_hiding():
    wary = ability("Wary", use="reaction", only=["hidden"], bonus=-6)
    ann, ogre = beset(hero(abilities=["Wary"]), foe(unseen=True), wary)
    ogre.attacks(ann, 5)
    assert "React" in ann.asked


def test_a_grab_cannot_be_a_mighty_blow():
    belgar, ogre = battle("Belgar", foe())
    with refused("Mighty Blow would be wasted"):
        belgar.attacks(ogre, way="Grab", abilities=["Mighty Blow"])
