"""What is left undone until someone reads it, and that leaving it undone changes nothing."""

from random import Random

import msgspec
import pytest

from longtable import shelf
from longtable.engine import Ask, Form, Number, Pick, Picks, Prompt, Rows, SeatBySeat, Step, Text, forms
from longtable.engine.bots import ideas
from longtable.engine.chance import Chance, Seeded
from longtable.engine.errors import Refused
from longtable.engine.flow import Flow
from longtable.engine.forms import Later, some_of
from longtable.engine.guessing import guess
from longtable.engine.position import Habits, Position, Thread
from longtable.kit.assured import Assured
from longtable.lab.playout import play_out
from tests.toy import TOY


def never():
    raise AssertionError("Nobody has asked for this.")


def test_a_random_answer_works_out_no_default_and_no_suggestion():
    fields = [
        Pick("one", "One", ["a"], usual=never),
        Text("words", "Words", Later(never)),
        Rows("rows", "Rows", Later(never), max=0, default=Later(never)),
    ]
    assert forms.sample(fields, Random(0)) == {"one": "a", "words": "", "rows": []}


def test_what_is_left_for_later_reads_as_if_it_had_been_given():
    now = [Pick("one", "One", "abc", default="b"), Picks("some", "Some", "abc", default="bc")]
    later = [
        Pick("one", "One", "abc", usual=lambda: "b"),
        Picks("some", "Some", Later(lambda: "abc"), default=Later(lambda: "bc")),
    ]
    assert [field.describe() for field in later] == [field.describe() for field in now]
    assert forms.read(later, {}) == {"one": "b", "some": ["b", "c"]}


def test_an_optional_pick_can_say_none_over_its_usual_answer():
    fields = [Pick("one", "One", "ab", optional=True, usual=lambda: "b")]
    assert forms.read(fields, forms.write(fields, {"one": None})) == {"one": None}


@pytest.mark.parametrize("number", range(4))
def test_some_of_draws_what_the_library_would(number):
    for seed in range(20):
        assert some_of("abcde", number, Random(seed)) == Random(seed).sample("abcde", number)


@pytest.mark.parametrize("sides", [2, 6, 20])
def test_a_handful_of_seeded_dice_falls_as_they_would_one_by_one(sides):
    for face in range(sides + 2):
        one_by_one, together = Seeded(face), Seeded(face)
        assert together.roll_each([sides, 4] * 5) == Chance.roll_each(one_by_one, [sides, 4] * 5)
        assert together.successes(40, sides, face) == Chance.successes(one_by_one, 40, sides, face)


def flow_at(step):
    return Flow(TOY, Position(None, [Thread(0, [step])], [Habits()]))


class Order(Ask):
    def form(self, state):
        sugar = Number("sugar", "Sugar", 2, 2, when=("drink", ["tea"]))
        return Form("Your order", [Pick("drink", "Drink", ["tea", "water"]), sugar], rule="TOY-1")

    def sample(self, state, rng):
        return {"drink": "tea"}

    def resolve(self, play, drink, sugar):
        pass


def test_the_fields_that_a_prompt_leaves_to_chance_follow_those_that_it_samples():
    flow = flow_at(Order(0))
    for seed in range(10):
        assert guess(flow, flow.asked[0], Random(seed)) == {"drink": "tea", "sugar": 2}


class Shrug(Ask):
    def form(self, state):
        never()

    def resolve(self, play):
        play.say("A shrug.", rule="TOY-1")


def test_a_playout_words_no_form_that_takes_no_values():
    flow = flow_at(Shrug(0))
    play_out(flow, ["random"], Seeded(0), Random(0), most_moves=1)
    assert flow.asked == []


@pytest.mark.parametrize(("is_heard", "lines"), [(True, ["A shrug."]), (False, [])])
def test_a_move_that_is_not_heard_keeps_no_log(is_heard, lines):
    flow = flow_at(Shrug(0))
    assert [line.text for line in flow.answer(flow.asked[0], {}, Seeded(0), is_heard=is_heard).log] == lines


class Wave(Ask):
    samples_all = True

    def form(self, state):
        never()

    def form_fields(self, state):
        return [Pick("hand", "Hand", ["left", "right"])]

    def sample(self, state, rng):
        return {"hand": "left"}

    def resolve(self, play, hand):
        assert hand == "left"


def test_a_playout_words_no_form_whose_fields_are_given_apart_and_still_counts_the_decision():
    flow = flow_at(Wave(0))
    assert play_out(flow, ["random"], Seeded(0), Random(0), most_moves=1).decisions == 1


