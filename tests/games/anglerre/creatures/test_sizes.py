"""Scale, the stunts of gigantic and tiny creatures, and monstrous weaknesses."""

from collections import Counter

import pytest

from longtable.games.anglerre.content import CONTENT, budget, creatures
from longtable.games.anglerre.content.shapes import AspectSheet, Foe, Taken
from tests.games.anglerre.creatures.beasts import beast, poor, strikes, tags, takes, told
from tests.games.anglerre.moves import card, waits
from tests.games.anglerre.stunts.steps import rows, tries
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused

rule, stunt = pytest.mark.rule, pytest.mark.stunt
ALL = CONTENT.built_in


def warnings(*stunts, kind="size", **more):
    aspects = [AspectSheet(text="Vast", kind=kind)]
    sheet = Foe(name="It", stunts=[Taken(stunt=name) for name in stunts], aspects=aspects, **more)
    return list(budget.stunt_breaches(sheet, ALL))


def test_there_are_twelve_gigantic_stunts_seven_tiny_and_seven_weaknesses():
    origins = Counter(each.origin for each in ALL.of("stunt").values())
    assert (origins["gigantic"], origins["tiny"], origins["weakness"]) == (12, 7, 7)


@rule("LOA-351", "LOA-X56")
@pytest.mark.parametrize(("own", "lowest", "highest"), [(2, 0, 4), (3, 1, 5), (5, 3, 7)])
def test_a_blow_reaches_two_scales_either_way(own, lowest, highest):
    scales = [each for each in (lowest - 1, lowest, highest, highest + 1) if each >= 0]
    ann, *_ = fight(poor(scale=own), *(foe(f"Scale {each}", scale=each, composure=0) for each in scales))
    assert ann.options("Attack", "target") == [f"Scale {lowest}", f"Scale {highest}"]


@rule("LOA-351", "LOA-361")
def test_words_reach_a_creature_of_any_size():
    ann, dragon = fight(poor(), foe(scale=7))
    strikes(ann, dragon, 2)
    assert (dragon.marked(), dragon.marked("Composure")) == (0, 2)


@rule("LOA-352")
@pytest.mark.parametrize(("peak", "budgets"), [(3, (15, 6, 3)), (4, (20, 8, 4)), (5, (35, 10, 5))])
def test_the_library_compares_a_creature_with_its_power_level(peak, budgets):
    sheet = Foe(name="It", skills={"Bite": peak}, scale=4, stunts=[Taken(stunt="Myopic")])
    says = next(kind for kind in CONTENT.kinds if kind.id == "foe").summary(sheet, ALL)
    assert "Large (scale 4)" in says
    assert f"{peak} of {{}} skill points, 0 of {{}} aspects, 0 of {{}} stunts".format(*budgets) in says


@rule("LOA-353")
@pytest.mark.parametrize(
    ("stunts", "more", "found"),
    [
        (["Gargantuan", "Myopic"], {"scale": 3}, []),
        (["Gargantuan", "Myopic"], {"scale": 2}, ["Gargantuan needs scale 3 or more."]),
        (["Hard to Hit", "Myopic"], {"scale": 2}, ["Hard to Hit needs scale 1 or less."]),
        (
            ["Gargantuan", "Myopic"],
            {"scale": 3, "kind": "plain"},
            ["Gargantuan needs an aspect marked size."],
        ),
        (["Gargantuan"], {"scale": 3}, ["Its size stunts cost 1 weakness, and it has 0."]),
    ],
)
def test_a_size_stunt_needs_the_size_its_aspect_and_a_weakness(stunts, more, found):
    assert warnings(*stunts, **more) == found


@rule("LOA-353")
def test_no_weak_spot_costs_two_weaknesses():
    found = warnings("Dispersed Body Structure", "No Weak Spot", "Myopic", scale=4)
    assert "Its size stunts cost 3 weaknesses, and it has 1." in found


# Gigantic


def breather(*more, fate=1, **sheet):
    return beast(("Area Attack", "Breath"), *more, Breath=3, scale=4, fate=fate, **sheet)


