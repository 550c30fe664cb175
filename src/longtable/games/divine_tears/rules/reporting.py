"""A battle with miniatures: scoring it round by round or all at once, and agreeing on its result."""

from collections.abc import Sequence
from random import Random
from typing import Any

from longtable.engine import Field, Form, Number, Pick, Play, Preview, Prompt, Refused
from longtable.games.divine_tears.rules import endings, scoring
from longtable.games.divine_tears.rules.steps import BattlePrompt, BattleStep
from longtable.games.divine_tears.state import Battle, Force, Mark, Progress, State, Status
from longtable.kit import listed

MOST_ELIXIR = 200
MOST_MP = 20_000
NOBODY = "Nobody"
_RAW_SCORES = "Give the scores before any doubling or cap."


class KeepScore(BattleStep):
    """Any commander may score a round. If all leave it to the others, a quick battle settles the rest."""

    during = Progress.TABLE
    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        battle = self.battle(state)
        return [
            ScoreRound(seat, battle.id, battle.round) for seat in battle.seats if seat not in battle.silent
        ]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        battle = self.battle(state)
        return [
            prompt
            for seat in battle.seats
            for prompt in (
                FinalResult(seat, battle.id),
                ScoreRound(seat, battle.id, battle.round)
                if seat in battle.silent
                else StandBack(seat, battle.id),
            )
        ] + _corrections(battle)

    def run(self, play: Play[State]) -> None:
        battle = self.battle(play.state)
        battle.progress, battle.is_quick = Progress.QUICK, True
        play.say(f"Nobody is scoring {battle.title}, so a quick battle settles it.", rule="DT-G44")


class ScoreRound(BattlePrompt):
    round: int

    def _picks(self, state: State) -> list[Pick]:
        """One for each thing that can be ticked. It starts as it was ticked before, or else as it is held."""
        battle = self.battle(state)
        subjects: dict[str, list[Mark]] = {}
        for mark in scoring.possible_marks(state.mission(battle.mission), battle):
            subjects.setdefault(mark.subject, []).append(mark)
        ticked = [Mark(spot.holder, "holds", spot.id) for spot in battle.spots]
        if self.round <= len(battle.sheet):
            ticked = battle.sheet[self.round - 1]
        return [
            Pick(
                subject,
                battle.spot(subject).label if marks[0].deed == "holds" else marks[0].side,
                marks,
                say=lambda mark: f"{mark.side} {scoring.wording(battle, mark)}",
                default=next((mark for mark in marks if mark in ticked), None),
                optional=True,
            )
            for subject, marks in subjects.items()
        ]

    def form(self, state: State) -> Form:
        title = self.battle(state).title
        return Form(
            f"{title}, round {self.round}: tick who holds what",
            [*self._picks(state), self.fixture(state)],
            rule="DT-G19",
            button=self.button(state, f"Score round {self.round}"),
            help="Do it at the end of each control phase, for all sides. One phone is enough.",
        )

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        def likely(marks: Sequence[Mark]) -> Mark | None:
            mark = rng.choice(marks)
            return mark if rng.random() < (0.7 if mark.deed == "holds" else 0.04) else None

        return {pick.name: likely(pick.options) for pick in self._picks(state)}

    def preview(self, view: State, fixture: Battle, **ticks: Mark | None) -> Preview:
        mission, marks = view.mission(fixture.mission), [mark for mark in ticks.values() if mark]
        gains = [
            f"{each.side} scores {scoring.gain(mission, fixture, each, marks)}." for each in fixture.standing
        ]
        is_blind = any(mark.deed == "holds" and fixture.spot(mark.target).is_unknown for mark in marks)
        return Preview(
            " ".join(gains) + " What is turned up comes on top." * is_blind, f"Score round {self.round}"
        )

    def resolve(self, play: Play[State], fixture: Battle, **ticks: Mark | None) -> None:
        marks = [mark for mark in ticks.values() if mark]
        for mark in marks:
            if mark.deed == "holds" and Mark(mark.side, "falls", fixture.id) in marks:
                held = fixture.spot(mark.target).label
                raise Refused(f"It cannot be that {mark.side} holds {held} and is wiped out. Untick one.")
        fixture.sheet[self.round - 1 : self.round] = [marks]
        scoring.score(play, fixture, marks)
        fixture.agreed = [self.seat]
        endings.end_round(play, fixture)


