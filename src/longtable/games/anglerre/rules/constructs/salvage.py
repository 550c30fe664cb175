"""Stripping wrecks and ruins, and patching a construct with what is found."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Field, Pick, Play, Preview, Refused
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.constructs.figures import SALVAGE, YARD
from longtable.games.anglerre.content.constructs.shapes import Construct, Fitted
from longtable.games.anglerre.rules.basics import fate, sheet
from longtable.games.anglerre.rules.basics.sheet import Slot
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.constructs import damage, holds, industry, mishaps, parts, sheets
from longtable.games.anglerre.rules.constructs.duties import About, Chore, Duty
from longtable.games.anglerre.state import Figure, Part, Roll, State
from longtable.games.anglerre.state.craft import Load
from longtable.kit import count, pick
from longtable.kit.referee import tell


def _with_part(figure: Figure, skill: str, rating: int) -> Construct:
    before = sheets.sheet_of(figure)
    fitted = Fitted(skill=skill, rating=rating, choice=YARD.usual_choices.get(skill, ""))
    return structs.replace(before, skills=[*before.skills, fitted], earned=before.earned + rating)


class StripWreck(Chore):
    words, rule = "Salvage", "LOA-403"
    needs_leave = True

    def is_open(self, state: State, figure: Figure) -> bool:
        return industry.can_work(figure, SALVAGE, "salvages") and figure.as_craft.wreck is not None

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        skills = list(CONTENT.built_in.of("fitting"))
        return [
            Pick("part", "In place of loads, for a Fate point, the skill", skills, optional=True, folded=True)
        ]

    def roll(self, state: State, figure: Figure, part: str | None) -> tuple[Roll, About]:
        wreck = figure.as_craft.wreck
        assert wreck
        if part:
            if wreck.is_ancient and not parts.perk(figure, "artifacts"):
                raise Refused(
                    "Nothing in it will work for you without Salvage Mysterious Artifacts.", rule=self.rule
                )
            fate.require(state, figure, 1, self.rule)
            for breach in sheets.new_breaches(figure, _with_part(figure, part, wreck.quality), pyramid=False):
                raise Refused(breach, rule=self.rule)
        side = industry.gear_for(state, figure, SALVAGE, "salvages")
        rating = figure.skills[side.skill] + parts.amount(figure, "salvages") * (side.skill != SALVAGE)
        if wreck.is_perilous and not parts.perk(figure, "perilous"):
            side.given.append(Part("Perilous", YARD.perilous))
        title = f"{figure.label} salvages {f'{part} from ' * bool(part)}{wreck.what}"
        return actions.unopposed(state, title, self.rule, side, wreck.quality), Salvaged(
            self.who, part or "", rating
        )


class Salvaged(About):
    part: str
    rating: int

    def promise(self, state: State) -> str:
        wreck = state.figure(self.who).as_craft.wreck
        gain = f"It gains {self.part}, in need of repair." if self.part else "Each shift is a load."
        return gain + " A failure will do it harm." * bool(wreck and wreck.is_perilous)

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(self.who)
        craft = figure.as_craft
        if not (wreck := craft.wreck):
            return
        if not roll.succeeds:
            if wreck.is_perilous and parts.perk(figure, "perilous"):
                play.then(mishaps.Blow(self.who, -roll.margin, "Physical"))
            elif wreck.is_perilous:
                mishaps.force(play, figure, -roll.margin)
            return
        if self.part and figure.fate:
            self._fit(play, figure, wreck.quality)
        else:
            holds.stow(play, figure, Load("salvage", wreck.what, wreck.quality), roll.shifts, "LOA-403")
        wreck.boxes -= max(self.rating, 1)
        if wreck.boxes <= 0:
            craft.wreck = None
            play.say(f"{wreck.what} breaks up.", rule="LOA-403")

    def _fit(self, play: Play[State], figure: Figure, rating: int) -> None:
        fate.pay(play, figure, 1, f"Salvaging {self.part}")
        sheets.rewrite(figure, _with_part(figure, self.part, rating), sheets.entries_of(figure))
        part = [each for each in figure.as_craft.components if not each.is_lent][-1]
        tell(play, figure, f"gains {part.id} {rating:+}.", rule="LOA-403")
        damage.inflict(
            play, figure, Slot("Major", f"salvaged {part.id}"), "Physical", part, words=f"Salvaged {part.id}"
        )


class PatchUp(Duty):
    words, rule = "Patch it up", "LOA-403"

    def _scrap(self, figure: Figure) -> list[Load]:
        knack = parts.perk(figure, "patches")
        return [
            each for each in holds.cargo(figure, "salvage") if knack and each.quality >= knack.perk.amount
        ]

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(sheet.marked(figure, "Physical") and self._scrap(figure))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        return [pick("load", "With", self._scrap(figure))]

    def _boxes(self, figure: Figure) -> int:
        return min(max(figure.skills.get(SALVAGE, 0), 0), sheet.marked(figure, "Physical"))

    def preview(self, view: State, figure: Figure, load: Load) -> Preview:
        if figure.as_craft.is_patched:
            raise Refused(
                f"{figure.label} has been patched, and must first be repaired in full.", rule=self.rule
            )
        fate.require(view, figure, parts.perks(figure, "patches")[0].perk.cost, self.rule)
        return Preview(f"For a Fate point, it clears {self._boxes(figure)} Structural stress.", self.words)

    def resolve(self, play: Play[State], figure: Figure, load: Load) -> None:
        self.preview(play.state, figure, load)
        knack, boxes = parts.perks(figure, "patches")[0], self._boxes(figure)
        fate.pay(play, figure, knack.perk.cost, knack.name)
        holds.take(figure, load, 1)
        figure.stress["Physical"] -= boxes
        figure.as_craft.is_patched = True
        tell(play, figure, f"is patched up, and clears {count(boxes, 'box', 'boxes')}.", rule=self.rule)
