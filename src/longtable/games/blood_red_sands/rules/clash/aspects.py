"""The Aspects that take effect after the defence result, in the order of the Battle Mat."""

from collections.abc import Sequence
from typing import ClassVar

from longtable.engine import Choice, Forgo, Form, Pick, Play, Preview, SeatId, Step
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.rules.clash.damage import harm, roll_damage
from longtable.games.blood_red_sands.rules.clash.dice import AFTER_THE_RESULT, live, show
from longtable.games.blood_red_sands.rules.clash.rolling import roll_available
from longtable.games.blood_red_sands.state import (
    ADVANCED,
    AVAILABLE,
    DEVASTATED,
    FINESSE,
    FORCE,
    FORGED,
    FORTITUDE,
    REAPER,
    UNLIVING,
    USED,
    Aspect,
    Damage,
    Die,
    DieState,
    Effect,
    Fighter,
    Sands,
    State,
)


class ResolveAspects(Step[State]):
    """Finesse first, as it may negate others. Within each Aspect the attacker goes first."""

    def run(self, play: Play[State]) -> None:
        state, exchange = play.state, play.state.exchange
        exchange.aspects_begun = True
        attack, defence = exchange.hands
        dice: dict[Aspect | None, tuple[list[str], list[str]]] = {}
        for index, hand in enumerate(exchange.hands):
            for die in live(state, hand, *AFTER_THE_RESULT):
                dice.setdefault(die.power, ([], []))[index].append(die.id)
        if finesse := dice.get(FINESSE):
            _cancel_finesse(play, finesse)
        for effect in (Finesse, SoulForged, Force, Fortitude, SoulReaper):
            if effect.aspect in dice:
                choosers = (defence, attack) if effect is Force else (attack, defence)
                for chooser, sources in zip(choosers, dice[effect.aspect], strict=True):
                    for source in sources:
                        play.then(effect(chooser.seat, source))
        for hand in (attack, defence):
            if state.players[hand.seat].powers(Effect.ANGER):
                play.then(Wrath(hand.seat))


def _cancel_finesse(play: Play[State], finesse: tuple[list[str], list[str]]) -> None:
    """Take those that cancel out of each hand's Finesse dice."""
    if pairs := min(map(len, finesse)):
        play.say("Finesse meets Finesse, and they cancel one for one.", rule="BRS-134")
        for dice in finesse:
            play.state.exchange.negated += dice[:pairs]
            del dice[:pairs]


class AspectEffect(Choice[State, Die]):
    """The Aspect of one Advanced die, the `source`. Its choices come with the likeliest first."""

    source: str

    aspect: ClassVar[Aspect]
    rule: ClassVar[str]
    label: ClassVar[str]
    button: ClassVar[str]

    def lapses(self, state: State) -> bool:
        exchange = state.exchange
        hand = exchange.facing(self.seat) if self.aspect is FORCE else exchange.hand(self.seat)
        for die in live(state, hand, self.aspect):
            if die.id == self.source:
                return False
        return True

    def take_effect(self, play: Play[State], choice: Die) -> None:
        raise NotImplementedError

    def resolve(self, play: Play[State], choice: Die | None = None) -> None:
        """With no choice made, it takes the likeliest, if there is any."""
        for die in [choice] if choice else self.choices(play.state)[:1]:
            self.take_effect(play, die)
        play.state.exchange.resolved.append(self.source)

    def run(self, play: Play[State]) -> None:
        self.resolve(play)

    def own(self, table: Sands) -> Fighter:
        return table.mat.fighter(self.seat)

    def opponent(self, table: Sands) -> SeatId:
        return table.exchange.facing(self.seat).seat

    def say(self, die: Die) -> str:
        return f"{show(die)}, {die.damage or die.state}"

    def form(self, state: State) -> Form:
        dice = self.choices(state)
        choice = Pick("choice", "Die", dice, say=self.say, default=dice[0])
        return Form(self.label, [choice], rule=self.rule, button=self.button)


def about_to_be_used(table: Sands, fighter: Fighter) -> list[Die]:
    """Advanced and undamaged, and not kept for a Reversal."""
    duty = table.mat.sides[fighter.side].reversal
    return [die for die in fighter.lying(ADVANCED) if not (duty and duty.die == die.id)]


