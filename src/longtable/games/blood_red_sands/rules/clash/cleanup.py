"""After the Aspects: rewards for damage, Weaknesses taken in place of it, and clearing the mat."""

from collections.abc import Mapping, Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from longtable.engine import (
    Choice,
    Form,
    Offer,
    Pick,
    Play,
    Preview,
    Prompt,
    Rows,
    SeatId,
    Step,
    Text,
    Window,
)
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.clash.advancing import are_twins, has_like, swap_traits
from longtable.games.blood_red_sands.rules.clash.rolling import rescue
from longtable.games.blood_red_sands.rules.components import piles
from longtable.games.blood_red_sands.rules.ending import CheckHero
from longtable.games.blood_red_sands.rules.narration import in_passing
from longtable.games.blood_red_sands.state import (
    ADVANCED,
    BATTERED,
    DEVASTATED,
    LYING_BATTERED,
    UNHARMED,
    USED,
    Component,
    Damage,
    Die,
    Effect,
    Goal,
    PainKind,
    Player,
    Sands,
    State,
)
from longtable.kit import count, listed

MOST_WEAKNESSES = 3
WORTH_PLEADING_FOR = 8
"""The smallest die whose owner is asked by default. They always are for a Component's last."""

_by_damage, _by_size = attrgetter("damage"), attrgetter("size")


def component_of(table: Sands, seat: SeatId, die: Die) -> Component:
    found = table.players[seat].holder_of(die.slot)
    assert found is not None
    return found[0]


def _share_a_home(table: Sands, seat: SeatId, one: Die, other: Die) -> bool:
    return component_of(table, seat, one) is component_of(table, seat, other)


class CleanUp(Step[State]):
    """Each player is paid once a die for the worst they did to it, whatever became of it (BRS-G24)."""

    def run(self, play: Play[State]) -> None:
        (attack, defence), is_any_dying = play.state.exchange.hands, False
        for hand, victim in (attack, defence), (defence, attack):
            dice = play.state.mat.fighter(victim.seat).dice
            damaged, inflicted = [], victim.forfeited[:]
            for die in dice:
                if die.damage:
                    damaged.append(die)
                if die.inflicted:
                    inflicted.append(die.inflicted)
            if inflicted:
                _reward(play, hand.seat, victim.seat, inflicted)
            if len(damaged) > 1:
                damaged.sort(key=_by_damage, reverse=True)
            for die in damaged:
                if has_like(dice, die):
                    play.then(WhichTrait(victim.seat, die.id))
                is_any_dying = is_any_dying or die.damage is DEVASTATED
        if is_any_dying:
            play.then(Rescues(), PleaWindow())
        play.then(ClearTheMat(), CheckHero())


def _reward(play: Play[State], seat: SeatId, victim: SeatId, inflicted: list[Damage]) -> None:
    if points := inflicted.count(DEVASTATED):
        player = play.state.players[seat]
        player.vp += points
        player.add_feat(Goal.WOUND, victim, points)
        play.state.players[victim].last_hurt_by = seat
        play.say(f"{player.name} scores {points} VP.", rule="BRS-120")
    if draws := inflicted.count(BATTERED):
        play.then(BoneYardDraw(seat, draws))


class BoneYardDraw(Choice[State, str]):
    """One draw for each die Battered. With only dice to be had, they are all made at once."""

    draws: int

    def choices(self, state: State) -> Sequence[str]:
        return ["die"] * bool(state.bone_yard) + ["edge"] * bool(state.bone_yard_edge)

    def prize(self, table: Sands, choice: str) -> str:
        return "an Edge Token" if choice == "edge" else f"a d{min(table.bone_yard)}"

    def form(self, state: State) -> Form:
        choice = Pick(
            "choice", "Take", self.choices(state), say=lambda c: self.prize(state, c), default="edge"
        )
        return Form("You Battered a die: draw from the Bone Yard", [choice], rule="BRS-119", button="Take it")

    def resolve(self, play: Play[State], choice: str) -> None:
        state, player = play.state, play.state.players[self.seat]
        at_once = 1 if state.bone_yard_edge else self.draws
        taken = piles.draw(state, self.seat, at_once) if choice == "die" else []
        if play.is_heard:
            prize = listed(f"a d{size}" for size in taken) or self.prize(state, choice)
            play.say(f"{player} draws {prize} from the Bone Yard.", rule="BRS-119")
        if choice == "edge":
            state.bone_yard_edge -= 1
            player.edge += 1
        if left := self.draws - max(1, len(taken)):
            play.then(BoneYardDraw(self.seat, left))


