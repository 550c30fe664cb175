"""Improving a construct with the advancements of the whole party."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct, structs

from longtable.engine import Field, Offer, Pick, Play, Preview, Refused, Text
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.constructs import budget
from longtable.games.anglerre.content.constructs.figures import YARD
from longtable.games.anglerre.content.constructs.shapes import Construct, Fitted, Legend
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.rules.basics import clocks
from longtable.games.anglerre.rules.basics.acts import WhileStanding
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.constructs import duties, founding, sheets
from longtable.games.anglerre.rules.constructs.duties import About, Duty
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.state import Figure, Roll, State
from longtable.games.anglerre.state.craft import Component
from longtable.kit import an, choose, count, pick
from longtable.kit.referee import REFEREE, tell

Coin = Literal["point", "session", "adventure"]
_CHANGES: dict[str, tuple[str, Coin]] = {
    "raise": ("Improve a skill", "point"),
    "add": ("Add a skill", "point"),
    "reword": ("Change an aspect", "session"),
    "swap": ("Swap two skills", "session"),
    "exchange": ("Change a stunt", "session"),
    "stunt": ("Add a stunt", "adventure"),
    "aspect": ("Add an aspect", "adventure"),
    "refresh": ("Add 1 to its refresh", "adventure"),
}
_COINS: dict[Coin, str] = {
    "point": "a skill point",
    "session": "this game session's change",
    "adventure": "this adventure's advancement",
}


class Refit(Struct, frozen=True, kw_only=True):
    says: str
    before: Construct
    after: Construct
    change: str
    payer: str
    cost: int | None = None
    weeks: int = 1


def milestone(play: Play[State], figure: Figure) -> None:
    craft = figure.as_craft
    craft.earned, craft.gifts = (
        min(craft.earned + FIGURES.milestone, YARD.most_points),
        craft.gifts + len(play.state.party),
    )
    tell(
        play,
        figure,
        f"gains {FIGURES.milestone} skill points, and {len(play.state.party)} stunts or aspects.",
        rule="LOA-059",
    )


def _is_banked(figure: Figure, change: str) -> bool:
    """It can pay with points or gifts that it has already."""
    if _CHANGES[change][1] == "point":
        sheet = sheets.sheet_of(figure)
        return budget.spent(sheet) < budget.allowance(sheet)
    return change in ("stunt", "aspect") and figure.as_craft.gifts > 0


def _has(hero: Figure, coin: Coin) -> bool:
    return building.points_left(hero) > 0 and hero.earned > 0 if coin == "point" else hero.advancement == coin


def _party(state: State) -> list[Figure]:
    return [each for each in state.party if not each.is_dead]


def _can_pay(state: State, figure: Figure, change: str) -> bool:
    return _is_banked(figure, change) or all(_has(hero, _CHANGES[change][1]) for hero in _party(state))


def _rated(sheet: Construct, ratings: dict[int, int]) -> list[Fitted]:
    return [structs.replace(each, rating=ratings.get(n, each.rating)) for n, each in enumerate(sheet.skills)]


class Improve(Duty):
    words, rule = "Improve it", "LOA-431"
    advice = "Every hero must give up the same advancement for it."

    def _changes(self, state: State, figure: Figure) -> dict[str, str]:
        craft = figure.as_craft
        has = {
            "raise": craft.components,
            "swap": craft.components[1:],
            "reword": any(each.is_lasting for each in figure.aspects),
            "exchange": craft.upgrades,
        }
        return {
            change: words
            for change, (words, _) in _CHANGES.items()
            if has.get(change, True) and _can_pay(state, figure, change)
        }

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(figure.is_hero and _party(state) and self.payers(state) and self._changes(state, figure))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        sheet, entries, changes = (
            sheets.sheet_of(figure),
            sheets.entries_of(figure),
            self._changes(state, figure),
        )
        components = figure.as_craft.components

        def one_of(name: str, label: str, options: Sequence[Any], *when: str, say: Any = str) -> list[Field]:
            is_asked = options and any(each in changes for each in when)
            return (
                [Pick(name, label, options, say=say, default=options[0], when=("change", when))]
                if is_asked
                else []
            )

        def rated(part: Component) -> str:
            return f"{part.id} {part.rating:+}"

        stunts = [name for name, each in entries.of("upgrade").items() if budget.rated(sheet, each.skill)]
        return [
            choose("change", "Change", changes),
            *one_of("part", "Skill", components[::-1], "raise", "swap", say=rated),
            *one_of("other", "With", components, "swap", say=rated),
            *one_of("skill", "New skill", list(entries.of("fitting")), "add"),
            Text("choice", "Of what, if it asks", ["Catapult"], max=30, when=("change", ["add"])),
            *one_of("lost", "Stunt to lose", list(dict.fromkeys(sheet.stunts)), "exchange"),
            *one_of("stunt", "New stunt", stunts, "exchange", "stunt"),
            *one_of("old", "Aspect to lose", [each.text for each in sheet.aspects], "reword"),
            *founding.aspect_fields(["Better than New"], when=("change", ["reword", "aspect"])),
            pick("payer", "Who pays", self.payers(state)),
        ]

    def _skills(
        self, figure: Figure, sheet: Construct, change: str, given: dict[str, Any]
    ) -> tuple[str, Construct, int]:
        """What is done, the new sheet, and the rating that sets its cost and time."""
        place = figure.as_craft.components.index
        if change == "swap":
            one, other = given["part"], given["other"]
            if abs(one.rating - other.rating) != 1:
                raise Refused("Only skills that are one step apart can be swapped.", rule=self.rule)
            skills = _rated(sheet, {place(one): other.rating, place(other): one.rating})
            return (
                f"swap {one.id} and {other.id}",
                structs.replace(sheet, skills=skills),
                max(one.rating, other.rating),
            )
        if change == "raise":
            name, rating = given["part"].id, given["part"].rating + 1
            skills = _rated(sheet, {place(given["part"]): rating})
        else:
            name, rating = given["skill"], 1
            asks = sheets.entries_of(figure).of("fitting")[name].choice
            skills = [
                *sheet.skills,
                Fitted(skill=name, choice=(given["choice"] or YARD.usual_choices.get(name, "")) * bool(asks)),
            ]
        earned = sheet.earned + (not _is_banked(figure, change))
        return f"have {name} at {rung(rating)}", structs.replace(sheet, skills=skills, earned=earned), rating

    def _refit(self, state: State, figure: Figure, change: str, payer: Figure, **given: Any) -> Refit:
        before, entries = sheets.sheet_of(figure), sheets.entries_of(figure)
        cost, weeks = None, 1
        if change in ("raise", "add", "swap"):
            says, after, weeks = self._skills(figure, before, change, given)
            cost = weeks + YARD.skill_cost * (change != "swap")
        elif change in ("exchange", "stunt"):
            if not given.get("stunt") or given["stunt"] == given.get("lost"):
                raise Refused("Choose a stunt that it does not have.", rule=self.rule)
            kept = list(before.stunts)
            if given.get("lost"):
                kept.remove(given["lost"])
            says, after = f"gain {given['stunt']}", structs.replace(before, stunts=[*kept, given["stunt"]])
            cost = weeks = budget.rated(before, entries.of("upgrade")[given["stunt"]].skill)
        elif change == "refresh":
            says, after = "gain 1 refresh", structs.replace(before, extra_refresh=before.extra_refresh + 1)
        else:
            others = [each for each in before.aspects if each.text != given.get("old")]
            if given["text"].casefold() in [each.text.casefold() for each in before.aspects]:
                raise Refused(f"{figure.label} has that aspect already.", rule=self.rule)
            legend = Legend(text=given["text"], theme=given["theme"])
            says, after = f"gain “{legend.text}”", structs.replace(before, aspects=[*others, legend])
        for breach in sheets.new_breaches(figure, after):
            raise Refused(breach, rule=self.rule)
        had = budget.restricted(before, entries)
        duties.require_licence(payer, [each for each in budget.restricted(after, entries) if each not in had])
        if cost is not None:
            duties.require_time(
                state, figure.as_craft.parts_come_at, "The parts cannot be had here", self.rule
            )
            duties.payment(state, payer, says, cost, self.rule)
        return Refit(
            says=says, before=before, after=after, change=change, payer=payer.id, cost=cost, weeks=weeks
        )

    def preview(self, view: State, figure: Figure, **answer: Any) -> Preview:
        refit = self._refit(view, figure, **answer)
        price = (
            ""
            if _is_banked(figure, refit.change)
            else f" Every hero gives {_COINS[_CHANGES[refit.change][1]]}."
        )
        odds = (
            ""
            if refit.cost is None
            else " " + duties.prospects(duties.payment(view, answer["payer"], "", refit.cost, self.rule))
        )
        return Preview(f"It would {refit.says}, in {count(refit.weeks, 'week')}.{price}{odds}", self.words)

    def resolve(self, play: Play[State], figure: Figure, **answer: Any) -> None:
        refit = self._refit(play.state, figure, **answer)
        asked = [] if _is_banked(figure, refit.change) else [each.runner for each in _party(play.state)]
        others = [seat for seat in dict.fromkeys(asked) if seat != self.seat]
        play.then(*(ChipIn(self.seat, seat, self.who, refit) for seat in others), Commission(self.who, refit))


def _is_stale(state: State, who: str, refit: Refit) -> bool:
    figure = state.here(who)
    return not (
        figure
        and state.here(refit.payer)
        and sheets.sheet_of(figure) == refit.before
        and _can_pay(state, figure, refit.change)
    )


class ChipIn(Offer[State]):
    who: str
    refit: Refit

    rule = "LOA-431"
    yes, no = "Give it", "Keep it"

    def lapses(self, state: State) -> bool:
        return _is_stale(state, self.who, self.refit)

    def question(self, state: State) -> str:
        return f"{state.figure(self.who).label} could {self.refit.says}"

    def terms(self, state: State) -> str:
        return f"Every hero must give {_COINS[_CHANGES[self.refit.change][1]]} for it."

    def accepted(self, play: Play[State]) -> None:
        play.say(f"{play.state.names[self.to]} agrees.", rule="LOA-431")

    def declined(self, play: Play[State]) -> None:
        play.say(f"{play.state.names[self.to]} has other plans.", rule="LOA-431")
        play.unwind(Commission)
        play.cancel(Commission)


class Commission(WhileStanding):
    refit: Refit

    def lapses(self, state: State) -> bool:
        return _is_stale(state, self.who, self.refit)

    def run(self, play: Play[State]) -> None:
        state, refit = play.state, self.refit
        if refit.cost is None:
            _improve(play, state.figure(self.who), refit, 0)
        else:
            what = f"{state.figure(self.who).label} to {refit.says}"
            rolls.begin(
                play,
                duties.payment(state, state.figure(refit.payer), what, refit.cost, "LOA-431"),
                Refitted(self.who, refit),
            )


class Refitted(About):
    refit: Refit

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(self.who)
        if roll.succeeds and not _is_stale(play.state, self.who, self.refit):
            _improve(play, figure, self.refit, roll.shifts * (_CHANGES[self.refit.change][1] == "point"))
        else:
            figure.as_craft.parts_come_at = play.state.seconds + FIGURES.times["a week"]
            play.say("The parts cannot be had here this week. Nobody loses an advancement.", rule="LOA-431")


def _improve(play: Play[State], figure: Figure, refit: Refit, saved: int) -> None:
    coin, craft = _CHANGES[refit.change][1], figure.as_craft
    if _is_banked(figure, refit.change):
        craft.gifts -= coin != "point"
    else:
        for hero in _party(play.state):
            hero.earned, hero.advancement = (
                hero.earned - (coin == "point"),
                hero.advancement if coin == "point" else "",
            )
    sheets.rewrite(figure, refit.after, sheets.entries_of(figure))
    weeks = max(refit.weeks - saved, 1)
    play.say(f"{figure.label} comes to {refit.says}. It takes {count(weeks, 'week')}.", rule="LOA-431")
    clocks.pass_time(play, weeks * FIGURES.times["a week"], rests=False)
    if coin == "point" and can_grow(figure):
        play.then(Outgrow(figure.runner, REFEREE, figure.id))


def can_grow(figure: Figure) -> bool:
    sheet = sheets.sheet_of(figure)
    return (
        sheet.build == "building"
        and figure.scale + 1 in YARD.sizes
        and budget.spent(sheet) >= budget.ceiling(sheet)
    )


def grow(play: Play[State], figure: Figure) -> None:
    sheet = sheets.sheet_of(figure)
    spare = sheet.earned - (budget.ceiling(sheet) - YARD.sizes[sheet.scale].points[sheet.advanced])
    sheets.rewrite(
        figure, structs.replace(sheet, scale=sheet.scale + 1, earned=max(spare, 0)), sheets.entries_of(figure)
    )
    tell(play, figure, f"is {budget.size_words(figure.scale)} now.", rule="LOA-431")


class Outgrow(Offer[State]):
    who: str

    rule = "LOA-431"
    yes, no = "It grows", "It stays as it is"

    def lapses(self, state: State) -> bool:
        return state.here(self.who) is None

    def question(self, state: State) -> str:
        figure = state.figure(self.who)
        return f"{figure.label} has the skill points of {an(budget.size_words(figure.scale + 1))} construct"

    def accepted(self, play: Play[State]) -> None:
        grow(play, play.state.figure(self.who))

    def declined(self, play: Play[State]) -> None:
        tell(
            play,
            play.state.figure(self.who),
            "keeps its scale, and can gain no more skill points.",
            rule="LOA-431",
        )
