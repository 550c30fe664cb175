"""Paying to undo a Devastation in a Clash: the Unliving get up again, and a Blood Stone buys back a die."""

from longtable.engine import Play, SeatId
from longtable.games.blood_red_sands.state import (
    DEVASTATED,
    UNLIVING,
    Die,
    Effect,
    Slot,
    State,
)


def pay_to_save(play: Play[State], seat: SeatId, die: Die) -> str | None:
    """Pay for saving a die, if any power can. Returns that power's rule."""
    state, player = play.state, play.state.players[seat]
    found = player.holder_of(die.slot) if die.power is UNLIVING else None
    if found and _shrink(play, seat, found[1], "BRS-205"):
        state.bone_yard_edge += die.edge
        die.edge = 0
        return "BRS-205"
    for boon, _ in player.powers(Effect.BLOOD_STONE):
        dying = [each.slot for each in state.mat.fighter(seat).dice if each.damage is DEVASTATED]
        stone = player.holder_of(boon.slot)
        if stone and boon.slot not in dying and _shrink(play, seat, stone[1], boon.rule):
            return boon.rule
    return None


def _shrink(play: Play[State], seat: SeatId, slot: Slot, rule: str) -> bool:
    """Discard a slot's die for the next smaller in the Bone Yard, if there is one (BRS-H09)."""
    state = play.state
    smaller = max((size for size in state.bone_yard if size < slot.size), default=None)
    if smaller is None:
        return False
    play.say(f"{state.name(seat)} discards the die of {slot}, and a d{smaller} takes its place.", rule=rule)
    state.bone_yard.remove(smaller)
    state.bone_yard.append(slot.size)
    state.players[seat].discarded += 1
    slot.size = smaller
    for die in state.mat.fighter(seat).dice:
        if die.slot == slot.id:
            die.size, die.face = smaller, min(die.face, smaller)
    return True
