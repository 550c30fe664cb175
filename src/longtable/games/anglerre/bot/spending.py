"""What to add to an open roll. A Fate point is spent when it buys about its worth."""

from fractions import Fraction

from msgspec import structs

from longtable.engine import Move, Turn
from longtable.games.anglerre import odds
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.rules.basics import fate, sheet
from longtable.games.anglerre.rules.creatures import deceptive
from longtable.games.anglerre.rules.rolling import boosts, claiming, invoking
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Figure, Roll, State

PLENTY = 6
APT = 2
"""The aptness from which a card suits a roll."""


def worth(view: State, roll: Roll, side: int) -> Fraction:
    """How good a roll is for a side, in stress or its like."""
    victim = view.find(roll.other.who)
    if not roll.succeeds:
        value = Fraction(0)
    elif roll.strike and victim:
        left = sheet.boxes_left(victim, roll.strike.track)
        is_a_crowd = victim.tier == "minions"
        value = Fraction(min(roll.stress, left + 4 * (not is_a_crowd)), 1 + is_a_crowd) + 2 * (
            roll.stress >= left
        )
    else:
        value = Fraction(3 if not view.is_fighting else 2)
    return -value if side else value


def _price(view: State, figure: Figure) -> Fraction:
    """What a Fate point must buy. The last ones are kept for more."""
    has = fate.purse(view, figure).fate
    return Fraction(2 + (has < PLENTY) + (has < 2))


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
        if gain >= max(_price(view, figure) * trait.effect.cost, Fraction(1)):
            return Move(prompt, {"stunt": trait}, f"{trait.name} is worth it here.")
    return None


def _invoke(view: State, prompt: invoking.Invoke, figure: Figure) -> Move | None:
    side, roll = prompt.side, view.open_roll
    card = invoking.invokable(view, figure, side)[0]
    if invoking.aptness(view, figure, side, card) < APT:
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


def _afresh(view: State, rolling: int, side: int) -> Fraction:
    """What a side can expect to gain if one of the two is rolled again."""
    each = (ways * worth(view, _with_dice(view, rolling, result), side) for result, ways in odds.WAYS.items())
    return sum(each, Fraction(0)) / 36 - worth(view, view.open_roll, side)


def _with_dice(view: State, side: int, result: int) -> Roll:
    faces = [max(result, 0) + 1, max(-result, 0) + 1]
    sides = [
        structs.replace(each, faces=faces if n == side else each.faces)
        for n, each in enumerate(view.open_roll.sides)
    ]
    return reckon(view, structs.replace(view.open_roll, sides=sides))
