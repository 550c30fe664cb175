"""Alliances, companies, the map and the calendar."""

import pytest

from longtable.engine import Refused
from longtable.games.divine_tears import GAME
from longtable.games.divine_tears.content import BOOK
from tests.games.divine_tears.table import DARKNESS, LIGHT, ORGANISER, SPEARS, campaign, clash, muster, reach

HERO = SPEARS + "Sered,incarnate,1,1,1,200\n"


@pytest.mark.rule("DT-001", "DT-006", "DT-007", "DT-012", "DT-013", "DT-G04")
def test_each_alliance_starts_with_nothing_but_four_companies_at_its_hq():
    table = muster().do("Muster")
    for side, prefix in ("Light", "WL"), ("Destiny", "PD"), ("Darkness", "MD"):
        companies = [(each.id, each.at, table.state.ap(each)) for each in table.state.companies_of(side)]
        assert companies == [(f"{prefix}{number}", f"{side.lower()}-hq", 2000) for number in (1, 2, 3, 4)]
        assert table.pools(side) == (0, 0)
    assert table.state.holders == {}
    assert not table.find("Enlist")


@pytest.mark.rule("DT-002", "DT-003")
def test_up_to_four_players_share_an_alliance_and_its_companies():
    table = muster(13)
    assert [company.commander for company in table.state.companies_of("Light")] == [1, 4, 7, 10]
    table.refuses("Light has 4 players", "Enlist", by=ORGANISER, side="Light")
    assert table.do("Muster").asked("GiveOrders") == [1, 4, 7, 10]
    assert table.choices("GiveOrders", "company", by=4) == ["WL2"]
    with pytest.raises(Refused, match="3 to 13 seats"):
        muster(14)


@pytest.mark.rule("DT-013", "DT-015")
def test_any_two_alliances_can_play_and_so_can_the_organiser():
    table = muster(3).do("Enlist", by=2, side="Darkness").do("Enlist", by=ORGANISER, side="Light")
    table.refuses("at least two alliances", "Enlist", by=2, side="Light")
    assert {each.id[:2] for each in table.state.companies} == {"WL", "MD"}
    table.do("Muster").plan(WL1="stones")
    assert table.asked("GiveOrders") == [ORGANISER, LIGHT]
    assert reach(table, "WL1") == {"stones", "post", "light-hq"}


@pytest.mark.rule("DT-014", "DT-016", "DT-G01")
def test_the_map_has_ten_regions_and_21_routes_that_run_both_ways():
    names = [place.name.split()[-1] for place in BOOK.places.values() if not place.camp]
    assert " ".join(names) == "Graveyard Blood Stones Mines Homestead Portals Blood Post Site Tears"
    ends = [(here, there) for here, place in BOOK.places.items() for there in place.routes]
    assert len(ends) == 42 and sorted(ends) == sorted((there, here) for here, there in ends)


def test_home_regions_can_be_dealt_at_random():
    table = muster(shuffle_home_regions="yes", faces=[2, 2, 1]).do("Muster")
    assert reach(table, "WL1") == {"light-hq", "portals", "village", "stones"}
    assert table.state.book.places["portals"].routes == ("light-hq", "post", "holy")


@pytest.mark.rule("DT-004", "DT-005")
def test_a_company_is_of_its_alliances_armies_and_cadwallon_serves_only_one():
    table = muster()
    assert {"Dragon", "Griffin", "Lion", "Boar", "Sphinx", "Cadwallon"} < set(
        table.choices("WriteList", "army", LIGHT)
    )
    table.refuses("not one of the choices", "WriteList", by=LIGHT, army="Ram")
    table.write("PD1", army="Cadwallon").write("PD2", army="Cadwallon")
    assert "Cadwallon" not in table.choices("WriteList", "army", DARKNESS)


@pytest.mark.rule("DT-008", "DT-009")
def test_a_hero_serves_once_in_an_alliance_or_once_in_a_company_where_there_are_few():
    table = muster().write("WL1", HERO).write("MD1", HERO).write("PD1", HERO).write("PD2", HERO)
    with pytest.raises(Refused, match="already serves in WL1"):
        table.write("WL2", HERO.replace("Sered", "SERED (mounted)"))
    with pytest.raises(Refused, match="already serves in PD3"):
        table.write("PD3", HERO + "Sered,incarnate,1,1,1,250")


