from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from longtable.dice import grammar, parse, remarks
from longtable.dice.chart import chart
from longtable.engine import Refused


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        ("D20", "1d20"),
        (" 4 D 6 K H 3\t+\n1 ", "4d6kh3 + 1"),
        ("4d6 d l", "4d6dl1"),
        ("4df+D%", "4dF + 1d%"),
        ("4d6k3!RO=1", "4d6ro1!kh3"),
        ("2d6ro<3>=7", "2d6ro<3 >= 7"),
        ("{3d4+2d8}KH2", "{3d4 + 2d8}kh2"),
        ("{2d6+1,d12}kl", "{2d6 + 1, 1d12}kl1"),
        ("((1+d4))x2", "(1 + 1d4) * 2"),
        ("1+(d4*2)-(3-d6)", "1 + 1d4 * 2 - (3 - 1d6)"),
        ("+d6--1", "1d6 - -1"),
        ("(d20==20)*d6", "(1d20 = 20) * 1d6"),
        ("\ufeff2d6\u00a0\u00d7\u202f3 \u2212 1 \u2013 1\u2265\uff19", "2d6 * 3 - 1 - 1 >= 9"),
    ],
)
def test_how_it_was_read(typed, read_as):
    assert str(parse(typed)) == read_as


@pytest.mark.parametrize(("text", "total"), [("2+3*4", 14), ("9-3-2", 4), ("-2*-3", 6), ("1+1>=3-1", 1)])
def test_arithmetic_binds_as_usual(text, total):
    assert parse(text).odds() == {total: 1}


def test_a_roll_asks_for_whole_handfuls_and_shows_what_fell():
    asked, handfuls = [], iter([[1, 2, 6, 1], [4], [3]])
    rolled = parse("3d6ro1!kh2 - dF").roll(lambda sides: asked.append(sides) or next(handfuls))
    assert asked == [[6, 6, 6, 3], [6], [6]]
    assert (rolled.total, rolled.shown) == (14, "3d6ro1!kh2 [1→4, (2), 6+3] - 1dF [-1]")
    assert [die.kept for die in rolled.dice] == [True, False, True, True]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("1d1!", "limit for ! is 2 sides"),
        ("1d0", "limit is 1 side"),
        ("0d6", "limit is 1 die"),
        ("99999d99999", "99,999 dice: the limit is 1,000"),
        ("600d6+600d6", "1,200 dice: the limit is 1,000"),
        ("d1000001", "sides: the limit is 1,000,000"),
        pytest.param("(" * 5000 + "1" + ")" * 5000, "limit is 20", id="brackets"),
        pytest.param("9" * 5000, "limit is 1,000 characters", id="length"),
        pytest.param("9" * 900, "limit is 1,000,000,000", id="number"),
        pytest.param("1+" * 400 + "1", "401 terms: the limit is 100", id="terms"),
        ("999999999*999999999", "limit is 1,000,000,000,000,000"),
        ("d1000*d1000*d1000", "totals: the limit is 20,000"),
        ("200d20kh100", "limit is 2,000,000 steps"),
        ("3d1000kh2", "values: the limit is 500"),
        ("1000d2!kh1", "limit is 3,000 digits"),
        ("2d6kh3", "cannot keep 3 out of only 2"),
        ("4d6kh2dl2", "nothing to add up"),
        ("{d6+2}kh1", "only dice joined by +"),
        ("d6!!", "Write ! once"),
        ("d6ro1ro2", "Write ro once"),
        (" ", "Say which dice"),
        ("2d6+", "after “2d6+”. Put a number or dice there"),
        ("2d", "Give the sides after d"),
        ("1 0d6", "“0d6” after “1”. Put +, - or * between"),
        ("d6²", "Cannot read “²”"),
        ("2d6/2", "no division"),
        ("1.5*d6", "whole numbers"),
        ("4d6d1", "as in 4d6dl1"),
        ("2d6r1", "as in 2d6ro1"),
        ("(d4+d8)kh1", "use braces"),
        ("{(d4+d8}kh1", "Close the bracket with )"),
        ("d6)", "never opened"),
        ("d20=>15", "as >= or <="),
        ("1<d6<4", "Compare only once"),
        ("fireball", "Cannot read"),
    ],
)
def test_a_refusal_names_the_limit_or_the_place_and_the_fix(text, says):
    with pytest.raises(Refused) as refusal:
        parse(text)
    assert says in refusal.value.message


def test_dice_too_many_to_count_can_still_be_rolled():
    expression = parse("1000d1000", only_to_roll=True)
    assert expression.roll(list).total == 1_000_000
    with pytest.raises(Refused, match="limit"):
        expression.odds()


PIECES = st.sampled_from([*"0123dF%!+-*(){},<=> ", "d4", "2d3", "kh", "dl", "ro"]) | st.characters()


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(PIECES, max_size=8).map("".join))
def test_any_text_is_refused_or_reads_back_the_same(text):
    with suppress(Refused):
        expression = parse(text, only_to_roll=True)
        assert parse(str(expression), only_to_roll=True) == expression


@pytest.mark.parametrize(
    ("text", "notation", "remark"),
    [
        ("2d6 + 1 damage to 3 ghouls", "2d6 + 1", "damage to 3 ghouls"),
        ("4 d 6 kh 3 for Might", "4 d 6 kh 3", "for Might"),
        ("d20, (sneaking)", "d20", "(sneaking)"),
        ("d20 🗡", "d20", "🗡"),
        ("d6#3 ghouls", "d6", "3 ghouls"),
        ("d6 * (d4 + dF)", "d6 * (d4 + dF)", ""),
        ("4d6 kj3", "4d6 kj3", ""),
        ("d20 +might", "d20 +might", ""),
    ],
)
def test_a_remark_starts_at_plain_words_and_never_swallows_a_slip(text, notation, remark):
    assert remarks.split(text) == (notation, remark)


def rows(text):
    return [(bar.totals, bar.chance, bar.at_least, bar.length) for bar in chart(parse(text), 21).bars]


def test_a_chart_has_a_bar_for_each_total_or_for_each_run_of_them():
    assert rows("2d2") == [
        ("2", "25.0%", "100%", 50),
        ("3", "50.0%", "75.0%", 100),
        ("4", "25.0%", "25.0%", 50),
    ]
    assert rows("d16>1") == [("No", "6.3%", "100%", 7), ("Yes", "93.8%", "93.8%", 100)]
    assert rows("d%") == [
        (f"{n + 1} to {n + 5}", "5.0%", f"{100 - n}.0%" if n else "100%", 100) for n in range(0, 100, 5)
    ]


@pytest.mark.parametrize("text", ["100d6", "d6!", "d20*d20-d100", "(d1000>999)*d50*1000000", "20d2"])
def test_a_chart_stays_short_and_calls_nothing_sure_or_impossible_that_is_not(text):
    _, chances, at_least, _ = zip(*rows(text), strict=True)
    assert len(chances) <= 21
    assert not {"0.0%", "100.0%"} & {*chances, *at_least}
    assert sum(float(chance.strip("<>%")) for chance in chances) == pytest.approx(100, abs=1)


@pytest.mark.parametrize("text", ["d1", "d20", "1d6", "99d999", "2d6+1", "3d8 - 999", "d4+0", "d4 +007"])
def test_simple_dice_are_read_as_the_grammar_would(text):
    assert parse(text, only_to_roll=True).root == grammar.read(text)
