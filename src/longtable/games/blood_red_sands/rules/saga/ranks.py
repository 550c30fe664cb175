"""The end of a Saga: who has won, the Right Hand and the Vanquished, and what is handed on."""

from longtable.engine import Ask, Form, Play, Refused, Result, SeatId, Step, Text
from longtable.games.blood_red_sands.content.tables import KINDS, TALES, entries
from longtable.games.blood_red_sands.rules.components.building import LONGEST_NAME
from longtable.games.blood_red_sands.rules.narration import the
from longtable.games.blood_red_sands.rules.ordeal.epilogue import Speak
from longtable.games.blood_red_sands.rules.ordeal.heroes import heal
from longtable.games.blood_red_sands.rules.ordeal.seating import ranked
from longtable.games.blood_red_sands.rules.saga import legacy, mad_god
from longtable.games.blood_red_sands.state import (
    THE_HERO,
    THE_KING,
    Ending,
    Heritage,
    Legacy,
    Sands,
    State,
    Throne,
    VowKind,
)
from longtable.kit import count

SIDES = tuple(f"Seat {number}" for number in range(1, 7))
"""Roles change from Ordeal to Ordeal, so each seat is a side of its own."""


def _has_vowed(table: Sands, kind: VowKind) -> bool:
    return any(vow.kind is kind for vow in table.hero.vows)


def _throne(table: Sands) -> Throne:
    return table.annals.legacy.thrones.setdefault(table.annals.foe.id, Throne())


class Reckon(Step[State]):
    """A Witch King who is dead or captured has lost, whatever became of the hero (BRS-G35)."""

    def run(self, play: Play[State]) -> None:
        state, player = play.state, play.state.hero
        state.tale.stage = "epilogue"
        hero = heal(state, player)
        hero.doom = player.doom
        if player.fate == "dead" or _has_vowed(state, VowKind.DIE):
            hero.fate = "dead"
        elif player.fate:
            hero.fate = "retired"
        if state.king.fate:
            _hero_wins(play)
        else:
            _king_wins(play)


def _hero_wins(play: Play[State]) -> None:
    state, saga, hero = play.state, play.state.annals, play.state.hero
    play.heading("The hero triumphant", rule="BRS-185")
    saga.ranks = {hero.seat: "Victor"}
    saga.legacy.revenants = [each for each in saga.legacy.revenants if each.until != saga.foe.id]
    if _has_vowed(state, VowKind.SERVE):
        _throne(state).usurper = mad_god.as_usurper(saga.heroes[hero.seat])
        saga.legacy.heirs = {hero.seat: Heritage.USURPER}
        play.say(f"{hero.main} swore to serve the Mad God, and is the Witch King now.", rule="BRS-191")
    else:
        saga.legacy.fallen.append(saga.foe.id)
        saga.legacy.thrones.pop(saga.foe.id, None)
        saga.legacy.heirs = {hero.seat: Heritage.HERO}
        if _has_vowed(state, VowKind.DIE) and hero.fate != "dead":
            play.say(f"{hero.main} swore to die for this, and will not outlive the Epilogue.", rule="BRS-182")
    says = f"{hero} wins the Saga: {hero.main} has overthrown {saga.foe}."
    play.then(Speak(hero.seat, "hero-wins", "BRS-187"), EndSaga(hero.seat, says, "the hero won"))


def _king_wins(play: Play[State]) -> None:
    state, saga, king = play.state, play.state.annals, play.state.king
    play.heading("The Witch King triumphant", rule="BRS-185")
    seats = [player.seat for player in state.factions]
    best, *_, worst = ranked(play, seats, lambda seat: -saga.totals[seat])
    saga.ranks = {king.seat: "Victor", best: "Right Hand", worst: "Vanquished"}
    saga.legacy.heirs = {king.seat: Heritage.KING, best: Heritage.RIGHT_HAND, worst: Heritage.VANQUISHED}
    _throne(state).favoured = state.players[best].faction or ""
    play.say(f"{state.name(best)} is the Right Hand, and {state.name(worst)} is Vanquished.", rule="BRS-186")
    if _has_vowed(state, VowKind.SERVE):
        hero = saga.heroes[state.hero.seat]
        saga.legacy.revenants.append(mad_god.as_revenant(hero, saga.foe, state.figures.revenant_edge))
        play.say(
            f"{hero.name} rises as a revenant, to be rolled as an Extra until {saga.foe} falls.",
            rule="BRS-191",
        )
    play.then(
        Speak(king.seat, "king-wins", "BRS-187"),
        Supplant(best, worst),
        EndSaga(king.seat, f"{king} wins the Saga: {saga.foe} reigns on.", "the Witch King won"),
    )


class Supplant(Ask[State]):
    """The Right Hand invents the Faction that takes the Vanquished one's place in this King's scenario."""

    vanquished: SeatId

    def names(self, table: Sands) -> list[str]:
        return [each.faction.name for each in table.annals.foe.final.factions]

    def ruined(self, table: Sands) -> str:
        return table.players[self.vanquished].faction or ""

    def lapses(self, state: State) -> bool:
        """The fourth Faction at six seats was never part of the scenario."""
        return self.ruined(state) not in self.names(state)

    def form(self, state: Sands) -> Form:
        unused = [name for name in TALES.factions if name not in self.names(state)]
        return Form(
            f"It is the end of {the(self.ruined(state))}. Who rises in their place?",
            [Text("name", "The new Faction", unused, required=True, max=LONGEST_NAME)],
            rule="BRS-189",
            button="So be it",
            help=f"They will be there when another Saga hunts {state.annals.foe}.",
        )

    def resolve(self, play: Play[State], name: str) -> None:
        state, ruined = play.state, self.ruined(play.state)
        if name.casefold() in [each.casefold() for each in [*self.names(state), THE_HERO, THE_KING]]:
            raise Refused(f"The name {name} is taken in that Ordeal.", rule="BRS-189")
        replaced = _throne(state).replaced
        original = next((first for first, latest in replaced.items() if latest == ruined), ruined)
        replaced[original] = name
        play.say(f"On the ruins of {the(ruined)}, a new Faction rises: {name}.", rule="BRS-189")


class EndSaga(Step[State]):
    winner: SeatId
    says: str
    how: str

    def run(self, play: Play[State]) -> None:
        saga, says = play.state.annals, self.says
        saga.legacy.sagas += 1
        handed_on = saga.legacy
        if not legacy.unbeaten(saga.legacy):
            says += " The last Witch King has fallen, and the Epic is complete."
            play.say("The Epic is complete. A new one would keep only your own entries.", rule="BRS-002")
            handed_on = Legacy(entries=saga.legacy.entries)
        sequel = {"legacy": _hand_on(play, handed_on)}
        capped = any(record.ending is Ending.CAPPED for record in saga.records)
        play.finish(Result([self.winner], SIDES[self.winner], says, capped, how=self.how, sequel=sequel))


def _hand_on(play: Play[State], whole: Legacy) -> str:
    def size(each: Legacy) -> int:
        return len(each.revenants) + sum(len(entries(each.entries, kind)) for kind in KINDS)

    kept = legacy.abridged(whole)
    if lost := size(whole) - size(kept):
        oldest = count(lost, "oldest entry", "oldest entries")
        play.say(f"The Saga code is full, so it leaves out your {oldest}.", rule="BRS-H08")
    return legacy.write(kept)