def scored_rounds(battle: Battle) -> int:
    """A battle stays in its last round once it has ended."""
    return min(len(battle.sheet), battle.round - (battle.progress is Progress.TABLE))


def _corrections(battle: Battle) -> list[Prompt[State]]:
    return [CorrectRound(seat, battle.id) for seat in battle.seats if scored_rounds(battle)]


class CorrectRound(BattlePrompt):
    """Go back to a wrong tick. Each round from there comes up again as it was ticked."""

    whim = 0.02

    def form(self, state: State) -> Form:
        battle = self.battle(state)
        rounds = range(1, scored_rounds(battle) + 1)
        return Form(
            f"{battle.title}: which round is wrong?",
            [Pick("round", "Round", rounds, say="Round {}".format, default=rounds[-1]), self.fixture(state)],
            rule="DT-H03",
            button=f"Correct a round of {battle.title}",
            grave=True,
            rare=True,
        )

    def preview(self, view: State, round: int, fixture: Battle) -> Preview:
        later = ", and so does each later round" * (round < scored_rounds(fixture))
        return Preview(f"Round {round} comes up again as it was ticked{later}.", f"Go back to round {round}")

    def resolve(self, play: Play[State], round: int, fixture: Battle) -> None:
        scoring.rewind(play.state.mission(fixture.mission), fixture, round)
        fixture.progress, fixture.winner, fixture.outcome, fixture.agreed = Progress.TABLE, "", "", []
        fixture.silent = [seat for seat in fixture.silent if seat != self.seat]
        play.say(f"{play.state.name(self.seat)} takes {fixture.title} back to round {round}.", rule="DT-H03")


class StandBack(BattlePrompt):
    whim = 0.05

    def form(self, state: State) -> Form:
        battle = self.battle(state)
        is_last = all(seat in battle.silent for seat in battle.seats if seat != self.seat)
        return Form(
            f"{battle.title}: stop keeping score?",
            [self.fixture(state)],
            rule="DT-G43",
            button=f"Settle {battle.title} by quick battle"
            if is_last
            else f"Let the others score {battle.title}",
            help="Nobody else is scoring, so our quick battle takes over from here."
            if is_last
            else "You will still be asked to confirm the result.",
            grave=True,
            rare=True,
        )

    def resolve(self, play: Play[State], fixture: Battle) -> None:
        fixture.silent.append(self.seat)
        play.say(
            f"{play.state.name(self.seat)} leaves the scoring of {fixture.title} to others.", rule="DT-G43"
        )


