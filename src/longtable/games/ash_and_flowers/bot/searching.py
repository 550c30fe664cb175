"""What the `sharp` bot tries in a fight, and how far it looks."""

from collections.abc import Iterator

from longtable.engine import Move, Prompt, Study, Turn
from longtable.games.ash_and_flowers.bot import fighting, standing
from longtable.games.ash_and_flowers.content.tarot import TAROT
from longtable.games.ash_and_flowers.rules import aiming, numbers, oracle, stage, turns
from longtable.games.ash_and_flowers.state import State

MOST_PLANS = 4


def sharp(turn: Turn[State], usual: Move | None) -> Study[State] | None:
    if usual and (use := turn.offered(turns.UseMove)):
        sign, rivals = 1, _plans(turn.view, use)
    elif usual and isinstance(usual.prompt, oracle.PlayCard) and (direct := turn.offered(oracle.Direct)):
        sign, rivals = -1, _aims(turn.view, direct)
    else:
        return None
    now = turn.view.combat.turns

    def is_calm(state: State, prompt: Prompt[State]) -> bool:
        return not state.is_fighting or state.combat.turns != now

    return Study(
        rivals=rivals, lead=lambda state: sign * standing.lead(state), until=is_calm, budget=120, margin=0.5
    )


def _plans(view: State, use: turns.UseMove) -> Iterator[Move]:
    """The best use of each move, and then the best of the rest."""
    plans = [plan for plan, _ in fighting.ranked(view, view.figure(use.who))]
    firsts = {plan.move.name: plan for plan in reversed(plans)}.values()
    for plan in sorted(plans, key=lambda plan: plan not in firsts)[:MOST_PLANS]:
        yield Move(use, fighting.answer(plan), f"{plan.move.name} leaves the party best placed.")


def _aims(view: State, direct: oracle.Direct) -> Iterator[Move]:
    """A blow at each hero whom the foe can get to, the weakest first."""
    foe = view.figure(direct.who)
    move = aiming.ways(foe.oracle[TAROT[direct.card].group]).get("attack")
    if move is None or move.targets not in ("one", "two"):
        return
    heroes = sorted((each for each in view.enemies(foe) if each.stands), key=lambda each: each.health)
    for hero in heroes:
        if square := stage.approach(view, foe, hero, move.reach, stage.STRIDE * numbers.can_move(foe)):
            reached = aiming.reached(view, foe, move, square)
            others = [each for each in heroes if each is not hero and each in reached]
            answer = {"way": "attack", "to": square, "targets": [hero, *others[: move.targets == "two"]]}
            yield Move(direct, answer, f"A blow at {hero.label} hurts the party most.")
