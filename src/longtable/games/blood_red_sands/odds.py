"""What a choice of dice would do, and how likely its consequences are. From the view alone."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from math import prod

from longtable.engine import SeatId
from longtable.games.blood_red_sands.rules.clash.blow import blow_of
from longtable.games.blood_red_sands.rules.clash.damage import can_be_devastated
from longtable.games.blood_red_sands.rules.clash.dice import (
    by_face,
    can_mix,
    face_of,
    free_fused,
    has_sorcery,
    outcome_of,
    scores,
)
from longtable.games.blood_red_sands.state import (
    BLOCK,
    DAMAGED,
    FINESSE,
    FORCE,
    FORGED,
    FORTITUDE,
    REAPER,
    REVERSAL,
    ROUTED,
    Die,
    Outcome,
    Sands,
)
from longtable.kit import count, exactly, roughly

TELLING_GAIN = 2.5
"""A reroll is worth an Edge Token if it gains this much on average."""
WORTH_A_CALL = 4.0
"""And it is worth a Weakness to stop if it gains this much."""

_RANKS = {outcome: rank for rank, outcome in enumerate(Outcome)}
_POWERS = {
    FORGED: "Soul Forged Devastates a die: 1 VP.",
    FORTITUDE: "Fortitude mends a die.",
    FINESSE: "Finesse rerolls and negates.",
    REAPER: "Soul Reaper steals or Refreshes a die.",
}


def summed(dice: Sequence[Die]) -> str:
    faces = sorted(map(face_of, dice), reverse=True)
    return " + ".join(map(str, faces)) + (f" = {sum(faces)}" if len(faces) > 1 else "")


def any_odd(rolls: int) -> Fraction:
    """The chance that so many damage rolls Devastate at least one die."""
    return 1 - Fraction(1, 2**rolls)


def contest(mine: Sequence[int], theirs: Sequence[int], *, wins_ties: bool = False) -> Fraction:
    """The chance that the best of my dice beats the best of theirs."""

    def at_most(dice: Sequence[int], face: int) -> Fraction:
        return Fraction(prod(min(face, size) for size in dice), prod(dice))

    faces = range(1, max(mine) + 1)
    chances = ((at_most(mine, f) - at_most(mine, f - 1)) * at_most(theirs, f - 1 + wins_ties) for f in faces)
    return sum(chances, Fraction())


def roll_off(mine: int, theirs: int) -> Fraction:
    """The chance that my die beats theirs, with ties rolled again."""
    win, lose = contest([mine], [theirs]), contest([theirs], [mine])
    return win / (win + lose)


def gain_of_reroll(die: Die) -> float:
    return (die.size + 1) / 2 - die.face


def of_reroll(die: Die, cut_from: int | None = None) -> str:
    """A face of `cut_from` or more is rolled once more."""
    kept = range(1, die.size + 1 if cut_from is None else min(cut_from, die.size + 1))
    again = Fraction(die.size - len(kept), die.size)
    higher = (sum(face > die.face for face in kept) + again * (die.size - die.face)) / die.size
    lower = (sum(face < die.face for face in kept) + again * (die.face - 1)) / die.size
    return f"A d{die.size} showing {die.face}: {exactly(higher)} to roll higher, {exactly(lower)} lower."


def of_own_reroll(table: Sands, seat: SeatId, die: Die) -> str:
    """With Edge or by Finesse. The sward cuts a roll that no other die beats (BRS-211)."""
    clash, fighter = table.mat, table.mat.fighter(seat)
    if clash.hazard != "sward" or clash.called == fighter.side:
        return of_reroll(die)
    others = [each.face for each in fighter.dice if each.is_in_play and each.id != die.id]
    return of_reroll(die, max(others, default=1))


def of_refresh(dice: Sequence[Die]) -> str:
    mean = sum(die.size if die.legendary else (die.size + 1) / 2 for die in dice)
    return f"They should add up to about {round(mean)}."


def of_damage(table: Sands, dice: Sequence[Die]) -> str:
    rolls = sum(can_be_devastated(table, die) for die in dice)
    if not rolls:
        return "A Legend is only Battered." if dice[0].legendary else "It can only be Battered."
    which = "it" if len(dice) == 1 else "at least one"
    return f"{exactly(any_odd(rolls))} to lose {which}, at 1 VP to them, unless it is mended."


def of_powers(dice: Sequence[Die], against: Sequence[Die] = ()) -> str:
    """What the Aspects of these dice will do, unless they are negated."""
    powers = [power for die in dice for power in die.powers]
    lines = [line for aspect, line in _POWERS.items() if aspect in powers]
    finesse = max(0, sum(die.has_finesse() for die in against) - powers.count(FINESSE))
    if force := powers.count(FORCE):
        score = roughly(any_odd(max(0, force - finesse)))  # They choose what to negate and what to give up.
        lines.insert(0, f"Force damages {count(force, 'die', 'dice')}: {score} to score.")
    if (negated := min(finesse, force + powers.count(FORTITUDE))) > 0:
        lines.append(f"Their Finesse will negate {negated} of these.")
    return " ".join(lines)


def clean_defences(pool: Sequence[Die], must: Sequence[Die] = ()) -> Iterator[tuple[Outcome, list[Die]]]:
    """Every way to Advance one or two dice, with or without a free Soul Fused die."""
    free, fused = [die for die in pool if die not in must], free_fused(pool, 0)
    may_fuse = fused or free_fused(must, 0)
    for size in range(len(must) or 1, 3 + len(fused)):
        for more in combinations(free, size - len(must)):
            dice = [*must, *more]
            counted = size - len(free_fused(dice, 1)) if may_fuse else size
            if counted <= 2:
                yield outcome_of(counted), dice


def best_answer(attack: Sequence[Die], pool: Sequence[Die], must: Sequence[Die] = ()) -> Outcome:
    """The best that a defender can do with these dice as they lie."""
    return blow_of(attack).best_answer(must, [die for die in pool if die not in must])


def spoilers(table: Sands) -> Iterator[Die]:
    """Low dice that, forced into the defence just shown, would leave the defender worse and worse off."""
    clash, (attack, defence) = table.mat, table.exchange.hands
    fighter, blow = clash.fighter(defence.seat), blow_of(clash.advanced(attack))
    must, available = fighter.those(defence.held), sorted(fighter.available, key=by_face)
    free = [die for die in fighter.those(defence.dice) + available if die.id not in defence.held]
    worst = _RANKS[blow.best_answer(must, free)]
    lowest = available[:2]
    for die in lowest if has_sorcery(lowest) else lowest[:1]:  # Of two plain dice, the lower is the worse.
        rest = [other for other in free if other is not die]
        if can_mix(forced := [*must, die]) and (rank := _RANKS[blow.best_answer(forced, rest)]) > worst:
            worst = rank
            yield die


def spoiler(table: Sands) -> Die | None:
    """The one that would leave them worst off."""
    return [None, *spoilers(table)][-1]


def of_attack(table: Sands, dice: Sequence[Die], target: SeatId) -> str:
    name, pool = table.name(target), table.mat.fighter(target).available
    verdict = {
        REVERSAL: f"{name} can Reverse that with one die.",
        BLOCK: f"{name} can Block that.",
        DAMAGED: f"As their dice lie, {name} needs three or more, and they are all damaged.",
        ROUTED: f"As their dice lie, {name} cannot reach that: a Rout, unless they find more.",
    }[best_answer(dice, pool)]
    return f"{summed(dice)}. {verdict} {of_powers(dice)}".strip()


def of_defence(table: Sands, dice: Sequence[Die], outcome: Outcome) -> str:
    (attack, defence), against = scores(table, dice), table.mat.advanced(table.exchange.attack)
    lifted = f", lifted to {defence} by their Sorcery" if defence > sum(map(face_of, dice)) else ""
    raised = f" Your Sorcery lifts their attack to {attack}." if attack > scores(table, ())[0] else ""
    verdict = {
        REVERSAL: "a Reversal: you keep the die, and strike back with it.",
        BLOCK: "a Block: no damage.",
    }.get(outcome, f"but all {len(dice)} are damaged: {of_damage(table, dice)}")
    powers = "" if table.exchange.attack.sacrificed else of_powers(dice, against)
    return f"{summed(dice)}{lifted}, {verdict}{raised} {powers}".strip()
