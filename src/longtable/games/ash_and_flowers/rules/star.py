"""The Star's three outcomes."""

from longtable.engine import Play
from longtable.games.ash_and_flowers.rules import stage
from longtable.games.ash_and_flowers.rules.moves import put_under
from longtable.games.ash_and_flowers.state import Figure, State, Status


def shine(play: Play[State], foe: Figure, *, majors: int) -> str:
    """Act on how many of the Star's two cards are majors. Gives what happened, in a sentence."""
    outcome, rule = [(_weaken, "ASH-037"), (_uncover, "ASH-036"), (_reset, "ASH-035")][majors]
    says = outcome(play.state, foe)
    play.say(says, rule=rule)
    return says


def _weaken(state: State, foe: Figure) -> str:
    if not (weakened := foe.weakened_state):
        return f"{foe.label} has no Weakened State."
    put_under(state, foe, None, 1, foe.id)
    does = f"Armor {weakened.armor}, and {weakened.perseverance} less Perseverance"
    return f"{foe.label} is weakened for a round ({weakened.name}): {does}."


def _uncover(state: State, foe: Figure) -> str:
    if foe.uncovered == len(foe.weaknesses):
        return f"{foe.label} has no weakness left to uncover."
    weakness = foe.weaknesses[foe.uncovered]
    foe.uncovered += 1
    return f"{foe.label} has a weakness ({weakness.name}): +{weakness.extra} to all {weakness.to} damage."


def _reset(state: State, foe: Figure) -> str:
    fight, scope = state.combat, state.rules.reset
    restored = {"all": state.figures, "foes": state.foes}.get(scope, [])
    restored = [figure for figure in restored if figure.id in fight.footings]
    for figure in restored:
        footing = fight.footings[figure.id]
        figure.health = min(footing.health, figure.most_health)
        figure.square, figure.spells = footing.square, list(footing.spells)
        figure.status, figure.used, figure.fresh_wounds = Status.UP, [], 0
    for figure in restored:
        stage.put_near(state, figure, figure.square)
    for figure in state.figures:  # What lasts a round ends, since the rounds are counted afresh.
        figure.spells = [each for each in figure.spells if figure in restored or not each.lasts_a_round]
    fight.round, fight.pool, fight.drawn, fight.discards = 0, [], [], {}
    who = {"all": "everyone is as they began", "foes": "the foes are as they began"}.get(
        scope, "the rounds start again"
    )
    return f"The fight is reset: {who}, and every card is back."
