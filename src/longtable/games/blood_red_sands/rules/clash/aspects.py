"""The Aspects that take effect after the defence result, in the order of the Battle Mat."""

from collections.abc import Sequence
from operator import attrgetter
from typing import ClassVar

from longtable.engine import Choice, Field, Forgo, Form, Pick, Play, Preview, Prompt, SeatId, Step
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.rules.clash.damage import harm, roll_damage
from longtable.games.blood_red_sands.rules.clash.dice import AFTER_THE_RESULT, live, show
from longtable.games.blood_red_sands.rules.clash.rolling import roll_available
from longtable.games.blood_red_sands.state import (
    ADVANCED,
    AVAILABLE,
    BATTERED,
    DEVASTATED,
    FINESSE,
    FORCE,
    FORGED,
    FORTITUDE,
    LYING_BATTERED,
    REAPER,
    UNHARMED,
    UNLIVING,
    USED,
    Aspect,
    Die,
    Effect,
    Fighter,
    Sands,
    State,
)

_ANGER = Effect.ANGER
_by_turn = attrgetter("turn")


class ResolveAspects(Step[State]):
    """Finesse first, as it may negate others. Within each Aspect the attacker goes first."""

    def run(self, play: Play[State]) -> None:
        state, exchange = play.state, play.state.exchange
        exchange.aspects_begun = True
        attack, defence = exchange.hands
        effects: list[AspectEffect] = []
        for hand, other in (attack, defence), (defence, attack):
            for die in live(state, hand, AFTER_THE_RESULT):
                effects.append(_EFFECTS[die.power](other.seat if die.power is FORCE else hand.seat, die.id))
        effects.sort(key=_by_turn)
        if len(effects) > 1 and effects[1].aspect is FINESSE:
            _cancel_finesse(play, effects)
        play.then(*effects)
        for hand in attack, defence:
            if state.players[hand.seat].powers(_ANGER):
                play.then(Wrath(hand.seat))


def _cancel_finesse(play: Play[State], effects: list["AspectEffect"]) -> None:
    """Take out the Finesse dice that cancel each other."""
    exchange = play.state.exchange
    finesse = [each for each in effects if each.aspect is FINESSE]
    hands = [[each for each in finesse if each.seat == hand.seat] for hand in exchange.hands]
    if pairs := min(map(len, hands)):
        play.say("Finesse meets Finesse, and they cancel one for one.", rule="BRS-134")
        for cancelled in hands[0][:pairs] + hands[1][:pairs]:
            exchange.negated.append(cancelled.source)
            effects.remove(cancelled)


class AspectEffect(Choice[State, Die]):
    """The Aspect of one Advanced die, the `source`."""

    source: str

    aspect: ClassVar[Aspect]
    turn: ClassVar[int]
    """Its place in the order of the Battle Mat."""
    rule: ClassVar[str]
    label: ClassVar[str]
    button: ClassVar[str]

    def lapses(self, state: State) -> bool:
        """It has been negated since, or its die has left the mat or lost the Aspect."""
        exchange = state.exchange
        hand, other = exchange.hand(self.seat), exchange.facing(self.seat)
        if self.aspect is FORCE:
            hand, other = other, hand
        if other.sacrificed or self.source in exchange.negated:
            return True
        die = state.mat.fighter(hand.seat).facet(self.source)
        return die is None or die.power is not self.aspect

    def candidates(self, table: Sands) -> list[Die]:
        """The dice that it could act on."""
        raise NotImplementedError

    def rank(self, die: Die) -> tuple[int, ...]:
        """The lower, the likelier a choice it is."""
        return (-die.size,)

    def choices(self, state: Sands) -> Sequence[Die]:
        return sorted(self.candidates(state), key=self.rank)

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return (self,) if len(self.candidates(state)) > 1 else ()

    def take_effect(self, play: Play[State], choice: Die) -> None:
        raise NotImplementedError

    def resolve(self, play: Play[State], choice: Die | None = None) -> None:
        """With no choice made, it takes the likeliest, if there is any."""
        if choice is None and (dice := self.candidates(play.state)):
            choice = min(dice, key=self.rank)
        if choice:
            self.take_effect(play, choice)
        play.state.exchange.resolved.append(self.source)

    def run(self, play: Play[State]) -> None:
        self.resolve(play)

    def own(self, table: Sands) -> Fighter:
        return table.mat.fighter(self.seat)

    def opponent(self, table: Sands) -> SeatId:
        return table.exchange.facing(self.seat).seat

    def say(self, die: Die) -> str:
        return f"{show(die)}, {die.damage or die.state}"

    def form_fields(self, state: State) -> Sequence[Field]:
        dice = self.choices(state)
        return [Pick("choice", "Die", dice, say=self.say, default=dice[0])]

    def form(self, state: State) -> Form:
        return Form(self.label, self.form_fields(state), rule=self.rule, button=self.button)


