"""What one seat may know, and a state imagined from that."""

from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import SeatId
from longtable.games.sky_and_sea.content.shapes import Gear, Knack, Pool
from longtable.games.sky_and_sea.rules.secrets import knows
from longtable.games.sky_and_sea.state import Battle, Body, Fact, Figure, Glimpse, Harm, Kit, State, View
from longtable.kit.referee import REFEREE


def view(state: State, seat: SeatId | None) -> View:
    if seat == REFEREE:
        return View(**structs.asdict(state), is_whole=True)
    seen = [foe for foe in state.foes if not foe.unseen]
    is_open = state.rules.foe_stats == "open"
    return View(
        names=state.names,
        empty=state.empty,
        figures=[*state.heroes, *(structs.replace(foe, is_up=False) for foe in seen if is_open)],
        glimpses=[] if is_open else [_glimpse(state, foe) for foe in seen],
        pictures=state.pictures_for(seat),
        entered=state.entered,
        rules=state.rules,
        scene=structs.replace(state.scene, scouting=""),
        battle=state.battle and _battle(state.battle),
        record=state.record,
        closes=state.closes,
        ahead=state.ahead if state.closes else [],
        unattended=state.unattended,
    )


def _battle(battle: Battle) -> Battle:
    blow = battle.blow and structs.replace(battle.blow, harm=Harm())
    return structs.replace(battle, threshold=battle.threshold if battle.announced else None, blow=blow)


def _shared(body: Body) -> dict[str, Any]:
    return {name: getattr(body, name) for name in Body.__struct_fields__}


def _glimpse(state: State, foe: Figure) -> Glimpse:
    def known(table: dict[Any, int]) -> dict[Any, int]:
        return {name: number for name, number in table.items() if name in foe.known}

    glimpse = Glimpse(**_shared(foe), spent=foe.spent)
    glimpse.now, glimpse.core, glimpse.dice = known(foe.now), known(foe.core), known(foe.dice)
    if not knows(state, foe, Fact.ABILITIES):
        glimpse.abilities = [each for each in foe.abilities if each.name in foe.shown]
    if knows(state, foe, Fact.IDENTITY):
        glimpse.calling, glimpse.about = foe.calling, foe.about
    glimpse.weight = foe.weight if knows(state, foe, Fact.WEIGHT) else None
    glimpse.kit = foe.kit if knows(state, foe, Fact.GUARD) else None
    return glimpse


def imagine(view: View, rng: Random) -> State:
    state = State(**{name: getattr(view, name) for name in State.__struct_fields__})
    state.figures = [*view.figures, *(_fleshed_out(glimpse, rng) for glimpse in view.glimpses)]
    if view.is_whole:
        return state
    if view.battle:
        # Play may be waiting for an unseen foe, or going on only because there is one.
        state.figures.append(_fleshed_out(_LURKER, rng))
        threshold = view.battle.threshold if view.battle.announced else rng.randint(1, 4)
        state.battle = structs.replace(view.battle, threshold=threshold)
    return state


_LURKER = Glimpse(
    id="u0", called="Something", looks="beast", unseen=True, now={}, core={}, dice={}, abilities=[]
)


def _fleshed_out(glimpse: Glimpse, rng: Random) -> Figure:
    clues = glimpse.clues
    grace = rng.randint(clues.grace.least, max(clues.grace.least, _or(clues.grace.most, 4)))
    guesses = {
        Pool.GRACE: grace,
        Pool.STRENGTH: rng.randint(1, 5),
        Pool.AWARENESS: 0 if glimpse.spent else rng.randint(1, 4),
        Pool.LIFE: 0
        if glimpse.fallen
        else rng.randint(max(1, 6 - glimpse.wounds), max(8, 20 - glimpse.wounds)),
        Pool.STRATAGEM: 0,
    }
    safe = rng.randint(clues.melee.least, max(clues.melee.least, _or(clues.melee.most, grace + 3)))
    arms = [Gear(name=name, grace_damage=2, life_damage=rng.randint(1, 4)) for name in glimpse.wielded]
    kit = Kit(arms, natural_armor=max(0, safe - grace))
    figure = Figure(
        **_shared(glimpse),
        name=glimpse.called,
        calling=glimpse.calling,
        about=glimpse.about,
        weight=_or(glimpse.weight, rng.randint(1, 5)),
        kit=glimpse.kit or kit,
    )
    figure.now, figure.core = guesses | glimpse.now, guesses | glimpse.core
    figure.dice = {knack: rng.choice([4, 6, 8, 10]) for knack in Knack} | glimpse.dice
    return figure


def _or(number: int | None, guess: int) -> int:
    return guess if number is None else number
