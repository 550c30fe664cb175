"""Epic and mythic characters, their occupations and their stunts."""

from collections import Counter

import pytest

from longtable.engine.chance import Seeded
from longtable.games.anglerre import GAME
from longtable.games.anglerre.content import budget
from longtable.games.anglerre.rules.basics import cast, fate
from longtable.games.anglerre.rules.basics.stunts import traits
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.magic import manipulations
from tests.games.anglerre.table import ROW, Table, fight, foe, hero, minions, scene

ALL = GAME.content.built_in
CALLINGS = [each.name for each in ALL.of("build").values() if each.style in ("epic", "mythic")]
PARAGON = {"callings": ["Paragon"], "paragon": ["Fists", "Art", "Might"]}
AGEING, UNSEEN = "Age", "Invisible Attack"
NOTICED = ("Noticed by the Deity", "physical")


def made(**answer):
    """In one click, with the first of whatever is drawn."""
    table = Table("open", 1)
    player = table.players[0]
    table.accept(
        table.match.move(1, player.prompt("NewHero")["id"], player._wire("NewHero", answer), Seeded(1))
    )
    return table


def rolls(table, skill, throw, against=0):
    table["Ann"].does("Attempt", skill=skill)
    table.referee.does("Judge", throw, base=str(against))


def fulfils(table):
    for _ in range(3):
        table.referee.does("ReachPlot")
    table["Ann"].does("Fulfilled")


def lacks(table, stunt, choice=""):
    return building.lacks(table.state, table["Ann"].figure, ALL.of("stunt")[stunt], choice)


def kills(table, victim):
    victim.does("FullDefence")
    table["Ogre"].does("Attack", +5, -5, target=victim)
    table.settles()
    while not victim.is_dead or table.state.conflict:
        (seat, *_) = table.waiting_for
        kind = seat.asked[0]
        seat.does(kind, **{"TakeHit": {"ways": []}, "WordDefeat": {"dies": True}}.get(kind, {}))


def test_each_occupation_has_its_stunts():
    groups = Counter(each.group for each in ALL.of("stunt").values() if each.origin == "calling")
    assert [groups[name] for name in CALLINGS] == [4, 6, 5, 3, 5, 3, 4, 4]


@pytest.mark.rule("LOA-447", "LOA-H81")
@pytest.mark.parametrize("build", CALLINGS)
@pytest.mark.parametrize(("level", "figures"), [("Epic", (13, 9, 56, 6, 8)), ("Mythic", (15, 12, 84, 7, 10))])
def test_an_epic_or_mythic_character_is_made_to_the_books_budget(build, level, figures):
    table = made(level=level, build=build)
    (one,) = table.state.party
    skills = one.skills
    has = (
        len(building.own_aspects(one)),
        len(one.stunts),
        budget.points(skills),
        budget.peak(skills),
        one.fate,
    )
    assert (has, one.making, one.destiny.callings) == (figures, None, [build])
    assert budget.breaches(cast.as_hero(one), ALL) == []


@pytest.mark.rule("LOA-447")
@pytest.mark.parametrize(("level", "points", "adventures"), [("Epic", 21, 7), ("Mythic", 49, 16)])
def test_a_veteran_starts_superb_and_takes_the_advancements(level, points, adventures):
    table = made(level=level, is_a_veteran=True, build="War Lord")
    (one,) = table
    while "Grow" in one.offered:
        one.does("Grow", gain="refresh")
    assert (one.level, building.points_left(one.figure)) == ("Superb", points)
    assert fate.refresh_rate(one.figure) == 5 + adventures


@pytest.mark.rule("LOA-447")
def test_an_occupation_taken_in_play_needs_leave_and_opens_its_stunts():
    (ann,) = table = scene(hero())
    for verdict, missing in ("Decline", ["the occupation Promethean Hero"]), ("Accept", []):
        ann.does("TakeUp", occupation="Promethean Hero")
        table.referee.does(verdict)
        assert lacks(table, "Rapid Escape") == missing


