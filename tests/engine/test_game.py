from tests.toy import MEET


def usual_rules(scenario):
    return list(MEET.setup(scenario, [None, None], {}, unattended=False).rules.items())


def test_a_scenarios_house_rules_come_before_the_games_and_may_replace_them():
    assert usual_rules("sprint") == [("lanes", 4), ("goal", 15)]
    assert usual_rules("marathon") == [("lanes", 1), ("goal", 600)]


def test_each_scenario_is_listed_with_all_the_house_rules_that_apply():
    listed = [[rule["label"] for rule in each["house_rules"]] for each in MEET.describe()["scenarios"]]
    assert listed == [["Lanes", "Goal"], ["Lanes", "Distance"], ["Baton", "Goal"]]
