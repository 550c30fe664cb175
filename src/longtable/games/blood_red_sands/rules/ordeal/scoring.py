"""When play stops: the hero's fall, each Faction's declaration, the table's last word on it, and the scores."""

from collections.abc import Sequence
from typing import Literal

from longtable.engine import Ask, Choice, Form, Pick, Play, Prompt, SeatId, Step, Vote, Window, toggle
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.ending import PlayStops
from longtable.games.blood_red_sands.rules.narration import lines, telling
from longtable.games.blood_red_sands.rules.ordeal.chronicler import clear_offers
from longtable.games.blood_red_sands.rules.ordeal.objectives import test_of, verdict
from longtable.games.blood_red_sands.rules.ordeal.unveiling import meet
from longtable.games.blood_red_sands.rules.yielding import clear_away
from longtable.games.blood_red_sands.state import Ending, Goal, Player, Record, Sands, Score, State
from longtable.kit import listed

Matter = Literal["objective", "sorcery"]


def ending_of(table: Sands) -> Ending:
    """A Witch King who falls has lost, whatever became of the hero (BRS-185)."""
    if table.is_a("final") and table.king.fate:
        return Ending.KING_DEAD if table.king.fate == "dead" else Ending.KING_BROKEN
    fates = {"dead": Ending.DEAD, "broken": Ending.BROKEN}
    return fates.get(table.hero.fate or "") or table.tale.ending or Ending.CAPPED


class OrdealEnds(PlayStops):
    """Nothing is secret from here on."""

    def run(self, play: Play[State]) -> None:
        state, tale = play.state, play.state.tale
        clear_offers(state)
        if state.clash:
            clear_away(state)
        state.clash, tale.scene, tale.stage, tale.ending = None, None, "scoring", ending_of(state)
        play.reveal()
        play.heading("The reckoning", rule="BRS-159")
        verdicts = [verdict(state, player.seat, at_the_end=True) for player in state.factions]
        for player, met in zip(state.factions, verdicts, strict=True):
            agenda = state.agendas[player.seat]
            player.objective_met, player.objective, player.alignment = (
                met,
                agenda.objective,
                agenda.alignment or None,
            )
            meet(play, player.seat)
        for fallen in state.players:
            if fallen.fate:
                play.then(
                    TellTheFall(
                        tale.keeper if fallen.last_hurt_by is None else fallen.last_hurt_by, fallen.seat
                    )
                )
        play.then(NextToDeclare(tale.keeper), LastWord(), WriteScores())


class TellTheFall(Ask[State]):
    fallen: SeatId

    def form(self, state: Sands) -> Form:
        fallen, doer = state.players[self.fallen], state.players[self.seat].main
        patterns, fate = (TALES.deaths, "died") if fallen.fate == "dead" else (TALES.breakings, "was Broken")
        suggestions = lines(state, patterns, victim=fallen.main, doer=doer, place=fallen.main.place)
        rule = "BRS-156" if fallen.fate == "dead" else "BRS-157"
        words = telling("How it ended", suggestions, rule, required=True)
        return Form(f"Tell how {fallen.main} {fate}", [words], rule=rule, button="So it was")

    def resolve(self, play: Play[State], words: str) -> None:
        play.quote(self.seat, words, rule="BRS-156")


class NextToDeclare(Choice[State, SeatId]):
    """From the fewest VP up. The Record Keeper breaks ties."""

    def choices(self, state: State) -> Sequence[SeatId]:
        waiting = [player for player in state.factions if player.seat not in state.tale.declared]
        return [player.seat for player in waiting if player.vp == min(each.vp for each in waiting)]

    def form(self, state: State) -> Form:
        seats = self.choices(state)
        choice = Pick("choice", "Next", seats, say=state.name, default=seats[0])
        return Form(
            "They are tied: who declares their result first?", [choice], rule="BRS-159", button="Call on them"
        )

    def resolve(self, play: Play[State], choice: SeatId) -> None:
        play.state.tale.declared.append(choice)
        play.then(Declare(choice), NextToDeclare(self.seat))


def result_of(player: Player) -> str:
    met = "met" if player.objective_met else "did not meet"
    return f"{met} its Objective, and used {'' if player.has_used_sorcery else 'no '}Sorcery"


class Declare(Ask[State]):
    def form(self, state: Sands) -> Form:
        player, agenda = state.players[self.seat], state.agenda(self.seat)
        assert agenda is not None
        target = "" if agenda.target is None else state.players[agenda.target].faction or "the hero"
        patterns = TALES.successes if player.objective_met else TALES.failures
        return Form(
            f"Declare your result: you {result_of(player).replace('its', 'your')}",
            [
                telling("State your case", lines(state, patterns, faction=player.faction), "BRS-159"),
                toggle(
                    "met",
                    "I met my Objective",
                    default=bool(player.objective_met),
                    folded=True,
                    rule="BRS-H06",
                ),
                toggle(
                    "sorcery", "I used Sorcery", default=player.has_used_sorcery, folded=True, rule="BRS-161"
                ),
            ],
            rule="BRS-159",
            button="Declare it",
            help=" ".join(
                [
                    agenda.objective,
                    *agenda.notes,
                    test_of(agenda.goal, agenda.amount, target),
                    "If you claim otherwise, the table votes.",
                ]
            ),
        )

    def resolve(self, play: Play[State], words: str, met: bool, sorcery: bool) -> None:
        state, player = play.state, play.state.players[self.seat]
        side = f", which is {player.alignment}," if player.alignment else ""
        play.say(
            f"{player.faction}{side} {result_of(player)}. The Objective: {player.objective}", rule="BRS-159"
        )
        play.quote(self.seat, words, rule="BRS-159")
        if met != player.objective_met:
            put_to_vote(play, self.seat, self.seat, "objective")
        if sorcery != player.has_used_sorcery:
            put_to_vote(play, self.seat, self.seat, "sorcery")
        state.tale.voted_on += [self.seat] * (met != player.objective_met)


