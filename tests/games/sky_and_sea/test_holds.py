"""Grabs, Restrain and Shove."""

import pytest

from tests.games.sky_and_sea.table import battle, beset, foe, hero


@pytest.mark.rule("SKY-056", "SKY-057")
@pytest.mark.parametrize(("result", "outcome"), [(4, "guarded"), (12, "lethal")])
def test_any_grab_that_hits_deals_nothing_and_leads_to_a_brace(result, outcome):
    chom, ogre = table = beset("Chom", foe())
    ogre.attacks(chom, result, way="Grab")
    assert (table.outcome, chom.now, ogre.asked) == (outcome, chom.core, ["Restrain", "Shove"])


@pytest.mark.rule("SKY-057", "SKY-G16")
def test_a_grab_that_misses_leads_only_to_a_counter():
    chom, ogre = table = beset("Chom", foe())
    ogre.attacks(chom, 3, way="Grab")
    assert (table.waiting_for, chom.asked[0]) == ([chom], "Counter")


@pytest.mark.rule("SKY-058", "SKY-059", "SKY-060", "SKY-001", "SKY-002")
@pytest.mark.parametrize(("face", "is_held", "grace"), [(5, False, 3), (6, True, 1)])
def test_a_restrain_must_beat_strength_and_cannot_be_countered(face, is_held, grace):
    chom, ogre = table = beset("Chom", foe(brace="d10"))
    ogre.attacks(chom, 4, way="Grab")
    ogre.does("Restrain", face)
    assert f"{face} on a d10" in chom.heard
    assert (ogre.holding == chom.id, chom.grace, chom.life) == (is_held, grace, 16)
    assert (table.round, "Counter" in chom.asked) == ((1, "heroes"), False)


@pytest.mark.rule("SKY-G17")
def test_a_restrain_is_against_current_strength():
    chom, ogre = battle("Chom", foe())
    chom.does("StandFast")
    ogre.attacks(chom, 4, way="Grab")
    ogre.does("Restrain", 5)
    assert ogre.holding == chom.id


def held(**sheet):
    """The ogre holds Ann, and it is the heroes' round."""
    ann, _, ogre, imp = table = beset(hero(), hero("Bea"), foe(**sheet), foe("Imp"))
    ogre.restrains(ann)
    imp.waits()
    return table


@pytest.mark.rule("SKY-061", "SKY-063")
def test_a_wounded_holder_may_let_go_and_the_freed_hero_has_a_whole_turn():
    ann, bea, ogre, _ = table = held()
    bea.attacks(ogre, 12)
    assert ogre.asked == ["HangOn", "LetGo"]
    ogre.does("LetGo")
    assert (ogre.holding, ogre.awareness, ogre.asked[0]) == (None, 3, "Counter")
    table.let_it_pass()
    assert {"Attack", "Rush", "Evade"} <= set(ann.asked)


@pytest.mark.rule("SKY-061", "SKY-062", "SKY-001", "SKY-G19")
@pytest.mark.parametrize(("face", "still_held"), [(3, False), (4, True)])
def test_hanging_on_costs_awareness_and_is_the_holders_counter(face, still_held):
    ann, bea, ogre, _ = table = held()
    bea.attacks(ogre, 12)
    ogre.does("HangOn", face)
    assert (ogre.holding == ann.id, ogre.awareness, ann.grace) == (still_held, 2, 1)
    assert table.waiting_for == [ann]


@pytest.mark.rule("SKY-061")
def test_grace_damage_does_not_shake_a_hold():
    ann, bea, ogre, _ = table = held(natural_armor=2)
    bea.attacks(ogre, 4)
    assert (ogre.holding, table.waiting_for) == (ann.id, [ann])


@pytest.mark.rule("SKY-G19", "SKY-G15")
def test_a_holder_with_no_awareness_cannot_hang_on():
    ann, bea, ogre, _ = table = held(awareness=0)
    bea.attacks(ogre, 12)
    assert (ogre.holding, table.waiting_for) == (None, [ann])


@pytest.mark.rule("SKY-G18", "SKY-G21", "SKY-017")
def test_the_two_in_a_hold_cannot_move_and_attack_only_each_other():
    ann, _, ogre, _ = table = held(gear=["Sword"])
    assert ann.asked == ["Attack", "Escape", "StandFast", "Recover"]
    assert (ann.options("Attack", "target"), ogre.bands()) == (["Ogre"], (3, 5))
    ann.waits()
    table.wait_for(ogre)
    assert ogre.asked == ["Attack", "Tighten", "StandFast", "Recover"]
    assert (ogre.options("Attack", "target"), ogre.options("Attack", "way")) == (["Ann"], ["Bare hands"])


@pytest.mark.rule("SKY-G18")
@pytest.mark.parametrize(("face", "still_held"), [(4, True), (5, False)])
def test_breaking_free_takes_a_turn_and_must_beat_the_holders_strength(face, still_held):
    ann, _, ogre, _ = held(strength=4)
    ann.does("Escape", face)
    assert (ogre.holding == ann.id, ann.acted) == (still_held, True)


@pytest.mark.rule("SKY-G18")
def test_a_holder_lets_go_at_any_time_and_on_falling():
    _, _, ogre, _ = held()
    ogre.does("LetGo")
    assert ogre.holding is None
    ann, bea, ogre, _ = held(life=3)
    bea.attacks(ogre, 12)
    assert (ogre.holding, "Rush" in ann.asked) == (None, True)


@pytest.mark.rule("SKY-G19")
@pytest.mark.parametrize(("face", "grace"), [(3, 4), (4, 2)])
def test_a_holder_may_restrain_again(face, grace):
    ann, ogre = beset(hero(grace=6), foe())
    ogre.restrains(ann)
    ann.strikes(ogre, 1)
    ogre.does("Tighten", face)
    assert (ann.grace, ogre.holding) == (grace, ann.id)


@pytest.mark.rule("SKY-G19")
def test_a_grab_needs_a_free_hand():
    chom, _ = battle("Chom", foe())
    assert "Grab" not in chom.options("Attack", "way")
    chom.does("Ready", wielded=["Heavy shield"])
    assert "Grab" in chom.options("Attack", "way")


@pytest.mark.rule("SKY-057", "SKY-G20")
@pytest.mark.parametrize(("face", "place", "grace"), [(3, "Roof", 3), (4, "Yard", 2)])
def test_a_shove_knocks_off_high_ground(face, place, grace):
    ann, ogre = table = battle(hero(), foe(on_high=True))
    ann.does("Rush", 12, to="Roof")
    ogre.attacks(ann, 4, way="Grab")
    ogre.does("Shove", face)
    assert (ann.where, ann.grace, table.round) == (place, grace, (1, "heroes"))


@pytest.mark.rule("SKY-G20", "SKY-H04")
def test_a_third_party_who_grabs_can_only_shove_and_so_breaks_the_hold():
    _, bea, ogre, _ = held()
    bea.attacks(ogre, 4, 4, way="Grab")
    assert (ogre.holding, bea.holding, ogre.grace) == (None, None, 2)
