"""The quick battle by rules of thumb: outweigh the enemy, as cheaply as possible, where it pays most."""

from longtable.engine import Move, Turn
from longtable.games.divine_tears.rules import melee, quick, scoring
from longtable.games.divine_tears.rules.quick import MoveUnits, PlaceAll, Retreat
from longtable.games.divine_tears.state import Battle, Force, Spot, State

MP_PER_ELIXIR = 200
MARGIN = 1.2
"""How many times the enemy's strength it sends to a zone."""
ROUTED = 0.25
"""With less than this share of the enemy's strength, and behind on Elixir, it saves what is left."""


def manoeuvre(turn: Turn[State], prompt: MoveUnits, margin: float = MARGIN) -> Move:
    state = turn.view
    battle, force = prompt.battle(state), prompt.force(state)
    rivals = [rival for rival in battle.standing if rival is not force]
    strength = {each.side: sum(melee.power(state, unit) for unit in each.alive) for each in battle.standing}
    is_routed = any(
        strength[force.side] < ROUTED * strength[e.side] and force.elixir < e.elixir for e in rivals
    )
    if is_routed and (retreat := turn.offered(Retreat)):
        return Move(retreat, why="The battle is lost, but the survivors need not be.")

    worths = {
        spot.id: _worth(state, battle, force, spot) + turn.rng.random() / 20 for spot in quick.zones(battle)
    }
    total = sum(worths.values())

    def resistance(spot: Spot) -> float:
        """Those who have moved are where they are. The others will go where it pays."""
        return max(
            strength[rival.side] * worths[spot.id] / total
            if rival.side in prompt.later
            else sum(melee.power(state, unit) for unit in melee.present(rival, spot))
            for rival in rivals
        )

    needed = {spot.id: margin * resistance(spot) + 1 for spot in quick.zones(battle)}
    spots = sorted(quick.zones(battle), key=lambda spot: -worths[spot.id] / (needed[spot.id] + 6))
    free = sorted(force.alive, key=lambda unit: melee.power(state, unit))
    places: dict[str, Spot] = {}
    for spot in spots:
        short = needed[spot.id]
        if places and sum(melee.power(state, unit) for unit in free) < short:
            continue
        while free and short > 0:
            unit = next((each for each in free if melee.power(state, each) >= short), free[-1])
            free.remove(unit)
            places[unit.id], short = spot, short - melee.power(state, unit)
    taken = [spot for spot in spots if spot in places.values()]
    best = sorted(taken, key=lambda spot: -worths[spot.id] * needed[spot.id])[:2]
    places |= {unit.id: best[index % len(best)] for index, unit in enumerate(free)}
    place_all = next(
        each for each in turn.required if isinstance(each, PlaceAll) and each.battle_id == battle.id
    )
    return Move(place_all, places, "Outweigh the enemy where it pays most.")


def _worth(state: State, battle: Battle, force: Force, spot: Spot) -> float:
    """In Elixir: what holding a spot this round gains, or else what it denies the enemy."""
    mission, kinds = state.mission(battle.mission), scoring.could_be(battle, spot)

    def to(each: Force) -> float:
        deeds = ["control", "destroy", "lot", *["capture"] * (each.side not in spot.held_in)]
        awards = [
            award
            for kind in kinds
            for on in deeds
            for award in scoring.awards(mission, each, (on,), kind, spot.owner)
        ]
        shares = [
            a.elixir * (3 if a.squared else 0.5 if a.on == "lot" else 1) + a.mp / MP_PER_ELIXIR
            for a in awards
        ]
        return sum(shares) / len(kinds)

    return (
        to(force) + max(to(rival) for rival in battle.rivals(force)) / 2 + spot.objective.authority / 2 + 0.01
    )
