"""What the `sharp` bot tries in a quick battle. It plays each placing out to the end of the round."""

from collections.abc import Iterator, Mapping
from itertools import chain, zip_longest

from longtable.engine import Move, Prompt, Study, Turn
from longtable.games.divine_tears.bot import standing, tactics
from longtable.games.divine_tears.rules import melee, quick
from longtable.games.divine_tears.rules.quick import MoveUnits, PlaceAll
from longtable.games.divine_tears.state import Progress, Spot, State

Places = Mapping[str, Spot]

MOST_PLACINGS = 9
_MARGINS = {
    1.0: "Match the enemy narrowly, in more zones.",
    1.6: "Make sure of fewer zones.",
    0.7: "Spread out, and make them choose.",
    2.2: "Gather where it pays most.",
}


def sharp(turn: Turn[State], usual: Move | None) -> Study[State] | None:
    if usual is None or not isinstance(place := usual.prompt, PlaceAll):
        return None

    def is_fought(state: State, prompt: Prompt[State]) -> bool:
        battle = state.battle(place.battle_id)
        return battle.round != place.round or battle.progress is not Progress.QUICK

    return Study(
        rivals=_placings(turn, place, usual.answer),
        lead=lambda state: standing.lead(state, place.battle_id, place.side),
        until=is_fought,
        budget=240,
        margin=0.5,
    )


def _placings(turn: Turn[State], place: PlaceAll, usual: Places) -> Iterator[Move]:
    for prompt in turn.required:
        if isinstance(prompt, MoveUnits) and prompt.battle_id == place.battle_id:
            for margin, why in _MARGINS.items():
                yield Move(place, tactics.manoeuvre(turn, prompt, margin).answer, why)
    kinds = [list(kind(turn.view, place, usual)) for kind in (_detached, _regrouped, _massed)]
    for moves in kinds:
        turn.rng.shuffle(moves)
    yield from [move for move in chain(*zip_longest(*kinds)) if move][:MOST_PLACINGS]


def _detached(state: State, place: PlaceAll, usual: Places) -> Iterator[Move]:
    """The weakest unit that has company goes to another zone."""
    zones = list(usual.values())
    spare = [unit for unit in place.force(state).alive if zones.count(usual[unit.id]) > 1]
    for unit in sorted(spare, key=lambda unit: melee.power(state, unit))[:1]:
        for spot in quick.zones(place.battle(state)):
            yield Move(place, {**usual, unit.id: spot}, f"{unit.name} does more at {spot.label}.")


def _regrouped(state: State, place: PlaceAll, usual: Places) -> Iterator[Move]:
    """All who would go to one zone go to another."""
    for left in {spot.id: spot for spot in usual.values()}.values():
        for spot in quick.zones(place.battle(state)):
            if spot is not left:
                places = {unit: spot if at is left else at for unit, at in usual.items()}
                yield Move(place, places, f"Give up {left.label} for {spot.label}.")


def _massed(state: State, place: PlaceAll, usual: Places) -> Iterator[Move]:
    """Everyone falls on a zone where an enemy stands."""
    battle = place.battle(state)
    for spot in quick.zones(battle):
        if any(melee.present(rival, spot) for rival in battle.rivals(place.force(state))):
            yield Move(place, dict.fromkeys(usual, spot), f"Fall on {spot.label} with everyone.")