def about_to_be_used(table: Sands, fighter: Fighter) -> list[Die]:
    """Advanced and undamaged, and not kept for a Reversal."""
    duty = table.mat.sides[fighter.side].reversal
    dice = fighter.lying(ADVANCED)
    return [die for die in dice if die.id != duty.die] if duty else dice


class Finesse(AspectEffect):
    aspect, turn, rule = FINESSE, 1, "BRS-134"
    label, button = "Finesse: negate one of their Standard Aspects", "Negate it"

    def candidates(self, table: Sands) -> list[Die]:
        """The first of each Aspect."""
        first: dict[Aspect | None, Die] = {}
        for die in live(table, table.exchange.facing(self.seat), (FORCE, FORTITUDE)):
            first.setdefault(die.power, die)
        return list(first.values())

    def rank(self, die: Die) -> tuple[int, ...]:
        return (die.power is not FORCE,)

    def say(self, die: Die) -> str:
        return f"The {die.power} of {die}"

    def preview(self, view: Sands, choice: Die) -> Preview:
        spared = "damage a die of yours" if choice.power is FORCE else "mend a die of theirs"
        return Preview(f"{choice} will not {spared}.", f"Negate {choice.power}")

    def take_effect(self, play: Play[State], choice: Die) -> None:
        play.state.exchange.negated.append(choice.id)
        if play.is_heard:
            name = play.state.name(self.seat)
            play.say(f"{name}'s Finesse negates the {choice.power} of {choice}.", rule=self.rule)


class SoulForged(AspectEffect):
    aspect, turn, rule = FORGED, 2, "BRS-135"
    label, button = "Soul Forged: Devastate one of their dice", "Devastate it"

    def candidates(self, table: Sands) -> list[Die]:
        theirs = table.mat.fighter(self.opponent(table)).dice
        for tier in ADVANCED, USED, AVAILABLE:
            if dice := [die for die in theirs if die.state is tier and die.damage is not DEVASTATED]:
                break
        return dice

    def preview(self, view: Sands, choice: Die) -> Preview:
        return Preview(f"{choice} is Devastated, with no roll, and you score 1 VP.")

    def take_effect(self, play: Play[State], choice: Die) -> None:
        play.say(f"{play.state.name(self.seat)}'s Soul Forged die Devastates {choice}.", rule=self.rule)
        harm(play, self.opponent(play.state), choice, DEVASTATED)


class Force(AspectEffect, Forgo[State]):
    """Here the one who chooses is the victim."""

    aspect, turn, rule, topic = FORCE, 3, "BRS-136", "force"
    label, button = "Their Force damages a die of yours: which?", "Give it up"
    blow: ClassVar[str] = "Force"

    def candidates(self, table: Sands) -> list[Die]:
        own = self.own(table)
        return own.lying(AVAILABLE) or own.lying(USED) + about_to_be_used(table, own)

    def rank(self, die: Die) -> tuple[int, ...]:
        return die.is_sorcery, die.face + die.size

    def preview(self, view: Sands, choice: Die) -> Preview:
        return Preview(f"{choice}: {odds.of_damage(view, [choice])}")

    def take_effect(self, play: Play[State], choice: Die) -> None:
        roll_damage(play, self.seat, [choice], self.rule, self._cause(play.state) if play.is_heard else "")

    def _cause(self, table: Sands) -> str:
        return f"{table.name(self.opponent(table))}'s {self.blow} strikes: {table.name(self.seat)}'s "


