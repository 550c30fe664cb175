"""Doom, spent by the Witch King against the hero or from Despair Stones against anyone, to force a reroll."""

from collections.abc import Sequence

from longtable.engine import Form, Pick, Play, Preview, Prompt, SeatId, Step, Window
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.rules.clash.damage import becomes, roll
from longtable.games.blood_red_sands.rules.clash.dice import is_radiant, show, take_back
from longtable.games.blood_red_sands.rules.clash.rolling import mind_footing
from longtable.games.blood_red_sands.state import Boon, Die, Effect, Sands, State
from longtable.kit import count

WORTH_DOOM = 3.0
"""How far above its mean a die must be for its owner's foe to be asked by default."""

_DESPAIR = Effect.DESPAIR


def kings_doom(table: Sands, seat: SeatId) -> int:
    """The hero's first Vow of the Final Ordeal unlocks it."""
    is_unlocked = table.players[seat].is_king and table.hero.vows
    return table.hero.doom - table.hero.doom_spent if is_unlocked else 0


def despair(table: Sands, seat: SeatId) -> list[Boon]:
    """A Boon for each token that the player has left."""
    tokens: list[Boon] = []
    for boon, power in table.players[seat].powers(_DESPAIR):
        tokens += [boon] * (power.amount - boon.spent)
    return tokens


def has_doom(table: Sands, seat: SeatId) -> bool:
    """Whether a player could have any to spend."""
    player = table.players[seat]
    return bool(player.boons and (player.is_king or despair(table, seat)))


def doom_against(table: Sands, seat: SeatId, victim: SeatId) -> int:
    player = table.players[seat]
    if seat == victim or not player.boons:
        return 0
    kings = kings_doom(table, seat) if player.is_king and table.players[victim].is_hero else 0
    return kings + len(despair(table, seat))


def could_be_doom(table: Sands) -> bool:
    """Whether anyone could have any, without which no window for Doom would open."""
    for player in table.players:
        if player.boons and has_doom(table, player.seat):
            return True
    return False


def _owner(table: Sands, die: Die) -> SeatId:
    return next(fighter.seat for fighter in table.mat.fighters if fighter.die(die.id))


def _can_be_doomed(die: Die) -> bool:
    """Not one that has yet to be rolled, that a call has locked, or that Advances at its top face anyway."""
    return bool(die.face) and not (die.locked or is_radiant(die))


class SpendDoom(Prompt[State]):
    """On any Available die or, in the window before they are Advanced, on those that `on` has put forward."""

    on: SeatId | None = None

    nests = False
    whim = 0.5

    def _within_reach(self, table: Sands) -> list[Die]:
        """A die that its hand must hold, such as one kept from a Reversal, is Advanced already."""
        if self.on is not None:
            hand = table.exchange.hand(self.on)
            return [die for die in table.mat.advanced(hand) if die.id not in hand.held]
        victims = [each for each in table.mat.fighters if doom_against(table, self.seat, each.seat)]
        return [die for victim in victims for die in victim.available]

    def dice(self, table: Sands) -> list[Die]:
        """Those with most to lose first, and any ally's last."""

        def order(die: Die) -> tuple[bool, float]:
            is_allied = table.mat.side_of(_owner(table, die)) == table.mat.side_of(self.seat)
            return is_allied, odds.gain_of_reroll(die)

        return sorted(filter(_can_be_doomed, self._within_reach(table)), key=order)

    def form(self, state: State) -> Form:
        dice, left = self.dice(state), kings_doom(state, self.seat) + len(despair(state, self.seat))

        def say(die: Die) -> str:
            return f"{state.name(_owner(state, die))}'s {show(die)}"

        which = "an Available die" if self.on is None else "a die before it is Advanced"
        return Form(
            f"Spend Doom to have {which} rerolled",
            [Pick("die", "Die", dice, say=say, default=dice[0])],
            rule="BRS-183" if state.players[self.seat].is_king else "BRS-197",
            button="Doom an Available die" if self.on is None else "Spend Doom",
            help=f"Even a Legendary die is rolled. You have {count(left, 'token')}, each good once.",
        )

    def preview(self, view: Sands, die: Die) -> Preview:
        return Preview(odds.of_reroll(die), f"Doom the {die.face}")

    def resolve(self, play: Play[State], die: Die) -> None:
        state, victim, before = play.state, _owner(play.state, die), die.face
        rule = self._pay(state, victim)
        (die.face,) = roll(play, victim, [die], "your Doom")
        struck = f"{state.name(victim)}'s {before} on {die}"
        play.say(f"{state.name(self.seat)} spends Doom: {struck} {becomes(before, die.face)}.", rule=rule)
        mind_footing(play, victim, [die])
        if self.on is not None:
            take_back(state, state.exchange.hand(victim))
            play.then(play.pending(DoomWindow).again())
            play.cancel(DoomWindow)

    def _pay(self, table: Sands, victim: SeatId) -> str:
        """Mark off a token, and return the rule that gave it."""
        if table.players[victim].is_hero and kings_doom(table, self.seat):
            table.hero.doom_spent += 1
            return "BRS-183"
        despair(table, self.seat)[0].spent += 1
        return "BRS-197"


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
        spends = []
        for seat in state.left_of(self.on):
            if doom_against(state, seat, self.on) and (spend := SpendDoom(seat, self.on)).dice(state):
                spends.append(spend)
        return spends

    def matters(self, state: State, seat: SeatId) -> bool:
        side = state.mat.side_of(seat)
        is_foe = state.players[seat].is_king or side not in (None, state.mat.side_of(self.on))
        best = SpendDoom(seat, self.on).dice(state)[0]
        return is_foe and -odds.gain_of_reroll(best) >= WORTH_DOOM
