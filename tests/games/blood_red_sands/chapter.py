"""Shorthand for the tests of a Chapter, on top of `tale.py`."""

from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.tale import tale


def midway(**more):
    """A `tale` that unpacks to the players named. Unless named, the hero is at the hill."""
    table = tale(**more)
    table.named -= "hero" not in more
    return table


def hurt(chronicler, *dice, offer=("yard-d6-0",), **more):
    """Narrate the loss of these Traits."""
    chronicler.does("InflictPain", dice=list(dice), offer=list(offer), **more)


def afflict(chronicler, component, *rows, **more):
    """Narrate other Pain on one Component: a Weakness, unless the rows say otherwise."""
    hurt(chronicler, other=[{"component": component} | row for row in rows or [{}]], **more)


def held(place, *, barred=False):
    return {"kind": "constrain", "place": place, "barred": barred}


def accept(target):
    """Nobody Contests it."""
    target.does("TakeThePain")
    target.table.let_it_pass()


def clash(chronicler, target, *, rolls=ANY, spoils=()):
    """The target fights the Pain on offer, and surrenders at once. `rolls` are for what follows the Clash."""
    target.does("Defy")
    target.does("CallSpoils")
    target.table.to_arms()
    target.does("ProposeSurrender", spoils=list(spoils))
    chronicler.accepts(rolls=rolls)


def next_chapter(table, *, told_by):
    """The Chronicler passes, and those with precedence leave the tale to this player."""
    table.seats[table.state.chronicler].does("PassTheTale", rolls=ANY)
    take_up(told_by)


def take_up(seat):
    while not seat.may("TakeTheTale"):
        seat.table.waiting_for[0].does("LeaveTheTale", rolls=ANY)
    seat.does("TakeTheTale")


def cast(table):
    """The names of those in the scene."""
    return [each.name for each in table.state.living if table.state.is_here(each)]


def kinds(table):
    """What play is waiting for, seat by seat."""
    return {seat.name: seat.asked for seat in table.waiting_for}
