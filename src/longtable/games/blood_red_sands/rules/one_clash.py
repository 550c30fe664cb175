"""The scenario `clash`: one Clash on its own, with ready-made sheets in place of an Ordeal (BRS-H01)."""

from functools import lru_cache

from msgspec import msgpack, structs

from longtable.engine import Play, Refused, Result, Setup, Step
from longtable.games.blood_red_sands.content import CLASH, FIGURES, Handicap, ReadyComponent
from longtable.games.blood_red_sands.rules.clash.aftermath import clear_away
from longtable.games.blood_red_sands.rules.clash.trigger import Trigger, pain_of, standing_deeds, tale_of
from longtable.games.blood_red_sands.rules.components.building import new_component, slot_dice
from longtable.games.blood_red_sands.rules.components.preparing import Prepare
from longtable.games.blood_red_sands.rules.ending import PlayStops, reckon_vows
from longtable.games.blood_red_sands.rules.ordeal.seating import grant_edge
from longtable.games.blood_red_sands.state import Agenda, Deed, HouseRules, Player, State, Weakness
from longtable.kit import listed

_OPENINGS = {opening.id: opening for opening in CLASH.openings}
_NO_HANDICAP = Handicap()


def start(setup: Setup) -> tuple[State, Step[State]]:
    opening = _OPENINGS[setup.rules["opening"]]
    if opening.target >= len(setup.names):
        needed = opening.target + 1
        raise Refused(f"“{opening.title}” needs {needed} seats, not {len(setup.names)}.", rule="BRS-H01")
    state = msgpack.decode(_laid_out(opening.id, tuple(setup.names)), type=State)
    state.rules = HouseRules(setup.rules["legends_bleed"], setup.rules["exhaustion"] or setup.unattended)
    handicap = opening.handicaps.get(len(setup.names), _NO_HANDICAP)
    return state, SetTheScene(handicap.sets, handicap.edge)


@lru_cache(maxsize=32)
def _laid_out(opening_id: str, names: tuple[str, ...]) -> bytes:
    """The table, but for its house rules. No chance comes into it, so a simulation deals it only once."""
    opening, seats = _OPENINGS[opening_id], list(zip(names, CLASH.seats, strict=False))
    players = [
        Player(seat, name, ready.faction, FIGURES.die_sizes * FIGURES.horde_sets, ready.edge, doom=ready.doom)
        for seat, (name, ready) in enumerate(seats)
    ]
    state = State(
        figures=FIGURES,
        rules=HouseRules(legends_bleed=False, exhaustion=False),
        players=players,
        bone_yard=FIGURES.die_sizes * FIGURES.bone_yard_sets,
        edge_in_play=sum(player.edge for player in players),
        place=CLASH.place,
        scene=opening.scene,
        chronicler=opening.chronicler,
        target=opening.target,
        preparing=list(range(len(players))),
    )
    for player, (_, ready) in zip(players, seats, strict=True):
        for component in ready.components:
            _deal(state, player, component)
    handicap = opening.handicaps.get(len(players), _NO_HANDICAP)
    for player in _favoured(state):
        _even_the_odds(state, player, handicap)
    state.hero.vows = opening.vows + handicap.vows
    state.hero.doom += len(state.hero.vows)
    doers, victims = players[opening.chronicler].components, players[opening.target].components
    for deed in opening.deeds:
        doer = None if deed.doer is None else doers[deed.doer].id
        state.deeds.append(
            Deed(state.fresh_id("deed"), deed.tale, doer, victims[deed.victim].id, deed.kind, deed.words)
        )
    return msgpack.encode(state)


def _favoured(state: State) -> list[Player]:
    """Those who are expected to fight on the Chronicler's side."""
    return [player for player in state.players if CLASH.seats[player.seat].side == CLASH.sides[0]]


def _even_the_odds(state: State, player: Player, handicap: Handicap) -> None:
    for size in state.figures.die_sizes * handicap.sets:
        state.bone_yard.remove(size)
        player.horde.append(size)
    grant_edge(state, player, handicap.edge)


def _deal(state: State, player: Player, ready: ReadyComponent) -> None:
    component = new_component(state, player, ready.name)
    component.present, component.immobile = ready.present, ready.immobile
    component.constraints = list(ready.constraints)
    slot_dice(state, player, [structs.asdict(die) for die in ready.dice], component, in_play=False)
    if ready.weakness:
        component.weaknesses.append(Weakness(state.fresh_id("weakness"), ready.weakness))
    if (victor := ready.defeated_by) is not None:
        text = f"Defeated by {state.name(victor)}"
        component.weaknesses.append(Weakness(state.fresh_id("weakness"), text, "defeat", victor))
    if ready.oath:
        component.weaknesses.append(
            Weakness(state.fresh_id("weakness"), ready.oath[1], "oath", ready.oath[0])
        )


class SetTheScene(Step[State]):
    sets: int = 0
    edge: int = 0
    """These two are the handicap that has been dealt."""

    def introduce(self, play: Play[State]) -> None:
        state = play.state
        play.heading("The scene", rule="BRS-H01")
        play.say(state.scene, rule="BRS-H01")
        for player, ready in zip(state.players, CLASH.seats, strict=False):
            if player.name != ready.name:
                play.say(f"{player} plays {ready.name}.", rule="BRS-H01")
        dice = self.sets * len(state.figures.die_sizes)
        if gifts := [f"{dice} more Horde dice"] * bool(dice) + [f"{self.edge} more Edge"] * bool(self.edge):
            favoured = _favoured(state)
            have = "each have" if len(favoured) > 1 else "has"
            play.say(f"To even the fight, {listed(favoured)} {have} {listed(gifts)}.", rule="BRS-H01")

    def run(self, play: Play[State]) -> None:
        state, alignments = play.state, list(CLASH.alignments)
        factions = [player.seat for player in state.players if player.faction]
        if play.is_heard:
            self.introduce(play)
        for seat in factions:
            agenda = state.agendas[seat] = Agenda(
                play.draw(alignments), play.draw(list(CLASH.seats[seat].objectives))
            )
            secret = f"{state.name(seat)}'s Faction is {agenda.alignment}. Its Objective: {agenda.objective}."
            play.say(secret, rule="BRS-039", to=factions)
        play.together(*([Prepare(player.seat)] for player in state.players))
        play.then(TellThePain(), Trigger(state.target), Reckoning())


class TellThePain(Step[State]):
    def run(self, play: Play[State]) -> None:
        state = play.state
        for deed in standing_deeds(state) if play.is_heard else ():
            play.quote(state.chronicler, tale_of(state, deed), rule="BRS-070")
            play.say(f"The Pain: {pain_of(state, deed)}.", rule="BRS-071")


class Reckoning(PlayStops):
    """Whoever wins the Clash wins the scenario. If the hero dies in it, the hero's side has lost."""

    def run(self, play: Play[State]) -> None:
        state, clash = play.state, play.state.clash
        reckon_vows(play)
        if clash:
            clash.loser = clash.side_of(state.hero.seat) if clash.loser is None else clash.loser
            clear_away(state)
        if clash is None or clash.loser is None:
            play.finish(Result([], None, "The tale ends with no Clash decided."))
            return
        won = 1 - clash.loser
        winners = [fighter.seat for fighter in clash.fighters if fighter.side == won]
        leader = state.name(clash.sides[won].first_leader)
        says = f"{leader} wins the Clash." if len(winners) == 1 else f"{leader}'s side wins the Clash."
        play.finish(Result(winners, CLASH.sides[won], says, capped=state.is_exhausted))
