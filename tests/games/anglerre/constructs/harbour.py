"""A table in free play with constructs on it.

ann, ship = afloat(craft(Water_Manoeuvre=3), hero(Pilot=2))
"""

from tests.games.anglerre.errands import file_with, go
from tests.games.anglerre.table import Actor, hero, scene

DAY, WEEK = 86400, 604800


def craft(name="Gull", aspects=(), **more):
    """A capitalised keyword is a skill: its rating, its rating and its choice, or a list of those."""
    skills = []
    for key in [key for key in more if key[0].isupper()]:
        given = more.pop(key)
        for each in given if isinstance(given, list) else [given]:
            rating, choice = each if isinstance(each, tuple) else (each, "")
            skills.append({"skill": key.replace("_", " "), "rating": rating, "choice": choice})
    legends = [{"text": each} if isinstance(each, str) else each for each in aspects]
    return {"name": name, "scale": 4, "skills": skills, "aspects": legends} | more


def latest(table):
    return Actor(table, table.state.great[-1].id)


def bring(table, sheet, **answer):
    """The Story Teller gives it to the first hero, who takes command unless already aboard another."""
    table.referee.does(
        "BringConstruct",
        construct=sheet if isinstance(sheet, str) else file_with(construct=[sheet]),
        **answer,
    )
    return latest(table)


def afloat(sheet, *cast, **staging):
    table = scene(*(cast or [hero()]), **staging)
    return [*table, bring(table, sheet)]


def rules(construct, prompt, /, *throws, **answer):
    """The Story Teller does something with the first construct that the prompt is open for."""
    go(construct.table.referee, prompt, *throws, **answer)


def damage(construct, grade, part=None):
    rules(construct, "Befall", harm=grade, **({"part": part} if part else {}))


def stock(construct, kind, what, quality, **more):
    rules(construct, "Furnish", kind=kind, what=what, quality=quality, **more)


def wait(construct, time):
    rules(construct, "PassTime", time=time)


def cargo(construct):
    return [(load.kind, load.quality) for load in construct.craft.hold]


def hurts(construct):
    return [each.wound.grade for each in construct.aspects if each.wound]


def lacks(actor, prompt):
    return prompt not in actor.asked + actor.offered