class Nod(Prompt):
    def resolve(self, play):
        play.state.append(self.seat)


class Cough(Nod):
    whim = 0


class Nods(SeatBySeat):
    lasts = True

    def prompts_for(self, state, asked):
        state.append("prompts")
        left = [seat for seat in (1, 0) if seat not in state and seat not in asked]
        return [Nod(left[0])] if left else []

    def options_for(self, state, seat):
        state.append("options")
        return [Cough(seat)]


def test_seats_asked_side_by_side_each_have_a_turn_and_a_random_playout_works_out_only_the_first():
    flow = Flow(TOY, Position([], [], [Habits(), Habits()]))
    flow.position.begin([Shrug(0), Shrug(0), Nods()])
    play_out(flow, ["random"] * 2, Seeded(0), Random(0), most_moves=2)
    assert flow.position.state == ["prompts", "options"]
    assert [each.prompt for each in flow.asked] == [Nod(1), Nod(0)]
    assert [[each.prompt for each in flow.options(seat)] for seat in (0, 1)] == [[Cough(0)], [Cough(1)]]
    assert play_out(flow, ["random"] * 2, Seeded(0), Random(0), most_moves=9).decisions == 2
    assert [each for each in flow.position.state if each in (0, 1)] == [1, 0]


class Weighed(Step):
    def prompts(self, state):
        return [Nod(0), Cough(0)]

    def in_order(self, state, prompts):
        state.append("weighed")
        return prompts[::-1]


def test_the_usual_prompt_is_put_first_once_a_pause_and_never_for_the_random_bot():
    flow = Flow(TOY, Position([], [Thread(0, [Weighed(), Weighed()])], [Habits()]))
    play_out(flow, ["random"], Seeded(0), Random(0), most_moves=1)
    assert flow.position.state == [0]
    assert [each.prompt for each in flow.required(0)] == [Cough(0), Nod(0)]
    assert (flow.next_prompt, flow.position.state) == (Cough(0), [0, "weighed"])


class Dither(Ask):
    def form(self, state):
        return Form("Dither", [Number("number", "Number", 1, 9)], rule="TOY-1")

    def resolve(self, play, number):
        if number < 9:
            play.then(Shrug(0))
            raise Refused("Higher.")


def test_a_refused_answer_leaves_no_step_behind_in_a_playout():
    flow = flow_at(Dither(0))
    play_out(flow, ["random"], Seeded(0), Random(0), most_moves=1)
    assert flow.asked == []


def check_short_cuts(flow, idea):
    """What a prompt gives a playout in place of its form must agree with the form."""
    prompt, fields = idea.chosen.prompt, idea.form.fields
    if type(prompt).form_fields is not Prompt.form_fields:
        given = prompt.form_fields(flow.position.state)
        assert [field.describe() for field in given] == [field.describe() for field in fields], prompt
    if prompt.samples_all:
        read = forms.read(fields, forms.write(fields, idea.values))
        assert read == dict.fromkeys(read) | idea.values, prompt


def play_aloud(flow, chance, rng, moves):
    for _ in range(moves):
        for idea in ideas(flow, flow.asked[0].prompt.seat, "random", rng) if flow.asked else ():
            check_short_cuts(flow, idea)
            try:
                flow.answer(idea.chosen, idea.values, chance)
            except Refused:
                continue
            break


@pytest.mark.parametrize(
    ("game", "scenario"),
    [
        pytest.param(game, scenario, id=f"{game.id}/{scenario.id}")
        for game in shelf.installed().values()
        for scenario in game.scenarios
        if scenario.id != "open"
    ],
)
def test_a_playout_comes_to_the_same_position_as_a_game_with_every_form_and_log_line(game, scenario):
    setup = game.setup(scenario.id, [None] * scenario.seats, scenario.brief, unattended=True)
    chance, again = Seeded(1), Seeded(1)
    quiet, aloud = Flow.start(game, setup, chance)[0], Flow.start(game, setup, again)[0]
    play_out(quiet, ["random"] * scenario.seats, chance, Random(1), 150)
    play_aloud(aloud, again, Random(1), 150)
    assert msgspec.json.encode(quiet.position) == msgspec.json.encode(aloud.position)


def test_an_assured_name_reads_its_field_and_is_not_saved():
    class Table(msgspec.Struct):
        fight: int | None = None
        combat = Assured[int]("fight")

    table = Table()
    table.fight = 3
    assert (table.combat, msgspec.to_builtins(table)) == (3, {"fight": 3})
