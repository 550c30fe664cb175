"""Each Faction declares its result, and the table has the last word on it."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from longtable.engine import Ask, Choice, Form, Pick, Play, Prompt, SeatId, Vote, Window, toggle
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.narration import lines, telling
from longtable.games.blood_red_sands.rules.ordeal.objectives import criterion
from longtable.games.blood_red_sands.state import Goal, Player, Sands, State
from longtable.kit import listed


class NextToDeclare(Choice[State, SeatId]):
    """From the fewest VP up. The Record Keeper breaks ties."""

    def choices(self, state: State) -> Sequence[SeatId]:
        waiting = [player for player in state.factions if player.seat not in state.tale.declared]
        return [player.seat for player in waiting if player.vp == min(each.vp for each in waiting)]

    def form(self, state: State) -> Form:
        seats = self.choices(state)
        return Form(
            "These Factions are tied: who declares their result first?",
            [Pick("choice", "Next", seats, say=state.name, default=seats[0])],
            rule="BRS-159",
            button="Call on them",
            help="The order changes no score.",
        )

    def resolve(self, play: Play[State], choice: SeatId) -> None:
        play.state.tale.declared.append(choice)
        play.then(Declare(choice), NextToDeclare(self.seat))


def _result_of(player: Player, whose: str = "their") -> str:
    met = "met" if player.objective_met else "did not meet"
    sorcery = "Sorcery" if player.has_used_sorcery else "no Sorcery"
    return f"{met} {whose} Objective, and used {sorcery}"


def _objective_in_full(table: Sands, seat: SeatId) -> str:
    agenda = table.agenda(seat)
    assert agenda is not None
    target = "" if agenda.target is None else table.players[agenda.target].faction or "the hero"
    return " ".join([agenda.objective, *agenda.notes, criterion(agenda.goal, agenda.amount, target)])


class Declare(Ask[State]):
    def form(self, state: Sands) -> Form:
        player = state.players[self.seat]
        is_met = bool(player.objective_met)
        cases = lines(state, TALES.successes if is_met else TALES.failures, faction=player.faction)
        return Form(
            f"Declare your result: you {_result_of(player, 'your')}",
            [
                telling("State your case", cases, "BRS-159"),
                toggle("met", "I met my Objective", default=is_met, folded=True, rule="BRS-H06"),
                toggle(
                    "sorcery", "I used Sorcery", default=player.has_used_sorcery, folded=True, rule="BRS-161"
                ),
            ],
            rule="BRS-159",
            button="Declare it",
            help=f"{_objective_in_full(state, self.seat)} If you claim another result, the table votes.",
        )

    def resolve(self, play: Play[State], words: str, met: bool, sorcery: bool) -> None:
        player = play.state.players[self.seat]
        faction = f"{player.faction} ({player.alignment})" if player.alignment else player.faction
        play.say(f"{faction} {_result_of(player)}. The Objective: {player.objective}", rule="BRS-159")
        play.quote(self.seat, words, rule="BRS-159")
        if met != player.objective_met:
            _put_to_vote(play, self.seat, Matter(self.seat, "objective"))
        if sorcery != player.has_used_sorcery:
            _put_to_vote(play, self.seat, Matter(self.seat, "sorcery"))


class Matter(Struct, frozen=True):
    """One half of a Faction's result. Each is voted on once at most."""

    seat: SeatId
    over: Literal["objective", "sorcery"]

    @property
    def id(self) -> str:
        return f"{self.over}-{self.seat}"

    def voted_on(self, table: Sands) -> list[SeatId]:
        return table.tale.voted_on if self.over == "objective" else table.tale.sorcery_voted_on

    def claim(self, table: Sands) -> str:
        """The opposite of what the sheets say."""
        player = table.players[self.seat]
        if self.over == "sorcery":
            return f"{player.faction} used {'no Sorcery' if player.has_used_sorcery else 'Sorcery'}"
        return f"{player.faction} {'did not meet' if player.objective_met else 'met'} their Objective"


