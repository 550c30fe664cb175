"""What may be done at any time. Most of it is the Guide's."""

from collections.abc import Sequence

from longtable.engine import Prompt, SeatId
from longtable.games.sky_and_sea.rules.acts import is_over
from longtable.games.sky_and_sea.rules.guide import amending, figures, scene
from longtable.games.sky_and_sea.rules.holds import LetGo
from longtable.games.sky_and_sea.rules.interlude import BringHero
from longtable.games.sky_and_sea.state import State
from longtable.kit import referee
from longtable.kit.referee import REFEREE


class Speak(referee.Speak):
    rule = "SKY-036"
    suggestions = ("Who goes there?", "Stay close.", "Behind you!", "We mean no harm.")


def anytime(state: State, seat: SeatId) -> Sequence[Prompt[State]]:
    releases = [LetGo(seat, figure.id) for figure in state.run_by(seat) if figure.holding]
    if seat != REFEREE:
        hands_over = any(figure.seat == seat for figure in state.figures)
        return [*releases, Speak(seat), *[referee.HandOver(seat)] * hands_over]
    tools: dict[type[Prompt[State]], object] = {
        amending.Amend: True,
        figures.AddFoes: True,
        figures.Reveal: state.foes,
        referee.HandOver: state.figures,
        Speak: True,
        scene.NamePrice: scene.scouts(state),
        scene.LayOut: True,
        referee.ShowPicture: True,
        BringHero: True,
        figures.Give: state.figures,
        figures.TakeAway: figures.belongings(state),
        figures.Remove: state.figures,
        referee.PutAway: state.pictures,
        scene.EndBattle: not is_over(state),
    }
    return [*releases, *(kind(seat) for kind, is_open in tools.items() if is_open)]
