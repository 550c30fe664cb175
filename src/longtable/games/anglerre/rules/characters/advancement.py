"""Growing: skill points, the one change of each game session, and future aspects."""

from typing import Any

from msgspec import structs

from longtable.engine import Form, Offer, Pick, Play, Preview, Refused, Rows, Text, Values
from longtable.games.anglerre.content import FIGURES, budget
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.rules.basics import aspects, cast, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.basics.aspects import Card
from longtable.games.anglerre.rules.characters import building, choosing, gifts
from longtable.games.anglerre.state import Aspect, Figure, Held, Plot, Repertoire, State
from longtable.kit import choose, count, listed, pick
from longtable.kit.referee import REFEREE, tell


def open_to(figure: Figure) -> list[type[Act]]:
    is_session, has_skills = figure.advancement == "session", len(figure.skills) > 1
    kinds: dict[type[Act], object] = {
        Train: building.points_left(figure) > 0,
        Reword: is_session and building.own_aspects(figure),
        SwapSkills: (is_session or figure.swaps) and has_skills,
        ChangeStunt: is_session and figure.taken,
        Grow: figure.advancement == "adventure",
        SetFuture: building.own_aspects(figure) or _has_room_for_an_aspect(figure),
        LearnLanguage: languages_due(figure) > 0,
    }
    return [kind for kind, is_open in kinds.items() if is_open]


def _has_room_for_an_aspect(figure: Figure) -> bool:
    return len(building.own_aspects(figure)) < budget.most_refresh(figure.level, figure.extra_refresh)


