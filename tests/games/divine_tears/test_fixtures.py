"""Which battles follow from the orders, who fights in them, and where everyone ends up."""

import pytest

from tests.games.divine_tears.table import DESTINY, SPEARS, campaign, clash, reach

WIN, LOSE = (20, 0), (5, 0)
HEAD_ON = {"week": 2, "at": {"WL1": "mines", "PD1": "post", "PD2": "post"}}


def titles(table):
    return [battle.title for battle in table.state.battles]


@pytest.mark.rule("DT-054", "DT-056", "DT-125", "DT-127", "DT-X03")
def test_the_winner_of_a_crossroads_goes_on_to_a_second_battle():
    table = campaign(**HEAD_ON).plan(WL1="post", PD1="mines")
    assert titles(table) == ["Crossroads between The Mines and Observation Post"]
    table.report(Light=(21, 900), Destiny=(12, 400)).clear_up()
    assert [sum(len(unit.bonuses) for unit in table.company(each).units) for each in ("WL1", "PD1")] == [2, 1]
    assert [(force.companies, force.defends) for force in table.battle("Obs").forces] == [
        (["WL1"], False),
        (["PD2"], True),
    ]
    table.report("Obs", Light=(3, 0), Destiny=(4, 0)).close_week()
    assert (table.pools("Light"), table.pools("Destiny")) == ((3, 250), (4, 0))
    assert [table.company(each).at for each in ("WL1", "PD1")] == ["mines", "post"]


@pytest.mark.rule("DT-G07")
def test_a_company_turned_back_to_a_fallen_region_goes_to_its_hq():
    table = campaign(week=2, at={"WL1": "mines", "PD1": "post"}).plan(WL1="post", PD1="mines")
    table.report(Light=WIN, Destiny=LOSE).close_week()
    assert (table.state.holder("post"), table.company("PD1").at) == ("Light", "destiny-hq")


@pytest.mark.rule("DT-057", "DT-058")
def test_battles_are_called_in_the_books_order_fought_in_any_and_count_only_in_the_debriefing():
    table = campaign(**HEAD_ON).plan(
        WL1="post", PD1="mines", WL2="village", MD1="village", MD2="graveyard", PD3="graveyard"
    )
    assert [title.split()[0] for title in titles(table)] == ["Crossroads", "Heroes'", "Village"]
    table.report("Village", Light=WIN, Darkness=LOSE).clear_up()
    assert (table.state.holder("village"), table.pools("Light"), table.company("WL2").at) == (
        "",
        (0, 0),
        "light-hq",
    )
    table.report("Cross", Light=LOSE, Destiny=WIN).clear_up().report(
        "Heroes", Destiny=WIN, Darkness=LOSE
    ).close_week()
    assert table.state.holders == {
        "village": "Light",
        "graveyard": "Destiny",
        "mines": "Destiny",
        "post": "Destiny",
    }


@pytest.mark.rule("DT-037", "DT-061", "DT-062", "DT-G09")
def test_whoever_stayed_defends_and_an_attacker_enters_by_its_route():
    table = clash()
    assert "the Light HQ road" in table.briefing("Light")["DT-062"] and "DT-061" in table.briefing("Destiny")
    assert [force.defends for force in table.battle().forces] == [False, True]
    assert not any(force.defends for force in campaign().plan(WL1="stones", PD1="stones").battle().forces)


@pytest.mark.rule("DT-154", "DT-G02")
def test_a_company_from_the_post_takes_a_free_zone_at_the_stones_or_else_defends():
    start = {"week": 2, "at": {"MD1": "post"}}
    assert campaign(**start).plan(MD1="stones", WL1="stones").battle().force("Darkness").zones == [
        "destiny-hq"
    ]
    assert campaign(**start).plan(MD1="stones", WL1="stones", PD1="stones").battle().force("Darkness").defends
    table = campaign(week=2, at={"MD1": "post", "PD2": "stones"}).plan(
        MD1="stones", WL1="stones", PD1="stones"
    )
    assert titles(table.do("FindZone", zone="light-hq")) == ["Crossroads outside Standing Stones"]


@pytest.mark.rule("DT-059")
def test_allied_companies_merge_but_field_no_more_than_the_limit():
    table = campaign(at={"PD1": "stones"}, lists={"WL1": "A, 9, 900\nB, 9, 900", "WL2": "C, 9, 900"})
    table.plan(WL1="stones", WL2="stones").accept("WriteList")
    table.refuses("2,700 AP, and you may field 2,000", "ChooseUnits", units=["WL1-1", "WL1-2", "WL2-1"])
    table.do("ChooseUnits", units=["WL1-2", "WL2-1"])
    assert [unit.name for unit in table.battle().force("Light").units] == ["B", "C"]


