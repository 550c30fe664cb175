"""The power of Weather."""

import pytest

from tests.games.anglerre.errands import go, took, totals
from tests.games.anglerre.powers.mages import casts, heard, here, laid, mage, rule, stunt, takes, waits
from tests.games.anglerre.table import fight, foe, scene
from tests.games.refereed import refused


def under(sky, season, *cast):
    table = scene(*cast)
    table.referee.does("SetWeather", sky=sky, season=season)
    return table


def weather(table):
    return table.state.sky, table.state.season


@rule("LOA-332")
@stunt("Manipulate Weather")
@pytest.mark.parametrize(
    ("sky", "to"),
    [
        ("rain", "storm"),
        ("rain", "snow"),
        ("bright", "overcast"),
        ("bright", "heatwave"),
        ("snow", "overcast"),
    ],
)
def test_the_weather_is_moved_one_step_and_that_takes_a_scene(sky, to):
    (ann,) = table = under(sky, "winter", mage(Weather=1))
    casts(ann, "Manipulate Weather", 0, sky=to)
    assert table.state.sky == sky
    table.referee.does("EndScene")
    assert table.state.sky == to


@rule("LOA-332")
@stunt("Manipulate Weather")
def test_the_weather_is_not_moved_two_steps():
    with refused("the next weather is heatwave or overcast"):
        casts(scene(mage(Weather=5))["Ann"], "Manipulate Weather", sky="rain")


@stunt("Manipulate Weather")
def test_a_change_that_is_dispelled_never_comes():
    (ann,) = table = scene(mage(Weather=1))
    casts(ann, "Manipulate Weather", 0, sky="overcast")
    casts(ann, "Dispel with Weather", 0)
    table.referee.does("EndScene")
    assert table.state.sky == "bright"


@rule("LOA-319")
@stunt("Predict Weather")
def test_one_forecast_is_made_each_session_and_only_the_latest_stands():
    (ann,) = table = scene(mage(Weather=3))
    casts(ann, "Predict Weather", 0, on="Here", words="Rain by Dusk")
    table.referee.does("JudgeAugury")
    assert laid(here(table)) == ["Rain by Dusk"]
    assert not any("Predict" in each for each in ann.options("Cast", "working"))
    table.referee.does("EndSession")
    casts(ann, "Predict Weather", 0, on="Here", words="Frost")
    assert laid(here(table)) == ["Frost"]


@stunt("Weather Words")
def test_words_on_the_wind_reach_one_who_is_out_of_sight():
    (ann,) = table = scene(mage(Weather=3))
    casts(ann, "Weather Words", 0, link="thing of theirs", words="Come home")
    assert (totals(table), "“Come home”" in heard(table)) == ((2, 0), True)


@rule("LOA-332", "LOA-X53")
@stunt("Create Weather")
def test_snow_on_a_bright_summer_day_is_four_manipulations_at_one_more():
    (ann,) = table = scene(mage("Create Weather", Weather=4))
    with refused("5 manipulations"):
        casts(ann, "Create Weather", sky="storm", season="winter")
    casts(ann, "Create Weather", 0, sky="snow", season="winter")
    assert (totals(table), weather(table)) == ((1, 0), ("snow", "winter"))
    waits(table, "a minute")
    assert weather(table) == ("bright", "summer")


@stunt("Create Weather")
def test_weather_made_upon_made_weather_passes_too():
    (ann,) = table = scene(mage("Create Weather", Weather=4))
    casts(ann, "Create Weather", 0, sky="rain")
    casts(ann, "Create Weather", 0, sky="storm", duration="a minute")
    waits(table, "a few minutes")
    assert weather(table) == ("bright", "summer")


@rule("LOA-332")
@stunt("Stormbringer")
@pytest.mark.parametrize(("sky", "stress"), [("storm", 4), ("rain", 3), ("bright", 1)])
def test_a_storm_attacks_at_a_manipulation_for_each_step_to_one(sky, stress):
    ann, ogre = under(sky, "summer", mage("Stormbringer", Weather=4), foe())
    casts(ann, "Stormbringer", 0, 0, on=ogre)
    takes(ogre)
    assert ogre.marked() == stress


@rule("LOA-H41")
@stunt("Stormbringer")
@pytest.mark.parametrize(("miss", "stress"), [(2, 0), (3, 3)])
def test_a_fumbled_storm_catches_its_caster(miss, stress):
    ann, ogre = under("storm", "summer", mage("Stormbringer", Weather=1), foe(Athletics=1))
    casts(ann, "Stormbringer", 0, miss, on=ogre)
    takes(ann)
    takes(ann)
    assert ann.marked() == stress


@rule("LOA-X54", "LOA-G51")
@stunt("Stormbringer")
def test_a_weeks_working_brings_winter_on_a_town_with_fourteen_shifts_less_a_spin_for_its_scale():
    names = ["Bob", "Cat", "Dan", "Eve", "Fay"]
    stunts = ["Stormbringer", "Group Combo"]
    own = [{"text": "Storm Caller", "kind": "power"}, "Vengeful"]
    ann, *_, town = table = under(
        "overcast",
        "autumn",
        mage(*stunts, "Great Casting", Weather=5, fate=3, aspects=own),
        *(mage(*stunts, name=name, Weather=1) for name in names),
        foe("Town", tier="thing", scale=5, quality=1, physical=12, zone="Far"),
    )
    how = {"targets": [town], "season": "winter", "ritual": 5, "helpers": names}
    ann.does("Cast", 0, 0, 0, -1, -1, 0, working="Stormbringer", **how)
    for aspect in ("Aided by Bob", "Aided by Cat", "Aided by Dan", "Storm Caller", "Vengeful"):
        ann.does("Invoke", aspect=aspect)
    table.settles()
    assert (totals(table), table.roll.shifts, table.roll.stress) == ((15, 1), 14, 11)
    assert (ann.fate, took(table)) == (0, "a few days")


@stunt("Travel on Weather")
def test_weather_stands_in_for_athletics_only_to_sprint():
    ann, ogre = table = fight(mage("Travel on Weather", Weather=3), foe(Alertness=1))
    go(ogre, "Manoeuvre", -1, 0, target=ann, skill="Fists", text="Tripped")
    assert table.roll.other.total == 0
    ann, _ = fight(mage("Travel on Weather", Weather=3), foe())
    go(ann, "Sprint", 0, to="Beyond")
    assert ann.place == "Beyond"
