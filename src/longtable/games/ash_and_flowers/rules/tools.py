"""What may be done at any time. Most of it is the referee's."""

from collections.abc import Sequence

from longtable.engine import Form, Number, Pick, Picks, Play, Preview, Prompt, SeatId, toggle
from longtable.games.ash_and_flowers.content import CONTENT
from longtable.games.ash_and_flowers.rules import calendar, cast, revival
from longtable.games.ash_and_flowers.rules.amending import Amend
from longtable.games.ash_and_flowers.rules.interlude import BringHero
from longtable.games.ash_and_flowers.state import Figure, State, Victor
from longtable.kit import chosen_entry, entry_field, referee
from longtable.kit.referee import REFEREE, pick_figure, tell

MOST_AT_ONCE = 6


class Speak(referee.Speak):
    rule = "LT-15"
    suggestions = ("Stay together.", "Watch the cards.", "We are running out of time.")


def anytime(state: State, seat: SeatId) -> Sequence[Prompt[State]]:
    if seat != REFEREE:
        return [Speak(seat), *[referee.HandOver(seat)] * any(each.seat == seat for each in state.figures)]
    tools: dict[type[Prompt[State]], object] = {
        Amend: True,
        AddFoes: True,
        Reveal: _unseen(state),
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


class AddFoes(Prompt[State]):
    whim = 0.03

    def form(self, state: State) -> Form:
        fields = [
            entry_field("foe", "Foe", CONTENT, "foe"),
            Number("number", "How many", 1, MOST_AT_ONCE, default=1),
            Number("feet", "Feet from the party's line", 5, 95, default=30),
            toggle("unseen", "Unseen by the players", rule="ASH-H03"),
        ]
        return Form(
            "Add foes", fields, rule="LT-10", button="Add foes", help="Newcomers act from the next round."
        )

    def resolve(self, play: Play[State], foe: str, number: int, feet: int, unseen: bool) -> None:
        sheet = chosen_entry(foe, CONTENT, "foe").entry
        play.state.check_room(number)
        for figure in [cast.add_foe(play.state, sheet, feet, unseen=unseen) for _ in range(number)]:
            tell(play, figure, "lies in wait." if unseen else "appears.", rule="LT-11" if unseen else "LT-10")


def _unseen(state: State) -> list[Figure]:
    return [foe for foe in state.foes if foe.unseen and foe.is_alive]


class Reveal(Prompt[State]):
    def form(self, state: State) -> Form:
        fields = [Picks("foes", "Foes", _unseen(state), say=referee.named, min=1, default=_unseen(state))]
        return Form(
            "Reveal foes", fields, rule="ASH-H03", button="Reveal", help="They act from the next round."
        )

    def resolve(self, play: Play[State], foes: list[Figure]) -> None:
        for foe in foes:
            cast.come_into_view(play, foe)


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


_VICTORS: dict[Victor, str] = {"party": "The party", "foes": "The foes", "nobody": "Nobody"}


class EndFight(Prompt[State]):
    whim = 0

    def form(self, state: State) -> Form:
        fields = [Pick("victor", "Who has won", list(_VICTORS), say=_VICTORS.__getitem__, default="party")]
        advice = "If the party has won, the foes leave the table. If the foes have, the downed die."
        return Form("End the fight", fields, rule="ASH-G17", button="End the fight", help=advice, rare=True)

    def resolve(self, play: Play[State], victor: Victor) -> None:
        play.state.combat.victor = victor
        play.say("The referee ends the fight.", rule="ASH-G17")
