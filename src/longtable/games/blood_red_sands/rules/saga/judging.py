"""The Legend Judging: which of the last two heroes faces the Witch King."""

from longtable.engine import Play, SeatId, Step
from longtable.games.blood_red_sands.rules.clash import Round, face_off
from longtable.games.blood_red_sands.rules.ending import PlayStops
from longtable.games.blood_red_sands.rules.ordeal.growth import retire
from longtable.games.blood_red_sands.rules.ordeal.heroes import EnterHero, heal
from longtable.games.blood_red_sands.rules.ordeal.seating import clear_table, highest
from longtable.games.blood_red_sands.rules.saga.final import BeginFinal
from longtable.games.blood_red_sands.rules.saga.ranks import finish
from longtable.games.blood_red_sands.rules.sides import CommitInOrder
from longtable.games.blood_red_sands.rules.yielding import Aftermath, clear_away
from longtable.games.blood_red_sands.state import Ordeal, State
from longtable.kit import listed

ARENA = "the place of Judging"


def _seat_heroes(play: Play[State], seats: list[SeatId]) -> None:
    """They alone have dice."""
    state, saga = play.state, play.state.annals
    sets = dict.fromkeys(range(len(state.players)), 0)
    sets |= {s: state.figures.horde_sets + (saga.heroes[s].ordeals if s in saga.heroes else 0) for s in seats}
    clear_table(state, Ordeal(len(saga.records), state.tale.keeper, "judging", "muster"), seats, sets)
    play.together(*([EnterHero(seat)] for seat in seats))


class Judging(Step[State]):
    """A hero who has yet to be featured is created for it (BRS-G10)."""

    def run(self, play: Play[State]) -> None:
        state, saga = play.state, play.state.annals
        if not saga.running:
            winner = highest(play, range(len(state.players)), saga.totals.__getitem__)
            play.say("No hero is left to face the Witch King.", rule="BRS-G10")
            finish(
                play,
                winner,
                f"No hero is left, and {state.name(winner)} wins on Victory Points.",
                "no hero was left",
            )
            return
        play.heading("The Legend Judging", rule="BRS-175")
        if unborn := [seat for seat in saga.running if seat not in saga.heroes]:
            _seat_heroes(play, unborn)
        play.then(WeighLegends(unborn))


class WeighLegends(Step[State]):
    newborn: list[SeatId]

    def run(self, play: Play[State]) -> None:
        state, saga = play.state, play.state.annals
        for seat in self.newborn:
            heal(state, state.players[seat])
        legends = {seat: saga.heroes[seat].legend for seat in saga.running}
        play.say(
            f"Their Legends: {listed(f'{saga.heroes[s]} {total}' for s, total in legends.items())}.",
            rule="BRS-175",
        )
        if len(set(legends.values())) < len(legends):
            _seat_heroes(play, saga.running)
            play.then(Duel(), DuelEnds())
            return
        for seat in sorted(legends, key=legends.__getitem__)[:-1]:
            retire(play, seat, "the lesser Legend", "BRS-175")
        play.then(BeginFinal())


class Duel(Step[State]):
    """No bidding, no Vows and no allies. Lots are drawn for the first attack (BRS-G35)."""

    def run(self, play: Play[State]) -> None:
        state, seats = play.state, play.state.annals.running
        state.chronicler, state.target = play.draw(seats), seats[0]
        state.place, state.tale.stage = state.mapped(ARENA), "play"
        for component in state.living:
            state.move(component, state.place)
        first, second = state.players[state.chronicler].main, state.players[state.target].main
        play.say(f"Neither is the greater, so {first} and {second} fight it out.", rule="BRS-176")
        face_off(state, first.id, second.id, [])
        state.mat.stage = "gathering"
        play.then(CommitInOrder(), Round(), Aftermath())


class DuelEnds(PlayStops):
    """The winner goes on unharmed."""

    def run(self, play: Play[State]) -> None:
        state, clash = play.state, play.state.mat
        fallen = [each.seat for each in clash.fighters if state.players[each.seat].fate == "dead"]
        loser = fallen[0] if len(fallen) == 1 else clash.sides[clash.loser or 0].first_leader
        clear_away(state)
        state.clash, state.tale.stage = None, "growth"
        if loser in fallen:
            state.annals.heroes[loser].fate = "dead"
            state.annals.out.append(loser)
        else:
            retire(play, loser, "beaten in the Judging", "BRS-176")
        play.then(BeginFinal())
