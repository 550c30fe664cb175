"""Summoning, Major Summoning and binding."""

import pytest

from tests.games.anglerre.errands import file_with, go, marked_as, took, totals
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused

rule, stunt = pytest.mark.rule, pytest.mark.stunt
LESSER, GREATER = "Summon Lesser Planar Inhabitant", "Summon Greater Planar Inhabitant"
MAJOR = [LESSER, GREATER, "Advanced Summoning", "Major Summoning"]


def imp(advances, name="Imp", **more):
    """A creature that only its owner's library has."""
    sheet = {"tier": "extra", "skills": {"Fists": 2}, "natures": ["planar"]} | more
    return file_with(foe=[{"name": name, "advances": advances} | sheet])


def summoner(*stunts, name="Ann", **more):
    return hero(
        name, [marked_as("power")], stunts or [LESSER, GREATER], **{"Dimensions": 4, "fate": 2} | more
    )


def summons(ann, creature, *throws, by=LESSER):
    go(ann, "Cast", *(throws or [0]), working=by, creature=creature)


def summoned(table):
    return [each.label for each in table.state.present if each.patron]


@rule("LOA-312")
@pytest.mark.parametrize(("by", "most"), [(LESSER, 1 + 3), (GREATER, 1 + 6)])
def test_a_summons_has_summonable_and_three_or_six_advances(by, most):
    (ann,) = table = scene(summoner())
    with refused("1 advance more"):
        summons(ann, imp(most + 1), by=by)
    summons(ann, imp(most), by=by)
    assert (summoned(table), table["Imp"].seat, took(table), ann.fate) == (["Imp"], ann.seat, "a minute", 2)


@rule("LOA-312")
def test_a_greater_summons_is_at_most_the_power_less_one():
    (ann,) = table = scene(summoner())
    with refused("below your Dimensions"):
        summons(ann, imp(7, skills={"Fists": 4}), by=GREATER)
    summons(ann, imp(7, skills={"Fists": 3}), by=GREATER)
    assert summoned(table) == ["Imp"]


@rule("LOA-312")
def test_a_failed_summons_brings_nothing_and_the_wrong_kind_is_refused():
    (ann,) = table = scene(summoner())
    with refused("planar creatures"):
        summons(ann, imp(4, natures=["undead"]))
    summons(ann, imp(4), -5)
    assert summoned(table) == []


@rule("LOA-312")
def test_in_a_conflict_it_costs_a_fate_point_and_the_creature_fights_from_the_next_exchange():
    ann, ogre = table = fight(summoner(Alertness=3), foe())
    summons(ann, imp(4, skills={"Fists": 2, "Alertness": 5}))
    assert (ann.fate, table.up) == (1, "Ogre")
    ogre.does("FullDefence")
    table["Imp"].does("Attack", +3, 0)
    assert table.roll.stress == 2 + 3


@rule("LOA-312")
def test_summoned_minions_keep_their_number_and_quality():
    (ann,) = table = scene(summoner())
    summons(ann, imp(4, tier="minions", quality=2, number=6, skills={}))
    assert (table["Imp"].number, table["Imp"].skills["Fists"]) == (6, 2)


@rule("LOA-312")
def test_it_stays_for_the_scene_and_comes_once_in_each():
    (ann,) = table = scene(summoner())
    summons(ann, imp(4))
    with refused("not one of the choices"):
        summons(ann, imp(4))
    table.referee.does("EndScene")
    assert (summoned(table), table.state.spells) == ([], [])
    summons(ann, imp(4))
    assert summoned(table) == ["Imp"]


@rule("LOA-312")
def test_another_creature_takes_an_advance_for_variable_summons_and_a_fate_point_after_the_first():
    (ann,) = table = scene(summoner())
    summons(ann, imp(3))
    table.referee.does("EndScene")
    with refused("brings Imp"):
        summons(ann, imp(4, "Fiend"))
    paid = []
    for name in ("Fiend", "Imp"):
        summons(ann, imp(3, name))
        paid.append(2 - ann.fate)
        table.referee.does("EndScene")
    assert paid == [0, 1]


@rule("LOA-312")
def test_a_designed_ally_comes_by_the_casting_and_in_no_other_way():
    ally = {"name": "Wisp", "stunt": LESSER, "advances": ["Quality", "Independent"]}
    (ann,) = table = scene(summoner(allies=[ally]))
    assert (summoned(table), "CallAlly" in ann.offered) == ([], False)
    go(ann, "Cast", 0, working=LESSER)
    assert (summoned(table), table["Wisp"].quality) == (["Wisp"], 2)


@rule("LOA-192")
def test_a_dispel_wears_down_a_summoned_creature():
    ann, bob = table = scene(summoner(), summoner(name="Bob"))
    summons(ann, imp(4, consequences=0), -2)
    go(bob, "Cast", +3, working="Dispel with Dimensions")
    assert table["Imp"].marked("Composure") == 3
    go(bob, "Cast", +2, working="Dispel with Dimensions")
    assert summoned(table) == []


@rule("LOA-473", "LOA-X79")
@stunt("Major Summoning", "Advanced Summoning")
@pytest.mark.parametrize(("advances", "difficulty", "cost"), [(10, 0, 0), (13, 3, 1), (18, 8, 1)])
def test_a_major_summoning_is_against_the_advances_less_ten(advances, difficulty, cost):
    (ann,) = table = scene(summoner(*MAJOR))
    summons(ann, imp(advances), +4, by=GREATER)
    assert (totals(table), ann.fate, summoned(table)) == ((8, difficulty), 2 - cost, ["Imp"])


