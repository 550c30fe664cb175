"""A legal construct of any kind and size, for someone who wants one at once."""

from msgspec import structs

from longtable.engine import Entries
from longtable.games.anglerre.content.constructs import budget
from longtable.games.anglerre.content.constructs.figures import SYSTEMS, YARD
from longtable.games.anglerre.content.constructs.shapes import Build, Construct, Fitted, Fitting, Legend


def usual(name: str, build: Build, scale: int, is_advanced: bool, entries: Entries) -> Construct:
    """The book's pyramid, filled from the top with what suits its kind."""
    aspects = [Legend(text=text) for text in YARD.usual_aspects[build][:scale]]
    sheet = Construct(name=name, build=build, scale=scale, advanced=is_advanced, aspects=aspects)
    pyramid = YARD.sizes[scale].pyramids[is_advanced]
    for rating in range(len(pyramid), 0, -1):
        for _ in range(pyramid[rating - 1]):
            skill = _next_skill(sheet, rating, entries)
            fitted = Fitted(skill=skill, rating=rating, choice=YARD.usual_choices.get(skill, ""))
            sheet = structs.replace(sheet, skills=[*sheet.skills, fitted])
    return sheet


def _next_skill(sheet: Construct, rating: int, entries: Entries) -> str:
    def times(skill: str) -> int:
        return sum(each.skill == skill for each in sheet.skills)

    def suits(fitting: Fitting) -> bool:
        if fitting.name == SYSTEMS and sheet.scale < YARD.systems_from and sheet.build != "party":
            return False
        if fitting.name == "Docks" and sheet.scale < YARD.docks_from:
            return False
        return not (0 < budget.cap_of(fitting, sheet) < rating or 0 < fitting.most <= times(fitting.name))

    return min(
        (name for name in YARD.usual_skills[sheet.build] if suits(entries.of("fitting")[name])), key=times
    )
