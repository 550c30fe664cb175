"""Spin and overflow."""

import pytest

from longtable.games.anglerre.state import Charm
from tests.games.anglerre.moves import SWORD, border, hits, waits
from tests.games.anglerre.table import fight, foe, hero, minions

rule = pytest.mark.rule
MASTER = [("Weapon Specialist", "Club"), "Crippling Strike", "Tactical Advantage"]


def held_off(margin, *more, asks=False):
    """The ogre goes first, and misses Ann by so much."""
    ann, ogre, *_ = table = fight(hero(fate=0), foe(Alertness=2), *more)
    if asks:
        ann.always_asks("spin")
    ogre.does("Attack", -min(margin, 5), margin - min(margin, 5))
    return table


@rule("LOA-009", "LOA-010", "LOA-X26")
@pytest.mark.parametrize(("margin", "spin"), [(2, 0), (3, 1), (5, 1), (6, 2), (9, 3)])
def test_a_defence_earns_a_point_of_spin_for_every_three_of_its_margin(margin, spin):
    ann, _ = table = held_off(margin)
    ann.does("Attack", 0, 0)
    assert table.roll.margin == spin


@rule("LOA-010", "LOA-G02")
def test_spin_goes_to_the_very_next_action_whoever_takes_it_and_is_then_gone():
    ann, _, troll = table = held_off(3, foe("Troll", Alertness=1))
    troll.does("Attack", 0, 0)
    assert table.roll.margin == -1
    ann.does("Attack", 0, 0)
    assert table.roll.margin == 0


@rule("LOA-010")
def test_the_owner_of_spin_says_which_way_it_goes_and_how():
    ann, _ = table = held_off(6, asks=True)
    ann.does("SteerSpin", helps=False, words="I pull my blow.")
    ann.does("Attack", 0, 0)
    assert table.roll.margin == -2
    assert "I pull my blow." in table.watcher.heard


@rule("LOA-011", "LOA-X26")
def test_a_point_of_spin_may_be_three_shifts_of_overflow_instead():
    ann, _ = table = held_off(6, asks=True)
    table.referee.does("DrawBorder", between="Here and Near", value=2)
    ann.does("SteerSpin", overflow=1)
    ann.does("Dash", to="Near")
    ann.does("Attack", 0, 0, means="Intimidation")
    assert (ann.place, table.roll.margin) == ("Near", 1)


@rule("LOA-013")
def test_overflow_does_not_move_one_who_is_rooted():
    ann, ogre, _ = fight(hero(fate=0), foe(), foe("Troll"))
    ann.always_asks("overflow")
    ann.figure.charms.append(Charm(name="Roots", spell="", manner=["rooted"]))
    hits(ann, ogre, 8)
    ogre.does("TakeHit", ways=[])
    ann.does("WordDefeat")
    assert ann.asked == ["Pass", "Flourish"]


@rule("LOA-012", "LOA-G02")
def test_an_attacker_s_shifts_are_no_spin_without_a_stunt():
    ann, ogre = table = fight(hero(fate=0), foe(Endurance=5))
    hits(ann, ogre, 6)
    ogre.does("TakeHit", ways=[])
    ogre.does("Attack", 0, 0)
    assert (ogre.marked(), table.roll.margin) == (6, 0)


@rule("LOA-012")
@pytest.mark.parametrize(("points", "stress"), [(0, 8), (1, 5), (2, 2)])
def test_each_point_of_heroic_spin_costs_three_shifts(points, stress):
    ann, ogre = fight(hero(stunts=MASTER[:2], gear=["Club"], fate=0), foe(physical=12))
    hits(ann, ogre, 8, means="Club")
    ann.does("HeroicSpin", consequences=points)
    ogre.does("TakeHit", ways=[])
    assert (ogre.marked(), len(ogre.grades)) == (stress + 2 + 2, points)


@rule("LOA-G32")
def test_carried_spin_waits_for_that_foe_s_next_attack_and_no_longer():
    armed = {"stunts": MASTER, "gear": ["Club"]}
    ann, ogre = fight(hero(fate=0, Endurance=12, **armed), foe(physical=12, **armed))
    hits(ann, ogre, 3, means="Club")
    ann.does("HeroicSpin", consequences=0, carried=1)
    ogre.does("TakeHit", ways=[])
    waits(ogre, ann)
    hits(ogre, ann, 3, means="Club")
    ann.does("TakeHit", ways=[])
    waits(ann)
    hits(ogre, ann, 3, means="Club")
    assert ogre.asked == ["HeroicSpin"]


@rule("LOA-013")
def test_shifts_left_after_felling_minions_pay_for_one_thing_that_is_no_attack():
    ann, thugs, _ = table = fight(hero(Alertness=2, Fists=2, fate=0), minions(count=2), foe(zone="Far"))
    ann.does("Attack", +5, 0, target=thugs)
    assert ann.asked == ["Pass", "Dash", "Flourish"]
    assert "3 shifts to spare" in str(ann.prompt("Pass"))
    ann.does("Dash")
    assert (ann.place, ann.asked, table.up) == ("Near", [], "Ogre")


@rule("LOA-013")
@pytest.mark.parametrize(("shifts", "ways", "spare"), [(5, ["Minor"], 0), (7, ["Major"], 2), (7, [], 2)])
def test_against_a_named_foe_overflow_is_what_is_past_the_least_that_tells(shifts, ways, spare):
    ann, ogre, _ = fight(hero(fate=0), foe(), foe("Troll"), borders=[border(2)])
    ann.always_asks("overflow")
    hits(ann, ogre, shifts)
    ogre.does("TakeHit", ways=ways)
    if not ways:
        ann.does("WordDefeat")
    assert ann.asked == ["Pass", "Flourish"] * bool(spare)
    assert not spare or f"{spare} shifts to spare" in str(ann.prompt("Pass"))


@rule("LOA-X27", "LOA-009", "LOA-126")
def test_a_knight_holds_off_nine_minions_and_fells_them_all():
    stunts = ["Military Training", "Shield Training", ("Weapon Specialist", "Long Sword")]
    knight = hero(stunts=stunts, Melee_Weapons=4, Alertness=3, gear=[*SWORD["gear"], "War Shield"], fate=0)
    ann, thugs, _ = table = fight(knight, minions(count=9), foe(), rules={"minion_initiative": "group"})
    thugs.does("Attack", +1, +3)
    assert [side.total for side in table.roll.sides] == [5, 8]
    ann.does("Attack", +3, 0, target=thugs)
    assert ([side.total for side in table.roll.sides], table.roll.stress, thugs.number) == ([8, 4], 10, 0)
