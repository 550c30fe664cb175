"""Bringing a construct to the table: from a library, drawn up on the spot, or built from nothing."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct, structs

from longtable.engine import (
    Entries,
    Field,
    Form,
    Offer,
    Pick,
    Play,
    Preview,
    Prompt,
    Refused,
    Rows,
    Step,
    Text,
    Values,
    toggle,
)
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.constructs import budget
from longtable.games.anglerre.content.constructs.figures import YARD
from longtable.games.anglerre.content.constructs.kinds import construct_summary
from longtable.games.anglerre.content.constructs.shapes import Build, Construct, Fitted, Legend
from longtable.games.anglerre.content.constructs.usual import usual
from longtable.games.anglerre.rules.constructs import duties, housekeeping, parts, posts, sheets, shipbuilding
from longtable.games.anglerre.rules.constructs.duties import Duty
from longtable.games.anglerre.state import Figure, Gear, State
from longtable.games.anglerre.state.craft import COMMAND
from longtable.games.anglerre.state.table import MOST_GREAT
from longtable.kit import an, choose, chosen_entry, count, entry_field, listed, upper_first
from longtable.kit.referee import REFEREE, tell

BUILDS: dict[Build, str] = {
    "ship": "Ship",
    "building": "Castle or town",
    "machine": "War machine",
    "flier": "Flying vessel",
    "troops": "Body of troops",
}
GRANTED, BUILT = "granted", "built"
_THEMES = {"plain": "Plain", "magical": "About its magic", "weapon": "About its strange weapon"}


class Claim(Struct, frozen=True):
    owner: str
    """Nobody, for the Story Teller's own."""
    how: str
    """`GRANTED`, `BUILT`, or the gear that it has been until now."""


def _hulls(hero: Figure) -> list[Gear]:
    return [each for each in hero.gear if each.item.kind in ("mount", "building") and each.item.scale >= 3]


def _claim_fields(state: State, seat: int) -> list[Field]:
    heroes = duties.own(seat, [each for each in state.party if each.is_present])
    owners = {each.id: each.label for each in heroes} | ({"": "The Story Teller"} if seat == REFEREE else {})
    hows = {GRANTED: "The story gives it", BUILT: "It is built from nothing"}
    hows |= {gear.id: f"It is the {gear.id} that was bought" for hero in heroes for gear in _hulls(hero)}
    return [choose("owner", "Whose", owners), choose("how", "How", hows, folded=True, rule="LOA-434")]


def _check_claim(state: State, claim: Claim, sheet: Construct, entries: Entries) -> None:
    if len(state.great) >= MOST_GREAT:
        raise Refused(
            f"There is no room: a table holds {MOST_GREAT} constructs and organizations.", rule="LT-10"
        )
    if sheet.build == "party":
        raise Refused("A group character is made of its members: choose “Travel as a group”.", rule="LOA-432")
    owner = state.here(claim.owner)
    if claim.owner and not owner:
        raise Refused("Its owner has left the table.", rule="LOA-393")
    if claim.how == GRANTED:
        return
    if owner is None:
        raise Refused("Only a hero builds or buys a construct. Choose whose it is.", rule="LOA-434")
    if claim.how == BUILT:
        shipbuilding.require_builder(owner, sheet)
    elif not (gear := owner.owns(claim.how)):
        raise Refused(f"{owner.label} has no {claim.how}.", rule="LOA-072")
    elif (gear.item.scale, gear.item.kind == "building") != (sheet.scale, sheet.build == "building"):
        what = "building" if gear.item.kind == "building" else "vessel"
        raise Refused(
            f"{upper_first(an(gear.id))} is {an(what)} of scale {gear.item.scale}, and this is not.",
            rule="LOA-072",
        )
    duties.require_licence(owner, budget.restricted(sheet, entries))


def _propose(
    play: Play[State], seat: int, claim: Claim, sheet: Construct, entries: Entries, *, is_plain: bool = False
) -> None:
    """A player needs leave, unless they pay for it and it was drawn up here within the rules."""
    _check_claim(play.state, claim, sheet, entries)
    figure = sheets.figure_of(sheet, entries)
    if seat == REFEREE or (claim.how != GRANTED and is_plain and not sheet.advanced):
        launch(play, claim, figure)
    else:
        play.then(Charter(seat, REFEREE, claim, figure))


def launch(play: Play[State], claim: Claim, figure: Figure) -> None:
    state, craft = play.state, figure.as_craft
    owner = state.here(claim.owner)
    state.found(figure)
    craft.seen = housekeeping.now(state)
    if owner:
        craft.owner, figure.is_hero, figure.seat = owner.id, True, owner.seat
    if owner and claim.how == BUILT:
        shipbuilding.lay_down(play, figure, owner)
        return
    if owner and (gear := owner.owns(claim.how)):
        owner.gear.remove(gear)
        craft.upkeep, craft.neglect = gear.item.upkeep, gear.neglect
    if owner and not posts.berth_of(state, owner):
        craft.crew[owner.id] = COMMAND
    tell(play, figure, f"is {owner.label}'s now." if owner else "comes into the story.", rule="LOA-390")


