"""The defence: meet the Attack Score. One die reverses, two block, more are damaged, too few are Routed."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import Field, Form, Play, Preview, Prompt, Refused, SeatId, Step, toggle
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules.calls import Call, CallWindow
from longtable.games.blood_red_sands.rules.clash import dice as mat
from longtable.games.blood_red_sands.rules.clash.advancing import (
    Advancing,
    ForceDie,
    dice_field,
    forcible,
    held,
    held_and_free,
    in_reach,
    narration,
    take_any,
)
from longtable.games.blood_red_sands.rules.clash.aspects import ResolveAspects
from longtable.games.blood_red_sands.rules.clash.blessed import Sacrifice, SacrificeWindow
from longtable.games.blood_red_sands.rules.clash.blow import Blow, standing_blow
from longtable.games.blood_red_sands.rules.clash.cleanup import CleanUp
from longtable.games.blood_red_sands.rules.clash.damage import roll_damage
from longtable.games.blood_red_sands.rules.clash.doom import DoomWindow, could_be_doom
from longtable.games.blood_red_sands.rules.clash.refreshing import second_winds
from longtable.games.blood_red_sands.rules.clash.rerolls import SpendEdge, can_reroll, offer_finesse_rerolls
from longtable.games.blood_red_sands.rules.clash.vows import spent
from longtable.games.blood_red_sands.rules.clash.yielding import AfterDefending, Withdraw
from longtable.games.blood_red_sands.rules.narration import in_passing
from longtable.games.blood_red_sands.state import (
    BLOCK,
    DAMAGED,
    REVERSAL,
    ROUTED,
    Die,
    Effect,
    Outcome,
    Recap,
    Reversal,
    Sands,
    State,
)
from longtable.kit import count

_PLAIN = toggle("plain", "Count Soul Fused as an ordinary die", folded=True, rule="BRS-127")


def holds(table: Sands, dice: Sequence[Die]) -> bool:
    return standing_blow(table).is_met_by(dice)


def strongest_defence(table: Sands, seat: SeatId) -> list[Die] | None:
    return standing_blow(table).strongest_answer(*held_and_free(table, seat))


def has_reroll(table: Sands, seat: SeatId, dice: Sequence[Die]) -> bool:
    """Whether Advancing these dice gives a reroll, so that they may fall short for now (BRS-G25)."""
    for die in dice:
        if die.has_finesse() and die.id not in table.exchange.hand(seat).rerolls_taken:
            return can_reroll(table, seat)
    return False


class Defend(Advancing):
    """A defender who can reach the score must. One who cannot may try what they have left (BRS-G22)."""

    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        seat = self.seat
        blow, (must, free) = standing_blow(state), held_and_free(state, seat)
        if blow.strongest_answer(must, free):
            return [AdvanceDefence(seat)]
        winds = second_winds(state, seat, f"You cannot reach {mat.scores(state)[0]}. ")
        hopes = winds if winds and spent(state, seat) else []  # They are no help if they bring back no dice.
        if has_reroll(state, seat, must + free):
            hopes.append(GambleOnFinesse(seat))
        has_a_say = hopes or winds or SpendEdge(seat).is_possible(state) or Sacrifice(seat).dice(state)
        return [*hopes, BeRouted(seat)] if has_a_say else ()

    def options(self, state: State) -> Sequence[Prompt[State]]:
        seat = self.seat
        winds, (must, free) = second_winds(state, seat), held_and_free(state, seat)
        may_gamble = has_reroll(state, seat, must + free)
        if (winds or may_gamble) and not standing_blow(state).strongest_answer(must, free):
            return () if winds and spent(state, seat) else winds + self.swaps(state)  # The rest are required.
        return winds + self.swaps(state) + [GambleOnFinesse(seat)] * may_gamble

    def run(self, play: Play[State]) -> None:
        rout(play, self.seat)


class AdvanceDefence(Prompt[State]):
    whim = 2.0
    samples_all = True

    def may_count_fused(self, table: Sands, dice: Sequence[Die]) -> bool:
        """Whether one of these would be added for free, unless the defender would rather it counted."""
        if not mat.free_fused(dice, 0):
            return False
        return not (table.exchange.attack.sacrificed or table.exchange.hand(self.seat).fused)

    def form_fields(self, state: State) -> Sequence[Field]:
        must, free = held_and_free(state, self.seat)
        dice, words = dice_field(must, free, 0, None), narration(SUGGEST.defences, must + free)
        return [dice, _PLAIN, words] if self.may_count_fused(state, dice.options) else [dice, words]

    def form(self, state: State) -> Form:
        advice = "Touch your dice. One is a Reversal and two are a Block. With more, they are all damaged."
        label = f"Your defence: reach {mat.scores(state)[0]}"
        return Form(label, self.form_fields(state), rule="BRS-112", button="Defend", help=advice)

    def narrow(self, view: Sands, answer: dict[str, Any]) -> Sequence[Field]:
        return [narration(SUGGEST.defences, answer["dice"] or in_reach(view, self.seat))]

    def fused(self, table: Sands, dice: Sequence[Die], plain: bool = False) -> list[Die]:
        """The dice that do not count. One Advanced as such stays so, and only a Night Hunter adds more."""
        exchange = table.exchange
        is_barred, ids = plain or exchange.attack.sacrificed, exchange.hand(self.seat).fused
        earlier = table.mat.fighter(self.seat).those(ids) if ids else []
        if not earlier:
            return [] if is_barred else mat.free_fused(dice, 1)
        if is_barred or any(Effect.MANY_TOTEMS not in die.effects for die in earlier):
            return earlier
        return earlier + mat.free_fused([die for die in dice if die not in earlier], 1)

    def preview(self, view: Sands, dice: list[Die], words: str, plain: bool = False) -> Preview:
        outcome = mat.outcome_of(len(dice) - len(self.fused(view, dice, plain)))
        verb = {REVERSAL: "Reverse", BLOCK: "Block"}.get(outcome, "Take the blow")
        return Preview(odds.of_defence(view, dice, outcome), f"{verb} with {mat.scores(view, dice)[1]}")

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        """Dice in a random order, until they are enough."""
        blow, (dice, free) = standing_blow(state), held_and_free(state, self.seat)
        answer: dict[str, Any] = {"dice": dice, "words": ""}
        if self.may_count_fused(state, dice + free):
            answer["plain"] = _PLAIN.sample(rng)
        while not blow.is_met_by(dice):
            if not free:
                return answer | {"dice": strongest_defence(state, self.seat) or dice}
            dice.append(take_any(free, rng))
            if not mat.can_mix(dice):
                dice.pop()
        return answer

    def check(self, table: Sands, blow: Blow, dice: Sequence[Die]) -> None:
        if not blow.is_met_by(dice):
            attack, defence = mat.scores(table, dice)
            raised = ", as your Sorcery lifts their Blessed die" if attack > blow.score else ""
            raise Refused(f"Those dice total {defence}; you need {attack}{raised}.", rule="BRS-112")

    def resolve(self, play: Play[State], dice: list[Die], words: str, plain: bool = False) -> None:
        state, exchange = play.state, play.state.exchange
        hand, blow = exchange.hand(self.seat), standing_blow(state)
        mat.check_advance(dice, held(state, self.seat), "BRS-113")
        self.check(state, blow, dice)
        mat.advance(state, hand, dice, self.fused(state, dice, plain))
        exchange.answered, hand.words = mat.total(blow.dice, dice, blow.void), words or hand.words
        play.cancel(Defend)
        play.then(DoomOnDefence(self.seat) if could_be_doom(state) else DefenceWindow(self.seat))


class DoomOnDefence(DoomWindow):
    def again(self) -> Step[State]:
        return Defend(self.on)

    def run(self, play: Play[State]) -> None:
        play.then(DefenceWindow(self.on))


class GambleOnFinesse(AdvanceDefence):
    """Advance dice that may fall short, because a Finesse die among them gives a reroll before the result."""

    whim = 0.2

    def form(self, state: State) -> Form:
        return Form(
            f"Gamble on a Finesse reroll to reach {mat.scores(state)[0]}",
            self.form_fields(state),
            rule="BRS-133",
            button="Gamble on Finesse",
            help="Advance a Finesse die, and any others. If the reroll leaves you short, you must add dice.",
            rare=True,
        )

    def preview(self, view: Sands, dice: list[Die], words: str, plain: bool = False) -> Preview:
        if holds(view, dice):
            return super().preview(view, dice, words, plain)
        attack, defence = mat.scores(view, dice)
        short = (
            f"That is {attack - defence} short, and you get a reroll. If it stays short, you must add dice."
        )
        return Preview(short, "Advance and reroll")

    def check(self, table: Sands, blow: Blow, dice: Sequence[Die]) -> None:
        if not has_reroll(table, self.seat, dice):
            raise Refused(
                "One of the dice must be a Finesse die that has its reroll to come.", rule="BRS-133"
            )


class DefenceWindow(CallWindow):
    rule = "BRS-113"

    def declared(self, table: Sands) -> str:
        return f"defends with {odds.summed(table.mat.advanced(table.exchange.hand(self.on)))}"

    def calls(self, table: Sands, caller: SeatId) -> Sequence[Call]:
        return [ForceDie(caller, self.on, Defend(self.on))] if forcible(table, self.on) else []

    def is_worth_stopping(self, table: Sands, caller: SeatId) -> bool:
        return caller == table.exchange.attack.seat and any(odds.spoilers(table))

    def run(self, play: Play[State]) -> None:
        attack, defence = play.state.exchange.hands
        offer_finesse_rerolls(play, self.on)
        if attack.fused or defence.fused:
            play.then(SacrificeWindow())
        play.then(DefenceResult(self.on))


class DefenceResult(Step[State]):
    """The scores may have moved since the dice were chosen, so they are compared again (BRS-G25)."""

    seat: SeatId

    def run(self, play: Play[State]) -> None:
        state, clash, exchange = play.state, play.state.mat, play.state.exchange
        name, hand, void = state.name(self.seat), exchange.hand(self.seat), exchange.void
        blow, dice = clash.advanced(exchange.attack), clash.advanced(hand)
        attack, defence = mat.total(blow, dice, void), mat.total(dice, blow, void)
        if not (dice and defence >= attack and mat.can_mix(dice)):
            hand.held = list(hand.dice)
            play.say(f"{name} has {defence} against {attack}, and needs more.", rule="BRS-G25")
            play.then(Defend(self.seat))
            return
        if attack < exchange.answered:
            mat.take_back(state, hand)
            play.say(f"The attack has fallen to {attack}, so {name} may choose again.", rule="BRS-G25")
            play.then(Defend(self.seat))
            return
        counted = ([die for die in dice if die.id not in hand.fused] or dice) if hand.fused else dice
        outcome = mat.outcome_of(len(counted))
        settle(play, outcome, blow, dice, (attack, defence))
        if play.is_heard:
            self._tell(play, dice, counted[0])
        clash.fighter(self.seat).may_reinforce = True
        if outcome is DAMAGED:
            _land(play, self.seat, dice, "BRS-117")
        elif outcome is REVERSAL and not counted[0].damage:
            duty = Reversal(self.seat, exchange.attack.seat, counted[0].id)
            clash.camp(self.seat).reversal = duty
        play.then(SacrificeWindow(), ResolveAspects(), CleanUp(), AfterDefending(self.seat))

    def _tell(self, play: Play[State], dice: list[Die], first: Die) -> None:
        exchange, name = play.state.exchange, play.state.name(self.seat)
        hand = exchange.hand(self.seat)
        scoring = [die for die in dice if die.id not in hand.fused or not exchange.attack.sacrificed] or dice
        shown = odds.summed(scoring)
        if exchange.outcome is REVERSAL:
            line, rule = f"{name} reverses it with {shown}, and keeps {first}.", "BRS-114"
        elif exchange.outcome is BLOCK:
            line, rule = f"{name} blocks with {shown}.", "BRS-116"
        else:
            line, rule = f"{name} needs {len(scoring)} dice, {shown}, so all are damaged.", "BRS-117"
        play.say(line, rule="BRS-128" if hand.fused else rule)
        play.quote(self.seat, hand.words, rule="BRS-111")


def settle(
    play: Play[State],
    outcome: Outcome,
    attack: Sequence[Die],
    defence: Sequence[Die],
    totals: tuple[int, int],
) -> None:
    """Fix the result. Blessed dice take their top faces."""
    state, exchange = play.state, play.state.exchange
    attacker, defender = exchange.hands
    exchange.outcome = outcome
    if mat.has_sorcery(attack):
        state.players[attacker.seat].has_used_sorcery = True
        if outcome is not ROUTED:
            _wake(play, mat.blessed(attack, defence))
    if outcome is not ROUTED and mat.has_sorcery(defence):
        state.players[defender.seat].has_used_sorcery = True
        _wake(play, mat.blessed(defence, attack))
    blow, answer = list(map(structs.replace, attack)), list(map(structs.replace, defence))
    state.mat.recap = Recap(attacker.seat, defender.seat, blow, answer, *totals, outcome)


def _wake(play: Play[State], blessed: Sequence[Die]) -> None:
    for die in blessed:
        if die.face < die.size:
            die.face = die.size
            play.say(f"Sorcery wakes the Blessed {die}: it rises to {die.face}.", rule="BRS-130")


def _land(play: Play[State], seat: SeatId, dice: Sequence[Die], rule: str) -> None:
    """The defender's dice are damaged, and whomever the attack called for can come."""
    state, attacker = play.state, play.state.exchange.attack.seat
    roll_damage(play, seat, dice, rule)
    if (summons := state.exchange.summons) and (called := state.component(summons)):
        state.mat.fighter(attacker).summoned = summons
        play.say(f"That blow lets {state.name(attacker)} call in {in_passing(called)}.", rule="BRS-143")


