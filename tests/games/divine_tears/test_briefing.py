"""The rules that people apply at the gaming table. Each is shown, with its figures, when in force."""

import pytest

from tests.games.divine_tears.table import SPEARS, Table, campaign, clash, mission


@pytest.mark.parametrize(
    ("name", "phase", "card", "words"),
    [
        pytest.param("mines", 1, "DT-064", "Take turns adding more", marks=pytest.mark.rule("DT-064")),
        pytest.param("mines", 1, "DT-066", "cards face down", marks=pytest.mark.rule("DT-066")),
        pytest.param("mines", 1, "DT-067", "scouts included, goes 20 cm", marks=pytest.mark.rule("DT-067")),
        pytest.param("mines", 1, "DT-068", "after all other units", marks=pytest.mark.rule("DT-068")),
        pytest.param("mines", 1, "DT-069", "middle of its card", marks=pytest.mark.rule("DT-069")),
        pytest.param(
            "crossroads", 1, "DT-123", "10 by 10 cm and a ruin 20 by 10", marks=pytest.mark.rule("DT-123")
        ),
        pytest.param("graveyard", 1, "DT-132", "10 cm or more apart", marks=pytest.mark.rule("DT-132")),
        pytest.param(
            "graveyard", 2, "DT-139", "attacks the finder at once", marks=pytest.mark.rule("DT-140")
        ),
        pytest.param("graveyard", 2, "DT-141", "assaults the nearest unit", marks=pytest.mark.rule("DT-141")),
        pytest.param("valley", 1, "DT-150", "Strength 4", marks=pytest.mark.rule("DT-150")),
        pytest.param("valley", 2, "DT-151", "Resilience 8 and 5", marks=pytest.mark.rule("DT-151")),
        pytest.param("stones", 1, "DT-160", "Resilience 6 and 4", marks=pytest.mark.rule("DT-160")),
        pytest.param("stones", 2, "DT-161", "before and after its move", marks=pytest.mark.rule("DT-161")),
        pytest.param("village", 2, "DT-176", "beyond range 1", marks=pytest.mark.rule("DT-176")),
        pytest.param("portals", 1, "DT-183", "Nobody may stand on it", marks=pytest.mark.rule("DT-183")),
        pytest.param(
            "portals", 2, "DT-184", "Griffin can use the Nexus of Air", marks=pytest.mark.rule("DT-184")
        ),
        pytest.param("oasis", 1, "DT-192", "20 by 20 cm", marks=pytest.mark.rule("DT-192")),
        pytest.param("oasis", 2, "DT-111", "Akkylannian Summer", marks=pytest.mark.rule("DT-187")),
        pytest.param("post", 1, "DT-196", "+1 on Authority", marks=pytest.mark.rule("DT-196")),
        pytest.param("post", 2, "DT-199", "Resilience 8 and 10", marks=pytest.mark.rule("DT-199")),
        pytest.param("holy", 2, "DT-196", "+1 on Authority", marks=pytest.mark.rule("DT-205")),
        pytest.param("holy", 1, "DT-206", "one unit in reserve", marks=pytest.mark.rule("DT-206")),
        pytest.param("holy", 2, "DT-209", "+1 on Courage", marks=pytest.mark.rule("DT-209")),
        pytest.param("gorge", 1, "DT-216", "defender's deployment zone", marks=pytest.mark.rule("DT-216")),
        pytest.param("gorge", 2, "DT-219", "Resilience 8 and 5", marks=pytest.mark.rule("DT-219")),
    ],
)
def test_a_missions_briefing_has_its_special_rules(name, phase, card, words):
    assert words in mission(name, phase).briefing("Light")[card]


def test_a_briefing_leaves_out_the_other_phases_rules():
    assert "DT-176" not in mission("village").briefing("Light")


@pytest.mark.parametrize(
    ("faces", "card", "words"),
    [
        pytest.param((1, 1), "DT-112", "on a 1 takes a wound", marks=pytest.mark.rule("DT-112")),
        pytest.param((1, 2), "DT-111", "above 6 counts as 6", marks=pytest.mark.rule("DT-111")),
        pytest.param((1, 4), "DT-117", "1 less", marks=pytest.mark.rule("DT-117")),
        pytest.param((3, 4), "DT-113", "no effect", marks=pytest.mark.rule("DT-113")),
        pytest.param((4, 5), "DT-114", "Nobody can run", marks=pytest.mark.rule("DT-114")),
        pytest.param((5, 6), "DT-115", "does not move", marks=pytest.mark.rule("DT-115")),
        pytest.param((6, 6, 4, 5), "DT-119", "stops at an obstacle", marks=pytest.mark.rule("DT-119")),
    ],
)
def test_the_weather_that_is_rolled_is_shown(faces, card, words):
    assert words in mission("mines", faces=faces, weather="yes").briefing("Light")[card]


@pytest.mark.rule("DT-118")
def test_night_comes_on_top_of_the_weather():
    assert {"DT-118", "DT-114"} < set(
        mission("mines", faces=(4, 5), weather="yes", at_night="yes").briefing("Light")
    )
    assert "Stealth" in clash(night=["stones"]).briefing("Light")["DT-118"]
    assert "DT-118" not in clash(night=["mines"]).briefing("Light")


def with_crystals(family, **rules):
    table = Table("mission", 2, **rules).write("WL1", crystals=2, family=family, affinity="Blood")
    return table.take_the_field().briefing("Light")


