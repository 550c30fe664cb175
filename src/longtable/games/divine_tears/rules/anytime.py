"""What a seat may do at any time."""

from longtable.engine import Form, Play, Prompt, SeatId, toggle
from longtable.games.divine_tears.rules import forces, organiser, rulings
from longtable.games.divine_tears.rules.lists import open_lists
from longtable.games.divine_tears.state import State, Way


def anytime(state: State, seat: SeatId) -> list[Prompt[State]]:
    prompts = rulings.queued(state, seat) + open_lists(state, seat)
    if state.players[seat].side and not state.is_lone_mission:
        prompts.append(Preferences(seat))
    return prompts + organiser.tools(state, seat) if seat == state.organiser else prompts


def reseat(play: Play[State], seat: SeatId, name: str | None) -> None:
    """A seat keeps its alliance and its companies. Whoever comes is asked afresh how they fight."""
    player = play.state.players[seat]
    player.name, player.way, player.is_away = name or player.name, None, False


class Preferences(Prompt[State]):
    whim = 0.1

    def form(self, state: State) -> Form:
        player = state.players[self.seat]
        away = toggle("away", "I am away: a bot plays for me", default=player.is_away, rule=organiser.RULE)
        button = "I am back" if player.is_away else "How I play"
        return Form(
            "How you play",
            [forces.way_field(player.way), away],
            rule="DT-G43",
            button=button,
            rare=not player.is_away,
        )

    def resolve(self, play: Play[State], way: Way, away: bool) -> None:
        player = play.state.players[self.seat]
        player.way, player.is_away = way, away
        says = f"{player.name} is away, and a bot stands in." if away else forces.said_way(player.name, way)
        play.say(says, rule="DT-G43")
