"""`longtable play`, driven through its standard input."""

import io

import pytest

from longtable.cli import main

TOY = "tests.toy:TOY"
OUTFITTER = "tests.cli.outfitter:GAME"


@pytest.fixture
def play(capsys, monkeypatch):
    def play(game, lines, *options, code=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        with pytest.raises(SystemExit) as ending:
            main(["play", game, "--seed", "1", *options])
        assert ending.value.code == code
        return "".join(capsys.readouterr())

    return play


def test_blank_lines_play_a_whole_game_and_a_seed_repeats_it(play):
    out = play(TOY, [""] * 100, "--seats", "3", "--seat", "2")
    assert "You are East" in out and "The game is over." in out
    assert out.count("Your charm is worth") == 1, "Only this seat's secret is shown."
    assert play(TOY, [""] * 100, "--seats", "3", "--seat", "2") == out


@pytest.mark.parametrize("lines", [[], ["quit", ""], ["1"], ["1", "quit", ""]])
def test_quitting_or_the_end_of_input_leaves_cleanly(play, lines):
    out = play(TOY, lines)
    assert out.endswith("You leave the table.\n")
    assert "North hides" not in out


def test_bad_input_gets_one_message_and_the_question_again(play):
    out = play(TOY, ["dance", "1", "9", "1 2", "1", "maybe", "y"])
    for message in ["not 'dance'", "from 1 to 3, not '9'", "you picked 2", "Type y or n."]:
        assert out.count(message) == 1
    assert "Your charm is worth 0." in out


def test_a_move_is_previewed_and_can_be_refused_or_dropped(play):
    out = play(TOY, ["", "2", "3", "2", "2", "n", "2", "back"])
    assert "You may walk 2 paces, not 3.  TOY-2" in out
    assert "You would stand on 2.\nWalk 2?" in out
    assert "North walks" not in out


def test_hint_advises_without_moving(play):
    out = play(TOY, ["hint"])
    assert "Hint: Hide a charm (Charm: 2)  The best charm costs nothing." in out
    assert "North hides" not in out


def test_think_gives_a_searched_hint(play):
    assert "playouts" in play(TOY, ["think"], "--bot", "sharp", "--rule", "goal=5")


def test_undo_takes_back_a_move(play):
    out = play(TOY, ["undo", "", "undo"])
    assert "There is nothing you can take back" in out
    assert "North takes back a move." in out
    assert out.count("1. Hide a charm") == 3


def test_why_shows_a_rule_card(play):
    out = play(TOY, ["why", "why lt-03", "why X-1"])
    assert "TOY-1 Rule 1" in out and "LT-03 Undo" in out and "There is no rule 'X-1'." in out


def test_peoples_words_are_neither_markup_nor_commands(play):
    assert "North: why [/bold]:smile:  TOY-2" in play(TOY, ["", "1", "why [/bold]:smile:", ""])


def test_an_optional_prompt_can_be_taken_and_real_dice_typed_in(play):
    out = play(TOY, ["3", "", "2", "", "", "", "", "1", "7", "6", ""])
    assert "from 1 to 6, not '7'" in out
    assert "North rolls real dice: 6 on a d6." in out


def test_every_kind_of_field_can_be_filled_in(play):
    out = play(OUTFITTER, ["1", "2", "4", "3, 1", "2", "Rope", "", "Lamp", "2", "y", "none", ""])
    assert "mount=horse speed=4 weapons=['bow', 'axe'] packs=[Rope x3, Lamp x2] banner=None" in out


def test_defaults_conditions_and_folded_fields_need_no_typing(play):
    out = play(OUTFITTER, ["1", "1", "", "", "", "", "", ""])
    assert "mount=foot speed=None weapons=['axe'] packs=[Bread x3] banner=red" in out
    assert "3) bow" not in out, "The options are narrowed by the answers so far."


def test_a_view_that_can_draw_itself_is_shown(play):
    assert "~ the camp ~" in play(OUTFITTER, [])
    assert "State(" not in play(TOY, [])


@pytest.mark.parametrize(
    ("options", "says"), [(["--seat", "3"], "choose from 1 to 2"), (["--bot", "clever"], "There is no bot")]
)
def test_bad_options_exit_2(play, options, says):
    assert says in play(TOY, [], *options, code=2)


def test_bots_go_first_only_when_told_to(play):
    out = play("tests.refereed:AMBUSH", ["2", "wait", "3"], "--seat", "2")
    moves = [line.partition("Hero ")[2][:7] for line in out.splitlines() if "Hero " in line]
    assert moves == ["1: Rush", "2: Stri", "2: Stri", "1: Hide"]
    assert "Type wait to let the others go first." in out


def test_a_bot_plays_what_the_referee_hands_over(play):
    out = play("tests.refereed:AMBUSH", ["2"], "--seats", "2")
    assert out.count("Move the ogre") == 1 and "The ogre falls." in out


def test_dice_commands_work_at_any_question(play):
    out = play(TOY, ["/roll 2d1 for luck", "/odds d4", "/rol d6"])
    assert "North rolls 2d1 and gets 2: 2d1 [1, 1] “for luck”" in out
    assert "4   25.0%     25.0%" in out and "did you mean /roll?" in out
