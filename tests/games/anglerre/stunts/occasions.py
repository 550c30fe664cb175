"""Occasions on which Ann rolls. Each takes her sheet, throws 0 for her, and leaves the roll open."""

import pytest

from tests.games.anglerre.table import fight, foe, hero, scene

QUICK = {"Alertness": 8, "Empathy": 8}


def row(stunt, *values):
    """A row of a table, which begins with the stunt that it shows."""
    return pytest.param(stunt, *values, marks=pytest.mark.stunt(stunt), id=stunt)


def side(actor):
    return next(each for each in actor.table.roll.sides if each.who == actor.id)


def effort(actor):
    return side(actor).total


def toggles(actor):
    is_offered = "UseStunt" in actor.asked + actor.offered
    return actor.options("UseStunt", "stunt") if is_offered else []


def claims(actor, *labels):
    for label in labels:
        actor.does("UseStunt", stunt=label)


def attempts(actor, task, *throws, ruling=None, **answer):
    """The Story Teller rules on it, if the task is one that needs a ruling."""
    if ruling is None:
        actor.does("Attempt", *throws, task=task, **answer)
    else:
        actor.does("Attempt", task=task, **answer)
        actor.table.referee.does("Judge", *throws, **ruling)


def tries(task, skill=None, **ruling):
    def occasion(ann):
        ann, _ = scene(ann, foe())
        answer = {"skill": skill} if skill else {}
        attempts(ann, task, 0, ruling=ruling or None, **answer)
        return ann

    return occasion


def rolls(skill, **ruling):
    return tries("A test", skill, **{"base": 8} | ruling)


def studies(task, skill, **ruling):
    """The scene is what she studies."""

    def occasion(ann):
        (ann,) = scene(ann)
        answer = {"skill": skill} if skill else {}
        attempts(ann, task, 0, ruling=ruling or None, holder="A test", **answer)
        return ann

    return occasion


def reads(ann):
    ann, ogre = scene(ann, foe(Rapport=8))
    ann.does("Attempt", task="Read a person")
    ogre.does("Pass", 0, 0)
    return ann


def resists(skill, against):
    """A contest outside any conflict, which the ogre is winning."""

    def occasion(ann):
        ann, ogre = scene(ann, foe())
        attempts(ogre, "A contest", +5, 0, skill=against, ruling={"against": skill})
        return ann

    return occasion


def attacks(means="Fists", **ogre):
    def occasion(ann):
        guarded = {"Athletics": 8, "Resolve": 8, "Alertness": -1} | ogre
        ann, _ = fight(ann, foe(**guarded))
        ann.does("Attack", *[0] if ogre.get("tier") == "thing" else [0, 0], means=means)
        return ann

    return occasion


def defends(means="Fists", **ogre):
    def occasion(ann):
        ann, attacker = fight(ann, foe(**QUICK | ogre))
        attacker.does("Attack", +5, 0, means=means)
        return ann

    return occasion


def manoeuvres(skill):
    def occasion(ann):
        ann, _ = fight(ann, foe(Athletics=8, Resolve=8, Alertness=-1))
        ann.does("Manoeuvre", 0, 0, skill=skill)
        return ann

    return occasion


def buys(ann):
    (ann,) = scene(ann)
    ann.does("PayFor", what="An expert", rating=4)
    ann.table.referee.does("Pass", 0)
    return ann


def ann_with(stunt, **sheet):
    return hero(stunts=[stunt], **sheet)


def dented(*stunts, **sheet):
    """Ann, at leisure, with a Minor consequence on her Light Armour, which is of Great quality."""
    ann, ogre = table = fight(hero(stunts=stunts, gear=["Light Armour"], **sheet), foe(**QUICK))
    ogre.does("Attack", +2, 0)
    ann.does("TakeHit", ways=["Light Armour"])
    table.referee.amends(ogre, out=True)
    table.settles()
    return ann
