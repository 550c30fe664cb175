"""Dice on the mat: rolling and damaging them, and what those Advanced add up to."""

from collections.abc import Sequence

from longtable.engine import Play, Refused, SeatId
from longtable.games.blood_red_sands.state import Aspect, Damage, Die, DieState, Hand, Outcome, Sands, State
from longtable.kit import listed


def show(die: Die) -> str:
    """A die as an option to choose."""
    legend = "Legendary " if die.legendary else ""
    return f"{die.face} on {die.trait} (d{die.size} {legend}{die.power or 'plain'})"


def roll(play: Play[State], seat: SeatId, dice: Sequence[Die], why: str) -> list[int]:
    names = [die.trait for die in dice]
    return play.roll([die.size for die in dice], by=seat, why=why, names=names) if dice else []


def reroll(play: Play[State], seat: SeatId, dice: Sequence[Die], why: str) -> None:
    """Give dice new faces. A Legendary die is not rolled: it takes its top face (BRS-019)."""
    faces = iter(roll(play, seat, [die for die in dice if not die.legendary], why))
    for die in dice:
        die.face = die.size if die.legendary else next(faces)


def roll_available(play: Play[State], seat: SeatId, dice: Sequence[Die], why: str) -> str:
    """Roll dice into Available, freeing the Edge under them. Returns their faces, for the log."""
    reroll(play, seat, dice, why)
    for die in dice:
        play.state.players[seat].edge += die.edge
        die.state, die.edge, die.locked = DieState.AVAILABLE, 0, False
    return listed(die.face for die in dice)


def roll_damage(play: Play[State], seat: SeatId, dice: Sequence[Die], rule: str) -> None:
    """Even is Battered and odd is Devastated. A Legend's top face is even (BRS-G08)."""
    rolled = [die for die in dice if play.state.rules.legends_bleed or not die.legendary]
    faces = dict(zip([die.id for die in rolled], roll(play, seat, rolled, "damage"), strict=True))
    for die in dice:
        damage = Damage.DEVASTATED if faces.get(die.id, die.size) % 2 else Damage.BATTERED
        harm(play.state, die, damage)
        if die.id in faces:
            play.say(f"{die} rolls {faces[die.id]} for damage: {damage}.", rule=rule)
        else:
            play.say(f"{die} is Legendary, so it is only Battered.", rule="BRS-G08")


def harm(table: Sands, die: Die, damage: Damage, *, by_opponent: bool = True) -> None:
    """Mark damage, to be carried out after the Aspects. It ends a Reversal with that die (BRS-G27)."""
    die.damage = max(die.damage, damage)
    if by_opponent:
        die.inflicted = max(die.inflicted, damage)
    end_reversal(table, die)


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
    die = next((die for die in fighter.dice if die.slot == slot_id), None)
    if die is None:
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
    kinds = [die.power is Aspect.BLESSED for die in dice if die.is_sorcery]
    return all(kinds) or not any(kinds)


def check_advance(dice: Sequence[Die], held: Sequence[Die], rule: str) -> None:
    for die in held:
        if die not in dice:
            raise Refused(f"{die} must be one of your dice.", rule=rule)
    if not can_mix(dice):
        raise Refused("A Blessed die cannot be Advanced beside other Sorcery.", rule="BRS-131")


def advance(table: Sands, hand: Hand, dice: Sequence[Die], fused: Die | None) -> None:
    """Make these the dice of a hand. Any that it had before and no longer has are Available again."""
    for die in table.mat.advanced(hand):
        die.state = DieState.AVAILABLE
    for die in dice:
        die.state = DieState.ADVANCED
    hand.dice, hand.fused = [die.id for die in dice], fused.id if fused else None


def take_back(table: Sands, hand: Hand) -> None:
    advance(table, hand, table.mat.fighter(hand.seat).those(hand.held), None)


def blessed(dice: Sequence[Die], against: Sequence[Die]) -> list[Die]:
    """The Blessed dice that opposing Sorcery sets to their top face: one for each, the most gained first."""
    found = [die for die in dice if die.power is Aspect.BLESSED]
    if not found:
        return found
    return sorted(found, key=lambda die: die.face - die.size)[: sum(die.is_sorcery for die in against)]


def total(dice: Sequence[Die], against: Sequence[Die], void: str | None = None) -> int:
    """The score of some dice. `void` is a Soul Fused die that has been negated and adds nothing."""
    raised = sum(die.size - die.face for die in blessed(dice, against))
    return raised + sum(die.face for die in dice if die.id != void)


def scores(table: Sands, defence: Sequence[Die] | None = None) -> tuple[int, int]:
    """The Attack Score and the defence's total, as Advanced or with these dice as the defence."""
    clash, exchange = table.mat, table.exchange
    attack, theirs = clash.advanced(exchange.attack), exchange.defence
    if theirs is None:
        return total(attack, ()), 0
    defence = clash.advanced(theirs) if defence is None else defence
    return (
        total(attack, defence, exchange.attack.fused if theirs.sacrificed else None),
        total(defence, attack, theirs.fused if exchange.attack.sacrificed else None),
    )


def outcome_of(counted: int) -> Outcome:
    """What comes of meeting the score with this many dice."""
    return Outcome.REVERSAL if counted <= 1 else Outcome.BLOCK if counted == 2 else Outcome.DAMAGED


def lowest_fused(dice: Sequence[Die], kept: str | None = None) -> Die | None:
    """The Soul Fused die to add for free. The lowest, as that loses least if it is negated."""
    fused = [die for die in dice if die.power is Aspect.FUSED and die.id != kept]
    return min(fused, key=lambda die: die.face, default=None)


def live(table: Sands, hand: Hand, *aspects: Aspect) -> list[Die]:
    """A hand's dice of these Aspects that have yet to take effect: not negated, and not part of a Rout."""
    exchange = table.exchange
    is_routed = exchange.outcome is Outcome.ROUTED and hand is exchange.defence
    if is_routed or exchange.facing(hand.seat).sacrificed:
        return []
    done = exchange.negated + exchange.resolved
    return [die for die in table.mat.advanced(hand) if die.power in aspects and die.id not in done]
