"""From what a caster asks for to the roll that it would be. Nothing here changes a figure."""

from collections.abc import Sequence
from typing import NamedTuple

from longtable.engine import Refused, Values
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.content.ladder import later
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.workings import Working, family, parameter
from longtable.games.anglerre.rules.basics import aspects, sheet, stunts
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.magic import aiming, limits, manipulations, outcomes, traditions
from longtable.games.anglerre.rules.magic.asking import SUBJECTS
from longtable.games.anglerre.rules.magic.durations import BRIEF
from longtable.games.anglerre.rules.magic.manipulations import Stretch
from longtable.games.anglerre.rules.magic.methods import Moment
from longtable.games.anglerre.rules.magic.sources import Option, improved, technique
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Casting, Figure, Holder, Memorized, Part, Roll, State, Use
from longtable.games.anglerre.state.magic import Illusion
from longtable.kit import an, listed

CHOICES = ("way", "beast", "sky", "season", "like", "ally", "creature", "dead_for")
_A_SUMMONS = "a minute"
_RULED_ON = ("deed", "know", "learn", "make", "portal", "augur", "dispel")


class Plan(NamedTuple):
    roll: Roll
    casting: Casting
    cost: int
    needs_leave: bool
    memorized: Memorized | None


def use_of(option: Option) -> Use | None:
    return option.working.per and Use(option.name, option.working.per)


def has_a_use_left(caster: Figure, option: Option) -> bool:
    if option.working.does == "summon" and Use(option.name, "scene") in caster.used:
        return False
    if (use := use_of(option)) is None:
        return True
    return caster.used.count(use) < 1 + stunts.amount(caster, "more auguries") * (option.name == "Augury")


def _targets(state: State, caster: Figure, option: Option, answer: Values) -> list[Holder]:
    if option.working.on in SUBJECTS:
        return [state.holder(answer[option.working.on].holder.id) or state.scene]
    apt = {each.id: each for each in aiming.targets(state, caster, option.working)}
    for each in [each for each in answer.get("targets") or () if each.id not in apt]:
        only = f" It works only on the {listed(option.working.only, 'or')}." * bool(option.working.only)
        raise Refused(f"{option.id} cannot be used on {each.label}.{only}", rule="LOA-301")
    return [apt[each.id] for each in answer.get("targets") or ()] or list(apt.values())[:1]


def _rating(caster: Figure, option: Option, answer: Values) -> int:
    """Without its focus, or against its restriction, a power is Mediocre."""
    source = option.source
    if source.is_personal and "No Metal" in caster.limitations and (metal := limits.metal(caster)):
        raise Refused(f"{caster.label}'s powers fail while they carry {metal.id}.", rule="LOA-H40")
    if answer.get("unfocused") and source.kind == "cantrip":
        raise Refused("A cantrip does not work without your focus.", rule="LOA-H40")
    is_weak = source.is_personal and (answer.get("unfocused") or answer.get("restricted"))
    return min(source.rating, 0) if is_weak else source.rating


def _require(state: State, caster: Figure, option: Option, answer: Values) -> None:
    manner = option.working.manner
    if "charged" in manner and not (aspects.named(caster, MAGIC.charged) or stunts.knack(caster, "channels")):
        raise Refused(f"{caster.label} must first be {MAGIC.charged}.", rule="LOA-466")
    if "needs components" in manner and not answer["components"]:
        raise Refused(f"{option.name} needs a crystal, a mirror, a pool or the like.", rule="LOA-319")
    if "para" in manner and sum(family(each) == family(option.source.power) for each in caster.powers) < 2:
        raise Refused("That takes two elements.", rule="LOA-315")
    if option.source.kind == "book" and state.is_fighting:
        raise Refused("Casting from a book takes a whole scene.", rule="LOA-350")
    if answer.get("is_subtle") and "Showy" in caster.limitations:
        raise Refused(f"{caster.label}'s powers are Showy, and cannot be hidden.", rule="LOA-H40")
    drain = answer.get("drain")
    is_own = drain and drain != "stress" and not answer.get("taps")
    if is_own and all(slot.grade != drain for slot in sheet.free_slots(state, caster, "Composure")):
        raise Refused(f"{caster.label} has no room for {an(drain)} consequence.", rule="LOA-310")


def _memorized(caster: Figure, option: Option, stretch: Stretch) -> Memorized | None:
    if option.source.kind != "own" or "Memorization" not in caster.limitations:
        return None
    for each in [each for each in caster.memorized if each.working == option.id]:
        changes = (each.zones != stretch.zones) + (each.targets != stretch.targets)
        if changes + (each.steps != stretch.steps) <= 1:
            return each
    raise Refused(
        f"{caster.label} has not memorized {option.id} like that. Only one manipulation can be changed.",
        rule="LOA-H40",
    )


def _values(answer: Values) -> dict[str, int]:
    return {
        name: dial.options[answer[name]] if dial.options else answer[name]
        for name, dial in MAGIC.dials.items()
        if answer.get(name) is not None
    }


