"""The true chance of something, from playing an answer through the rules with every face of every die."""

import re
from collections import Counter
from fractions import Fraction
from math import prod

from longtable.engine import forms


class _OneMore(Exception):
    pass


class _Faces:
    def __init__(self, rolled):
        self._left = iter(rolled)

    def roll(self, sides):
        if (found := next(self._left, None)) is None:
            raise _OneMore(sides)
        return found[0]


def shares(play):
    """`play(chance)` gives an outcome, and starts afresh each time. This gives the chance of each outcome."""
    found, pending = Counter(), [()]
    while pending:
        rolled = pending.pop()
        try:
            found[play(_Faces(rolled))] += Fraction(1, prod(sides for _, sides in rolled))
        except _OneMore as more:
            (sides,) = more.args
            pending += [(*rolled, (face, sides)) for face in range(1, sides + 1)]
    assert found.total() == 1
    return found


def outcomes(flow, seat, kind, answer, judge, *, midway=False):
    """The chance of each result of `judge(flow)`, once a prompt is answered. It gives None for "not yet".

    Play goes on with the usual answers until it gives something else. With `midway` it is also asked
    before each die, which spares the rolls that come after the one that matters.
    """
    key = next(each.key for each in flow.open_to(seat) if type(each.prompt).__name__ == kind)

    def play(chance):
        twin = flow.copy()
        chosen, wire = twin.find(seat, key), answer
        for _ in range(20):
            try:
                twin.answer(chosen, forms.read(twin.form(chosen).fields, wire), chance)
            except _OneMore:
                if not midway or judge(twin) is None:
                    raise
            if (verdict := judge(twin)) is not None:
                return verdict
            chosen, wire = twin.asked[0], {}
        raise AssertionError("Play never came to an outcome.")

    return shares(play)


def stated(says):
    """The exact chances in a text, in order: the fraction if one is shown, or else the percentage."""
    found = re.findall(r"(?<!about )(?<!\d)(\d+)%(?: \((\d+/\d+)\))?", says)
    return [Fraction(fraction) if fraction else Fraction(int(whole), 100) for whole, fraction in found]


def told(seat, kind, judge, **answer):
    """At a refereed table: the chances that a preview states, and those of each result of `judge(state)`."""
    says, flow = seat.foresees(kind, **answer).says, seat.table.match.flow
    wire = seat._wire(kind, answer)
    return stated(says), outcomes(flow, seat.seat, kind, wire, lambda twin: judge(twin.position.state))
