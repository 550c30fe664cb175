"""Attacks by powers, and those that go on by themselves."""

from copy import deepcopy

from msgspec import structs

from longtable.engine import Form, Play, Prompt, SeatId, Step
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.ladder import TIMES, later
from longtable.games.anglerre.content.workings import Does
from longtable.games.anglerre.rules.basics import aspects, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act, Chance, Personal, WhileStanding
from longtable.games.anglerre.rules.conflicts import actions, blows
from longtable.games.anglerre.rules.damage import harm, wounds
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.state import Aspect, Casting, Figure, Part, Roll, Side, Spell, State, Strike
from longtable.kit.referee import tell


def strike(play: Play[State], now: Moment) -> None:
    casting, roll, caster, manner = now.casting, now.roll, now.caster, now.casting.working.manner
    wounded = [each.text for each in now.figure.wounds]
    blows.follow_through(play, roll)
    if "repeats" in manner and casting.steps:
        spell = durations.begin(play, casting, roll, now.target)
        skill = sum(part.amount for part in roll.actor.parts) - sum(each.amount for each in roll.actor.boosts)
        spell.attack, spell.strike = _unattended(spell, skill), roll.strike
    if "feeds" in manner and (fed := min(roll.stress, sheet.marked(caster, "Composure"))):
        caster.stress["Composure"] -= fed
        tell(play, caster, f"feeds, and clears {fed} Composure stress.", rule="LOA-320")
    if "charged" in manner and roll.stress and (exchanges := stunts.amount(caster, "clings")):
        play.then(Clings(now.figure.id, casting, deepcopy(roll), exchanges))
    if "brief wounds" in manner and roll.succeeds:
        play.then(HeldWounds(now.figure.id, casting, deepcopy(roll), wounded))


def _unattended(spell: Spell, effort: int) -> Side:
    return Side(
        label=spell.text,
        skill=spell.power,
        base=Part(spell.power, effort),
        facts=["attack", "power", "physical"],
    )


def wear_down(play: Play[State], now: Moment, method: Method) -> None:
    """The willing are changed by attacking their Composure until it is gone."""
    if now.roll.shifts >= sheet.boxes_left(now.figure, "Composure"):
        now.figure.stress.pop("Composure", None)
        method.work(play, now)
    else:
        tell(play, now.figure, "is part of the way there.", rule="LOA-330")
        harm.hurt(play, now.figure, now.roll.shifts, "Composure")


class HeldWounds(WhileStanding):
    """Its consequences last only as long as the power."""

    casting: Casting
    roll: Roll
    before: list[str]

    def run(self, play: Play[State]) -> None:
        victim = play.state.figure(self.who)
        fresh = [each for each in victim.wounds if each.text not in self.before]
        if fresh and play.state.find(self.casting.who):
            spell = durations.begin(play, self.casting, self.roll, victim, f"A hold on {victim.label}'s mind")
            for each in fresh:
                each.spell = spell.id


class Clings(WhileStanding):
    casting: Casting
    roll: Roll
    exchanges: int

    def run(self, play: Play[State]) -> None:
        state = play.state
        if state.is_fighting and state.find(self.casting.who):
            casting = structs.replace(
                self.casting, working=structs.replace(self.casting.working, lasts="scene")
            )
            spell = durations.begin(play, casting, self.roll, state.figure(self.who), "Essential Fire")
            spell.attack, spell.exchanges = _unattended(spell, self.roll.actor.total), self.exchanges
            spell.attack.rolls, spell.damage = False, self.roll.stress
            play.then(MayFeedIt(who=casting.who, spell=spell.id))


class MayFeedIt(Chance):
    spell: str

    rule = "LOA-466"
    topic = "stunts"
    go_on = "Leave it"

    def question(self, state: State, seat: SeatId) -> str:
        return "The fire clings, and will burn again next exchange"

    def responses(self, state: State) -> list[Prompt[State]]:
        caster = state.figure(self.who)
        return [FeedIt(caster.runner, self.who)] * bool(fate.purse(state, caster).fate)


class FeedIt(Act):
    def form(self, state: State) -> Form:
        return Form("Make it burn for one more, for a Fate point", rule="LOA-466", button="Feed the fire")

    def resolve(self, play: Play[State]) -> None:
        if spell := durations.find(play.state, play.pending(MayFeedIt).spell):
            fate.pay(play, play.state.figure(self.who), 1, "Essential Fire")
            spell.exchanges += 1
            play.say("The fire will burn for an exchange more.", rule="LOA-466")
        play.cancel(MayFeedIt)


