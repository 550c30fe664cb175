"""What a battle is worth, what it costs, and what its survivors learn."""

import pytest

from tests.games.divine_tears.table import DESTINY, LIGHT, SPEARS, campaign, clash

BOWS = "Bows,infantry,8,8,8,160\n"
ARMY = SPEARS + "Sered,incarnate,1,1,1,200\n" + BOWS + "Cannon,war machine,1,1,1,150\n"
VETERANS = "Unit,Size,Standard,Maximum,Points,Bonuses\nSpears,12,8,12,300,Courage\nBows,8,8,8,160,\n"


def fought(light=(5, 0), cells=ARMY, **more):
    """Light has won at the Stones, and is asked for its survivors."""
    return clash(lists={"WL1": cells}, **more).report(Light=light, Destiny=(0, 0))


@pytest.mark.rule("DT-072", "DT-074", "DT-X04", "DT-G17")
@pytest.mark.parametrize(("week", "mp"), [(1, 2000), (4, 4000)])
def test_elixir_and_mp_are_banked_up_to_their_caps(week, mp):
    table = clash(week=week).report(Light=(22, 4500), Destiny=(7, 450)).close_week()
    assert (table.pools("Light"), table.pools("Destiny")) == ((20, mp), (7, 450))


@pytest.mark.rule("DT-073", "DT-084", "DT-X07", "DT-G18")
@pytest.mark.parametrize(("scored", "banked"), [(7, 14), (13, 20)])
def test_wiping_out_a_company_doubles_elixir_up_to_the_maximum(scored, banked):
    table = campaign(week=2, at={"MD1": "post"}).plan(WL1="stones", PD1="stones", MD1="stones")
    table.report(
        Light=(scored, 0), Destiny=(14, 0), Darkness=(3, 0), statuses={"Darkness": "wiped out"}
    ).close_week()
    assert [table.pools(side)[0] for side in ("Light", "Destiny", "Darkness")] == [banked, 20, 3]
    assert sum(len(unit.bonuses) for unit in table.company("WL1").units) == banked // 10
    assert (table.company("MD1").units, table.company("MD1").at) == ([], "darkness-hq")


@pytest.mark.rule("DT-070", "DT-071")
def test_a_retreat_saves_the_survivors_and_gives_the_last_on_the_field_the_maximum():
    table = clash(lists={"PD1": SPEARS}, holds={"post": "Destiny"})
    for _ in range(3):
        table.score(Destiny="Stones")
    table.score(Light="Supplies 1", Destiny="Stones, retreats").do("ConfirmResult").survivors(
        "Destiny", Spears=9
    )
    table.close_week()
    assert (table.pools("Light"), table.pools("Destiny")) == ((20, 250), (12, 200))
    assert (table.company("PD1").at, table.sizes("PD1")) == ("destiny-hq", {"Spears": 12})
    assert len(table.company("PD1").units[0].bonuses) == 1 and table.state.holder("stones") == "Light"


@pytest.mark.rule("DT-075", "DT-077", "DT-078", "DT-X06", "DT-G23")
@pytest.mark.parametrize(("left", "size"), [(11, 12), (9, 12), (8, 8), (6, 8), (5, None)])
def test_a_unit_recovers_by_how_many_are_left(left, size):
    assert fought().survivors("Light", Spears=left).clear_up().sizes("WL1").get("Spears") == size


@pytest.mark.rule("DT-077")
def test_a_unit_that_shrinks_loses_its_surplus_of_special_fighters():
    table = fought(cells="Unit,Size,Standard,Extras,Points\nSpears,12,8,60,360").survivors("Light", Spears=7)
    assert table.clear_up().state.ap(table.company("WL1")) == 8 * 25 + 40


@pytest.mark.rule("DT-079")
@pytest.mark.parametrize(("survived", "size"), [("yes", 1), ("no", None)])
def test_a_machine_that_survives_is_whole_again(survived, size):
    assert fought().survivors("Light", Cannon=survived).clear_up().sizes("WL1").get("Cannon") == size


@pytest.mark.rule("DT-080", "DT-081", "DT-G26")
def test_an_incarnate_outlives_its_unit_unless_an_incarnate_slew_it():
    table = fought()
    assert table.state.unit("WL1-2").joined == "WL1-1"
    assert table.survivors("Light", Spears=0, Sered="fallen").clear_up().state.unit("WL1-2").joined == "WL1-3"
    assert fought().survivors("Light", Spears=0, Bows=0).clear_up().state.unit("WL1-2").joined == ""
    assert "Sered" not in fought().survivors("Light", Sered="slain").clear_up().sizes("WL1")


@pytest.mark.rule("DT-080", "DT-082", "DT-036")
def test_a_company_with_no_unit_left_goes_to_its_hq_even_if_it_won():
    table = fought().survivors("Light", Spears=5, Bows=1, Cannon="no", Sered="fallen").close_week()
    assert (table.sizes("WL1"), table.company("WL1").at, table.state.holder("stones")) == (
        {},
        "light-hq",
        "Light",
    )
    assert table.choices("GiveOrders", "to", company="WL1") == ["light-hq"]


@pytest.mark.rule("DT-076", "DT-088", "DT-G24")
def test_broken_veterans_are_saved_out_of_this_missions_mp():
    table = fought((5, 260), VETERANS).survivors("Light", Spears=1, Bows=1).survivors("Destiny")
    assert table.choices("Rescue", "units") == ["WL1-1"]
    table.do("Rescue", units=["WL1-1"]).close_week()
    assert (table.sizes("WL1"), table.pools("Light")) == ({"Spears": 8}, (5, 60))
    assert table.do("Refit", size=10).state.unit("WL1-1").bonuses == ["Courage"]
    assert "Spears" not in fought((5, 199), VETERANS, mp=900).survivors("Light", Spears=1).clear_up().sizes(
        "WL1"
    )


