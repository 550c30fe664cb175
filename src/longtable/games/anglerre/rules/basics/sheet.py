"""What follows from a sheet: ratings, boxes, slots, armour and strength."""

from bisect import bisect
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from longtable.engine import Entries
from longtable.games.anglerre.content import CONTENT, FIGURES, GRADES, TRACKS
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.shapes import Grade
from longtable.games.anglerre.rules.basics import stunts
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.state import Figure, Gear, State

SKILLS = [
    name for name, skill in CONTENT.built_in.of("skill").items() if not (skill.power or skill.counts_as)
]
_MEDIOCRE = dict.fromkeys(SKILLS, 0)
_POUNDS_A_STEP = 100


def catalogue(state: State, figure: Figure | None = None) -> Entries:
    """The built-in entries, those that the Story Teller has allowed, and those that a figure brought."""
    more: dict[str, Sequence[Any]] = {
        "skill": state.custom_skills,
        "stunt": state.custom_stunts + [held.stunt for held in (figure.taken if figure else ())],
        "trapping": state.custom_trappings,
        "tradition": [figure.tradition] if figure and figure.tradition else [],
        "race": state.custom_races,
        "advance": state.custom_advances,
    }
    known = CONTENT.built_in
    if _are_among(known, more):
        return known
    return known | Entries({kind: {each.name: each for each in entries} for kind, entries in more.items()})


def _are_among(known: Entries, more: dict[str, Sequence[Any]]) -> bool:
    for kind, entries in more.items():
        for each in entries:
            if known.of(kind).get(each.name) != each:
                return False
    return True


def keep_advances(state: State, entries: Entries) -> None:
    """Those from a library, which an ally, a stunt or an intelligent item may name."""
    known = catalogue(state).of("advance")
    state.custom_advances += [each for name, each in entries.of("advance").items() if name not in known]


def rollable(state: State, figure: Figure) -> list[str]:
    """Its best first. It cannot roll a power that it has not taken, or a skill that it is barred."""
    if figure.realm:
        return list(figure.skills)
    ratings = figure.skills | _MEDIOCRE
    for each in state.custom_skills:
        if not (each.power or each.counts_as):
            ratings[each.name] = 0
    for skill in ratings if figure.tier == "minions" else [*figure.skills, "Resources"]:
        ratings[skill] = rating(figure, skill)
    for skill in barred(figure):
        ratings.pop(skill, None)
    return sorted(ratings, key=ratings.__getitem__, reverse=True)


def barred(figure: Figure) -> list[str]:
    """The skills that it cannot roll."""
    found = ["Rapport"] if "no rapport" in figure.stunts.sorts and stunts.knack(figure, "no rapport") else []
    if figure.imbued or figure.strange:
        found += [name for name in figure.imbued if improvements.is_cut_off(figure, name)]
        found += [each.skill for each in figure.strange if each.penalty is None]
    return found


def is_barred(figure: Figure, skill: str) -> bool:
    return skill in barred(figure)


def rating(figure: Figure, skill: str) -> int:
    if skill in figure.skills:
        if skill == "Resources":
            return figure.skills[skill] + figure.tapped_out
        return figure.skills[skill] - (figure.burnt.get(skill, 0) if figure.burnt else 0)
    if figure.realm:
        return figure.realm.unskilled(skill)
    if figure.tier == "minions" and not figure.patron:
        for scope in figure.scopes:
            if skill in FIGURES.scope_skills[scope]:
                return figure.quality
        return 0
    return figure.tapped_out if skill == "Resources" else 0


def scale(figure: Figure) -> int:
    for charm in figure.charms[::-1] if figure.charms else ():
        if charm.scale is not None:
            return charm.scale
    return 2 if figure.scale != 2 and stunts.knack(figure, "human shape") else figure.scale


def group_bonus(number: int) -> int:
    return bisect(FIGURES.group_sizes, number)


def boxes(figure: Figure, track: Track) -> int:
    """Of one minion, for a group."""
    if track in figure.boxes:
        return figure.boxes[track]
    if figure.tier == "minions":
        return figure.quality
    base = figure.quality + 1 if figure.tier == "companion" else FIGURES.boxes
    bonus = (max(rating(figure, FIGURES.box_skills[track]), 0) + 1) // 2
    for trait in stunts.traits(figure, "boxes") if "boxes" in figure.stunts.sorts else ():
        bonus += trait.effect.amount * (trait.effect.track == track)
    return base + bonus


def tracks(figure: Figure) -> list[Track]:
    return [track for track in TRACKS if boxes(figure, track)]


def marked(figure: Figure, track: Track) -> int:
    """Minions have one track for everything."""
    return figure.stress.get("Physical" if figure.tier == "minions" else track, 0)


def boxes_left(figure: Figure, track: Track) -> int:
    return boxes(figure, track) * figure.number - marked(figure, track)


class Slot(Struct, frozen=True):
    grade: Grade
    stunt: str = ""
    item: str = ""

    @property
    def id(self) -> str:
        return " ".join(filter(None, [self.item, self.stunt, self.grade]))

    @property
    def absorbs(self) -> int:
        return FIGURES.grades[self.grade].absorbs


