"""An adventure's scenes, as this game plays them."""

from collections.abc import Sequence
from fractions import Fraction

from longtable.engine import Form, Play, Preview, Prompt, SeatId, Step
from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.content.shapes import Scene, Trait
from longtable.games.ash_and_flowers.rules import calendar, cast, clock, health, revival, rounds, trials
from longtable.games.ash_and_flowers.rules.acts import WhileAlive, roll_dice
from longtable.games.ash_and_flowers.rules.interlude import BringHero
from longtable.games.ash_and_flowers.state import Clock, Figure, State
from longtable.kit import adventure, count, listed
from longtable.kit.adventure import Lead, Stakes, Story
from longtable.kit.referee import REFEREE, pick_figure, tell


def story_of(state: State) -> Story[Scene]:
    assert state.story is not None, "This table has no adventure."
    return state.story


class Page(adventure.Page[State]):
    def story(self, state: State) -> Story[Scene]:
        return story_of(state)

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        prompts = super().prompts(state)
        return prompts if prompts and state.living else ()

    def options_for(self, state: State, seat: SeatId) -> Sequence[Prompt[State]]:
        return self.options(state) if seat == REFEREE else [BringHero(seat)]

    def run(self, play: Play[State]) -> None:
        if play.state.living:
            super().run(play)
        elif play.state.party:
            play.then(clock.TheEnding())
        else:
            play.then(NeedsAHero(), self.at("leading" if self.stage == "choosing" else self.stage))

    def close_chapter(self, play: Play[State]) -> None:
        clock.end_chapter(play, is_last=False)

    def enter(self, play: Play[State], scene: Scene) -> None:
        story, augur = story_of(play.state), clock.clock_of(play.state)
        is_new = story.played.count(self.scene) == 1
        clock.win_units(play, scene.units if is_new else min(scene.units, 0))
        if scene.ally:
            clock.bolster(play, scene.ally)
        _look_ahead(story, augur, self.scene)
        if scene.harm:
            play.then(*(Harm(hero.id, scene.harm) for hero in play.state.living))
        play.then(*[Sacrifice()] * scene.sacrifice, *[Happens(self.scene, what) for what in _IN_ORDER])

    def admits(self, state: State, scene: Scene) -> bool:
        return (not scene.spring or bool(state.carried)) and (not scene.sacrifice or len(state.living) > 1)

    def stakes(self, state: State, scene: Scene) -> Stakes:
        is_new_ally = scene.ally not in ("", *clock.clock_of(state).allies)
        units = 0 if scene.units > 0 and story_of(state).has_played(scene.name) else scene.units
        return {what: int(bool(getattr(scene, what))) for what in _STAKES} | {
            "ally": int(is_new_ally),
            "units": units + FIGURES.ally_units * is_new_ally,
            "hours": scene.hours + FIGURES.rest_hours * scene.rest,
        }

    def warning(self, view: State, stakes: Stakes) -> str:
        late = [hero.label for hero in calendar.lost_after(view, stakes.get("hours", 0))]
        now, then = (
            clock.ending_at(
                clock.units_at_the_end(clock.clock_of(view), with_allies=True, more=units),
                view.rules,
                finished=True,
            )
            for units in (0, min(0, stakes.get("units", 0)))
        )
        warnings = [f"That is too late to revive {listed(late)}."] * bool(late)
        return " ".join(warnings + [f"The best ending in sight would fall to: {then.title}."] * (now != then))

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
        return state.record[-1] == "heroes"

    def end(self, play: Play[State]) -> None:
        clock.clock_of(play.state).finished = True
        clock.end_chapter(play, is_last=True)


def _look_ahead(story: Story[Scene], augur: Clock, number: int) -> None:
    """Tell the clock the chapters on the shortest way to an end, and the allies that can still be reached."""
    routes = story.routes_from(number)
    way_out = next(route for route in routes if route[-1].is_an_end)
    later = {
        each.chapter: each.cost for each in way_out if each.chapter and each.chapter not in story.chapters
    }
    chapter = story.chapters[-1] if story.chapters else None
    this = [story.scenes[each].cost for each in story.played if story.scenes[each].chapter == chapter]
    augur.costs = [*this[:1], *later.values()]
    augur.allies_ahead = len({route[-1].ally for route in routes} - {"", *augur.allies})


class NeedsAHero(Step[State]):
    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [] if state.party else [BringHero(seat) for seat in range(len(state.names))]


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
    return f"{said[0]}, then {listed(said[1:])}" if "fight" in stakes and said[1:] else listed(said)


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


class Harm(WhileAlive):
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
        return [GiveALife(seat) for seat in state.players if len(state.living) > 1]


class GiveALife(Prompt[State]):
    def form(self, state: State) -> Form:
        fields = [pick_figure("hero", "Who", state.living)]
        return Form(
            "Who gives their life?", fields, rule="ASH-H06", button="So be it", help="Touch a hero's name."
        )

    def preview(self, view: State, hero: Figure) -> Preview:
        can_return = hero.deathseer < FIGURES.most_revivals
        then = (
            f"A Death Spring within {FIGURES.spring_hours} hours would give Deathseer {hero.deathseer + 1}."
        )
        return Preview(then if can_return else "No Death Spring will help again.", f"{hero.label} dies")

    def resolve(self, play: Play[State], hero: Figure) -> None:
        story_of(play.state).passage.clear()
        health.die(play, hero)