def _put_to_vote(play: Play[State], by: SeatId, matter: Matter) -> None:
    state = play.state
    matter.voted_on(state).append(matter.seat)
    play.say(f"{state.name(by)} holds that {matter.claim(state)}.", rule="BRS-H06")
    play.then(Overrule(matter, voters=[seat for seat in state.left_of(by) if seat != matter.seat]))


class Overrule(Vote[State]):
    """As in a Challenge, it takes more standing than sitting. Whoever called the vote is standing."""

    matter: Matter

    rule, yes, no = "BRS-H06", "Stand: I do", "Sit: I do not"

    def question(self, state: State) -> str:
        return f"Whatever the sheets say, do you hold that {self.matter.claim(state)}?"

    def advice(self, state: State) -> str:
        if self.matter.over == "sorcery":
            return f"Neither creating nor using any is worth {state.figures.purity_vp} VP."
        return _objective_in_full(state, self.matter.seat)

    def run(self, play: Play[State]) -> None:
        state, player = play.state, play.state.players[self.matter.seat]
        standing = 1 + sum(self.ballots.values())
        sitting = len(state.players) - standing
        tally = f"{standing} standing to {sitting} sitting"
        if standing <= sitting:
            play.say(f"{tally}: the result is as the sheets have it.", rule=self.rule)
            return
        play.say(f"{tally}: the table rules that {self.matter.claim(state)}.", rule=self.rule)
        if self.matter.over == "sorcery":
            player.has_used_sorcery = not player.has_used_sorcery
        else:
            state.tale.overruled.append(player.seat)
            _overturn(play, player)


def _overturn(play: Play[State], player: Player) -> None:
    """And with it the result of whoever Opposes them, unless the table has ruled on that too."""
    state = play.state
    player.objective_met = not player.objective_met
    for other in state.factions:
        agenda = state.agendas[other.seat]
        opposes = agenda.goal is Goal.OPPOSE and agenda.target == player.seat
        if opposes and other.objective_met == player.objective_met and other.seat not in state.tale.overruled:
            play.say(f"So {Matter(other.seat, 'objective').claim(state)}.", rule="BRS-051")
            _overturn(play, other)


class LastWord(Window[State]):
    rule = "BRS-159"
    topic = "results"
    go_on = "Write the scores"

    def question(self, state: State, seat: SeatId) -> str:
        return "Every Faction has declared. Do you dispute any result?"

    def advice(self, state: State, seat: SeatId) -> str:
        met = [player.faction for player in state.factions if player.objective_met]
        pure = [player.faction for player in state.factions if not player.has_used_sorcery]
        return f"Met their Objective: {listed(met) or 'none'}. Used no Sorcery: {listed(pure) or 'none'}."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        disputes = [Dispute(player.seat) for player in state.players]
        return [dispute for dispute in disputes if dispute.matters(state)]


class Dispute(Prompt[State]):
    whim = 0.1

    def matters(self, table: Sands) -> list[Matter]:
        seats = [player.seat for player in table.factions if player.seat != self.seat]
        matters = [Matter(seat, "objective") for seat in seats] + [Matter(seat, "sorcery") for seat in seats]
        return [matter for matter in matters if matter.seat not in matter.voted_on(table)]

    def form(self, state: State) -> Form:
        matters = self.matters(state)
        return Form(
            "Dispute a result",
            [
                Pick("matter", "You hold that", matters, say=lambda m: m.claim(state), default=matters[0]),
                telling("Your case", SUGGEST.objections, "BRS-159", required=True),
            ],
            rule="BRS-159",
            button="Dispute one",
            help="The table votes on it.",
        )

    def resolve(self, play: Play[State], matter: Matter, words: str) -> None:
        _put_to_vote(play, self.seat, matter)
        play.quote(self.seat, words, rule="BRS-159")