_USUAL_SLOTS = sorted(map(Slot, GRADES), key=lambda slot: slot.absorbs)


def _most(state: State, figure: Figure) -> int:
    most = FIGURES.consequences if figure.consequences is None else figure.consequences
    for name in figure.limitations:
        most += MAGIC.limitations[name].consequences
    if state.rules.grit and figure.grit is not None:
        most = min(most, figure.grit)
    return most


def room(state: State, figure: Figure) -> int:
    """How many more consequences it can hold, besides any in a stunt's slot."""
    left = _most(state, figure)
    for aspect in figure.aspects:
        if aspect.wound and not (aspect.wound.item or aspect.wound.slot):
            left -= 1
    return left


def _filled(figure: Figure) -> list[Slot]:
    """Its own, and those of its gear."""
    found = []
    for aspect in figure.aspects:
        if wound := aspect.wound:
            found.append(Slot(wound.grade, wound.slot, wound.item))
    return found


def _aspect_slots(figure: Figure) -> list[Slot]:
    """An infinitesimal has one for each aspect that is no weakness. A secret one is not named."""
    own = [each for each in figure.aspects if each.is_lasting and not each.is_a_weakness]
    return [
        Slot("Major", each.text if each.known is None else f"secret {n}") for n, each in enumerate(own, 1)
    ]


def free_slots(state: State, figure: Figure, track: Track) -> list[Slot]:
    """Its own, the lightest first."""
    filled = _filled(figure)
    if figure.is_infinitesimal:
        return [slot for slot in _aspect_slots(figure) if slot not in filled]
    slots = _USUAL_SLOTS if room(state, figure) > 0 else []
    more = [Slot("Major", f"sheer bulk {n + 1}") for n in range(_most(state, figure) - len(GRADES))]
    for trait in stunts.traits(figure, "slot"):
        if trait.effect.track in (None, track):
            more.append(Slot("Major", trait.name))
    if more:
        slots = sorted(slots + more, key=lambda slot: slot.absorbs)
    return [slot for slot in slots if slot not in filled]


def gear_slots(figure: Figure, gear: Gear) -> list[Slot]:
    """Those that are still free."""
    item, filled = gear.item, _filled(figure)
    slots = [Slot(grade, "", item.name) for grade in item.slots]
    if item.improvements:
        slots += [Slot(grade, f"ward {n}", item.name) for n, grade in enumerate(improvements.wards(gear), 1)]
    return [slot for slot in slots if slot not in filled] if filled else slots


def worn(figure: Figure) -> list[Gear]:
    found = []
    for gear in figure.gear:
        item = gear.item
        if gear.is_ready and (
            item.kind in ("armour", "shield") or item.armour or (item.improvements and _is_warded(gear))
        ):
            found.append(gear)
    return found


def _is_warded(gear: Gear) -> bool:
    return bool(stops(gear) or improvements.wards(gear))


def stops(gear: Gear, *, only_magic: bool = False) -> int:
    return improvements.stops(gear, only_magic=only_magic)


def is_sound(figure: Figure, gear: Gear) -> bool:
    """Armour that has taken all its consequences stops nothing."""
    if gear.is_broken:
        return False
    for aspect in figure.aspects if gear.item.slots else ():
        if aspect.wound and aspect.wound.item == gear.item.name:
            return bool(gear_slots(figure, gear))
    return True


def trained_shield(figure: Figure) -> Gear | None:
    for gear in figure.gear if stunts.knack(figure, "shield training") else ():
        if gear.is_ready and gear.item.kind == "shield" and is_sound(figure, gear):
            return gear
    return None


def armour_slots(figure: Figure) -> list[Slot]:
    """A shield takes consequences only with training, unless it is on a foe's sheet."""
    slots = []
    if (hide := stunts.knack(figure, "hide")) and Slot("Minor", hide.name) not in _filled(figure):
        slots.append(Slot("Minor", hide.name))
    for gear in worn(figure):
        if gear.item.kind != "shield" or not figure.is_hero or stunts.knack(figure, "shield training"):
            slots += gear_slots(figure, gear)
    return slots


def wielded(figure: Figure) -> list[Gear]:
    found = []
    for gear in figure.gear:
        if gear.is_ready and gear.item.is_weapon and not gear.is_broken:
            found.append(gear)
    return found


def capacity(might: int) -> int:
    place, table = max(might - FIGURES.lowest, 0), FIGURES.capacity
    return table[place] if place < len(table) else table[-1] + _POUNDS_A_STEP * (place - len(table) + 1)


def might_for(pounds: int) -> int:
    """The least Might that can lift so much."""
    might = FIGURES.lowest
    while capacity(might) < pounds:
        might += 1
    return might


def weight_factor(pounds: int) -> int:
    return (might_for(pounds) + 4) // 2


def weight_of(figure: Figure) -> int:
    """A weight factor: 2 for a human, and 2 more or less for each step of scale."""
    return max(FIGURES.human_weight + 2 * (scale(figure) - 2), 0)


def load_penalty(figure: Figure) -> int:
    if not figure.load:
        return 0
    over = might_for(figure.load) - (rating(figure, "Might") - FIGURES.free_load_steps)
    return min(max(over, 0), FIGURES.most_load_penalty)
