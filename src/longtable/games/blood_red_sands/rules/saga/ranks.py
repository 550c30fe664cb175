"""The end of a Saga: who has won, the Right Hand and the Vanquished, and what is handed on."""

from longtable.engine import Ask, Form, Play, Refused, Result, SeatId, Step, Text
from longtable.games.blood_red_sands.content.tables import KINGS, TALES
from longtable.games.blood_red_sands.rules.components import LONGEST_NAME
from longtable.games.blood_red_sands.rules.ordeal.epilogue import Speak
from longtable.games.blood_red_sands.rules.ordeal.heroes import heal
from longtable.games.blood_red_sands.rules.ordeal.seating import ranked
from longtable.games.blood_red_sands.rules.saga import legacy
from longtable.games.blood_red_sands.state import (
    Aspect,
    Ending,
    Heritage,
    Legacy,
    Preset,
    ReadyDie,
    Sands,
    State,
    Throne,
    VowKind,
)

SIDES = tuple(f"Seat {number}" for number in range(1, 7))
"""Roles change from Ordeal to Ordeal, so each seat is a side of its own."""


class Reckon(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, saga = play.state, play.state.annals
        state.tale.stage, saga.legacy.heirs = "epilogue", {}
        vows = [vow.kind for vow in state.hero.vows]
        hero = heal(state, state.hero)
        hero.doom = state.hero.doom
        hero.fate = (
            "dead"
            if state.hero.fate == "dead" or VowKind.DIE in vows
            else "retired"
            if state.hero.fate
            else None
        )
        if state.king.fate:
            self.hero_wins(play, vows)
        else:
            self.king_wins(play, vows)

    def hero_wins(self, play: Play[State], vows: list[VowKind]) -> None:
        saga, hero = play.state.annals, play.state.hero
        play.heading("The hero triumphant", rule="BRS-185")
        saga.ranks = {hero.seat: "Victor"}
        saga.legacy.revenants = [each for each in saga.legacy.revenants if each.until != saga.foe.id]
        if VowKind.SERVE in vows:
            dice = [
                ReadyDie(
                    slot.size,
                    Aspect.FORCE if slot.aspect is Aspect.BLESSED else slot.aspect,
                    slot.trait,
                    slot.legendary,
                )
                for slot in saga.heroes[hero.seat].components[0].slots
            ]
            saga.legacy.thrones.setdefault(saga.foe.id, Throne()).usurper = Preset(hero.main.name, dice)
            saga.legacy.heirs[hero.seat] = Heritage.USURPER
            play.say(f"{hero.main} swore to serve the Mad God, and is the Witch King now.", rule="BRS-191")
        else:
            saga.legacy.fallen.append(saga.foe.id)
            saga.legacy.heirs[hero.seat] = Heritage.HERO
            if VowKind.DIE in vows and hero.fate != "dead":
                play.say(
                    f"{hero.main} swore to die for this, and will not outlive the Epilogue.", rule="BRS-182"
                )
        says = f"{hero} wins the Saga: {hero.main} has overthrown {saga.foe}."
        play.then(Speak(hero.seat, "hero-wins", "BRS-187"), EndSaga(hero.seat, says, "the hero won"))

    def king_wins(self, play: Play[State], vows: list[VowKind]) -> None:
        state, saga, king = play.state, play.state.annals, play.state.king
        play.heading("The Witch King triumphant", rule="BRS-185")
        best, *_, worst = ranked(
            play, [each.seat for each in state.factions], lambda seat: -saga.totals[seat]
        )
        saga.ranks = {king.seat: "Victor", best: "Right Hand", worst: "Vanquished"}
        saga.legacy.heirs = {king.seat: Heritage.KING, best: Heritage.RIGHT_HAND, worst: Heritage.VANQUISHED}
        saga.legacy.thrones.setdefault(saga.foe.id, Throne()).favoured = state.players[best].faction or ""
        play.say(
            f"{state.name(best)} is the Right Hand, and {state.name(worst)} is Vanquished.", rule="BRS-186"
        )
        if VowKind.SERVE in vows:
            hero = saga.heroes[state.hero.seat]
            revenant = legacy.raise_revenant(hero, state.figures.revenant_edge, saga.foe)
            saga.legacy.revenants = [
                each for each in saga.legacy.revenants if each.extra.name != revenant.extra.name
            ]
            saga.legacy.revenants.append(revenant)
            play.say(
                f"{hero} rises as a revenant, to be rolled as an Extra until {saga.foe} falls.",
                rule="BRS-191",
            )
        says = f"{king} wins the Saga: {saga.foe} reigns on."
        play.then(
            Speak(king.seat, "king-wins", "BRS-187"),
            Supplant(best, worst),
            EndSaga(king.seat, says, "the Witch King won"),
        )


class Supplant(Ask[State]):
    """The Right Hand invents the Faction that takes the Vanquished one's place in this King's scenario."""

    vanquished: SeatId

    def names(self, state: Sands) -> list[str]:
        return [each.faction.name for each in state.annals.foe.final.factions]

    def lapses(self, state: State) -> bool:
        return state.players[self.vanquished].faction not in self.names(state)

    def form(self, state: Sands) -> Form:
        unused = [name for name in TALES.factions if name not in self.names(state)]
        name = Text("name", "The new Faction", unused, required=True, max=LONGEST_NAME)
        label = f"{state.players[self.vanquished].faction} is no more. Who rises in its place?"
        advice = f"They will be there when another Saga hunts {state.annals.foe}."
        return Form(label, [name], rule="BRS-189", button="So be it", help=advice)

    def resolve(self, play: Play[State], name: str) -> None:
        state, saga, ruined = play.state, play.state.annals, play.state.players[self.vanquished].faction or ""
        if name.casefold() in [each.casefold() for each in [*self.names(state), "hero", "king"]]:
            raise Refused(f"The name {name} is taken in that Ordeal.", rule="BRS-189")
        replaced = saga.legacy.thrones[saga.foe.id].replaced
        replaced[next((first for first, latest in replaced.items() if latest == ruined), ruined)] = name
        play.say(f"{name} rises on the ruins of {ruined}.", rule="BRS-189")


class EndSaga(Step[State]):
    winner: SeatId
    says: str
    how: str

    def run(self, play: Play[State]) -> None:
        saga, says = play.state.annals, self.says
        if all(king.id in saga.legacy.fallen for king in KINGS):
            says += " The last Witch King has fallen, and the Epic is complete."
            play.say("Every Witch King has fallen. The Epic is complete.", rule="BRS-002")
        _finish(play, self.winner, says, self.how)


def finish(play: Play[State], winner: SeatId, says: str, how: str) -> None:
    """End a Saga that had no Final Ordeal, which leaves no heirs."""
    play.state.annals.legacy.heirs, play.state.annals.ranks = {}, {winner: "Victor"}
    _finish(play, winner, says, how)


def _finish(play: Play[State], winner: SeatId, says: str, how: str) -> None:
    saga = play.state.annals
    saga.legacy.sagas += 1
    handed_on = saga.legacy if legacy.unbeaten(saga.legacy) else Legacy(entries=saga.legacy.entries)
    capped = any(record.ending is Ending.CAPPED for record in saga.records)
    play.finish(
        Result([winner], SIDES[winner], says, capped, how=how, sequel={"legacy": legacy.write(handed_on)})
    )