@rule("LOA-473")
@stunt("Major Creation")
def test_a_major_creation_may_be_greater_than_its_makers_power():
    stunts = ["Animate Greater Object", "Advanced Creation", "Major Creation"]
    (ann,) = table = scene(summoner(*stunts, Alchemy=3))
    summons(ann, imp(12, skills={"Fists": 5}), by="Animate Greater Object")
    assert (totals(table), ann.fate, summoned(table)) == ((3, 2), 1, ["Imp"])


@rule("LOA-473")
@pytest.mark.parametrize(("throw", "is_ours"), [(+2, True), (+3, False)])
def test_it_strains_against_the_summoners_shifts_as_a_compel(throw, is_ours):
    (ann,) = table = scene(summoner(*MAJOR))
    summons(ann, imp(13), +2, by=GREATER)
    go(table.referee, "Strain", throw)
    assert (table.roll.other.total, ann.fate, table["Imp"].is_hero) == (3, 2, is_ours)


def binder(creature=None, *more, **sheet):
    table = scene(summoner(LESSER, GREATER, "Binding", *more, gear=["Staff"], **sheet), summoner(name="Bob"))
    summons(table["Ann"], creature or imp(4), by=GREATER)
    return table


@rule("LOA-342")
@stunt("Binding")
def test_a_bound_creature_outlasts_the_scene_and_each_binding_holds_one():
    table = binder()
    table["Ann"].does("Bind")
    table.referee.does("EndScene")
    assert summoned(table) == ["Imp"]
    summons(table["Ann"], imp(4, "Fiend"))
    assert "Bind" not in table["Ann"].offered


@rule("LOA-342")
def test_one_that_is_bound_to_a_place_cannot_leave_it():
    table = binder(imp(4, skills={"Alertness": 3}))
    table["Ann"].does("Bind", to="place")
    table.referee.does("AddFoes", foe="Captain Hask", zone="Beyond")
    table.referee.does("Begin")
    while table.up != "Imp":
        table[table.up].does("FullDefence")
    assert "Sprint" not in table["Imp"].offered


SALAMANDER = imp(
    5,
    skills={"Elements (Fire)": 2, "Might": 3},
    stunts=[{"stunt": "Create Element", "choice": "Elements (Fire)"}],
)


@rule("LOA-342")
def test_an_object_lends_one_ability_and_one_more_for_each_advance_to_spare():
    table = binder(imp(7, skills={"Elements (Fire)": 2, "Might": 3}))
    ann = table["Ann"]
    with refused("lend 1 ability"):
        ann.does("Bind", to="object", vessel="Staff", abilities=["Might", "Elements (Fire)"])
    ann.does("Bind", to="object", vessel="Staff", abilities=["Might"])
    table.referee.does("EndScene")
    ann.does("Attempt", task="A test", skill="Might")
    go(table.referee, "Judge", 0)
    assert (summoned(table), table.roll.actor.total) == ([], 3)


@rule("LOA-342")
def test_its_power_is_cast_from_the_object_and_it_acts_alone_for_a_fate_point():
    table = binder(SALAMANDER, Alertness=9)
    ann = table["Ann"]
    ann.does("Bind", to="object", vessel="Staff", abilities=["Elements (Fire)", "Create Element"])
    table.referee.does("AddFoes", foe="Captain Hask")
    table.referee.does("Begin")
    go(ann, "Cast", 0, working="Create Fire, by Staff", alone=True)
    assert (table.roll.actor.total, ann.fate, table.up) == (2, 1, "Ann")


@rule("LOA-342")
@pytest.mark.parametrize("is_fighting", [False, True])
def test_release_takes_a_minute_or_an_exchange_and_a_fate_point(is_fighting):
    table = binder(Alertness=9)
    ann = table["Ann"]
    ann.does("Bind")
    table.referee.does("AddFoes", foe="Captain Hask")
    if is_fighting:
        table.referee.does("Begin")
    before = table.state.seconds
    ann.does("Release")
    assert (summoned(table), ann.fate, ann.posture.has_acted) == ([], 2 - is_fighting, is_fighting)
    assert table.state.seconds - before == 60 * (not is_fighting)


@rule("LOA-342")
def test_breaking_a_binding_takes_the_same_stunt_a_fate_point_and_a_scene_but_no_roll():
    ann, bob, cat = table = scene(
        summoner(LESSER, GREATER, "Binding"), summoner(name="Bob"), summoner(LESSER, name="Cat")
    )
    summons(ann, imp(7), by=GREATER)
    ann.does("Bind")
    with refused(f"takes {GREATER}"):
        cat.does("Cast", working="Dispel with Dimensions")
    go(bob, "Cast", working="Dispel with Dimensions")
    assert (summoned(table), bob.fate, took(table)) == ([], 1, "15 minutes")


@rule("LOA-342")
def test_breaking_a_major_binding_takes_the_original_roll():
    ann, bob, cat = table = scene(
        summoner(*MAJOR, "Binding"), summoner(*MAJOR, name="Bob"), summoner(name="Cat")
    )
    summons(ann, imp(16), +2, by=GREATER)
    ann.does("Bind")
    with refused("Major Summoning"):
        cat.does("Cast", working="Dispel with Dimensions")
    go(bob, "Cast", +1, working="Dispel with Dimensions")
    assert (totals(table), summoned(table)) == ((5, 6), ["Imp"])


@stunt("Register as Undead")
def test_one_who_registers_as_undead_is_harmed_as_they_are():
    cleric = hero(aspects=[marked_as("power")], stunts=["Destroy Undead (Life)"], Life=2, fate=0, Alertness=1)
    ann, _, _ = table = fight(cleric, foe(), foe("Lich", stunts=["Register as Undead"]))
    with refused("only on the undead"):
        ann.does("Cast", working="Destroy Undead", targets=["Ogre"])
    ann.does("Cast", 0, 0, working="Destroy Undead", targets=["Lich"])
    assert table.roll.stress == 4
