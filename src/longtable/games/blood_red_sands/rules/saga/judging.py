"""The Legend Judging: which of the last two heroes faces the Witch King."""

from longtable.engine import Play, SeatId, Step
from longtable.games.blood_red_sands.rules.clash.aftermath import Aftermath, clear_away
from longtable.games.blood_red_sands.rules.clash.rounds import Round
from longtable.games.blood_red_sands.rules.clash.sides import CommitInOrder
from longtable.games.blood_red_sands.rules.clash.trigger import face_off
from longtable.games.blood_red_sands.rules.ending import PlayStops
from longtable.games.blood_red_sands.rules.ordeal.heroes import EnterHero, heal
from longtable.games.blood_red_sands.rules.ordeal.seating import clear_table, highest
from longtable.games.blood_red_sands.rules.saga.final import BeginFinal
from longtable.games.blood_red_sands.rules.saga.ranks import EndSaga
from longtable.games.blood_red_sands.rules.saga.retirement import retire
from longtable.games.blood_red_sands.state import Ordeal, Sands, State
from longtable.kit import listed

ARENA = "the place of Judging"


def sets_of_hero(table: Sands, seat: SeatId) -> int:
    """One more for each Ordeal that the hero has come through (BRS-030)."""
    hero = table.annals.heroes.get(seat)
    return table.figures.horde_sets + (hero.ordeals if hero else 0)


def _seat_heroes(play: Play[State], seats: list[SeatId]) -> None:
    """They alone have dice."""
    state = play.state
    sets = {each.seat: sets_of_hero(state, each.seat) if each.seat in seats else 0 for each in state.players}
    clear_table(state, Ordeal(len(state.annals.records), state.tale.keeper, "judging", "muster"), seats, sets)
    play.together(*([EnterHero(seat)] for seat in seats))


class Judging(Step[State]):
    """A hero who has yet to be featured is created for it (BRS-G10)."""

    def run(self, play: Play[State]) -> None:
        saga = play.state.annals
        if saga.running:
            play.heading("The Legend Judging", rule="BRS-175")
        unborn = [seat for seat in saga.running if seat not in saga.heroes]
        if unborn:
            _seat_heroes(play, unborn)
        play.then(WeighLegends(unborn))


class WeighLegends(Step[State]):
    newborn: list[SeatId]

    def run(self, play: Play[State]) -> None:
        state, saga = play.state, play.state.annals
        for seat in self.newborn:
            heal(state, state.players[seat])
        legends = {seat: saga.heroes[seat].legend for seat in saga.running}
        if len(legends) == 2:
            weights = listed(f"{total} for {saga.heroes[seat]}" for seat, total in legends.items())
            play.say(f"Their Legendary dice add up to {weights}.", rule="BRS-175")
            if min(legends.values()) == max(legends.values()):
                _seat_heroes(play, saga.running)
                play.then(Duel(), DuelEnds())
            else:
                retire(play, min(legends, key=legends.__getitem__), "as the lesser Legend", "BRS-175")
        play.then(LastHero())


class Duel(Step[State]):
    """No bidding, no Vows and no help from anyone. Lots are drawn for the first attack (BRS-G35)."""

    def run(self, play: Play[State]) -> None:
        state, seats = play.state, play.state.annals.running
        state.chronicler = play.draw(list(seats))
        state.target = next(seat for seat in seats if seat != state.chronicler)
        state.place, state.tale.stage = state.mapped(ARENA), "play"
        for component in state.living:
            state.move(component, state.place)
            component.weaknesses = [each for each in component.weaknesses if each.holder in (None, *seats)]
        first, second = state.players[state.chronicler].main, state.players[state.target].main
        play.say(f"Neither is the greater, so {first} and {second} fight it out.", rule="BRS-176")
        face_off(state, first.id, second.id, [])
        state.mat.stage = "gathering"
        play.then(CommitInOrder(), Round(), Aftermath())


class DuelEnds(PlayStops):
    """It was fought with copies of their sheets, so the winner goes on unharmed. Both may have died."""

    def run(self, play: Play[State]) -> None:
        state, saga, clash = play.state, play.state.annals, play.state.mat
        clear_away(state)
        state.clash, state.tale.stage = None, "growth"
        dead = [seat for seat in saga.running if state.players[seat].fate == "dead"]
        for seat in dead:
            saga.heroes[seat].fate = "dead"
            saga.out.append(seat)
        if not dead:
            assert clash.loser is not None
            retire(play, clash.sides[clash.loser].first_leader, "beaten in the Judging", "BRS-176")


class LastHero(Step[State]):
    """If there is none, the Saga goes to whoever has most Victory Points (BRS-G10)."""

    def run(self, play: Play[State]) -> None:
        state, saga = play.state, play.state.annals
        if saga.running:
            play.then(BeginFinal())
            return
        winner = highest(play, range(len(state.players)), saga.totals.__getitem__)
        saga.ranks, saga.legacy.heirs = {winner: "Victor"}, {}
        play.say("No hero is left to face the Witch King.", rule="BRS-G10")
        says = f"No hero is left, and {state.name(winner)} wins on Victory Points."
        play.then(EndSaga(winner, says, "no hero was left"))
