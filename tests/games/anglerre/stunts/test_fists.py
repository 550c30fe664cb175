"""The stunts of Fists."""

import pytest

from tests.games.anglerre.stunts.occasions import QUICK, ann_with, claims, effort, row, side, toggles
from tests.games.anglerre.table import fight, foe, hero, minions


@pytest.mark.stunt("Brawler")
def test_a_brawler_defends_at_one_more_when_outnumbered():
    ann, ogre, _ = fight(ann_with("Brawler", Fists=2), foe(**QUICK), foe("Troll"))
    ogre.does("Attack", +5, 0)
    assert effort(ann) == 3


@pytest.mark.parametrize(
    ("stunt", "means", "count", "stress"),
    [
        row("Brawler", "Fists", 2, 3),
        row("Brawler", "Fists", 1, 2),
        row("Template: Extra Stress", "Sling", 2, 2 + 2 + 1),
    ],
)
def test_two_shifts_deal_one_more_to_several_minions(stunt, means, count, stress):
    ann, _ = table = fight(ann_with(stunt, gear=["Sling"], Alertness=4), minions(count=count))
    ann.does("Attack", +2, -1 - (count > 1), means=means)
    assert table.roll.stress == stress


@pytest.mark.stunt("Dirty Fighter")
@pytest.mark.parametrize(("aspect", "bonus"), [("Slow", 3), ("Muddy", 3), ("Mean", 2)])
def test_a_dirty_fighter_gets_one_more_from_the_foes_aspect_or_the_scenes(aspect, bonus):
    ann = ann_with("Dirty Fighter", aspects=["Mean"])
    ann, _ = fight(ann, foe(aspects=["Slow"]), aspects=[{"text": "Muddy"}])
    ann.does("Attack", 0, +5)
    ann.does("Invoke", aspect=aspect)
    assert effort(ann) == bonus


@pytest.mark.parametrize(
    ("stunt", "shifts", "stress"),
    [row("Crippling Blow", 3, 0), row("Fist of Death", 0, 0), row("Fist of Death", 3, 3)],
)
def test_once_a_foe_a_fate_point_forces_a_consequence(stunt, shifts, stress):
    ann, ogre = table = fight(ann_with(stunt), foe())
    ann.does("Attack", shifts, 0)
    claims(ann, stunt)
    table.settles()
    assert "Concede" in ogre.asked
    ogre.does("TakeHit", ways=[])
    assert (ogre.grades, ogre.marked(), ann.fate) == (["Minor"], stress, 8)
    ogre.does("FullDefence")
    ann.does("Attack", +1, 0)
    assert not toggles(ann)


@pytest.mark.parametrize(("stunt", "shifts"), [row("Crippling Blow", 0), row("Fist of Death", -1)])
def test_a_crippling_blow_must_injure_and_a_fist_of_death_must_hit(stunt, shifts):
    ann, _ = fight(ann_with(stunt), foe())
    ann.does("Attack", shifts, 0)
    assert not toggles(ann)


def strikes(throw):
    ann, ogre = fight(ann_with("Signature Strike", fate=0), foe())
    ann.does("Attack")
    ann.does("UseStunt", throw, 0)
    ann.table.settles()
    return ann, ogre


@pytest.mark.stunt("Signature Strike")
@pytest.mark.parametrize(
    ("ways", "grades", "stress"), [([], ["Minor"], 2), (["Minor"], ["Minor", "Major"], 0)]
)
def test_a_signature_strike_that_hurts_deals_a_consequence_besides(ways, grades, stress):
    _, ogre = strikes(+2)
    ogre.does("TakeHit", ways=ways)
    assert (ogre.grades, ogre.marked()) == (grades, stress)


@pytest.mark.stunt("Signature Strike")
def test_a_signature_strike_that_does_no_damage_is_spent_for_nothing():
    ann, ogre = strikes(0)
    ogre.does("FullDefence")
    ann.does("Attack", -1, 0)
    assert (ogre.grades, toggles(ann)) == ([], [])


@pytest.mark.stunt("Mix It Up")
def test_spin_from_several_defences_is_saved_for_the_next_attack():
    ann, ogre, troll = fight(ann_with("Mix It Up", Fists=3), foe(**QUICK), foe("Troll", Alertness=1))
    for attacker, throw in [(ogre, 0), (troll, -3)]:
        attacker.does("Attack", throw, 0)
        ann.does("SpinStunt")
    ann.does("Attack", 0, 0, target=ogre)
    assert effort(ann) == 3 + 1 + 2


@pytest.mark.stunt("Tavern Regular")
@pytest.mark.parametrize(("stunts", "margin"), [(["Tavern Regular"], 1), ([], 3)])
def test_four_minions_gain_nothing_from_their_numbers(stunts, margin):
    _, thugs = table = fight(hero(stunts=stunts), minions(count=4))
    thugs.does("Attack", 0, 0)
    assert table.roll.margin == margin


