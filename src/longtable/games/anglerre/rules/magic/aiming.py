"""What a working can be aimed at."""

from typing import NamedTuple

from longtable.games.anglerre.content.workings import Working
from longtable.games.anglerre.rules.basics import aspects, sheet, zones
from longtable.games.anglerre.rules.magic.asking import SUBJECTS
from longtable.games.anglerre.rules.magic.sources import is_any, is_blind_to
from longtable.games.anglerre.rules.telling import drawing
from longtable.games.anglerre.state import Figure, Holder, Spell, State, Zone

_FOR_OTHERS = (
    "attack",
    "control",
    "call",
    "repel",
    "again",
    "siphon",
    "give luck",
    "steal luck",
    "share luck",
)


class Subject(NamedTuple):
    id: str
    label: str
    holder: Holder


def zone_of(holder: Holder, caster: Figure) -> str:
    return (
        holder.zone if isinstance(holder, Figure) else holder.id if isinstance(holder, Zone) else caster.zone
    )


def _spells(state: State, caster: Figure, kind: str) -> list[Spell]:
    def is_apt(spell: Spell) -> bool:
        manner = spell.working.manner
        return {
            "curse": "curse" in manner,
            "veil": "veil" in manner
            or bool(spell.illusion)
            or "intangible" in manner
            or spell.working.does == "form",
            "stowed": spell.working.does == "stow" and spell.by == caster.id,
        }.get(kind, "real" not in manner or bool(spell.bound))

    return [spell for spell in reversed(state.spells) if is_apt(spell)]


def subjects(state: State, caster: Figure, kind: str) -> list[Subject]:
    people = state.present if kind in ("wound", "ill", "gear") else []
    people.sort(key=lambda each: (each.is_hero != caster.is_hero, each is not caster))
    match kind:
        case "wound":
            cards = [aspects.Card(each, wound) for each in people for wound in each.wounds]
            return [Subject(card.id, card.label, card.holder) for card in cards]
        case "ill":
            ills = [(each, ill.poison.name) for each in people for ill in each.afflictions]
            return [Subject(f"{each.id}/{name}", f"{name} ({each.label})", each) for each, name in ills]
        case "gear":
            owned = [(each, gear.id) for each in people for gear in each.gear]
            return [Subject(f"{each.id}/{name}", f"{name} ({each.label})", each) for each, name in owned]
        case "border":
            return [
                Subject(edge, label, _nearer(state, caster, edge))
                for edge, label in drawing.edges(state).items()
            ]
        case "corpse":
            return [Subject(each.id, each.label, each) for each in state.figures if each.is_dead]
    return [
        Subject(spell.id, f"{spell.text} ({holder.label})", holder)
        for spell in _spells(state, caster, kind)
        for holder in [state.holder(spell.on) or state.scene]
    ]


def _nearer(state: State, caster: Figure, edge: str) -> Zone:
    return state.zone(min(edge.split("-"), key=lambda zone: zones.distance(state, caster.zone, zone)))


def is_unseen(caster: Figure, working: Working, figure: Figure) -> bool:
    """A spirit is out of sight, except to what works on spirits."""
    reaches_spirits = "undead" in working.only or "reaches spirits" in working.manner
    is_a_spirit = figure.is_made("spirit") and not reaches_spirits
    return figure.is_hero != caster.is_hero and (
        figure.hidden is not None or is_a_spirit or is_blind_to(caster, figure)
    )


def _is_apt(caster: Figure, working: Working, figure: Figure) -> bool:
    is_foe = figure.is_hero != caster.is_hero
    is_out_of_sight = working.track == "Physical" and is_unseen(caster, working, figure)
    if figure.is_made("gone") or (is_foe and (figure.attached_to or is_out_of_sight)):
        return False
    if working.does == "resurrect":
        return figure.is_made("rooted") and figure.is_made("real")
    if (figure is caster and working.does in _FOR_OTHERS) or is_any(figure, working.never):
        return False
    if working.does == "block" and not working.stops:
        return True
    if working.only == ["beast"] and (figure.is_summoned or is_any(figure, ["planar", "undead"])):
        return False
    return not working.only or is_any(figure, working.only)


def targets(state: State, caster: Figure, working: Working) -> list[Holder]:
    """The likeliest first."""
    away = zones.distances(state, caster.zone)
    near = sorted(state.present, key=lambda each: away[each.zone])
    apt = [each for each in near if _is_apt(caster, working, each)]
    things = [each for each in apt if not each.is_a_person]
    foes = [each for each in apt if each.is_a_person and each.is_hero != caster.is_hero]
    friends = [each for each in apt if each.is_a_person and each.is_hero == caster.is_hero]
    friends.sort(key=lambda each: each is not caster)
    places: list[Holder] = [*sorted(state.zones, key=lambda zone: zone.id != caster.zone), state.scene]
    if working.does == "heal":
        friends.sort(key=lambda each: -sum(sheet.marked(each, track) for track in sheet.tracks(each)))
    match working.on:
        case "foe" if "brings" in working.manner:
            return [*friends, *foes]
        case "foe":
            return [*foes, *friends, *things * (working.does == "attack"), *places[: working.does == "call"]]
        case "friend":
            return [*friends, *foes]
        case "self":
            return [caster]
        case "place":
            return places[: None if working.does in ("aspect", "deed", "know", "learn", "augur") else -1]
        case "thing":
            return [*things]
        case "anything":
            return [*foes, *friends, *things, *places]
    return []


def has_a_subject(state: State, caster: Figure, kind: str) -> bool:
    match kind:
        case "wound":
            return any(each.wounds for each in state.present)
        case "gear":
            return any(each.gear for each in state.present)
    return bool(subjects(state, caster, kind))


def is_open(state: State, caster: Figure, working: Working) -> bool:
    """Whether it can be cast at anything, given that it `has_a_subject` if it takes one."""
    if working.on in SUBJECTS:
        return True
    if working.does == "defend" or working.on in ("nothing", "self", "place", "anything"):
        return working.does != "defend"
    for each in state.figures if working.on in ("foe", "friend") else ():
        if each.is_about and _is_apt(caster, working, each):
            return True
    return bool(targets(state, caster, working))