@rule("LOA-354")
@stunt("Area Attack")
def test_an_area_attack_is_a_fate_point_against_all_in_its_own_zone_or_the_next():
    ann, bea, drake = fight(poor(), poor("Bea"), breather(zone="Near"))
    assert drake.options("AreaAttack", "zone") == ["Here", "Near", "Far"]
    drake.does("AreaAttack", 1, 0)
    ann.does("TakeHit", 4)
    bea.does("TakeHit")
    assert (ann.marked(), bea.marked(), drake.fate) == (4, 2, 0)


@rule("LOA-354")
def test_one_more_fate_point_leaves_them_burning_and_the_creature_is_not_caught():
    ann, drake = fight(poor(), breather(fate=2))
    drake.does("AreaAttack", 0, 0, marks="Burning")
    ann.does("TakeHit")
    assert (card(ann, "Burning").festers, drake.fate, drake.marked(), drake.texts) == ("Minor", 0, 0, [])


@rule("LOA-354")
def test_an_area_attack_that_cannot_be_paid_for_is_refused():
    _, drake = fight(poor(), breather())
    with refused("That costs 2 Fate points, and Beast has 1."):
        drake.does("AreaAttack", marks="Frozen")


@rule("LOA-354")
@stunt("Destroy Everything")
def test_destroy_everything_takes_in_the_zones_around():
    ann, drake = fight(poor(), breather("Destroy Everything", zone="Far"))
    drake.does("AreaAttack", 0, 0, zone="Near", wider=True)
    ann.does("TakeHit")
    assert (ann.marked(), drake.fate) == (2, 0)


@rule("LOA-354")
@stunt("Explosive Effect")
@pytest.mark.parametrize(("dodge", "grades", "is_out"), [(3, ["Minor"], False), (2, [], True)])
def test_an_explosive_effect_takes_out_whoever_fails_to_dodge(dodge, grades, is_out):
    ann, drake = fight(poor(), breather("Explosive Effect", fate=2))
    drake.does("AreaAttack", 0, dodge, explodes=True)
    assert (ann.grades, bool(ann.out), drake.fate) == (grades, is_out, 0)


@rule("LOA-354", "LOA-351")
@stunt("Body Attack")
def test_a_body_attack_deals_four_to_all_in_scale_and_can_shock_them():
    ann, bea, mouse, giant = fight(
        poor(),
        poor("Bea", gear=["Medium Armour"]),
        poor("Mouse", scale=1),
        beast("Body Attack", scale=4, fate=2),
    )
    giant.does("BodyAttack", shocks=True)
    ann.does("TakeHit")
    bea.does("TakeHit")
    assert [each.marked() for each in (ann, bea, mouse)] == [4, 3, 0]
    assert (ann.texts, mouse.texts, giant.fate) == (["Shocked"], [], 0)


@rule("LOA-355")
@stunt("Gargantuan")
def test_gargantuan_attacks_three_scales_up():
    *_, giant = fight(poor("Six", scale=6), poor("Seven", scale=7), beast("Gargantuan", scale=3))
    giant.does("Attack", -1, 0, target="Six", means="Fists")
    waits(*_)
    with refused("Seven is scale 7"):
        giant.does("Attack", target="Seven", means="Fists")


@rule("LOA-355")
def test_each_fate_point_discounts_one_of_those_who_outnumber_the_gargantuan():
    ann, *_, giant = fight(*(poor(name) for name in "ABCD"), foe(stunts=["Gargantuan"], scale=3, fate=1))
    assert "Outnumber" in ann.offered
    giant.does("UseAbility")
    assert ("Outnumber" in ann.offered, giant.fate) == (False, 0)


@rule("LOA-G54")
@pytest.mark.parametrize(("choice", "can"), [("", True), ("4", False)])
def test_the_bestiarys_gargantuan_is_outnumbered_only_by_four(choice, can):
    ann, *_ = fight(*(poor(name, scale=3) for name in "ABC"), foe(stunts=[("Gargantuan", choice)], scale=3))
    assert ("Outnumber" in ann.offered) == can


