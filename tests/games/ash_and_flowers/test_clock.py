"""The Augur Clock and its endings."""

import pytest

from longtable.games.ash_and_flowers.board.dial import outlook
from tests.games.ash_and_flowers.table import (
    foe,
    hero,
    scene,
)


def party(**rules):
    return scene(hero(), hero("Bea"), hero("Cal"), foe(), **rules)


def claim(table, votes=("Yes", "Yes"), **task):
    ann, *others = table.players
    ann.does("ClaimTask", **task)
    for seat, vote in zip(others, votes, strict=True):
        ballot = next(each for each in seat.sight.prompts if each["button"] == vote)
        table.accept(table.match.move(seat.seat, ballot["id"], {}, None))


def ended_with(units, **rules):
    table = party(**rules)
    table.referee.does("EndChapter", cost=20 - units, is_last="yes")
    return table


@pytest.mark.rule("ASH-001", "ASH-002", "ASH-003", "ASH-G02", "ASH-G04", "ASH-X05")
def test_allies_in_three_chapters_lead_to_the_third_ending():
    table, readings = party(), []
    for chapter in range(1, 6):
        if chapter in (1, 2, 4):
            claim(table, name=f"Ally {chapter}")
        readings.append(table.state.clock.units)
        if chapter == 3:
            heading = outlook(table.watcher.sight.view)
            assert (heading.units, heading.ending.title, heading.best.title) == (
                4,
                "A bitter peace",
                "A new age",
            )
        table.referee.does("EndChapter")
    assert [*readings, table.state.clock.units] == [20, 18, 16, 12, 10, 6]
    table.players[0].does("ComeThrough", fallen=[])
    assert table.result.how == "a slow mending"


@pytest.mark.rule("ASH-004")
def test_the_group_decides_what_is_complete():
    table = party()
    claim(table, ("No", "No"), name="The smiths")
    assert table.state.clock.allies == [] and "The smiths: not yet complete" in table.watcher.heard
    claim(table, ("Yes", "No"), name="The smiths")
    assert "units" not in [field["name"] for field in table.players[0].prompt("ClaimTask")["fields"]]
    claim(table, kind="story")
    assert (table.state.clock.won, table.state.clock.finished) == (2, True)


@pytest.mark.rule("ASH-005", "ASH-006", "ASH-G04")
def test_running_out_of_time_ends_it_at_once_and_kills_everyone():
    table = party()
    table.referee.does("EndChapter", cost=20)
    assert (table.result.how, table.result.winners, table.state.living) == ("ruin", [0], [])
    assert "the Governors depart" in table.watcher.heard


@pytest.mark.rule("ASH-009", "ASH-G03")
def test_ten_units_save_everyone_unless_a_house_rule_wants_the_story_finished():
    table = ended_with(10)
    assert (table.result.how, len(table.state.living)) == (
        "a new age",
        3,
    ) and "Vanguards" in table.watcher.heard
    assert "A slow mending" in ended_with(10, ending_by="story").players[0].prompt("LeaveToFate")["label"]


@pytest.mark.rule("ASH-007", "ASH-008", "ASH-010")
@pytest.mark.parametrize(("units", "least", "most"), [(2, 1, 2), (4, 1, 2), (6, 0, 1), (8, 0, 1)])
def test_the_group_settles_the_sacrifices_within_the_endings_range(units, least, most):
    table = ended_with(units)
    player, field = table.players[1], table.players[1].field("ComeThrough", "fallen")
    assert (field["min"], field["max"]) == (least, most)
    asked = table.match
    player.does("ComeThrough", fallen=[table["Cal"]])
    assert [each.label for each in table.state.living] == [
        "Ann",
        "Bea",
    ] and "remember Cal" in table.result.says
    table.match = asked
    player.does("AllFall")
    assert table.state.living == []


@pytest.mark.rule("ASH-007", "ASH-008", "ASH-G05")
@pytest.mark.parametrize(("units", "face", "living"), [(3, 15, 0), (3, 16, 2), (7, 3, 0), (7, 4, 3)])
def test_the_dice_may_settle_it(units, face, living):
    table = ended_with(units)
    table.players[0].does("LeaveToFate", face)
    assert len(table.state.living) == living


@pytest.mark.rule("ASH-005", "ASH-G01")
@pytest.mark.parametrize(("ruling", "bands"), [("round_down", "001111222233"), ("round_up", "011112222333")])
def test_units_between_two_endings(ruling, bands):
    assert "".join(map(str, outlook(party(clock_bands=ruling).state).bands[:12])) == bands
