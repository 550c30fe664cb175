"""What may be done at any time. Most of it is the referee's."""

from collections.abc import Sequence

from longtable.engine import Entries, Field, Form, Number, Play, Preview, Prompt, SeatId
from longtable.games.ash_and_flowers.content import CONTENT
from longtable.games.ash_and_flowers.content.shapes import Foe
from longtable.games.ash_and_flowers.rules import calendar, cast, revival
from longtable.games.ash_and_flowers.rules.amending import Amend
from longtable.games.ash_and_flowers.rules.interlude import BringHero
from longtable.games.ash_and_flowers.state import Figure, State
from longtable.kit import referee
from longtable.kit.referee import REFEREE, Victor, pick_figure, tell


class Speak(referee.Speak):
    rule = "LT-15"
    suggestions = ("Stay together.", "Watch the cards.", "We are running out of time.")


def anytime(state: State, seat: SeatId) -> Sequence[Prompt[State]]:
    if seat != REFEREE:
        return [Speak(seat), *[referee.HandOver(seat)] * any(each.seat == seat for each in state.figures)]
    tools: dict[type[Prompt[State]], object] = {
        Amend: True,
        AddFoes: True,
        Reveal: Reveal.unseen(state),
        referee.HandOver: state.figures,
        Speak: True,
        referee.ShowPicture: True,
        ChangeLight: True,
        Revive: _dead(state),
        BringHero: True,
        Remove: state.figures,
        referee.PutAway: state.pictures,
        EndFight: state.is_fighting,
    }
    return [kind(seat) for kind, is_open in tools.items() if is_open]


class AddFoes(referee.AddFoes):
    content = CONTENT
    advice = "Newcomers act from the next round."

    def where(self, state: State) -> Sequence[Field]:
        return [Number("feet", "Feet from the party's line", 5, 95, default=30)]

    def add(
        self, state: State, sheet: Foe, entries: Entries, number: int, feet: int, unseen: bool
    ) -> list[Figure]:
        state.check_room(number)
        return [cast.add_foe(state, sheet, feet, unseen=unseen) for _ in range(number)]


class Reveal(referee.Reveal):
    rule = "ASH-H03"
    advice = "They act from the next round."

    @staticmethod
    def unseen(state: State) -> list[Figure]:
        return [foe for foe in state.foes if foe.unseen and foe.is_alive]

    def arrive(self, state: State, foe: Figure) -> None:
        cast.arrive(state, foe)


class Remove(referee.Remove):
    def mend(self, play: Play[State]) -> None:
        if fight := play.state.fight:
            fight.pool, fight.drawn = (
                [each for each in ids if play.state.find(each)] for ids in (fight.pool, fight.drawn)
            )


class ChangeLight(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        label = "Leave the bright light" if state.is_bright else "Enter bright light"
        return Form(
            label, rule="ASH-051", button=label, help="It Dazzles anyone with Deathseer 2 or 3.", rare=True
        )

    def resolve(self, play: Play[State]) -> None:
        if play.state.is_bright:
            play.say("The party leaves the bright light.", rule="ASH-051")
        calendar.set_light(play, is_bright=not play.state.is_bright)


def _dead(state: State) -> list[Figure]:
    return [hero for hero in state.party if not hero.is_alive]


class Revive(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        fields = [pick_figure("hero", "Who", _dead(state), default=_dead(state)[0])]
        return Form(
            "Revive by some other means", fields, rule="ASH-043", button="Another way back", rare=True
        )

    def preview(self, view: State, hero: Figure) -> Preview:
        return Preview(f"{hero.label} comes back with full health, and no more Deathseer than before.")

    def resolve(self, play: Play[State], hero: Figure) -> None:
        revival.revive(play.state, hero)
        tell(play, hero, "is revived, without a Death Spring.", rule="ASH-G23")


class EndFight(referee.EndFight):
    rule = "ASH-G17"
    advice = "If the heroes have won, the foes leave the table. If the foes have, the downed die."

    def decide(self, state: State, victor: Victor) -> None:
        state.combat.victor = victor
