"""Laying out the Battle Mat: who sits where, and what lies between them."""

from typing import Any, NamedTuple

from longtable.engine import SeatId
from longtable.games.blood_red_sands.rules.clash import dice
from longtable.games.blood_red_sands.rules.clash.trigger import standing_deeds, tale_of
from longtable.games.blood_red_sands.state import Aspect, Die, DieState, Outcome, Player, View

_LANES = sorted(Aspect, key=lambda aspect: (aspect.is_sorcery, aspect is Aspect.FINESSE))
_FIRST = list(DieState)


class Blow(NamedTuple):
    """One half of an Exchange."""

    by: Player
    dice: list[Die]
    score: int
    words: str = ""


class Fray(NamedTuple):
    """The Exchange in progress or, if it `is_past`, the last one."""

    attack: Blow
    defence: Blow | None
    outcome: Outcome | None
    target: Player | None = None
    is_past: bool = False


def lay_out(view: View, seat: SeatId | None) -> dict[str, Any]:
    """The reader's side is nearest. A watcher or a bystander sits behind those who defy the Chronicler."""
    clash = view.clash
    sides = {view.chronicler: 0, view.target: 1} | {f.seat: f.side for f in (clash.fighters if clash else [])}
    near = 1 if seat is None else sides.get(seat, 1)
    players = sorted(view.players, key=lambda player: player.seat != seat)
    is_fighting = bool(clash and clash.stage == "fighting")
    fray = _fray(view) if clash else None
    raised = (
        [] if not fray or fray.is_past else fray.attack.dice + (fray.defence.dice if fray.defence else [])
    )
    return {
        "near_side": near,
        "far": [player for player in players if sides.get(player.seat) == 1 - near],
        "near": [player for player in players if sides.get(player.seat) == near],
        "others": [player for player in players if player.seat not in sides and player.living],
        "is_fighting": is_fighting,
        "fray": fray,
        "negated": _negated(view),
        "deeds": [] if view.preparing or clash else [tale_of(view, deed) for deed in standing_deeds(view)],
        "lanes": lambda fighter: _lanes([die for die in fighter.dice if die not in raised]),
    }


def _lanes(lying: list[Die]) -> list[tuple[Aspect | None, list[Die]]]:
    lying.sort(key=lambda die: (_FIRST.index(die.state), -die.face))
    lanes = [(power, [die for die in lying if die.power is power]) for power in (*_LANES, None)]
    return [lane for lane in lanes if lane[1]]


def _negated(view: View) -> list[str]:
    """The Advanced dice whose Aspects Finesse or a sacrifice has stopped."""
    exchange = view.clash and view.clash.exchange
    if not (exchange and exchange.defence):
        return []
    silenced = [hand for hand in exchange.hands if exchange.facing(hand.seat).sacrificed]
    stopped = [die for hand in silenced for die in view.mat.advanced(hand)]
    return exchange.negated + [die.id for die in stopped if die.power not in (None, Aspect.BLESSED)]


def _fray(view: View) -> Fray | None:
    clash, exchange, last = view.mat, view.mat.exchange, view.mat.recap
    if exchange and exchange.attack.dice:
        scores = (last.attack_score, last.defence_score) if last and exchange.outcome else dice.scores(view)
        attack, *defence = (
            Blow(view.players[hand.seat], clash.advanced(hand), score, hand.words)
            for hand, score in zip(exchange.hands, scores, strict=False)
        )
        target = None if exchange.target is None else view.players[exchange.target]
        return Fray(attack, defence[0] if defence else None, exchange.outcome, target)
    if last is None:
        return None
    attack = Blow(view.players[last.attacker], last.attack, last.attack_score)
    answer = Blow(view.players[last.defender], last.defence, last.defence_score)
    return Fray(attack, answer, last.outcome, is_past=True)
