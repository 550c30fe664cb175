"""Items for the tests, and the few moves that they share."""

from longtable.games.anglerre import GAME
from longtable.kit import chosen_entry
from tests.games.anglerre.errands import _move, _script, _settle, file_with
from tests.games.anglerre.table import hero, scene

WIZARD = {"aspects": [{"text": "Gifted", "kind": "power"}]}


def item(*improvements, name="Relic", **more):
    """An improvement is its kind, or all of its fields."""
    written = [{"kind": each} if isinstance(each, str) else each for each in improvements]
    return {"name": name, "improvements": written} | more


def having(kind, **details):
    return {"kind": kind} | details


def read(kind="item", **entries):
    """As the library would take it."""
    return chosen_entry(file_with(**{key: [each] for key, each in entries.items()}), GAME.content, kind).entry


def carrying(thing, *others, start=scene, **sheet):
    return start(hero(gear=[thing["name"]], **sheet), *others, library={"item": [thing]})


def awards(actor, thing, **more):
    entry = thing if isinstance(thing, str) else file_with(item=[thing])
    actor.table.referee.does("AwardItem", item=entry, to=actor, **more)


def undertakes(actor, prompt, *throws, ruling=None, **answer):
    """A move, the Story Teller's ruling on it, and every window let pass."""
    chance = _script(throws)
    _move(actor, prompt, answer, chance)
    _move(actor.table.referee, "Judge", ruling or {}, chance)
    _settle(actor.table, chance)


def effort(side):
    """Without the dice."""
    return side.total - side.dice