@pytest.mark.stunt("Bottles and Barstools")
def test_an_improvised_weapon_is_swung_with_fists_and_lasts_until_it_does_damage():
    ann, ogre = fight(ann_with("Bottles and Barstools", Fists=3, fate=0), foe())
    ann.does("Attack", -2, +2, means="Improvised")
    assert (side(ann).using, bool(ann.owns("Improvised weapon"))) == ("Fists", True)
    ogre.does("FullDefence")
    ann.does("Attack", 0, 0, means="Improvised")
    ogre.does("TakeHit", ways=[])
    assert (bool(ogre.marked()), ann.owns("Improvised weapon")) == (True, None)


@pytest.mark.stunt("Frenzy")
@pytest.mark.parametrize(("means", "margin"), [("Fists", 0), ("Hand Axe", -2)])
def test_a_full_defence_gives_nothing_against_her_fists(means, margin):
    ann, ogre = table = fight(ann_with("Frenzy", gear=["Hand Axe"]), foe(**QUICK))
    ogre.does("FullDefence")
    ann.does("Attack", 0, 0, means=means)
    assert table.roll.margin == margin


@pytest.mark.stunt("Martial Artist")
@pytest.mark.parametrize(("skill", "bonus"), [("Fists", 3), ("Might", 2)])
def test_an_aspect_placed_with_fists_is_tagged_for_three(skill, bonus):
    ann, ogre = fight(ann_with("Martial Artist", fate=0), foe())
    ann.does("Manoeuvre", +1, 0, skill=skill, text="Off Balance")
    ogre.does("FullDefence")
    ann.does("Attack", 0, +1)
    ann.does("Invoke", aspect="Off Balance")
    assert effort(ann) == bonus


@pytest.mark.stunt("Brickbreaker")
def test_fists_do_double_damage_to_a_thing_and_not_to_a_person():
    ann, ogre, door = table = fight(ann_with("Brickbreaker"), foe(), foe("Door", tier="thing", physical=9))
    ann.does("Attack", +4, target=door, means="Fists")
    claims(ann, "Brickbreaker")
    table.settles()
    assert (door.marked(), ann.fate) == (6, 9)
    ogre.does("FullDefence")
    ann.does("Attack", +1, 0, target=ogre)
    assert not toggles(ann)


@pytest.mark.stunt("Flying Kick")
@pytest.mark.parametrize(
    ("zone", "means", "total"), [("Near", "Fists", 0), ("Far", "Fists", -1), ("Near", "Hand Axe", -1)]
)
def test_a_flying_kick_crosses_one_zone_free_and_two_at_one_less(zone, means, total):
    ann, _ = fight(ann_with("Flying Kick", gear=["Hand Axe"]), foe(zone=zone))
    ann.does("Attack", 0, 0, means=means)
    assert (ann.place, effort(ann)) == (zone, total)


@pytest.mark.stunt("Flying Kick")
def test_a_fate_point_adds_fists_to_a_flying_kicks_damage():
    ann, ogre = table = fight(ann_with("Flying Kick", Fists=3), foe(zone="Near"))
    ann.does("Attack", 0, +2)
    claims(ann, "Flying Kick")
    table.settles()
    ogre.does("TakeHit", ways=[])
    assert (ogre.marked(), ann.fate) == (1 + 3, 8)


@pytest.mark.stunt("Flow Like Water")
def test_her_full_defence_with_fists_is_three():
    ann, ogre = fight(ann_with("Flow Like Water", Fists=1), foe())
    ann.does("FullDefence")
    ogre.does("Attack", +5, 0)
    assert effort(ann) == 1 + 3


@pytest.mark.stunt("Bend Like The Reed")
@pytest.mark.parametrize(("throw", "place"), [(+1, "Near"), (-4, "Here")])
def test_a_point_of_spin_buys_a_throw_as_a_free_action(throw, place):
    ann, ogre = table = fight(ann_with("Bend Like The Reed", Fists=3, fate=0), foe(**QUICK))
    ogre.does("Attack", 0, 0)
    ann.does("SpinStunt")
    ann.does("ThrowWhere", throw, 0, choice="Near")
    assert (ogre.place, table.up) == (place, "Ann")


@pytest.mark.stunt("Lethal Weapon")
@pytest.mark.parametrize(
    ("ways", "grades"),
    [(["Minor"], ["Major"]), (["Major"], ["Severe"]), (["Major", "Severe"], ["Severe", "Extreme"])],
)
def test_a_fate_point_makes_a_minor_or_major_consequence_worse(ways, grades):
    ann, ogre = table = fight(ann_with("Lethal Weapon"), foe())
    ann.does("Attack", +2, 0)
    table.settles()
    ogre.does("TakeHit", ways=ways)
    ann.does("Worsen")
    assert "GiveUp" in ogre.asked + ogre.offered
    table.settles()
    assert (ogre.grades, ann.fate) == (grades, 8)


@pytest.mark.stunt("Martial Artist")
@pytest.mark.parametrize(("stunts", "defence"), [(["Martial Artist"], "Fists"), ([], "Athletics")])
def test_a_martial_artists_manoeuvre_is_resisted_with_fists(stunts, defence):
    ann, _ = table = fight(hero(stunts=stunts), foe(Athletics=4, Fists=1))
    ann.does("Manoeuvre", 0, 0, skill="Fists")
    assert table.roll.other.using == defence