class FinalResult(BattlePrompt):
    """The short form. It also corrects a result that has been claimed."""

    whim = 0.1

    def fields(self, state: State) -> list[Field]:
        battle, fields = self.battle(state), list[Field]()
        forces = [force for force in battle.forces if force.status is not Status.FORFEITED]
        for force in forces:
            side, elixir, mp = force.side, min(force.elixir, MOST_ELIXIR), min(force.mp, MOST_MP)
            fields.append(Number(f"elixir_{side.lower()}", f"{side}: Elixir", 0, MOST_ELIXIR, default=elixir))
            fields.append(Number(f"mp_{side.lower()}", f"{side}: MP", 0, MOST_MP, default=mp))
        fates = [Status.STANDING, Status.RETREATED, Status.WIPED_OUT]
        for force in forces:
            name, label = f"status_{force.side.lower()}", f"{force.side} left the field"
            fields.append(Pick(name, label, fates, say=_FATES.__getitem__, default=force.status, folded=True))
        winners = [*(force.side for force in forces), NOBODY]
        winner = Pick("winner", "Winner of a tie", winners, optional=True, folded=True)
        return [*fields, winner, self.fixture(state)]

    def form(self, state: State) -> Form:
        battle = self.battle(state)
        is_claimed = battle.progress is Progress.CLAIMED
        return Form(
            f"{battle.title}: the final result",
            self.fields(state),
            rule="DT-G43",
            button=f"Correct the result of {battle.title}" if is_claimed else f"Report {battle.title}",
            help=_RAW_SCORES,
            rare=True,
        )

    def _statuses(self, battle: Battle, answer: dict[str, Any]) -> dict[str, Status]:
        return {
            force.side: answer.get(f"status_{force.side.lower()}", force.status) for force in battle.forces
        }

    def winner(self, battle: Battle, answer: dict[str, Any]) -> Force | None:
        """Whoever has the most Elixir of those still on the field. A tie needs its winner named."""
        statuses, named = self._statuses(battle, answer), answer["winner"]
        standing = [side for side, status in statuses.items() if status is Status.STANDING]
        able = standing or [side for side, status in statuses.items() if status is Status.WIPED_OUT]
        scores = {side: answer[f"elixir_{side.lower()}"] for side in able}
        leaders = [side for side in able if scores[side] == max(scores.values())]
        if len(leaders) > 1 and not named:
            raise Refused(f"{listed(leaders)} are tied on Elixir. Name the winner of the tie.")
        if named and named not in leaders + [NOBODY] * (len(leaders) != 1):
            raise Refused(f"By that result {named} cannot be the winner: the most Elixir on the field wins.")
        return None if named == NOBODY or not leaders else battle.force(named or leaders[0])

    def preview(self, view: State, fixture: Battle, **answer: Any) -> Preview:
        winner = self.winner(fixture, answer)
        return Preview(
            f"{_RAW_SCORES} By these, {winner.side if winner else 'nobody'} wins.", "Send the result"
        )

    def resolve(self, play: Play[State], fixture: Battle, **answer: Any) -> None:
        winner, statuses = self.winner(fixture, answer), self._statuses(fixture, answer)
        for force in fixture.forces:
            force.elixir = answer.get(f"elixir_{force.side.lower()}", force.elixir)
            force.mp = answer.get(f"mp_{force.side.lower()}", force.mp)
            force.status = statuses[force.side]
        fixture.agreed = [self.seat]
        endings.decide(play, fixture, winner, f"by {play.state.name(self.seat)}'s report", "DT-G43")


_FATES = {Status.STANDING: "No", Status.RETREATED: "Retreated", Status.WIPED_OUT: "Wiped out"}


class AwaitAgreement(BattleStep):
    during = Progress.CLAIMED
    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        battle = self.battle(state)
        claim = str([(force.elixir, force.mp, force.status.value) for force in battle.forces]) + battle.winner
        return [ConfirmResult(seat, battle.id, claim) for seat in battle.seats if seat not in battle.agreed]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        battle = self.battle(state)
        return [*_corrections(battle), *(FinalResult(seat, battle.id) for seat in battle.seats)]

    def run(self, play: Play[State]) -> None:
        self.battle(play.state).progress = Progress.AFTERMATH


class ConfirmResult(BattlePrompt):
    claim: str
    """A corrected result is a new question, so nobody confirms one that they have not seen."""

    def form(self, state: State) -> Form:
        battle = self.battle(state)
        scores = [
            f"{each.side}: {each.elixir} Elixir, {each.mp:,} MP, {each.status}." for each in battle.forces
        ]
        return Form(
            f"{battle.title}: {battle.outcome}. Is that right?",
            [self.fixture(state)],
            rule="DT-G43",
            button=self.button(state, "Confirm the result"),
            help=" ".join(scores),
            grave=True,
        )

    def resolve(self, play: Play[State], fixture: Battle) -> None:
        fixture.agreed.append(self.seat)
        play.say(f"{play.state.name(self.seat)} confirms the result of {fixture.title}.", rule="DT-G43")
