"""An adventure's scenes, as this game plays them."""

from collections.abc import Sequence
from fractions import Fraction

from longtable.engine import Form, Play, Preview, Prompt, Step
from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.content.shapes import Scene, Trait
from longtable.games.ash_and_flowers.rules import calendar, cast, clock, health, revival, rounds, trials
from longtable.games.ash_and_flowers.rules.acts import Personal, roll_dice
from longtable.games.ash_and_flowers.state import Figure, State
from longtable.kit import adventure, count, listed
from longtable.kit.adventure import Lead, Stakes, Story
from longtable.kit.referee import pick_figure, tell


def story_of(state: State) -> Story[Scene]:
    assert state.story is not None, "This table has no adventure."
    return state.story


class Page(adventure.Page[State], tag="Scene"):
    def story(self, state: State) -> Story[Scene]:
        return story_of(state)

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return super().prompts(state) if state.living else ()

    def run(self, play: Play[State]) -> None:
        if play.state.living:
            super().run(play)
        else:
            play.then(clock.TheEnding())

    def close_chapter(self, play: Play[State]) -> None:
        clock.end_chapter(play, is_last=False)

    def enter(self, play: Play[State], scene: Scene) -> None:
        story, augur = story_of(play.state), clock.clock_of(play.state)
        is_new = story.played.count(self.scene) == 1
        if scene.chapter and is_new:
            later = {
                each.chapter: each.cost for each in story.scenes if each.chapter not in ("", *story.chapters)
            }
            augur.costs = [scene.cost, *later.values()]
        clock.win_units(play, scene.units if is_new else min(scene.units, 0))
        if scene.ally:
            clock.bolster(play, scene.ally)
        play.then(*(Harm(hero.id, scene.harm) for hero in play.state.living if scene.harm))
        play.then(*[Sacrifice()] * scene.sacrifice, *(Happens(self.scene, what) for what in _IN_ORDER))

    def admits(self, state: State, scene: Scene) -> bool:
        return (not scene.spring or bool(state.carried)) and (not scene.sacrifice or len(state.living) > 1)

    def stakes(self, scene: Scene) -> Stakes:
        return {
            "units": scene.units + FIGURES.ally_units * bool(scene.ally),
            "hours": scene.hours + FIGURES.rest_hours * scene.rest,
            **{what: int(bool(getattr(scene, what))) for what in _STAKES},
        }

    def said(self, stakes: Stakes) -> str:
        return stakes_words(stakes)

    def testers(self, view: State) -> Sequence[Figure]:
        return view.living

    def chance(self, view: State, figure: Figure, lead: Lead) -> Fraction:
        return trials.chance(view, figure, Trait(lead.test), lead.difficulty)

    def passes(self, play: Play[State], figure: Figure, lead: Lead) -> bool:
        return trials.take_test(play, figure, Trait(lead.test), lead.difficulty)

    def fight(self, play: Play[State]) -> None:
        rounds.begin_fight(play)

    def has_won(self, state: State) -> bool:
        return state.record[-1] == "party"

    def end(self, play: Play[State]) -> None:
        clock.clock_of(play.state).finished = True
        clock.end_chapter(play, is_last=True)


_STAKES = {
    "fight": "a fight",
    "harm": "wounds",
    "sacrifice": "a hero's life",
    "ally": "an ally",
    "spring": "a Death Spring",
    "rest": "a long rest",
}


def stakes_words(stakes: Stakes) -> str:
    said = [words for what, words in _STAKES.items() if what in stakes]
    if units := stakes.get("units"):
        said.append(f"{count(abs(units), 'unit')} {'won' if units > 0 else 'spent'}")
    if hours := stakes.get("hours"):
        said.append(count(hours, "hour"))
    return listed(said)


_IN_ORDER = ("hours", "spring", "rest", "place")


class Happens(Step[State]):
    """One of a scene's effects. Each waits for whatever the one before it had to ask."""

    scene: int
    what: str

    def run(self, play: Play[State]) -> None:
        state, scene = play.state, story_of(play.state).scenes[self.scene]
        play.reveal()
        if self.what == "hours":
            calendar.pass_time(play, scene.hours)
        elif self.what == "spring" and scene.spring:
            revival.use_spring(play, state.carried)
        elif self.what == "rest" and scene.rest:
            calendar.long_rest(play)
        elif self.what == "place":
            staging = state.stagings.get(scene.fight)
            if staging and not (state.broken_off and state.title == scene.fight):
                cast.set_out(state, staging)
            calendar.set_light(play, is_bright=scene.bright or bool(staging and staging.encounter.bright))
            if scene.souls:
                revival.enter_marked_place(play, scene.souls)


class Harm(Personal):
    dice: str

    def run(self, play: Play[State]) -> None:
        hero = play.state.figure(self.who)
        rolled = roll_dice(play, hero, self.dice, "wounds")
        lost = max(0, min(rolled.total, hero.health - 1))
        hero.health -= lost
        tell(play, hero, f"loses {lost} health ({rolled.shown}).", rule="ASH-H06")


class Sacrifice(Step[State]):
    defers = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [GiveALife(seat) for seat in state.players if state.living]


class GiveALife(Prompt[State]):
    def form(self, state: State) -> Form:
        usual = min(state.living, key=lambda hero: (hero.deathseer, hero.health))
        fields = [pick_figure("hero", "Who", state.living, default=usual)]
        return Form("Who gives their life?", fields, rule="ASH-H06", button="So be it")

    def preview(self, view: State, hero: Figure) -> Preview:
        can_return = hero.deathseer < FIGURES.most_revivals
        then = (
            f"A Death Spring within {FIGURES.spring_hours} hours would give Deathseer {hero.deathseer + 1}."
        )
        return Preview(then if can_return else "No Death Spring will help again.", f"{hero.label} dies")

    def resolve(self, play: Play[State], hero: Figure) -> None:
        health.die(play, hero)