@rule("LOA-355")
@stunt("Monstrous Might")
@pytest.mark.parametrize(("size", "time"), [("Scale 4", "a few hours"), ("Scale 3", "a few minutes")])
def test_monstrous_might_shifts_a_smaller_thing_for_a_fate_point(size, time):
    _, dragon = table = scene(poor(), foe(stunts=["Monstrous Might"], scale=5, fate=1))
    dragon.does("MoveMountains", what="It beaches the fleet.", smaller=size)
    assert f"It takes {time}." in dragon.heard
    assert (dragon.fate, table.state.facts) == (0, ["It beaches the fleet."])


@stunt("Modify Landscape")
@pytest.mark.parametrize(("stunts", "lasts"), [(["Modify Landscape"], "scene"), ([], "tag")])
def test_a_changed_landscape_stays(stunts, lasts):
    _, giant = table = fight(poor(), beast(*stunts, scale=4))
    giant.does("Manoeuvre", 1, target="scene", text="River Dammed", skill="Might")
    assert [(each.text, each.lasts) for each in table.state.scene.aspects] == [("River Dammed", lasts)]


@rule("LOA-361")
def test_terrain_turns_the_shifts_of_a_manoeuvre_against_might_into_stress():
    ann, dragon = table = fight(poor(Deceit=3), foe(scale=5, Might=1, Athletics=4, stunts=["Outer Shell"]))
    assert "UseTerrain" in ann.asked
    with refused("within 2 of that, and not 2"):
        ann.does("UseTerrain", scale=2)
    ann.does("UseTerrain", thing="A cliff", scale=6, skill="Deceit")
    table.referee.does("Pass", 2, 0)
    dragon.does("TakeHit")
    assert (dragon.marked(), "into a cliff, of scale 6" in ann.heard) == (4, True)


@rule("LOA-362")
@pytest.mark.parametrize(("scale", "fate", "can_refuse"), [(3, 3, False), (2, 2, True)])
def test_a_giants_compulsion_is_a_fate_point_and_cannot_be_refused(scale, fate, can_refuse):
    urge = {"text": "Must Feed Its Young", "compulsion": True}
    _, giant = table = scene(poor(), foe(aspects=[urge], scale=scale, fate=2))
    assert giant.fate == fate
    table.referee.does("Compel", first="Must Feed")
    assert {"Decline", "Dare"} & {*giant.asked, *giant.offered} == (
        {"Decline", "Dare"} if can_refuse else set()
    )


@rule("LOA-362")
def test_a_gigantic_heros_compulsion_adds_to_refresh():
    (ann,) = table = scene(hero(aspects=[{"text": "Greedy", "compulsion": True}], scale=3))
    assert ann.fate == 11
    table.referee.amends(ann, fate=0)
    table.referee.does("Refresh")
    assert ann.fate == 11


# Tiny


@rule("LOA-356")
@stunt("Difficult to Spot")
def test_difficult_to_spot_is_two_on_stealth():
    ann, ogre = table = scene(poor(stunts=["Difficult to Spot"]), foe())
    tries(ann, "Hide", 0, 0, on=ogre)
    assert table.roll.actor.total == 2


@rule("LOA-356", "LOA-357")
@pytest.mark.parametrize(
    ("name", "attacking", "manoeuvring", "attacked"),
    rows(
        ("Gets Past Your Defences", 1, 1, (0, 0)),
        ("Hard to Hit", 0, 0, (0, 1)),
        ("Myopic", -1, 0, (0, -1)),
        ("Huge Target", 0, 0, (1, 0)),
    ),
)
def test_size_bears_on_attack_and_defence(name, attacking, manoeuvring, attacked):
    ann, it = table = fight(poor(), beast(name))
    it.does("Attack", -1 - attacking, 0, means="Fists")
    assert table.roll.actor.total == -1
    table.settles()
    ann.does("Attack", -2, 0, means="Fists")
    assert (table.roll.actor.total - table.roll.actor.dice, table.roll.other.total) == attacked
    table.settles()
    it.does("Manoeuvre", -2, 0, skill="Fists")
    assert sum(part.amount for part in table.roll.actor.parts if "spin" not in part.label) == manoeuvring


