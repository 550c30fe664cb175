"""Counters and their chains."""

import pytest

from tests.games.sky_and_sea.table import battle, beset, foe, hero


@pytest.mark.rule("SKY-052")
@pytest.mark.parametrize("result", [1, 4, 12])
def test_any_melee_attack_may_be_countered(result):
    ann, ogre = beset(hero(natural_armor=2), foe())
    ogre.attacks(ann, result)
    ann.counters(12)
    assert ogre.life == 7


@pytest.mark.rule("SKY-052")
def test_a_ranged_attack_cannot_be_countered():
    ann, ogre = table = beset(hero(), foe(gear=["Sling"]))
    ogre.attacks(ann, 1, way="Sling")
    assert ("Counter" not in ann.asked, table.round) == (True, (1, "heroes"))


@pytest.mark.rule("SKY-054")
def test_the_choice_comes_before_any_other_turn_and_not_after():
    ann, a, _ = table = beset(hero(), foe(count=2))
    a.attacks(ann, 1)
    assert (table.waiting_for, ann.asked) == ([ann], ["Counter", "Pass"])
    ann.does("Pass")
    assert (table.waiting_for, ann.awareness) == ([table.guide], 3)
    assert "Counter" not in ann.offered


@pytest.mark.rule("SKY-053", "SKY-055", "SKY-G15")
def test_a_chain_costs_each_side_awareness_until_one_has_none():
    ann, ogre = table = battle(hero(awareness=3), foe(awareness=2))
    ann.attacks(ogre, 1)
    for actor, left in (ogre, 1), (ann, 2), (ogre, 0), (ann, 1):
        actor.counters(1)
        assert actor.awareness == left
    assert (table.round, ogre.asked[0]) == ((1, "foes"), "Attack")


@pytest.mark.rule("SKY-055")
def test_a_counter_is_a_full_attack():
    chom, ogre = beset("Chom", foe(life=20))
    ogre.attacks(chom, 1)
    chom.counters(8, 2, abilities=["Mighty Blow"])
    assert (ogre.grace, ogre.life, chom.strength, chom.awareness) == (0, 10, 4, 1)


@pytest.mark.rule("SKY-055")
def test_a_counter_may_be_a_grab():
    ann, ogre = battle(hero(), foe())
    ann.attacks(ogre, 1)
    ogre.counters(4, way="Grab")
    assert ogre.asked == ["Restrain", "Shove"]


@pytest.mark.rule("SKY-G16")
def test_the_fallen_do_not_counter():
    ann, bea, ogre = table = beset(hero(life=3), hero("Bea"), foe())
    ogre.attacks(ann, 12)
    assert table.waiting_for == [bea]


@pytest.mark.rule("SKY-G16")
@pytest.mark.parametrize("ruling", [False, True])
def test_a_grab_that_hits_closes_the_chain_unless_the_table_says_not(ruling):
    ann, ogre = beset(hero(), foe(), counter_after_grab_hit=ruling)
    ogre.attacks(ann, 12, way="Grab")
    ogre.does("Restrain", 1)
    assert ("Counter" in ann.asked) == ruling