class WhichTrait(Window[State]):
    """Among like dice the owner says which Trait was hurt. For Battering, only the Component matters."""

    seat: SeatId
    die: str

    rule = "BRS-106"
    topic = "traits"
    go_on = "Let it fall there"

    def question(self, state: State, seat: SeatId) -> str:
        hurt = NameTrait(seat, self.die).choices(state)[0]
        return f"{hurt}, of {in_passing(component_of(state, seat, hurt))}, is {hurt.damage}"

    def advice(self, state: State, seat: SeatId) -> str:
        return "You have another die just like it, so you may name that one's Trait instead."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        name = NameTrait(self.seat, self.die)
        return [name] if not self.passed and len(name.choices(state)) > 1 else ()

    def matters(self, state: State, seat: SeatId) -> bool:
        """When another Component could lose it, or could spare a hero or a King from being Broken."""
        hurt, *twins = NameTrait(seat, self.die).choices(state)
        home, player = component_of(state, seat, hurt), state.players[seat]
        can_move = any(component_of(state, seat, die) is not home for die in twins)
        risks_breaking = home.main and (player.is_hero or player.is_king)
        return can_move and (hurt.damage is DEVASTATED or risks_breaking)

    def run(self, play: Play[State]) -> None:
        play.state.exchange.named.append(self.die)


class NameTrait(Prompt[State]):
    die: str

    def choices(self, state: Sands) -> Sequence[Die]:
        fighter = state.mat.fighter(self.seat)
        hurt = fighter.die(self.die)
        if hurt is None:
            return []
        dice, named = [hurt], state.exchange.named
        for die in fighter.dice:
            if die.size == hurt.size and die.damage != hurt.damage and are_twins(die, hurt):
                is_no_matter = hurt.damage is BATTERED and _share_a_home(state, self.seat, die, hurt)
                if not (is_no_matter or die.id in named):
                    dice.append(die)
        return dice

    def form(self, state: State) -> Form:
        dice = self.choices(state)

        def say(die: Die) -> str:
            return f"{die.trait}, of {component_of(state, self.seat, die)}"

        return Form(
            f"Which Trait is {dice[0].damage}?",
            [Pick("choice", "Trait", dice, say=say, default=dice[1])],
            rule="BRS-106",
            button="Name another Trait",
        )

    def preview(self, view: Sands, choice: Die) -> Preview:
        alike = f"You have more than one d{choice.size} of {choice.aspect}, so you choose."
        home = in_passing(component_of(view, self.seat, choice))
        is_lost = self.choices(view)[0].damage is DEVASTATED
        stakes = " That Trait is gone for good." if is_lost else " It comes back after the Clash."
        return Preview(f"{alike} It falls on {choice}, of {home}.{stakes}", "That one")

    def resolve(self, play: Play[State], choice: Die) -> None:
        hurt = self.choices(play.state)[0]
        play.state.exchange.named.append(hurt.id)
        play.cancel(WhichTrait)
        if choice is not hurt:
            swap_traits(hurt, choice)
            play.say(f"The damage falls on {hurt}.", rule="BRS-106")


class Rescues(Step[State]):
    """Powers save what they can, the largest first, unless a Reaper has it. The VP stands (BRS-120)."""

    def run(self, play: Play[State]) -> None:
        state, exchange = play.state, play.state.exchange
        for hand in exchange.hands:
            for die in _dying(state, hand.seat):
                if die.id not in exchange.reaped:
                    rescue(play, hand.seat, die)


def _dying(table: Sands, seat: SeatId) -> list[Die]:
    """The largest first."""
    dice = []
    for die in table.mat.fighter(seat).dice:
        if die.damage is DEVASTATED:
            dice.append(die)
    if len(dice) > 1:
        dice.sort(key=_by_size, reverse=True)
    return dice


