"""Whole actions in one line: a move, and then every window let pass, with one script of dice for them all."""

import tomlkit

from longtable.engine.chance import Scripted, Seeded
from longtable.games.anglerre.rules.basics import aspects
from tests.games.anglerre.table import d6


def _script(throws):
    faces = [[each] if isinstance(each, d6) else [max(each, 0) + 1, max(-each, 0) + 1] for each in throws]
    return Scripted(*(int(face) for throw in faces for face in throw))


def _move(seat, prompt, answer, chance):
    table = seat.table
    table.accept(table.match.move(seat.seat, seat.prompt(prompt)["id"], seat._wire(prompt, answer), chance))


def _settle(table, chance):
    while passing := [seat for seat in table.waiting_for if "Pass" in seat.asked]:
        _move(passing[0], "Pass", {}, chance)
    assert not chance.faces, "The action left scripted faces unused."


def go(seat, prompt, /, *throws, **answer):
    chance = _script(throws)
    _move(seat, prompt, answer, chance)
    _settle(seat.table, chance)


def by_chance(seat, prompt, seed, /, **answer):
    _move(seat, prompt, answer, Seeded(seed))


def tries(actor, task, /, *throws, **answer):
    """Each answer goes to the player's form if that has the field, and else to the Story Teller's ruling."""
    table, chance = actor.table, _script(throws)
    own = [field["name"] for field in actor.prompt("Attempt")["fields"] if field["name"] in answer]
    _move(actor, "Attempt", {"task": task} | {name: answer.pop(name) for name in own}, chance)
    if answer or "Judge" in table.referee.asked:
        _move(table.referee, "Judge", answer, chance)
    _settle(table, chance)


def totals(table):
    """Of both sides of the last roll."""
    return table.roll.actor.total, table.roll.other.total


def took(table):
    """The last time that something was said to take."""
    said = [line for line in table.watcher.heard.splitlines() if line.startswith("It takes ")]
    return said[-1].removeprefix("It takes ").rstrip(".") if said else None


def owned(actor):
    return [gear.id for gear in actor.gear]


def held(actor):
    return [each.stunt.name for each in actor.stunts]


def gear_aspects(actor):
    return [each.text for each in aspects.of_gear(actor.figure)]


def marked_as(kind, text=None):
    return {"text": text or f"Something {kind.title()}", "kind": kind}


def file_with(**entries):
    return tomlkit.dumps({"game": "anglerre"} | entries)
