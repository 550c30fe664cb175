"""What the board needs worked out about constructs between battles."""

from collections import Counter
from functools import partial
from typing import Any, NamedTuple

import tomlkit

from longtable.engine import SeatId
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.constructs import budget
from longtable.games.anglerre.content.constructs.figures import EXOTIC, MELEE, RANGED, SYSTEMS
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.constructs import offers, parts, posts, sheets, voyages
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.craft import Component
from longtable.kit import count, plain

_OUTLINES = {
    "ship": "M3 27H37L31 36H9ZM19 3H21V26H19ZM22 5Q35 13 33 24H22ZM18 9Q8 15 8 24H18Z",
    "flier": "M20 2C31 2 38 6 38 12S31 21 20 21 2 18 2 12 9 2 20 2ZM11 21H29V24H11ZM7 28H33L28 36H12Z",
    "building": "M3 37V8H7V12H10V8H14V19H18V15H22V19H26V8H30V12H33V8H37V37H24V29Q20 23 16 29V37Z",
    "machine": "M5 27 12 9H26L32 19H39V23H33V27ZM12 28A5 5 0 1 0 12.1 28ZM27 28A5 5 0 1 0 27.1 28Z",
    "troops": "M8 3H12V38H8ZM13 5H36L29 13 36 21H13Z",
    "party": "M12 7A5 5 0 1 0 12.1 7ZM28 7A5 5 0 1 0 28.1 7ZM3 35Q3 19 12 19T20 33Q20 19 28 19T37 35Z",
    "riders": "M8 38Q8 27 19 19L8 22 4 16 17 6 20 1 23 6Q36 12 34 38Z",
    MELEE: "M5 4H35V20Q35 32 20 39 5 32 5 20Z",
    RANGED: "M10 2Q42 20 10 38V34Q33 20 10 6ZM2 18H30V13L39 20 30 27V22H2Z",
    EXOTIC: "M24 1 7 23H18L14 39 33 15H22Z",
}


def _outline(figure: Figure) -> str:
    """Troops are drawn by what they were raised to do best, and any others by their build."""
    craft = figure.as_craft
    if craft.build != "troops" or not craft.components:
        return _OUTLINES[craft.build]
    best = max(craft.components, key=lambda each: each.rating).skill
    return _OUTLINES.get("riders" if parts.perk(figure, "mounted") else best, _OUTLINES["troops"])


class Fixture(NamedTuple):
    """A component as it is drawn."""

    part: Component
    rating: int
    is_working: bool
    slots: list[tuple[str, bool]]
    """Those of its own, and whether each is filled."""
    crew: list[Figure]


def _fixtures(view: State, figure: Figure) -> list[Fixture]:
    craft = figure.as_craft
    return [
        Fixture(
            each,
            parts.effective(figure, each),
            parts.is_working(figure, each),
            [(slot.grade, slot not in parts.free_own_slots(figure, each)) for slot in parts.own_slots(each)],
            posts.at_post(view, figure, each.skill) if craft.build != "party" else [],
        )
        for each in sorted(craft.components, key=lambda each: -each.rating)
    ]


def _notes(view: State, figure: Figure) -> list[str]:
    craft, berth = figure.as_craft, view.find(figure.as_craft.berth)
    notes = {
        f"at {craft.place}": craft.place,
        f"docked in {berth.label if berth else ''}": berth,
        "submerged": craft.dives_until,
        "run by its guardian": craft.is_guided,
        f"{-craft.neglect} for neglect": craft.neglect,
        count(craft.beasts, "beast"): craft.beasts,
        count(craft.guests, "guest"): craft.guests,
    }
    for name, find in ("lode", craft.lode), ("wreck", craft.wreck):
        notes |= (
            {f"{name}: {find.what} {find.quality:+}{', dangerous' * find.is_perilous}": True} if find else {}
        )
    if works := craft.works:
        notes[f"{count(works.payments, 'payment')} to go" if works.is_designed else "to be designed"] = True
    return [words for words, is_so in notes.items() if is_so]


def _facts(view: State, figure: Figure) -> list[str]:
    written, moves_by, has_systems = sheets.sheet_of(figure), figure.as_craft.helm, SYSTEMS in figure.skills
    facts = [
        f"It has spent {budget.spent(written)} of {budget.allowance(written)} skill points.",
        f"Its Fate points refresh to {sheets.refresh_rate(figure)}.",
        f"It has room for {count(max(sheet.room(view, figure), 0), 'more consequence')} of its own.",
    ]
    if moves_by:
        facts.append(f"The furthest that it can travel is {voyages.distance_words(figure.skills[moves_by])}.")
    if has_systems and written.build != "party":
        facts.append(
            f"The furthest that it can send word is {voyages.distance_words(voyages.signal_reach(figure))}."
        )
        facts.append(f"Its healers roll at {parts.healer(figure):+}.")
    if berths := parts.berths(figure):
        facts.append(f"It houses {len(parts.berthed(view, figure))} of {berths} smaller ships or units.")
    if squads := parts.squads(figure):
        facts.append(f"Its squads fight at {', '.join(f'{each:+}' for each in squads)}.")
    if any(each.perks and each.perks[0].does == "self-sufficient" for each in figure.as_craft.upgrades):
        facts.append(f"If its Systems fail, it has stores for {count(parts.built(figure, SYSTEMS), 'day')}.")
    return facts


def _as_a_file(figure: Figure) -> str:
    """With whatever it needs that is not built in."""
    entries = sheets.entries_of(figure)
    own = {
        kind: [
            plain(each) for name, each in entries.of(kind).items() if name not in CONTENT.built_in.of(kind)
        ]
        for kind in ("fitting", "upgrade")
    }
    file = {kind: found for kind, found in own.items() if found}
    return tomlkit.dumps({"game": CONTENT.game} | file | {"construct": [plain(sheets.sheet_of(figure))]})


def helpers(view: State, seat: SeatId | None) -> dict[str, Any]:
    known = [each for each in view.great if each.craft and not each.unseen]
    return {
        "known": sorted(known, key=lambda each: (not each.is_hero, bool(each.out))),
        "outline": _outline,
        "fixtures": partial(_fixtures, view),
        "notes": partial(_notes, view),
        "facts": partial(_facts, view),
        "aboard": partial(posts.aboard, view),
        "cargo": lambda figure: Counter(figure.as_craft.hold).items(),
        "duties": lambda figure: [
            (type(each).__name__, each.words)
            for each in ([] if seat is None or view.conflict else offers.duties_of(view, figure, seat))
        ],
        "size": lambda figure: budget.size_words(figure.scale, figure.as_craft.is_advanced),
        "as_a_file": _as_a_file,
        "tracks": parts.TRACK_NAMES,
    }
