"""Conducting a week's battles. Each is a thread of its own, so they may be fought in any order."""

from longtable.engine import Play, Result, SeatId, Step
from longtable.games.divine_tears.rules import aftermath, endings, fixtures, forces
from longtable.games.divine_tears.rules.quick import QuickRound
from longtable.games.divine_tears.rules.reporting import AwaitAgreement, KeepScore
from longtable.games.divine_tears.rules.steps import BattleStep
from longtable.games.divine_tears.state import Battle, Progress, State, Status


class OpenBattles(Step[State]):
    """Start every battle that can start. Each takes this step again as it ends."""

    def run(self, play: Play[State]) -> None:
        fixtures.call_battles(play)
        for battle in play.state.battles:
            if (
                not battle.is_running
                and battle.progress is not Progress.DONE
                and not _must_queue(play.state, battle)
            ):
                battle.is_running = True
                play.together([Conduct(battle.id)])


def _must_queue(state: State, battle: Battle) -> bool:
    """Nobody is asked to fight two quick battles at once, unless a commander will not wait."""
    return battle.progress is Progress.QUICK and not battle.jumps_queue and bool(busy_seats(state, battle))


def busy_seats(state: State, battle: Battle) -> list[SeatId]:
    """Its commanders who are in another quick battle."""
    others = [each for each in state.battles if each is not battle and each.is_running and each.is_quick]
    return [seat for seat in battle.seats if any(seat in each.seats for each in others)]


class Conduct(Step[State]):
    """Take a battle one stage further, from wherever it now stands."""

    battle_id: str

    def lapses(self, state: State) -> bool:
        return state.progress(self.battle_id) is None

    def run(self, play: Play[State]) -> None:
        battle, again = play.state.battle(self.battle_id), Conduct(self.battle_id)
        match battle.progress:
            case Progress.CALLED if battle.is_snowed_off:
                battle.outcome = "the Blizzard stops all fighting"
                play.say(endings.summary(battle), rule="DT-116")
                play.then(StandDown(battle.id))
            case Progress.CALLED:
                play.together(*(forces.preparations(battle, force) for force in battle.standing))
                designations = [forces.Designate(battle.id, force.side) for force in battle.standing]
                play.then(*designations, TakeTheField(battle.id), again)
            case Progress.TABLE:
                play.then(KeepScore(battle.id), again)
            case Progress.QUICK if _must_queue(play.state, battle):
                battle.is_running = False
            case Progress.QUICK:
                play.then(QuickRound(battle.id), again)
            case Progress.CLAIMED:
                play.then(AwaitAgreement(battle.id), again)
            case _ if play.state.is_lone_mission:
                _finish(play, battle)
            case _:
                play.together(*([aftermath.CountSurvivors(battle.id, force.side)] for force in battle.forces))
                play.then(Debrief(battle.id), StandDown(battle.id))


class TakeTheField(BattleStep):
    during = Progress.CALLED

    def run(self, play: Play[State]) -> None:
        battle = self.battle(play.state)
        battle.is_quick = not forces.is_for_miniatures(play.state, battle)
        battle.progress = Progress.QUICK if battle.is_quick else Progress.TABLE


class Debrief(BattleStep):
    during = Progress.AFTERMATH

    def run(self, play: Play[State]) -> None:
        battle = self.battle(play.state)
        play.together(*(aftermath.debriefing_of(battle, force) for force in battle.forces))


class StandDown(Step[State]):
    battle_id: str

    def lapses(self, state: State) -> bool:
        return state.progress(self.battle_id) is None

    def run(self, play: Play[State]) -> None:
        battle = play.state.battle(self.battle_id)
        battle.progress, battle.is_running = Progress.DONE, False
        if battle.is_crossroads:
            clear_the_road(play, battle)
        play.then(OpenBattles())


def clear_the_road(play: Play[State], crossroads: Battle) -> None:
    """Only the winner goes on, and only with the companies that still have a unit."""
    state = play.state
    for force in crossroads.forces:
        for company in map(state.company, force.companies):
            assert company.order is not None
            company.order.turned_back = force.side != crossroads.winner or not company.has_units
            if not company.order.turned_back:
                play.say(f"{company.label} goes on to {state.place_name(company.order.to)}.", rule="DT-127")
            elif force.status is Status.STANDING:
                play.say(f"{company.label} is turned back.", rule="DT-G07")


def _finish(play: Play[State], battle: Battle) -> None:
    battle.progress = Progress.DONE
    winners = play.state.members(battle.winner)
    play.finish(
        Result(
            winners, battle.winner or None, endings.summary(battle), how=battle.outcome.partition("wins ")[2]
        )
    )
