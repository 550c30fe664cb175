"""What a live table relies on: prompt IDs, versions, undo, previews and moves that fail."""

import copy

import msgspec
import pytest

from longtable.engine import Form, Number, Preview, Prompt, Refused, Step
from longtable.engine.chance import Scripted
from longtable.engine.errors import Malformed, NotOpen
from longtable.engine.match import MOST_UNDOS
from longtable.engine.position import Entry
from tests.engine.table import Table, game_of


class Mingle(Step):
    """Every seat may do any of these, for ever."""

    lasts = True

    def prompts(self, state):
        return [
            kind(seat) for seat in range(3) for kind in (Speak, Hide, Gamble, Peek, Stumble, Smudge, Garble)
        ]


class Speak(Prompt):
    def form(self, state):
        assert "smudge" not in state.done
        return Form("Speak", [Number("low", "Low", 0, 9, 0), Number("high", "High", 0, 9, 9)], rule="R-1")

    def narrow(self, view, answer):
        return [Number("high", "High", answer["low"] or 0, 9, 9)]

    def preview(self, view, low, high):
        return Preview(f"A span of {high - low}.", "Say it")

    def resolve(self, play, low, high):
        if high < low:
            raise Refused(f"{high} is below {low}.")
        play.state.done.append(f"{low} to {high}")
        play.say("Spoke.", rule="R-1")


class Plain(Prompt):
    def form(self, state):
        return Form(type(self).__name__, rule="R-2")


class Hide(Plain):
    def resolve(self, play):
        play.state.secrets[self.seat] = 7
        play.say("Hidden.", rule="R-2", to=[self.seat])


class Gamble(Plain):
    def resolve(self, play):
        play.roll([6], by=self.seat, why="luck")


class Peek(Plain):
    def resolve(self, play):
        play.reveal()


class Stumble(Plain):
    def resolve(self, play):
        play.state.done.append("half done")
        raise ZeroDivisionError


class Garble(Plain):
    def resolve(self, play):
        play.state.done.append(None)


class Smudge(Plain):
    def resolve(self, play):
        play.state.done.append("smudge")


@pytest.fixture
def table():
    return Table(game_of(Mingle()))


def ids_of(table, seat):
    return [prompt["id"] for prompt in table.match.sight(seat).prompts]


def test_a_prompts_id_lasts_while_its_question_stands(table):
    before = ids_of(table, 1)
    table.move(0, "Speak")
    assert ids_of(table, 1) == before


def test_an_id_is_never_used_again_even_after_undo(table):
    seen = [table.prompt(0, "Speak")["id"]]
    for _ in range(2):
        table.move(0, "Speak")
        seen.append(table.prompt(0, "Speak")["id"])
        table.undo(0)
    assert len(set(seen)) == 3
    for spent in seen[:-1]:
        with pytest.raises(NotOpen):
            table.match.move(0, spent, {}, Scripted())


def test_a_seat_cannot_answer_for_another(table):
    with pytest.raises(NotOpen):
        table.match.move(1, table.prompt(0, "Speak")["id"], {}, Scripted())


def test_a_version_moves_only_with_what_its_reader_can_see(table):
    table.move(0, "Hide")
    assert table.versions() == [2, 1, 1, 1]
    table.undo(0)
    assert table.versions() == [3, 1, 1, 1]
    table.move(0, "Speak")
    assert table.versions() == [4, 2, 2, 2]


def test_a_whisper_is_not_a_move(table):
    table.move(0, "Speak")
    after = table.match.note(Entry("Psst.", kind="chat", by=1, to=[1, 2])).match
    assert [reader.version for reader in after.books.readers] == [2, 3, 3, 2]
    assert after.sight(0).can_undo


def test_undo_goes_back_move_by_move_as_far_as_a_roll(table):
    table.move(0, "Speak", low=1)
    table.move(0, "Gamble", 4)
    table.move(0, "Speak", low=2)
    last = table.move(0, "Speak", low=3).match.books.sequence
    assert table.undo(0).undoes == last
    assert table.state.done == ["1 to 9", "2 to 9"]
    table.undo(0)
    assert table.state.done == ["1 to 9"]
    with pytest.raises(NotOpen, match="nothing you can take back"):
        table.undo(0)


@pytest.mark.parametrize(("seat", "move"), [(0, "Peek"), (1, "Speak")])
def test_undo_stops_at_a_reveal_or_another_seats_move(table, seat, move):
    table.move(0, "Speak")
    table.move(seat, move)
    assert not table.can_undo(0)


def test_a_setting_costs_nobody_their_undo_and_outlives_it(table):
    table.move(0, "Speak")
    table.move(1, "SetHabits", own_dice=True)
    assert not table.can_undo(1)
    table.undo(0)
    assert (table.state.done, table.match.flow.position.habits[1].own_dice) == ([], True)


def test_a_state_that_would_not_load_again_is_a_bug_that_stops_the_move(table):
    with pytest.raises(msgspec.ValidationError):
        table.move(0, "Garble")
    table.move(0, "Speak")
    assert table.state.done == ["0 to 9"]


def test_taking_back_a_move_does_not_reopen_another_seats_undo(table):
    table.move(0, "Speak")
    table.move(1, "Speak")
    table.undo(1)
    assert not table.can_undo(0) and not table.can_undo(1)


def test_only_so_many_ways_back_are_kept(table):
    for _ in range(MOST_UNDOS + 2):
        table.move(0, "Speak")
    while table.can_undo(0):
        table.undo(0)
    assert len(table.state.done) == 2


@pytest.mark.parametrize(
    ("move", "answer", "error"),
    [
        ("Speak", {"low": 5, "high": 2}, Refused),
        ("Speak", {"loud": 1}, Malformed),
        ("Stumble", {}, ZeroDivisionError),
        ("Smudge", {}, AssertionError),
    ],
)
def test_a_refusal_or_a_bug_in_a_rule_or_form_leaves_the_match_as_it_was(table, move, answer, error):
    position, books = copy.deepcopy((table.match.flow.position, table.match.books))
    with pytest.raises(error):
        table.move(0, move, **answer)
    assert (table.match.flow.position, table.match.books) == (position, books)


def test_a_refusal_that_names_no_rule_takes_its_forms(table):
    with pytest.raises(Refused) as refusal:
        table.move(0, "Speak", low=5, high=2)
    assert refusal.value.rule == "R-1"


def test_a_preview_says_what_a_legal_answer_would_do(table):
    preview = table.match.preview(0, table.prompt(0, "Speak")["id"], {"low": 4})
    assert (preview.legal, preview.says, preview.button) == (True, "A span of 5.", "Say it")
    assert preview.fields[1]["min"] == 4
    assert table.state.done == []


def test_a_preview_gives_the_refusal_that_the_move_would(table):
    preview = table.match.preview(0, table.prompt(0, "Speak")["id"], {"low": 4, "high": 1})
    assert (preview.legal, preview.says, preview.rule) == (False, "1 is below 4.", "R-1")


def test_a_preview_of_a_roll_needs_no_chance(table):
    assert table.match.preview(0, table.prompt(0, "Gamble")["id"], {}).legal
