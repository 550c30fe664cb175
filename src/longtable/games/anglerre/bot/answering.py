"""Everything else that is asked. Most of it has a usual answer."""

from msgspec import structs

from longtable.engine import Accept, Decline, Move, Pass, Prompt, Turn
from longtable.games.anglerre.rules.basics import compels, sheet
from longtable.games.anglerre.rules.characters import creation
from longtable.games.anglerre.rules.conflicts import overflow, spin, turns
from longtable.games.anglerre.rules.creatures import stings
from longtable.games.anglerre.rules.damage import defeat, harm, hits, wounds
from longtable.games.anglerre.rules.rolling import bracing
from longtable.games.anglerre.state import State

_ALWAYS: tuple[type[Prompt[State]], ...] = (
    overflow.Cleave,
    spin.SpinStunt,
    defeat.NineLives,
    turns.StepIn,
    creation.FillTheRest,
)
HEAVY = 3
"""The stress of a hit that is worth a Fate point to keep off."""
RICH = 4
"""With so many Fate points, one can be spared."""


def decide(turn: Turn[State]) -> Move | None:
    view, usual = turn.view, turn.required[0]
    for prompt in filter(None, map(turn.offered, _ALWAYS)):
        return Move(prompt, why="It is there to be used.")
    if isinstance(usual, Accept) and isinstance(usual.offer, compels.Compelled):
        trouble, refuse = usual.offer.trouble, turn.offered(Decline)
        if (
            refuse
            and trouble.bite in ("action", "roll")
            and view.figure(trouble.who).fate >= RICH * trouble.stake
        ):
            return Move(refuse, why="You have Fate points to spare, and this would hurt.")
        return Move(usual, why="The Fate point is worth the trouble.")
    if isinstance(usual, harm.TakeHit):
        return _take(turn, usual)
    if isinstance(usual, harm.Concede):
        return Move(usual, why="They have had enough.")
    if (
        (defend := turn.offered(bracing.FullDefenceNow))
        and harm.is_in_peril(view, view.figure(defend.who))
        and sheet.room(view, view.figure(defend.who)) <= 0
    ):
        return Move(defend, why="One more hit would be the end.")
    if (quills := turn.offered(stings.Bristle)) and sheet.boxes_left(view.figure(quills.who), "Physical") > 1:
        return Move(quills, why="It deals more than it costs.")
    for kind in (overflow.CarryOn, wounds.Worsen):
        if (paying := turn.offered(kind)) and view.figure(paying.who).fate >= RICH:
            return Move(paying, why="You have Fate points to spare.")
    return Move(
        usual,
        why="Nothing here is worth a Fate point." if isinstance(usual, Pass) else "That is the usual answer.",
    )


def _take(turn: Turn[State], take: harm.TakeHit) -> Move:
    view, figure = turn.view, turn.view.figure(take.who)
    ways = hits.suggestion(view, take.hit)
    left, stress = sheet.boxes_left(figure, take.hit.track), hits.stress_left(view, take.hit, ways)
    if any(way.slot for way in ways) or stress >= min(left, HEAVY):
        offered = [way for way in hits.ways(view, take.hit) if way.id in ("immune", "protected")]
        for way in sorted(offered, key=lambda way: way.id)[:1]:
            rest = structs.replace(take.hit, stress=hits.stress_left(view, take.hit, [way]))
            slots = [each for each in hits.suggestion(view, rest) if each.slot]
            if hits.stress_left(view, rest, slots) < left:
                return Move(take, {"ways": [way, *slots]}, "This hit is worth a Fate point.")
    is_beaten = 0 < stress >= left
    if is_beaten and (concede := turn.offered(harm.Concede)):
        return Move(concede, why="This hit would take you out, and a concession is on your own terms.")
    return Move(take, why="This is the least that keeps you in the conflict.")
