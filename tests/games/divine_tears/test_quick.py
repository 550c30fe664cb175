"""The quick battle, and the bots that fight it."""

from fractions import Fraction

import pytest

from longtable.games.divine_tears.content import BOOK
from longtable.games.divine_tears.rules import melee, quick
from tests.games.divine_tears.table import DESTINY, LIGHT, Table, campaign, clash, mission, muster

ONE = "Unit,Category,Size,Points,Bonuses\nPikes,infantry,2,80,{}\n"
"""Two fighters who fight as Guard: Attack 6, Strength 6, Defense 5 and Resilience 7."""


def duel(name="village", phase=1, *, bonus="", ours=None, theirs=None, **rules):
    """Light is to move first."""
    table = Table("mission", 2, [2], mission=name, phase=phase, battle_mode="quick", **rules)
    table.write("WL1", ours or ONE.format(bonus))
    return table.do("WriteList", 1, 6, source="paste", cells=theirs or ONE.format(""))


def place(table, label, *faces):
    force = table.find("PlaceAll").prompt.force(table.state)
    spot = next(spot for spot in table.battle().spots if spot.label == label)
    return table.do("PlaceAll", *faces, **{unit.id: spot.id for unit in force.alive})


def left(table):
    return [force.units[0].left for force in table.battle().forces]


@pytest.mark.rule("DT-X09", "DT-G44")
def test_the_table_of_resolution():
    assert "".join(str(melee.needs(margin, 0)) for margin in range(-7, 8)) == "776655444332211"

    def chance(resilience):
        return Fraction(7 - melee.needs(6, 4), 6) * Fraction(7 - melee.needs(6, resilience), 6)

    assert (chance(8), chance(6)) == (Fraction(2, 9), Fraction(1, 3))


def test_enemies_in_a_zone_strike_at_once_and_the_most_wounds_left_hold_it():
    table = place(place(duel(), "House 2"), "House 2", 4, 3, 4, 6, 6, 3, 3)
    assert left(table) == [2, 1] and table.scores() == {"Light": (3, 50), "Darkness": (0, 0)}


def test_equal_sides_hold_nothing_and_the_last_on_the_field_wins():
    assert place(place(duel(), "House 2"), "House 2", 1, 1, 1, 1).scores()["Light"] == (0, 0)
    assert place(place(duel(), "House 2"), "House 2", 6, 6, 6, 6, 1, 1).result.side == "Light"


def test_units_are_moved_a_few_at_a_time_until_none_are():
    table = duel()
    table.refuses("touch the zone", "MoveUnits", units=["WL1-1"])
    assert table.do("MoveUnits", units=["WL1-1"], zone="b1.1.6").asked("MoveUnits") == [0]
    assert table.do("MoveUnits").do("MoveUnits").scores() == {"Light": (0, 250), "Darkness": (3, 50)}


@pytest.mark.rule("DT-094")
def test_the_attack_bonus_rolls_misses_again():
    assert left(place(place(duel(bonus="Attack"), "House 2"), "House 2", 1, 1, 4, 1, 4, 1, 1)) == [2, 1]


@pytest.mark.rule("DT-070")
def test_a_side_may_retreat_once_a_round_has_been_fought():
    table = duel()
    assert not table.find("Retreat")
    place(place(table, "House 1"), "House 2", 1, 6)
    assert table.do("Retreat").result.side == "Darkness"


@pytest.mark.rule("DT-150")
def test_a_pillar_strikes_a_unit_that_rolls_below_4():
    assert left(place(place(duel("valley"), "Pillar 1"), "Pillar 2", 3, 5, 4)) == [1, 2]


@pytest.mark.rule("DT-155", "DT-160")
def test_an_attacker_wrecks_supplies_and_they_blow_up():
    table = duel("stones", ours="Pikes, 4, 160")
    place(place(table, "Supplies 1"), "Stones", 4, 4, 4, 4, 4, 3, 3, 3)
    assert left(table) == [3, 2] and table.scores()["Light"] == (2, 0)


@pytest.mark.rule("DT-140")
def test_a_thrall_strikes_its_finder():
    assert left(place(place(duel("graveyard", 2), "Token 1"), "Grave", 4, 4, 5)) == [1, 2]


@pytest.mark.rule("DT-080", "DT-213")
def test_killing_a_commander_scores():
    hero = "Unit,Category,Points\nChief,incarnate,200\nPike,infantry,40"
    table = duel("gorge", ours="Unit,Category,Points\nOgre,creature,200", theirs=hero)
    place(table, "Supplies 1").do("PlaceAll", *[6] * 10, *[1] * 4, **{"MD1-1": "b1.1.4", "MD1-2": "b1.1.5"})
    assert table.scores()["Light"] == (5, 200) and not table.battle().force("Darkness").units[0].slain


