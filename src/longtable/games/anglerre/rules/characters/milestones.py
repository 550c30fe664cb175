"""The Story Teller's rewards: plot points and milestones."""

from msgspec import structs

from longtable.engine import Field, Form, Number, Pick, Play, Prompt, Refused, Text
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.rules.basics import aspects, declaring
from longtable.games.anglerre.rules.characters import advancement
from longtable.games.anglerre.rules.constructs import improving
from longtable.games.anglerre.rules.sagas import epic_occupations
from longtable.games.anglerre.rules.skills.errands import Asked
from longtable.games.anglerre.state import ANYONE, Aspect, Figure, Plot, State
from longtable.kit import choose, pick
from longtable.kit.referee import tell

_LEAST_POINTS = 2
_MOST_POINTS = 5


def open_plots(state: State) -> dict[str, tuple[Figure, Aspect, Plot]]:
    return {
        f"{hero.label}: {plot.text}": (hero, each, plot)
        for hero in state.party
        for each in hero.aspects
        for plot in each.plots
        if not plot.is_done
    }


class ReachPlot(Prompt[State]):
    whim = 0.2

    def form(self, state: State) -> Form:
        fields = [
            Pick("plot", "Plot point", list(open_plots(state)), default=next(iter(open_plots(state)))),
            Number("points", "Skill points", _LEAST_POINTS, _MOST_POINTS, default=_LEAST_POINTS),
            Text("boon", "And a boon", ["A new friend."], required=True, max=200),
        ]
        return Form("A plot point has been reached", fields, rule="LOA-054", button="A plot point")

    def resolve(self, play: Play[State], plot: str, points: int, boon: str) -> None:
        hero, future, reached = open_plots(play.state)[plot]
        reached.is_done, hero.earned, hero.swaps = True, hero.earned + points, hero.swaps + 1
        tell(
            play,
            hero,
            f"reaches “{reached.text}”: {points} skill points, a swap of skills, and a boon. {boon}",
            rule="LOA-054",
        )
        aspects.place(
            play,
            hero,
            Aspect(text=reached.text, kind="plot", free=ANYONE, by=hero.id, how=future.text),
        )
        epic_occupations.reached(play, hero, reached)
        if all(each.is_done for each in future.plots):
            hero.earned, future.kind, future.plots = hero.earned + FIGURES.milestone, "plain", []
            hero.aspects = [
                each for each in hero.aspects if not (each.kind == "plot" and each.how == future.text)
            ]
            tell(
                play,
                hero,
                f"fulfils “{future.text}”, for {FIGURES.milestone} more skill points.",
                rule="LOA-054",
            )
            play.then(Fulfilled(hero.runner, hero.id, future.text))
            epic_occupations.fulfilled(play, hero)


class Fulfilled(Asked):
    """A future aspect becomes an ordinary one, in new words if its player likes."""

    goal: str

    def lapses(self, state: State) -> bool:
        hero = state.find(self.who)
        return hero is None or aspects.named(hero, self.goal) is None

    def form(self, state: State) -> Form:
        fields = [Text("text", "It now reads", [self.goal], required=True, max=80)]
        advice = "It is an ordinary aspect from now on. Word it as something that has come true."
        return Form(
            f"You have fulfilled “{self.goal}”", fields, rule="LOA-054", button="Keep it", help=advice
        )

    def resolve(self, play: Play[State], text: str) -> None:
        hero = play.state.figure(self.who)
        old = aspects.named(hero, self.goal)
        if old is None or text == self.goal:
            return
        if aspects.named(hero, text) not in (None, old):
            raise Refused(f"{hero.label} has “{text}” already.", rule="LOA-054")
        advancement.replace_aspect(hero, old, structs.replace(old, text=text))
        tell(play, hero, f"is now “{text}”.", rule="LOA-054")


class Milestone(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        fields: list[Field] = [
            choose(
                "is_shared",
                "The reward",
                {False: f"{FIGURES.milestone} skill points each", True: "Goes to something that they share"},
            ),
            Text(
                "asset",
                "What they share, if it has no sheet",
                ["Their ship"],
                required=True,
                max=60,
                when=("is_shared", [True]),
            ),
        ]
        if own := [
            each for each in state.great if each.is_hero and each.craft and each.craft.build != "party"
        ]:
            fields.insert(
                1, pick("construct", "To", own, optional=True, default=own[0], when=("is_shared", [True]))
            )
        return Form("The party reaches a milestone", fields, rule="LOA-059", button="A milestone", rare=True)

    def resolve(
        self, play: Play[State], is_shared: bool, asset: str | None, construct: Figure | None = None
    ) -> None:
        state = play.state
        if construct:
            improving.milestone(play, construct)
            return
        for hero in state.party * (not is_shared):
            hero.earned += FIGURES.milestone
        gains = (
            f"{asset} gains {FIGURES.milestone} skill points, and {len(state.party)} stunts or aspects."
            if is_shared
            else f"Each hero gains {FIGURES.milestone} skill points."
        )
        declaring.record(state, gains)
        play.say(gains, rule="LOA-059")
