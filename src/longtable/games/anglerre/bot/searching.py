"""What the `sharp` bot tries in a conflict, and how far it looks."""

from collections.abc import Iterator

from longtable.engine import Move, Pass, Prompt, Study, Turn
from longtable.games.anglerre.bot import standing
from longtable.games.anglerre.rules.conflicts import attacks, targeting
from longtable.games.anglerre.rules.rolling import invoking
from longtable.games.anglerre.state import State


def sharp(turn: Turn[State], usual: Move | None) -> Study[State] | None:
    view = turn.view
    if usual is None or not view.is_fighting or view.battle:
        return None
    if view.is_rolling and (invoke := turn.offered(invoking.Invoke)):
        who, rivals, budget = invoke.who, _invocations(turn, invoke), 30
    elif isinstance(usual.prompt, attacks.Attack):
        who, rivals, budget = usual.prompt.who, _attacks(view, usual.prompt), 100
    else:
        return None
    sign = 1 if view.figure(who).is_hero else -1
    now = view.fight.exchange, view.fight.up

    def is_calm(state: State, prompt: Prompt[State]) -> bool:
        return not state.is_fighting or (state.fight.exchange, state.fight.up) != now

    return Study(rivals=rivals, lead=lambda state: sign * standing.lead(state), until=is_calm, budget=budget)


def _invocations(turn: Turn[State], invoke: invoking.Invoke) -> Iterator[Move]:
    """Like steady, it claims only an aspect that suits the roll."""
    view, figure = turn.view, turn.view.figure(invoke.who)
    card = invoking.invokable(view, figure, invoke.side)[0]
    if invoking.aptness(view, figure, invoke.side, card) < invoking.APT:
        return
    if let_pass := turn.offered(Pass):
        yield Move(let_pass, why="A Fate point will do more later.")
    yield Move(invoke, {"aspect": card, "use": "plus"}, "+2 here is worth what it costs.")
    if view.open_roll.sides[invoke.side].dice < -1:
        yield Move(invoke, {"aspect": card, "use": "reroll"}, "Those dice are worth rolling again.")


def _attacks(view: State, attack: attacks.Attack) -> Iterator[Move]:
    """At whoever is nearest to being taken out, of those who have a consequence."""
    hurt = [
        each for each in targeting.targets(view, view.figure(attack.who)) if each.is_a_person and each.wounds
    ]
    if target := min(hurt, key=lambda each: standing.stamina(view, each), default=None):
        yield Move(attack, {"target": target}, f"{target.label} is nearest to being taken out.")
