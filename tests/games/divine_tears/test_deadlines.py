"""Planning against the clock."""

from tests.games.divine_tears.table import DESTINY, campaign


def test_when_time_is_called_the_late_companies_stay_put():
    table = campaign(at={"PD1": "stones"}).do("GiveOrders", to="stones")
    assert table.do("CallTime").battle().force("Destiny").defends


def test_ending_a_turn_leaves_one_company_put_and_lets_the_others_plan():
    table = campaign().do("EndTurn")
    assert [company.id for company in table.state.companies if company.order] == ["WL4"]
    assert table.asked("GiveOrders") == [DESTINY]
