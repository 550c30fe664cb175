"""Doom, spent by the Witch King against the hero or from Despair Stones against anyone, to force a reroll."""

from collections.abc import Sequence

from longtable.engine import Form, Pick, Play, Preview, Prompt, SeatId, Step, Window
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.rules.damage import roll
from longtable.games.blood_red_sands.rules.dice import show, take_back
from longtable.games.blood_red_sands.rules.rolling import AfterRolling
from longtable.games.blood_red_sands.state import Boon, Die, Effect, Sands, State
from longtable.kit import count

WORTH_DOOM = 3.0
"""How far above its mean a die must be for its owner's foe to be asked by default."""


def kings_doom(table: Sands, seat: SeatId) -> int:
    """The hero's first Vow of the Final Ordeal unlocks it."""
    is_unlocked = table.players[seat].is_king and table.hero.vows
    return table.hero.doom - table.hero.doom_spent if is_unlocked else 0


def despair(table: Sands, seat: SeatId) -> list[Boon]:
    """A Boon for each token that the player has left."""
    stones = table.players[seat].powers(Effect.DESPAIR)
    return [boon for boon, power in stones for _ in range(power.amount - boon.spent)]


def doom_against(table: Sands, seat: SeatId, victim: SeatId) -> int:
    if seat == victim or not table.players[seat].boons:
        return 0
    return len(despair(table, seat)) + kings_doom(table, seat) * table.players[victim].is_hero


class SpendDoom(Prompt[State]):
    """On any Available die or, in the window before they are Advanced, on those that `on` has put forward."""

    on: SeatId | None = None

    nests = False
    whim = 0.5

    def dice(self, table: Sands) -> list[Die]:
        """Those with most to lose first."""
        clash = table.mat
        if self.on is not None:
            dice = clash.advanced(table.exchange.hand(self.on))
        else:
            dice = [d for f in clash.fighters if doom_against(table, self.seat, f.seat) for d in f.available]
        return sorted(dice, key=odds.gain_of_reroll)

    def form(self, state: State) -> Form:
        dice, left = self.dice(state), kings_doom(state, self.seat) + len(despair(state, self.seat))
        return Form(
            "Spend Doom to make them reroll a die",
            [Pick("die", "Die", dice, say=show, default=dice[0])],
            rule="BRS-183" if state.players[self.seat].is_king else "BRS-197",
            button="Spend Doom",
            help=f"Even a Legendary die is rolled. You have {count(left, 'token')}, each good once.",
        )

    def preview(self, view: Sands, die: Die) -> Preview:
        return Preview(odds.of_reroll(die), f"Doom the {die.face}")

    def resolve(self, play: Play[State], die: Die) -> None:
        state, before = play.state, die.face
        victim = next(each.seat for each in state.mat.fighters if each.die(die.id))
        if is_kings := kings_doom(state, self.seat) and state.players[victim].is_hero:
            state.hero.doom_spent += 1
        else:
            despair(state, self.seat)[0].spent += 1
        (die.face,) = roll(play, victim, [die], "your Doom")
        play.say(
            f"{state.name(self.seat)} spends Doom: {state.name(victim)}'s {before} on {die} becomes {die.face}.",
            rule="BRS-183" if is_kings else "BRS-197",
        )
        if state.mat.hazard:
            play.then(AfterRolling(victim, [die.id], afresh=False))
        if self.on is not None:
            take_back(state, state.exchange.hand(victim))
            play.then(play.pending(DoomWindow).again())
            play.cancel(DoomWindow)


class DoomWindow(Window[State]):
    """Dice have been put forward. Doom can still strike one, and their owner then chooses again."""

    on: SeatId

    rule = "BRS-183"
    topic = "doom"
    go_on = "Save your Doom"

    def again(self) -> Step[State]:
        """The step in which the dice are chosen."""
        raise NotImplementedError

    def question(self, state: State, seat: SeatId) -> str:
        dice = state.mat.advanced(state.exchange.hand(self.on))
        return f"{state.name(self.on)} is about to Advance {odds.summed(dice)}. Spend Doom?"

    def advice(self, state: State, seat: SeatId) -> str:
        return "They reroll a die of your choice, even a Legendary one, and then choose their dice again."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        spenders = [SpendDoom(s, self.on) for s in state.left_of(self.on) if doom_against(state, s, self.on)]
        return [each for each in spenders if each.dice(state)]

    def matters(self, state: State, seat: SeatId) -> bool:
        side = state.mat.side_of(seat)
        is_foe = state.players[seat].is_king or side not in (None, state.mat.side_of(self.on))
        return is_foe and -odds.gain_of_reroll(SpendDoom(seat, self.on).dice(state)[0]) >= WORTH_DOOM
