"""Plot stress, and the Story Teller's notes."""

import msgspec
import pytest

from longtable.games.anglerre import GAME
from longtable.games.anglerre.rules.sagas import top_tips
from tests.games.anglerre.table import foe, hero, scene
from tests.games.refereed import refused

ROWS = [{"boxes": boxes, "event": f"Event {boxes}", "is_told": boxes != 3} for boxes in (2, 3, 4, 5)]
BRAWL = {"words": "A brawl", "stress": 2, "cue": ""}


def seen_by(table, seat):
    return msgspec.json.encode(GAME.view(table.state, seat)).decode()


def marks(table, times=1):
    for _ in range(times):
        table.referee.does("DealPlotStress", cause="0-0")
    return table.state.saga.tracks[0]


@pytest.mark.rule("LOA-454", "LOA-G70")
def test_each_row_fires_its_event_as_it_fills_and_the_players_see_nothing_else():
    (ann,) = table = scene(hero())
    before = seen_by(table, 1)
    table.referee.does("PlanCampaign", rows=ROWS, triggers=[BRAWL])
    fired = [[each.is_taken for each in marks(table).turnings].count(True) for _ in range(7)]
    assert fired == [1, 1, 2, 2, 3, 3, 4]
    assert seen_by(table, 1) == before
    assert "Event 2" in ann.heard
    assert "Event 3" in table.referee.heard
    assert [secret for secret in ("Event 3", "brawl", "Gathering") if secret in ann.heard] == []
    assert "DealPlotStress" not in table.referee.offered


@pytest.mark.rule("LOA-454")
@pytest.mark.parametrize("cue", ["conflict", "free tag", "worst throw"])
def test_the_table_marks_what_it_can_notice(cue):
    ann, _ = table = scene(hero(Alertness=1), foe())
    table.referee.does("PlanCampaign", triggers=[{"words": "It", "stress": 1, "cue": cue}])
    table.referee.does("PlaceAspect", text="Mud", free=ann)
    marked = [table.state.saga.tracks[0].marked]
    table.referee.does("Begin")
    marked.append(table.state.saga.tracks[0].marked)
    ann.does("Attack", -5, 0)
    ann.does("Invoke", aspect="Mud")
    table.settles()
    assert [*marked, table.state.saga.tracks[0].marked] == [0, int(cue == "conflict"), 1]


@pytest.mark.rule("LOA-455", "LOA-G70")
def test_a_consequence_absorbs_its_stress_clears_as_many_boxes_and_refreshes_fate():
    ann, bo = table = scene(hero(fate=1, aspects=["Loyal"]), hero("Bo", fate=0, aspects=["Vain"]))
    table.referee.does(
        "PlanShared", of="character", hero=ann, keeper="1", major="Her ship is lost.", triggers=[BRAWL]
    )
    for _ in range(3):
        marks(table)
        ann.does("CrossOff")
    table.referee.does("EndSession", refreshes=False)
    assert marks(table).marked == 6
    ann.does("CrossOff", grade="Major")
    assert (table.state.saga.tracks[0].marked, ann.fate, bo.fate) == (2, 10, 10)
    assert "Her ship is lost." in bo.heard
    assert "brawl" not in seen_by(table, 1) + ann.heard
    assert "Rethink" not in bo.offered
    ann.does("Rethink", text="Loyal to a Wreck")
    assert (ann.texts, ann.advancement, "Rethink" in ann.offered) == (["Loyal to a Wreck"], "session", False)
    marks(table)
    assert [each[:5] for each in ann.options("CrossOff", "grade")] == ["Mark ", "Minor", "Sever", "Extre"]


@pytest.mark.rule("LOA-455")
def test_an_open_track_runs_out_at_ten():
    table = scene(hero())
    table.referee.does("PlanShared", triggers=[BRAWL])
    with refused("There is a track called"):
        table.referee.does("PlanShared")
    for _ in range(5):
        assert "comes to a head" not in table.watcher.heard
        marks(table)
        table.referee.does("CrossOff")
    assert "10 of 10 boxes marked. It has run out, and comes to a head." in table.watcher.heard


@pytest.mark.rule("LOA-464")
def test_the_story_teller_has_the_partys_peaks_its_gaps_and_a_private_outline():
    ann, _ = table = scene(hero(Art=1, Fists=4, Might=2, Drive=3), hero("Bo", Pilot=1))
    assert top_tips.peaks(ann.figure) == [("Fists", 4), ("Drive", 3), ("Might", 2)]
    assert {"Art", "Pilot", "Stealth"} & set(top_tips.missing(table.state)) == {"Stealth"}
    assert len(table.referee.prompt("Outline")["fields"]) == 7
    table.referee.does("Outline", beat4="The bishop did it")
    assert table.state.saga.outline == {"The twist": "The bishop did it"}
    assert "bishop" not in seen_by(table, 1)


@pytest.mark.rule("LOA-464")
def test_an_extra_gains_a_skill_in_a_blank_slot():
    _, ogre = table = scene(hero(), foe(Fists=3))
    table.referee.does("FleshOut", skill="Gambling", rating="2", aspect="Sore Loser")
    assert (ogre.skills, ogre.texts) == ({"Fists": 3, "Gambling": 2}, ["Sore Loser"])
    with refused("That is on Ogre's sheet already"):
        table.referee.does("FleshOut", skill="Fists")