@pytest.mark.rule("LOA-449", "LOA-452")
@pytest.mark.stunt("Champion", "Apotheosis", "The Great Work")
@pytest.mark.parametrize(
    ("stunt", "occupation"),
    [("Champion", "Divine Champion"), ("Apotheosis", "Godling"), ("The Great Work", "Promethean Hero")],
)
def test_a_fulfilled_future_aspect_earns_the_next_occupation(stunt, occupation):
    (ann,) = table = scene(hero(stunts=[stunt]))
    ann.does("SetFuture")
    assert "earned" not in str(ann.options("TakeUp", "occupation"))
    fulfils(table)
    ann.does("TakeUp", occupation=occupation)
    assert (ann.occupation, ann.destiny.callings, ann.destiny.opened) == (occupation, [occupation], [])


@pytest.mark.stunt("Create Touchstone", "Jaunt")
@pytest.mark.parametrize("stunt", ["Create Touchstone", "Jaunt"])
def test_the_last_stunt_of_alchemy_or_time_opens_the_discoverer_of_secrets(stunt):
    (ann,) = scene(hero(stunts=[stunt]))
    ann.does("TakeUp")
    assert ann.destiny.callings == ["Discoverer of Secrets"]


@pytest.mark.stunt("Become Undead")
def test_only_become_undead_opens_an_undead_occupation():
    ann, bo = scene(hero(stunts=["Become Undead"]), hero("Bo"))
    assert "Vampire" not in str(bo.options("TakeUp", "occupation"))
    ann.does("TakeUp", occupation="Vampire")
    assert (ann.occupation, ann.natures) == ("Vampire", ["undead"])


@pytest.mark.rule("LOA-449")
def test_each_of_a_champions_stunts_takes_a_future_aspect_of_its_own():
    (ann,) = table = scene(hero(stunts=[NOTICED], destiny={"callings": ["Divine Champion"]}))
    ann.does("SetFuture")
    assert lacks(table, "Adopted by the Deity") == ["a future aspect of its own"]
    fulfils(table)
    assert (lacks(table, *NOTICED), lacks(table, "Adopted by the Deity")) == ([], ["an aspect marked future"])
    ann.does("SetFuture", goal="Another Quest")
    assert lacks(table, "Adopted by the Deity") == []
    assert "a return from an Otherworld" in lacks(table, "Apotheosis")


@pytest.mark.rule("LOA-449")
@pytest.mark.stunt("Noticed by the Deity", "Adopted by the Deity")
def test_a_god_favours_one_class_of_skills():
    (ann,) = table = scene(hero(stunts=[NOTICED, "Adopted by the Deity"], Might=2, fate=1))
    rolls(table, "Rapport", -2, 8)
    assert "UseStunt" not in ann.asked + ann.offered
    table.settles()
    rolls(table, "Might", -2, 8)
    ann.does("UseStunt", stunt="Noticed")
    assert table.roll.actor.total == 1
    ann.does("UseStunt", stunt="Adopted")
    assert (table.roll.actor.total, ann.fate) == (8, 0)


@pytest.mark.rule("LOA-449", "LOA-H82")
@pytest.mark.stunt("Incarnate Deity")
def test_an_incarnate_takes_powers_works_miracles_and_shines():
    ann, ogre = table = fight(hero(stunts=["Incarnate Deity"], Life=3, Rapport=2, Alertness=1, fate=1), foe())
    assert "Weather" in building.skill_names(table.state, ann.figure)
    ann.does("Attempt", skill="Life")
    table.referee.does("Judge", 0, base="0")
    table.settles()
    ann.does("Miracle", words="The well fills.")
    table.referee.does("Accept")
    assert (table.state.facts, "Miracle" in ann.offered) == (["The well fills."], False)
    ann.does("Shine", 0, 0)
    table.settles()
    ogre.does("TakeHit", ways=[])
    assert (ogre.marked("Composure"), ann.fate, table.up, "Shine" in ann.offered) == (2, 0, "Ogre", False)


@pytest.mark.rule("LOA-449", "LOA-H82")
@pytest.mark.stunt("Become Immortal")
def test_an_immortal_undoes_ageing_with_the_spin_of_endurance():
    ann, ogre = table = scene(
        hero(stunts=["Become Immortal"], Endurance=3, fate=0), foe(stunts=[AGEING], Time=4, fate=1)
    )
    ogre.does("Cast", +2, 0, working=AGEING, targets=[ann])
    table.settles()
    assert len(table.state.spells) == 1
    rolls(table, "Endurance", 0)
    ann.does("ShedYears")
    assert (table.state.spells, ann.texts) == ([], [])