@pytest.mark.rule("DT-099", "DT-100", "DT-101", "DT-102", "DT-103")
def test_crystals_bring_their_rules_to_the_table():
    shown = with_crystals("Energy")
    assert "Resilience 8 and 5" in shown["DT-099"] and "once a round" in shown["DT-103"]
    assert "youngest player" in shown["DT-101"] and "over 10 cm" in shown["DT-101"]
    assert "DT-100" not in shown and "DT-100" in with_crystals("Energy", neutral_crystals="yes")
    assert "DT-101" not in mission("mines").briefing("Light")


@pytest.mark.rule("DT-104", "DT-105", "DT-106", "DT-107", "DT-108", "DT-G40")
def test_each_family_has_its_effect_and_affinity_widens_bloods():
    blood, energy = with_crystals("Blood"), with_crystals("Energy")
    assert "2 crystals of Blood" in blood["DT-104"] and "touching no enemy" in blood["DT-104"]
    assert "any friendly unit" in blood["DT-108"] and "DT-108" not in energy
    assert "one more die" in energy["DT-106"] and "4 more Faith" in with_crystals("Fervor")["DT-107"]


@pytest.mark.rule("DT-G40")
def test_an_armys_affinity_can_be_changed_until_it_has_fought_and_then_by_the_organiser():
    table = campaign(at={"PD1": "stones"}).write("WL1").write("WL1", affinity="Fervor").write("WL2")
    assert table.state.affinities["Griffin"].family == "Fervor"
    table.plan(WL1="stones").take_the_field()
    table.refuses("with Fervor and Air", "WriteList", about={"company_id": "WL2"}, affinity="Blood")
    table.do("CorrectList", about={"company_id": "WL2"}, affinity="Energy")
    assert table.state.affinities["Griffin"].family == "Energy"


@pytest.mark.parametrize(
    ("region", "card", "words"),
    [
        pytest.param("graveyard", "DT-128", "1 lower", marks=pytest.mark.rule("DT-128")),
        pytest.param("valley", "DT-143", "one of our units is lost", marks=pytest.mark.rule("DT-143")),
        pytest.param("portals", "DT-178", "3 more mana", marks=pytest.mark.rule("DT-178")),
        pytest.param("holy", "DT-202", "Each fighter of Levy adds 1", marks=pytest.mark.rule("DT-202")),
    ],
)
def test_a_regions_advantage_is_shown_for_its_holder(region, card, words):
    table = clash(holds={region: "Light"})
    assert words in table.briefing("Light")[card] and card not in table.briefing("Destiny")


@pytest.mark.rule("DT-020", "DT-153", "DT-G16")
def test_the_stones_serve_their_holder_and_not_who_is_taking_them():
    assert "+1 on every Authority" in clash().briefing("Destiny")["DT-153"]
    assert "DT-153" not in clash().briefing("Light")


@pytest.mark.rule("DT-144", "DT-145")
def test_darkness_has_its_own_use_of_the_valley_and_destiny_chooses_each_week():
    table = campaign(holds={"valley": "Darkness"}).plan(WL1="village", MD1="village").take_the_field()
    assert "we eliminate an enemy unit" in table.briefing("Darkness")["DT-143"]
    table = campaign(holds={"valley": "Destiny"}).plan(WL1="stones", PD1="stones").accept("WriteList")
    assert "we eliminate" in table.do("Designate", valley="Darkness").briefing("Destiny")["DT-143"]
    assert table.report(Light=(0, 0), Destiny=(5, 0)).close_week().plan(WL1="stones").asked() == ["Designate"]


@pytest.mark.rule("DT-211", "DT-212")
def test_the_gorges_faith_lasts_through_phase_2_and_stacks_with_its_holders():
    table = campaign(week=3, at={"WL1": "post", "PD1": "stones", "MD1": "oasis"}).plan(WL1="gorge")
    table.plan(WL2="stones").accept("WriteList").do("Designate", favoured="WL2")
    assert table.briefing("Light")["DT-211"].count("+3") == 2
    shown = clash(week=5, blessed="Light", holds={"gorge": "Darkness"}).briefing("Light")["DT-211"]
    assert shown.count("+3") == 1 and "DT-211" not in clash(holds={"gorge": "Light"}).briefing("Light")


@pytest.mark.rule("DT-065")
def test_a_company_fights_with_whatever_it_has_left():
    table = clash(lists={"WL1": SPEARS + "Bows,infantry,8,8,8,160"}).report(Light=(0, 0), Destiny=(5, 0))
    table.survivors("Light", Spears=0).close_week().plan(WL1="stones")
    assert table.asked() == ["ScoreRound"] and [each.name for each in table.battle().forces[0].units] == [
        "Bows"
    ]


@pytest.mark.rule("DT-066", "DT-068")
def test_all_deployment_alternates_after_an_authority_test():
    shown = mission("mines").briefing("Light")["DT-066"]
    assert "Take turns" in shown and "Authority test" in shown


@pytest.mark.rule("DT-184", "DT-G40")
def test_an_army_uses_the_portal_of_the_element_that_it_declared():
    table = Table("mission", 2, mission="portals").write("WL1", element="Fire").take_the_field()
    assert "Griffin can use the Nexus of Fire" in table.briefing("Light")["DT-184"]
