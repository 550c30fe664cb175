"""Conducting a week's battles. Each is a thread of its own, so they may be fought in any order."""

from msgspec import structs

from longtable.engine import Play, Result, Step
from longtable.games.divine_tears.content.shapes import Side
from longtable.games.divine_tears.rules import aftermath, endings, experience, fixtures, forces
from longtable.games.divine_tears.rules.advantages import HOMESTEAD, Designate
from longtable.games.divine_tears.rules.quick import QuickRound
from longtable.games.divine_tears.rules.reporting import AwaitAgreement, KeepScore
from longtable.games.divine_tears.rules.steps import Afterwards, BattleStep
from longtable.games.divine_tears.state import Battle, Progress, State, Status, Way

_CALLED, _QUICK, _DONE = Progress.CALLED, Progress.QUICK, Progress.DONE


class OpenBattles(Step[State]):
    """Start every battle that can start. Each takes this step again as it ends."""

    calls: bool = True
    """Whether there may be new ones to call, as there may after a Crossroads."""

    def run(self, play: Play[State]) -> None:
        if self.calls:
            fixtures.call_battles(play)
        for battle in play.state.battles:
            if not (battle.is_running or battle.progress is _DONE or _joins_queue(play, battle)):
                battle.is_running = True
                play.together([Conduct(battle.id)])


def _joins_queue(play: Play[State], battle: Battle) -> bool:
    """No person is asked to fight two quick battles at once, unless a commander will not wait (DT-H04)."""
    state, battle.waits_for = play.state, []
    if battle.jumps_queue or battle.is_decided:
        return False
    others = [each for each in state.battles if each.is_running and each is not battle]
    if not (others and _is_on_screen(play, battle)):
        return False
    busy = [seat for each in others if _is_on_screen(play, each) for seat in each.seats]
    for seat in battle.seats:
        player = state.players[seat]
        if seat in busy and not (play.is_bot(seat) or player.is_away or player.way is Way.AUTO):
            battle.waits_for.append(seat)
    return bool(battle.waits_for)


def _is_on_screen(play: Play[State], battle: Battle) -> bool:
    """Whether it is a quick battle, or is bound to become one."""
    if battle.progress is not _CALLED or battle.is_snowed_off:
        return battle.is_quick
    return not forces.is_for_miniatures(play.state, battle) or any(map(play.is_bot, battle.seats))


class Conduct(Step[State]):
    """Take a battle one stage further, from wherever it now stands."""

    battle_id: str

    def lapses(self, state: State) -> bool:
        return state.progress(self.battle_id) is None

    def run(self, play: Play[State]) -> None:
        battle, again = play.state.battle(self.battle_id), Conduct(self.battle_id)
        if battle.progress is _QUICK:
            if _joins_queue(play, battle):
                battle.is_running = False
            else:
                battle.jumps_queue = True
                play.then(QuickRound(battle.id), again)
        elif battle.progress is _CALLED:
            _prepare(play, battle, again)
        elif battle.progress is Progress.TABLE:
            play.then(KeepScore(battle.id), again)
        elif battle.progress is Progress.CLAIMED:
            play.then(AwaitAgreement(battle.id), again)
        elif play.state.is_lone_mission:
            _finish(play, battle)
        elif battle.is_walkover:
            play.then(StandDown(battle.id))
        else:
            if not battle.is_quick:
                play.together(*([aftermath.CountSurvivors(battle.id, force.side)] for force in battle.forces))
            play.then(Debrief(battle.id), StandDown(battle.id))


def _prepare(play: Play[State], battle: Battle, again: Conduct) -> None:
    if battle.is_snowed_off:
        battle.outcome = "the Blizzard stops all fighting"
        play.say(endings.summary(battle), rule="DT-116")
        play.then(StandDown(battle.id))
        return
    for force in battle.standing:
        play.together(forces.preparations(play.state, battle, force))
        if not play.state.is_lone_mission:
            play.then(Designate(battle.id, force.side))
    play.then(TakeTheField(battle.id), again)


class TakeTheField(BattleStep):
    during = Progress.CALLED

    def run(self, play: Play[State]) -> None:
        battle = self.battle(play.state)
        battle.is_quick = not forces.is_for_miniatures(play.state, battle)
        battle.progress = _QUICK if battle.is_quick else Progress.TABLE


class Debrief(BattleStep):
    during = Progress.AFTERMATH

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, self.battle(play.state)
        may_be_struck_out = battle.forfeits or any(
            each.is_crossroads and each is not battle for each in state.battles
        )
        for force in battle.forces:
            for company in map(state.company, force.fighting if may_be_struck_out else ()):
                kept = [structs.replace(unit, bonuses=list(unit.bonuses)) for unit in company.units]
                force.rosters[company.id] = kept
            play.together(_aftermath(state, battle, force.side))


def _aftermath(state: State, battle: Battle, side: Side) -> list[Step[State]]:
    """What follows for one side once all survivors are known, in the order of DT-G24."""
    kinds: list[type[Afterwards]] = [
        experience.Reckon,
        *[aftermath.Homestead] * (state.holders.get(HOMESTEAD) == side),
        aftermath.Rescue,
        *[aftermath.BuyBack] * battle.is_crossroads,
        aftermath.Recover,
    ]
    return [kind(battle.id, side) for kind in kinds]


class StandDown(Step[State]):
    battle_id: str

    def lapses(self, state: State) -> bool:
        return state.progress(self.battle_id) is None

    def run(self, play: Play[State]) -> None:
        battle = play.state.battle(self.battle_id)
        battle.progress, battle.is_running = Progress.DONE, False
        if battle.is_crossroads:
            clear_the_road(play, battle)
        play.then(OpenBattles(calls=battle.is_crossroads))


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
    """The next table has the book's next mission."""
    state, battle.progress = play.state, _DONE
    missions = list(state.book.missions)
    play.finish(
        Result(
            state.members(battle.winner),
            battle.winner or None,
            endings.summary(battle),
            how=battle.outcome.partition("wins ")[2],
            sequel={"mission": missions[(missions.index(battle.mission) + 1) % len(missions)]},
        )
    )