@pytest.mark.rule("LOA-449", "LOA-H83")
@pytest.mark.stunt("Return from Otherworld")
def test_a_dead_champion_may_fight_back_once_a_game_session():
    ann, _ = table = fight(hero(stunts=["Return from Otherworld"], Alertness=3, fate=0), foe(Fists=9))
    kills(table, ann)
    ann.does("FightBack")
    table.referee.does("Threshold", 0, 0, rating="4")
    assert (ann.is_dead, "FightBack" in ann.offered) == (True, False)
    table.referee.does("EndSession", refreshes=False)
    ann.does("FightBack")
    table.referee.does("Threshold", +1, 0, rating="4")
    assert (ann.is_present, ann.is_dead, ann.destiny.returns) == (True, False, 1)


@pytest.mark.rule("LOA-452")
@pytest.mark.stunt("Cheat Death")
def test_cheating_death_leaves_an_aspect_and_works_in_plain_sight_once():
    ann, _ = table = fight(hero(stunts=["Cheat Death"], Alertness=3, fate=4), foe(Fists=9))
    kills(table, ann)
    ann.does("CheatDeath", aspect="Cold to the Touch", was_seen=True)
    table.referee.does("Accept")
    assert (ann.is_dead, ann.fate, ann.grades) == (False, 2, ["Major"])
    assert "Cold to the Touch" in ann.texts
    table.referee.does("EndScene", time="a month")
    table.referee.does("Begin")
    kills(table, ann)
    assert [each["name"] for each in ann.prompt("CheatDeath")["fields"]] == ["story", "aspect"]


@pytest.mark.rule("LOA-452")
@pytest.mark.stunt("World Machine")
def test_causes_are_declared_by_the_usual_rules():
    ann, ogre = table = scene(hero(stunts=["World Machine"], Divination=2, fate=0), foe())
    ann.does("TraceCauses", holder=ogre, skill="Divination", words="Late Because of the Milk")
    table.referee.does("Judge", 0, interesting="No")
    table.settles()
    assert [(each.text, each.free) for each in ogre.aspects] == [("Late Because of the Milk", ann.id)]


@pytest.mark.rule("LOA-H84")
@pytest.mark.stunt("Demagogue")
def test_a_demagogue_attacks_a_whole_zone():
    crowd = [foe(name) for name in ("Hob", "Jory", "Kit")]
    ann, *foes = table = fight(
        hero(stunts=["Demagogue"], Rapport=2, Alertness=1, fate=0), *crowd, foe(zone="Near")
    )
    ann.does("Harangue", 0, 0)
    for hearer, throws in zip(foes, [(+3,), (+5,)], strict=False):
        hearer.does("TakeHit", *throws, ways=[])
    assert [each.marked("Composure") for each in foes] == [2, 1, 0, 0]
    assert table.up != "Ann"


@pytest.mark.stunt("Demagogue")
def test_a_demagogue_manoeuvres_on_a_whole_zone():
    ann, *foes = fight(hero(stunts=["Demagogue"], Rapport=2, Alertness=1, fate=0), foe("Hob"), foe("Kit"))
    ann.does("Harangue", 0, 0, +2, way="manoeuvre")
    assert [each.texts for each in foes] == [["Swayed"], []]


@pytest.mark.stunt("Magical Power")
def test_an_ordinary_skill_becomes_a_power():
    ann, bo = scene(hero(stunts=[("Magical Power", "Art")], Art=3), hero("Bo", Art=3))
    assert (ann.powers, "Cast" in ann.offered, "Cast" in bo.offered) == (["Art"], True, False)


@pytest.mark.rule("LOA-451", "LOA-H82")
@pytest.mark.stunt("Divine Grace")
def test_each_point_of_spin_is_a_manoeuvre_until_the_scene_ends():
    ann, ogre = table = scene(hero(stunts=["Divine Grace"], Art=4, fate=0), foe())
    rolls(table, "Art", +2)
    ann.does("Grace", target=ogre, text="Dizzy")
    assert [(each.text, each.free) for each in ogre.aspects] == [("Dizzy", ann.id)]
    assert table.state.saga.glories[ann.id].points == 1
    table.referee.does("EndScene")
    assert "Grace" not in ann.offered