@pytest.mark.rule("DT-010", "DT-022")
def test_a_list_can_wait_for_the_first_fight_and_is_then_fixed():
    table = campaign(at={"PD1": "stones"}).write("WL1").write("WL1", HERO).plan(WL1="stones")
    assert table.asked() == ["WriteList"]
    with pytest.raises(Refused, match="2,100 AP, and phase 1 allows 2,000"):
        table.write("PD1", "Wolves, 10, 2100")
    table.write("PD1")
    assert table.asked() == ["ScoreRound"]
    assert not table.find("WriteList", company_id="WL1") and table.find("WriteList", company_id="WL2")


def test_units_can_be_typed_in_or_taken_from_the_house():
    row = {"name": "Knights", "category": "cavalry", "size": 3, "points": 250}
    table = muster().do("WriteList", by=LIGHT, source="type", typed=[row, row], name="The Sun")
    assert table.sizes("WL1") == {"Knights": 3, "Knights B": 3}
    assert (table.company("WL1").label, table.state.ap(table.company("WL1"))) == ("WL1 The Sun", 500)
    table.refuses("at least one unit", "WriteList", by=LIGHT, source="type")
    table.refuses(
        "no experience yet", "WriteList", by=LIGHT, source="paste", cells="Unit,AP,Bonuses\nA,9,Speed"
    )
    table.do("WriteList", by=LIGHT, source="house")
    assert table.state.ap(table.company("WL1")) == 2000


@pytest.mark.rule("DT-097", "DT-098", "DT-099")
def test_crystals_cost_25_and_are_of_one_family_and_three_to_a_banner():
    table = campaign(mp=100).write("WL1", "A, 4, 100\nB, 8, 200", crystals=3, family="Energy")
    assert table.state.ap(table.company("WL1")) == 375
    table.refuses("1 banner can have 3", "ChangeCrystals", crystals=4)
    table.refuses("all of Energy", "ChangeCrystals", crystals=4, banners=2, family="Blood")
    table.do("ChangeCrystals", crystals=5, banners=2)
    assert table.pools("Light") == (0, 50)


@pytest.mark.rule("DT-021", "DT-023", "DT-024", "DT-025", "DT-026", "DT-G14")
def test_week_4_brings_a_fifth_company_and_free_reinforcements():
    table = campaign(week=3, at={"WL1": "mines", "PD1": "post"}, lists={"WL1": SPEARS}).plan()
    table.refuses("4,100 AP, and phase 2 allows 4,000", "Reinforce", source="paste", cells="Titans, 2, 3800")
    table.do("Reinforce", source="paste", cells="Titans, 2, 3700")
    assert [(each.at, table.state.ap(each)) for each in table.state.companies_of("Light")[::4]] == [
        ("mines", 4000),
        ("light-hq", 4000),
    ]
    assert table.pools("Light") == (0, 250)
    assert [line for line in table.log if line.startswith("Week 3")] == [
        f"Week 3: {step}" for step in ("planning", "battles", "debriefing")
    ]
    table.plan(WL1="post").take_the_field().score(Light="destroys Tower")
    assert table.scores()["Light"] == (5, 0)


@pytest.mark.rule("DT-027")
@pytest.mark.parametrize(
    ("holds", "side", "how"),
    [
        ({"mines": "Light"}, "Light", "regions"),
        ({"mines": "Light", "valley": "Destiny"}, "Destiny", "Elixir"),
    ],
)
def test_the_most_regions_win_after_week_7_and_then_the_most_elixir(holds, side, how):
    table = campaign(week=6, holds=holds, elixir={"Destiny": 30, "Darkness": 90}).plan()
    assert not table.result
    assert (table.plan().result.side, table.result.how) == (side, how)


@pytest.mark.rule("DT-028", "DT-G22")
def test_a_double_tie_plays_on():
    table = campaign(week=7, holds={"mines": "Light", "valley": "Destiny"}).plan()
    assert (table.result, table.state.week, table.state.phase_number) == (None, 8, 2)
    assert table.plan(PD1="stones").result.winners == [2]


@pytest.mark.rule("DT-030", "DT-083")
def test_each_week_is_recorded_with_its_results_and_losses():
    table = clash(lists={"PD1": SPEARS + "Bows,infantry,8,8,8,160"}).report(Light=(9, 0), Destiny=(4, 0))
    (record,) = table.survivors("Destiny", Spears=2).close_week().state.records
    assert (record.week, record.holders) == (1, {"stones": "Light"})
    assert "(Light 9, Destiny 4). Destiny lost 300 AP." in record.battles[0]


