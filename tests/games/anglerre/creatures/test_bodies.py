"""Swarms, sums of parts, chase creatures, infinitesimals and aliens."""

import pytest

from tests.games.anglerre.creatures.beasts import WEAKNESS, beast, poor, strikes, tags, takes, told
from tests.games.anglerre.moves import waits
from tests.games.anglerre.table import d6, fight, foe, hero, minions, scene

rule, stunt = pytest.mark.rule, pytest.mark.stunt
PARTS = [{"name": "Head", "attack": "Bite"}, {"name": "Tail", "attack": "Tail"}, {"name": "Legs"}]


def wyrm(*more, kind="Dispersed Body Structure", **sheet):
    return foe("Wyrm", stunts=[kind, *more], parts=PARTS, scale=4, Bite=0, Tail=0, Endurance=3, **sheet)


def fells(attacker, victim, means="Fists"):
    attacker.does("Attack", 5, 0, target=victim, means=means)
    takes(victim, ways=[])


@rule("LOA-358")
@stunt("Giant Swarm")
@pytest.mark.parametrize(("means", "how"), [("Fists", "Thinned"), ("Threats", "Scattered")])
def test_a_swarm_is_one_creature_that_is_beaten_on_either_track(means, how):
    ann, swarm = fight(poor(), foe(stunts=["Giant Swarm"], scale=3))
    fells(ann, swarm, means)
    assert swarm.out.startswith(how)


@rule("LOA-358")
def test_minions_that_are_a_swarm_come_as_one():
    _, swarm = scene(poor(), minions(count=9, quality=2, stunts=["Giant Swarm"], scale=3))
    assert (swarm.tier, swarm.number, swarm.skills["Fists"]) == ("extra", 1, 2)


@rule("LOA-358")
@stunt("Run for your Life!")
def test_a_chase_creature_comes_a_part_at_a_time_with_the_head_last():
    ann, kraken = fight(poor(), wyrm(kind="Run for your Life!"))
    for name in ("Tail", "Legs"):
        assert (kraken.label, kraken.marked()) == (f"Wyrm: {name}", 0)
        fells(ann, kraken)
        waits(kraken)
    fells(ann, kraken)
    assert (kraken.label, kraken.out) == ("Wyrm: Head", "taken out")


@rule("LOA-358")
def test_in_a_chase_each_part_is_a_pursuer():
    ann, kraken = table = scene(poor(Drive=3), wyrm(kind="Run for your Life!"))
    table.referee.does("StartChase", quarry=ann, villain=kraken)
    for name in ("Tail", "Legs", "Head"):
        assert table.state.chase.pursuer.label == f"Wyrm: {name}"
        ann.does("Flee", 0)
        kraken.does("Pass", -2)
    assert "Ann gets away." in ann.heard


@rule("LOA-359")
@stunt("Dispersed Body Structure")
def test_each_part_has_five_boxes_and_its_own_attack_and_only_the_head_has_composure():
    ann, head, tail, legs = table = fight(poor(), wyrm())
    assert [(each.boxes(), each.boxes("Composure")) for each in (head, tail, legs)] == [
        (5, 5),
        (5, 0),
        (5, 0),
    ]
    waits(ann)
    assert head.options("Attack", "means")[1:3] == ["Bite", "Threats (Intimidation)"]
    head.does("Attack", -1, 0, means="Bite")
    assert (table.up, tail.options("Attack", "means")[1:]) == ("Wyrm: Tail", ["Tail"])
    tail.does("Attack", -1, 0)
    assert (table.up, table.state.fight.exchange) == ("Ann", 2)


@rule("LOA-359")
def test_each_part_takes_three_consequences_of_its_own():
    ann, head, tail, _ = fight(poor(), wyrm())
    strikes(ann, tail, 5, ways=["Minor", "Major", "Severe"])
    assert (tail.grades, head.grades) == (["Severe", "Major", "Minor"], [])


@rule("LOA-359")
def test_a_limb_falls_alone_and_the_head_takes_the_rest_with_it():
    ann, bea, head, tail, legs = table = fight(poor(), poor("Bea"), wyrm(tier="extra"))
    fells(ann, tail)
    assert [bool(each.out) for each in (head, tail, legs)] == [False, True, False]
    fells(bea, head)
    assert table.state.record == ["heroes"]


@rule("LOA-359")
@stunt("No Weak Spot")
def test_with_no_weak_spot_every_part_must_be_beaten():
    ann, head, tail, legs = table = fight(poor(), wyrm("No Weak Spot", tier="extra"))
    fells(ann, head)
    assert ([bool(each.out) for each in (head, tail, legs)], table.up) == ([True, False, False], "Wyrm: Tail")