@pytest.mark.rule("DT-172", "DT-G28")
def test_homestead_replaces_the_losses_of_one_rank_1_infantry_unit():
    cells = "Unit,Rank,Size,Points\nSpears,*,8,200\nBows,1,8,160\nGuard,2,6,300"
    table = fought(cells=cells, holds={"village": "Light"}).survivors("Light", Spears=1, Bows=1, Guard=1)
    assert table.survivors("Destiny").choices("Homestead", "unit") == ["WL1-1", "WL1-2"]
    assert table.do("Homestead", unit="WL1-2").sizes("WL1") == {"Bows": 8}


@pytest.mark.rule("DT-126", "DT-G25")
def test_a_crossroads_mp_buys_back_its_losses_and_the_rest_is_lost():
    table = campaign(week=2, at={"WL1": "holy", "PD1": "gorge"}, lists={"WL1": ARMY}).plan(
        WL1="gorge", PD1="holy"
    )
    table.report(Light=(9, 290), Destiny=(0, 0)).survivors("Light", Spears=7, Bows=0, Cannon="no").survivors(
        "Destiny"
    )
    table.refuses("410 MP, and this mission earned 290", "BuyBack", units=["WL1-1", "WL1-3", "WL1-4"])
    table.do("BuyBack", units=["WL1-1", "WL1-3"]).close_week()
    assert (table.sizes("WL1"), table.pools("Light")) == ({"Spears": 12, "Sered": 1, "Bows": 8}, (0, 0))


@pytest.mark.rule("DT-128", "DT-G27")
@pytest.mark.parametrize(("holder", "banked"), [("Light", 6), ("Darkness", 4)])
def test_resurrections_cost_the_graveyards_holder_one_elixir_less(holder, banked):
    table = fought((9, 0), holds={"graveyard": holder}).survivors("Light", raised=[3, 2])
    assert table.close_week().pools("Light")[0] == banked


@pytest.mark.rule("DT-084", "DT-085", "DT-086", "DT-087", "DT-G29")
def test_a_bonus_is_for_a_feat_or_is_rolled_until_it_is_new():
    table = fought((20, 0)).survivors("Light", Bows=0).survivors("Destiny")
    assert table.choices("Decorate", "unit", LIGHT) == ["WL1-1", "WL1-4"] and not table.find(
        "Decorate", DESTINY
    )
    table.do("Decorate", unit="WL1-1", feat="Speed").refuses("has the Speed bonus", "Decorate", feat="Speed")
    table.do("Decorate", 6, 6, 2, unit="WL1-1")
    assert table.state.unit("WL1-1").bonuses == ["Speed", "Authority"] and table.asked() == ["CloseWeek"]


@pytest.mark.rule("DT-089", "DT-096")
@pytest.mark.parametrize(
    ("face", "army", "card", "words"),
    [
        pytest.param(
            1, "Griffin", "DT-090", ("Merin's Cross", "every Courage"), marks=pytest.mark.rule("DT-090")
        ),
        pytest.param(
            2, "Lion", "DT-091", ("Badge of Authority", "one die"), marks=pytest.mark.rule("DT-091")
        ),
        pytest.param(
            3, "Lion", "DT-092", ("Badge of Marksmanship", "one volley"), marks=pytest.mark.rule("DT-092")
        ),
        pytest.param(
            4, "Griffin", "DT-093", ("Merin's Flame", "Strength test"), marks=pytest.mark.rule("DT-093")
        ),
        pytest.param(5, "Boar", "DT-094", ("Attack bonus", "one fray"), marks=pytest.mark.rule("DT-094")),
        pytest.param(
            6, "Griffin", "DT-095", ("Griffin's Wings", "before round 1"), marks=pytest.mark.rule("DT-095")
        ),
    ],
)
def test_a_bonus_is_shown_under_its_armys_name_at_the_next_battle(face, army, card, words):
    table = campaign(at={"PD1": "stones"}).write("WL1", army=army).plan(WL1="stones")
    table.report(Light=(10, 0), Destiny=(0, 0)).accept("CountSurvivors").do("Decorate", face).close_week()
    shown = table.plan(PD1="stones").briefing("Light")[card]
    assert all(each in shown for each in words)


@pytest.mark.rule("DT-059", "DT-073", "DT-G18")
def test_merged_companies_are_one_so_the_end_of_a_part_doubles_nothing():
    table = campaign(at={"PD1": "stones"}, lists={"WL1": SPEARS, "WL2": "Bows, 8, 160"})
    table.plan(WL1="stones", WL2="stones").report(Light=(9, 0), Destiny=(4, 0)).survivors("Light", Bows=0)
    assert table.close_week().pools("Destiny") == (4, 0)


@pytest.mark.rule("DT-126")
def test_a_crossroads_mp_that_just_covers_the_losses_buys_them_back_unasked():
    table = campaign(week=2, at={"WL1": "holy", "PD1": "gorge"}, lists={"WL1": ARMY})
    table.plan(WL1="gorge", PD1="holy").report(Light=(9, 160), Destiny=(0, 0)).survivors("Light", Bows=0)
    assert table.survivors("Destiny").asked() == ["CloseWeek"] and table.sizes("WL1")["Bows"] == 8
