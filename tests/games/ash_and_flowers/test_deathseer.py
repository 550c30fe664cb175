"""Death, Death Springs, the three levels of Deathseer, Soul Heal and the feats."""

import pytest

from tests.games.ash_and_flowers.table import (
    beset,
    boss,
    fight,
    foe,
    hero,
    scene,
)

SCYTHE, HYMN, PEACE = "Scythe's Edge", "Hymn for the Lost", "Resting with Peace"
SOOTHED = {"deathseer": 1, "feat": HYMN}


def dead(**sheet):
    ann, _, _ = table = scene(hero(**sheet), hero("Bea"), foe())
    ann.dies()
    return table


@pytest.mark.rule("ASH-G22")
def test_the_downed_die_of_more_damage_and_come_round_after_a_win():
    ann, bea, cal, dragon = table = beset(hero(health=1), hero("Bea", health=1), hero("Cal"), boss(health=3))
    dragon.plays("The Tower", 20, 1, 1, 1, 20, 1)
    assert (ann.status, bea.status) == ("downed", "downed")
    cal.ends(dragon)
    dragon.plays("The Sun", 20, 1, 1, 1, 1, 1)
    cal.uses("Strike", 8)
    assert [(each.status, each.health) for each in table] == [("dead", 0), ("standing", 1), ("standing", 30)]


@pytest.mark.rule("ASH-042", "ASH-G23", "ASH-H04")
@pytest.mark.parametrize(("hours", "after"), [(40, ("standing", 30)), (41, ("gone for good", 0))])
def test_a_death_spring_must_be_reached_within_two_days(hours, after):
    ann, _, _ = table = dead()
    table.referee.does("Rest")
    assert ("too late for Ann" in table.referee.foresees("DeathSpring", hours=hours).says) == (hours > 40)
    table.referee.does("DeathSpring", hours=hours)
    assert (ann.status, ann.health) == after and f"{hours} hours pass, and it is day 3" in ann.heard


@pytest.mark.rule("ASH-043", "ASH-G23")
def test_a_spring_is_for_the_dead_who_have_no_other_way_back():
    ann, _, _ = table = dead()
    assert table.referee.options("DeathSpring", "dead") == ["Ann"]
    table.referee.does("Revive")
    assert (ann.health, ann.deathseer) == (30, 0) and "DeathSpring" not in table.referee.offered
    ann.dies()
    table.referee.does("DeathSpring")
    assert "no way back for Ann but a Death Spring" in ann.heard


@pytest.mark.rule("ASH-044", "ASH-045", "ASH-061")
def test_three_revivals_and_one_soul_heal():
    ann, _, _ = table = dead()
    for level in 1, 2, 3:
        table.referee.does("DeathSpring")
        assert (ann.deathseer, "PerformSoulHeal" in ann.asked) == (level, level == 1)
        if level == 1:
            ann.does("ForgoSoulHeal")
        ann.dies()
    assert ann.status == "gone for good" and "DeathSpring" not in table.referee.offered


def needed(sheet, **move):
    """The least total with which a foe's magic lands on a hero whose Perseverances are 12."""
    spell = {"name": "Spell", "damage": "1", "magic": "concocted", "against": "instinct"} | move
    ann, ogre = table = beset(hero(**sheet), foe(magic=0, two_to_four=spell))
    ogre.draws("Two of Cups")
    drawn = table.match
    for face in range(1, 21):
        table.match = drawn
        ogre.does("PlayCard", face)
        if ann.health < 30 or ann.spells:
            return face
    return None


def by_level(**move):
    """With no Deathseer, after a Soul Heal, and at each level."""
    return [
        needed(sheet, **move) for sheet in ({}, SOOTHED, {"deathseer": 1}, {"deathseer": 2}, {"deathseer": 3})
    ]


@pytest.mark.rule("ASH-046", "ASH-049", "ASH-054", "ASH-062", "ASH-G24", "ASH-G25")
def test_sensitivity_to_magic():
    assert by_level(magic="raw") == [12, 11, 10, 9, 8]
    assert by_level(magic="concocted") == [12, 12, 12, 10, 9]
    assert [needed({"raw": 3, "deathseer": level}, magic="raw") for level in (0, 1)] == [15, 10]


