"""Ann as the user of one power, and the steps that tests of trappings and stunts share."""

import pytest

from tests.games.anglerre.errands import go, marked_as
from tests.games.anglerre.table import foe, hero

GIFT = marked_as("power")


def shows(*names):
    """Mark a test with the trappings and stunts that it shows."""

    def marked(test):
        for name in names:
            test = pytest.mark.stunt(name)(test)
        return test

    return marked


def adept(power, *stunts, rating=4, name="Ann", **more):
    return hero(name, **{"fate": 0, power: rating, "aspects": [GIFT], "stunts": stunts} | more)


def rival(power, *stunts, rating=4, name="Witch", **more):
    return foe(name, **{power: rating, "aspects": [GIFT], "stunts": stunts} | more)


def casts(actor, working, *throws, **how):
    go(actor, "Cast", *throws, working=working, **how)


def workings(actor):
    return [each["id"] for each in actor.field("Cast", "working")["options"]]


def gained(actor):
    return [text for text in actor.texts if text != GIFT["text"]]


def marks(table, zone="Here"):
    return [aspect.text for each in table.state.zones if each.label == zone for aspect in each.aspects]


def running(table):
    return [spell.text for spell in table.state.spells]


def passes(table, *throws, time="a minute"):
    go(table.referee, "PassTime", *throws, time=time)


def bears(actor, *ways, **how):
    """It takes the hit that is due, if it has any say in that."""
    if "TakeHit" in actor.asked:
        go(actor, "TakeHit", ways=list(ways), **how)


def falls(victim, victor):
    bears(victim)
    go(victor, "WordDefeat")


def answered(table):
    """What the Story Teller is asked. The answer must reach the log."""
    question = table.referee.prompt("TellThem")["label"]
    table.referee.does("TellThem", answer="So it is.")
    assert "So it is." in table.players[0].heard
    return question


def allows(actor, working, *throws, **how):
    """What the Story Teller must first allow."""
    actor.does("Cast", working=working, **how)
    title = actor.table.roll.title
    go(actor.table.referee, "Pass", *throws)
    return title.partition(" (if ")[2].removesuffix(")")
