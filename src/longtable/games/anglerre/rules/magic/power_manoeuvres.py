"""Workings that lay something on their target for a time: aspects, blocks, shields and haste."""

from copy import deepcopy

from longtable.engine import Play, Refused
from longtable.games.anglerre.content.effects import Effect
from longtable.games.anglerre.content.ladder import later, rung
from longtable.games.anglerre.content.workings import Does
from longtable.games.anglerre.rules.basics import aspects, sheet
from longtable.games.anglerre.rules.conflicts import blocks, manoeuvres
from longtable.games.anglerre.rules.damage import hits, wounds
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.rules.magic.durations import BRIEF
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.state import Block, Casting, Figure, Roll, Spell, State
from longtable.kit.referee import tell

MOST_STEPS = 9


def _replacing(now: Moment) -> None:
    card = aspects.find(now.state, now.casting.choices.get("replaces", ""))
    if card and card.holder.id not in now.casting.targets:
        raise Refused(f"“{card.aspect.text}” is not an aspect of {now.target.label}.", rule="LOA-314")
    if now.casting.values.get("size", 99) < now.caster.scale:
        raise Refused("The plant must be at least as big as you are.", rule="LOA-327")


def _aspect(play: Play[State], now: Moment) -> None:
    """It is a manoeuvre like any other: it may find a weakness, and may be bought off."""
    if now.target.id != now.roll.other.who:
        enchant(play, now)
        return
    if hits.tags_a_major_weakness(play.state, now.roll):
        play.then(wounds.Forced(now.target.id, "Physical", by=now.caster.id))
    casting = now.casting
    play.then(
        Enchanted(
            who=now.target.id,
            by=casting.who,
            tagger=casting.who,
            text=casting.words,
            skill=casting.power,
            is_sticky=True,
            is_opposed=True,
            casting=casting,
            roll=deepcopy(now.roll),
        )
    )


class Enchanted(manoeuvres.Sticks):
    casting: Casting
    roll: Roll

    def run(self, play: Play[State]) -> None:
        if play.state.find(self.by):
            enchant(play, Moment(play.state, self.casting, self.roll, play.state.figure(self.who)))


def enchant(play: Play[State], now: Moment) -> Spell:
    """The free tag on a friend's aspect is the friend's."""
    state, casting, target, manner = now.state, now.casting, now.target, now.casting.working.manner
    spell = durations.begin(play, casting, now.roll, target)
    card = aspects.find(state, casting.choices.get("replaces", ""))
    if card and card.holder is target:
        aspects.remove(target, card.aspect)
        durations.undoing(spell).aspects.append(card.aspect)
        play.say(f"“{card.aspect.text}” is gone meanwhile.", rule="LOA-314")
    is_a_friend = isinstance(target, Figure) and target.is_hero == now.caster.is_hero
    durations.show(play, spell, target, target.id if is_a_friend else None)
    if isinstance(target, Figure):
        durations.lend(spell, target, casting.working.lends)
        charm = durations.charm(spell, target)
        charm.pool, charm.scale = casting.rating * ("pooled" in manner), casting.values.get("size")
        target.hidden = spell.effort if "hides" in manner else target.hidden
        if "gone" in manner:
            _suspend(state, spell, target)
        if casting.working.yields_to and "details" in casting.working.dials:
            spell.effort = sheet.rating(target, "Deceit") + now.roll.shifts
    return spell


def _suspend(state: State, spell: Spell, figure: Figure) -> None:
    """It neither acts, sickens nor heals."""
    figure.posture.has_acted |= state.is_fighting
    durations.undoing(spell).ills, figure.afflictions = figure.afflictions, []
    durations.put_off_healing(figure, (spell.until or spell.since) - spell.since)


def _deed(play: Play[State], now: Moment) -> None:
    if now.casting.working.lasts == "always":
        play.say(f"“{now.casting.words}”", rule="LOA-301")
        play.state.facts.append(now.casting.words)
    else:
        durations.begin(play, now.casting, now.roll, now.target if now.casting.targets else None)


def _block(play: Play[State], now: Moment) -> None:
    working, target = now.casting.working, now.target if isinstance(now.target, Figure) else None
    block = Block(
        by=now.caster.id,
        strength=now.roll.margin,
        stops=working.stops,
        target=target.id if target else "",
        only=working.only,
    )
    tell(play, now.caster, f"{blocks.purpose(play.state, block)}, at {rung(block.strength)}.", rule="LOA-104")
    durations.begin(play, now.casting, now.roll, target).block = block


def _shield(play: Play[State], now: Moment) -> None:
    if now.roll.shifts:
        durations.charm(
            durations.begin(play, now.casting, now.roll, now.target), now.figure
        ).pool = now.roll.shifts
        tell(play, now.figure, f"is shielded from {now.roll.shifts} stress.", rule="LOA-331")


def _hasten(play: Play[State], now: Moment) -> None:
    if points := now.roll.spin:
        spell = durations.begin(play, now.casting, now.roll, now.target, f"{points:+} initiative")
        durations.lend(spell, now.figure, [Effect(kind="initiative", amount=min(points, MOST_STEPS))])


def _compress(play: Play[State], now: Moment) -> None:
    task, steps = later(BRIEF, now.casting.steps), min(now.roll.shifts, MOST_STEPS)
    spell = durations.begin(play, now.casting, now.roll, now.target)
    when = f"the task would take no more than {task}"
    durations.lend(spell, now.figure, [Effect(kind="time", amount=steps, when=when)] * bool(steps))
    tell(play, now.figure, f"can do the work of {task} in {later(task, -steps)}.", rule="LOA-328")


METHODS: dict[Does, Method] = {
    "aspect": Method(_aspect, _replacing),
    "deed": Method(_deed),
    "block": Method(_block),
    "shield": Method(_shield),
    "hasten": Method(_hasten),
    "compress": Method(_compress),
}
