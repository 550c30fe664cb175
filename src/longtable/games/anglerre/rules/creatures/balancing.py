"""The book's rule of thumb for how hard a fight will be."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from longtable.games.anglerre.content import FIGURES, creatures
from longtable.games.anglerre.content.shapes import Foe
from longtable.games.anglerre.state import Figure, State
from longtable.kit import count, lower_first

_GROUP, _A_STEP = Fraction(1, 2), Fraction(1, 4)
"""What a group of minions and a step of peak skill count for, where an equal extra is 1."""
_USUAL = Fraction(3, 4)


class Threat(NamedTuple):
    tier: str
    peak: int
    scale: int
    has_parts: bool


def of_foe(foe: Foe) -> Threat:
    return Threat(foe.tier, creatures.peak_of(foe), creatures.scale_of(foe), bool(foe.parts))


def _of_figure(figure: Figure) -> Threat:
    peak = max(figure.skills.values(), default=figure.quality)
    return Threat(figure.tier, peak, figure.scale, figure.part is not None)


def _is_elite(threat: Threat) -> bool:
    return threat.tier != "minions" and (threat.has_parts or threat.peak >= FIGURES.creatures.elite)


def hint(state: State, more: Sequence[Threat] = ()) -> str:
    """For the foes who are on the table, and some `more`."""
    party = [hero for hero in state.party if not hero.is_dead]
    there = [_of_figure(each) for each in state.foes if not (each.out or each.body or each.patron)]
    threats = [each for each in [*there, *more] if each.tier != "thing"]
    if not (party and threats):
        return ""
    level = Fraction(sum(FIGURES.levels[hero.level].peak for hero in party), len(party))
    elites = sum(map(_is_elite, threats))
    load = sum(
        _GROUP if each.tier == "minions" else max(1 + _A_STEP * (each.peak - level), _A_STEP)
        for each in threats
        if not _is_elite(each)
    ) / Fraction(len(party))
    if elites > 1 or load > (_GROUP if elites else 1):
        verdict = "More than the book advises"
    elif elites:
        verdict = "A hard fight, fit for a climax"
    elif load > _USUAL:
        verdict = "A major fight: have only one or two in an adventure"
    elif load > _GROUP or (load == _GROUP and any(each.tier != "minions" for each in threats)):
        verdict = "A usual fight"
    else:
        verdict = "An easy fight"
    largest = max(each.scale for each in threats)
    is_beyond = largest > max(hero.scale for hero in party) + FIGURES.scale_reach
    beyond = (
        f" Their blows cannot harm scale {largest}: they will need terrain, words or a stunt." * is_beyond
    )
    return f"For {count(len(party), 'hero', 'heroes')}: {lower_first(verdict)}.{beyond}"
