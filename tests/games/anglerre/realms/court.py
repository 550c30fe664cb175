"""A table with organizations on it, and a week under way.

    ours, theirs, table = court(org("Ours", Arms=3), org("Theirs"))
    ours.does("SendArms", +1, 0)

Ann leads the first. Nobody has a Fate point unless given one, so rolls close by themselves.
"""

import pytest
import tomlkit

from tests.games.anglerre.table import Actor, hero, scene

_BY_REGION = ("Control", "Sway", "Influence", "Information")
WEEK = 7 * 24 * 3600


def _skill(name, rating, home):
    kind, _, of = name.removesuffix(")").partition(" (")
    of = of or home * (kind in _BY_REGION)
    return {"skill": kind, "of": of, "rating": rating, "element": "sea" if of == "Fleet" else "land"}


def org(name="Ours", stunts=(), aspects=(), skills=None, regions=("Vale", "Hills"), **more):
    """A capitalised keyword is a skill, at home if it goes by region. The build rules are waived."""
    rated = {key.replace("_", " "): more.pop(key) for key in list(more) if key[0].isupper()} | (skills or {})
    taken = [(each, "") if isinstance(each, str) else each for each in stunts]
    return {
        "name": name,
        "scale": 3,
        "regions": list(regions),
        "skills": [_skill(*each, regions[0]) for each in (rated or {"Lore (Eels)": 1}).items()],
        "stunts": [{"stunt": stunt, "choice": choice} for stunt, choice in taken],
        "aspects": [{"text": each} if isinstance(each, str) else each for each in aspects],
        "waived": True,
    } | more


def rival(*stunts, **more):
    return org("Theirs", stunts, **more)


def file_of(sheet, **library):
    return tomlkit.dumps({"game": "anglerre", **library, "organization": [sheet]})


def brings(table, sheet, **library):
    fate, sheet = sheet.get("fate", 0), {key: value for key, value in sheet.items() if key != "fate"}
    table.referee.does("FoundRealm", entry=file_of(sheet, **library))
    brought = Actor(table, table.state.great[-1].id)
    if fate is not None:
        sets(brought, fate=fate)
    return brought


def sets(actor, **value):
    (what,) = value
    actor.table.referee.does("AmendRealm", subject=actor.id, what=what, **value)


def seated(ours=None, *others, heroes=None):
    """In free play. All the heroes lead the first."""
    table = scene(*[hero(fate=0)] if heroes is None else heroes or [hero(fate=0)])
    orgs = [brings(table, each) for each in (ours or org(), *(others or [rival()]))]
    if heroes != []:
        table.referee.does("Appoint", org=orgs[0].id, figures=[each.id for each in table.state.party])
    return *orgs, table


def court(*orgs, **more):
    *_, table = everyone = seated(*orgs, **more)
    table.referee.does("PlayAWeek")
    return everyone


def rests(table):
    """Everyone who has yet to act does nothing, and the week ends."""
    while idle := [seat for seat in table.waiting_for if "StandDown" in seat.asked]:
        idle[0].does("StandDown")


def next_week(table, weeks=1):
    for _ in range(weeks):
        rests(table)
        table.referee.does("BeginWeek")


def until(actor):
    """Those who go before it rest."""
    while not any(getattr(each.prompt, "org", "") == actor.id for each in actor.table.match.flow.asked):
        actor.table.waiting_for[0].does("StandDown")


def totals(table):
    return table.roll.actor.total, table.roll.other.total


def banks(actor):
    return [(each.amount, each.skills) for each in actor.realm.banks]


def tries(actor, skill, throw=0, **more):
    """A task that nobody opposes. The roll stays open only if something could be added to it."""
    if actor.seat:
        actor.does("Undertake", skill=skill, **more)
        actor.table.referee.does("Pass", throw)
    else:
        actor.does("Undertake", throw, skill=skill, **more)
    return actor.table.roll.actor.total


def shows(*stunts):
    return pytest.mark.stunt(*stunts)


def row(stunt, *values):
    return pytest.param(stunt, *values, marks=shows(stunt), id=stunt)