@pytest.mark.rule("ASH-048", "ASH-052", "ASH-059", "ASH-062", "ASH-G24")
def test_numb_guards_the_mind():
    concocted = [0, 0, 0, -2, -3]
    assert by_level(mind=True) == [
        12 + numb + less for numb, less in zip([0, 1, 2, 3, 4], concocted, strict=True)
    ]
    influence = by_level(mind=True, damage="", influence="sapped")
    assert influence == [12 + numb + less for numb, less in zip([0, 1, 2, 2, 2], concocted, strict=True)]


@pytest.mark.rule("ASH-053", "ASH-057", "ASH-058", "ASH-060")
def test_reflex_fortitude_and_the_elements():
    assert by_level(against="reflex") == [12, 12, 12, 10 + 3, 9 + 4]
    assert by_level(against="fortitude") == [12, 12, 12, 10, 9 - 2]
    assert by_level(elemental=True) == [12, 12, 12, 10, 9 - 2]


@pytest.mark.rule("ASH-058")
@pytest.mark.parametrize(("level", "taken"), [(2, 3), (3, 5)])
def test_the_third_level_costs_armor(level, taken):
    ann, ogre = beset(hero(deathseer=level), foe())
    ogre.plays("Two of Cups", 4)
    assert ann.health == 30 - taken


@pytest.mark.rule("ASH-053", "ASH-060", "ASH-H06")
@pytest.mark.parametrize(
    ("level", "trait", "face"),
    [(1, "Charisma", 15), (2, "Charisma", 12), (3, "Charisma", 11), (3, "Reflex", 9)],
)
def test_deathseer_counts_in_tests(level, trait, face):
    ann, _ = scene(hero(deathseer=level), foe())
    for each, said in (face - 1, "fails."), (face, "succeeds."):
        ann.does("Try", each, trait=trait, difficulty=15)
        assert ann.heard.endswith(said)


@pytest.mark.rule("ASH-047", "ASH-050", "ASH-055", "ASH-062", "ASH-X06")
@pytest.mark.parametrize(
    ("sheet", "restored"),
    [({}, 9), ({"deathseer": 1}, 7), (SOOTHED, 8), (SOOTHED | {"deathseer": 2}, 6), ({"deathseer": 3}, 5)],
)
def test_a_heal_of_nine(sheet, restored):
    ann, _ = table = fight(hero(**sheet), foe())
    table.referee.amends(ann, health=10)
    ann.uses("Mend", 4, 5)
    assert ann.health == 10 + restored


@pytest.mark.rule("ASH-051", "ASH-056")
@pytest.mark.parametrize(("level", "dazzled"), [(1, 0), (2, 1), (3, 2)])
def test_bright_light_dazzles_for_an_hour_from_each_entry(level, dazzled):
    ann, _ = table = scene(hero(deathseer=level), foe())
    table.referee.does("ChangeLight")
    ann.does("Try", 10, trait="Magic", difficulty=14)
    assert ann.heard.endswith("fails." if dazzled else "succeeds.") and ann.dazzled == dazzled
    table.referee.does("PassTime", hours=1)
    assert ann.dazzled == 0
    for _ in "out", "in":
        table.referee.does("ChangeLight")
    assert ann.dazzled == dazzled


@pytest.mark.rule("ASH-G25")
def test_house_rules_move_the_sensitivity():
    spell = {"name": "Spell", "damage": "5", "magic": "raw"}
    ann, ogre = beset(hero(deathseer=1), foe(magic=0, two_to_four=spell), sensitivity="damage")
    ogre.plays("Two of Cups", 12)
    assert ann.health == 23
    ann, _ = fight(hero(deathseer=1), foe(), sensitivity="casting")
    assert "60% for" in ann.foresees("UseMove", move="Bolt").says


