"""Putting a battle right: a wrong tick, a wrong Crossroads, and a battle that is kept waiting."""

import msgspec
import pytest

from tests.games.divine_tears.table import DARKNESS, DESTINY, LIGHT, SPEARS, campaign, mission


def test_a_wrong_tick_is_corrected_and_the_later_rounds_come_up_as_they_were():
    table = (
        mission("village").score(Light="House 1, Supplies 1").score(Light="House 2", Darkness="Supplies 1")
    )
    table.do("CorrectRound", by=1, round=1)
    assert table.scores() == {"Light": (0, 0), "Darkness": (0, 0)}
    table.score(Light="House 1", Darkness="Supplies 1").do("ScoreRound")
    assert (table.scores(), table.battle().round) == ({"Light": (6, 100), "Darkness": (0, 350)}, 3)


def test_going_back_leaves_a_battle_just_as_it_was():
    table = mission("stones", seats=3).score(Light="Stones, kills Darkness", Destiny="Supplies 2")
    before = msgspec.structs.replace(table.battle(), sheet=[], agreed=[])
    table.score(Light="destroys Supplies 1, Supplies 2", Darkness="Stones, retreats", Destiny="falls")
    assert table.asked() == ["ConfirmResult"]
    assert msgspec.structs.replace(table.do("CorrectRound").battle(), sheet=[]) == before


def test_a_card_stays_as_it_was_dealt():
    table = mission("mines").score(1, Light="Card 1").do("CorrectRound").score(Darkness="Ore 1")
    assert table.scores() == {"Light": (0, 0), "Darkness": (2, 100)}


def test_a_confirmed_result_has_no_rounds_left_to_correct():
    table = campaign(at={"PD1": "stones"}).plan(WL1="stones").take_the_field().score(Destiny="retreats")
    assert table.find("CorrectRound") and not table.accept("ConfirmResult").find("CorrectRound")


def crossroads():
    """WL1 has beaten PD1 on the road, and goes on to attack PD2 at the Post. WL2 guards the Mines."""
    at = {"WL1": "mines", "WL2": "mines", "PD1": "post", "PD2": "post"}
    table = campaign(week=2, at=at, lists=dict.fromkeys(at, SPEARS)).plan(WL1="post", PD1="mines")
    return table.report(Light=(9, 0), Destiny=(3, 0))


def overrule(table, **answer):
    return table.do("RuleOnResult", about={"battle_id": table.battle("Crossroads").id}, **answer)


def regions_fought(table):
    return [battle.title for battle in table.state.battles[1:]]


def test_a_crossroads_is_overruled_while_its_survivors_are_counted():
    assert regions_fought(overrule(crossroads(), elixir_light=2).clear_up()) == ["The Mines"]


def test_overruling_a_crossroads_calls_the_right_battle_in_place_of_the_wrong_one():
    table = crossroads().clear_up()
    assert regions_fought(overrule(table, elixir_light=8)) == ["Observation Post"]
    assert regions_fought(overrule(table, elixir_light=2)) == ["The Mines"]
    assert table.asked() == ["ScoreRound"]
    table.report("The Mines", Light=(0, 0), Destiny=(5, 0)).close_week()
    assert table.state.holders == {"mines": "Destiny", "post": "Destiny"}


def test_a_battle_that_is_struck_out_leaves_no_losses_experience_or_points():
    table = crossroads().clear_up().report("Observation", Light=(20, 500), Destiny=(0, 0))
    table.survivors("Destiny", Spears=0).clear_up()
    assert (table.asked(), table.sizes("PD2")) == (["CloseWeek"], {}) and table.company("WL1").units[
        0
    ].bonuses
    overrule(table, elixir_light=2)
    assert (table.asked(), table.sizes("PD2")) == (["ScoreRound"], {"Spears": 12})
    assert table.company("WL1").units[0].bonuses == []
    table.report("The Mines", Light=(1, 0), Destiny=(0, 0)).close_week()
    assert table.pools("Light") == (1, 250)


def two_quick_battles():
    """Light fights Destiny, and its battle with Darkness waits."""
    table = campaign(at={"PD1": "stones", "MD1": "village"}, battle_mode="quick")
    table.plan(WL1="stones", WL2="village")
    for company in "WL1", "PD1", "WL2", "MD1":
        table.write(company)
    return table


