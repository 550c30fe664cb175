"""Campaigns and organizations: founding one, an heirloom of rule, and pooled treasure."""

import pytest

from longtable.games.anglerre.rules.realms import boons
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Roll
from tests.games.anglerre.table import hero, scene
from tests.games.refereed import refused

SKILLS = [
    *("Control (Home)", "Arms", "Resources", "Unity", "Trade", "Security", "Diplomacy", "Administration"),
    *("Communication", "Technology", "Secrecy", "Reputation", "Sway (Home)"),
]
PYRAMID = [SKILLS[place] for place in [*range(12), 0, 1, 2, 3, 12, 4, 5, 0, 0, 1, 2, 6]]


def draws(table, *skills):
    ann = table["Ann"]
    ann.does("Attempt", skill="Leadership")
    table.referee.does("Judge", 0, base=str(12 - 3 * len(skills)))
    ann.does("Settle", raises=[{"skill": name} for name in skills])
    table.referee.does("Accept")
    return table.state.great[0]


def founder(*stunts, others=()):
    return scene(hero(stunts=["Village Founder", *stunts], Leadership=12, fate=0), *others)


@pytest.mark.rule("LOA-450")
@pytest.mark.stunt("Village Founder")
def test_spin_founds_a_settlement_and_brings_a_future_aspect():
    (ann,) = table = founder()
    town = draws(table, "Arms", "Trade")
    assert (town.skills, town.scale, town.realm.leaders) == ({"Arms": 1, "Trade": 1}, 1, [ann.id])
    assert ([each.kind for each in ann.aspects], "Settle" in ann.offered) == (["future"], False)
    with refused("The pyramid has"):
        draws(table, "Arms")


@pytest.mark.rule("LOA-450")
@pytest.mark.stunt("Village Founder", "City Founder", "Spirit of the Nation")
@pytest.mark.parametrize(("stunts", "most"), [([], 2), (["City Founder"], 4), (["Spirit of the Nation"], 6)])
def test_it_grows_as_far_as_the_founders_stunts_allow(stunts, most):
    table = founder(*stunts)
    scales = [draws(table, *PYRAMID[start : start + 4]).scale for start in range(0, 24, 4)]
    assert scales == [min(scale, most) for scale in range(1, 7)]


@pytest.mark.stunt("Ancestral Artifact")
def test_an_heirloom_serves_the_organization_and_not_its_owner():
    (ann,) = table = founder(("Ancestral Artifact", "The old crown"))
    town = draws(table, "Arms")
    assert table.roll.actor.total == 12
    side = side_of(table.state, town, "Arms", ["organization"])
    lent = boons.leaders_bonuses(table.state, town, Roll(title="", rule="", sides=[side, side]), side)
    assert [(leader.id, trait.effect.amount) for leader, trait in lent] == [(ann.id, 1)]


@pytest.mark.rule("LOA-459")
def test_equal_treasures_from_everyone_make_one_for_their_organization():
    ann, bo = table = founder(others=[hero("Bo")])
    draws(table, "Arms")
    table.referee.does("AwardTreasure", heroes=[ann], quality="3")
    table.referee.does("AwardTreasure", heroes=[bo], quality="4")
    assert "PoolTreasure" not in table.referee.offered
    table.referee.does("AwardTreasure", heroes=[bo], quality="3")
    table.referee.does("PoolTreasure")
    assert (ann.treasures, bo.treasures, table.state.great[0].treasures) == ([], [4], [3])
    ann.does("SpendTreasure", skill="Arms")
    table.referee.does("JudgeLargesse", lasts="scene")
    assert [each.stunt.about for each in draws(table, "Trade").stunts] == ["+3 to Arms, for the scene."]
