"""Turns, marches and purchases."""

import pytest

from tests.games.divine_tears.table import LIGHT, SPEARS, campaign, clash, muster, reach


@pytest.mark.rule("DT-031", "DT-032", "DT-033", "DT-194", "DT-X01")
def test_alliances_alternate_in_order_of_elixir_and_the_posts_holder_waits():
    table = campaign(
        week=2, holds={"post": "Destiny"}, elixir={"Light": 31, "Destiny": 40, "Darkness": 12}
    ).plan()
    planned = [line.split()[0] for line in table.log if " holds " in line]
    assert " ".join(planned) == "WL1 MD1 WL2 MD2 WL3 MD3 WL4 MD4 PD1 PD2 PD3 PD4"


@pytest.mark.rule("DT-031", "DT-G05")
def test_the_earlier_seat_breaks_a_tie():
    assert campaign(elixir={"Darkness": 1}).state.turns[:3] == ["Darkness", "Light", "Destiny"]


@pytest.mark.rule("DT-015", "DT-016", "DT-035", "DT-G03")
def test_a_company_takes_one_route_a_week_and_never_into_another_hq():
    table = campaign(at={"WL1": "village"})
    assert table.choices("GiveOrders", "to", company="WL1") == ["village", "light-hq", "holy"]
    table.refuses("WL2 has no open route to Holy Site", "GiveOrders", company="WL2", to="holy")
    table.do("GiveOrders", company="WL1", to="holy").turn_of("WL1")
    assert "WL1" not in table.choices("GiveOrders", "company")


@pytest.mark.rule("DT-018", "DT-019")
def test_a_company_alone_takes_a_region_which_stays_its_own_when_it_leaves():
    table = campaign().plan(WL1="stones").plan(WL1="post")
    assert table.state.holders == {"stones": "Light", "post": "Light"}
    assert table.plan(PD1="stones").state.holders["stones"] == "Destiny"
    assert table.pools("Light") == (0, 0)


@pytest.mark.rule("DT-020", "DT-163", "DT-G15")
def test_the_mines_pay_whoever_held_them_as_the_week_began():
    table = campaign(at={"PD1": "post"}).plan(WL1="mines")
    assert table.pools("Light") == (0, 0)
    table.plan(WL1="holy", PD1="mines")
    assert (table.pools("Light"), table.pools("Destiny")) == ((0, 250), (0, 0))


@pytest.mark.rule("DT-186", "DT-G06")
def test_the_holder_of_the_oasis_need_not_stop_there_unless_an_enemy_is_coming():
    start = {"week": 2, "at": {"WL1": "valley", "MD1": "graveyard"}, "holds": {"oasis": "Light"}}
    assert campaign(**start).plan(WL1="gorge").state.holders["gorge"] == "Light"
    table = campaign(**start, elixir={"Darkness": 5})
    assert "gorge" not in reach(table, "MD1")
    table.do("GiveOrders", company="MD1", to="oasis")
    assert reach(table, "WL1") == {"valley", "post", "oasis"}


@pytest.mark.rule("DT-038", "DT-040", "DT-041", "DT-042", "DT-X02")
def test_fighters_are_sold_to_make_room_for_a_new_unit():
    table = campaign(mp=300, lists={"WL1": SPEARS + "Horse,cavalry,4,4,4,1600"})
    bows = {"source": "paste", "cells": "Bows, 8, 200"}
    table.refuses("2,100 AP", "Recruit", **bows)
    table.do("Refit", unit="WL1-1", size=8)
    assert (table.state.ap(table.company("WL1")), table.pools("Light")) == (1800, (0, 400))
    table.do("Recruit", **bows)
    assert (table.state.ap(table.company("WL1")), table.pools("Light")) == (2000, (0, 200))
    assert not table.find("WriteList", company_id="WL1")


@pytest.mark.rule("DT-034", "DT-040", "DT-043", "DT-G13")
def test_a_refit_keeps_to_the_units_sizes_the_pool_and_one_company():
    table = campaign(mp=40, lists={"WL1": SPEARS, "WL2": SPEARS})
    table.refuses("from 8 to 12", "Refit", unit="WL2-1", size=13)
    table.refuses("costs 50 MP, and Light has 40", "Refit", unit="WL2-1", extras=50)
    table.do("Refit", unit="WL2-1", extras=30)
    assert table.pools("Light") == (0, 10)
    assert table.choices("GiveOrders", "company") == ["WL2"] and table.choices("Refit", "unit") == ["WL2-1"]


@pytest.mark.rule("DT-036")
def test_a_company_with_no_unit_waits_at_its_hq_until_it_has_one():
    table = campaign(lists={"WL1": SPEARS}).do("Refit", size=0)
    table.refuses("not one of the choices", "GiveOrders", to="mines")
    table.do("Recruit", most=200).do("GiveOrders", to="mines")
    assert (table.sizes("WL1"), table.pools("Light")) == ({"Levy": 8}, (0, 100))


