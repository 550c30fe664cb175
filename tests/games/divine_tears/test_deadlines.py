"""Planning against the clock."""

from tests.games.divine_tears.table import DESTINY, campaign


def test_when_time_is_called_the_late_companies_stay_put():
    table = campaign(at={"PD1": "stones"}).do("GiveOrders", to="stones")
    assert table.do("CallTime").battle().force("Destiny").defends


def test_ending_a_turn_leaves_one_company_put_and_lets_the_others_plan():
    table = campaign().do("EndTurn")
    assert [company.id for company in table.state.companies if company.order] == ["WL4"]
    assert table.asked("GiveOrders") == [DESTINY]


def alarm(table):
    return table.find("GiveOrders").step.alarm(table.state)


def test_a_deadline_for_the_week_stands_through_every_turn_and_comes_back_next_week():
    table = campaign()
    assert alarm(table) is None
    first = alarm(table.do("SetDeadline", length=3, unit="days", span="week"))
    assert (first.hours, first.prompt) == (72, table.find("CallTime").prompt)
    assert alarm(table.do("GiveOrders")) == first
    assert alarm(table.do("CallTime")).hours == 72 and table.state.week == 2
    assert alarm(table.do("SetDeadline")) != first
    assert alarm(table.do("SetDeadline", length=0)) is None


def test_a_deadline_for_each_turn_starts_afresh_with_each():
    table = campaign().do("SetDeadline", length=5, unit="hours", span="turn")
    first = alarm(table)
    assert (first.hours, first.prompt, first.says) == (
        5,
        table.find("EndTurn").prompt,
        "Light's order is due",
    )
    assert alarm(table.do("GiveOrders")).prompt != first.prompt