@rule("LOA-359")
def test_the_parts_move_as_one_and_share_their_fate_points_and_weaknesses():
    ann, head, tail, legs = table = fight(hero(fate=1), wyrm(fate=1, aspects=[WEAKNESS]))
    told(table, "Silver")
    ann.does("Attack", 0, 0, target=tail)
    tags(ann, tail, "Silver")
    assert table.roll.stress == 4
    tail.does("Spend")
    takes(tail)
    assert (head.fate, tail.marked()) == (0, 2)
    head.does("Sprint", 1, to="Near")
    assert {each.place for each in (head, tail, legs)} == {"Near"}


@rule("LOA-359")
def test_an_unseen_creature_has_its_parts_once_it_is_revealed():
    table = scene(poor(), wyrm(unseen=True))
    table.referee.does("Reveal")
    _, head, tail, legs = table
    assert (tail.body, legs.body) == (head.id, head.id)


def gremlin(**more):
    return beast("Minute", aspects=["Shiny!", "A Vandal", WEAKNESS], quality=2, scale=0, **more)


@rule("LOA-360")
@stunt("Minute")
def test_an_infinitesimal_has_no_skills_or_stress_and_cannot_attack():
    ann, imp = fight(poor(), gremlin(Fists=3))
    waits(ann)
    assert (imp.skills, imp.boxes(), imp.boxes("Composure")) == ({}, 0, 0)
    assert ("Attack" in imp.asked, "Manoeuvre" in imp.asked) == (False, True)


@rule("LOA-360")
def test_an_infinitesimal_takes_a_consequence_against_each_aspect():
    ann, bea, cat, imp = fight(poor(), poor("Bea"), poor("Cat"), gremlin())
    strikes(ann, imp, 1)
    strikes(bea, imp, 2)
    assert ([each.text for each in imp.wounds], imp.out) == (["Undone: Shiny!", "Undone: A Vandal"], "")
    strikes(cat, imp, 1)
    assert imp.out


# The table of random effects


def amoeba(*stunts, **more):
    return foe("Amoeba", stunts=stunts, alien=True, scale=3, physical=9, **more)


def hit_by(attacker, victim, *table_throws, **how):
    """It would deal 2 stress."""
    attacker.does("Attack", 2, 0, *table_throws, target=victim, **{"means": "Fists"} | how)
    if "TakeHit" in victim.asked:
        victim.does("TakeHit")


@rule("LOA-363")
@pytest.mark.parametrize(
    ("throw", "stress", "grades", "texts", "most"),
    [
        (-3, 0, [], [], None),
        (-2, 2, [], [], 4),
        (0, 2, [], [], None),
        (1, 4, [], [], None),
        (2, 4, [], [], None),
        (3, 2, [], ["Stunned"], None),
        (4, 2, ["Minor"], ["Short of Breath"], None),
        (5, 2, ["Minor"], ["Short of Breath"], None),
    ],
)
def test_a_weapons_first_hit_on_an_alien_rolls_its_effect(throw, stress, grades, texts, most):
    ann, it = fight(poor(), amoeba())
    hit_by(ann, it, throw)
    assert (it.marked(), it.grades, it.texts, it.consequences) == (stress, grades, texts, most)


@rule("LOA-363")
@pytest.mark.parametrize("throw", [-5, -4])
def test_an_alien_splits_into_two_with_the_same_stress(throw):
    ann, it = table = fight(poor(), amoeba())
    hit_by(ann, it, throw)
    assert [(each.label, each.marked()) for each in table][1:] == [("Amoeba A", 2), ("Amoeba B", 2)]


@rule("LOA-363")
def test_an_alien_mutates():
    ann, bea, it = fight(poor(), poor("Bea", gear=["Dagger"]), amoeba())
    hit_by(ann, it, -1, d6(2), d6(1))
    assert [each.stunt.name for each in it.stunts] == ["Body Attack", "Always Hungry"]
    hit_by(bea, it, 1, means="Dagger")
    assert [each.stunt.name for each in it.stunts] == ["Always Hungry"]


@rule("LOA-363")
def test_an_effect_holds_for_the_species_and_another_weapon_moves_to_a_free_row():
    ann, bea, cat, one, two = fight(poor(), poor("Bea"), poor("Cat", gear=["Dagger"]), amoeba(count=2))
    hit_by(ann, one, 3)
    hit_by(bea, two)
    assert (one.texts, two.texts) == (["Stunned"], ["Stunned"])
    hit_by(cat, one, 3, means="Dagger")
    assert (one.grades, "Stunned" in one.texts) == (["Minor"], False)


@rule("LOA-363")
@pytest.mark.parametrize(
    ("setting", "is_alien", "throws"), [("none", True, []), ("alien", False, []), ("gigantic", False, [-3])]
)
def test_the_table_is_a_house_rule(setting, is_alien, throws):
    ann, it = fight(poor(), foe(scale=3, alien=is_alien), rules={"weapon_effects": setting})
    hit_by(ann, it, *throws)
    assert it.marked() == (0 if throws else 2)
