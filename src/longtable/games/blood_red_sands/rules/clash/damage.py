"""Rolling dice for their faces or for damage, and marking that damage."""

from collections.abc import Sequence

from longtable.engine import Play, SeatId
from longtable.games.blood_red_sands.rules.clash.dice import end_reversal
from longtable.games.blood_red_sands.state import BATTERED, DEVASTATED, Damage, Die, Effect, Sands, State


def becomes(before: int, after: int) -> str:
    """How a reroll went, after the face that it was."""
    return "comes up again" if after == before else f"becomes {after}"


def roll(play: Play[State], seat: SeatId, dice: Sequence[Die], why: str) -> list[int]:
    sides, names = [], []
    for die in dice:
        sides.append(die.size)
        names.append(die.trait)
    return play.roll(sides, by=seat, why=why, names=names) if dice else []


def can_be_devastated(table: Sands, die: Die) -> bool:
    """By a damage roll. A Legend's top face is even (BRS-G08)."""
    is_intangible = die.effects and Effect.INTANGIBLE in die.effects
    return (table.rules.legends_bleed or not die.legendary) and not is_intangible


def roll_damage(play: Play[State], seat: SeatId, dice: Sequence[Die], rule: str, cause: str = "") -> None:
    """Even is Battered and odd is Devastated. A `cause` begins the line that tells of it."""
    rolled = []
    for die in dice:
        if can_be_devastated(play.state, die):
            rolled.append(die)
    faces = roll(play, seat, rolled, "damage")
    for die in dice:
        face = faces.pop(0) if die in rolled else None
        damage = DEVASTATED if (face or die.size) % 2 else BATTERED
        if play.is_heard and face:
            play.say(f"{cause}{die} rolls {face} for damage: {damage!s}.", rule=rule)
        elif play.is_heard:
            why, ruling = ("Legendary", "BRS-G08") if die.legendary else ("intangible", "BRS-G36")
            play.say(f"{cause}{die} is {why}, so it is only Battered.", rule=ruling)
        harm(play, seat, die, damage)


def harm(play: Play[State], seat: SeatId, die: Die, damage: Damage, *, by_opponent: bool = True) -> None:
    """Mark damage, to be carried out after the Aspects. It ends a Reversal with that die (BRS-G27)."""
    is_fresh = not die.damage
    if damage > die.damage:
        die.damage = damage
    if by_opponent and damage > die.inflicted:
        die.inflicted = damage
    end_reversal(play.state, die)
    if is_fresh and die.effects and Effect.PACK in die.effects:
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