class Finesse(AspectEffect):
    aspect, rule = FINESSE, "BRS-134"
    label, button = "Finesse: negate one of their Standard Aspects", "Negate it"

    def choices(self, state: Sands) -> Sequence[Die]:
        theirs = state.exchange.facing(self.seat)
        first = {die.power: die for die in reversed(live(state, theirs, FORCE, FORTITUDE))}
        return [first[aspect] for aspect in (FORCE, FORTITUDE) if aspect in first]

    def say(self, die: Die) -> str:
        return f"The {die.power} of {die}"

    def preview(self, view: Sands, choice: Die) -> Preview:
        spared = "damage a die of yours" if choice.power is FORCE else "mend a die of theirs"
        return Preview(f"{choice} will not {spared}.", f"Negate {choice.power}")

    def take_effect(self, play: Play[State], choice: Die) -> None:
        play.state.exchange.negated.append(choice.id)
        play.say(
            f"{play.state.name(self.seat)}'s Finesse negates the {choice.power} of {choice}.", rule=self.rule
        )


class SoulForged(AspectEffect):
    aspect, rule = FORGED, "BRS-135"
    label, button = "Soul Forged: Devastate one of their dice", "Devastate it"

    def choices(self, state: Sands) -> Sequence[Die]:
        theirs = state.mat.fighter(self.opponent(state))
        whole = sorted((d for d in theirs.dice if d.damage is not DEVASTATED), key=lambda d: -d.size)
        tiers = ([d for d in whole if d.state is s] for s in (ADVANCED, USED, AVAILABLE))
        return next((dice for dice in tiers if dice), [])

    def preview(self, view: Sands, choice: Die) -> Preview:
        return Preview(f"{choice} is Devastated, with no roll, and you score 1 VP.")

    def take_effect(self, play: Play[State], choice: Die) -> None:
        play.say(f"{play.state.name(self.seat)}'s Soul Forged die Devastates {choice}.", rule=self.rule)
        harm(play, self.opponent(play.state), choice, DEVASTATED)


class Force(AspectEffect, Forgo[State]):
    """Here the one who chooses is the victim."""

    aspect, rule, topic = FORCE, "BRS-136", "force"
    label, button = "Their Force damages a die of yours: which?", "Give it up"
    blow: ClassVar[str] = "Force"

    def choices(self, state: Sands) -> Sequence[Die]:
        own = self.own(state)
        dice = own.available or own.used + about_to_be_used(state, own)
        return sorted(dice, key=lambda die: (die.is_sorcery, die.face + die.size))

    def preview(self, view: Sands, choice: Die) -> Preview:
        return Preview(f"{choice}: {odds.of_damage(view, [choice])}")

    def take_effect(self, play: Play[State], choice: Die) -> None:
        state = play.state
        striker, victim = state.name(self.opponent(state)), state.name(self.seat)
        roll_damage(play, self.seat, [choice], self.rule, f"{striker}'s {self.blow} strikes: {victim}'s ")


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
    aspect, rule, topic = FORTITUDE, "BRS-137", "fortitude"
    label, button = "Fortitude: mend one of your dice by a step", "Mend it"

    def choices(self, state: Sands) -> Sequence[Die]:
        own = self.own(state)
        hurt = [die for die in own.dice if die.damage or die.state is DieState.BATTERED]
        tired = [] if state.is_exhausted else own.used + about_to_be_used(state, own)
        return sorted(tired + hurt, key=lambda d: (d.damage is not DEVASTATED, d in hurt, -d.size))

    def step(self, die: Die) -> tuple[str, str]:
        if die.damage is DEVASTATED:
            return "Devastated", "Battered"
        return ("Battered", "Used") if die.damage or die.state is DieState.BATTERED else ("Used", "Available")

    def preview(self, view: Sands, choice: Die) -> Preview:
        before, after = self.step(choice)
        return Preview(f"{choice} goes from {before} to {after}{', rerolled' * (after == 'Available')}.")

    def take_effect(self, play: Play[State], choice: Die) -> None:
        before, after = self.step(choice)
        if after == "Available":
            after += f", showing {roll_available(play, self.seat, [choice], 'Fortitude')}"
        elif after == "Used" and choice.state is not ADVANCED:
            choice.state, choice.locked = USED, False
        choice.damage = Damage(max(0, choice.damage - 1))
        if play.is_heard:
            name = play.state.name(self.seat)
            play.say(f"{name}'s Fortitude takes {choice} from {before} to {after}.", rule=self.rule)


class SoulReaper(AspectEffect):
    aspect, rule = REAPER, "BRS-138"
    label, button = "Soul Reaper: steal a Devastated die, or Refresh a Used one", "Reap"

    def choices(self, state: Sands) -> Sequence[Die]:
        both = self.own(state).dice + state.mat.fighter(self.opponent(state)).dice
        dying = [d for d in both if d.damage is DEVASTATED and d.id not in state.exchange.reaped]
        souls = [die for die in dying if die.aspect is not UNLIVING]
        only_steals = state.is_exhausted or state.players[self.seat].powers(Effect.THIEVING_REAPERS)
        tired = [] if only_steals else self.own(state).used
        return sorted(tired + souls, key=lambda die: -die.size)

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
