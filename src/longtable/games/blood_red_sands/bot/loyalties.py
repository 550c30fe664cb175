"""Whom a bot is for and against, and how strong they look."""

from collections.abc import Iterable

from longtable.engine import SeatId
from longtable.games.blood_red_sands.content import CLASH
from longtable.games.blood_red_sands.state import Alignment, Component, Goal, View, VowKind

_TO_THE_HERO: dict[str | None, int] = {Alignment.OPPOSED: 2, Alignment.ALIGNED: -2}
_LOPSIDED = 1.7
"""With one side so much the stronger, only a real grudge makes it worth joining."""


def might(components: Iterable[Component]) -> int:
    """Roughly what they bring to a Clash: the number of dice counts, as well as their size."""
    return sum(3 + slot.size * (1 + slot.legendary) // 2 for each in components for slot in each.dice)


def might_here(view: View, seat: SeatId) -> int:
    """With the Horde that could Reinforce, and the second winds that a hero's Vows are."""
    player = view.players[seat]
    strength = might(view.in_scene(seat)) + 2 * min(6, len(player.horde))
    return strength + strength * player.is_hero * (3 - len(player.vows)) // 4


def must_live(view: View, seat: SeatId) -> bool:
    """Whether all is lost for this seat if its Main Component dies."""
    player, agenda = view.players[seat], view.agenda(seat)
    return player.is_hero or player.is_king or (agenda is not None and agenda.goal is Goal.SURVIVE)


def favour(view: View, seat: SeatId, other: SeatId) -> int:
    """Above 0 for a friend, below for a foe."""
    me, them, mine, theirs = view.players[seat], view.players[other], view.agenda(seat), view.agenda(other)
    if not view.saga:
        return 1 if CLASH.seats[seat].side == CLASH.seats[other].side else -1
    if (me.is_hero and them.is_king) or (me.is_king and them.is_hero):
        return -9
    score = 0
    if mine and mine.target == other:
        score -= 4 if me.objective_met is None else 1
    if theirs and theirs.target == seat:
        score -= 2
    if mine and theirs and mine.target is not None and mine.target == theirs.target:
        score += 1
    if view.is_a("final") and (faction := mine or theirs) and not (mine and theirs):
        principal = them if mine else me
        score += 2 * (faction.target == (view.king if principal.is_hero else view.hero).seat)
    if mine and them.is_king:
        score += 1  # Only the King's victory has a second place.
    if me.is_hero:
        score += _TO_THE_HERO.get(them.alignment, 0)
        score += sum(2 if vow.kind is VowKind.SUCCESS else -2 for vow in me.vows if vow.on == other)
    elif mine and them.is_hero:
        score += _TO_THE_HERO.get(mine.alignment, 0)
        score -= 2 * (view.is_a("ordeal") and them.vp >= view.figures.leaving_vp)  # A rival is pulling ahead.
    return score


def leaning(view: View, seat: SeatId) -> int | None:
    """The side of the Clash that a bystander would join, if any."""
    leaders = [side.first_leader for side in view.mat.sides]
    first, second = (favour(view, seat, leader) for leader in leaders)
    if not view.saga:
        return int(second > first)
    player = view.players[seat]
    if must_live(view, seat) and len(player.main.dice) <= 2:
        return None
    strength = [sum(might_here(view, each.seat) for each in view.mat.standing(side)) for side in (0, 1)]
    weaker = int(strength[1] < strength[0])
    is_a_rout = strength[1 - weaker] > _LOPSIDED * strength[weaker]
    if abs(first - second) > (2 if is_a_rout else 0) or (first != second and int(second > first) == weaker):
        return int(second > first)
    if player.is_hero:
        return weaker if is_a_rout else 1 - weaker
    return weaker if first == second and len(player.living) > 1 else None
