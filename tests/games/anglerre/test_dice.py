"""The dice and the ladder."""

import pytest

from tests.games.anglerre.table import fight, foe, hero, scene


@pytest.mark.rule("LOA-001", "LOA-003", "LOA-X01")
def test_effort_is_dice_and_skill_and_shifts_are_what_is_over():
    (ann,) = table = scene(hero(Athletics=2))
    ann.does("Attempt", task="A test", skill="Athletics")
    table.referee.does("Judge", +3, base=3)
    table.settles()
    assert (table.roll.actor.faces, table.roll.actor.total, table.roll.shifts) == ([4, 1], 5, 2)


@pytest.mark.rule("LOA-078", "LOA-126", "LOA-G01")
def test_a_tied_attack_hits_for_its_weapon():
    ann, ogre = table = fight(hero(Melee_Weapons=2, gear=["Long Sword"], fate=0), foe(Athletics=2))
    ann.does("Attack", 0, 0)
    ogre.does("TakeHit")
    assert (ogre.marked(), table.up) == (3, "Ogre")
