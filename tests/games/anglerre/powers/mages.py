"""Casters and their patients, for the tests of single powers."""

import pytest

from tests.games.anglerre.errands import go, marked_as
from tests.games.anglerre.table import foe, hero

rule, stunt = pytest.mark.rule, pytest.mark.stunt


def each(name, *values):
    """One case of a test, for one trapping or stunt."""
    return pytest.param(name, *values, marks=stunt(name))


def mage(*stunts, name="Ann", **more):
    return hero(name, stunts=stunts, **{"fate": 0, "aspects": [marked_as("power")]} | more)


def friend(name="Bob", **more):
    return hero(name, **{"fate": 0} | more)


def witch(*stunts, name="Hag", **more):
    return foe(name, stunts=stunts, **{"aspects": [marked_as("power")]} | more)


def casts(actor, working, *throws, on=None, **how):
    targets = {"targets": on if isinstance(on, list) else [on]} if on else {}
    go(actor, "Cast", *throws, working=working, **targets, **how)


def takes(actor, *throws, grade=""):
    """The hit that is waiting, as stress or as one consequence."""
    if grade or "TakeHit" in actor.asked:
        go(actor, "TakeHit", *throws, ways=[f"{grade} ("] * bool(grade))


def wounds(hag, victim, *grades):
    """By a witch with Average War."""
    for grade in grades:
        casts(hag, "Battle Magic", 0, 0, on=victim)
        takes(victim, grade=grade)


def laid(holder):
    """The aspects that spells have put on it."""
    return [aspect.text for aspect in holder.aspects if aspect.spell]


def here(table):
    return table.state.zones[0]


def spans(table):
    return [spell.time for spell in table.state.spells]


def waits(table, time, *throws):
    go(table.referee, "PassTime", *throws, time=time)


def idles(*actors):
    for actor in actors:
        go(actor, "FullDefence")


def heard(table):
    return table.watcher.heard
