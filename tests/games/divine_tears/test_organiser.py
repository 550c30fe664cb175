"""Deadlines, forfeits, substitutes and corrections."""

from tests.games.divine_tears.table import DARKNESS, DESTINY, LIGHT, ORGANISER, SPEARS, campaign, clash


def test_only_the_organiser_has_the_tools():
    table = clash()
    for tool in "Forfeit", "Substitute", "RuleOnResult", "AdjustPools", "MarkAway", "CorrectList":
        assert table.find(tool, ORGANISER) and not table.find(tool, LIGHT)


def test_a_bot_plans_and_fights_for_a_player_who_is_away():
    table = campaign(at={"PD1": "stones"}).do("MarkAway", who=LIGHT)
    assert table.flow.is_delegated(LIGHT)
    assert table.plan(WL1="stones").take_the_field().battle().is_quick
    assert not table.do("Preferences", by=LIGHT, away="no").state.players[LIGHT].is_away


def test_a_forfeit_is_a_walkover_even_before_the_lists_are_written():
    table = campaign(at={"PD1": "stones"}).plan(WL1="stones").do("Forfeit", side="Destiny")
    assert table.asked() == ["CloseWeek"]
    assert (table.close_week().pools("Light"), table.company("PD1").at) == ((20, 0), "destiny-hq")
    assert table.state.holder("stones") == "Light"


def test_two_sides_fight_on_when_a_third_forfeits():
    table = campaign(week=2, at={"MD1": "post"}).plan(WL1="stones", PD1="stones", MD1="stones")
    assert table.do("Forfeit", side="Light").take_the_field().asked("ScoreRound") == [DESTINY, DARKNESS]


def test_a_substitute_commands_for_one_battle():
    table = clash()
    table.refuses("commands the other side", "Substitute", side="Destiny", who=LIGHT)
    assert table.do("Substitute", side="Destiny", who=DARKNESS).asked("ScoreRound") == [LIGHT, DARKNESS]
    table.report(Light=(1, 0), Destiny=(5, 0)).close_week()
    assert table.asked("GiveOrders") == [DESTINY]


def test_the_organiser_can_enter_a_whole_battle_alone():
    table = (
        clash().do("Substitute", side="Light", who=ORGANISER).do("Substitute", side="Destiny", who=ORGANISER)
    )
    assert table.do("FinalResult", elixir_light=5).asked("CountSurvivors") == [ORGANISER]


def test_a_result_can_be_corrected_until_the_week_is_closed():
    table = clash().do("FinalResult", by=LIGHT, elixir_light=9).do("RuleOnResult", elixir_light=8)
    assert table.asked() == ["CountSurvivors"]
    table.clear_up().do("RuleOnResult", elixir_destiny=9, mp_destiny=150).close_week()
    assert (table.pools("Light"), table.pools("Destiny"), table.state.holder("stones")) == (
        (8, 0),
        (9, 150),
        "Destiny",
    )
    assert not table.find("RuleOnResult")


def test_later_mistakes_are_put_right_in_the_ledger_on_the_map_and_in_the_lists():
    table = campaign(at={"PD1": "stones"}, lists={"WL1": SPEARS}).do(
        "AdjustPools", side="Light", elixir=4, why="Missed"
    )
    table.refuses("a pool runs from 0", "AdjustPools", side="Light", mp=-1)
    table.refuses("Move PD1 out", "GiveRegion", region="stones", side="Light")
    table.refuses("does not hold", "MoveCompany", company="WL1", to="stones")
    table.do("MoveCompany", company="PD1", to="destiny-hq").do("GiveRegion", region="stones", side="Light")
    table.do("CorrectList", about={"company_id": "WL1"}, cells="Unit,Size,AP,Bonuses\nOld guard,6,300,Speed")
    assert (table.state.ledger[-1].why, table.state.holders, table.sizes("WL1")) == (
        "Missed",
        {"stones": "Light"},
        {"Old guard": 6},
    )
    table.refuses("does not play for Light", "HandOverCompany", company="WL1", to=DESTINY)
    assert table.do("HandOverCompany", company="WL1", to=ORGANISER).asked("GiveOrders") == [ORGANISER, LIGHT]
