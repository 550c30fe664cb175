"""Between fights at a table that has no adventure: the referee leads, and anyone may roll."""

from collections.abc import Sequence

from longtable.engine import (
    Entries,
    Form,
    Number,
    Picks,
    Play,
    Preview,
    Prompt,
    SeatId,
    Step,
)
from longtable.games.ash_and_flowers.content import CONTENT, FIGURES
from longtable.games.ash_and_flowers.content.shapes import Encounter, Hero
from longtable.games.ash_and_flowers.rules import calendar, cast, revival, rounds, trials
from longtable.games.ash_and_flowers.rules.chapters import ClaimTask, EndChapter
from longtable.games.ash_and_flowers.state import Figure, State
from longtable.kit import listed, referee
from longtable.kit.referee import MOST_PLAYERS, REFEREE, Close

MOST_HOURS = 720


class Interlude(Step[State]):
    """Free play. It stays beneath every fight, and comes up again afterwards."""

    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        if state.party and not state.living:
            return [BringHero(REFEREE)]
        if not any(foe.is_alive for foe in state.foes):
            return [SetScene(REFEREE)]
        return [
            Begin(REFEREE) if any(hero.stands for hero in state.party) else BringHero(REFEREE),
            SetScene(REFEREE),
        ]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        leads: dict[type[Prompt[State]], object] = {
            DeathSpring: state.carried,
            Rest: state.living,
            PassTime: True,
            EndChapter: state.clock,
            MarkPlace: state.living,
            Close: True,
        }
        options = [kind(REFEREE) for kind, is_open in leads.items() if is_open]
        options += [trials.Try(seat) for seat in range(len(state.names)) if trials.testers(state, seat)]
        if not state.closes:
            options += [BringHero(seat) for seat in state.players]
            options += [ClaimTask(seat) for seat in range(len(state.names)) if state.clock]
        return options


class Curtain(referee.Curtain):
    free_play = Interlude

    def describe(self, play: Play[State]) -> None:
        cast.describe(play)
        is_bright, play.state.is_bright = play.state.is_bright, False
        calendar.set_light(play, is_bright=is_bright)


class SetScene(referee.SetScene):
    content = CONTENT
    rule = "ASH-016"

    whim = 0.05

    def stage(self, play: Play[State], encounter: Encounter, entries: Entries, *, with_heroes: bool) -> None:
        state, foes = play.state, sum(band.count for band in encounter.foes)
        state.check_room(MOST_PLAYERS * with_heroes + foes - len(state.foes))
        if with_heroes:
            cast.add_party(state, encounter.heroes, entries)
        cast.set_out(state, cast.staging_of(encounter, entries))
        cast.describe(play)
        calendar.set_light(play, is_bright=encounter.bright)


class BringHero(referee.BringHero):
    content = CONTENT

    def enlist(self, state: State, sheet: Hero, entries: Entries, seat: SeatId) -> Figure:
        return cast.add_hero(state, sheet, seat)


class Begin(Prompt[State]):
    whim = 3.0

    def form(self, state: State) -> Form:
        if state.broken_off:
            return Form(
                "Take up the fight again",
                rule="ASH-018",
                button="Re-engage",
                help="The foes will have healed.",
            )
        return Form("Begin the fight", rule="ASH-012", button="Draw the first token")

    def resolve(self, play: Play[State]) -> None:
        rounds.begin_fight(play)


def _warning(state: State, hours: int) -> str:
    late = [hero.label for hero in calendar.lost_after(state, hours)]
    return (
        f"It will be {calendar.date(state.hour + hours)}."
        + f" That is too late for {listed(late)}." * bool(late)
    )


class Rest(Prompt[State]):
    whim = 0.2

    def form(self, state: State) -> Form:
        advice = f"The living regain all their health. {_warning(state, FIGURES.rest_hours)}"
        return Form("A long rest", rule="ASH-G29", button="Rest", help=advice)

    def resolve(self, play: Play[State]) -> None:
        calendar.long_rest(play)


class PassTime(Prompt[State]):
    whim = 0.1

    def form(self, state: State) -> Form:
        fields = [Number("hours", "Hours", 1, MOST_HOURS, default=1)]
        return Form("Let time pass", fields, rule="ASH-H04", button="Pass time")

    def preview(self, view: State, hours: int) -> Preview:
        return Preview(_warning(view, hours))

    def resolve(self, play: Play[State], hours: int) -> None:
        calendar.pass_time(play, hours)


class DeathSpring(Prompt[State]):
    def form(self, state: State) -> Form:
        dead = state.carried
        fields = [
            Number("hours", "Hours to get there", 0, MOST_HOURS, default=0),
            Picks(
                "dead",
                "Who has no other way back",
                dead,
                say=lambda hero: hero.label,
                min=1,
                default=dead,
                rule="ASH-043",
            ),
        ]
        return Form("Carry the dead to a Death Spring", fields, rule="ASH-042", button="Death Spring")

    def preview(self, view: State, hours: int, dead: list[Figure]) -> Preview:
        return Preview(_warning(view, hours))

    def resolve(self, play: Play[State], hours: int, dead: list[Figure]) -> None:
        play.say(
            f"There is no way back for {listed(hero.label for hero in dead)} but a Death Spring.",
            rule="ASH-043",
        )
        calendar.pass_time(play, hours)
        revival.use_spring(play, [hero for hero in dead if hero in play.state.carried])


class MarkPlace(Prompt[State]):
    whim = 0.1

    def form(self, state: State) -> Form:
        advice = "Anyone with Hymn for the Lost may try it. You are asked what the souls say if it succeeds."
        return Form(
            "A place where the dead are close", rule="ASH-066", button="Mark a place", help=advice, rare=True
        )

    def resolve(self, play: Play[State]) -> None:
        revival.enter_marked_place(play, "")