@pytest.mark.rule("LOA-451")
@pytest.mark.stunt("Scarf Magic")
def test_a_scarf_attacks_with_art_for_a_point_of_spin():
    ann, ogre = table = scene(hero(stunts=["Scarf Magic"], Art=3, Alertness=1, fate=0), foe(zone="Near"))
    rolls(table, "Art", 0)
    table.referee.does("Begin")
    ann.does("Scarf", 0, 0)
    ogre.does("TakeHit", ways=[])
    assert (ogre.marked(), table.state.saga.glories[ann.id].points) == (3, 0)


@pytest.mark.rule("LOA-451")
@pytest.mark.stunt("Dance through Air", "Dance across Water")
@pytest.mark.parametrize(
    ("stunt", "reach"), [("Dance through Air", ["Near", "Far"]), ("Dance across Water", ["Near"])]
)
def test_a_dance_goes_a_zone_for_each_point_of_spin(stunt, reach):
    borders = [
        {"between": "Here", "other": "Near", "value": 4},
        {"between": "Near", "other": "Far", "value": 9},
    ]
    (ann,) = table = scene(hero(stunts=[stunt], Art=4, Might=4, fate=0), zones=ROW, borders=borders)
    rolls(table, "Might", +2)
    assert "DanceAway" not in ann.offered
    rolls(table, "Art", +2)
    assert ann.options("DanceAway", "to") == reach
    ann.does("DanceAway", to=reach[-1])
    assert (ann.place, table.state.saga.glories[ann.id].points) == (reach[-1], 2 - len(reach))


@pytest.mark.rule("LOA-451")
def test_a_paragon_perfects_a_skill_with_each_goal_and_then_may_take_the_stunts():
    (ann,) = table = scene(hero(Fists=3, Art=2, Might=1))
    ann.does("TakeUp", occupation="Paragon")
    table.referee.does("Accept")
    for perfected in ["Fists"], ["Fists", "Art"], ["Fists", "Art", "Might"]:
        assert lacks(table, "Skill Mastery") == ["3 paragon skills"]
        table.referee.does("ReachPlot")
        assert ann.destiny.paragon == perfected
    assert lacks(table, "Skill Mastery") == []


@pytest.mark.rule("LOA-451")
@pytest.mark.stunt("Skill Mastery")
def test_skill_mastery_makes_the_dice_five():
    (ann,) = table = scene(hero(stunts=["Skill Mastery"], destiny=PARAGON, Art=3, fate=1))
    rolls(table, "Drive", -4, 8)
    assert "UseStunt" not in ann.asked + ann.offered
    table.settles()
    rolls(table, "Art", -4, 8)
    ann.does("UseStunt")
    assert (table.roll.actor.total, ann.fate) == (8, 0)


@pytest.mark.rule("LOA-451")
@pytest.mark.stunt("Mythic Spin")
@pytest.mark.parametrize(("skill", "lasts"), [("Fists", "scene"), ("Athletics", "tag")])
def test_two_shifts_of_a_paragon_skill_are_spin(skill, lasts):
    ann, ogre = fight(
        hero(stunts=["Mythic Spin"], destiny=PARAGON, Fists=2, Athletics=2, Alertness=1, fate=0), foe()
    )
    ann.does("Manoeuvre", 0, 0, skill=skill)
    assert [each.lasts for each in ogre.aspects] == [lasts]


@pytest.mark.rule("LOA-451")
@pytest.mark.stunt("Mythic Scale")
@pytest.mark.parametrize(("stunts", "needs"), [([], 6), (["Mythic Scale"], 3)])
def test_mythic_scale_reaches_three_scales_before_spin(stunts, needs):
    ann, _ = table = fight(
        hero(stunts=["Great Blow", "Great Casting", *stunts], Alertness=1, fate=0), foe(scale=6)
    )
    assert manipulations.too_big(ann.figure, 6) == needs // 3
    ann.does("Attack", 0, 0)
    assert table.roll.needs == needs


