"""The chance that a preview states, against playing the answer with every face."""

import pytest

from longtable.games.sky_and_sea.state import Outcome
from tests.games.chances import stated, told
from tests.games.sky_and_sea.table import ability, battle, beset, foe, hero, scene


def is_uncertain(said):
    return all(0 < chance < 1 for chance in said)


def outcome(state):
    return state.fight.blow and state.fight.blow.outcome


def test_an_attack_on_a_known_foe():
    ann, ogre = battle(hero(), foe(natural_armor=2, life=50), foe_stats="open")
    said, truth = told(ann, "Attack", outcome, target=ogre)
    assert said == [truth[each] for each in Outcome] and is_uncertain(said)


def test_a_rush_with_and_without_focus():
    ann, _ = table = battle(hero(move="d6", weight=4), foe(zone="Field"))
    for _ in range(2):
        start = ann.place
        said, truth = told(
            ann, "Rush", lambda state, start=start: state.figure(ann.id).place != start, to="Lane"
        )
        assert said == [truth[True]] and is_uncertain(said)
        ann.does("Rush", 1, to="Lane")
        table.wait_for(ann)


def test_hiding_is_exact_for_the_guide_and_an_estimate_for_a_player_who_may_not_see_every_foe():
    ann, ogre = beset(hero(awareness=2), foe(maneuver="d6"), foe_stats="open")
    said, truth = told(ogre, "Evade", lambda state: state.figure(ogre.id).hidden)
    assert said == [truth[True]] and is_uncertain(said)
    ogre.waits()
    says = ann.foresees("Evade").says
    assert "about " in says and not stated(says)


def test_a_search():
    ann, ogre = beset(hero(maneuver="d8"), foe(maneuver="d6"), foe_stats="open")
    ogre.does("Evade", 6)
    said, truth = told(ann, "Search", lambda state: state.figure(ogre.id).hidden)
    assert said == [truth[False]] and is_uncertain(said)


def test_restraining_and_escaping():
    ann, ogre = table = battle(hero(brace="d8", strength=2), foe(brace="d6", life=50), foe_stats="open")
    ann.attacks(ogre, 12, way="Grab")
    said, truth = told(ann, "Restrain", lambda state: bool(state.figure(ann.id).holding))
    assert said == [truth[True]] and is_uncertain(said)
    ann.does("Restrain", 8)
    table.wait_for(ogre)
    said, truth = told(ogre, "Escape", lambda state: bool(state.figure(ann.id).holding))
    assert said == [truth[False]] and is_uncertain(said)


@pytest.mark.parametrize("effects", [{}, {"bonus": -1}, {"must_beat": "strength"}])
def test_a_reaction_spoils_a_hit_as_often_as_is_said(effects):
    duck = ability("Duck", use="reaction", disadvantage="brace", **effects)
    ann, ogre = beset(hero(abilities=["Duck"], strength=5), foe(brace="d8"), duck, foe_stats="open")
    assert "before any reaction" in ogre.foresees("Attack", target=ann).says
    ogre.attacks(ann, 10)
    said, truth = told(ann, "React", outcome)
    assert said == [truth[Outcome.MISS]] and is_uncertain(said)


def test_the_guide_sees_who_is_likely_to_act_first():
    ann, bo, _ = table = scene(hero(maneuver="d6"), hero("Bo", maneuver="d8"), foe())

    def are_quick(state):
        return tuple(each.id not in state.fight.too_slow for each in (ann, bo))

    said, truth = told(table.guide, "Begin", are_quick, threshold=2)
    assert said == [sum(truth[each] for each in truth if each[who]) for who in (0, 1)] and is_uncertain(said)
