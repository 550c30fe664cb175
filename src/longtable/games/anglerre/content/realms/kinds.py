"""The kinds of library entry for organizations."""

from longtable.engine import Entries, Kind, Refused
from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.content.figures import TRACKS
from longtable.games.anglerre.content.realms import budget
from longtable.games.anglerre.content.realms.budget import QUALITY, SKILL, STUNT
from longtable.games.anglerre.content.realms.shapes import Organization, Quality, RealmSkill, RealmStunt
from longtable.kit import listed

PLAIN_OCCASIONS: tuple[Fact, ...] = ("attack", "defend", "manoeuvre")
"""Those that any roll knows of."""
_NEEDS = {"substitute": "use", "complement": "use", "procedure": "does", "boxes": "track", "soak": "track"}


def _skill_summary(skill: RealmSkill, entries: Entries) -> str:
    without = "cannot be rolled" if skill.barred else f"is {skill.default:+}"
    return (
        f"{skill.about} "
        + f"Taken by {skill.by}. " * bool(skill.by)
        + f"Untaken, it {without}{', or +0 at the headquarters' * skill.at_home}."
    )


def _check_stunt(stunt: RealmStunt, entries: Entries) -> None:
    for edge in stunt.edges:
        if (needed := _NEEDS.get(edge.kind)) and not getattr(edge, needed):
            raise Refused(f"An effect of the kind `{edge.kind}` needs its `{needed}`.")
        is_plain_bonus = edge.kind in ("bonus", "technology") and not edge.is_toggle
        if not is_plain_bonus and any(each not in PLAIN_OCCASIONS for each in edge.on):
            raise Refused(f"Only a bonus with no toggle can be on more than {listed(PLAIN_OCCASIONS, 'or')}.")
        if edge.is_local and not (stunt.choice == "region" and edge.skills):
            raise Refused("An effect in one region needs its skills, and `region` as the stunt's choice.")


def _stunt_summary(stunt: RealmStunt, entries: Entries) -> str:
    return f"{stunt.skill}. {stunt.about}" + f" Needs {listed(stunt.needs)}." * bool(stunt.needs)


def _quality_summary(quality: Quality, entries: Entries) -> str:
    return quality.about


def check_organization(sheet: Organization, entries: Entries) -> None:
    for fault in budget.faults(sheet, entries):
        raise Refused(fault, rule="LOA-366")
    for breach in () if sheet.waived else budget.breaches(sheet, entries):
        raise Refused(
            f"{breach} Change that, or have the Story Teller waive the build rules.", rule="LOA-364"
        )


def organization_summary(sheet: Organization, entries: Entries) -> str:
    stunts = [entries.of(STUNT)[each.stunt] for each in sheet.stunts]
    tracks = ", ".join(f"{track} {budget.boxes(budget.ratings(sheet), stunts, track)}" for track in TRACKS)
    breaches = list(budget.breaches(sheet, entries))
    return (
        f"{budget.size_words(sheet.scale)}, scope {len(sheet.regions)}: "
        f"{budget.spent(sheet)} of {budget.allowance(sheet)} skill points, "
        f"{len(sheet.aspects)} of {sheet.scale} aspects, refresh {budget.refresh(sheet)}. {tracks}."
    ) + f" Warning: {' '.join(breaches)}" * bool(breaches)


KINDS = [
    Kind(
        id=SKILL,
        title="Organization skill",
        plural="Organization skills",
        shape=RealmSkill,
        summary=_skill_summary,
    ),
    Kind(
        id=STUNT,
        title="Organization stunt",
        plural="Organization stunts",
        shape=RealmStunt,
        check=_check_stunt,
        summary=_stunt_summary,
    ),
    Kind(
        id=QUALITY,
        title="Holding quality",
        plural="Holding qualities",
        shape=Quality,
        summary=_quality_summary,
    ),
    Kind(
        id="organization",
        title="Organization",
        plural="Organizations",
        shape=Organization,
        check=check_organization,
        summary=organization_summary,
    ),
]
FILES = ["skills", "stunts", "house"]
"""Its built-in entries, in the order in which they are read."""
