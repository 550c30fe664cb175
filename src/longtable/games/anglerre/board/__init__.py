"""What the board's templates need worked out. It is all drawn from one seat's view."""

from collections import Counter
from functools import partial
from typing import Any, NamedTuple

import tomlkit
from msgspec import structs

from longtable.engine import SeatId
from longtable.games.anglerre.board import battles, chart, constructs, menagerie, realms, sagas
from longtable.games.anglerre.content import CONTENT, FIGURES, budget
from longtable.games.anglerre.content.kinds import item_words
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.traps import trap_words
from longtable.games.anglerre.rules.basics import aspects, cast, clocks, fate, sheet
from longtable.games.anglerre.rules.basics.aspects import Card
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.conflicts import blocks
from longtable.games.anglerre.rules.items import blueprints, keeping
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.rules.rolling import invoking, wording
from longtable.games.anglerre.rules.rolling import rolls as rolls
from longtable.games.anglerre.rules.rolling.stress import protection
from longtable.games.anglerre.state import Figure, Gear, Holder, State
from longtable.kit import listed, plain

_SUGGESTED = 4


class _Likeliest(NamedTuple):
    cards: list[Card]
    fate: int


def _likeliest(view: State, seat: SeatId | None) -> _Likeliest | None:
    """What this seat could best add to the open roll, on the side whose say it is."""
    if not view.is_rolling or not view.open_roll.actor.faces:
        return None
    roll = view.open_roll
    for side in [each for each in ((1, 0) if roll.succeeds else (0, 1)) if each not in roll.settled][:1]:
        figure = view.here(roll.sides[side].who)
        if figure and figure.runner == seat:
            return _Likeliest(
                invoking.invokable(view, figure, side)[:_SUGGESTED], fate.purse(view, figure).fate
            )
    return None


def _cards(seat: SeatId | None, holder: Holder) -> list[Card]:
    """What has happened to it comes before what it is."""
    return sorted(
        aspects.cards_of(holder, seat), key=lambda card: (card.aspect.kind == "gear", card.aspect.is_lasting)
    )


def _pyramid(figure: Figure) -> list[tuple[int, list[str]]]:
    ratings = sorted(Counter(figure.skills.values()), reverse=True)
    return [(rating, [name for name, has in figure.skills.items() if has == rating]) for rating in ratings]


def _gear_words(view: State, figure: Figure, gear: Gear) -> list[str]:
    item, lender = gear.item, view.find(gear.lender)
    imbued = [name for name, vessel in figure.imbued.items() if vessel == gear.id]
    states = {
        f"holds {listed(imbued)}": imbued,
        "ready": gear.is_ready and item.kind != "goods",
        "broken": gear.is_broken,
        "poisoned": gear.poison,
        f"{gear.used} used": gear.used and item.uses,
        f"{gear.wear} of {item.boxes} boxes marked": gear.wear,
        "out of charges": gear.is_drained,
        "spent for this scene": gear.is_resting,
        "not mastered yet": gear.balks,
        "made safe": not gear.is_primed,
        "for this game session": gear.for_the_session or gear.plain,
        f"lent by {lender.label if lender else ''}": lender,
        f"secretly {blueprints.words(gear.secret or item)}": gear.secret,
    }
    return [*item_words(item), *(words for words, is_so in states.items() if is_so)]


def _as_a_file(view: State, figure: Figure) -> str:
    """With whatever it needs that is not built in."""
    hero, known = cast.as_hero(figure), sheet.catalogue(view, figure)
    kept = [gear.plain or gear.item for gear in keeping.owned(view, figure) if not gear.for_the_session]
    own = list({item.name: item for item in kept if item.name not in CONTENT.built_in.of("item")}.values())
    hero = structs.replace(hero, gear=[*hero.gear, *(item.name for item in own)])
    needed = {"skill": hero.skills, "stunt": [taken.stunt for taken in hero.stunts], "race": [hero.race]}
    needed["tradition"] = [hero.tradition]
    file: dict[str, Any] = {
        kind: [
            entry
            for name, entry in known.of(kind).items()
            if name in names and name not in CONTENT.built_in.of(kind)
        ]
        for kind, names in needed.items()
    }
    hero = structs.replace(hero, waived=hero.waived or bool(budget.breaches(hero, known)))
    file |= {"item": own, "hero": [hero]}
    return tomlkit.dumps(
        {"game": CONTENT.game}
        | {kind: [plain(each) for each in entries] for kind, entries in file.items() if entries}
    )


def board(view: State, seat: SeatId | None) -> dict[str, Any]:
    return {
        "up": view.find(view.fight.up) if view.is_fighting else None,
        "map": chart.laid_out(view),
        "menagerie": menagerie.Shelf(view),
        "likeliest": _likeliest(view, seat),
        "cards_of": partial(_cards, seat),
        "pyramid": _pyramid,
        "as_a_file": partial(_as_a_file, view),
        "armour": lambda figure: -sum(part.amount for part in protection(figure)),
        "day": view.seconds // FIGURES.times["a day"] + 1,
        "purpose": partial(blocks.purpose, view),
        "left_to_heal": partial(clocks.left_to_heal, view),
        "constructs": constructs.helpers(view, seat),
        "battles": battles.helpers(view, seat),
        "realms": realms.helpers(view, seat),
        "sagas": sagas.helpers(view, seat),
        "spell_left": partial(durations.left, view),
        "breaches": partial(building.breaches, view),
        "room": partial(sheet.room, view),
        "building": building,
        "rules": sheet,
        "refresh_rate": fate.refresh_rate,
        "verdict": partial(wording.verdict, view),
        "gear_words": partial(_gear_words, view),
        "trap_words": trap_words,
        "figures": FIGURES,
        "rung": rung,
    }
