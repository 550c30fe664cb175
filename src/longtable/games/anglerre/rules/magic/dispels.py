"""Dispels: any power can undo a spell, and its own most easily."""

from longtable.engine import Play, Refused
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.workings import Does
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.damage import harm
from longtable.games.anglerre.rules.magic import durations, power_attacks, summoning
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Part, Spell, State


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
    knows = not spell.is_stunt or now.caster.has_stunt(spell.name)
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


METHODS: dict[Does, Method] = {"dispel": Method(_dispel, _dispelling, _trespass)}
