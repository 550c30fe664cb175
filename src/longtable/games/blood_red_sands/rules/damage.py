"""Rolling dice for their faces or for damage, and marking that damage."""

from collections.abc import Sequence

from longtable.engine import Play, SeatId
from longtable.games.blood_red_sands.rules.dice import end_reversal
from longtable.games.blood_red_sands.state import DEVASTATED, Damage, Die, Effect, Sands, State


def roll(play: Play[State], seat: SeatId, dice: Sequence[Die], why: str) -> list[int]:
    names = [die.trait for die in dice]
    return play.roll([die.size for die in dice], by=seat, why=why, names=names) if dice else []


def can_be_devastated(table: Sands, die: Die) -> bool:
    """By a damage roll. A Legend's top face is even (BRS-G08)."""
    return (table.rules.legends_bleed or not die.legendary) and Effect.INTANGIBLE not in die.effects


def roll_damage(play: Play[State], seat: SeatId, dice: Sequence[Die], rule: str) -> None:
    """Even is Battered and odd is Devastated."""
    rolled = [die for die in dice if can_be_devastated(play.state, die)]
    faces = dict(zip([die.id for die in rolled], roll(play, seat, rolled, "damage"), strict=True))
    for die in dice:
        damage = DEVASTATED if faces.get(die.id, die.size) % 2 else Damage.BATTERED
        if die.id in faces:
            play.say(f"{die} rolls {faces[die.id]} for damage: {damage}.", rule=rule)
        elif die.legendary:
            play.say(f"{die} is Legendary, so it is only Battered.", rule="BRS-G08")
        else:
            play.say(f"{die} is intangible, so it is only Battered.", rule="BRS-G36")
        harm(play, seat, die, damage)


def harm(play: Play[State], seat: SeatId, die: Die, damage: Damage, *, by_opponent: bool = True) -> None:
    """Mark damage, to be carried out after the Aspects. It ends a Reversal with that die (BRS-G27)."""
    is_fresh = not die.damage
    die.damage = max(die.damage, damage)
    if by_opponent:
        die.inflicted = max(die.inflicted, damage)
    end_reversal(play.state, die)
    if is_fresh and Effect.PACK in die.effects:
        raise_one(play, seat, _fellows(play.state, seat, die), "The pack closes ranks", "BRS-201")


def _fellows(table: Sands, seat: SeatId, die: Die) -> list[Die]:
    """The Available dice of the Component that a die belongs to."""
    found = table.players[seat].holder_of(die.slot)
    slots = [slot.id for slot in found[0].slots] if found else []
    return [each for each in table.mat.fighter(seat).available if each.slot in slots]


def raise_one(play: Play[State], seat: SeatId, dice: Sequence[Die], why: str, rule: str) -> None:
    """Set one of these dice to its top face: one about to fall, or else the one that gains most (BRS-H09)."""
    is_on_cliff = play.state.mat.hazard == "cliff"

    def need(die: Die) -> tuple[bool, int, int]:
        return is_on_cliff and die.face == 1, die.size - die.face, die.size

    die = max(dice, key=need, default=None)
    if die and die.face < die.size:
        die.face = die.size
        play.say(f"{why}: {play.state.name(seat)}'s {die} rises to {die.face}.", rule=rule)
