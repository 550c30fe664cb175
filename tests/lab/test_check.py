"""Each part of the conformance check catches a fault planted for it, and a sound game passes."""

from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest

from longtable.engine import Refused, delta
from longtable.engine.match import Match
from longtable.hosting import transfer
from longtable.lab.check import Check, audit, check_scenario, run, usual_games
from longtable.lab.check.trial import Trial
from longtable.lab.check.walk import Walk
from longtable.store import archive
from longtable.store.database import Store
from tests import toy
from tests.hosting.tables import LINKS
from tests.lab import planted
from tests.toy import MEET, TOY


def failure_of(name, **limits):
    return check_scenario(f"tests.lab.planted:{name}", "race", games=12, seed=0, **limits).failure


@pytest.mark.parametrize(
    ("name", "check", "says"),
    [
        ("crash_in_resolve", Check.CRASH, "KeyError in resolve"),
        ("crash_in_form", Check.CRASH, "KeyError in form"),
        ("crash_in_preview", Check.CRASH, "KeyError in preview"),
        ("crash_on_partial_answer", Check.CRASH, "TypeError in narrow"),
        ("crash_in_view", Check.CRASH, "TypeError in _watcher_crashes"),
        ("crash_in_steady", Check.CRASH, "IndexError"),
        ("crash_at_start", Check.CRASH, "move 0: starting the game"),
        ("nobody_asked", Check.DEAD_END, "nobody is asked"),
        ("no_legal_answer", Check.DEAD_END, "waiting for seat 0"),
        ("broken_invariant", Check.INVARIANTS, "A jinx was spent twice."),
        ("unknown_winner", Check.INVARIANTS, "'Up'"),
        ("bad_sequel", Check.INVARIANTS, "The sequel cannot be opened. Goal: 501"),
        ("shared_list", Check.SAVING, "At position.state."),
        ("state_outside", Check.SAVING, "At log.0.text"),
        ("wrong_type", Check.SAVING, "$.state.voting"),
        ("changes_then_refuses", Check.REFUSAL, "changed the position"),
        ("rolls_then_refuses", Check.REFUSAL, "used chance"),
        ("set_order", Check.DETERMINISM, "PYTHONHASHSEED"),
        ("unrecorded_roll", Check.UNDO, "used chance"),
        ("unmarked_reveal", Check.UNDO, "shows its seat a secret"),
        ("leaky_view", Check.SECRECY, "At sight.view.secrets"),
        ("leaky_form", Check.SECRECY, "At sight.prompts"),
        ("leaky_refusal", Check.SECRECY, "At previews"),
        ("leaky_hint", Check.SECRECY, "At hints"),
        ("leaky_log", Check.SECRECY, "The log tells"),
        ("leaky_deck", Check.SECRECY, "The cards offered to seat"),
        ("no_card_for_log", Check.CARDS, "The log line “Fidgets.” cites TOY-99"),
        ("uncited_log", Check.CARDS, "cites no rule"),
        ("no_card_for_form", Check.CARDS, "The form “Fidget”"),
        ("no_card_for_field", Check.CARDS, "The field “Times”"),
        ("no_card_for_refusal", Check.CARDS, "The refusal “No.”"),
        ("no_card_to_see", Check.CARDS, "The card TOY-5"),
        ("steady_refused", Check.BOTS, "You may walk 2 paces"),
        ("bad_sample", Check.BOTS, "4 is not from 1 to 3"),
    ],
)
def test_a_planted_fault_is_caught(name, check, says):
    failure = failure_of(name)
    assert failure is not None
    assert failure.check is check, failure
    assert says in str(failure)


def test_an_endless_game_is_caught():
    failure = failure_of("endless", most_moves=50)
    assert (failure.check, failure.move_number) == (Check.ENDLESS, 50)


def test_an_undo_that_restores_nothing_is_caught(monkeypatch):
    monkeypatch.setattr(delta, "patch", lambda document, changes: document)
    failure = check_scenario("tests.toy:TOY", "race", games=3, seed=0).failure
    assert failure.check is Check.UNDO
    assert "Undo gives another position" in str(failure)


