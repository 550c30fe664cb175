"""What the `sharp` bot tries in a battle, and how far it looks."""

from collections.abc import Iterator, Sequence

from longtable.engine import Move, Pass, Prompt, Study, Turn
from longtable.games.sky_and_sea.bot import standing, worth
from longtable.games.sky_and_sea.bot.worth import Plan
from longtable.games.sky_and_sea.rules import attacks, footing
from longtable.games.sky_and_sea.rules.acts import Turn as TakesATurn
from longtable.games.sky_and_sea.state import Figure, State, View

MOST_ATTACKS = 4


def sharp(turn: Turn[View], usual: Move | None) -> Study[State] | None:
    view, asked = turn.view, turn.required[0]
    if usual and isinstance(usual.prompt, TakesATurn):
        figure = view.figure(usual.prompt.who)
        rivals = _turns(turn, figure)
    elif isinstance(asked, attacks.Counter):
        figure = view.figure(asked.who)
        rivals = _counters(turn, asked, figure)
    else:
        return None
    sign = 1 if figure.is_hero else -1
    margin = 1.5 if view.glimpses else 0.5  # Made-up foes are weaker evidence.
    return Study(
        rivals=rivals,
        lead=lambda state: sign * standing.lead(state),
        until=_is_calm,
        budget=200,
        margin=margin,
    )


def _is_calm(state: State, prompt: Prompt[State]) -> bool:
    return isinstance(prompt, TakesATurn) or not state.battle or bool(state.battle.victor)


def _unlike(plans: Iterator[Plan]) -> Sequence[Plan]:
    """The best on each target, and then the best of the rest."""
    ranked = sorted(plans, key=lambda plan: -plan.worth)
    firsts = {plan.target.id: plan for plan in reversed(ranked)}.values()
    return sorted(ranked, key=lambda plan: plan not in firsts)[:MOST_ATTACKS]


def _turns(turn: Turn[View], figure: Figure) -> Iterator[Move]:
    view = turn.view
    if attack := turn.offered(attacks.Attack):
        for plan in _unlike(worth.plans(view, figure, worth.targets(view, figure))):
            why = f"This Attack on {plan.target.label} does most to turn the battle."
            yield Move(attack, {"target": plan.target, **plan.answer}, why)
    if stand := turn.offered(footing.StandFast):
        yield Move(stand, why="Grace is worth more than a blow just now.")


def _counters(turn: Turn[View], counter: attacks.Counter, figure: Figure) -> Iterator[Move]:
    if let_pass := turn.offered(Pass):
        yield Move(let_pass, why="A counter would cost more than it gains.")
    for plan in _unlike(worth.plans(turn.view, figure, [turn.view.body(counter.target)], counters=True))[:3]:
        yield Move(counter, plan.answer, "This counter gains more than it risks.")
