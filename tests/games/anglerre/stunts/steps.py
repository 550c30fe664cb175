"""The few steps that most tests of a stunt share."""

import pytest

from longtable.games.anglerre.content import TASKS


def rows(*table):
    """Each row starts with its stunt, which marks it."""
    return [pytest.param(*row, marks=pytest.mark.stunt(row[0]), id=row[0]) for row in table]


def skilled(ratings):
    return {skill.replace(" ", "_"): rating for skill, rating in ratings.items()}


def tries(actor, task, *throws, skill=None, on=None, **ruling):
    """An attempt and any ruling on it, as far as the dice."""
    about = TASKS[task]
    answer = {"task": task} | ({"skill": skill} if skill else {}) | ({about.target: on} if on else {})
    if about.factors or about.difficulty is None or about.opposed == ["*"]:
        actor.does("Attempt", **answer)
        actor.table.referee.does("Judge", *throws, **ruling)
    else:
        actor.does("Attempt", *throws, **answer)


def claimable(actor):
    return actor.options("UseStunt", "stunt") if "UseStunt" in actor.asked + actor.offered else []


def claims(actor, words, *throws):
    """What claiming a stunt adds to the actor's side of the open roll."""

    def total():
        return next(side.total for side in actor.table.roll.sides if side.who == actor.id)

    before = total()
    actor.does("UseStunt", *throws, stunt=words)
    return total() - before


def hinders(table, amount, source):
    table.referee.does("Adjust", amount=-amount, source=source)


def calls_on(actor, use, **more):
    actor.does("CallOnStunt", use=use, **more)


def time_taken(table):
    """Finish the open task with every usual answer, and say how long it took."""
    table.settles()
    while open_ := [
        (seat, kind)
        for seat in table.waiting_for
        for kind in seat.asked
        if kind in ("SpendShifts", "TellThem", "Brew")
    ]:
        open_[0][0].does(open_[0][1])
    said = [entry.text for entry in table.log if entry.text.startswith("It takes ")]
    return said[-1].removeprefix("It takes ").removesuffix(".")
