"""The builder that every way of making an item shares: its fields, and the item that an answer describes."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from longtable.engine import Field, Number, Pick, Picks, Refused, Rows, Text, Values
from longtable.games.anglerre.content import CONTENT, improving
from longtable.games.anglerre.content.items import (
    MOST_IMPROVEMENTS,
    SPECIAL,
    Detail,
    Improvement,
    Item,
    Stored,
)
from longtable.games.anglerre.content.kinds import item_words
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.workings import family
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.state import Figure, Gear, State
from longtable.kit import an, choose, upper_first

MOST_STUNTS = 4
_ARMING = ("Armed", "Additional Capability")
_PURPOSES = [
    "A hidden catch",
    "against the undead",
    "Expert staff",
    "Secondary facility",
    "Extensive security",
    "Utmost secrecy",
    "Communications centre",
]
_ITEMS = CONTENT.built_in.of("item")


class Carried(NamedTuple):
    figure: Figure
    gear: Gear

    @property
    def id(self) -> str:
        return f"{self.figure.id} {self.gear.id}"

    @property
    def label(self) -> str:
        return f"{self.gear.id} ({self.figure.label})"


def carried(figures: Sequence[Figure]) -> list[Carried]:
    """The special items first."""
    found = [Carried(figure, gear) for figure in figures for gear in figure.gear]
    return sorted(found, key=lambda each: not each.gear.item.points)


def pick_gear(gear: Sequence[Gear], label: str = "Item", *, optional: bool = False) -> Pick:
    default = None if optional else next(iter(gear), None)
    return Pick("gear", label, gear, say=lambda each: each.id, default=default, optional=optional)


def powers(state: State) -> list[str]:
    return [name for name, skill in sheet.catalogue(state).of("skill").items() if skill.power]


def name_field(*suggestions: str) -> Text:
    return Text("name", "Name", suggestions or ["Old Faithful", "The Contraption"], required=True, max=40)


def base_field() -> Pick:
    bases = [name for name, item in _ITEMS.items() if item.kind != "service" and not item.stores]
    return Pick("base", "It is a kind of", bases, optional=True)


def from_base(name: str, base: str | None, plain: Item | None = None) -> Item:
    item = _ITEMS[base] if base else plain or Item(name=name)
    return structs.replace(item, name=name, base=item.base or base or "")


def _asked_of(detail: Detail) -> tuple[str, list[str]]:
    kinds = [kind for kind, terms in SPECIAL.kinds.items() if detail in (*terms.needs, *terms.takes)]
    return "kind", [kind for kind in kinds if detail != "skill" or kind not in _ARMING]


def improvements_field(state: State, figure: Figure | None, *, by_magic: bool) -> Rows:
    kinds = {
        kind: kind
        + f" ({terms.by_magic})" * bool(by_magic and terms.by_magic)
        + f", for {terms.cost}" * (terms.cost > 1)
        for kind, terms in SPECIAL.kinds.items()
        if by_magic or not terms.is_magical
    }
    every = list(dict.fromkeys([*(figure.powers if figure else ()), *powers(state)]))
    known = sheet.rollable(state, figure) if figure else sheet.SKILLS
    skills = [name for name in known if name not in every]
    row: list[Field] = [
        choose("kind", "Improvement", kinds, default="Other"),
        Pick("skill", "Skill", skills + every * by_magic, default=skills[0], when=_asked_of("skill")),
        Pick("instead", "In place of", sheet.SKILLS, default="Melee Weapons", when=_asked_of("instead")),
        Pick("weapon", "A weapon for", improving.WEAPON_SKILLS, optional=True, when=("kind", _ARMING)),
    ]
    if by_magic:
        entries, known_powers = sheet.catalogue(state), set(powers(state))
        spells = {
            name: f"{name} ({each.group})"
            for name, each in entries.of("stunt").items()
            if each.group in known_powers and improving.is_power_stunt(each, entries)
        }
        wards = {
            grade: f"{upper_first(an(grade))} consequence, for {cost}"
            for grade, cost in SPECIAL.ward_costs.items()
        }
        row += [
            Pick(
                "power", "Power", every, default=every[0], when=("kind", ["Power Skill", "Power Amplifier"])
            ),
            choose("stunt", "Stunt", spells, optional=True, default=None, when=("kind", ["Power Stunt"])),
            choose(
                "grade", "In place of armour", wards, optional=True, default=None, when=_asked_of("grade")
            ),
            Pick(
                "advance",
                "Advance",
                list(entries.of("advance")),
                default="Quality",
                when=_asked_of("advance"),
            ),
        ]
    row.append(Text("says", "What it is for", _PURPOSES, max=80, when=_asked_of("says")))
    return Rows(
        "improvements", "Improvements", row, max=MOST_IMPROVEMENTS, add="Add an improvement", rule="LOA-334"
    )


def improved(state: State, item: Item, rows: Sequence[Values], *, by_magic: bool) -> Item:
    """Raises Refused if it would break a limit."""
    made = [
        Improvement(
            kind=row["kind"],
            skill=row["skill"] or row["weapon"] or row.get("power") or "",
            **{detail: row.get(detail) or "" for detail in ("instead", "stunt", "advance", "says")},
            grade=row.get("grade"),
        )
        for row in rows
    ]
    for each in made:
        if not by_magic and (SPECIAL.kinds[each.kind].is_magical or each.grade):
            raise Refused(f"That takes magic: {improving.improvement_words(item, each)}.", rule="LOA-338")
    if made and (item.stores or (item.is_magical and not by_magic)):
        what = (
            "holds a power, and takes no improvements"
            if item.stores
            else "is magical, so only magic improves it"
        )
        raise Refused(f"{item.name} {what}.", rule="LOA-338")
    return checked(
        state,
        structs.replace(item, improvements=[*item.improvements, *made], magical=item.magical or by_magic),
    )


def checked(state: State, item: Item) -> Item:
    if len(item.improvements) > MOST_IMPROVEMENTS:
        raise Refused(f"One item holds {MOST_IMPROVEMENTS} improvements at most.", rule="LOA-334")
    for breach in improving.breaches(item, sheet.catalogue(state)):
        raise Refused(breach, rule="LOA-304" if item.stores else "LOA-338" if item.is_magical else "LOA-334")
    return item


def explained(rows: Sequence[Values]) -> str:
    """What the improvement that was added last does."""
    return "".join(f" {row['kind']}: {SPECIAL.kinds[row['kind']].about}" for row in rows[-1:])


def words(item: Item) -> str:
    return ", ".join(item_words(item)) or "unimproved"


def require_free_name(figure: Figure, name: str) -> None:
    if figure.owns(name):
        raise Refused(
            f"{figure.label} has something called {name} already. Choose another name.", rule="LOA-344"
        )


# Potions and inscriptions


def stunts_field(state: State, power: str | None, form: str | None, figure: Figure | None = None) -> Picks:
    """With a figure, only its own. With no power yet, those of any."""
    known = [held.stunt for held in figure.stunts] if figure else sheet.catalogue(state).of("stunt").values()
    every = [power] if power else powers(state)
    by_group = {group: one for one in every for group in (one, family(one))}
    groups = {*by_group, improving.CASTERS}
    names = [
        each.name
        for each in known
        if each.group in groups
        and improving.may_be_stored(each, by_group.get(each.group, every[0]), form or "inscription")
    ]
    return Picks("stunts", "Stunts in it", list(dict.fromkeys(names)), max=MOST_STUNTS)


def stored_fields(state: State, forms: Sequence[str]) -> list[Field]:
    every = powers(state)
    return [
        name_field("Something for Emergencies"),
        Pick("form", "Form", forms, say=str.capitalize, default=forms[0]),
        Pick("power", "Power", every, default="Life"),
        Pick("rating", "Rating", range(9), say=rung, default=2),
        stunts_field(state, None, None),
        Number("manipulations", "Manipulations", 0, 8, default=0, when=("form", ["inscription"])),
    ]


def stored_in(answer: Values, **more: object) -> Stored:
    stored = Stored(
        form=answer["form"],
        power=answer["power"],
        rating=answer.get("rating", 0),
        stunts=answer["stunts"],
        manipulations=answer.get("manipulations") or 0,
        fate=answer.get("fate") or 0,
    )
    return structs.replace(stored, **more)