@pytest.mark.rule("LOA-451", "LOA-452", "LOA-G72")
@pytest.mark.stunt("Raid the Underworld", "Raid the Godworld", "Rapid Escape")
@pytest.mark.parametrize("world", ["Underworld", "Godworld"])
def test_a_raider_goes_in_by_a_roll_and_comes_out_for_spin(world):
    (ann,) = table = scene(hero(stunts=[f"Raid the {world}", "Rapid Escape"], Dimensions=4, fate=0))
    for throw, texts in (-1, []), (0, [f"In the {world}"]):
        ann.does("Raid", world=world)
        assert len(table.referee.options("Threshold", "rating")) == 9
        table.referee.does("Threshold", throw, rating="4")
        assert ann.texts == texts
    table.referee.does("Strand", depth="2")
    rolls(table, "Dimensions", +1)
    assert "SlipAway" not in ann.offered
    rolls(table, "Dimensions", +2)
    ann.does("SlipAway")
    assert (ann.texts, ann.destiny.returns) == ([], 1)


@pytest.mark.rule("LOA-452")
@pytest.mark.stunt("Copy Myth")
def test_a_copied_myth_is_ruled_on_and_recorded():
    (ann,) = table = scene(hero(stunts=[("Copy Myth", "How the Sea Was Drunk")]))
    ann.does("CallOnStunt", words="The strait is dry.")
    table.referee.does("Accept")
    assert table.state.facts == ["The strait is dry."]


@pytest.mark.rule("LOA-451")
@pytest.mark.stunt("Embody Principle")
def test_a_godling_has_one_more_in_its_powers_and_where_its_principle_shows():
    godling = hero(aspects=["Of War"], stunts=[("Embody Principle", "Of War")], War=2, Fists=2, fate=0)
    (ann,) = table = scene(godling)
    rolls(table, "War", 0, 8)
    assert table.roll.actor.total == 3
    rolls(table, "Fists", 0, 8)
    ann.does("UseStunt")
    assert table.roll.actor.total == 3
    assert "Embody Principle" not in lacks(table, "See Divine")


@pytest.mark.stunt("See Divine")
def test_a_godling_sees_what_is_of_the_gods_world():
    spirit = foe(stunts=[UNSEEN], natures=["planar"])
    ann, ogre = table = fight(hero(stunts=["See Divine"], Alertness=1, fate=0), spirit)
    assert ogre.texts
    ann.does("SeeDivine")
    table.referee.does("Pass", 0)
    assert (ogre.texts, table.referee.asked) == ([], ["TellThem"])


def overawed(*throws):
    cast = (
        minions("Thugs", quality=1),
        minions("Guards", quality=2, scope="social", count=1),
        foe(Leadership=4),
    )
    table = fight(hero(stunts=["Divine Aura"], Intimidation=2, Alertness=3, fate=1), *cast)
    table["Ann"].does("Overawe", 0)
    return table


@pytest.mark.rule("LOA-451")
@pytest.mark.stunt("Divine Aura")
def test_an_aura_scatters_lesser_minions_and_attacks_the_rest_at_two_more():
    ann, thugs, guards, ogre = table = overawed()
    table.referee.does("Pass", +3, +1)
    table.settles()
    ogre.does("TakeHit", ways=[])
    assert (bool(thugs.out), bool(guards.out), ogre.marked("Composure"), ann.fate) == (True, False, 3, 0)


@pytest.mark.rule("LOA-451")
@pytest.mark.stunt("Divine Aura")
@pytest.mark.parametrize(("throw", "flee"), [(0, True), (+1, False)])
def test_a_leader_may_spend_an_action_to_steady_them(throw, flee):
    _, thugs, _, ogre = overawed()
    ogre.does("SteadyMinions", throw, +3, +1)
    assert (bool(thugs.out), ogre.posture.has_acted) == (flee, True)


@pytest.mark.stunt("Divine Creation")
@pytest.mark.parametrize(("kind", "effect"), [("personal", (3, None)), ("universal", (2, "session"))])
def test_divine_creation_is_one_kind_of_magical_item_stunt(kind, effect):
    (ann,) = scene(hero(stunts=[("Divine Creation", kind)]))
    assert [(each.effect.amount, each.effect.per) for each in traits(ann.figure, "device")] == [effect]
    assert "DesignDevice" in ann.offered
