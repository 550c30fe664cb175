"""A table that goes on: heroes join it, and the referee closes it."""

from typing import Any, ClassVar

from longtable.engine import Content, Entries, Form, Play, Prompt, Refused, Result, SeatId, toggle
from longtable.kit.entries import chosen_entry, entry_field
from longtable.kit.referee.campaign import REFEREE, Campaign, Piece, tell
from longtable.kit.words import count

MOST_PLAYERS = 6
MOST_HEROES = 8

PLAY_ON = toggle(
    "play_on",
    "Play on afterwards",
    help="The table stays open, and the heroes go on as they are.",
    rule="LT-15",
)


class BringHero(Prompt[Any]):
    """A player's own hero, or one that the referee brings for whoever has fewest."""

    content: ClassVar[Content]

    whim = 0.05

    def enlist(self, state: Any, sheet: Any, entries: Entries, seat: SeatId) -> Piece:
        """Put an entry of the kind `hero` on the table."""
        raise NotImplementedError

    def form(self, state: Campaign[Any]) -> Form:
        hero, present = entry_field("hero", "Hero", self.content, "hero"), [h.called for h in state.heroes]
        hero.suggestions = sorted(hero.suggestions, key=lambda name: name in present)
        is_rare = bool(state.heroes if self.seat == REFEREE else state.run_by(self.seat))
        return Form("Bring a hero to the table", [hero], rule="LT-15", button="Bring a hero", rare=is_rare)

    def resolve(self, play: Play[Any], hero: str) -> None:
        state, (_, sheet, entries) = play.state, chosen_entry(hero, self.content, "hero")
        if len(state.heroes) >= MOST_HEROES:
            raise Refused(f"The party has {MOST_HEROES} heroes, which is the most.", rule="LT-15")
        state.check_a_players_room()
        seat = state.idlest_player() if self.seat == REFEREE else self.seat
        figure = self.enlist(state, sheet, entries, seat)
        tell(play, figure, f"joins the party, run by {state.names[seat]}.", rule="LT-15")


class Close(Prompt[Any]):
    fight: ClassVar[str] = "fight"
    """The book's word for one."""

    whim = 0

    def tally(self, state: Any) -> str:
        """A sentence on how the heroes fared."""
        fought = count(len(state.record), self.fight)
        return f"The heroes won {state.record.count('heroes')} of {fought}." if state.record else ""

    def form(self, state: Campaign[Any]) -> Form:
        advice, label = "The table can still be read, but nobody can play on.", "End the campaign"
        return Form(label, rule="LT-15", button=label, help=advice, grave=True, rare=True)

    def resolve(self, play: Play[Any]) -> None:
        says = f"The campaign is over. {self.tally(play.state)}".rstrip()
        play.heading(says, rule="LT-15")
        play.finish(Result([], None, says, how="closed"))