@pytest.mark.rule("DT-013", "DT-030")
def test_a_campaign_is_taken_up_from_paper():
    table = muster()
    five = dict.fromkeys(["mines", "post", "holy", "gorge", "oasis"], "Light")
    table.refuses("each region needs a company", "TakeUp", **five)
    table.do("TakeUp", week=5, elixir_light=44, mp_light=900, blessed="Destiny", **five)
    table.write("WL5", "Unit,Size,Points,Bonuses\nOld guard,10,3000,Speed Attack").do("Muster")
    assert {each.at for each in table.state.companies_of("Light")} == set(five)
    assert (table.state.week, table.pools("Light"), table.state.blessed) == (5, (44, 900), "Destiny")
    assert table.company("WL5").units[0].bonuses == ["Attack", "Speed"]


def test_the_organiser_corrects_what_our_copy_lost_for_this_table_only():
    table = muster(weather="yes").do("AdjustPools", side="Light", mp=70)
    table.refuses("no way to The Mines", "CorrectRoutes", place="mines", routes=["darkness-hq"])
    table.do("CorrectRoutes", place="gorge", routes=["light-hq", "destiny-hq", "oasis"]).do(
        "CorrectPrices", scouts=70
    )
    table.do("CorrectWeather", about={"phase": 1}, phase1_on_2="rain").do(
        "CorrectObjectives", entry="gorge/1/supplies", count=5
    )
    table.do("Muster").plan(1, 1, WL1={"to": "gorge", "buys": ["scouts"]}, PD1="gorge")
    assert "gorge" not in table.state.book.places["post"].routes
    assert (table.battle().weather, len(table.battle().spots), table.pools("Light")) == ("rain", 8, (0, 0))
    assert muster().state.book == BOOK != table.state.book


def test_a_pool_that_differs_from_its_ledger_is_a_fault():
    state = campaign(mp=100).state
    state.alliances["Light"].mp += 1
    assert "its ledger gives" in GAME.faults(state)[0]


def test_the_set_up_page_takes_the_books_routes_prices_and_weather():
    usual = next(rule for rule in GAME.house_rules_of("campaign") if rule.name == "routes").default
    assert len(usual) == 21
    table = muster(
        own_routes="yes",
        routes=[*usual, {"start": "gorge", "end": "light-hq"}, {"start": "destiny-hq", "end": "gorge"}],
        own_prices="yes",
        scouts=70,
        own_weather="yes",
        phase1_on_2="rain",
        weather="yes",
    )
    table.do("AdjustPools", side="Light", mp=70).do("Muster")
    table.plan(1, 1, WL1={"to": "gorge", "buys": ["scouts"]}, PD1="gorge")
    assert (table.battle().weather, table.pools("Light")) == ("rain", (0, 0))
    with pytest.raises(Refused, match="no way to Gorge of Tears"):
        muster(own_routes="yes", routes=[row for row in usual if "gorge" not in row.values()])
    with pytest.raises(Refused, match="not The Mines to itself"):
        muster(own_routes="yes", routes=[*usual, {"start": "mines", "end": "mines"}])


@pytest.mark.rule("DT-025")
def test_reinforcements_may_be_more_fighters_for_a_unit():
    cells = "Unit,Size,Maximum,Points\nSpears,8,12,200"
    table = campaign(week=3, lists={"WL1": cells}).plan()
    table.refuses("at most 12 fighters, not 13", "Reinforce", larger=[{"unit": "WL1-1", "fighters": 5}])
    more = {"larger": [{"unit": "WL1-1", "fighters": 4}], "source": "paste"}
    table.refuses("4,001 AP", "Reinforce", cells="Titans, 2, 3701", **more)
    table.do("Reinforce", cells="Titans, 2, 3700", **more)
    assert (table.sizes("WL1"), table.pools("Light")) == ({"Spears": 12, "Titans": 2}, (0, 0))


@pytest.mark.rule("DT-005")
def test_cadwallon_is_free_again_once_no_list_has_it():
    table = muster().write("PD1", army="Cadwallon").write("PD1", army="Wolf")
    assert "Cadwallon" in table.choices("WriteList", "army", DARKNESS)
