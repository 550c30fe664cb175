"""Workings that lay something on their target for a time: aspects, blocks, shields and forms."""

from copy import deepcopy

from longtable.engine import Form, Play, Refused
from longtable.games.anglerre.content import CONTENT, budget
from longtable.games.anglerre.content.effects import Effect
from longtable.games.anglerre.content.ladder import TIMES, later, rung
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.workings import Does
from longtable.games.anglerre.rules.basics import aspects, cast, sheet
from longtable.games.anglerre.rules.conflicts import blocks, manoeuvres
from longtable.games.anglerre.rules.damage import harm, hits, wounds
from longtable.games.anglerre.rules.magic import durations, power_attacks, summoning
from longtable.games.anglerre.rules.magic.durations import BRIEF
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.rules.rolling.reckoning import difficulty
from longtable.games.anglerre.rules.skills.errands import Asked
from longtable.games.anglerre.state import Block, Casting, Figure, Held, Part, Roll, Spell, State
from longtable.kit import chosen_entry, entry_field
from longtable.kit.referee import tell

_MOST_STEPS = 9


def _replacing(now: Moment) -> None:
    card = aspects.find(now.state, now.casting.choices.get("replaces", ""))
    if card and card.holder.id not in now.casting.targets:
        raise Refused(f"“{card.aspect.text}” is not an aspect of {now.target.label}.", rule="LOA-314")
    if now.casting.values.get("size", 99) < now.caster.scale:
        raise Refused("The plant must be at least as big as you are.", rule="LOA-327")


def _aspect(play: Play[State], now: Moment) -> None:
    """It is a manoeuvre like any other: it may find a weakness, and may be bought off."""
    if now.target.id != now.roll.other.who:
        _enchant(play, now)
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
            _enchant(play, Moment(play.state, self.casting, self.roll, play.state.figure(self.who)))


def _enchant(play: Play[State], now: Moment) -> Spell:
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
        durations.lend(state, spell, target, casting.working.lends)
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
        durations.lend(
            now.state, spell, now.figure, [Effect(kind="initiative", amount=min(points, _MOST_STEPS))]
        )


def _compress(play: Play[State], now: Moment) -> None:
    task, steps = later(BRIEF, now.casting.steps), min(now.roll.shifts, _MOST_STEPS)
    spell = durations.begin(play, now.casting, now.roll, now.target)
    when = f"the task would take no more than {task}"
    durations.lend(now.state, spell, now.figure, [Effect(kind="time", amount=steps, when=when)] * bool(steps))
    tell(play, now.figure, f"can do the work of {task} in {later(task, -steps)}.", rule="LOA-328")


def _forming(now: Moment) -> None:
    if now.casting.working.on == "friend" and now.figure.is_hero != now.caster.is_hero:
        raise Refused(f"{now.target.label} is unwilling, and so it would be an attack.", rule="LOA-330")


def _form(play: Play[State], now: Moment) -> None:
    """The rolls against forgetting oneself begin one step after the step that one's peak skill names."""
    spell, figure, manner = _enchant(play, now), now.figure, now.casting.working.manner
    if "strays" in manner:
        spell.check = later(TIMES[0], max(budget.peak(figure.skills), 1))
    if "hidden" not in manner and "real" not in manner:
        advances = now.roll.shifts if "grows" in manner else None
        play.then(TakeForm(now.caster.runner, now.caster.id, spell.id, advances))


class TakeForm(Asked):
    spell: str
    advances: int | None

    def lapses(self, state: State) -> bool:
        spell = durations.find(state, self.spell)
        return not (state.find(self.who) and spell and state.find(spell.on))

    def form(self, state: State) -> Form:
        field = entry_field(
            "creature", "With the scale, stunts and aspects of", CONTENT, "foe", required=False
        )
        advice = "Skills stay as they are. Leave it empty for a form that changes no roll." + (
            f" It may take {self.advances} advances, and each that is left is a stress box."
            * (self.advances is not None)
        )
        return Form("What the form can do", [field], rule="LOA-330", button="Take the form", help=advice)

    def resolve(self, play: Play[State], creature: str) -> None:
        state, spell = play.state, durations.find(play.state, self.spell)
        assert spell is not None
        figure, spare = state.figure(spell.on), self.advances or 0
        if creature:
            _, model, entries = chosen_entry(creature, CONTENT, "foe")
            spare -= model.advances
            if self.advances is not None and (spare < 0 or not model.advances):
                raise Refused(
                    f"{model.name} is no elemental of {self.advances} advances or fewer.", rule="LOA-321"
                )
            figure.stunts += [
                Held(entries.of("stunt")[each.stunt], each.choice, spell.id) for each in model.stunts
            ]
            for aspect in [
                cast.aspect_of(each) for each in model.aspects if not aspects.named(figure, each.text)
            ]:
                aspect.kind, aspect.spell = "magic" if aspect.kind == "plain" else aspect.kind, spell.id
                aspects.place(play, figure, aspect)
            durations.charm(spell, figure).scale = model.scale
            tell(play, figure, f"has the shape of {model.name}.", rule="LOA-330")
        boxes = Effect(kind="boxes", track="Physical", amount=min(spare, _MOST_STEPS))
        durations.lend(state, spell, figure, [boxes] * (spare > 0))


def _aimed_at(now: Moment) -> Spell:
    spell = durations.find(now.state, now.casting.subject)
    assert spell is not None
    return spell


def _dispelling(now: Moment) -> None:
    spell, casting = _aimed_at(now), now.casting
    if spell.is_stuck and spell.on == casting.who:
        raise Refused(f"Only someone else can undo “{spell.text}”.", rule="LOA-329")
    if spell.bound:
        summoning.unbinding(now, spell)
        return
    knows = not spell.is_stunt or any(each.stunt.name == spell.name for each in now.caster.stunts)
    is_strange = spell.power != casting.power or not knows
    more = [Part("Not your own spell", MAGIC.strange_dispel)] * is_strange
    now.roll.sides[1] = difficulty(spell.strength + casting.difficulty, *more)


def _trespass(play: Play[State], now: Moment) -> None:
    spell = durations.find(now.state, now.casting.subject)
    if spell and spell.sigils is not None and spell.by != now.caster.id:
        play.then(power_attacks.Sigils(now.caster.id, spell.sigils, "Composure", spell.by))


def _dispel(play: Play[State], now: Moment) -> None:
    """A summoned creature is worn down by it, and goes once it is taken out."""
    spell = durations.find(now.state, now.casting.subject)
    creature = now.state.here(spell.on) if spell and spell.working.does == "summon" else None
    if spell and spell.bound:
        summoning.unbind(play, spell)
    elif creature:
        harm.hurt(
            play, creature, now.roll.shifts, "Composure" if sheet.boxes(creature, "Composure") else "Physical"
        )
    elif spell:
        durations.end(play, spell, "is dispelled", "LOA-192")


METHODS: dict[Does, Method] = {
    "aspect": Method(_aspect, _replacing),
    "deed": Method(_deed),
    "block": Method(_block),
    "shield": Method(_shield),
    "hasten": Method(_hasten),
    "compress": Method(_compress),
    "form": Method(_form, _forming),
    "dispel": Method(_dispel, _dispelling, _trespass),
}
