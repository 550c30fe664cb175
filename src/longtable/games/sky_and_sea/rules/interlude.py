"""Between battles: setting a scene, rests and rolls, and the transition to turns."""

from collections.abc import Sequence

from longtable.engine import (
    Entries,
    Field,
    Form,
    Number,
    Pick,
    Play,
    Preview,
    Prompt,
    SeatId,
    Step,
    Text,
)
from longtable.games.sky_and_sea import odds
from longtable.games.sky_and_sea.content import CONTENT, FIGURES
from longtable.games.sky_and_sea.content.shapes import AWARENESS, MOVE, Character, Encounter, Knack, Pool
from longtable.games.sky_and_sea.rules import arms, cast
from longtable.games.sky_and_sea.rules.acts import beats, roll, rolled
from longtable.games.sky_and_sea.rules.aftermath import refill
from longtable.games.sky_and_sea.rules.footing import Ready
from longtable.games.sky_and_sea.rules.guide.figures import AddFoes
from longtable.games.sky_and_sea.rules.rounds import ActFirst, Round, begin_round
from longtable.games.sky_and_sea.state import Battle, Figure, Place, State, View
from longtable.kit import exactly, listed, referee
from longtable.kit.referee import REFEREE, pick_figure, tell


def _standing(side: Sequence[Figure]) -> list[Figure]:
    return [figure for figure in side if not figure.fallen]


class Interlude(Step[State]):
    """Free play. It stays beneath every battle, and comes up again afterwards."""

    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        if not _standing(state.foes):
            return [*[AddFoes(REFEREE)] * state.scene.is_bare, SetScene(REFEREE)]
        return [Begin(REFEREE) if _standing(state.heroes) else BringHero(REFEREE)]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        options: list[Prompt[State]] = [SetScene(REFEREE)] * bool(_standing(state.foes))
        options += [Rest(REFEREE)] * bool(state.heroes)
        options += [BringHero(seat) for seat in state.players]
        options += [Try(seat) for seat in range(len(state.names)) if _rollers(state, seat)]
        options += [Ready(hero.runner, hero.id) for hero in _standing(state.heroes) if arms.armaments(hero)]
        return [*options, Close(REFEREE)]


class Curtain(referee.Curtain):
    free_play = Interlude

    def describe(self, play: Play[State]) -> None:
        cast.describe_scene(play)


class SetScene(referee.SetScene):
    content = CONTENT
    rule = "SKY-030"

    def stage(self, play: Play[State], encounter: Encounter, entries: Entries, *, with_heroes: bool) -> None:
        state, heroes = play.state, len(cast.party_for(encounter)) * with_heroes
        state.check_room(heroes + sum(band.count for band in encounter.foes) - len(state.foes))
        cast.stage(state, encounter, entries, with_heroes=with_heroes)
        cast.describe_scene(play)


class BringHero(referee.BringHero):
    content = CONTENT

    def enlist(self, state: State, sheet: Character, entries: Entries, seat: SeatId) -> Figure:
        return cast.add_hero(state, sheet, entries, seat, state.heroes[0].place if state.heroes else Place())


def foes_awareness(state: State) -> int:
    return max(foe.now[AWARENESS] for foe in _standing(state.foes))


class Begin(Prompt[State]):
    whim = 3.0

    def form(self, state: State) -> Form:
        fields, advice = self.form_fields(state), self._advice(state)
        return Form("Begin the battle", fields, rule="SKY-032", button="Roll to Act First", help=advice)

    def form_fields(self, state: State) -> Sequence[Field]:
        usual = max(0, foes_awareness(state) - FIGURES.scouting_eases * state.scene.scouted)
        return [Number("threshold", "To Act First, beat", 0, FIGURES.most_value, usual, rule="SKY-034")]

    def _advice(self, state: State) -> str:
        judged = [a.name for figure in state.figures for a in figure.abilities if a.use == "judged"]
        advice = (
            f"The foes' awareness is {foes_awareness(state)}." + " A hero has scouted." * state.scene.scouted
        )
        return advice + f" Yours to weigh: {listed(dict.fromkeys(judged))}." * bool(judged)

    def preview(self, view: View, threshold: int) -> Preview:
        return Preview(f"{self._advice(view)} {odds.act_first_words(_standing(view.heroes), threshold)}")

    def resolve(self, play: Play[State], threshold: int) -> None:
        state, awareness = play.state, foes_awareness(play.state)
        state.battle = Battle(threshold=threshold, announced=threshold != awareness)
        state.scene.is_bare = False
        begin_round(state, "opening")
        play.reveal()
        play.heading("Act First", rule="SKY-032")
        if threshold != awareness:
            play.say(f"The Guide rules that the heroes must beat {threshold}.", rule="SKY-034")
        else:
            # Even with open sheets the number is not told, as it may be an unseen foe's.
            play.say("The heroes must beat the foes' awareness.", rule="SKY-033")
        play.then(*(ActFirst(hero.id) for hero in _standing(state.heroes)), Round())


class Rest(Prompt[State]):
    whim = 0.2

    def form(self, state: State) -> Form:
        advice = "Every hero regains all their strength, stratagem-focus and life."
        return Form("Let the party rest", rule="SKY-G27", button="Rest", help=advice)

    def resolve(self, play: Play[State]) -> None:
        for hero in play.state.heroes:
            refill(hero, *Pool)
            hero.fallen, hero.wounds = False, 0
        play.say("The party rests, and everyone is whole again.", rule="SKY-G27")


def _rollers(state: State, seat: int) -> list[Figure]:
    return _standing(state.figures if seat == REFEREE else state.run_by(seat))


class Try(Prompt[State]):
    """A roll outside battle. What it means is for the Guide to say."""

    whim = 0.1

    def form(self, state: State) -> Form:
        figures = _rollers(state, self.seat)
        fields = [
            pick_figure("figure", "Who", figures, default=figures[0]),
            Pick("knack", "Die", list(Knack), say=str.capitalize, default=MOVE),
            Number("number", "To beat", 0, FIGURES.most_value, default=FIGURES.average),
            Text(
                "aim", "To do what", ["cross the ravine", "slip past", "force the door"], max=80, folded=True
            ),
        ]
        return Form("Make a roll", fields, rule="SKY-H06", button="Roll")

    def preview(self, view: View, figure: Figure, knack: Knack, number: int, aim: str) -> Preview:
        sides = figure.dice[knack]
        return Preview(f"A d{sides} beats {number} with a chance of {exactly(odds.to_beat(sides, number))}.")

    def resolve(self, play: Play[State], figure: Figure, knack: Knack, number: int, aim: str) -> None:
        face = roll(play, figure, knack, "roll")
        does = f"rolls {knack.title()}{f' to {aim}' * bool(aim)}: {rolled(figure, knack, face)}"
        tell(play, figure, f"{does} {beats(face, number)} {number}.", rule="SKY-H06")


class Close(referee.Close):
    fight = "battle"