def _difficulty(option: Option, values: dict[str, int], answer: Values) -> int:
    total = option.working.difficulty + (option.source.kind == "book")
    for name, value in values.items():
        to = MAGIC.dials[name].to
        total += value if to == "difficulty" else max(sheet.might_for(value), 0) if to == "pounds" else 0
    if option.working.does == "portal":
        total += max(answer.get("planes") or 0, option.working.amount)
    return total


def _bonuses(
    caster: Figure, option: Option, rating: int, values: dict[str, int], answer: Values
) -> list[Part]:
    parts = [
        Part(option.name, option.working.bonus),
        *(
            Part(MAGIC.dials[name].label, value)
            for name, value in values.items()
            if MAGIC.dials[name].to == "roll"
        ),
        Part("Ritual", min(answer.get("ritual") or 0, rating)),
        Part("Power Drain", MAGIC.drain[answer["drain"]] if answer.get("drain") else 0),
        Part("Push the Odds", MAGIC.push * bool(answer.get("pushes"))),
        Part("Pre-casting", improved(caster, "Pre-casting") * option.name.startswith("Prepare with")),
        Part("Two things at once", stunts.amount(caster, "casts and acts") * bool(answer.get("and_acts"))),
    ]
    return [part for part in parts if part.amount]


def _cost(state: State, caster: Figure, option: Option, beyond: int, answer: Values) -> int:
    source, working = option.source, option.working
    cost = working.cost + sum(bool(answer.get(each)) for each in ("on_a_zone", "afar", "planes", "sigils"))
    cost += source.kind == "book" or (working.does == "summon" and state.is_fighting)
    cost += state.saga.has("costly magic")
    cost += source.is_personal and "Costly" in caster.limitations
    cost += source.is_personal and traditions.costs_a_point(caster, source.power, option.name)
    if beyond:
        if (great := manipulations.great_casting(caster, source.techniques)) is None:
            raise Refused(f"A power reaches only {FIGURES.scale_reach} scales from its user.", rule="LOA-113")
        cost += stunts.price(caster, great)
    if answer.get("alone"):
        cost += not any(each.creature.is_independent for each in state.spells if each.creature)
    return cost


def _time(state: State, option: Option, answer: Values) -> str:
    steps = (answer.get("ritual") or 0) + len(answer.get("helpers") or ())
    if option.source.kind == "book":
        return later(MAGIC.scene, steps)
    if option.working.does == "summon" and not state.is_fighting:
        return max(_A_SUMMONS, later(BRIEF, steps), key=FIGURES.times.__getitem__)
    return later(BRIEF, steps) * bool(steps)


def _facts(working: Working) -> list[Fact]:
    is_mental = working.track == "Composure" or working.resisted[:1] == ["Resolve"]
    kinds: dict[str, Fact] = {"block": "block", "aspect": "manoeuvre", "know": "assess"}
    kind = "attack" if working.track else kinds.get(working.does)
    return ["power", "social" if is_mental else "physical", *([kind] if kind else [])]


def _casting(
    state: State, caster: Figure, option: Option, rating: int, targets: Sequence[Holder], answer: Values
) -> Casting:
    working, source, values = option.working, option.source, _values(answer)
    choices = {name: answer[name] for name in CHOICES if answer.get(name)}
    choices |= {name: answer[name].id for name in ("to", "far_end", "replaces") if answer.get(name)}
    illusion: Illusion = "seeming" if "seeming" in working.manner else answer.get("illusion") or ""
    if illusion == "hallucination":
        values.pop("complexity", None)
    subtly = technique(caster, source, "casts subtly") if answer.get("is_subtle") else None
    return Casting(
        who=caster.id,
        name=option.name,
        title=option.id,
        working=working,
        power=source.power,
        rating=rating,
        is_stunt=option.is_stunt,
        is_personal=source.is_personal,
        item=source.label * (source.kind in ("item", "stored")),
        targets=[each.id for each in targets],
        subject=answer[working.on].id if working.on in SUBJECTS else "",
        words=answer.get("words") or "".join(option.suggestions[:1]),
        difficulty=_difficulty(option, values, answer),
        values=values,
        choices=choices,
        illusion=illusion,
        time=_time(state, option, answer),
        subtlety=(subtly.effect.amount if subtly else 0) + improved(caster, "Subtle Casting"),
        on_a_zone=bool(answer.get("on_a_zone")),
        is_multicast=bool(technique(caster, source, "casts on more")),
        is_prolonged=bool(technique(caster, source, "casts for longer")),
        has_sigils=bool(answer.get("sigils")),
        is_pushed=bool(answer.get("pushes")),
        drain=answer.get("drain") or "",
        tap=answer["taps"].id if answer.get("taps") else "",
    )


def _scale(casting: Casting, targets: Sequence[Holder]) -> int:
    """Of the illusion that it makes, or the gear that it is aimed at."""
    owner = targets[0] if casting.working.on == "gear" else None
    gear = owner.owns(casting.subject.partition("/")[2]) if isinstance(owner, Figure) else None
    return gear.item.scale if gear else casting.values.get("extent", 0)


