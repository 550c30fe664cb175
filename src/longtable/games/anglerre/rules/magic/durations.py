"""Spells that last: how long, what they lend, and undoing them when they end."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Play
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Effect
from longtable.games.anglerre.content.ladder import TIMES, about, later
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.shapes import Stunt
from longtable.games.anglerre.rules.basics import aspects, sheet
from longtable.games.anglerre.state import (
    Aspect,
    Casting,
    Charm,
    Figure,
    Held,
    Holder,
    Repertoire,
    Roll,
    Spell,
    State,
    Undoing,
)
from longtable.kit import count

BRIEF, EXCHANGE = "a few moments", FIGURES.times["half a minute"]
_OPEN_ENDED = {"scene": "the scene", "adventure": "the adventure", "always": "good", "tag": "one tag"}


def find(state: State, spell_id: str) -> Spell | None:
    return next((each for each in state.spells if each.id == spell_id), None)


def id_of(roll: Roll) -> str:
    return f"s{roll.number}"


def _span(state: State, casting: Casting, roll: Roll) -> tuple[str, int | None]:
    """In words and in seconds. Where shifts are steps of time, the first is an instant."""
    match casting.working.lasts:
        case "duration":
            time = later(BRIEF, casting.steps + roll.shifts * casting.is_prolonged)
        case "shifts":
            time = later(TIMES[0], roll.shifts - 1 + casting.steps)
        case "exchanges":
            return count(max(roll.shifts, 1), "exchange"), max(roll.shifts, 1) * EXCHANGE
        case lasts:
            return _OPEN_ENDED[lasts], None
    return time, max(FIGURES.times[time], EXCHANGE)


def begin(play: Play[State], casting: Casting, roll: Roll, on: Holder | None, text: str = "") -> Spell:
    state = play.state
    time, seconds = _span(state, casting, roll)
    spell = Spell(
        id=id_of(roll),
        text=text or casting.words or casting.title,
        name=casting.name,
        working=casting.working,
        power=casting.power,
        is_stunt=casting.is_stunt,
        by=casting.who,
        on=on.id if on else "",
        rating=casting.rating,
        strength=casting.rating + roll.spin,
        effort=roll.shifts if casting.illusion else roll.actor.total,
        lasts=casting.working.lasts,
        since=state.seconds,
        until=None if seconds is None else state.seconds + seconds,
        time=time,
        subtlety=casting.subtlety,
        illusion=casting.illusion,
        sigils=casting.rating if casting.has_sigils else None,
    )
    if len(state.spells) >= MAGIC.most_spells:
        end(play, min(state.spells, key=lambda each: each.lasts == "always"), "fades, to make room")
    state.spells.append(spell)
    where = f" on {on.label}" if on else ""
    unnoticed = f", and is {spell.subtlety} harder to notice" * bool(spell.subtlety)
    if on and spell.working.does == "summon":
        play.say(f"{state.figure(spell.by).label} summons {on.label}, for {time}{unnoticed}.", rule="LOA-312")
    else:
        play.say(f"“{spell.text}”{where} lasts for {time}{unnoticed}.", rule="LOA-301")
    return spell


def undoing(spell: Spell) -> Undoing:
    spell.undo = spell.undo or Undoing()
    return spell.undo


def show(play: Play[State], spell: Spell, holder: Holder, tagger: str | None = None) -> Aspect:
    """Put its words on the board as an aspect. One that lasts for good cannot be manoeuvred away."""
    made = Aspect(
        text=spell.text,
        kind="magic" if spell.lasts == "always" or spell.working.does != "aspect" else "temporary",
        lasts="tag" if spell.lasts == "tag" else "always",
        free=spell.by if tagger is None else tagger,
        by=spell.by,
        how=spell.power,
    )
    there = aspects.place(play, holder, made)
    if not there.is_lasting:
        there.spell = spell.id
    return there


def lend(spell: Spell, figure: Figure, effects: Sequence[Effect], name: str = "") -> None:
    """A power that stands in for a skill does so at the rating that it was cast with, whoever rolls."""
    gap = spell.rating - sheet.rating(figure, spell.power)
    lent = [
        structs.replace(each, use=spell.power, amount=gap)
        if each.kind == "substitute" and each.use in ("", spell.power)
        else each
        for each in effects
    ]
    if lent:
        stunt = Stunt(name=name or spell.text[:40], about=f"Lent by {spell.power}.", effects=lent)
        weapon = next((each.id for each in [*sheet.wielded(figure), *figure.gear] if each.item.is_weapon), "")
        figure.stunts = figure.stunts.plus(
            Held(stunt, weapon * any("chosen weapon" in each.given for each in lent), spell.id)
        )


def charm(spell: Spell, figure: Figure) -> Charm:
    made = Charm(name=spell.text, spell=spell.id, manner=list(spell.working.manner))
    figure.charms.append(made)
    return made


def end(play: Play[State], spell: Spell, how: str = "ends", rule: str = "LOA-301") -> None:
    state = play.state
    state.spells = [each for each in state.spells if each is not spell]
    summoned = state.find(spell.on) if spell.working.does == "summon" and how == "ends" else None
    if summoned is None:
        play.say(f"“{spell.text}” {how}.", rule=rule)
    elif not summoned.out:
        play.say(f"{summoned.does('vanishes')}.", rule=rule)
    for holder in [*state.figures, *state.zones, state.scene]:
        assert isinstance(holder, Holder)
        holder.aspects = [each for each in holder.aspects if each.spell != spell.id]
    for figure in state.figures:
        figure.charms = [each for each in figure.charms if each.spell != spell.id]
        if any(each.lent_by == spell.id for each in figure.stunts):
            figure.stunts = Repertoire(each for each in figure.stunts if each.lent_by != spell.id)
            figure.stress = {
                track: min(marked, max(sheet.boxes(figure, track) - 1, 0))
                for track, marked in figure.stress.items()
            }
    if target := state.find(spell.on):
        target.hidden = None if "hides" in spell.working.manner else target.hidden
        if spell.working.does in ("summon", "seek"):
            target.out, target.is_summoned, target.attached_to = target.out or "gone", True, ""
    if spell.undo:
        _undo(state, spell, spell.undo)


def put_off_healing(figure: Figure, seconds: int) -> None:
    for each in figure.wounds:
        assert each.wound is not None
        each.wound.since += seconds


def holds_off_an_illness(state: State, figure: Figure) -> bool:
    return any(each.on == figure.id and each.undo and each.undo.ills for each in state.spells)


def _undo(state: State, spell: Spell, undo: Undoing) -> None:
    holder, figure = state.holder(spell.on), state.find(spell.on)
    if holder:
        holder.aspects += undo.aspects
    for edge, change in undo.borders.items():
        if all(any(zone.id == end for zone in state.zones) for end in edge.split("-")):
            state.borders[edge] = max(state.borders.get(edge, 0) - change, 0)
    for zone in [each for each in state.zones if each.id == spell.on]:
        zone.hazard = max(zone.hazard - undo.hazard, 0)
    if undo.season:
        state.sky, state.season = undo.sky, undo.season
    for each in state.figures if undo.made else ():
        each.gear = [gear for gear in each.gear if gear.id != undo.made]
    if figure is None:
        return
    figure.gear += [undo.gear] if undo.gear and not figure.owns(undo.gear.id) else []
    ended = state.seconds if spell.until is None else min(state.seconds, spell.until)
    figure.afflictions += [
        structs.replace(each, since=each.since + ended - spell.since)
        for each in undo.ills
        if all(ill.poison.name != each.poison.name for ill in figure.afflictions)
    ]
    if "gone" in spell.working.manner and spell.until is not None:
        put_off_healing(figure, ended - spell.until)
    figure.out = "" if undo.returns else figure.out
    if was := undo.allegiance:
        figure.is_hero, figure.seat, figure.by_bot, figure.patron = structs.astuple(was)
        figure.attached_to = ""


def is_over(state: State, spell: Spell) -> bool:
    """Its time is up, or there is nothing left of it."""
    holder = state.holder(spell.on)
    if spell.vessel:
        return not any((gear := each.owns(spell.vessel)) and not gear.is_broken for each in state.figures)
    if spell.on and holder is None:
        return True
    if holder and spell.working.does in ("aspect", "augur", "curse"):
        if not any(each.spell == spell.id for each in holder.aspects) and not spell.is_stuck:
            return True
    elif isinstance(holder, Figure) and spell.working.does in ("summon", "seek") and not spell.bound:
        return bool(holder.out)
    if "possesses" in spell.working.manner and (caster := state.find(spell.by)) and caster.is_dead:
        return False
    return (spell.until is not None and spell.until < state.seconds) or bool(
        spell.bound and isinstance(holder, Figure) and holder.is_dead
    )


def close(play: Play[State], *periods: str) -> None:
    """A scene or an adventure has ended."""
    for spell in [each for each in play.state.spells if each.lasts in periods]:
        if spell.working.does == "weather":
            play.state.sky = undoing(spell).sky
        end(play, spell, "comes about" if spell.working.does == "weather" else "ends")


def leave_the_map(state: State) -> None:
    """What was cast on the last scene's places and foes stays behind with them."""
    state.spells = [each for each in state.spells if not each.on or state.find(each.on)]


def turn_begins(play: Play[State], figure: Figure) -> None:
    """A block that was not made to last holds until its caster's next turn."""
    for spell in [each for each in play.state.spells if each.block and each.by == figure.id]:
        if spell.time == BRIEF and spell.since < play.state.seconds:
            end(play, spell)


def left(state: State, spell: Spell) -> str:
    if spell.is_stuck:
        return "stuck"
    if spell.until is None:
        return (
            f"bound to {spell.vessel or ('a place' if spell.bound == 'place' else 'its summoner')}"
            * bool(spell.bound)
            or f"for {spell.time}"
        )
    if state.is_fighting and (exchanges := (spell.until - state.seconds) // EXCHANGE) < 10:
        return f"{count(exchanges, 'more exchange')}" if exchanges else "this exchange"
    return f"for {about(max(spell.until - state.seconds, 1))}"
