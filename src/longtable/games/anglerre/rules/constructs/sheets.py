"""From a construct's sheet to a figure on the table, and back."""

from msgspec import ValidationError, convert, to_builtins

from longtable.engine import Entries, SeatId
from longtable.games.anglerre.content import CONTENT, TRACKS
from longtable.games.anglerre.content.constructs import budget
from longtable.games.anglerre.content.constructs.shapes import Construct, Fitted, Fitting, Legend, Upgrade
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.state import Aspect, Figure, Held, Repertoire
from longtable.games.anglerre.state.craft import Component, Craft
from longtable.kit.referee import REFEREE


def figure_of(sheet: Construct, entries: Entries, *, is_hero: bool = False, seat: SeatId = REFEREE) -> Figure:
    """It has no ID until `State.found` gives it one."""
    figure = Figure(called=sheet.name, tier="construct", is_hero=is_hero, seat=seat, craft=Craft())
    rewrite(figure, sheet, entries)
    figure.fate = max(budget.refresh(sheet), 0)
    return figure


def rewrite(figure: Figure, sheet: Construct, entries: Entries) -> None:
    """Make a figure what a sheet says. It keeps its damage, its crew and its cargo."""
    craft = figure.as_craft
    figure.called, figure.about, figure.scale = sheet.name, sheet.about, sheet.scale
    figure.extra_refresh, craft.is_combined = sheet.extra_refresh, sheet.combined
    craft.build, craft.is_advanced, craft.earned = sheet.build, sheet.advanced, sheet.earned
    craft.bonus, before, craft.components = sheet.bonus, craft.components, []
    dead = [each.id for each in before if each.is_dead]
    fittings = entries.of("fitting")
    for fitted in sheet.skills:
        component = fit(craft, fittings[fitted.skill], fitted.rating, fitted.choice)
        component.is_dead = component.id in dead
    craft.components += [each for each in before if each.is_lent]
    craft.upgrades = [entries.of("upgrade")[name] for name in sheet.stunts]
    lent = [each for each in figure.stunts if each.lent_by]
    figure.stunts = Repertoire([Held(each.as_stunt) for each in craft.upgrades] + lent)
    craft.themes = {each.text: each.theme for each in sheet.aspects if each.theme != "plain"}
    figure.aspects = [
        *(Aspect(text=each.text, helps=list(each.helps), trouble=each.trouble) for each in sheet.aspects),
        *(each for each in figure.aspects if not each.is_lasting),
    ]
    figure.boxes, craft.printed = {}, {}
    for track in TRACKS:
        boxes = budget.boxes(sheet, entries, track)
        figure.boxes[track] = boxes + _more_boxes(craft, track)
        if gap := boxes - budget.usual_boxes(sheet, entries, track):
            craft.printed[track] = gap
    figure.stress = {track: min(marked, figure.boxes[track]) for track, marked in figure.stress.items()}
    parts.refit(figure)


def _more_boxes(craft: Craft, track: Track) -> int:
    return craft.members - 1 + craft.hardiness.get(track, 0)


def _ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def fit(craft: Craft, fitting: Fitting, rating: int, choice: str = "") -> Component:
    name, like = f"{fitting.name} ({choice})" if choice else fitting.name, 0
    for each in craft.components:
        like += each.fitting.name == fitting.name and each.choice == choice
    component = Component(
        id=f"{_ordinal(like + 1)} {name}" if like else name, fitting=fitting, rating=rating, choice=choice
    )
    craft.components.append(component)
    return component


def sheet_of(figure: Figure) -> Construct:
    """As it was built, without its damage."""
    craft = figure.as_craft
    return Construct(
        name=figure.called,
        about=figure.about,
        build=craft.build,
        scale=figure.scale,
        advanced=craft.is_advanced,
        skills=[
            Fitted(skill=each.skill, rating=each.rating, choice=each.choice)
            for each in craft.components
            if not each.is_lent
        ],
        stunts=[each.name for each in craft.upgrades],
        aspects=[
            Legend(
                text=each.text,
                theme=craft.themes.get(each.text, "plain"),
                helps=each.helps,
                trouble=each.trouble,
            )
            for each in figure.aspects
            if each.is_lasting
        ],
        bonus=craft.bonus,
        earned=craft.earned,
        combined=craft.is_combined,
        extra_refresh=figure.extra_refresh,
        structural=figure.boxes["Physical"] - _more_boxes(craft, "Physical")
        if "Physical" in craft.printed
        else 0,
        morale=figure.boxes["Composure"] - _more_boxes(craft, "Composure")
        if "Composure" in craft.printed
        else 0,
    )


def entries_of(figure: Figure) -> Entries:
    """The built-in entries, and those that it brought from a library."""
    craft = figure.as_craft
    return CONTENT.built_in | Entries(
        {
            "fitting": {each.skill: each.fitting for each in craft.components},
            "upgrade": {each.name: each for each in craft.upgrades},
        }
    )


def refresh_rate(figure: Figure) -> int:
    return max(budget.refresh(sheet_of(figure)), 0)


def new_breaches(figure: Figure, sheet: Construct, *, pyramid: bool = True) -> list[str]:
    """The build rules that a changed sheet breaks, and that the figure does not break already."""
    try:
        convert(to_builtins(sheet), Construct)
    except ValidationError:
        return [f"The sheet of {figure.label} has no room for that."]
    entries = entries_of(figure)
    old = budget.breaches(sheet_of(figure), entries)
    return [each for each in budget.breaches(sheet, entries, pyramid=pyramid) if each not in old]


def open_stunts(figure: Figure) -> list[Upgrade]:
    """Those that it could take now."""
    sheet, entries = sheet_of(figure), entries_of(figure)
    return [
        each
        for each in entries.of("upgrade").values()
        if each.skill in figure.skills
        and sheet.stunts.count(each.name) < each.most
        and not budget.unmet(each, sheet, entries)
    ]
