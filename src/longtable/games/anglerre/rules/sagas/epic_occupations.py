"""Taking up an epic, mythic or undead occupation, and the quests that open one."""

from msgspec import structs

from longtable.engine import Form, Offer, Pick, Picks, Play, Step
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.budget import PARAGON
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.content.shapes import Build
from longtable.games.anglerre.rules.basics import aspects, cast, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.state import Aspect, Figure, Plot, State
from longtable.kit import an, listed
from longtable.kit.referee import REFEREE, tell

_BUILDS: dict[str, Build] = {
    each.occupation: each for each in CONTENT.built_in.of("build").values() if each.style != "standard"
}


def goal(skill: str) -> str:
    return f"Perfection in {skill}"


def striving(skills: list[str]) -> Aspect:
    return Aspect(
        text="I Will Be the Pattern for All Others",
        kind="future",
        plots=[Plot(goal(each)) for each in skills],
    )


def _is_open(figure: Figure, build: Build) -> bool:
    keys = [*figure.destiny.opened, *(each.effect.says for each in stunts.knacks(figure, "opens at once"))]
    return build.occupation in keys or build.style in keys


def _is_within_reach(figure: Figure, build: Build) -> bool:
    """An undead one is not to be had by asking."""
    return build.occupation not in figure.destiny.callings and (
        build.style != "undead" or _is_open(figure, build)
    )


def may_take_up(figure: Figure) -> bool:
    return any(_is_within_reach(figure, each) for each in _BUILDS.values())


def within_reach(figure: Figure) -> list[Build]:
    """Those that have been opened to it come first."""
    found = [each for each in _BUILDS.values() if _is_within_reach(figure, each)]
    return sorted(found, key=lambda each: not _is_open(figure, each))


class TakeUp(Act):
    whim = 0.02

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        builds = {each.occupation: each for each in within_reach(figure)}
        skills = sheet.rollable(state, figure)
        fields = [
            Pick(
                "occupation",
                "Occupation",
                list(builds),
                say=lambda name: (
                    f"{name} ({'earned' if _is_open(figure, builds[name]) else builds[name].style})"
                ),
                default=next(iter(builds)),
            ),
            Picks(
                "skills",
                "The skills to perfect",
                skills,
                min=SAGA.paragon_skills,
                max=SAGA.paragon_skills,
                default=skills[: SAGA.paragon_skills],
                when=("occupation", [PARAGON]),
                rule="LOA-451",
            ),
        ]
        return Form(
            "Take up a greater occupation",
            fields[: 1 + (PARAGON in builds)],
            rule="LOA-447",
            button=cast.button(state, self.who, "Take a greater occupation"),
            help="It opens its stunts to you. Unless you have earned it, the Story Teller must agree.",
            rare=not any(_is_open(figure, each) for each in builds.values()),
        )

    def resolve(self, play: Play[State], occupation: str, skills: list[str] | None = None) -> None:
        call = Called(self.seat, REFEREE, self.who, occupation, skills or [])
        if self.seat == REFEREE or _is_open(play.state.figure(self.who), _BUILDS[occupation]):
            call.accepted(play)
        else:
            play.then(call)


class Called(Offer[State]):
    who: str
    occupation: str
    skills: list[str]

    rule = "LOA-447"
    yes, no = "Allow it", "Not yet"

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None

    def question(self, state: State) -> str:
        return f"{state.figure(self.who).label} would be {an(self.occupation)}"

    def terms(self, state: State) -> str:
        return _BUILDS[self.occupation].about

    def accepted(self, play: Play[State]) -> None:
        figure, build = play.state.figure(self.who), _BUILDS[self.occupation]
        figure.occupation = self.occupation
        figure.destiny = structs.replace(
            figure.destiny,
            callings=[*figure.destiny.callings, self.occupation],
            opened=[each for each in figure.destiny.opened if each not in (self.occupation, build.style)],
        )
        figure.natures += ["undead"] * (build.style == "undead" and "undead" not in figure.natures)
        tell(play, figure, f"is now {an(self.occupation)}.", rule="LOA-447")
        if self.skills:
            aspects.place(play, figure, striving(self.skills))
            tell(play, figure, f"sets out to perfect {listed(self.skills)}.", rule="LOA-451")

    def declined(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), f"is not yet to be {an(self.occupation)}.", rule="LOA-447")


def reached(play: Play[State], hero: Figure, plot: Plot) -> None:
    """Each goal of a would-be Paragon perfects one skill."""
    skills = [*sheet.SKILLS, *hero.skills] if PARAGON in hero.destiny.callings else []
    skill = next((each for each in skills if goal(each) == plot.text), None)
    if skill and skill not in hero.destiny.paragon and len(hero.destiny.paragon) < SAGA.paragon_skills:
        hero.destiny = structs.replace(hero.destiny, paragon=[*hero.destiny.paragon, skill])
        tell(play, hero, f"is a paragon of {skill}.", rule="LOA-451")


def fulfilled(play: Play[State], hero: Figure) -> None:
    """A future aspect has been achieved."""
    destiny = hero.destiny
    had = [
        *destiny.opened,
        *destiny.callings,
        *(_BUILDS[each].style for each in destiny.callings if each in _BUILDS),
    ]
    keys = {
        each.effect.says: each.name for each in stunts.knacks(hero, "opens") if each.effect.says not in had
    }
    hero.destiny = structs.replace(destiny, quests=destiny.quests + 1, opened=[*destiny.opened, *keys])
    for key, stunt in keys.items():
        what = f"be {an(key)}" if key in _BUILDS else f"take up {an(key)} occupation"
        tell(play, hero, f"may now {what}: {stunt}.", rule="LOA-452")


def veteran(state: State) -> Figure | None:
    """One who is due the next of the advancements that they started with."""
    waiting = filter(None, map(state.find, state.saga.careers))
    return next((each for each in waiting if not (each.advancement or each.making)), None)


class NextAdvancement(Step[State]):
    def run(self, play: Play[State]) -> None:
        careers = play.state.saga.careers
        if hero := veteran(play.state):
            hero.advancement, left = "adventure", careers.pop(hero.id) - 1
            careers |= {hero.id: left} if left else {}
            tell(play, hero, f"has an adventure's advancement to take, and {left} after it.", rule="LOA-447")