@pytest.mark.rule("DT-017", "DT-044", "DT-045", "DT-046")
@pytest.mark.parametrize(
    ("wall", "price", "rule"), [("short-wall", 50, "DT-044"), ("long-wall", 100, "DT-045")]
)
def test_a_wall_needs_a_supply_line_and_a_company_that_stays_and_lasts_a_week(wall, price, rule):
    table = campaign(mp=100, at={"WL1": "post", "WL2": "oasis", "PD1": "valley"}, holds={"stones": "Light"})
    table.do("GiveOrders", company="PD1", to="post")
    table.turn_of("WL1").refuses("needs a supply line", "GiveOrders", company="WL2", to="oasis", buys=[wall])
    table.refuses("does not move", "GiveOrders", company="WL1", to="gorge", buys=[wall])
    table.plan(WL1={"buys": [wall]}).take_the_field()
    assert "deployment zone" in table.briefing("Light")[rule] and table.pools("Light") == (0, 100 - price)
    table.report(Light=(9, 0), Destiny=(0, 0)).close_week().plan(PD1="post")
    assert rule not in table.briefing("Light")


@pytest.mark.rule("DT-047")
def test_a_gift_moves_mp_between_pools():
    table = campaign(mp=300).do("Gift", to="Darkness", mp=120)
    table.refuses("not from 1 to 180", "Gift", mp=181)
    assert (table.pools("Light"), table.pools("Darkness")) == ((0, 180), (0, 120))


@pytest.mark.rule("DT-003")
def test_allies_may_split_their_pool_evenly():
    table = muster(5, purse="split").do("AdjustPools", side="Light", mp=400).do("Muster")
    table.refuses("your share is 200", "GiveOrders", by=LIGHT, buys=["scouts", "gear"])
    table.do("Gift", by=LIGHT, mp=200).do("GiveOrders", by=4, buys=["spies"])
    assert table.pools("Light") == (0, 0)


@pytest.mark.rule("DT-039", "DT-048", "DT-049", "DT-G12")
def test_a_teleport_lands_in_a_free_zone_once_a_week():
    table = campaign(mp=1000, at={"PD1": "stones"}, elixir={"Destiny": 1})
    table.do("GiveOrders", company="PD2", to="stones")
    assert table.choices("Teleport", "zone", to="stones") == ["light-hq"]
    assert table.choices("Teleport", "zone", to="gorge") == ["post", "oasis", "holy", "open-ground"]
    table.refuses("arrives by the Light HQ road", "Teleport", to="stones", zone="destiny-hq")
    table.do("Teleport", to="gorge", zone="open-ground").turn_of("WL2")
    assert table.pools("Light") == (0, 500) and not table.find("Teleport")
    assert table.plan().company("WL1").at == "gorge"
    assert table.turn_of("WL1").find("Teleport")


@pytest.mark.rule("DT-048", "DT-055")
def test_a_teleport_that_finds_no_room_picks_a_zone_and_fights_for_it():
    table = campaign(
        mp=500, week=2, at={"PD1": "graveyard", "MD1": "oasis"}, elixir={"Darkness": 2, "Destiny": 1}
    )
    table.do("GiveOrders", company="MD1", to="graveyard").do("GiveOrders", company="PD2", to="graveyard")
    table.do("GiveOrders", company="WL4").do("GiveOrders", company="MD2", to="graveyard").turn_of("WL1")
    assert table.choices("Teleport", "zone", to="graveyard") == ["destiny-hq", "darkness-hq", "oasis"]
    (battle,) = table.do("Teleport", to="graveyard", zone="oasis").plan().state.battles
    assert battle.is_crossroads and [force.companies for force in battle.forces] == [["WL1"], ["MD1"]]


@pytest.mark.rule("DT-039", "DT-051", "DT-G11")
def test_sabotage_pins_a_company_that_has_no_orders_yet():
    table = campaign(mp=800, elixir={"Darkness": 1}).do("GiveOrders", company="MD1")
    assert "MD1" not in table.choices("Sabotage", "company")
    table.do("Sabotage", company="PD1")
    assert not table.find("Sabotage") and table.pools("Light") == (0, 400)
    table.do("GiveOrders").refuses("PD1 has been sabotaged", "GiveOrders", company="PD1", to="valley")
    assert "valley" in reach(table.plan(), "PD1")


@pytest.mark.rule("DT-011", "DT-050", "DT-052", "DT-053", "DT-063", "DT-G10")
def test_equipment_bought_in_week_1_is_in_the_briefing():
    table = campaign(mp=500, at={"PD1": "stones"}, lists={"WL1": SPEARS + "Bows,infantry,8,8,8,160"})
    table.plan(WL1={"to": "stones", "buys": ["scouts", "gear", "spies"]}).accept("WriteList")
    table.do("Designate", scout_WL1="WL1-2")
    ours, theirs = table.briefing("Light"), table.briefing("Destiny")
    assert "Bows has Scout" in ours["DT-052"] and "not the Blizzard" in ours["DT-053"]
    assert "Deploy your real units" in theirs["DT-050"] and "Spied on" not in ours["DT-050"]
    assert table.pools("Light") == (0, 0)
    assert "DT-050" not in clash().briefing("Destiny")


@pytest.mark.rule("DT-047", "DT-003")
def test_an_ally_may_give_from_their_share_to_another():
    table = muster(5, purse="split").do("AdjustPools", side="Light", mp=400).do("Muster")
    table.do("Gift", by=4, to=LIGHT, mp=100).refuses("not from 1 to 100", "Gift", by=4, mp=101)
    assert table.do("GiveOrders", by=LIGHT, buys=["scouts", "gear"]).pools("Light") == (0, 100)
