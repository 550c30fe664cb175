"""Summoning a creature: one that its summoner has designed, or one from the library."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from longtable.engine import Entries, Field, Play, Refused
from longtable.games.anglerre.content import CONTENT, budget
from longtable.games.anglerre.content.effects import Nature
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.shapes import Ally, Foe
from longtable.games.anglerre.content.workings import Does, family, parameter
from longtable.games.anglerre.rules.basics import cast, clocks, sheet, stunts
from longtable.games.anglerre.rules.magic import control, durations
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.rules.magic.sources import Option
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Figure, Part, Spell, State, Use
from longtable.kit import choose, chosen_entry, count, entry_field, listed

FROM_LIBRARY = "A creature from the library"
_SUMMONABLE = [foe for foe in CONTENT.built_in.of("foe").values() if foe.advances]


def _is_of_another_element(foe: Foe, power: str) -> bool:
    elements = [skill for skill in foe.skills if family(skill) == "Elements" and parameter(skill)]
    return family(power) == "Elements" and bool(parameter(power) and elements) and power not in elements


def _suits(foe: Foe, only: Sequence[Nature]) -> bool:
    return bool(foe.advances) and (not only or any(each in only for each in foe.natures))


def fields(caster: Figure, options: Sequence[Option]) -> Iterator[Field]:
    if not options:
        return
    designed = [ally.name for ally in caster.allies if any(each.name == ally.stunt for each in options)]
    choices = {name: name for name in [*designed, FROM_LIBRARY]}
    yield choose("ally", "Summon", choices, when=("working", [each.id for each in options]), rule="LOA-312")
    creature = entry_field("creature", "Creature", CONTENT, "foe", when=("ally", [FROM_LIBRARY]))
    names = set[str]().union(*[_suited(tuple(each.working.only), each.source.power) for each in options])
    suited = [foe for foe in _SUMMONABLE if foe.name in names]
    suited.sort(key=lambda foe: (foe.name not in caster.summons.values(), foe.advances))
    creature.suggestions = [foe.name for foe in suited] or creature.suggestions
    yield creature


@lru_cache(maxsize=64)
def _suited(only: tuple[Nature, ...], power: str) -> frozenset[str]:
    """The names of the built-in creatures that a working can summon."""
    apt = [foe for foe in _SUMMONABLE if _suits(foe, only) and not _is_of_another_element(foe, power)]
    return frozenset(foe.name for foe in apt)


class Summons(NamedTuple):
    sheet: Ally | Foe
    entries: Entries
    quality: int
    spare: int
    """Its summoner's advances, less those that it takes."""


def _summons(now: Moment) -> Summons:
    caster, casting, entries = now.caster, now.casting, sheet.catalogue(now.state, now.caster)
    if casting.choices["ally"] != FROM_LIBRARY:
        ally = next((each for each in caster.allies if each.name == casting.choices["ally"]), None)
        if ally is None or ally.stunt != casting.name:
            raise Refused(f"{casting.choices['ally']} does not come by {casting.title}.", rule="LOA-312")
        spare = budget.free_advances(ally, cast.as_hero(caster), entries) - len(ally.advances)
        return Summons(ally, entries, budget.company(ally, entries).quality, spare)
    _, foe, library = chosen_entry(casting.choices["creature"], CONTENT, "foe")
    if not _suits(foe, casting.working.only):
        what = f"{listed(casting.working.only, 'or')} " * bool(casting.working.only)
        raise Refused(
            f"{casting.title} calls {what}creatures with a cost in advances, and {foe.name} is not one.",
            rule="LOA-312",
        )
    if _is_of_another_element(foe, casting.power):
        raise Refused(f"{foe.name} is not a being of {parameter(casting.power).lower()}.", rule="LOA-312")
    stunt = entries.of("stunt").get(casting.name)
    advances = MAGIC.summons_base + sum(each.amount for each in (budget.ally_effects(stunt) if stunt else ()))
    if "greater" in casting.working.manner:
        advances += sum(
            each.effect.amount for each in stunts.traits(caster, "ally") if each.effect.adds == "summons"
        )
    quality = foe.quality if foe.tier == "minions" else budget.peak(foe.skills)
    return Summons(foe, library, quality, advances - foe.advances)