def test_a_quick_battle_need_not_wait_for_a_slow_player_in_another():
    table = two_quick_battles()
    assert table.battle("Village").waits_for == [LIGHT]
    assert table.find("FightNow", LIGHT) and not table.find("FightNow", DESTINY)
    table.do("FightNow", by=DARKNESS)
    village = {"battle_id": table.battle("Village").id}
    while not table.find("PlaceAll", LIGHT, **village):
        table.do("PlaceAll", about=village)
    assert (
        table.flow.form(table.find("PlaceAll", LIGHT, **village)).button
        == "Place all at Village of Homestead"
    )
    while table.find("PlaceAll", **village):
        table.do("PlaceAll", about=village)
    assert table.battle("Village").is_decided and table.battle("Standing").round == 1


def test_the_organiser_can_settle_a_quick_battle_that_drags_on():
    table = two_quick_battles()
    table.do("RuleOnResult", about={"battle_id": table.battle("Standing").id}, elixir_light=1)
    assert table.battle("Standing").winner == "Light" and table.battle("Village").is_running


def test_a_battle_that_has_begun_does_not_wait_for_one_that_jumps_the_queue():
    table = two_quick_battles().do("FightNow", by=DARKNESS)
    stones = {"battle_id": table.battle("Standing").id}
    while table.find("PlaceAll", **stones):
        table.do("PlaceAll", about=stones)
    assert table.battle("Standing").is_decided and table.battle("Village").round == 1


@pytest.mark.parametrize(("bots", "waits"), [([], [DESTINY]), ([DESTINY, DARKNESS], [])])
def test_nobody_waits_for_a_battle_between_bots(bots, waits):
    table = campaign(battle_mode="quick", bots=bots)
    table.plan(PD1="graveyard", MD1="graveyard", WL1="stones", PD2="stones")
    assert table.battle("Standing").waits_for == waits
    assert (LIGHT in table.asked("WriteList")) == (not waits)


def test_against_bots_a_person_is_asked_about_one_battle_at_a_time():
    table = campaign(battle_mode="ask", bots=[DESTINY, DARKNESS])
    table.plan(WL1="stones", PD1="stones", WL2="village", MD1="village")
    assert len(table.flow.required(LIGHT)) == 1


def test_a_forfeit_is_taken_back_and_the_battle_is_fought():
    table = campaign(at={"PD1": "stones"}).plan(WL1="stones").do("Forfeit", side="Destiny").do("LiftForfeit")
    table.report(Light=(3, 0), Destiny=(5, 0)).close_week()
    assert (table.state.holder("stones"), table.pools("Light")) == ("Destiny", (3, 0))


def test_taking_back_a_forfeit_at_a_crossroads_strikes_out_what_followed():
    at = {"WL1": "mines", "PD1": "post", "PD2": "post"}
    table = campaign(week=2, at=at, lists=dict.fromkeys(at, SPEARS)).plan(WL1="post", PD1="mines")
    table.do("Forfeit", side="Destiny").report("Observation", Light=(20, 0), Destiny=(0, 0))
    table.survivors("Destiny", Spears=0).clear_up().do("LiftForfeit")
    assert (regions_fought(table), table.sizes("PD2")) == ([], {"Spears": 12})
    assert table.report(Light=(0, 0), Destiny=(5, 0)).close_week().state.holder("mines") == "Destiny"


def test_taking_back_a_forfeit_undoes_the_losses_of_the_two_who_fought_on():
    table = campaign(week=2, at={"MD1": "post"}, lists={"WL1": SPEARS})
    table.plan(WL1="stones", PD1="stones", MD1="stones").take_the_field().do("Forfeit", side="Darkness")
    table.report(Light=(0, 0), Destiny=(5, 0)).survivors("Light", Spears=0).clear_up().do("LiftForfeit")
    assert (table.sizes("WL1"), table.asked("ScoreRound")) == ({"Spears": 12}, [LIGHT, DESTINY, DARKNESS])


def test_a_walkover_in_the_middle_of_a_quick_battle_costs_nobody_a_fighter():
    table = two_quick_battles()
    table.follow_hints(until=lambda table: any(f.units[0].left < 6 for f in table.battle("Standing").forces))
    table.do("Forfeit", about={"battle_id": table.battle("Standing").id}, side="Destiny")
    assert table.sizes("WL1") == table.sizes("PD1") == {"Spears": 12}