@pytest.mark.rule("DT-053", "DT-111")
def test_summer_lowers_resilience_but_not_of_creatures_or_with_weather_gear():
    def resiliences(**more):
        table = clash(1, 2, weather="yes", battle_mode="quick", mp=150, **more)
        units = {unit.name: unit for unit in table.battle().force("Light").units}
        return [melee.resilience(table.state, units[name]) for name in ("Levy", "Guard", "Beast")]

    assert (resiliences(), resiliences(buys=["gear"])) == ([4, 6, 8], [4, 7, 8])


@pytest.mark.rule("DT-045", "DT-153", "DT-196")
def test_walls_the_stones_and_a_tower_count():
    table = campaign(mp=100, battle_mode="quick", at={"WL1": "stones"})
    table.plan(WL1={"buys": ["long-wall"]}, PD1="stones").take_the_field()
    state, battle = table.state, table.battle()
    assert [melee.defense(state, unit) for unit in battle.forces[0].units[:3]] == [5, 8, 5]
    assert [quick.authority(state, battle, force) for force in battle.forces] == [6, 5]
    table = place(place(duel("post"), "Tower"), "Supplies 1", 3, 3)
    assert table.said("Authority: Darkness 3 and Light 4")


@pytest.mark.rule("DT-104")
def test_a_blood_crystal_returns_a_fighter_each_round():
    table = Table("mission", 2, [2], mission="village", battle_mode="quick").write(
        "WL1", ONE.format(""), crystals=1
    )
    table.do("WriteList", 1, 6, source="paste", cells=ONE.format(""))
    assert left(place(place(table, "House 2"), "House 2", 1, 1, 6, 1, 6)) == [2, 2]
    assert table.said("A Nexus of Blood returns a fighter")


@pytest.mark.rule("DT-G43")
def test_a_battle_is_quick_unless_everyone_chooses_miniatures_and_each_is_asked_once():
    table = campaign(battle_mode="ask", at={"PD1": "stones"}).plan(WL1="stones")
    table.do("ChooseWay", by=LIGHT, way="miniatures").do("ChooseWay", by=DESTINY, way="auto").take_the_field()
    table.follow_hints(until=lambda table: table.asked("MoveUnits") == [DESTINY])
    assert table.flow.is_delegated(DESTINY)
    table.follow_hints(until=lambda table: table.state.week == 2 and table.state.battles)
    assert not {LIGHT, DESTINY} & set(table.asked("ChooseWay"))


def test_a_quick_battle_finishes_one_that_nobody_scores():
    table = mission("village").score(Light="House 1").do("StandBack", by=0)
    assert table.asked("ScoreRound") == [1]
    assert table.do("StandBack", by=1).battle().is_quick and table.scores()["Light"] == (3, 50)


def test_a_player_fights_one_quick_battle_at_a_time():
    table = campaign(battle_mode="quick").plan(WL1="stones", PD1="stones", WL2="village", MD1="village")
    assert len({each.prompt.battle_id for each in table.take_the_field().flow.asked}) == 1
    assert len(table.follow_hints(until=lambda table: table.state.week == 2).state.records[0].battles) == 2


@pytest.mark.parametrize("phase", [1, 2])
def test_bots_finish_every_mission(phase):
    for name in BOOK.missions:
        assert mission(name, phase, seats=3, battle_mode="quick").follow_hints(until=lambda _: False).result


def test_bots_plan_spend_and_fight_a_whole_campaign():
    table = muster(battle_mode="ask", weather="yes").follow_hints(until=lambda _: False)
    assert len(table.state.records) >= 7 and table.result.side
    assert all(table.said(words) for words in ("recruits", "teleports", "Fighting at", "earns"))


@pytest.mark.rule("DT-104")
def test_a_blood_crystal_returns_no_titan():
    giants = "Unit,Category,Size,Points\nGiants,titan,2,400"
    table = Table("mission", 2, [2], mission="village", battle_mode="quick").write("WL1", giants, crystals=1)
    table.do("WriteList", 1, 6, source="paste", cells="Pikes, 5, 200")
    assert left(place(place(table, "House 2"), "House 2", *[1] * 10, *[6] * 10)) == [1, 5]


def test_a_finished_mission_leads_to_the_next():
    assert mission("mines").report(Light=(20, 0), Darkness=(0, 0)).result.sequel == {"mission": "village"}
    assert mission("gorge").report(Light=(20, 0), Darkness=(0, 0)).result.sequel == {"mission": "crossroads"}
