"""Dice on the mat: Advancing and discarding them, and what those Advanced add up to."""

from collections.abc import Collection, Container, Sequence
from operator import attrgetter

from longtable.engine import Refused, SeatId
from longtable.games.blood_red_sands.state import (
    ADVANCED,
    ANY_SORCERY,
    AVAILABLE,
    BLESSED,
    BLOCK,
    DAMAGED,
    FINESSE,
    FORCE,
    FORGED,
    FORTITUDE,
    FUSED,
    REAPER,
    REVERSAL,
    ROUTED,
    Aspect,
    Die,
    Effect,
    Hand,
    Outcome,
    Sands,
)

AFTER_THE_RESULT = frozenset((FINESSE, FORGED, FORCE, FORTITUDE, REAPER))

by_face = attrgetter("face")


def show(die: Die) -> str:
    """A die as an option to choose."""
    legend = "Legendary " if die.legendary else ""
    powers = " + ".join(die.powers) or "plain"
    return f"{face_of(die)} on {die.trait} (d{die.size} {legend}{powers})"


def face_of(die: Die) -> int:
    """What a die is worth once it is Advanced, whatever it meets."""
    return die.size if die.effects and is_radiant(die) else die.face


def end_reversal(table: Sands, die: Die) -> None:
    """There is no duty to strike back with this die any more."""
    for side in table.mat.sides:
        if side.reversal and side.reversal.die == die.id:
            side.reversal = None


def discard(table: Sands, owner: SeatId, slot_id: str) -> list[int]:
    """Take a Devastated slot's die off the mat, if it is there. Returns the pile that the die goes to.

    The Edge under it is discarded, and a Reversal with it lapses (BRS-G27).
    """
    if table.clash is None or table.clash.side_of(owner) is None:
        return table.bone_yard
    fighter, exchange = table.clash.fighter(owner), table.clash.exchange
    for die in fighter.dice:
        if die.slot == slot_id:
            break
    else:
        return table.bone_yard
    fighter.dice.remove(die)
    table.bone_yard_edge += die.edge
    end_reversal(table, die)
    if exchange is None:
        return table.bone_yard
    if exchange.kept == die.id:
        exchange.kept, exchange.target_is_fixed = None, False
    if die.inflicted:
        exchange.hand(owner).forfeited.append(die.inflicted)
    reaper = exchange.reaped.get(die.id)
    return table.bone_yard if reaper is None else table.players[reaper].horde


def can_mix(dice: Sequence[Die]) -> bool:
    """Blessed dice are never Advanced beside other Sorcery."""
    has_blessed = has_other = False
    for die in dice:
        if die.power in ANY_SORCERY:
            if die.power is BLESSED:
                has_blessed = True
            else:
                has_other = True
    return not (has_blessed and has_other)


def has_sorcery(dice: Sequence[Die]) -> bool:
    for die in dice:
        if die.power in ANY_SORCERY:
            return True
    return False


def check_advance(dice: Sequence[Die], held: Sequence[Die], rule: str) -> None:
    for die in held:
        if die not in dice:
            raise Refused(f"{die} must be one of your dice.", rule=rule)
    if not can_mix(dice):
        raise Refused("A Blessed die cannot be Advanced beside other Sorcery.", rule="BRS-131")


def advance(table: Sands, hand: Hand, dice: Sequence[Die], fused: Sequence[Die] = ()) -> None:
    """Make these the dice of a hand. Any that it had before and no longer has are Available again."""
    for die in table.mat.advanced(hand) if hand.dice else ():
        die.state = AVAILABLE
    hand.dice, hand.fused = [], []
    for die in dice:
        die.state, die.face = ADVANCED, face_of(die)
        hand.dice.append(die.id)
    for die in fused:
        hand.fused.append(die.id)


def take_back(table: Sands, hand: Hand) -> None:
    advance(table, hand, table.mat.fighter(hand.seat).those(hand.held))


def is_radiant(die: Die) -> bool:
    return die.power is BLESSED and bool(die.effects) and Effect.RADIANCE in die.effects


def blessed(dice: Sequence[Die], against: Sequence[Die]) -> list[Die]:
    """The Blessed dice that opposing Sorcery sets to their top face: one for each, the most gained first."""
    lifted, others = [], []
    for die in dice:
        if die.power is BLESSED:
            if is_radiant(die):
                lifted.append(die)
            else:
                others.append(die)
    if len(others) > 1:
        others.sort(key=lambda die: die.face - die.size)
    for die in against:
        if others and die.power in ANY_SORCERY:
            lifted.append(others.pop(0))
    return lifted


def total(dice: Sequence[Die], against: Sequence[Die], void: Collection[str] = ()) -> int:
    """The score of some dice. `void` names Soul Fused dice that have been negated and add nothing."""
    score, has_blessed = 0, False
    for die in dice:
        if die.id not in void:
            score += die.face
        if die.power is BLESSED:
            has_blessed = True
    if has_blessed:
        for die in blessed(dice, against):
            score += die.size - die.face
    return score


def scores(table: Sands, defence: Sequence[Die] | None = None) -> tuple[int, int]:
    """The Attack Score and the defence's total, as Advanced or with these dice as the defence."""
    clash, exchange = table.mat, table.exchange
    attack, theirs, void = clash.advanced(exchange.attack), exchange.defence, exchange.void
    if theirs is None:
        return total(attack, ()), 0
    defence = clash.advanced(theirs) if defence is None else defence
    return total(attack, defence, void), total(defence, attack, void)


def outcome_of(counted: int) -> Outcome:
    """What comes of meeting the score with this many dice."""
    return REVERSAL if counted <= 1 else BLOCK if counted == 2 else DAMAGED


def free_fused(dice: Sequence[Die], counted: int, kept: str | None = None) -> list[Die]:
    """The Soul Fused dice to add for free, leaving at least so many `counted`: one, or a Night Hunter's all.

    They are the lowest, as those lose least if they are negated.
    """
    fused = []
    for die in dice:
        if die.power is FUSED and die.id != kept:
            fused.append(die)
    if not fused or len(dice) <= counted:
        return []
    if len(fused) == 1:
        return fused
    most = len(fused) if Effect.MANY_TOTEMS in fused[0].effects else 1
    return sorted(fused, key=by_face)[: min(most, len(dice) - counted)]


def live(table: Sands, hand: Hand, aspects: Container[Aspect | None]) -> list[Die]:
    """A hand's dice of these Aspects that have yet to take effect: not negated, and not part of a Rout."""
    exchange = table.exchange
    if (exchange.outcome is ROUTED and hand is exchange.defence) or exchange.facing(hand.seat).sacrificed:
        return []
    found, done = [], exchange.negated + exchange.resolved
    for die in table.mat.advanced(hand):
        for facet in die.facets if die.also else (die,):
            if facet.power in aspects and facet.id not in done:
                found.append(facet)
    return found
