"""What to add to an open roll. A Fate point is spent when it buys about its worth."""

from longtable.engine import Move, Turn
from longtable.games.anglerre import odds
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.rules.basics import fate, sheet
from longtable.games.anglerre.rules.creatures import deceptive
from longtable.games.anglerre.rules.rolling import boosts, claiming, invoking
from longtable.games.anglerre.rules.rolling.reckoning import rethrown
from longtable.games.anglerre.state import Figure, Roll, State

PLENTY = 6


def worth(view: State, roll: Roll, side: int) -> float:
    """How good a roll is for a side, in stress or its like. It goes by halves, so sums of it are exact."""
    victim = view.find(roll.other.who)
    if not roll.succeeds:
        value = 0.0
    elif roll.strike and victim:
        stress, left = roll.stress, sheet.boxes_left(victim, roll.strike.track)
        value = min(stress, left) / 2 if victim.tier == "minions" else min(stress, left + 4)
        value += 2 * (stress >= left)
    else:
        value = 2 if view.is_fighting else 3
    return -value if side else value


def _price(view: State, figure: Figure) -> int:
    """What a Fate point must buy. The last ones are kept for more."""
    has = fate.purse(view, figure).fate
    return 2 + (has < PLENTY) + (has < 2)


def decide(turn: Turn[State]) -> Move | None:
    view = turn.view
    if not view.is_rolling:
        return None
    adding = [each for each in turn.required if isinstance(each, boosts.Adding)]
    for prompt in sorted(adding, key=lambda each: isinstance(each, invoking.Invoke)):
        figure = view.figure(prompt.who)
        if isinstance(prompt, claiming.UseStunt) and (move := _stunt(view, prompt, figure)):
            return move
        if isinstance(prompt, deceptive.Deceive) and _afresh(view, 0, 1) >= _price(view, figure):
            return Move(prompt, why="Their dice were lucky.")
        if isinstance(prompt, invoking.Invoke) and (move := _invoke(view, prompt, figure)):
            return move
    return None


def _stunt(view: State, prompt: claiming.UseStunt, figure: Figure) -> Move | None:
    now = worth(view, view.open_roll, prompt.side)
    for trait in claiming.toggles(view, prompt.side):
        if trait.effect.when and not trait.effect.usually:
            continue
        gain = (
            worth(
                view,
                boosts.with_boost(view, prompt.side, claiming.claim(view, prompt.side, trait)),
                prompt.side,
            )
            - now
        )
        gain += 4 * (trait.effect.kind == "force")
        gain += view.open_roll.shifts * (trait.effect.does == "routs")
        gain -= FIGURES.grades["Minor"].absorbs * (trait.effect.does in ("burns out", "hurtles"))
        if gain >= max(_price(view, figure) * trait.effect.cost, 1):
            return Move(prompt, {"stunt": trait}, f"{trait.name} is worth it here.")
    return None


def _invoke(view: State, prompt: invoking.Invoke, figure: Figure) -> Move | None:
    side, roll = prompt.side, view.open_roll
    if (card := invoking.aptest(view, figure, side)) is None:
        return None
    boost, now = invoking.boost_for(view, figure, side, card), worth(view, roll, side)
    plus = worth(view, boosts.with_boost(view, side, boost), side) - now
    plus += 4 * (
        card.aspect.kind in ("major weakness", "weak spot") and card.holder.id != figure.id and not side
    )
    reroll = _afresh(view, side, side) if roll.sides[side].dice < -1 else 0
    gain, use = max((plus, "plus"), (reroll, "reroll"), key=lambda each: each[0])
    if gain < (_price(view, figure) if boost.paid else 1):
        return None
    why = "The tag is free" if not boost.paid else "It is worth a Fate point"
    return Move(
        prompt, {"aspect": card, "use": use}, f"{why}, and {'+2' if use == 'plus' else 'a reroll'} does more."
    )


def _afresh(view: State, rolling: int, side: int) -> float:
    """What a side can expect to gain if one of the two is rolled again."""
    throws = zip(rethrown(view, view.open_roll, rolling, odds.WAYS), odds.WAYS.values(), strict=True)
    return sum([ways * worth(view, roll, side) for roll, ways in throws]) / 36 - worth(
        view, view.open_roll, side
    )
