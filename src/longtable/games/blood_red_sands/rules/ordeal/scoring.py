"""When play stops: the fall of the hero or the Witch King, and the scores."""

from longtable.engine import Ask, Form, Play, SeatId, Step
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.clash.aftermath import clear_away
from longtable.games.blood_red_sands.rules.ending import PlayStops
from longtable.games.blood_red_sands.rules.narration import lines, telling
from longtable.games.blood_red_sands.rules.ordeal.chronicler import clear_offers
from longtable.games.blood_red_sands.rules.ordeal.declarations import LastWord, NextToDeclare
from longtable.games.blood_red_sands.rules.ordeal.objectives import verdict
from longtable.games.blood_red_sands.rules.ordeal.unveiling import meet
from longtable.games.blood_red_sands.state import Ending, Goal, Player, Record, Sands, Score, State
from longtable.kit import listed


def _ending_of(table: Sands) -> Ending:
    """A Witch King who falls has lost, whatever became of the hero (BRS-185)."""
    if table.is_a("final") and table.king.fate:
        return Ending.KING_DEAD if table.king.fate == "dead" else Ending.KING_BROKEN
    if table.hero.fate:
        return Ending.DEAD if table.hero.fate == "dead" else Ending.BROKEN
    return table.tale.ending or Ending.CAPPED


class OrdealEnds(PlayStops):
    """Nothing is secret from here on."""

    def run(self, play: Play[State]) -> None:
        state, tale = play.state, play.state.tale
        clear_offers(state)
        if state.clash:
            clear_away(state)
        state.clash, tale.scene = None, None
        tale.stage, tale.ending = "scoring", _ending_of(state)
        play.reveal()
        play.heading("The reckoning", rule="BRS-159")
        for player in state.factions:
            agenda = state.agendas[player.seat]
            player.objective_met = verdict(state, player.seat, at_the_end=True)
            player.objective, player.alignment = agenda.objective, agenda.alignment or None
            meet(play, player.seat)
        for player in state.players:
            if player.fate:
                teller = tale.keeper if player.last_hurt_by is None else player.last_hurt_by
                play.then(TellTheFall(teller, player.seat))
        play.then(NextToDeclare(tale.keeper), LastWord(), WriteScores())


class TellTheFall(Ask[State]):
    """It is told by whoever Devastated the last die, or led the side that Broke them."""

    fallen: SeatId

    def rule(self, table: Sands) -> str:
        fallen = table.players[self.fallen]
        if fallen.is_king:
            return "BRS-184"
        return "BRS-156" if fallen.fate == "dead" else "BRS-157"

    def form(self, state: Sands) -> Form:
        fallen, doer, rule = state.players[self.fallen], state.players[self.seat].main, self.rule(state)
        patterns, fate = (TALES.deaths, "died") if fallen.fate == "dead" else (TALES.breakings, "was Broken")
        suggestions = lines(state, patterns, victim=fallen.main, doer=doer, place=fallen.main.place)
        words = telling("How it ended", suggestions, rule, required=True)
        return Form(f"Tell how {fallen.main} {fate}", [words], rule=rule, button="So it was")

    def resolve(self, play: Play[State], words: str) -> None:
        play.quote(self.seat, words, rule=self.rule(play.state))


def score_of(table: Sands, player: Player) -> Score:
    """Surviving multiplies the VP from Clashes, and not the bonus for no Sorcery (BRS-G32)."""
    figures, agenda = table.figures, table.agenda(player.seat)
    score = Score(player.vp, player.discarded, fines=player.fines)
    if agenda and player.objective_met:
        survives = agenda.goal is Goal.SURVIVE
        score.objective = player.vp * (figures.survival_multiple - 1) if survives else figures.objective_vp
    if not player.has_used_sorcery:
        score.purity = figures.purity_vp
    return score


def _in_words(score: Score) -> str:
    parts = {
        "in Clashes": score.vp,
        "for the Objective": score.objective,
        "for no Sorcery": score.purity,
        "in fines": -score.fines,
    }
    scored = {why: points for why, points in parts.items() if points}
    if len(scored) == 1:
        return f"{score.total} VP, all {listed(scored)}"
    sums = listed(f"{points} {why}" for why, points in scored.items())
    return f"{score.total} VP: {sums}" if sums else "0 VP"


class WriteScores(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, tale, saga = play.state, play.state.tale, play.state.annals
        scores = [score_of(state, player) for player in state.players]
        for player, score in zip(state.players, scores, strict=True):
            saga.totals[player.seat] += score.total
            play.say(f"{player} ends with {_in_words(score)}.", rule="BRS-160")
        assert tale.ending is not None
        cycle = None if state.is_a("final") else saga.cycle
        saga.records.append(
            Record(cycle, state.hero.seat, tale.most_devastated, tale.site, tale.chapter, tale.ending, scores)
        )
