"""Rolling the elements of an Ordeal, and dealing a whole situation at random for a quick start."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from longtable.games.blood_red_sands.content.tables import KINDS, TABLES, TALES, entries
from longtable.games.blood_red_sands.rules.components.building import LONGEST_NAME
from longtable.games.blood_red_sands.rules.ordeal import matrix
from longtable.games.blood_red_sands.state import (
    Alignment,
    Blank,
    Element,
    Extra,
    Faction,
    Geography,
    Objective,
    Row,
    Sands,
    Situation,
    Twist,
)

T = TypeVar("T")
E = TypeVar("E", bound=Element)

KIND_NAMES = dict(zip(KINDS, ("Geography", "Faction", "Objective", "Extra", "Twist"), strict=True))
_LISTS = ("factions", "objectives", "extras")


class Draw(Protocol):
    def __call__(self, cards: list[T], /) -> T: ...


def about(element: Element) -> str:
    return f"{element.tale.replace('{target}', 'another Faction')} {element.says}".strip()


def name_of(result: Element | Blank) -> str:
    if isinstance(result, Blank):
        return f"{'a Thematic' if result.is_thematic else 'an Open'} {KIND_NAMES[result.kind]}"
    return result.name


def side_of(element: Element) -> Alignment | None:
    """The Alignment that a Faction or an Extra brings with it."""
    return element.alignment if isinstance(element, Faction | Extra) else None


def listed_so_far(situation: Situation) -> list[Element]:
    factions = [row.faction for row in situation.rows]
    found = [situation.geography, *factions, *situation.objectives, *situation.extras, situation.twist]
    return [each for each in found if each]


def addable(situation: Situation) -> list[str]:
    """The tables that the Record Keeper may add from. Some Geography leaves no choice of Twist."""
    is_twist_fixed = situation.geography is not None and situation.geography.twist
    return [kind for kind in KINDS if not (kind == "twists" and is_twist_fixed)]


def standard(table: Sands, kind: str) -> list[Element]:
    """A table's entries, with those that the group has added."""
    legacy = table.annals.legacy
    revenants = [each.extra for each in legacy.revenants] if kind == "extras" else []
    return [*entries(TABLES, kind), *entries(legacy.entries, kind), *revenants]


def thematic(table: Sands, kind: str) -> list[Element]:
    is_spent = kind == "twists" and table.annals.thematic_twist_is_used
    return [] if is_spent else entries(table.annals.foe.tables, kind)


def fresh(situation: Situation, elements: Sequence[Element]) -> list[Element]:
    """Those that could still be listed: not there yet, and not a second to bring the same Alignment."""
    present = listed_so_far(situation)
    names = [each.name for each in present]
    sides = [(type(each), side_of(each)) for each in present if side_of(each)]
    return [each for each in elements if each.name not in names and (type(each), side_of(each)) not in sides]


def named(table: Sands, kind: str, shape: type[E], name: str) -> E:
    found = next(each for each in standard(table, kind) + thematic(table, kind) if each.name == name)
    assert isinstance(found, shape)
    return found


def enter(situation: Situation, element: Element) -> None:
    """Put an element on its list. There is only ever one Geography, and one Twist."""
    match element:
        case Geography():
            situation.geography = element
        case Faction():
            situation.rows.append(Row(element, alignment=element.alignment))
        case Objective():
            situation.objectives.append(element)
        case Extra():
            situation.extras.append(element)
        case Twist():
            situation.has_twist, situation.twist = True, element


def roll_on(table: Sands, situation: Situation, kind: str, draw: Draw) -> Element | Blank:
    """Roll for one element, never a repeat. An Open or Thematic result is left for the Record Keeper."""
    waiting = sum(blank.kind == kind and blank.is_thematic for blank in situation.blanks)
    has_thematic = len(fresh(situation, thematic(table, kind))) > waiting
    results: list[Element | Blank] = [*fresh(situation, standard(table, kind))]
    results += [Blank(kind, False)] * table.figures.open_entries
    results += [Blank(kind, True)] * table.figures.thematic_entries * has_thematic
    if isinstance(result := draw(results), Blank):
        situation.blanks.append(result)
    else:
        enter(situation, result)
    return result


