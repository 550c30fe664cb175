"""The rules that come with the bestiary: tiers, the hint, several attacks and lycanthropy."""

import pytest

from longtable.games.anglerre.content import CONTENT, budget
from longtable.games.anglerre.content.shapes import AspectSheet, Foe
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.creatures import balancing
from tests.games.anglerre.creatures.beasts import beast, poor, strikes
from tests.games.anglerre.moves import card, waits
from tests.games.anglerre.table import fight, foe, minions, scene

rule = pytest.mark.rule
PARTY = [poor(name) for name in "ABCD"]


@rule("LOA-470")
@pytest.mark.parametrize(("henchmen", "fate"), [(False, 2), (True, 0)])
def test_an_extra_has_fate_points_only_if_it_matters(henchmen, fate):
    table = scene(poor())
    table.referee.does("AddFoes", foe="Old Nettle", henchmen=henchmen)
    assert bool(table["Old Nettle"].fate) == bool(fate)


@rule("LOA-470")
@pytest.mark.parametrize(("aspects", "warnings"), [(4, 0), (5, 1)])
def test_an_extra_has_up_to_twice_its_peak_skill_in_aspects(aspects, warnings):
    texts = [AspectSheet(text=f"Aspect {n}") for n in range(aspects)]
    extra = Foe(name="It", tier="extra", skills={"Bite": 2}, aspects=texts)
    assert len(list(budget.stunt_breaches(extra, CONTENT.built_in))) == warnings


@rule("LOA-470")
def test_a_blocks_own_figures_reach_the_table():
    _, brute, rats, pair = table = scene(
        poor(),
        foe(consequences=1, natures=["undead"], Might=7),
        minions("Rats", count=1, number=6),
        minions("Pair", count=2, number=6),
    )
    assert (sheet.room(table.state, brute.figure), brute.natures) == (1, ["undead"])
    assert (rats.number, pair.number) == (6, 2)


@rule("LOA-471")
@pytest.mark.parametrize(
    ("extras", "groups", "elites", "verdict"),
    [
        (0, 4, 0, "an easy fight"),
        (2, 1, 0, "a usual fight"),
        (2, 2, 0, "a usual fight"),
        (1, 2, 0, "a usual fight"),
        (1, 3, 0, "a usual fight"),
        (4, 0, 0, "a major fight"),
        (5, 0, 0, "more than the book advises"),
        (0, 2, 1, "fit for a climax"),
        (0, 0, 2, "more than the book advises"),
    ],
)
def test_the_hint_agrees_with_the_books_encounters_for_four(extras, groups, elites, verdict):
    foes = [foe(f"Extra {n}", tier="extra", Fists=4) for n in range(extras)]
    foes += [minions(f"Group {n}") for n in range(groups)]
    foes += [foe(f"Elite {n}", Fists=6) for n in range(elites)]
    assert verdict in balancing.hint(scene(*PARTY, *foes).state)


@rule("LOA-471")
def test_the_story_teller_has_the_hint_before_adding_a_foe():
    table = scene(*PARTY, foe(tier="extra", Fists=4))
    whale = 'game = "anglerre"\n[[foe]]\nname = "Whale"\nscale = 5\nskills = { Tail = 4 }'
    says = table.referee.foresees("AddFoes", foe=whale, number=3).says
    assert says.startswith("For 4 heroes: a major fight")
    assert "Their blows cannot harm scale 5" in says


@rule("LOA-472")
def test_a_creature_attacks_once_with_each_attack_skill_at_no_penalty():
    ann, cat = table = fight(poor(Endurance=4), beast(Bite=2, Claws=1, Tail=1))
    strikes(cat, ann, -1, means="Bite")
    assert (cat.asked, cat.options("NextAttack", "means")[1:]) == (
        ["NextAttack", "Enough"],
        ["Claws", "Tail"],
    )
    strikes(cat, ann, 0, by="NextAttack", means="Tail")
    strikes(cat, ann, 0, by="NextAttack")
    assert (ann.marked(), table.up) == (3, "Ann")
    waits(ann)
    cat.does("Attack", -3, 0, means="Bite")
    cat.does("Enough")
    assert table.up == "Ann"


@rule("LOA-472")
@pytest.mark.parametrize(
    ("stunts", "sheet", "first", "rest"),
    [
        (["Claws", "Jaws", "Tail"], {"Fists": 1}, "Fists (Jaws)", ["Fists (Claws)", "Fists (Tail)"]),
        (["Claws", "Claws"], {"Fists": 1}, "Fists (Claws)", []),
        (["Claws"], {"Melee_Weapons": 1, "gear": ["Club"]}, "Club", []),
        (["Tail"], {"Melee_Weapons": 1, "gear": ["Club", "Dagger"]}, "Club", ["Fists (Tail)"]),
        ([], {"Melee_Weapons": 1, "Horns": 1, "gear": ["Club"]}, "Horns", ["Club (+2)"]),
        ([], {"Bite": 1}, "Threats", []),
        ([], {"Fists": 1, "Melee_Weapons": 1, "gear": ["Club"]}, "Club", []),
    ],
)
def test_which_attacks_go_together(stunts, sheet, first, rest):
    _, it = fight(poor(), beast(*stunts, **sheet))
    it.does("Attack", -2, 0, means=first)
    assert (it.options("NextAttack", "means")[1:] if "NextAttack" in it.asked else []) == rest


@rule("LOA-472")
def test_there_is_no_moving_between_attacks():
    ann, bea, cat = table = fight(poor(), poor("Bea"), beast(Bite=1, Claws=1))
    table.referee.does("Place", figures=[bea], zone="Near")
    cat.does("Attack", -2, 0, target=ann)
    assert cat.options("NextAttack", "target") == ["Ann"]
    assert cat.options("NextAttack", "move") == []


@rule("LOA-472")
def test_a_natural_attack_is_fists_for_defence_and_stunts_and_is_no_heros_skill():
    ann, _ = table = fight(poor(), foe(Bite=2))
    ann.does("Attack", 0, 0)
    assert (table.roll.other.using, table.roll.other.total) == ("Bite", 2)
    assert "Bite" not in [
        *building.skill_names(table.state, ann.figure),
        *sheet.rollable(table.state, ann.figure),
    ]


def bitten():
    ann, wolf = table = fight(poor(), beast(Bite=1, diseases=[{"name": "Lycanthropy", "potency": 1}]))
    wolf.does("Attack", 0, 0, means="Bite")
    ann.does("TakeHit", 2, 0)
    table.referee.does("EndConflict")
    table.referee.does("EndScene")
    return ann, table


@rule("LOA-474")
def test_whoever_is_taken_out_by_lycanthropy_is_a_lycanthrope_and_recovers():
    ann, table = bitten()
    table.referee.does("PassTime", time="a few days")
    assert (ann.grades, "Lycanthrope" in ann.texts) == (["Minor", "Major", "Severe"], False)
    table.referee.does("PassTime", time="a day")
    assert (card(ann, "Lycanthrope").kind, ann.out) == ("power", "")
    table.referee.does("PassTime", time="a month")
    assert ann.texts == ["Lycanthrope"]


@rule("LOA-474")
@pytest.mark.parametrize(("throw", "changes"), [(0, True), (-1, False)])
def test_a_compel_of_lycanthrope_is_a_mediocre_roll_to_become_the_beast(throw, changes):
    ann, table = bitten()
    table.referee.does("PassTime", time="a week")
    table.referee.does("Compel", first="Lycanthrope (")
    ann.does("Accept", throw)
    assert ("In the Shape of a Beast" in ann.texts) == changes
