"""Sacrificing a Blessed die to negate the opponent's Aspects for one Exchange."""

from collections.abc import Sequence

from longtable.engine import Form, Pick, Play, Preview, Prompt, SeatId, Window
from longtable.games.blood_red_sands.rules.clash.damage import harm
from longtable.games.blood_red_sands.rules.clash.dice import AFTER_THE_RESULT, has_sorcery, live, scores, show
from longtable.games.blood_red_sands.state import (
    ADVANCED,
    AVAILABLE,
    BLESSED,
    DEVASTATED,
    FORCE,
    FUSED,
    ROUTED,
    Damage,
    Die,
    Sands,
    State,
)
from longtable.kit import listed


def threats(table: Sands, seat: SeatId) -> list[Die]:
    """The opposing dice that a sacrifice would negate now."""
    theirs = table.exchange.facing(seat)
    dice = live(table, theirs, AFTER_THE_RESULT)
    if theirs.fused and not table.exchange.outcome:
        dice += [die for die in live(table, theirs, (FUSED,)) if die.id in theirs.fused]
    return dice


class Sacrifice(Prompt[State]):
    nests = False
    whim = 0.5

    def dice(self, table: Sands) -> list[Die]:
        """The Blessed dice that could be given up, from when an attack stands until its last Aspect."""
        exchange = table.mat.exchange
        if exchange is None or exchange.defence is None or exchange.outcome is ROUTED:
            return []
        if self.seat not in (exchange.attack.seat, exchange.defence.seat):
            return []
        dice = []
        for die in table.mat.fighter(self.seat).dice:
            if die.power is BLESSED and die.state in (AVAILABLE, ADVANCED) and die.damage is not DEVASTATED:
                dice.append(die)
        if dice and exchange.hand(self.seat).sacrificed:
            return []
        return [] if dice and exchange.aspects_begun and not threats(table, self.seat) else dice

    def form(self, state: State) -> Form:
        dice = sorted(self.dice(state), key=lambda die: die.size)
        return Form(
            "Sacrifice a Blessed die",
            [Pick("die", "Die", dice, say=show, default=dice[0])],
            rule="BRS-132",
            button="Sacrifice",
            help="It is Battered, and your opponent's Aspects do nothing in this Exchange.",
        )

    def preview(self, view: Sands, die: Die) -> Preview:
        powers = listed(dict.fromkeys(each.power for each in threats(view, self.seat)))
        effect = f"That negates their {powers}." if powers else "So far they have nothing to negate."
        return Preview(f"{die} is {Damage(die.damage + 1)}. {effect}")

    def resolve(self, play: Play[State], die: Die) -> None:
        state, exchange = play.state, play.state.exchange
        hand, theirs, before = exchange.hand(self.seat), exchange.facing(self.seat), scores(state)
        harm(play, self.seat, die, Damage(die.damage + 1), by_opponent=False)
        hand.sacrificed = state.players[self.seat].has_used_sorcery = True
        if die.id in hand.dice and die.id not in hand.held:
            hand.held.append(die.id)
        negated = f"{state.name(theirs.seat)}'s Aspects are negated"
        play.say(f"{state.name(self.seat)} lets {die} be {die.damage}, and {negated}.", rule="BRS-132")
        if exchange.outcome is None and (after := scores(state)) != before:
            fell = after[theirs is exchange.defence]
            play.say(f"The Soul Fused die adds nothing, which leaves {fell}.", rule="BRS-129")


class SacrificeWindow(Window[State]):
    """Opens before the result, against a Soul Fused die, and again after it, against the other Aspects."""

    rule = "BRS-132"
    topic = "sacrifice"
    go_on = "Keep the die"

    def at_stake(self, table: Sands, seat: SeatId) -> list[Die]:
        dice = threats(table, seat)
        return dice if table.exchange.outcome else [die for die in dice if die.power is FUSED]

    def question(self, state: State, seat: SeatId) -> str:
        powers = listed(dict.fromkeys(die.power for die in self.at_stake(state, seat)))
        return f"Sacrifice a Blessed die to negate their {powers}?"

    def advice(self, state: State, seat: SeatId) -> str:
        return "Your die would be out for this Clash, and none of their Aspects would work in this Exchange."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        exchange, sacrifices = state.exchange, []
        for hand in exchange.hands:
            if hand.seat not in self.passed and (exchange.outcome or exchange.facing(hand.seat).fused):
                sacrifice = Sacrifice(hand.seat)
                if sacrifice.dice(state) and self.at_stake(state, hand.seat):
                    sacrifices.append(sacrifice)
        return sacrifices

    def matters(self, state: State, seat: SeatId) -> bool:
        """A defender has just had the chance. After the result, it takes Sorcery or two Force dice."""
        if state.exchange.outcome is None:
            return seat == state.exchange.attack.seat
        dice = self.at_stake(state, seat)
        return has_sorcery(dice) or [die.power for die in dice].count(FORCE) > 1