def generate(table: Sands, draw: Draw, roll: Callable[[int], int] | None = None) -> Situation:
    """The tables fit no die, so they are drawn from. `roll` is for the Twist's die, if someone rolls it."""
    figures, players = table.figures, len(table.factions)
    situation = Situation(players, edges=list(figures.edges[players]))
    for kind, rolls in zip(
        ("geography", *_LISTS), (1, players + 1, (players + 2) // 2, players), strict=True
    ):
        for _ in range(rolls):
            roll_on(table, situation, kind, draw)
    face = roll(figures.twist_die) if roll else draw(list(range(1, figures.twist_die + 1)))
    if face <= figures.thematic_twist_on:
        for twist in thematic(table, "twists")[:1]:
            enter(situation, twist)
    else:
        situation.has_twist = face <= figures.twist_on
    return situation


def fill_blanks(table: Sands, situation: Situation, draw: Draw) -> None:
    while situation.blanks:
        blank = situation.blanks.pop(0)
        source = thematic if blank.is_thematic else standard
        enter(situation, draw(fresh(situation, source(table, blank.kind))))


def complete_lists(table: Sands, situation: Situation, draw: Draw) -> list[Element]:
    """Add a Thematic element if there is none, and apply the Geography's rule. Returns what joins the lists.

    A Thematic Twist does not count, as it may never come.
    """
    before = listed_so_far(situation)
    if not any(each.thematic for each in before if not isinstance(each, Twist)):
        enter(situation, draw([each for kind in _LISTS for each in thematic(table, kind)]))
    geography = situation.geography
    assert geography is not None
    if geography.is_optional and not table.rules.optional_rules:
        geography = Geography(name=geography.name, tale=geography.tale, places=geography.places)
        situation.geography = geography
    _settle_extras(table, situation, geography, draw)
    added = [each for each in listed_so_far(situation) if each not in [*before, geography]]
    for extra in list(situation.extras):
        is_opposed = geography.extra_is_opposed and extra.name == geography.extra
        if side := Alignment.OPPOSED if is_opposed else extra.alignment:
            situation.reserved[side] = extra
            situation.extras.remove(extra)
    if geography.twist:
        enter(situation, named(table, "twists", Twist, geography.twist))
    return added


def _settle_extras(table: Sands, situation: Situation, geography: Geography, draw: Draw) -> None:
    """A Geography's own Extra takes the place of one that was rolled, and never of one that was chosen.

    One that is also among its second Extras is rolled again, so that no Faction has the same one twice.
    """
    extras = situation.extras
    if geography.extra and all(each.name != geography.extra for each in extras):
        rolled = [each for each in extras[: situation.players] if not each.thematic]
        if rolled := [each for each in rolled if each not in situation.inventions.extras]:
            extras.remove(rolled[-1])
        enter(situation, named(table, "extras", Extra, geography.extra))
    seconds = situation.second_extras = [named(table, "extras", Extra, n) for n in geography.second_extras]
    for double in [each for each in extras if each in seconds]:
        extras.remove(double)
        others = [each for each in standard(table, "extras") if each not in seconds]
        enter(situation, draw(fresh(situation, others)))


def sketch_map(situation: Situation, number: int) -> None:
    """Each Faction starts at its own home, with its immobile Extras."""
    assert situation.geography is not None
    for row in situation.rows:
        situation.homes[row.id] = row.faction.home or f"the camp of {row}"[:LONGEST_NAME]
    situation.places = list(situation.geography.places) or ["the road"]
    situation.site = TALES.sites[(number + len(situation.geography.name)) % len(TALES.sites)]


def draft_at_random(situation: Situation, draw: Draw) -> None:
    while links := _last_links(situation):
        matrix.make(situation, draw(links))


def _last_links(situation: Situation) -> list[matrix.Link]:
    """Those of the last part that is still open."""
    for part in reversed(matrix.PARTS):
        if links := list(matrix.links(situation, part)):
            break
    return links


def deal_situation(table: Sands, draw: Draw, until: str = "map") -> Situation:
    """A situation with every choice made by chance, as far as the start of the stage `until`."""
    situation = generate(table, draw)
    fill_blanks(table, situation, draw)
    if until != "elements":
        complete_lists(table, situation, draw)
        matrix.make(situation, None)
    if until not in ("elements", "draft"):
        draft_at_random(situation, draw)
        sketch_map(situation, table.tale.number)
    return situation