def going_on(state: State) -> list[Step[State]]:
    """As an exchange begins."""
    return [
        Rages(spell.on, spell.id)
        for spell in state.spells
        if spell.attack and (spell.until is None or state.seconds < spell.until)
    ]


class Rages(WhileStanding):
    spell: str

    def run(self, play: Play[State]) -> None:
        state, victim, spell = play.state, play.state.figure(self.who), durations.find(play.state, self.spell)
        if spell is None or spell.attack is None:
            return
        roll = Roll(
            title=f"{spell.text} attacks {victim.label}",
            rule="LOA-466" if spell.damage else "LOA-321",
            sides=[deepcopy(spell.attack)],
            strike=None if spell.damage else deepcopy(spell.strike),
        )
        actions.oppose(state, roll, victim, ["Endurance"] * bool(spell.damage))
        rolls.begin(play, roll, Raged(spell.by, spell.damage))
        spell.exchanges -= bool(spell.damage)
        if spell.damage and not spell.exchanges:
            durations.end(play, spell, "burns out", "LOA-466")


class Raged(rolls.Outcome):
    by: str
    damage: int = 0

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            victim, by = play.state.figure(roll.other.who), self.by * bool(play.state.find(self.by))
            track = roll.strike.track if roll.strike else "Physical"
            harm.hurt(play, victim, self.damage or roll.stress, track, by=by, pierces=not roll.strike)


def sigils_due(state: State) -> list[Step[State]]:
    due: list[Step[State]] = []
    for spell in [each for each in state.spells if each.intruders]:
        due += [Sigils(who, spell.sigils or 0, track, spell.by) for who, track in spell.intruders.items()]
        spell.intruders = {}
    return due


class Sigils(WhileStanding):
    rating: int
    track: Track
    by: str

    def run(self, play: Play[State]) -> None:
        victim = play.state.figure(self.who)
        side = Side(label="The sigils", base=Part("Warding", self.rating), facts=["attack"])
        roll = Roll(
            title=f"The sigils flare at {victim.label}",
            rule="LOA-331",
            sides=[side],
            strike=Strike(track=self.track),
        )
        actions.oppose(play.state, roll, victim, [FIGURES.box_skills[self.track]])
        rolls.begin(play, roll, Raged(self.by))


def _minor(figure: Figure) -> Aspect | None:
    return next(
        (
            each
            for each in figure.wounds
            if each.wound and (each.wound.grade, each.wound.track) == ("Minor", "Composure")
        ),
        None,
    )


def _siphon(play: Play[State], now: Moment) -> None:
    own = _minor(now.caster)
    play.then(wounds.Forced(now.figure.id, "Composure", by=now.caster.id, words=own.text if own else ""))
    if own:
        aspects.remove(now.caster, own)
        tell(play, now.caster, f"is rid of “{own.text}”.", rule="LOA-320")


def _curse(play: Play[State], now: Moment) -> None:
    spell = durations.begin(play, now.casting, now.roll, now.target)
    track: Track = "Physical" if "body" in now.casting.working.manner else "Composure"
    play.then(
        wounds.Forced(now.figure.id, track, by=now.caster.id, words=spell.text),
        Cursed(now.figure.id, spell.id),
    )


class Cursed(Personal):
    spell: str

    def run(self, play: Play[State]) -> None:
        spell = durations.find(play.state, self.spell)
        for each in play.state.figure(self.who).wounds:
            each.spell = self.spell if spell and each.text == spell.text else each.spell


def _age(play: Play[State], now: Moment) -> None:
    """A step in each exchange. Outside a conflict they all pass at once."""
    if now.roll.shifts:
        spell = durations.begin(play, now.casting, now.roll, now.target, f"Aged by {TIMES[0]}")
        spell.exchanges = now.roll.shifts - 1
        durations.show(play, spell, now.target)
        finish_ageing(play, spell)


def finish_ageing(play: Play[State], spell: Spell) -> None:
    while spell.exchanges and not play.state.is_fighting:
        grow_older(play, spell)


def grow_older(play: Play[State], spell: Spell) -> None:
    spell.text, spell.exchanges = (
        f"Aged by {later(spell.text.removeprefix('Aged by '), 1)}",
        spell.exchanges - 1,
    )
    for holder in filter(None, [play.state.holder(spell.on)]):
        for each in [each for each in holder.aspects if each.spell == spell.id]:
            each.text = spell.text
        if play.state.is_fighting or not spell.exchanges:
            play.say(f"{holder.label} has {spell.text.lower()}.", rule="LOA-328")


METHODS: dict[Does, Method] = {
    "attack": Method(lambda play, now: None),
    "siphon": Method(_siphon),
    "curse": Method(_curse),
    "age": Method(_age),
}