@rule("LOA-356", "LOA-G52")
@stunt("Hits your Vital Spots")
def test_a_hit_on_a_vital_spot_fills_the_lowest_free_slot_or_takes_out():
    ann, _, wasp = table = fight(poor(), poor("Bea"), beast("Hits your Vital Spots", fate=4))
    for grades in (["Minor"], ["Minor", "Major"], ["Minor", "Major", "Severe"], None):
        wasp.does("Attack", 0, 0, target=ann, means="Fists")
        wasp.does("UseStunt")
        takes(ann)
        table.settles()
        if grades:
            assert ann.grades == grades
            waits(ann, _)
    assert (ann.out, wasp.fate) == ("taken out", 0)


@rule("LOA-356")
@stunt("Surprise!")
def test_surprise_is_an_ambush_with_no_roll_in_the_first_exchange():
    ann, bea, rat = table = fight(poor(Athletics=3), poor("Bea"), beast("Surprise!", fate=2))
    rat.does("UseAbility", use="Ann")
    rat.does("Attack", -1, 0, target=ann)
    table.settles()
    assert (table.roll.other.total, rat.fate, table.up) == (0, 1, "Bea")
    waits(bea)
    assert "UseAbility" not in rat.offered


@rule("LOA-356")
@stunt("Invisible Attack")
def test_an_invisible_infinitesimal_has_a_free_tag_on_that():
    _, imp = fight(poor(), foe(stunts=["Minute", "Invisible Attack"]))
    assert card(imp, "Invisible").free == imp.id


# Weaknesses


@rule("LOA-357")
@stunt("Always Hungry")
@pytest.mark.parametrize(("with_food", "defence"), [(True, -2), (False, 0)])
def test_the_always_hungry_resist_food_at_two_less(with_food, defence):
    ann, _ = table = fight(poor(), foe(stunts=["Always Hungry"]))
    ann.does("Manoeuvre", 0, 0, with_food=with_food)
    assert table.roll.other.total == defence


@rule("LOA-357")
@stunt("Sluggish")
def test_the_sluggish_act_last_and_in_every_third_exchange():
    ann, slug = table = fight(poor(), beast("Sluggish"))
    turns = []
    while table.state.fight.exchange < 5:
        turns.append(f"{table.up} {table.state.fight.exchange}")
        waits(ann if table.up == "Ann" else slug)
    assert turns == ["Ann 1", "Beast 1", "Ann 2", "Ann 3", "Ann 4", "Beast 4"]


@rule("LOA-357")
@pytest.mark.parametrize(
    ("name", "stress", "grades"),
    rows(("Weak Spot", 2, ["Severe"]), ("Major Weakness", 2, ["Minor"]), ("Square Cube", 4, [])),
)
def test_a_weakness_is_a_secret_that_tells_once_it_is_tagged(name, stress, grades):
    ann, giant = table = fight(hero(fate=1), foe(stunts=[(name, "A Missing Scale")]))
    assert "A Missing Scale" not in str(ann.sight)
    told(table, "A Missing Scale")
    ann.does("Attack", 0, 0)
    tags(ann, giant, "A Missing Scale")
    takes(giant)
    assert (giant.marked(), giant.grades) == (stress, grades)


@rule("LOA-357")
def test_a_manoeuvre_that_tags_a_weak_spot_is_a_severe_consequence():
    ann, giant = table = fight(hero(fate=1), foe(stunts=[("Weak Spot", "Its Eye")]))
    told(table, "Its Eye")
    ann.does("Manoeuvre", 0, 0)
    tags(ann, giant, "Its Eye")
    table.settles()
    assert giant.grades == ["Severe"]


@rule("LOA-474")
@pytest.mark.parametrize(("peak", "scale"), [(3, 2), (4, 3), (6, 3), (7, 4)])
def test_a_dragons_scale_follows_its_peak_skill(peak, scale):
    _, dragon = scene(poor(), foe(race="Dragon", Breath=peak))
    assert (dragon.scale, creatures.scale_of(Foe(name="Ogre", skills={"Might": peak}))) == (scale, 2)