@pytest.mark.parametrize(
    "reference", ["tests.toy:TOY", "tests.lab.planted:marked_reveal", "tests.lab.planted:sound_deck"]
)
def test_a_sound_game_passes(reference):
    report = check_scenario(reference, "race", games=4, seed=0)
    assert report.failure is None, report.failure
    assert report.games == 4


def test_a_failure_is_saved_just_before_the_failing_move(tmp_path):
    failure = failure_of("broken_invariant")
    table = archive.decode(failure.save(tmp_path).read_bytes())
    match = Match.load(planted.broken_invariant, archive.saved_match(table.records))
    assert len(table.records) == failure.move_number
    assert "answers Overspend" in failure.move
    assert min(match.flow.position.state.jinxes) >= 0
    assert match.flow.asked


def test_trials_cover_every_seat_count_and_varied_house_rules():
    trials = [Trial.draw(TOY, "race", 0, number) for number in range(1, 13)]
    assert (trials[0].seats, trials[0].rules) == (2, {})
    assert {trial.seats for trial in trials} == {2, 3, 4}
    assert len({trial.rules.get("goal") for trial in trials}) > 6
    assert {bot for trial in trials for bot in trial.bots} == {"random", "steady"}


def test_house_rules_that_are_refused_are_drawn_again():
    def start(setup):
        if setup.rules["goal"] > 50:
            raise Refused("Too far.")
        return toy.start(setup)

    fussy = replace(TOY, scenarios=[replace(TOY.scenarios[0], start=start)])
    assert all(Trial.draw(fussy, "race", 0, number).rules["goal"] <= 50 for number in range(2, 12))


def test_random_play_reaches_every_prompt_yet_most_games_run_their_course():
    moves, endings = set(), Counter()
    for number in range(1, 21):
        walk = Walk(Trial.draw(TOY, "race", 0, number))
        while walk.flow.asked:
            walk.advance()
            moves.add(walk.doing.split()[3])
        endings["truce" if walk.flow.position.result.side is None else "win"] += 1
    assert moves >= {"ProposeTruce", "Ballot", "SetHabits", "EnterFaces", "RollForMe", "Jinx", "Pass"}
    assert endings["win"] > endings["truce"] > 0


def test_a_long_scenario_gets_fewer_games_and_most_of_them_are_brief():
    assert [usual_games(MEET.scenario(each)) for each in ("sprint", "marathon")] == [15, 3]
    first, *brief, eleventh = [Trial.draw(MEET, "marathon", 0, number).rules for number in range(1, 12)]
    assert first == {}
    assert {rules["goal"] for rules in brief} == {10} != {eleventh["goal"]}
    assert len({rules["lanes"] for rules in brief}) > 1
    assert Trial.draw(MEET, "marathon", 0, 1, brief=True).rules == {"goal": 10}


def test_a_long_game_is_played_whole_and_followed_in_stretches(monkeypatch):
    followed, move = set(), audit.Audit._follow
    monkeypatch.setattr(run, "MOST_MOVES", 50)
    monkeypatch.setattr(
        audit.Audit, "_follow", lambda self, played: (followed.add(self._walk.moves), move(self, played))
    )
    report = check_scenario("tests.toy:MEET", "marathon", games=1, seed=0)
    assert report.failure is None, report.failure
    assert {1, 10, 301, 310} <= followed
    assert len(followed) < report.moves / 10


def test_a_fault_between_stretches_is_saved_just_before_its_move(tmp_path):
    failure = failure_of("late_fault")
    state = Match.load(planted.late_fault, archive.saved_match(failure.table.records)).flow.position.state
    assert (failure.check, state.scores[0], state.jinxes[0]) == (Check.INVARIANTS, 25, 1)
    with closing(Store(f"sqlite:///{tmp_path}/tables.sqlite")) as store:
        transfer.import_table(store, failure.table, {"toy": planted.late_fault}, LINKS)
