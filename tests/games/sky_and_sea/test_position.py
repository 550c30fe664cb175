"""Rush, focus and hiding."""

import pytest

from tests.games.sky_and_sea.table import battle, beset, foe, hero, scene


@pytest.mark.rule("SKY-042", "SKY-043", "SKY-001")
@pytest.mark.parametrize("place", ["Roof", "Lane"])
@pytest.mark.parametrize(("weight", "gets_there"), [(4, True), (5, False)])
def test_a_rush_must_beat_ones_own_weight(place, weight, gets_there):
    ann, _ = battle(hero(weight=weight), foe())
    ann.does("Rush", 5, to=place)
    assert ann.where == (place if gets_there else "Yard")


@pytest.mark.rule("SKY-044", "SKY-045", "SKY-G12")
def test_focus_adds_up_over_rounds_until_the_rush_succeeds():
    ann, ogre = battle(hero(weight=5, move="d4"), foe())
    for face, focus in (2, 2), (3, 5):
        ann.does("Rush", face, to="Roof")
        assert (ann.where, ann.focus) == ("Yard", focus)
        ogre.waits()
    assert "d4 + 5 focus must beat weight 5, 100%" in ann.foresees("Rush").says
    ann.does("Rush", 1)
    assert (ann.where, ann.focus) == ("Roof", 0)


@pytest.mark.rule("SKY-G12")
def test_focus_does_not_help_toward_another_place():
    ann, ogre = battle(hero(), foe())
    ann.does("Rush", 3, to="Roof")
    ogre.waits()
    ann.does("Rush", 2, to="Lane")
    assert (ann.where, ann.focus) == ("Yard", 2)


@pytest.mark.rule("SKY-G12")
def test_focus_may_be_the_weight_instead():
    ann, _ = battle(hero(weight=4), foe(), focus_gain="weight")
    ann.does("Rush", 1)
    assert ann.focus == 4


@pytest.mark.rule("SKY-046")
@pytest.mark.parametrize(("face", "in_reach"), [(3, True), (4, False)])
def test_a_climber_is_in_reach_until_the_top(face, in_reach):
    ann, ogre = battle(hero(), foe())
    ann.does("Rush", face, to="Roof")
    assert ("Bare hands" in ogre.options("Attack", "way")) == in_reach


@pytest.mark.rule("SKY-051", "SKY-G23")
def test_a_rush_goes_one_zone_or_one_level_and_coming_down_is_free():
    ann, ogre = battle(hero(), foe(zone="Field"))
    assert ann.options("Rush", "to") == ["Roof", "Lane"]
    ann.does("Rush", 12, to="Roof")
    assert ogre.options("Rush", "to") == ["Lane"]
    ogre.waits()
    ann.does("ComeDown")
    assert (ann.where, ann.acted) == ("Yard", False)


@pytest.mark.rule("SKY-G23")
def test_a_melee_attack_from_on_high_comes_down_and_gets_no_bonus():
    ann, ogre = table = beset(hero(), foe(on_high=True))
    ogre.attacks(ann, 3, way="Bare hands")
    assert (table.outcome, ogre.where, ann.asked[0]) == ("miss", "Yard", "Counter")


@pytest.mark.rule("SKY-047", "SKY-001", "SKY-G25")
@pytest.mark.parametrize(("face", "hidden"), [(4, False), (5, True)])
def test_hiding_must_beat_the_keenest_foe(face, hidden):
    ann, *_ = battle(hero(), foe(awareness=1), foe("Imp", awareness=4))
    ann.does("Evade", face)
    assert ann.hidden == hidden


@pytest.mark.rule("SKY-G17")
def test_hiding_is_against_current_awareness():
    ann, bea, ogre = battle(hero(), hero("Bea"), foe())
    bea.attacks(ogre, 1)
    ogre.counters(1)
    bea.does("Pass")
    ann.does("Evade", 3)
    assert ann.hidden


@pytest.mark.rule("SKY-049")
def test_an_easier_act_first_does_not_make_hiding_easier():
    ann, _ = table = scene(hero(), foe())
    table.guide.does("Begin", 3, threshold=2)
    ann.does("Evade", 3)
    assert not ann.hidden


FAR_COVER = [{"name": "Lane"}, {"name": "Yard", "cover": "Barrels"}]


@pytest.mark.rule("SKY-048")
def test_the_guide_may_rule_that_cover_is_close_enough():
    ann, _ = table = battle(hero(), foe(), zones=FAR_COVER)
    assert "Evade" not in ann.asked
    ann.does("AskForCover")
    table.guide.does("Accept", 6)
    assert (ann.hidden, ann.where, table.round) == (True, "Yard", (1, "foes"))
    assert "The Guide rules that the cover is close enough." in ann.heard


@pytest.mark.rule("SKY-048")
def test_the_guide_may_demand_a_rush_first():
    ann, ogre = table = battle(hero(), foe(), zones=FAR_COVER)
    ann.does("AskForCover")
    table.guide.does("Decline")
    assert not {"Evade", "AskForCover"} & set(ann.asked)
    assert "the cover takes a Rush to reach" in ann.heard
    ann.does("Rush", 12)
    ogre.waits()
    assert "Evade" in ann.asked


@pytest.mark.rule("SKY-050", "SKY-G24")
def test_the_hidden_stay_hidden_and_cannot_be_attacked():
    ann, bea, ogre = battle(hero(), hero("Bea"), foe())
    ann.does("Evade", 6)
    for _ in range(2):
        bea.waits()
        assert ogre.options("Attack", "target") == ["Bea"]
        ogre.waits()
        ann.waits()
    assert ann.hidden


@pytest.mark.rule("SKY-G24")
@pytest.mark.parametrize("action", ["Attack", "Rush"])
def test_attacking_or_rushing_ends_hiding(action):
    ann, ogre = battle(hero(), foe())
    ann.does("Evade", 6)
    ogre.waits()
    ann.does(action, 1)
    assert (ann.hidden, "Counter" in ogre.asked) == (False, action == "Attack")


@pytest.mark.rule("SKY-G24")
@pytest.mark.parametrize(("face", "hidden"), [(4, True), (5, False)])
def test_a_search_must_beat_the_hiders_awareness(face, hidden):
    ann, ogre = table = battle(hero(awareness=4), foe())
    ann.does("Evade", 6)
    ogre.does("Search", face)
    assert (ann.hidden, table.round) == (hidden, (1, "heroes"))
