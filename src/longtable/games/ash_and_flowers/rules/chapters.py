"""Moving the Augur Clock by hand, at a table that has no adventure to do it."""

from typing import ClassVar

from longtable.engine import Form, Number, Play, Preview, Prompt, Refused, Text, Vote, toggle
from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.rules import clock
from longtable.games.ash_and_flowers.state import State
from longtable.kit import choose, count
from longtable.kit.referee import REFEREE


class EndChapter(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        augur = clock.clock_of(state)
        usual = augur.costs[0] if augur.costs else FIGURES.chapter_units
        fields = [
            Number("cost", "Units that it took", 0, FIGURES.clock_units, default=usual),
            toggle("is_last", "It is the last: read the ending", default=len(augur.costs) <= 1),
        ]
        return Form(f"End chapter {augur.chapter}", fields, rule="ASH-002", button="End the chapter")

    def preview(self, view: State, cost: int, is_last: bool) -> Preview:
        left = clock.units_after(clock.clock_of(view), cost)
        return Preview(f"That leaves {count(left, 'unit')}." + " The campaign ends." * (is_last or not left))

    def resolve(self, play: Play[State], cost: int, is_last: bool) -> None:
        augur = clock.clock_of(play.state)
        augur.costs = [cost, *(augur.costs[1:] or [FIGURES.chapter_units])]
        clock.end_chapter(play, is_last=is_last)


class ClaimTask(Prompt[State]):
    """Anyone may say that a task is complete, and the players decide. Only the referee sets its worth."""

    whim = 0.05

    def form(self, state: State) -> Form:
        kinds = {"ally": "An ally is bolstered", "story": "The story itself"}
        kinds |= {"task": "Another task"} if self.seat == REFEREE else {}
        fields = [
            choose("kind", "What", kinds, default="ally"),
            Text(
                "name",
                "Who or what",
                ["A new ally"],
                required=True,
                max=36,
                when=("kind", ["ally", "task"]),
            ),
        ]
        if self.seat == REFEREE:
            most, usual = FIGURES.clock_units, FIGURES.ally_units
            fields.append(
                Number("units", "Units won", 0, most, default=usual, when=("kind", ["ally", "task"]))
            )
        return Form(
            "Put it to the group that a task is complete", fields, rule="ASH-004", button="A task is done"
        )

    def resolve(self, play: Play[State], kind: str, name: str | None, units: int | None = None) -> None:
        state = play.state
        units = FIGURES.ally_units * (kind == "ally") if units is None else units
        if kind == "ally" and name in clock.clock_of(state).allies:
            raise Refused(f"{name} is an ally already.", rule="ASH-003")
        voters = [seat for seat in state.players if seat not in state.empty]
        ballots = {self.seat: True} if self.seat in voters else {}
        play.then(IsItDone(voters=voters, ballots=ballots, kind=kind, name=name or "The story", units=units))


class IsItDone(Vote[State], kw_only=True):
    kind: str
    name: str
    units: int

    rule: ClassVar[str] = "ASH-004"

    def question(self, state: State) -> str:
        return f"{self.name}: is it {'a bolstered ally' if self.kind == 'ally' else 'complete'}?"

    def run(self, play: Play[State]) -> None:
        ayes = sum(self.ballots.values())
        is_done = 2 * ayes >= len(self.voters)
        verdict = "complete" if is_done else "not yet complete"
        play.say(
            f"{self.name}: {verdict}, by {count(ayes, 'vote')} to {len(self.voters) - ayes}.", rule=self.rule
        )
        if is_done and self.kind == "ally":
            clock.bolster(play, self.name, self.units)
        elif is_done:
            clock.win_units(play, self.units)
            clock.clock_of(play.state).finished |= self.kind == "story"
