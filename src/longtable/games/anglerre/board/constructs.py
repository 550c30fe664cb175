"""What the board needs worked out about constructs between battles."""

from collections import Counter
from functools import partial
from typing import Any, NamedTuple

import tomlkit

from longtable.engine import SeatId
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.constructs import budget
from longtable.games.anglerre.content.constructs.figures import SYSTEMS
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.constructs import offers, parts, posts, sheets, voyages
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.craft import Component
from longtable.kit import count, plain


class Fixture(NamedTuple):
    """A component as it is drawn."""

    part: Component
    rating: int
    is_working: bool
    slots: list[tuple[str, bool]]
    """Those of its own, and whether each is filled."""
    crew: list[Figure]


def _fixtures(view: State, figure: Figure) -> list[Fixture]:
    craft = parts.craft(figure)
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
    craft, berth = parts.craft(figure), view.find(parts.craft(figure).berth)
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
    written, moves_by, has_systems = sheets.sheet_of(figure), parts.moves_by(figure), SYSTEMS in figure.skills
    facts = [
        f"It has spent {budget.spent(written)} of {budget.allowance(written)} skill points.",
        f"Its Fate points refresh to {sheets.refresh_rate(figure)}.",
        f"It has room for {count(max(sheet.room(view, figure), 0), 'more consequence')} of its own.",
    ]
    if moves_by:
        facts.append(f"It can travel as far as: {voyages.distance_words(figure.skills[moves_by])}.")
    if has_systems and written.build != "party":
        facts.append(f"Its messages reach: {voyages.distance_words(voyages.signal_reach(figure))}.")
        facts.append(f"Its healers roll at {parts.healer(figure):+}.")
    if berths := parts.berths(figure):
        facts.append(f"It houses {len(parts.berthed(view, figure))} of {berths} smaller ships or units.")
    if squads := parts.squads(figure):
        facts.append(f"Its squads fight at {', '.join(f'{each:+}' for each in squads)}.")
    if any(each.perks and each.perks[0].does == "self-sufficient" for each in parts.craft(figure).upgrades):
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
    shown = [each for each in view.great if each.craft and not each.unseen and not view.battle]
    return {
        "shown": sorted(shown, key=lambda each: (not each.is_hero, bool(each.out))),
        "fixtures": partial(_fixtures, view),
        "notes": partial(_notes, view),
        "facts": partial(_facts, view),
        "aboard": partial(posts.aboard, view),
        "cargo": lambda figure: Counter(parts.craft(figure).hold).items(),
        "duties": lambda figure: [
            (type(each).__name__, each.words)
            for each in ([] if seat is None or view.conflict else offers.duties_of(view, figure, seat))
        ],
        "size": lambda figure: budget.size_words(figure.scale, parts.craft(figure).is_advanced),
        "as_a_file": _as_a_file,
        "tracks": parts.TRACK_NAMES,
    }