class Wrath(Step[State]):
    """Righteous Anger: a Force hit for each die of the Main Component that is being Devastated (BRS-G36)."""

    seat: SeatId

    def run(self, play: Play[State]) -> None:
        state = play.state
        own = [die for die in state.mat.fighter(self.seat).dice if Effect.ANGER in die.effects]
        lost = [die for die in own if die.damage is DEVASTATED]
        play.then(*(Anger(state.exchange.facing(self.seat).seat, die.id) for die in lost))


class Anger(Force):
    rule, label, blow = "BRS-193", "Their anger damages a die of yours: which?", "anger"

    def lapses(self, state: State) -> bool:
        return False


class Fortitude(AspectEffect, Forgo[State]):
    aspect, turn, rule, topic = FORTITUDE, 4, "BRS-137", "fortitude"
    label, button = "Fortitude: mend one of your dice by a step", "Mend it"

    def candidates(self, table: Sands) -> list[Die]:
        own = self.own(table)
        dice = [] if table.is_exhausted else own.lying(USED) + about_to_be_used(table, own)
        for die in own.dice:
            if die.damage or die.state is LYING_BATTERED:
                dice.append(die)
        return dice

    def rank(self, die: Die) -> tuple[int, ...]:
        return die.damage is not DEVASTATED, bool(die.damage) or die.state is LYING_BATTERED, -die.size

    def step(self, die: Die) -> tuple[str, str]:
        if die.damage is DEVASTATED:
            return "Devastated", "Battered"
        return ("Battered", "Used") if die.damage or die.state is LYING_BATTERED else ("Used", "Available")

    def preview(self, view: Sands, choice: Die) -> Preview:
        before, after = self.step(choice)
        return Preview(f"{choice} goes from {before} to {after}{', rerolled' * (after == 'Available')}.")

    def take_effect(self, play: Play[State], choice: Die) -> None:
        before, after = self.step(choice)
        if after == "Available":
            after += f", showing {roll_available(play, self.seat, [choice], 'Fortitude')}"
        elif after == "Used" and choice.state is not ADVANCED:
            choice.state, choice.locked = USED, False
        choice.damage = BATTERED if choice.damage is DEVASTATED else UNHARMED
        if play.is_heard:
            name = play.state.name(self.seat)
            play.say(f"{name}'s Fortitude takes {choice} from {before} to {after}.", rule=self.rule)


class SoulReaper(AspectEffect):
    aspect, turn, rule = REAPER, 5, "BRS-138"
    label, button = "Soul Reaper: steal a Devastated die, or Refresh a Used one", "Reap"

    def candidates(self, table: Sands) -> list[Die]:
        own, reaped = self.own(table), table.exchange.reaped
        only_steals = table.is_exhausted or table.players[self.seat].powers(Effect.THIEVING_REAPERS)
        dice = [] if only_steals else own.lying(USED)
        for die in own.dice + table.mat.fighter(self.opponent(table)).dice:
            if die.damage is DEVASTATED and die.id not in reaped and die.aspect is not UNLIVING:
                dice.append(die)
        return dice

    def preview(self, view: Sands, choice: Die) -> Preview:
        if choice.damage:
            return Preview(f"The d{choice.size} of “{choice.trait}” goes to your Horde.", "Steal it")
        return Preview(f"{choice} is rerolled, and Available again.", "Refresh it")

    def take_effect(self, play: Play[State], choice: Die) -> None:
        name = play.state.name(self.seat)
        if choice.damage:
            play.state.exchange.reaped[choice.id] = self.seat
            play.say(f"{name}'s Soul Reaper takes the d{choice.size} of “{choice.trait}”.", rule=self.rule)
            bonus = max((size for size in play.state.bone_yard if size <= choice.size), default=None)
            if bonus and Effect.RADIANCE in choice.effects:
                play.state.bone_yard.remove(bonus)
                play.state.players[self.seat].horde.append(bonus)
                play.say(f"So bright a soul brings {name} a d{bonus} from the Bone Yard too.", rule="BRS-198")
        else:
            face = roll_available(play, self.seat, [choice], "Soul Reaper")
            play.say(f"{name}'s Soul Reaper Refreshes {choice}, which shows {face}.", rule=self.rule)


_EFFECTS: dict[Aspect | None, type[AspectEffect]] = {
    effect.aspect: effect for effect in (Finesse, SoulForged, Force, Fortitude, SoulReaper)
}
