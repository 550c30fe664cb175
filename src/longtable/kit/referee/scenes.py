"""The referee's say over a scene: setting it, adding and revealing foes, and ending its fight."""

from collections.abc import Sequence
from typing import Any, ClassVar

from longtable.engine import Content, Entries, Field, Form, Number, Picks, Play, Prompt, Result, Step, toggle
from longtable.kit.entries import chosen_entry, entry_field
from longtable.kit.fields import choose
from longtable.kit.referee.campaign import FOES, HEROES, REFEREE, Campaign, Piece, Victor, tell
from longtable.kit.referee.figures import named

_VICTORS: dict[Victor, str] = {"heroes": "The heroes", "foes": "The foes", "nobody": "Nobody"}


class Curtain(Step[Any]):
    """The first step of a table. It shows the scene that the scenario has staged, if any."""

    free_play: ClassVar[type[Step[Any]]]
    """The step that follows, and stays beneath every fight."""

    def describe(self, play: Play[Any]) -> None:
        raise NotImplementedError

    def run(self, play: Play[Any]) -> None:
        if play.state.figures:
            self.describe(play)
        else:
            play.heading("The table is open", rule="LT-15")
        play.then(self.free_play())


class SetScene(Prompt[Any]):
    """An entry of the kind `encounter` takes the last scene's place."""

    content: ClassVar[Content]
    rule: ClassVar[str]

    whim = 0.2

    def stage(self, play: Play[Any], encounter: Any, entries: Entries, *, with_heroes: bool) -> None:
        """Check that there is room, set it out and describe it."""
        raise NotImplementedError

    def form(self, state: Campaign[Any]) -> Form:
        encounter = entry_field("encounter", "Encounter", self.content, "encounter")
        encounter.suggestions = list(dict.fromkeys([*state.ahead, *encounter.suggestions]))
        fields = [encounter, *[toggle("with_heroes", "Bring its heroes", default=True)] * (not state.heroes)]
        advice = "Choose an encounter, or make a scene of your own. Talk and rolls are free."
        return Form("Set the next scene", fields, rule=self.rule, button="Set the scene", help=advice)

    def resolve(self, play: Play[Any], encounter: str, with_heroes: bool = False) -> None:
        _, chosen, entries = chosen_entry(encounter, self.content, "encounter")
        self.stage(play, chosen, entries, with_heroes=with_heroes)


class AddFoes(Prompt[Any]):
    """Some entries of the kind `foe` join the scene, in view or unseen."""

    content: ClassVar[Content]
    advice: ClassVar[str] = ""
    how_many: ClassVar[Number] = Number("number", "How many", 1, 6, default=1)

    whim = 0.03

    def where(self, state: Any) -> Sequence[Field]:
        """What else is asked. The answers reach `add`."""
        raise NotImplementedError

    def add(
        self, state: Any, sheet: Any, entries: Entries, number: int, *args: Any, **answer: Any
    ) -> list[Any]:
        """Check that there is room, and put them on the table. The answer has `unseen`."""
        raise NotImplementedError

    def form(self, state: Campaign[Any]) -> Form:
        foe = entry_field("foe", "Foe", self.content, "foe")
        unseen = toggle("unseen", "Unseen by the players", rule="LT-11")
        fields = [foe, self.how_many, *self.where(state), unseen]
        return Form("Add foes", fields, rule="LT-10", button="Add foes", help=self.advice)

    def resolve(self, play: Play[Any], foe: str, number: int, **answer: Any) -> None:
        _, sheet, entries = chosen_entry(foe, self.content, "foe")
        for figure in self.add(play.state, sheet, entries, number, **answer):
            does, rule = ("lies in wait.", "LT-11") if figure.unseen else ("appears.", "LT-10")
            tell(play, figure, does, rule=rule)


class Reveal(Prompt[Any]):
    rule: ClassVar[str] = "LT-11"
    advice: ClassVar[str] = ""

    @staticmethod
    def unseen(state: Any) -> list[Any]:
        """The foes that could be revealed."""
        return [foe for foe in state.foes if foe.unseen]

    def arrive(self, state: Any, foe: Any) -> None:
        """Fit a foe that has just been unveiled into the scene."""

    def form(self, state: Campaign[Any]) -> Form:
        unseen = self.unseen(state)
        fields = [Picks("foes", "Foes", unseen, say=named, min=1, default=unseen)]
        return Form("Reveal foes", fields, rule=self.rule, button="Reveal", help=self.advice)

    def resolve(self, play: Play[Any], foes: list[Piece]) -> None:
        play.reveal()
        for foe in foes:
            play.state.unveil(foe)
            self.arrive(play.state, foe)
            tell(play, foe, "appears.", rule=self.rule)


class EndFight(Prompt[Any]):
    """For a flight, a surrender or a truce."""

    fight: ClassVar[str] = "fight"
    """The book's word for one."""
    rule: ClassVar[str]
    advice: ClassVar[str] = ""

    whim = 0

    def decide(self, state: Any, victor: Victor) -> None:
        raise NotImplementedError

    def form(self, state: Campaign[Any]) -> Form:
        label, fields = f"End the {self.fight}", [choose("victor", "Who has won", _VICTORS)]
        return Form(label, fields, rule=self.rule, button=label, help=self.advice, rare=True)

    def resolve(self, play: Play[Any], victor: Victor) -> None:
        self.decide(play.state, victor)
        play.say(f"{play.state.names[REFEREE]} ends the {self.fight}.", rule=self.rule)


def result_of(state: Campaign[Any], victor: Victor, says: str, *, how: str, capped: bool = False) -> Result:
    """The game's, when a fight ends it."""
    winners = {"heroes": state.players, "foes": [REFEREE], "nobody": []}[victor]
    return Result(winners, {"heroes": HEROES, "foes": FOES}.get(victor), says, capped, how)
