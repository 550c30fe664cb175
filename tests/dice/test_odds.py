"""The roller and the odds, each against a brute force that shares nothing with them but the notation."""

import operator
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod
from typing import NamedTuple

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from longtable.dice import parse

DEPTH = 10
SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
TESTS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq}


class Case(NamedTuple):
    text: str
    falls: list[tuple[int, Fraction]]
    """Every way that the dice can fall: its total and its chance."""


def die(sides, reroll=None, explodes=False):
    values = [-1, 0, 1] if sides == "F" else list(range(1, sides + 1))
    each = Fraction(1, len(values))

    def onward(value, left):
        if not (explodes and left and value == values[-1]):
            return [(value, 1)]
        return [(value + more, each * chance) for face in values for more, chance in onward(face, left - 1)]

    firsts = []
    for value in values:
        is_rerolled = reroll and TESTS[reroll[0]](value, reroll[1])
        firsts += [(second, each * each) for second in values] if is_rerolled else [(value, each)]
    falls = [(total, first * chance) for value, first in firsts for total, chance in onward(value, DEPTH)]
    return Case(f"d{sides}" + (f"ro{reroll[0]}{reroll[1]}" if reroll else "") + "!" * explodes, falls)


def together(text, cases, total):
    falls = product(*(case.falls for case in cases))
    return Case(text, [(int(total([v for v, _ in fall])), prod(c for _, c in fall)) for fall in falls])


def keeping(text, cases, keeps):
    def total(values):
        for how, count in keeps:
            values = sorted(values, reverse=how[1] == "h")
            values = values[:count] if how[0] == "k" else values[count:]
        return sum(values)

    return together(text + "".join(f"{how}{count}" for how, count in keeps), cases, total)


@st.composite
def cases(draw, room=200, depth=2):
    """An expression whose dice can fall in not many more than `room` ways."""
    shape = draw(
        st.sampled_from(["pool", "pool", "pair", "pair", "totals", "minus", "number"][: 7 if depth else 1])
    )
    if shape == "number" or room < 3:
        number = draw(st.integers(0, 7))
        return Case(str(number), [(number, Fraction(1))])
    if shape == "minus":
        inner = draw(cases(room, depth - 1))
        return together(f"-({inner.text})", [inner], lambda values: -values[0])
    members, texts = [], []
    for _ in range(2 if shape == "pair" else draw(st.integers(1 if shape == "pool" else 2, 3))):
        if shape == "pool":
            sides = draw(st.sampled_from([4, 2, 3, "F", 1, 6]))
            reroll = draw(st.none() | st.tuples(st.sampled_from(list(TESTS)), st.integers(0, 3)))
            member, count = (
                die(sides, reroll, sides != 1 and draw(st.integers(0, 3)) == 3),
                draw(st.integers(1, 4)),
            )
            while count > 1 and len(member.falls) ** count > room:
                count -= 1
            if members and len(member.falls) > room:
                break
            texts.append(f"{count}{member.text}")
        else:
            member, count = draw(cases(room // 2, depth - 1)), 1
            texts.append(f"({member.text})")
        members += [member] * count
        room //= len(member.falls) ** count
    if shape == "pair":
        sign, work = draw(st.sampled_from([*SIGNS.items(), *TESTS.items()]))
        return together(sign.join(texts), members, lambda values: work(*values))
    keeps, left = [], len(members)
    while left > 1 and len(keeps) < 2 and draw(st.integers(0, 2)):
        keeps.append((draw(st.sampled_from(["kh", "kl", "dh", "dl"])), draw(st.integers(1, left - 1))))
        left = keeps[-1][1] if keeps[-1][0][0] == "k" else left - keeps[-1][1]
    text = texts[0] if len(texts) == 1 else "{" + ("+" if shape == "pool" else ",").join(texts) + "}"
    return keeping(text, members, keeps)


def tally(falls):
    odds = Counter()
    for total, chance in falls:
        odds[total] += chance
    return dict(sorted(odds.items()))


def every_roll(expression):
    """Run the roller once for each sequence of faces that it can ask for, turning them like an odometer."""
    wheels = []
    while True:
        turned = iter(list(wheels))

        def face(sides, turned=turned):
            if (wheel := next(turned, None)) is None:
                wheels.append(wheel := [1, sides])
            return wheel[0]

        total = expression.roll(lambda sides: [face(each) for each in sides]).total
        yield total, Fraction(1, prod(sides for _, sides in wheels))
        while wheels and wheels[-1][0] == wheels[-1][1]:
            wheels.pop()
        if not wheels:
            return
        wheels[-1][0] += 1


@settings(derandomize=True, database=None, deadline=None, max_examples=120)
@given(cases())
@example(keeping("{3d4+2d3}", [die(4)] * 3 + [die(3)] * 2, [("kh", 2)]))
@example(keeping("4d4", [die(4)] * 4, [("dh", 1), ("dl", 1)]))
@example(keeping("3d2!", [die(2, explodes=True)] * 3, [("kl", 2)]))
@example(keeping("2d3ro=3!", [die(3, ("=", 3), True)] * 2, []))
@example(die(4, ("<", 5)))
@example(keeping("2dF!", [die("F", explodes=True)] * 2, []))
def test_the_odds_and_the_roller_agree_with_brute_force(case):
    expression, expected = parse(case.text), tally(case.falls)
    assert list(expression.odds().items()) == list(expected.items())
    assert tally(every_roll(expression)) == expected
    assert parse(str(expression)) == expression


@pytest.mark.parametrize(
    ("text", "total", "chance"),
    [
        ("d6-d6", -5, Fraction(1, 36)),
        ("4d6kh3", 18, Fraction(21, 1296)),
        ("4dF+3", 3, Fraction(19, 81)),
        ("d%<=35", 1, Fraction(35, 100)),
        ("2d1000kh", 1000, Fraction(1999, 1000**2)),
        ("d6!", 66, Fraction(1, 6**11)),
        ("100d6", 102, Fraction(100 + comb(100, 2), 6**100)),
        ("1000d2", 1500, Fraction(comb(1000, 500), 2**1000)),
        ("20d20kh5", 100, Fraction(sum(comb(20, n) * 19 ** (20 - n) for n in range(5, 21)), 20**20)),
        ("10d10!", 11, Fraction(10, 10**10)),
        ("{d4+d6+d8+d10+d12+d20+d%}kh3", 3, Fraction(1, 4 * 6 * 8 * 10 * 12 * 20 * 100)),
    ],
)
def test_known_chances_of_dice_too_many_for_brute_force(text, total, chance):
    odds = parse(text).odds()
    assert (odds[total], sum(odds.values())) == (chance, 1)


def test_changing_the_odds_does_not_change_them_for_the_next_caller():
    parse("d2").odds().clear()
    assert parse("d2").odds() == {1: Fraction(1, 2), 2: Fraction(1, 2)}
