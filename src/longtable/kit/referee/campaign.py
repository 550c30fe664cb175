"""The part of the state that every refereed game shares."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from longtable.engine import Play, Refused, SeatId

REFEREE: SeatId = 0
MOST_FIGURES = 24
HEROES, FOES = "Heroes", "Foes"
"""The two sides. The referee plays the foes."""

Victor = Literal["heroes", "foes", "nobody"]


class Piece(Struct, kw_only=True):
    """A figure, as far as the table is concerned. Once it is seen, all of this is public."""

    id: str = ""
    called: str
    """What the players know it as."""
    letter: str = ""
    """Tells it from others called the same. The unseen are numbered instead."""
    is_hero: bool = False
    seat: SeatId = REFEREE
    by_bot: bool = False
    stand_in: bool = False
    """The referee acts for it, until the game says that its turn is over."""
    unseen: bool = False
    portrait: str = ""

    @property
    def label(self) -> str:
        return f"{self.called} {self.letter}" if self.letter else self.called

    def does(self, words: str) -> str:
        """Its name and what it does. A game whose figures may be groups makes the verb agree."""
        return f"{self.label} {words}"

    @property
    def runner(self) -> SeatId:
        """The seat that is asked what it does."""
        return REFEREE if self.stand_in else self.seat

    @property
    def is_delegated(self) -> bool:
        return self.by_bot and not self.stand_in

    @property
    def audience(self) -> list[SeatId] | None:
        """Who may hear what it does. None is everyone."""
        return [REFEREE] if self.unseen else None


class Picture(Struct, frozen=True):
    id: str
    title: str
    kind: Literal["map", "handout"]
    to: list[SeatId] | None = None


P = TypeVar("P", bound=Piece)


class Campaign(Struct, Generic[P], kw_only=True):
    names: list[str]
    empty: list[SeatId] = []
    figures: list[P] = []
    pictures: list[Picture] = []
    entered: int = 0
    """How many figures the players have seen."""
    prepared: int = 0
    """How many were ever unseen. That is a secret, so a view leaves it at 0."""
    record: list[Victor] = []
    """Who won each fight so far."""
    ahead: list[str] = []
    """The built-in encounters that are to follow, or that a bot would go on to."""
    closes: bool = False
    """Whether the game ends with a defeat, or with the last of those."""
    unattended: bool = False
    """Only bots play, so house limits are on."""

    @property
    def players(self) -> list[SeatId]:
        return [seat for seat in range(len(self.names)) if seat != REFEREE]

    @property
    def heroes(self) -> list[P]:
        return [figure for figure in self.figures if figure.is_hero]

    @property
    def foes(self) -> list[P]:
        return [figure for figure in self.figures if not figure.is_hero]

    @property
    def is_finished(self) -> bool:
        """Whether the fight that has just been recorded ends the game."""
        return self.closes and (self.record[-1] != "heroes" or not self.ahead)

    def find(self, figure_id: str | None) -> P | None:
        for figure in self.figures:
            if figure.id == figure_id:
                return figure
        return None

    def figure(self, figure_id: str) -> P:
        for figure in self.figures:
            if figure.id == figure_id:
                return figure
        found = self.find(figure_id)  # A game may keep figures elsewhere too.
        assert found is not None, f"The figure {figure_id} has left the table."
        return found

    def run_by(self, seat: SeatId) -> list[P]:
        return [figure for figure in self.figures if figure.runner == seat]

    def pictures_for(self, seat: SeatId | None) -> list[Picture]:
        return [each for each in self.pictures if each.to is None or seat == REFEREE or seat in each.to]

    def idlest_player(self) -> SeatId:
        """Who gets the next hero: of the players who are here, if any are, the one who runs fewest."""
        runners = [figure.runner for figure in self.figures]
        return min(self.players, key=lambda seat: (seat in self.empty, runners.count(seat)))

    def has_room(self) -> bool:
        """For a player's figure. The unseen are not counted, or a full table would give them away."""
        return sum(not each.unseen for each in self.figures) < MOST_FIGURES

    def check_a_players_room(self) -> None:
        if not self.has_room():
            self.check_room(1)

    def check_room(self, more: int) -> None:
        if len(self.figures) + more > MOST_FIGURES:
            raise Refused(f"There is no room: a table holds {MOST_FIGURES} figures.", rule="LT-10")

    def enter(self, figure: P) -> None:
        """IDs and letters are counted apart for the unseen, so that no gap gives one away."""
        self.prepared += figure.unseen
        self.entered += not figure.unseen
        figure.id = f"u{self.prepared}" if figure.unseen else f"f{self.entered}"
        self.figures.append(figure)
        self.call(figure, figure.called)

    def unveil(self, figure: P) -> None:
        """Show the players an unseen figure. It gets a new ID, so no pending step may hold the old one."""
        self.figures.remove(figure)
        figure.unseen, figure.letter = False, ""
        self.enter(figure)

    def call(self, figure: P, called: str) -> None:
        figure.called = called
        alike = [each for each in self.figures if each.called == called and each.unseen == figure.unseen]
        if len(alike) < 2:
            return
        if [each.letter for each in alike].count(figure.letter) > 1:
            figure.letter = ""
        marks = [str(number + 1) for number in range(MOST_FIGURES)] if figure.unseen else ascii_uppercase
        for each in alike:
            if not each.letter:
                taken = [other.letter for other in alike]
                each.letter = next(mark for mark in marks if mark not in taken)


C = TypeVar("C", bound=Campaign[Any])


def reseat(play: Play[Any], seat: SeatId, name: str | None) -> None:
    """For `Game.reseat`. A seat keeps its figures, whoever sits there."""
    campaign: Campaign[Any] = play.state
    campaign.empty = sorted({*campaign.empty, seat} - (set() if name is None else {seat}))
    campaign.names[seat] = name or campaign.names[seat]


def tell(play: Play[Any], figure: Piece, does: str, *, rule: str) -> None:
    """Log what a figure does, after its name, for those who can see it."""
    if play.is_heard:
        play.say(figure.does(does), rule=rule, to=figure.audience)


def roll_for(
    play: Play[Any], figure: Piece, sides: Sequence[int], why: str, names: Sequence[str] = ()
) -> list[int]:
    """Whoever runs the figure rolls, with real dice if they use them."""
    if not play.is_heard:
        return play.roll(sides, by=None, why=why)
    by = None if figure.is_delegated else figure.runner
    return play.roll(sides, by=by, why=f"{figure.label}'s {why}", names=names, seen_by=figure.audience)