def _require_targets(
    caster: Figure, option: Option, casting: Casting, targets: Sequence[Holder], answer: Values
) -> None:
    manner, people = (
        casting.working.manner,
        [each for each in targets if isinstance(each, Figure) and each.is_a_person],
    )
    if casting.illusion == "hallucination" and len(people) < len(targets):
        raise Refused("A hallucination needs a mind to be in. Make it an image.", rule="LOA-324")
    if (
        "inanimate" in manner
        and (card := answer.get("replaces"))
        and any(each.id == card.holder.id for each in people)
    ):
        raise Refused(f"{casting.name} changes what someone carries, and not what they are.", rule="LOA-314")
    is_on_a_foe = any(each.is_hero != caster.is_hero for each in people)
    if option.source.form == "powder" and is_on_a_foe and [each.zone for each in people] != [caster.zone]:
        raise Refused("A powder can be blown at one foe, in your own zone.", rule="LOA-313")
    if "brings" in manner and is_on_a_foe and casting.choices["to"] != caster.zone:
        raise Refused("The unwilling can only be brought to your own zone.", rule="LOA-318")


def _lacks_the_element(state: State, caster: Figure, option: Option) -> bool:
    """Unless it has been conjured in the caster's zone, or the Story Teller has allowed it there already."""
    source, manner = option.source, option.working.manner
    return (
        "element" in manner
        and "para" not in manner
        and not (
            source.makes_element
            or outcomes.at_hand(caster, source.power) in caster.used
            or any(
                "creates" in each.working.manner and (each.power, each.on) == (source.power, caster.zone)
                for each in state.spells
            )
        )
    )


def _story_needs(state: State, caster: Figure, option: Option, foe: Figure | None) -> str:
    """What the Story Teller must allow."""
    if "para" in option.working.manner:
        return "it is at hand, and comes of your elements"
    if _lacks_the_element(state, caster, option):
        return f"there is {(parameter(option.source.power) or 'the element').lower()} at hand"
    if option.source.form == "potion" and foe and foe.is_hero != caster.is_hero and not option.working.needs:
        return "a potion can reach them"
    return option.working.needs


def _title(caster: Figure, option: Option, target: Holder | None) -> str:
    """Such as "Wren attacks Lindworm with Magic Hand", or "Wren uses Cordial (Minor Healing) on Aldous"."""
    is_an_attack = target and option.working.does == "attack"
    name = option.title.removesuffix(": attack" * bool(is_an_attack))
    what = f"{option.source.label} ({name})" if option.source.kind in ("item", "stored", "bound") else name
    if target is None:
        return caster.does(f"uses {what}")
    return caster.does(
        f"attacks {target.label} with {what}" if is_an_attack else f"uses {what} on {target.label}"
    )


def plan(state: State, caster: Figure, option: Option, answer: Values) -> Plan:
    """Raises Refused if it cannot be cast so."""
    _require(state, caster, option, answer)
    targets, rating = _targets(state, caster, option, answer), _rating(caster, option, answer)
    stretch = manipulations.stretch(state, caster, option, rating, targets, answer)
    casting = _casting(state, caster, option, rating, targets, answer)
    _require_targets(caster, option, casting, targets, answer)
    casting.steps = stretch.steps
    beyond = max((manipulations.beyond_scale(caster, each) for each in targets), default=0)
    beyond = max(beyond, manipulations.too_big(caster, max(_scale(casting, targets), sheet.scale(caster))))
    beyond *= casting.illusion != "hallucination"
    first = targets[0] if targets else state.scene
    foe = first if isinstance(first, Figure) and first is not caster else None
    side = actions.acting(state, caster, casting.power, _facts(option.working), foe, Aside())
    if option.source.kind != "own" or rating != option.source.rating:
        side.base = Part(f"{casting.power} ({option.source.label or 'weakened'})", rating)
    side.given += [*stretch.parts, *_bonuses(caster, option, rating, casting.values, answer)]
    title = _title(caster, option, first if targets and first is not caster else None)
    roll = outcomes.meeting(state, casting, side, first, title, is_resisted=not casting.on_a_zone)
    roll.needs += FIGURES.spin * beyond
    casting.cost = _cost(state, caster, option, beyond, answer)
    outcomes.METHODS[option.working.does].prepare(Moment(state, casting, roll, first))
    for other in targets[1:]:
        spare = outcomes.meeting(state, casting, actions.fixed(side), other, title)
        outcomes.METHODS[option.working.does].prepare(Moment(state, casting, spare, other))
    stored = option.source.stored
    is_ruled_on = option.working.does in _RULED_ON or option.working.dials or casting.drain == "Extreme"
    needs = _story_needs(state, caster, option, foe)
    casting.found_element = _lacks_the_element(state, caster, option)
    roll.title += f" (if {needs})" * bool(needs)
    return Plan(
        reckon(state, roll),
        casting,
        max(casting.cost - (stored.fate if stored else 0), 0),
        bool(needs or (is_ruled_on and roll.actor.rolls)),
        _memorized(caster, option, stretch),
    )