class Charter(Offer[State]):
    claim: Claim
    figure: Figure

    rule = "LOA-390"
    yes, no = "Allow it", "Forbid it"

    def lapses(self, state: State) -> bool:
        return state.here(self.claim.owner) is None or len(state.great) >= MOST_GREAT

    def question(self, state: State) -> str:
        verb = "build" if self.claim.how == BUILT else "have"
        return f"{state.figure(self.claim.owner).label} would {verb} {self.figure.label}"

    def terms(self, state: State) -> str:
        sheet, entries = sheets.sheet_of(self.figure), sheets.entries_of(self.figure)
        restricted = budget.restricted(sheet, entries)
        return (
            construct_summary(sheet, entries)
            + f" It has {listed([*_skill_words(sheet), *sheet.stunts]) or 'no skills'}."
            + f" Restricted: {listed(restricted)}." * bool(restricted)
        )

    def accepted(self, play: Play[State]) -> None:
        launch(play, self.claim, self.figure)

    def declined(self, play: Play[State]) -> None:
        play.say(f"The Story Teller does not allow {self.figure.label}.", rule="LOA-390")


def _skill_words(sheet: Construct) -> list[str]:
    return [f"{each.skill} {each.rating:+}" for each in sheet.skills]


class BringConstruct(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        fields = [
            entry_field("construct", "Construct", CONTENT, "construct"),
            *_claim_fields(state, self.seat),
        ]
        return Form(
            "Bring in a ship, a castle or a war machine",
            fields,
            rule="LOA-446",
            button="Bring in a ship or castle",
            rare=True,
        )

    def preview(self, view: State, construct: str, owner: str, how: str) -> Preview:
        _, sheet, entries = chosen_entry(construct, CONTENT, "construct")
        _check_claim(view, Claim(owner, how), sheet, entries)
        return Preview(f"{sheet.about} {construct_summary(sheet, entries)}".strip(), f"Bring in {sheet.name}")

    def resolve(self, play: Play[State], construct: str, owner: str, how: str) -> None:
        _, sheet, entries = chosen_entry(construct, CONTENT, "construct")
        _propose(play, self.seat, Claim(owner, how), sheet, entries)


class DesignConstruct(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        scales = {n: f"{budget.size_words(n)}: {size.example}" for n, size in YARD.sizes.items()}
        fields = [
            choose("build", "It is a", dict(BUILDS)),
            choose("scale", "Scale", scales, default=4, rule="LOA-390"),
            toggle("advanced", "Advanced for its world", folded=True, rule="LOA-390"),
            *_claim_fields(state, self.seat),
        ]
        return Form(
            "Design a ship, a castle or a war machine",
            fields,
            rule="LOA-390",
            button="Design a ship or castle",
            help="You start from one that is ready to use, and change what you like.",
            rare=True,
        )

    def preview(self, view: State, build: Build, scale: int, advanced: bool, owner: str, how: str) -> Preview:
        size = YARD.sizes[scale]
        _check_claim(
            view, Claim(owner, how), Construct(name="It", build=build, scale=scale), CONTENT.built_in
        )
        return Preview(
            f"{size.points[advanced]} skill points, {scale} aspects "
            f"and {count(size.boxes, 'box', 'boxes')} on each track.",
            "Draw it up",
        )

    def resolve(
        self, play: Play[State], build: Build, scale: int, advanced: bool, owner: str, how: str
    ) -> None:
        self.preview(play.state, build, scale, advanced, owner, how)
        draft = usual(YARD.usual_names[build], build, scale, advanced, CONTENT.built_in)
        play.then(Drafting(self.seat, Claim(owner, how), draft))


class Drafting(Step[State]):
    seat: int
    claim: Claim
    draft: Construct

    def lapses(self, state: State) -> bool:
        return bool(self.claim.owner) and state.here(self.claim.owner) is None

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [FitOut(self.seat, self.claim, self.draft), DropPlans(self.seat)]


def skill_rows(draft: Construct) -> Rows:
    fittings = CONTENT.built_in.of("fitting")
    row = [
        Pick("skill", "Skill", list(fittings), default="Warehousing"),
        Pick("rating", "Rating", range(1, 8), say="{:+}".format, default=1),
        Text(
            "choice",
            "Of what",
            ["Catapult", "Archers", "Cavalry", "Structural", "Morale", *YARD.goods],
            max=30,
            when=("skill", [name for name, each in fittings.items() if each.choice]),
        ),
    ]
    rows = [{"skill": each.skill, "rating": each.rating, "choice": each.choice} for each in draft.skills]
    return Rows("skills", "Skills", row, min=1, max=40, add="Add a skill", default=rows, rule="LOA-393")


def stunt_rows(skills: Sequence[str] = (), taken: Sequence[str] = ()) -> Rows:
    """With no skills, the stunts of all."""
    stunts = {
        name: name if "(" in name else f"{name} ({each.skill})"
        for name, each in CONTENT.built_in.of("upgrade").items()
        if each.skill and (each.skill in skills or not skills)
    }
    row, rows = [choose("stunt", "Stunt", stunts)], [{"stunt": name} for name in taken]
    return Rows("stunts", "Stunts", row, max=20, add="Add a stunt", default=rows, rule="LOA-392")


def stunts_for(answer: Values) -> list[Field]:
    return [stunt_rows([row["skill"] for row in answer.get("skills") or ()])]


def aspect_fields(suggestions: Sequence[str], **more: Any) -> list[Field]:
    return [
        Text("text", "Aspect", suggestions, required=True, max=80, **more),
        choose("theme", "It is", _THEMES, **more),
    ]


def fitted(rows: list[Values]) -> list[Fitted]:
    return [Fitted(skill=row["skill"], rating=row["rating"], choice=row["choice"] or "") for row in rows]


class FitOut(Prompt[State]):
    claim: Claim
    draft: Construct

    def form(self, state: State) -> Form:
        draft = self.draft
        fields = [
            Text("name", "Name", [draft.name], required=True, max=40),
            Rows(
                "aspects",
                "Aspects: who made it, and then its legends",
                aspect_fields(["A Story Yet to Be Told"]),
                max=draft.scale,
                add="Add an aspect",
                default=[{"text": each.text, "theme": "plain"} for each in draft.aspects],
            ),
            skill_rows(draft),
            stunt_rows(),
        ]
        what = f"{budget.size_words(draft.scale, draft.advanced)} {BUILDS[draft.build].lower()}"
        return Form(f"Fit out {an(what)}", fields, rule="LOA-390", button="Finish it")

    def _sheet(
        self, state: State, name: str, aspects: list[Values], skills: list[Values], stunts: list[Values]
    ) -> Construct:
        legends = [Legend(text=row["text"], theme=row["theme"]) for row in aspects]
        if len({each.text.casefold() for each in legends}) < len(legends):
            raise Refused("The same aspect is listed twice. Take one out.", rule="LOA-390")
        sheet = structs.replace(
            self.draft,
            name=name,
            aspects=legends,
            skills=fitted(skills),
            stunts=[row["stunt"] for row in stunts],
        )
        if self.claim.owner:
            sheet = structs.replace(sheet, bonus=min(budget.free_stunts(sheet), len(stunts)))
        for breach in budget.breaches(sheet, CONTENT.built_in) if self.seat != REFEREE else ():
            raise Refused(breach, rule="LOA-390")
        _check_claim(state, self.claim, sheet, CONTENT.built_in)
        return sheet

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        return stunts_for(answer)

    def sample(self, state: State, rng: Random) -> Values:
        return {"aspects": [], "stunts": [], "skills": skill_rows(self.draft).read(None)}

    def preview(self, view: State, **answer: Any) -> Preview:
        sheet = self._sheet(view, **answer)
        spare = (budget.free_stunts(sheet) - sheet.bonus) * bool(self.claim.owner)
        last = "".join(f" {name}: {CONTENT.built_in.of('upgrade')[name].about}" for name in sheet.stunts[-1:])
        return Preview(
            construct_summary(sheet, CONTENT.built_in)
            + f" {count(spare, 'more stunt')} would be free." * bool(spare)
            + last
        )

    def resolve(self, play: Play[State], **answer: Any) -> None:
        _propose(
            play, self.seat, self.claim, self._sheet(play.state, **answer), CONTENT.built_in, is_plain=True
        )


class DropPlans(Prompt[State]):
    whim = 0.3

    def form(self, state: State) -> Form:
        return Form("Drop the plans", rule="LOA-390", button="Drop the plans")

    def resolve(self, play: Play[State]) -> None:
        play.say("The plans come to nothing.", rule="LOA-390")


class TakeFreeStunt(Duty):
    words, rule = "Take a free stunt", "LOA-392"
    advice = "It has one for each point of Systems, and they cost no refresh."

    def is_open(self, state: State, figure: Figure) -> bool:
        is_due = figure.scale >= YARD.systems_from and figure.as_craft.bonus < parts.built(figure, "Systems")
        return is_due and self.seat == figure.runner and bool(sheets.open_stunts(figure))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        names = [each.name for each in sheets.open_stunts(figure)]
        return [Pick("stunt", "Stunt", names, default=names[0])]

    def preview(self, view: State, figure: Figure, stunt: str) -> Preview:
        upgrade, owner = sheets.entries_of(figure).of("upgrade")[stunt], duties.owner_of(view, figure)
        if owner and self.seat != REFEREE:
            duties.require_licence(owner, [stunt] * upgrade.restricted)
        return Preview(upgrade.about, f"Take {stunt}")

    def resolve(self, play: Play[State], figure: Figure, stunt: str) -> None:
        self.preview(play.state, figure, stunt)
        sheet = sheets.sheet_of(figure)
        sheets.rewrite(
            figure,
            structs.replace(sheet, stunts=[*sheet.stunts, stunt], bonus=sheet.bonus + 1),
            sheets.entries_of(figure),
        )
        tell(play, figure, f"gains {stunt}, which costs no refresh.", rule="LOA-446")
