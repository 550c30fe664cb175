"""What the board needs worked out about organizations."""

from functools import partial
from typing import Any, NamedTuple

import tomlkit
from msgspec import structs

from longtable.engine import SeatId
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.realms import budget
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.workings import family
from longtable.games.anglerre.rules.realms import (
    advancement,
    armies,
    calendar,
    charter,
    dealing,
    intervention,
    leaders,
    offers,
    rivalry,
)
from longtable.games.anglerre.state import Figure, State
from longtable.kit import plain

_WEEKS_SHOWN = 6


class Presence(NamedTuple):
    org: Figure
    skills: list[str]
    holding: str


class Region(NamedTuple):
    name: str
    holder: Figure | None
    present: list[Presence]


class Week(NamedTuple):
    number: int
    lines: list[tuple[Figure, str]]
    """What happened in it, and what falls due at its start."""


def _presence(org: Figure, region: str) -> Presence:
    skills = [
        f"{family(name)} {level:+}" for name, level in org.skills.items() if name.endswith(f"({region})")
    ]
    holding = org.as_realm.holding
    return Presence(org, skills, holding.name if holding and region in holding.sites else "")


def _regions(view: State) -> list[Region]:
    orgs = charter.standing(view)
    return [
        Region(
            name,
            view.here(view.politics.held.get(name, "")),
            [_presence(org, name) for org in orgs if name in org.as_realm.regions],
        )
        for name in dict.fromkeys(name for org in orgs for name in org.as_realm.regions)
    ]


def _general(org: Figure) -> list[str]:
    """Its skills that are of no one region."""
    kinds = charter.kinds_of_skill(org)
    return [f"{name} {level:+}" for name, level in org.skills.items() if kinds[family(name)].by != "region"]


def _weeks(view: State) -> list[Week]:
    politics, now = view.politics, view.politics.week
    lines = [(each.week, view.figure(each.realm), each.text) for each in politics.chronicle]
    for org in charter.standing(view):
        healing = [(calendar.heals_in(org, each), each.text) for each in org.wounds]
        lines += [(week, org, f"will be over “{text}”") for week, text in healing if week]
        if project := org.as_realm.project:
            lines.append((project.ready_in, org, f"will have {advancement.project_words(project)}"))
    first = max(now - _WEEKS_SHOWN // 2, 1)
    last = min(
        first + _WEEKS_SHOWN - 1, politics.rivalry.last_week if politics.rivalry else now + _WEEKS_SHOWN
    )
    return [Week(n, [(org, text) for week, org, text in lines if week == n]) for n in range(first, last + 1)]


def _as_a_file(org: Figure) -> str:
    """With whatever it needs that is not built in."""
    sheet, known = charter.as_sheet(org), charter.catalogue(org)
    sheet = structs.replace(sheet, waived=sheet.waived or any(budget.breaches(sheet, known)))
    file = {
        kind: [
            plain(entry) for name, entry in known.of(kind).items() if name not in CONTENT.built_in.of(kind)
        ]
        for kind in (budget.SKILL, budget.STUNT, budget.QUALITY)
    }
    needed = {kind: entries for kind, entries in file.items() if entries}
    return tomlkit.dumps({"game": CONTENT.game, **needed, "organization": [plain(sheet)]})


def helpers(view: State, seat: SeatId | None) -> dict[str, Any]:
    if not (orgs := charter.every(view)):
        return {"orgs": []}
    politics = view.politics
    up = view.find(armies.clash(view).hosts[politics.clash.up].realm) if politics.clash else calendar.up(view)
    return {
        "orgs": sorted(
            orgs, key=lambda org: (bool(org.out), -charter.initiative(org), -org.scale, not org.is_hero)
        ),
        "fills_the_board": offers.hold_the_table(view),
        "up": up,
        "hues": {org.id: f"realm-{n % 6}" for n, org in enumerate(orgs)},
        "regions": _regions(view),
        "weeks": _weeks(view),
        "claims": [rivalry.claim(view, is_hero=each) for each in (True, False)] if politics.rivalry else [],
        "general": _general,
        "leaders": partial(leaders.named, view),
        "free": partial(leaders.free, view),
        "commander": partial(armies.commander, view),
        "emergencies": partial(intervention.emergencies_left, view),
        "bank_words": partial(dealing.bank_words, view),
        "project_words": advancement.project_words,
        "heals_in": calendar.heals_in,
        "refresh": charter.refresh_rate,
        "size": budget.size_words,
        "as_a_file": _as_a_file,
        "figures": REALMS,
    }
