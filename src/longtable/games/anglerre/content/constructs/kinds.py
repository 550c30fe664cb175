"""The kinds of library entry for constructs."""

from longtable.engine import Entries, Kind, Refused
from longtable.games.anglerre.content.constructs import budget
from longtable.games.anglerre.content.constructs.shapes import Construct, Fitting, Upgrade
from longtable.kit import count, listed

_EFFECTS = ("bonus", "boxes", "slot", "ease", "tag")


def _fitting_summary(fitting: Fitting, entries: Entries) -> str:
    return (
        f"{fitting.group.title()}. {fitting.about}"
        + f" Needs {listed(fitting.needs)}." * bool(fitting.needs)
        + " Restricted." * fitting.restricted
    )


def _check_upgrade(stunt: Upgrade, entries: Entries) -> None:
    for effect in stunt.effects:
        if effect.kind not in _EFFECTS:
            raise Refused(f"A construct's stunt can have only effects of the kind {listed(_EFFECTS, 'or')}.")
        if effect.kind == "boxes" and (effect.track is None or effect.amount < 1):
            raise Refused("An effect of the kind `boxes` needs its `track`, and an `amount` of 1 or more.")


def _upgrade_summary(stunt: Upgrade, entries: Entries) -> str:
    return (
        f"{stunt.skill or 'For a unit'}. {stunt.about}"
        + f" Needs {listed(stunt.needs)}." * bool(stunt.needs)
        + " Restricted." * stunt.restricted
        + " The table plays this one: it has no effect on the dice." * (not (stunt.effects or stunt.perks))
    )


def _check_construct(sheet: Construct, entries: Entries) -> None:
    """A sheet that breaks the build rules is only warned of, since some that the book prints do."""
    if len({each.text.casefold() for each in sheet.aspects}) < len(sheet.aspects):
        raise Refused("The same aspect is listed twice. Take one out.")


def construct_summary(sheet: Construct, entries: Entries) -> str:
    warnings = [*budget.breaches(sheet, entries), *budget.advice(sheet, entries)]
    return (
        f"{budget.size_words(sheet.scale, sheet.advanced)} {sheet.build}: "
        f"{budget.spent(sheet)} of {budget.allowance(sheet)} skill points, "
        f"{count(len(sheet.aspects), 'aspect')}, {count(len(sheet.stunts), 'stunt')}, "
        f"refresh {budget.refresh(sheet)}. Structural {budget.boxes(sheet, entries, 'Physical')}, "
        f"Morale {budget.boxes(sheet, entries, 'Composure')}."
    ) + f" Warning: {' '.join(warnings)}" * bool(warnings)


KINDS = [
    Kind(
        id="fitting",
        title="Construct skill",
        plural="Construct skills",
        shape=Fitting,
        summary=_fitting_summary,
    ),
    Kind(
        id="upgrade",
        title="Construct stunt",
        plural="Construct stunts",
        shape=Upgrade,
        check=_check_upgrade,
        summary=_upgrade_summary,
    ),
    Kind(
        id="construct",
        title="Construct",
        plural="Constructs",
        shape=Construct,
        check=_check_construct,
        summary=construct_summary,
    ),
]
FILES = ["skills", "stunts", "house"]
"""Its built-in entries, in the order in which they are read."""