class Plead(Prompt[State]):
    """Offer Weaknesses to keep a die that the opponent Devastated, unless a Soul Reaper has taken it."""

    def dice(self, table: Sands) -> list[Die]:
        exchange, dice = table.exchange, []
        for die in _dying(table, self.seat):
            if die.inflicted is DEVASTATED and not (die.id in exchange.pleaded or die.id in exchange.reaped):
                dice.append(die)
        return dice

    def form(self, state: State) -> Form:
        dice = self.dice(state)
        text = Text("text", "Weakness", SUGGEST.weaknesses, required=True, max=pain.LONGEST_WORDS)
        weaknesses = Rows(
            "weaknesses", "Take", [text], min=1, max=MOST_WEAKNESSES, default=[{}], add="Offer another"
        )
        return Form(
            "Offer a Weakness to save a die",
            [Pick("die", "Die", dice, default=dice[0]), weaknesses],
            rule="BRS-121",
            button="Offer a Weakness",
            help="If they accept, the die is only Battered. They keep the VP, and can call on the Weakness.",
        )

    def resolve(self, play: Play[State], die: Die, weaknesses: Sequence[Mapping[str, Any]]) -> None:
        state, offered = play.state, count(len(weaknesses), "Weakness", "Weaknesses")
        state.exchange.pleaded.append(die.id)
        play.say(f"{state.name(self.seat)} offers {offered} to save {die}.", rule="BRS-121")
        play.then(
            Plea(self.seat, state.exchange.facing(self.seat).seat, die.id, [w["text"] for w in weaknesses])
        )


class PleaWindow(Window[State]):
    rule = "BRS-121"
    topic = "pleas"
    go_on = "Take the loss"

    def question(self, state: State, seat: SeatId) -> str:
        return f"You are about to lose {listed(Plead(seat).dice(state))} for good"

    def advice(self, state: State, seat: SeatId) -> str:
        return "You may offer to take a Weakness in its place, which they could use against you once."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        pleas = []
        for hand in state.exchange.hands:
            if hand.seat not in self.passed and (plea := Plead(hand.seat)).dice(state):
                pleas.append(plea)
        return pleas

    def matters(self, state: State, seat: SeatId) -> bool:
        for die in Plead(seat).dice(state):
            if die.size >= WORTH_PLEADING_FOR or len(component_of(state, seat, die).dice) == 1:
                return True
        return False


class Plea(Offer[State]):
    die: str
    weaknesses: list[str]

    rule = "BRS-121"

    def lapses(self, state: State) -> bool:
        return state.mat.fighter(self.by).die(self.die) is None

    def question(self, state: State) -> str:
        offered = listed(f"“{text}”" for text in self.weaknesses)
        return (
            f"{state.name(self.by)} would take {offered} to save {state.mat.fighter(self.by).die(self.die)}"
        )

    def terms(self, state: State) -> str:
        return "You keep your VP. If you accept, the die is only Battered and you can call on the Weakness."

    def accepted(self, play: Play[State]) -> None:
        state = play.state
        for die in state.mat.fighter(self.by).those([self.die]):
            die.damage = BATTERED
            play.say(f"{state.name(self.to)} accepts, and {die} is only Battered.", rule="BRS-121")
            for text in self.weaknesses:
                component = component_of(state, self.by, die)
                pain.inflict(play, pain.affliction(state, PainKind.WEAKNESS, component, self.to, text))

    def declined(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.to)} refuses.", rule="BRS-121")


class ClearTheMat(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, clash = play.state, play.state.mat
        for hand in state.exchange.hands:
            fighter, damaged = clash.fighter(hand.seat), []
            duty = clash.sides[fighter.side].reversal
            for die in fighter.dice:
                if die.damage:
                    damaged.append(die)
                    continue
                if die.state is ADVANCED:
                    die.state, die.locked = ADVANCED if duty and duty.die == die.id else USED, False
                if die.inflicted:
                    die.inflicted = UNHARMED
            if damaged:
                _carry_out_damage(play, state.players[hand.seat], damaged)
        clash.exchange = None


def _carry_out_damage(play: Play[State], owner: Player, dice: Sequence[Die]) -> None:
    state, lost = play.state, 0
    for die in dice:
        if die.damage is DEVASTATED:
            lost += 1
            if play.is_heard:
                play.say(f"{owner} loses {die} for good.", rule="BRS-120")
            _feast(play, state.exchange.facing(owner.seat).seat, die)
            pain.devastate(play, owner, die.slot)
        else:
            die.state, die.locked = LYING_BATTERED, False
        die.damage = die.inflicted = UNHARMED
    if recap := state.mat.recap:
        recap.toll.append(f"{owner.name}: {_toll(len(dice) - lost, lost)}")


@cache
def _toll(battered: int, devastated: int) -> str:
    numbers = {BATTERED: battered, DEVASTATED: devastated}
    return listed(f"{number} {kind!s}" for kind, number in numbers.items() if number)


def _feast(play: Play[State], seat: SeatId, die: Die) -> None:
    reaped = play.state.exchange.reaped
    for boon, _ in play.state.players[seat].powers(Effect.FEAST):
        if die.inflicted is DEVASTATED and die.id not in reaped:
            reaped[die.id] = seat
            play.say(f"{boon} devours the d{die.size}, and it goes to their Horde.", rule=boon.rule)
