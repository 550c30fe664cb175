"""What attack and defence share: the dice that may be Advanced, their Traits, and calls that force one."""

from collections.abc import Sequence
from itertools import combinations
from math import floor
from random import Random

from longtable.engine import (
    Field,
    Form,
    Later,
    Pick,
    Picks,
    Play,
    Prompt,
    Refused,
    SeatId,
    Step,
    Text,
    Window,
)
from longtable.games.blood_red_sands.rules.calls import Call
from longtable.games.blood_red_sands.rules.clash.dice import by_face, can_mix, has_sorcery, show, take_back
from longtable.games.blood_red_sands.rules.clash.refreshing import second_winds
from longtable.games.blood_red_sands.state import (
    AVAILABLE,
    LYING_BATTERED,
    Aspect,
    Die,
    Sands,
    State,
)


def held_and_free(table: Sands, seat: SeatId) -> tuple[list[Die], list[Die]]:
    """The dice that must be in a player's hand this Exchange, and the Available ones that may join them."""
    fighter, ids = table.mat.fighter(seat), table.exchange.hand(seat).held
    free = fighter.lying(AVAILABLE)
    if not ids:
        return [], free
    must = fighter.those(ids)
    return must, _beside(must, free) if has_sorcery(must) else free


def _beside(must: Sequence[Die], dice: Sequence[Die]) -> list[Die]:
    return [die for die in dice if can_mix([*must, die])]


def held(table: Sands, seat: SeatId) -> list[Die]:
    ids = table.exchange.hand(seat).held
    return table.mat.fighter(seat).those(ids) if ids else []


def in_reach(table: Sands, seat: SeatId) -> list[Die]:
    """All that could be in the hand."""
    must, free = held_and_free(table, seat)
    return must + free


def take_any(dice: list[Die], rng: Random) -> Die:
    return dice.pop(floor(rng.random() * len(dice)))


def dice_field(must: list[Die], free: list[Die], fewest: int, most: int | None) -> Picks:
    return Picks("dice", "Dice", must + free, say=show, min=fewest, max=most, default=must)


def narration(lines: dict[Aspect, list[str]], dice: Sequence[Die]) -> Text:
    """The box for describing an Advance, with suggestions made from the Traits of its dice."""

    def suggestions() -> list[str]:
        best = sorted(dice, key=lambda die: -die.face)[:2]
        return [line.format(trait=die.trait) for die in best for line in lines[die.aspect]]

    note = "It cannot inflict Pain or settle the Spoils."
    return Text("words", "Describe it", Later(suggestions), help=note, folded=True, rule="BRS-111")


def are_twins(one: Die, other: Die) -> bool:
    """Dice of one size and Aspect, which are not tied to their Traits until they are used or damaged."""
    return (
        one.size == other.size
        and one.aspect is other.aspect
        and (one.legendary, one.also, one.effects) == (other.legendary, other.also, other.effects)
        and LYING_BATTERED not in (one.state, other.state)
    )


def has_twins(dice: Sequence[Die]) -> bool:
    for one, other in combinations(dice, 2):
        if one.size == other.size and one.aspect is other.aspect and are_twins(one, other):
            return True
    return False


def has_like(dice: Sequence[Die], one: Die) -> bool:
    """Whether any other of these dice is of its size and Aspect, as a twin would be."""
    for other in dice:
        if other.size == one.size and other.aspect is one.aspect and other is not one:
            return True
    return False


def swap_traits(one: Die, other: Die) -> None:
    one.slot, one.trait, other.slot, other.trait = other.slot, other.trait, one.slot, one.trait


class Advancing(Step[State]):
    """It is this player's turn to Advance dice."""

    seat: SeatId

    def options(self, state: State) -> Sequence[Prompt[State]]:
        return second_winds(state, self.seat) + self.swaps(state)

    def swaps(self, table: Sands) -> list[Prompt[State]]:
        return [SwapTraits(self.seat)] if has_twins(table.mat.fighter(self.seat).lying(AVAILABLE)) else []


class SwapTraits(Prompt[State]):
    whim = 0.02

    def dice(self, table: Sands) -> list[Die]:
        pairs = [pair for pair in combinations(table.mat.fighter(self.seat).available, 2) if are_twins(*pair)]
        return list({die.id: die for pair in pairs for die in pair}.values())

    def form(self, state: State) -> Form:
        return Form(
            "Swap the Traits of two like dice",
            [Picks("dice", "Dice", self.dice(state), say=show, min=2, max=2)],
            rule="BRS-106",
            button="Swap Traits",
            help="Among dice of one size and Aspect, you say which Trait is which.",
            rare=True,
        )

    def resolve(self, play: Play[State], dice: list[Die]) -> None:
        if not are_twins(*dice):
            raise Refused(f"{dice[0]} and {dice[1]} differ in size or Aspect.", rule="BRS-106")
        swap_traits(*dice)
        play.say(f"{play.state.name(self.seat)} swaps the dice of {dice[0]} and {dice[1]}.", rule="BRS-106")


def forcible(table: Sands, seat: SeatId) -> list[Die]:
    """The dice that a call could force into a hand, the lowest first."""
    must, free = held_and_free(table, seat)
    if len(must) >= 2 and seat == table.exchange.attack.seat:
        return []
    free.sort(key=by_face)
    return free


class ForceDie(Call):
    """The player takes back their dice and chooses again, around one that they may not reroll."""

    again: Advancing

    rule = "BRS-113"

    def button(self, table: Sands) -> str:
        return "Force a die on them"

    def purpose(self, table: Sands) -> str:
        return f"make {table.name(self.on)} Advance a die of your choice"

    def fields(self, state: State) -> list[Field]:
        dice = forcible(state, self.on)
        return [Pick("die", "Die", dice, say=show, default=dice[0])]

    def force(self, play: Play[State], die: Die) -> None:
        hand = play.state.exchange.hand(self.on)
        die.locked = True
        hand.held.append(die.id)
        take_back(play.state, hand)
        play.say(f"{play.state.name(self.on)} must Advance the {die.face} on {die}.", rule="BRS-113")
        play.cancel(Window)
        play.then(self.again)