@pytest.mark.rule("DT-060")
def test_of_companies_of_different_factions_only_one_fights():
    table = (
        campaign(at={"PD1": "stones"}).write("WL1").write("WL2", army="Lion").plan(WL1="stones", WL2="stones")
    )
    table.do("ChooseCompany", company="WL2")
    assert [unit.id for unit in table.battle().force("Light").units] == ["WL2-1"]
    assert table.report(Light=WIN, Destiny=LOSE).close_week().company("WL1").at == "stones"


@pytest.mark.rule("DT-018", "DT-G08")
def test_the_beaten_go_back_or_to_a_friendly_neighbour_or_to_their_hq():
    assert clash().report(Light=LOSE, Destiny=WIN).close_week().company("WL1").at == "light-hq"
    start = {
        "week": 2,
        "at": {"WL1": "mines", "PD1": "post"},
        "holds": {"valley": "Destiny", "gorge": "Destiny"},
    }
    table = campaign(**start).plan(WL1="post").report(Light=WIN, Destiny=LOSE).close_week()
    assert table.choices("FallBack", "to", DESTINY) == ["valley", "gorge"]
    assert table.do("FallBack", to="gorge").company("PD1").at == "gorge"
    table = campaign(**start, loser_goes="hq").plan(WL1="post").report(Light=WIN, Destiny=LOSE).close_week()
    assert table.company("PD1").at == "destiny-hq"


@pytest.mark.rule("DT-152", "DT-G08")
def test_a_region_that_everyone_loses_turns_neutral():
    table = campaign(week=2, at={"WL1": "post", "PD1": "valley"}).plan(WL1="valley").take_the_field()
    table.score(Light="destroys Nexus").accept("ConfirmResult").close_week()
    assert table.state.holders == {"post": "Light"}
    assert [table.company(each).at for each in ("WL1", "PD1")] == ["post", "destiny-hq"]


@pytest.mark.rule("DT-109", "DT-110", "DT-G38")
@pytest.mark.parametrize(("week", "weather"), [(1, "fair"), (4, "rain")])
def test_the_weather_is_2d6_on_the_phases_column(week, weather):
    assert clash(3, 5, week=week, weather="yes").battle().weather == weather
    assert clash(week=week).battle().weather == ""


@pytest.mark.rule("DT-053", "DT-116", "DT-G39")
def test_a_blizzard_puts_the_battle_off_for_a_week():
    table = campaign(mp=150, weather="yes", week=2, at={"WL1": "mines", "PD1": "post"}, lists={"WL1": SPEARS})
    table.plan(6, 6, WL1={"to": "post", "buys": ["gear"]})
    assert (table.state.week, table.state.holder("post"), table.company("WL1").at) == (3, "Destiny", "post")
    assert reach(table, "WL1") == {"post", "mines"}
    assert reach(table, "PD1") == {"post", "stones", "valley", "gorge"}
    assert [(each.zones, each.defends) for each in table.plan(3, 4).battle().forces] == [
        (["mines"], False),
        (["defending"], True),
    ]


@pytest.mark.rule("DT-G39")
def test_a_blizzard_at_a_crossroads_turns_everyone_back():
    table = campaign(**HEAD_ON, weather="yes").plan(6, 6, WL1="post", PD1="mines")
    assert (table.state.week, table.company("WL1").at, table.company("PD1").at) == (3, "mines", "post")


@pytest.mark.rule("DT-060")
@pytest.mark.parametrize(("faction", "merged"), [("temple", ["WL1", "WL2"]), ("Inquisition", [])])
def test_companies_of_one_army_merge_only_if_they_are_of_one_faction(faction, merged):
    table = campaign(at={"PD1": "stones"}).write("WL1", faction="Temple").write("WL2", faction=faction)
    table.plan(WL1="stones", WL2="stones").accept("WriteList")
    assert table.battle().force("Light").fighting == merged
    assert bool(table.asked("ChooseCompany")) == (not merged)


@pytest.mark.rule("DT-154")
def test_a_company_from_the_post_chooses_between_two_free_zones():
    table = campaign(week=2, at={"MD1": "post", "PD1": "stones"}).plan(MD1="stones")
    assert table.choices("FindZone", "zone") == ["light-hq", "destiny-hq"]
    assert table.do("FindZone", zone="destiny-hq").battle().force("Darkness").zones == ["destiny-hq"]


@pytest.mark.rule("DT-060", "DT-070")
def test_a_retreat_sends_home_only_the_company_that_was_deployed():
    table = campaign(week=2, at={"WL1": "mines", "WL2": "mines", "PD1": "post"}).write("WL1")
    table.write("WL2", army="Lion").plan(WL1="post", WL2="post").do("ChooseCompany", company="WL2")
    table.report(Light=LOSE, Destiny=WIN, statuses={"Light": "retreated"}).close_week()
    assert [table.company(each).at for each in ("WL1", "WL2")] == ["mines", "light-hq"]


@pytest.mark.rule("DT-116")
def test_a_battle_that_a_blizzard_stopped_is_not_banked():
    table = campaign(at={"PD1": "stones"}, weather="yes").plan(6, 6, WL1="stones")
    assert table.said("the Blizzard stops all fighting") and not table.said("banks")