def put_to_vote(play: Play[State], by: SeatId, about: SeatId, matter: Matter) -> None:
    vote = Overrule(about, matter, voters=[seat for seat in play.state.left_of(by) if seat != about])
    play.say(f"{play.state.name(by)} holds that {vote.claim(play.state)}.", rule="BRS-H06")
    play.then(vote)


class Overrule(Vote[State]):
    """As in a Challenge, it takes more standing than sitting."""

    about: SeatId
    matter: Matter

    rule, yes, no = "BRS-H06", "Stand", "Sit"

    def claim(self, table: Sands) -> str:
        player = table.players[self.about]
        if self.matter == "sorcery":
            return f"{player.faction} used {'no ' * player.has_used_sorcery}Sorcery"
        return f"{player.faction} {'did not meet' if player.objective_met else 'met'} its Objective"

    def question(self, state: State) -> str:
        return f"Whatever the sheets say, do you hold that {self.claim(state)}?"

    def advice(self, state: State) -> str:
        agenda = state.agendas[self.about]
        return " ".join([agenda.objective, *agenda.notes])

    def run(self, play: Play[State]) -> None:
        state, player, standing = play.state, play.state.players[self.about], 1 + sum(self.ballots.values())
        tally = f"{standing} standing to {len(state.players) - standing} sitting"
        if 2 * standing <= len(state.players):
            play.say(f"{tally}: the sheets stand.", rule=self.rule)
            return
        play.say(f"{tally}: the table rules that {self.claim(state)}.", rule=self.rule)
        if self.matter == "sorcery":
            player.has_used_sorcery = not player.has_used_sorcery
        else:
            state.tale.overruled.append(self.about)
            _overturn(play, player)


def _overturn(play: Play[State], player: Player) -> None:
    """And with it, the result of whoever Opposes them."""
    state = play.state
    player.objective_met = not player.objective_met
    for other in state.factions:
        agenda = state.agendas[other.seat]
        is_tied = (agenda.goal, agenda.target) == (
            Goal.OPPOSE,
            player.seat,
        ) and other.seat not in state.tale.overruled
        if is_tied and other.objective_met == player.objective_met:
            _overturn(play, other)
            play.say(f"So {other.faction} {result_of(other)}.", rule="BRS-051")


class LastWord(Window[State]):
    rule = "BRS-159"
    topic = "results"
    go_on = "Write the scores"

    def question(self, state: State, seat: SeatId) -> str:
        return "Every Faction has declared. Do you dispute any result?"

    def advice(self, state: State, seat: SeatId) -> str:
        met = [player.faction for player in state.factions if player.objective_met]
        return f"Objectives met: {listed(met) or 'none'}."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return [each for player in state.players if (each := Dispute(player.seat)).seats(state)]


class Dispute(Prompt[State]):
    whim = 0.1

    def seats(self, table: Sands) -> list[SeatId]:
        """Each result is disputed once at most."""
        return [each.seat for each in table.factions if each.seat not in (self.seat, *table.tale.voted_on)]

    def form(self, state: State) -> Form:
        seats, matters = (
            self.seats(state),
            {"objective": "Their Objective", "sorcery": "Their use of Sorcery"},
        )
        fields = [
            Pick("about", "Whose", seats, say=state.name, default=seats[0]),
            Pick("matter", "Over", list(matters), say=matters.__getitem__, default="objective"),
            telling("Your case", SUGGEST.objections, "BRS-159", required=True),
        ]
        return Form(
            "Dispute a result", fields, rule="BRS-159", button="Dispute one", help="The table votes on it."
        )

    def resolve(self, play: Play[State], about: SeatId, matter: Matter, words: str) -> None:
        play.state.tale.voted_on.append(about)
        put_to_vote(play, self.seat, about, matter)
        play.quote(self.seat, words, rule="BRS-159")


def score_of(table: Sands, player: Player) -> Score:
    figures, agenda = table.figures, table.agenda(player.seat)
    score = Score(player.vp, player.discarded, fines=player.fines)
    if agenda and player.objective_met:
        survives = agenda.goal is Goal.SURVIVE
        score.objective = player.vp * (figures.survival_multiple - 1) if survives else figures.objective_vp
    score.purity = 0 if player.has_used_sorcery else figures.purity_vp
    return score


class WriteScores(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, tale, saga = play.state, play.state.tale, play.state.annals
        scores, is_final = [score_of(state, player) for player in state.players], tale.kind == "final"
        for player, score in zip(state.players, scores, strict=True):
            saga.totals[player.seat] += score.total
            parts = {
                "in Clashes": score.vp,
                "for the Objective": score.objective,
                "for no Sorcery": score.purity,
                "in fines": -score.fines,
            }
            sums = listed(f"{points} {why}" for why, points in parts.items() if points)
            play.say(f"{player} ends with {score.total} VP{': ' * bool(sums)}{sums}.", rule="BRS-160")
        assert tale.ending is not None
        cycle = None if is_final else saga.cycle
        saga.records.append(
            Record(cycle, state.hero.seat, tale.most_devastated, tale.site, tale.chapter, tale.ending, scores)
        )