class Train(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        names = building.skill_names(state, figure)
        row = [
            Pick(
                "skill",
                "Skill",
                names,
                say=lambda name: f"{name} {figure.skills.get(name, 0):+}",
                default=next(name for name in names if name not in figure.skills),
            )
        ]
        fields = [
            Rows(
                "raises",
                "Each +1",
                row,
                min=1,
                max=building.points_left(figure),
                add="Raise another",
                default=[{"skill": row[0].default}],
            )
        ]
        return Form(
            f"{figure.label} has {count(building.points_left(figure), 'skill point')}",
            fields,
            rule="LOA-056",
            button=cast.button(state, self.who, "Spend skill points"),
            help="The pyramid must hold. Points keep.",
        )

    def _skills(self, figure: Figure, raises: list[Values]) -> dict[str, int]:
        skills = dict(figure.skills)
        for row in raises:
            skills[row["skill"]] = skills.get(row["skill"], 0) + 1
        building.require_pyramid(skills)
        return skills

    def preview(self, view: State, raises: list[Values]) -> Preview:
        skills = self._skills(view.figure(self.who), raises)
        return Preview(
            listed(f"{name} {rung(skills[name])}" for name in dict.fromkeys(row["skill"] for row in raises))
            + "."
        )

    def resolve(self, play: Play[State], raises: list[Values]) -> None:
        figure, said = play.state.figure(self.who), self.preview(play.state, raises).says
        cast.set_skills(figure, self._skills(figure, raises), sheet.catalogue(play.state))
        tell(play, figure, f"now has {said}", rule="LOA-056")


def _own_cards(figure: Figure) -> list[Card]:
    return [Card(figure, each) for each in building.own_aspects(figure)]


def replace_aspect(figure: Figure, old: Aspect, new: Aspect) -> None:
    """Raises Refused if a stunt, a power or its race hangs on the old one."""
    needs: dict[str, str] = {
        kind: held.stunt.name for held in figure.stunts for kind in held.stunt.needs_aspects
    }
    needs |= {"power": figure.powers[0]} if figure.powers else {}
    needs |= {"racial": f"Being {figure.race.name}"} if figure.race else {}
    left = [each.kind for each in [*figure.aspects, new] if each is not old]
    if (dependant := needs.get(old.kind)) and old.kind not in left:
        raise Refused(f"{dependant} needs an aspect marked {old.kind}.", rule="LOA-051")
    figure.aspects[figure.aspects.index(old)] = new
    figure.stunts = Repertoire(
        structs.replace(held, choice=new.text)
        if (held.stunt.choice, held.choice) == ("aspect", old.text)
        else held
        for held in figure.stunts
    )


class Reword(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [
            pick("old", "Aspect", _own_cards(figure)),
            *building.aspect_fields(building.suggested_aspects(figure)[:6], label="Becomes"),
            Text(
                "occupation",
                "A new occupation",
                ["Mercenary"],
                max=40,
                when=("text_kind", ["occupation"]),
                rule="LOA-062",
            ),
        ]
        return Form(
            "Replace or reword an aspect",
            fields,
            rule="LOA-057",
            button=cast.button(state, self.who, "Change an aspect"),
            help="It is your one change for this game session.",
        )

    def resolve(self, play: Play[State], old: Card, occupation: str | None, **answer: Any) -> None:
        figure = play.state.figure(self.who)
        new = building.aspect_from(figure, answer)
        new.kind = old.aspect.kind if new.kind == "plain" and old.aspect.kind != "future" else new.kind
        replace_aspect(figure, old.aspect, new)
        figure.advancement, figure.occupation = "", occupation or figure.occupation
        tell(play, figure, f"changes {building.said(old.aspect)} for {building.said(new)}.", rule="LOA-057")


class SwapSkills(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        names = building.skill_names(state, figure)

        def rated(name: str) -> str:
            return f"{name} {figure.skills.get(name, 0):+}"

        fields = [
            Pick("up", "Goes up", names, say=rated),
            Pick("down", "Comes down", list(figure.skills), say=rated),
        ]
        return Form(
            "Swap two skills that are a level apart",
            fields,
            rule="LOA-057",
            button=cast.button(state, self.who, "Swap skills"),
            help="Or trade an Average skill for a new one.",
        )

    def resolve(self, play: Play[State], up: str, down: str) -> None:
        figure = play.state.figure(self.who)
        low, high = figure.skills.get(up, 0), figure.skills[down]
        if high - low != 1:
            raise Refused(
                f"{down} must be exactly one above {up}, and they are {high:+} and {low:+}.", rule="LOA-057"
            )
        skills = {name: rating for name, rating in (figure.skills | {up: high, down: low}).items() if rating}
        cast.set_skills(figure, skills, sheet.catalogue(play.state))
        figure.advancement, figure.swaps = (figure.advancement, figure.swaps - 1) if figure.swaps else ("", 0)
        tell(play, figure, f"now has {up} at {rung(high)} and {down} at {rung(low)}.", rule="LOA-057")


class ChangeStunt(choosing.AddStunt):
    whim = 0.2

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [
            Pick("old", "Give up", list(dict.fromkeys(each.stunt.name for each in figure.taken))),
            *building.stunt_fields(state, figure),
        ]
        return Form(
            "Change a stunt", fields, rule="LOA-057", button=cast.button(state, self.who, "Change a stunt")
        )

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state, figure = play.state, play.state.figure(self.who)
        others = building.without(
            state, figure, next(each for each in figure.stunts if each.stunt.name == answer["old"])
        )
        held = building.stunt_from(state, structs.replace(figure, stunts=others), answer)
        NewStunt(self.seat, REFEREE, self.who, held, answer["old"]).propose(play)


class NewStunt(Offer[State]):
    """A stunt gained in play. One of a skill that its taker lacks needs the Story Teller's leave."""

    who: str
    held: Held
    old: str = ""

    rule = "LOA-051"
    yes, no = "Allow it", "Refuse it"

    def propose(self, play: Play[State]) -> None:
        hero = cast.as_hero(play.state.figure(self.who))
        is_unskilled = budget.is_unskilled(self.held.stunt, hero, sheet.catalogue(play.state))
        if self.by != REFEREE and (self.held.stunt.origin == "ability" or is_unskilled):
            play.then(self)
        else:
            self.accepted(play)

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None

    def question(self, state: State) -> str:
        figure, stunt = state.figure(self.who), self.held.stunt
        why = f"for {gifts.reason(figure)}" if stunt.origin == "ability" else f"without {stunt.group}"
        return f"{figure.label} wants {stunt.name}, {why}"

    def accepted(self, play: Play[State]) -> None:
        figure, name = play.state.figure(self.who), self.held.stunt.name
        if self.old:
            figure.stunts = figure.stunts.less(
                next(each for each in figure.stunts if each.stunt.name == self.old)
            )
        building.add_stunt(play.state, figure, self.held)
        gifts.gained(play, figure, self.held.stunt)
        if self.old:
            figure.advancement = ""
            building.drop_what_it_gave(play.state, figure)
            tell(play, figure, f"gives up {self.old} for {name}.", rule="LOA-057")
        else:
            _has_grown(play, figure, name)

    def declined(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), f"may not take {self.held.stunt.name}.", rule="LOA-051")


def _has_grown(play: Play[State], figure: Figure, what: str) -> None:
    figure.adventures, figure.advancement = figure.adventures + 1, ""
    tell(play, figure, f"gains {what}. Refresh is {fate.refresh_rate(figure)}.", rule="LOA-058")


class Grow(Act):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        offers = {
            "refresh": (True, "1 more maximum refresh"),
            "stunt": (fate.refresh_rate(figure) > 1, "A stunt"),
            "aspect": (_has_room_for_an_aspect(figure), "An aspect"),
        }
        for_a_stunt, for_an_aspect = (
            building.stunt_fields(state, figure)[1:],
            building.aspect_fields(building.suggested_aspects(figure)[:6]),
        )
        for field, gain in [(for_a_stunt[0], "stunt"), *((each, "aspect") for each in for_an_aspect)]:
            field.when = ("gain", [gain])
        fields = [
            choose("gain", "Gain", {gain: words for gain, (is_open, words) in offers.items() if is_open}),
            *for_a_stunt,
            *for_an_aspect,
        ]
        return Form(
            f"{figure.label} has finished an adventure",
            fields,
            rule="LOA-058",
            button=cast.button(state, self.who, "Advance"),
        )

    def resolve(self, play: Play[State], gain: str, **answer: Any) -> None:
        figure = play.state.figure(self.who)
        if gain == "stunt":
            NewStunt(self.seat, REFEREE, self.who, building.stunt_from(play.state, figure, answer)).propose(
                play
            )
        elif gain == "aspect":
            figure.aspects.append(building.aspect_from(figure, answer))
            _has_grown(play, figure, building.said(figure.aspects[-1]))
        else:
            figure.extra_refresh += 1
            _has_grown(play, figure, "refresh")


def languages_due(figure: Figure) -> int:
    return (
        max(sheet.rating(figure, "Academics"), 0) + stunts.amount(figure, "languages") - len(figure.languages)
    )


class LearnLanguage(Act):
    whim = 0.1

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        advice = (
            f"{count(languages_due(figure), 'more', 'more')} to name."
            + " You know every common one without naming it." * bool(stunts.knack(figure, "every language"))
        )
        return Form(
            "Name a language that you know",
            [Text("name", "Language", ["The old tongue"], required=True, max=40)],
            rule="LOA-175",
            button=cast.button(state, self.who, "A language"),
            help=advice,
            rare=True,
        )

    def resolve(self, play: Play[State], name: str) -> None:
        play.state.figure(self.who).languages.append(name)
        tell(play, play.state.figure(self.who), f"knows {name}.", rule="LOA-175")


class SetFuture(Act):
    whim = 0.1

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        is_new = len(building.own_aspects(figure)) < FIGURES.levels[figure.level].aspects
        fields = [
            Text("goal", "Your goal", ["I Will Win Back My Home"], required=True, max=80),
            *(
                Text(f"plot{n}", f"Plot point {n + 1}", [words], required=True, max=80)
                for n, words in enumerate(["Find Allies", "Learn the Truth", "Face the Usurper"])
            ),
            *[pick("old", "In place of", _own_cards(figure)[::-1])] * (not is_new),
        ]
        has_one = any(each.kind == "future" for each in figure.aspects)
        return Form(
            "Take a future aspect",
            fields,
            rule="LOA-054",
            button=cast.button(state, self.who, "A future aspect"),
            help="You have one already, and one at a time is best." * has_one,
            rare=True,
        )

    def resolve(self, play: Play[State], goal: str, old: Card | None = None, **plots: str) -> None:
        figure = play.state.figure(self.who)
        if aspects.named(figure, goal):
            raise Refused(f"{figure.label} has “{goal}” already.", rule="LOA-054")
        future = Aspect(text=goal, kind="future", plots=[Plot(text) for text in plots.values()])
        if old:
            replace_aspect(figure, old.aspect, future)
        else:
            figure.aspects.append(future)
        tell(play, figure, f"is set on “{goal}”: {listed(plots.values())}.", rule="LOA-054")
