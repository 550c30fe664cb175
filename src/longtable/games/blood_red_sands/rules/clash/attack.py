"""The attack: who makes it, on whom, and with which two dice."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import Any

from longtable.engine import Choice, Field, Form, Pick, Play, Preview, Prompt, Refused, SeatId, Step, any_of
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules.calls import Call, CallWindow
from longtable.games.blood_red_sands.rules.clash import dice as mat
from longtable.games.blood_red_sands.rules.clash.advancing import (
    Advancing,
    ForceDie,
    dice_field,
    forcible,
    held_and_free,
    in_reach,
    narration,
    take_any,
)
from longtable.games.blood_red_sands.rules.clash.blow import standing_blow
from longtable.games.blood_red_sands.rules.clash.defence import Defend
from longtable.games.blood_red_sands.rules.clash.doom import DoomWindow, could_be_doom
from longtable.games.blood_red_sands.rules.clash.potency import review_silences
from longtable.games.blood_red_sands.rules.clash.refreshing import can_refresh, second_winds
from longtable.games.blood_red_sands.rules.clash.reinforcing import summonable
from longtable.games.blood_red_sands.rules.clash.rerolls import offer_finesse_rerolls
from longtable.games.blood_red_sands.rules.clash.vows import MakeVow, open_vows, spent
from longtable.games.blood_red_sands.state import (
    AVAILABLE,
    DAMAGED,
    ROUTED,
    USED,
    Component,
    Die,
    Exchange,
    Fighter,
    Hand,
    Sands,
    State,
)
from longtable.kit import count


def attack_dice(dice: Sequence[Die], must: Sequence[Die] = ()) -> int:
    """How many of these an attack takes: two, unless no two can go together (BRS-G21)."""
    for pair in combinations(dice, 2):
        if mat.can_mix(pair) and (not must or _includes(pair, must)):
            return 2
    return 1 if dice else 0


def _includes(dice: Sequence[Die], some: Sequence[Die]) -> bool:
    for die in some:
        if die not in dice:
            return False
    return True


def able_to_attack(table: Sands, side: int) -> list[SeatId]:
    """Those with the most dice for an attack, counting a Refresh, and a hero whom a Vow would give some."""
    standing = table.mat.standing(side)
    if len(standing) == 1 and standing[0].has(AVAILABLE):
        return [standing[0].seat]
    dice, most, able = {}, 1, []
    for fighter in standing:
        dice[fighter.seat] = number = _dice_to_attack_with(table, fighter)
        most = number if number > most else most
    for seat, number in dice.items():
        if number == most or (spent(table, seat) and open_vows(table, seat)):
            able.append(seat)
    return able


def _dice_to_attack_with(table: Sands, fighter: Fighter) -> int:
    dice = attack_dice(fighter.lying(AVAILABLE))
    if dice < 2 and can_refresh(table, fighter.seat):
        return attack_dice(fighter.available + fighter.used)
    return dice


class SideAttacks(Step[State]):
    side: int

    def run(self, play: Play[State]) -> None:
        state, clash = play.state, play.state.mat
        review_silences(state)
        side = clash.sides[self.side]
        duty, side.reversal = side.reversal, None
        kept = clash.fighter(duty.by).die(duty.die) if duty else None
        if duty and kept and not clash.fighter(duty.on).has_yielded:
            hand = Hand(duty.by, [kept.id], held=[kept.id])
            clash.exchange = Exchange(hand, duty.on, target_is_fixed=True, kept=kept.id)
            play.then(Attack(duty.by))
            return
        if kept:
            kept.state = USED
            play.say(f"The Reversal lapses, and {kept} is Used.", rule="BRS-G27")
        able = able_to_attack(state, self.side)
        if len(able) == 1:
            NameAttacker(side.leader).resolve(play, able[0])
        elif able:
            play.then(NameAttacker(side.leader))
        else:
            play.say(f"{state.name(side.leader)}'s side has no dice to attack with.", rule="BRS-G21")


class NameAttacker(Choice[State, SeatId]):
    def choices(self, state: Sands) -> Sequence[SeatId]:
        return able_to_attack(state, state.mat.fighter(self.seat).side)

    def form(self, state: State) -> Form:
        seats = self.choices(state)
        choice = Pick("choice", "Attacker", seats, say=state.name, default=seats[0])
        return Form("You lead: who attacks for your side?", [choice], rule="BRS-109", button="Send them in")

    def resolve(self, play: Play[State], choice: SeatId) -> None:
        state = play.state
        state.mat.exchange = Exchange(Hand(choice))
        if choice != self.seat:
            play.say(f"{state.name(self.seat)} sends {state.name(choice)} to attack.", rule="BRS-109")
        if not state.mat.fighter(choice).has(AVAILABLE):
            play.then(ShortOfDice(choice))
        play.then(Attack(choice))


def must_refresh(table: Sands, seat: SeatId, must: list[Die], free: list[Die]) -> bool:
    """Whether an attacker must, with these dice held and free."""
    return attack_dice(must + free, must) < 2 and can_refresh(table, seat)


class ShortOfDice(Step[State]):
    """An attacker without two dice must Refresh if they can. A hero may Vow instead."""

    seat: SeatId

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        must, free = held_and_free(state, self.seat)
        if must_refresh(state, self.seat, must, free):
            return second_winds(state, self.seat, "You need two dice to attack. ")
        if not (must or free) and open_vows(state, self.seat):
            return [MakeVow(self.seat, "You have no dice to attack with. "), LetTheAttackGo(self.seat)]
        return ()


class LetTheAttackGo(Prompt[State]):
    def form(self, state: State) -> Form:
        return Form("Make no attack", rule="BRS-G21", button="Make no attack")

    def resolve(self, play: Play[State]) -> None:
        pass


class Attack(Advancing):
    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        must, free = held_and_free(state, self.seat)
        is_able = (must or free) and not must_refresh(state, self.seat, must, free)
        return [AdvanceAttack(self.seat)] if is_able else ()

    def run(self, play: Play[State]) -> None:
        """The attacker is short of dice, perhaps only since a fall or a Challenge."""
        if must_refresh(play.state, self.seat, *held_and_free(play.state, self.seat)):
            play.then(ShortOfDice(self.seat), Attack(self.seat))
        else:
            play.state.mat.exchange = None
            play.say(f"{play.state.name(self.seat)} has no dice to attack with.", rule="BRS-G21")


def targets(table: Sands) -> list[SeatId]:
    """Those whom the attacker may choose."""
    return table.mat.facing(table.exchange.attack.seat)


def other_targets(table: Sands) -> list[SeatId]:
    """Those onto whom a call could turn the attack."""
    exchange = table.exchange
    foes = [] if exchange.target_is_fixed else table.mat.foes(exchange.attack.seat)
    if exchange.target in foes:
        foes.remove(exchange.target)
    return foes


class AdvanceAttack(Prompt[State]):
    whim = 2.0
    samples_all = True

    def bounds(self, table: Sands, must: list[Die], free: list[Die]) -> tuple[int, int]:
        """How many of the dice in reach it takes, and how many with all the Soul Fused dice added."""
        dice = must + free
        needed = attack_dice(dice, must)
        return needed, needed if needed < 2 else needed + len(self.fused(table, dice))

    def form_fields(self, state: State) -> Sequence[Field]:
        (must, free), foes = held_and_free(state, self.seat), targets(state)
        needed, most = self.bounds(state, must, free)
        fields: list[Field] = [
            dice_field(must, free, needed, most),
            Pick("target", "Attack", foes, say=state.name, default=foes[0], rule="BRS-109"),
        ]
        if absent := summonable(state, self.seat):
            note = "If the attack is neither Blocked nor Reversed, it can Reinforce you after this round."
            fields.append(
                Pick(
                    "summon",
                    "Call for",
                    absent,
                    default=absent[0],
                    optional=True,
                    help=note,
                    folded=True,
                    rule="BRS-143",
                )
            )
        return [*fields, narration(SUGGEST.attacks, must + free)]

    def form(self, state: State) -> Form:
        needed, most = self.bounds(state, *held_and_free(state, self.seat))
        label = (
            "Strike back: add a die to the one you kept"
            if state.exchange.kept
            else f"Your attack: pick {count(needed, 'die', 'dice')}"
        )
        advice = "Their sum is what your foe must reach."
        if most > needed + 1:
            advice += " Any of your Soul Fused dice may be added."
        elif most > needed:
            advice += " A Soul Fused die may be added as a third."
        return Form(label, self.form_fields(state), rule="BRS-110", button="Attack", help=advice)

    def narrow(self, view: Sands, answer: dict[str, Any]) -> Sequence[Field]:
        return [narration(SUGGEST.attacks, answer["dice"] or in_reach(view, self.seat))]

    def fused(self, table: Sands, dice: Sequence[Die]) -> list[Die]:
        return mat.free_fused(dice, 2, table.exchange.kept)

    def preview(self, view: Sands, dice: list[Die], target: SeatId, **_: object) -> Preview:
        return Preview(odds.of_attack(view, dice, target), f"Attack with {mat.total(dice, ())}")

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        dice, free = held_and_free(state, self.seat)
        needed, most = self.bounds(state, dice, free)
        wanted = needed if needed == most else any_of(range(needed, most + 1), rng)
        while free and len(dice) < wanted:
            dice.append(take_any(free, rng))
        answer: dict[str, Any] = {"dice": dice, "target": any_of(targets(state), rng), "words": ""}
        if absent := summonable(state, self.seat):
            answer["summon"] = any_of([*absent, None], rng)
        return answer

    def resolve(
        self, play: Play[State], dice: list[Die], target: SeatId, words: str, summon: Component | None = None
    ) -> None:
        state, exchange = play.state, play.state.exchange
        (must, free), fused = held_and_free(state, self.seat), self.fused(state, dice)
        if len(dice) - len(fused) != attack_dice(must + free, must):
            raise Refused("An attack takes 2 dice, and only a Soul Fused die can be a third.", rule="BRS-110")
        mat.check_advance(dice, must, "BRS-115" if exchange.kept else "BRS-113")
        mat.advance(state, exchange.attack, dice, fused)
        exchange.target, exchange.target_is_named, exchange.attack.words = target, True, words
        exchange.summons = summon.id if summon else None
        state.mat.fighter(self.seat).may_yield = False
        if play.is_heard:
            verb, rule = ("strikes back at", "BRS-115") if exchange.kept else ("attacks", "BRS-110")
            line = f"{state.name(self.seat)} {verb} {state.name(target)} with {odds.summed(dice)}."
            play.say(line, rule="BRS-127" if fused else rule)
            play.quote(self.seat, words, rule="BRS-111")
        play.then(DoomOnAttack(self.seat) if could_be_doom(state) else AttackWindow(self.seat))


class DoomOnAttack(DoomWindow):
    def again(self) -> Step[State]:
        return Attack(self.on)

    def run(self, play: Play[State]) -> None:
        play.then(AttackWindow(self.on))


class AttackWindow(CallWindow):
    rule = "BRS-113"

    def declared(self, table: Sands) -> str:
        return f"attacks with {mat.scores(table)[0]}"

    def calls(self, table: Sands, caller: SeatId) -> Sequence[Call]:
        calls: list[Call] = [ForceDie(caller, self.on, Attack(self.on))] if forcible(table, self.on) else []
        if other_targets(table):
            calls.append(ForceTarget(caller, self.on))
        return calls

    def is_worth_stopping(self, table: Sands, caller: SeatId) -> bool:
        if caller != table.exchange.target:
            return False
        best = standing_blow(table).best_answer((), table.mat.fighter(caller).lying(AVAILABLE))
        return best is DAMAGED or best is ROUTED

    def run(self, play: Play[State]) -> None:
        clash, exchange = play.state.mat, play.state.exchange
        assert exchange.target is not None
        exchange.defence = Hand(exchange.target)
        clash.attacks += 1
        clash.fighter(self.on).may_reinforce = True
        clash.fighter(exchange.target).last_attacker = self.on
        for fighter in clash.fighters:
            fighter.may_yield = False
        offer_finesse_rerolls(play, self.on)
        play.then(Defend(exchange.target))


class ForceTarget(Call):
    def button(self, table: Sands) -> str:
        return "Turn the attack aside"

    def purpose(self, table: Sands) -> str:
        return f"choose whom {table.name(self.on)} attacks"

    def fields(self, state: State) -> list[Field]:
        others = other_targets(state)
        return [Pick("target", "They must attack", others, say=state.name, default=others[0])]

    def force(self, play: Play[State], target: SeatId) -> None:
        state = play.state
        state.exchange.target, state.exchange.target_is_fixed = target, True
        play.say(f"{state.name(self.on)} must attack {state.name(target)} instead.", rule="BRS-084")
