"""What changes a face as soon as it is rolled: the Razor Sward, a Curse, and the frenzy of Bestials."""

from collections.abc import Sequence

from longtable.engine import Play, SeatId
from longtable.games.blood_red_sands.rules.clash.damage import becomes, raise_one, roll
from longtable.games.blood_red_sands.state import Aspect, Die, Effect, State


def cut_by_sward(play: Play[State], seat: SeatId, rolled: Sequence[Die]) -> None:
    """The side that did not Call loses its highest roll. A lone die is safe if another beats it."""
    clash, fighter = play.state.mat, play.state.mat.fighter(seat)
    if clash.hazard != "sward" or clash.called == fighter.side:
        return
    if len(rolled) > 1 or all(die.face <= rolled[0].face for die in fighter.dice if die.is_in_play):
        _reroll_highest(play, seat, rolled, "The sward cuts", "BRS-211")


def stumble(play: Play[State], seat: SeatId, rolled: Sequence[Die]) -> None:
    for boon, _ in play.state.players[seat].powers(Effect.STUMBLE):
        _reroll_highest(play, seat, rolled, f"{boon} strikes", boon.rule)


def frenzy(play: Play[State], seat: SeatId, rolled: Sequence[Die]) -> None:
    """One Force die of each pack takes its top face."""
    frenzied = [die for die in rolled if _is_frenzied(die)]
    for component in play.state.players[seat].components if frenzied else ():
        slots = [slot.id for slot in component.slots]
        raise_one(play, seat, [die for die in frenzied if die.slot in slots], "Frenzy", "BRS-195")


def _is_frenzied(die: Die) -> bool:
    return bool(die.effects) and Effect.FRENZY in die.effects and Aspect.FORCE in die.powers


def _reroll_highest(play: Play[State], seat: SeatId, dice: Sequence[Die], why: str, rule: str) -> None:
    """Of several, it is the largest, which has most to gain (BRS-H09)."""
    die = max(dice, key=lambda die: (die.face, die.size))
    before = die.face
    (die.face,) = roll(play, seat, [die], "your highest die, again")
    play.say(f"{why}: {play.state.name(seat)}'s {before} on {die} {becomes(before, die.face)}.", rule=rule)