@pytest.mark.rule("ASH-063", "ASH-064", "ASH-G27")
@pytest.mark.parametrize(("face", "feat"), [(10, None), (11, PEACE)])
def test_a_soul_heal_gives_one_feat_for_good(face, feat):
    ann, _, _ = table = dead()
    table.referee.does("DeathSpring")
    ann.does("PerformSoulHeal", face)
    if feat:
        assert ann.options("ChooseFeat", "feat") == [HYMN, SCYTHE, PEACE]
        ann.does("ChooseFeat", feat=feat)
    assert (ann.deathseer, ann.feat, ann.asked) == (1, feat, [])
    ann.dies()
    table.referee.does("DeathSpring")
    assert (ann.feat, ann.asked) == (feat, [])


@pytest.mark.rule("ASH-065", "ASH-066", "ASH-071", "ASH-G28")
def test_the_hymn_reaches_the_dead_on_fifteen_and_rests_three_days():
    ann, _ = table = scene(hero(**SOOTHED), foe())
    referee = table.referee
    referee.does("MarkPlace")
    ann.does("SingHymn", 14)
    referee.does("PassTime", hours=71)
    referee.does("MarkPlace")
    assert not ann.asked and "SoulsAnswer" not in referee.asked
    referee.does("PassTime", hours=1)
    referee.does("MarkPlace")
    ann.does("SingHymn", 15)
    referee.does("SoulsAnswer", words="Go left.")
    assert ann.heard.endswith("Go left.")


def guarded(health, **sheet):
    """Ann faces 13 damage after her Armor."""
    blow = {"name": "Smash", "damage": "14"}
    table = beset(hero(**sheet), hero("Bea", deathseer=1, feat=SCYTHE), foe(fortitude=14, two_to_four=blow))
    table.referee.amends(table["Ann"], health=health)
    table["Ogre"].plays("Two of Cups")
    return table


@pytest.mark.rule("ASH-067", "ASH-068", "ASH-G28", "ASH-X07")
@pytest.mark.parametrize(("face", "left"), [(10, 2), (9, 2), (8, 0)])
def test_scythes_edge_halves_a_blow_that_would_down_an_ally(face, left):
    ann, bea, _ = guarded(8)
    assert "60% to halve it to 6" in bea.foresees("ScythesEdge").says
    bea.does("ScythesEdge", face)
    assert ann.health == left


@pytest.mark.rule("ASH-067", "ASH-071")
def test_scythes_edge_is_only_for_a_downing_blow_and_only_once_in_three_days():
    assert guarded(14).up == "Ann"
    ann, bea, ogre = guarded(8)
    bea.does("ScythesEdge", 20)
    ann.ends()
    bea.ends(ogre)
    ogre.plays("Three of Cups")
    assert ann.status == "downed"


@pytest.mark.rule("ASH-067")
def test_scythes_edge_meets_a_blow_that_would_leave_exactly_no_health():
    _, bea, _ = guarded(13)
    assert "ScythesEdge" in bea.asked


@pytest.mark.rule("ASH-067")
def test_scythes_edge_guards_an_ally_and_never_its_owner():
    ann, bea, _ = guarded(8, deathseer=1, feat=SCYTHE)
    assert (ann.asked, bea.asked) == ([], ["ScythesEdge", "Pass"])


@pytest.mark.rule("ASH-069", "ASH-070", "ASH-071", "ASH-G29")
def test_resting_with_peace_finds_a_soul_for_one_battle_of_ones_choosing():
    ann, ogre = table = scene(hero(deathseer=1, feat=PEACE), foe())
    referee = table.referee
    referee.amends(ann, health=1)
    referee.does("Rest", 14)
    referee.does("Rest")
    referee.does("PassTime", hours=56)
    assert (ann.health, ann.has_soul) == (30, False)
    referee.does("Rest", 15)
    referee.does("Begin")
    ann.does("KeepSoul")
    ann.does("Flee")
    referee.does("Begin")
    ann.does("CallSoul")
    soul = table["Lost Soul"]
    ann.ends(soul)
    soul.uses("Cold touch", 6)
    assert (soul.health, ogre.health, soul.asked) == (10, 29, ["Walk", "EndTurn"])
    referee.does("EndFight")
    assert [each.label for each in table] == ["Ann"] and not ann.has_soul
