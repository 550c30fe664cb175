"""What the tests of creatures share."""

from random import Random

from longtable.engine.bots import ideas
from tests.games.anglerre.table import foe, hero

SIZE = {"text": "Enormous", "kind": "size"}
WEAKNESS = {"text": "Silver", "kind": "minor weakness"}


def poor(name="Ann", **more):
    """A hero with no Fate points, who is never asked to add to a roll."""
    return hero(name, fate=0, **more)


def beast(*stunts, name="Beast", **more):
    """A foe that acts before the heroes."""
    return foe(name, stunts=stunts, **{"Alertness": 1} | more)


def takes(victim, *throws, **how):
    """Everyone lets the roll stand, and the victim takes the hit as suggested or as told."""
    while "TakeHit" not in victim.asked:
        next(seat for seat in victim.table.waiting_for if "Pass" in seat.asked).does("Pass")
    victim.does("TakeHit", *throws, **how)


def strikes(attacker, victim, throw, *, by="Attack", ways=None, **how):
    """A whole hit, against a defence that throws 0."""
    attacker.does(by, throw, 0, target=victim, **how)
    takes(victim, **({} if ways is None else {"ways": ways}))
    victim.table.settles()


def tags(attacker, victim, text):
    """The attack is rolled and hits, and the attacker then tags an aspect."""
    while "Invoke" not in attacker.asked:
        victim.does("TakeHit" if "TakeHit" in victim.asked else "Pass")
    attacker.does("Invoke", aspect=text)


def told(table, text):
    table.referee.does("ShareSecret", aspect=text)


def would(actor):
    """The kind of prompt that the bot would answer, and its answer."""
    idea = next(iter(ideas(actor.table.match.flow, actor.seat, "steady", Random(1))))
    return type(idea.chosen.prompt).__name__, idea.values