def _varies(now: Moment, summons: Summons) -> bool:
    return (
        isinstance(summons.sheet, Foe)
        and now.caster.summons.get(now.casting.name, summons.sheet.name) != summons.sheet.name
    )


def _is_major(now: Moment, summons: Summons) -> bool:
    is_too_good = "greater" in now.casting.working.manner and summons.quality >= now.casting.rating
    return summons.spare < 0 or is_too_good


def _summoning(now: Moment) -> None:
    caster, casting, summons = now.caster, now.casting, _summons(now)
    name, major = summons.sheet.name, stunts.knack(caster, "summons more")
    now.state.check_a_players_room()
    if any((each.by, each.name) == (caster.id, casting.name) and not each.bound for each in now.state.spells):
        raise Refused(f"{casting.title} has a creature here already.", rule="LOA-312")
    if _varies(now, summons):
        if summons.spare < 1 and not major:
            raise Refused(
                f"{casting.title} brings {caster.summons[casting.name]}. Another takes an advance to spare.",
                rule="LOA-312",
            )
        casting.cost += Use(f"Varying {casting.name}", "adventure") in caster.used
    if not _is_major(now, summons):
        now.roll.is_pass_or_fail = True
        return
    if not (major and "greater" in casting.working.manner):
        if summons.spare < 0:
            raise Refused(
                f"{name} takes {count(-summons.spare, 'advance')} more than you have.", rule="LOA-312"
            )
        raise Refused(
            f"{name} is {rung(summons.quality)}, and must be below your {casting.power}.", rule="LOA-312"
        )
    casting.cost += major.effect.cost
    now.roll.sides[1] = difficulty(casting.difficulty + max(-summons.spare, 0), label="Advances lacking")


def _summon(play: Play[State], now: Moment) -> None:
    state, caster, casting, summons = now.state, now.caster, now.casting, _summons(now)
    if not state.has_room():
        return
    if isinstance(summons.sheet, Ally):
        come = cast.add_ally(state, caster, summons.sheet, summons.entries)
        come.natures = casting.working.only[:1]
        come.attached_to *= not (come.is_independent or come.tier == "minions")
    else:
        number = summons.sheet.number if summons.sheet.tier == "minions" else 1
        come = cast.add_foes(state, summons.sheet, summons.entries, number, caster.zone)[0]
        control.enlist(come, caster)
        caster.used += [Use(f"Varying {casting.name}", "adventure")] * _varies(now, summons)
        caster.summons[casting.name], come.fate = summons.sheet.name, 0
    come.is_summoned, come.posture.has_acted = True, state.is_fighting
    caster.used.append(Use(casting.name, "scene"))
    spell = durations.begin(play, casting, now.roll, come, f"Summoned by {caster.label}")
    spell.spare = max(summons.spare, 0)
    if _is_major(now, summons):
        spell.excess, spell.effort = max(-summons.spare, 0), now.roll.shifts


def unbinding(now: Moment, spell: Spell) -> None:
    """It takes the stunt that summoned it, a Fate point and a scene, and a roll only if that did."""
    needed = [spell.name, *[trait.name for trait in stunts.knacks(now.caster, "summons more")][:1]]
    held = [each.stunt.name for each in now.caster.stunts]
    if spell.name not in held or (spell.excess is not None and len(needed) < 2):
        major = " and Major Summoning" * (spell.excess is not None)
        raise Refused(f"Breaking that binding takes {spell.name}{major}.", rule="LOA-342")
    if now.state.is_fighting:
        raise Refused("Breaking a binding takes a whole scene.", rule="LOA-342")
    now.casting.cost += 1
    now.roll.sides[1] = difficulty(spell.excess or 0)
    if spell.excess is None:
        now.roll.actor.rolls, now.roll.actor.base, now.roll.actor.given = False, Part("No roll", 0), []


def unbind(play: Play[State], spell: Spell) -> None:
    clocks.take_time(play, MAGIC.scene)
    durations.end(play, spell, "is unbound, and the creature goes its own way", "LOA-342")


METHODS: dict[Does, Method] = {"summon": Method(_summon, _summoning)}