def remaining(table: Sands, seat: SeatId) -> list[Die]:
    return held(table, seat) + table.mat.fighter(seat).available


class BeRouted(Prompt[State]):
    whim = 0.3

    def form(self, state: State) -> Form:
        dice = remaining(state, self.seat)
        has_edge = SpendEdge(self.seat).is_possible(state)
        advice = "You could still reroll a die with Edge. " if has_edge else ""
        damage = f", and your {count(len(dice), 'die is', 'dice are')} damaged" if dice else ""
        risk = f" {odds.of_damage(state, dice)}" if dice else ""
        return Form(
            f"You cannot reach {mat.scores(state)[0]}",
            rule="BRS-118",
            button="Be Routed, and Yield",
            help=f"{advice}If you are Routed you are out of the Clash{damage}.{risk}",
            grave=True,
        )

    def resolve(self, play: Play[State]) -> None:
        play.cancel(Defend)
        rout(play, self.seat)


def rout(play: Play[State], seat: SeatId) -> None:
    state, dice = play.state, remaining(play.state, seat)
    hand, blow = state.exchange.hand(seat), standing_blow(state)
    if play.is_heard:
        play.say(f"{state.name(seat)} cannot reach {mat.scores(state)[0]}, and is Routed.", rule="BRS-118")
    mat.advance(state, hand, dice)
    settle(play, ROUTED, blow.dice, state.mat.advanced(hand), (blow.score, mat.total(dice, ())))
    _land(play, seat, dice, "BRS-118")
    play.then(ResolveAspects(), CleanUp(), Withdraw(seat))
