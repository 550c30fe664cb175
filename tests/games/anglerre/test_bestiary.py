"""The house bestiary: each creature is built by the rules, and can fight."""

import tomllib
from collections import Counter

import pytest

from longtable.games.anglerre.content import CONTENT, FIGURES, budget, kinds
from longtable.games.anglerre.content.figures import PACKAGE
from longtable.kit.content import content_text
from tests.games.anglerre.brawl import first_blow, log_of

ENTRIES = CONTENT.built_in
NAMES = [each["name"] for each in tomllib.loads(content_text(PACKAGE, "bestiary"))["foe"]]
FOES = [ENTRIES.of("foe")[name] for name in NAMES]
BUDGETS = {3: (15, 6, 3), 4: (20, 8, 4), 5: (35, 10, 5)}


def each_of(foes):
    return pytest.mark.parametrize("foe", foes, ids=lambda foe: foe.name)


def test_it_has_creatures_of_every_tier_size_and_nature():
    assert len(FOES) >= 42
    assert min(Counter(foe.tier for foe in FOES)[tier] for tier in ("minions", "extra", "named")) >= 10
    assert {foe.scale for foe in FOES} == {0, 1, 2, 3, 4}
    assert ENTRIES.of("foe")["Lindworm"].scale == 4
    for nature in "undead", "plant", "planar":
        assert {4, 7} <= {foe.advances for foe in FOES if nature in foe.natures}


@pytest.mark.rule("LOA-353", "LOA-470")
@each_of(FOES)
def test_a_creature_breaks_no_build_rule_and_gives_bots_something_to_use(foe):
    assert kinds.foe_warnings(foe, ENTRIES) == []
    assert any(each.helps for each in foe.aspects)
    assert any(each.hinders for each in foe.aspects)
    assert foe.tier == "minions" or any(each.trouble for each in foe.aspects)


@pytest.mark.rule("LOA-352")
@each_of([foe for foe in FOES if foe.tier == "named"])
def test_a_named_creature_is_within_the_budget_of_its_level(foe):
    points, aspects, stunts = BUDGETS[budget.peak(foe.skills)]
    taken = sum(ENTRIES.of("stunt")[each.stunt].origin != "weakness" for each in foe.stunts)
    assert budget.points(foe.skills) == points
    assert len(foe.aspects) <= aspects
    assert taken <= stunts
    assert foe.fate <= FIGURES.refresh - taken


@each_of([foe for foe in FOES if foe.advances])
def test_a_summoned_creature_costs_what_it_would_as_a_companion(foe):
    if foe.tier == "minions":
        bought = foe.number / 3
    else:
        columns = list(foe.skills.values()).count(1)
        bought = columns - 1 + len(foe.stunts) + foe.consequences - 1
    assert foe.advances == 1 + (foe.quality - 1) + bought


@each_of([foe for foe in FOES if foe.scale])
def test_a_bot_can_fight_with_it(foe):
    assert first_blow(foe.name, foe.number, conflict=foe.scope)


@each_of([foe for foe in FOES if not foe.scale])
def test_an_infinitesimal_has_no_attack_and_holds_out_for_a_while(foe):
    lines = list(log_of(foe.name))
    assert "Exchange 3" in lines
    assert not any(line.startswith(f"{foe.name} attacks") for line in lines)
