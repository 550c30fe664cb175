"""When a battle ends, and who has won it."""

from collections.abc import Callable, Sequence
from functools import partial

from longtable.engine import Play
from longtable.games.divine_tears.content.shapes import Mission, TieBreak
from longtable.games.divine_tears.rules import scoring
from longtable.games.divine_tears.rules.steps import roll_in
from longtable.games.divine_tears.state import Battle, Force, Progress, State, Status

_REASONS = {
    "mp": "on MP",
    "holder": "by holding the {of}",
    "last holder": "as the last to hold the {of}",
    "unscored": "on unscored tokens",
}


def end_round(play: Play[State], battle: Battle) -> None:
    """After a control phase: decide the battle, or go on to the next round."""
    if not end_if_deserted(play, battle) and not _end_if_due(play, battle):
        battle.round += 1


def end_if_deserted(play: Play[State], battle: Battle) -> bool:
    """The last on the field wins. If the last have fallen together, their scores decide."""
    if len(standing := battle.standing) > 1:
        return False
    fallen = [force for force in battle.forces if force.status is Status.WIPED_OUT]
    if standing:
        decide(play, battle, standing[0], "as the last on the field", "DT-071")
    elif fallen:
        _settle(play, battle, _best(fallen, lambda force: force.elixir))
    else:
        decide(play, battle, None, "as everyone has left the field", "DT-070")
    return True


def _end_if_due(play: Play[State], battle: Battle) -> bool:
    state, mission = play.state, play.state.mission(battle.mission)
    if battle.round < mission.rounds:
        return False
    is_won = can_score = False
    for force in battle.standing:
        is_won = is_won or force.elixir >= state.book.figures.race_to
        can_score = can_score or scoring.can_score(mission, battle, force)
    is_exhausted, is_last_round = not can_score, battle.round >= max(state.rules.round_limit, mission.rounds)
    is_due = bool(mission.rounds) or is_exhausted or is_won
    if not (is_due or is_last_round):
        return False
    if mission.lots and not battle.lot:
        _roll_lot(play, battle, mission)
    leaders = _best(battle.standing, lambda force: force.elixir + _closing(mission, battle, force))
    is_stalemate = len(leaders) > 1 and mission.stalemate_loses and (is_exhausted or is_last_round)
    reason = "on Elixir"
    for tie_break in mission.ties if is_due else ():
        if len(leaders) > 1:
            leaders = _best(leaders, partial(_measure, mission, battle, tie_break))
            reason = _REASONS[tie_break.by].format(of=tie_break.of)
    if len(leaders) > 1 and not (is_last_round or is_stalemate or _is_frozen(battle)):
        play.say(f"{battle.title} is tied, so another round is played.", rule=mission.ending)
        return False
    _pay_closing(play, battle, mission)
    if is_stalemate:
        decide(play, battle, None, "as it is tied and can go no further", mission.ending)
    elif len(leaders) == 1 and is_due:
        decide(play, battle, leaders[0], reason, mission.ending)
    else:
        _settle(play, battle, leaders)
    return True


def _is_frozen(battle: Battle) -> bool:
    """With nothing left on the table, no further round can break a tie."""
    return all(spot.is_gone for spot in battle.spots)


def _best(forces: Sequence[Force], measure: Callable[[Force], int]) -> list[Force]:
    scores = list(map(measure, forces))
    most = max(scores)
    return [force for force, score in zip(forces, scores, strict=True) if score == most]


def _roll_lot(play: Play[State], battle: Battle, mission: Mission) -> None:
    leader = min(_best(battle.standing, lambda force: force.elixir), key=lambda force: force.seat)
    face = roll_in(play, battle, leader.seat, 6, "the relics")
    battle.lot = mission.lots[face - 1]
    play.say(f"{leader.side} leads, and rolls {face}: each {battle.lot} scores.", rule="DT-134")


def _closing(mission: Mission, battle: Battle, force: Force) -> int:
    """The Elixir that is counted only at the end: for what is intact, and for tokens of the right lot."""
    elixir = 0
    for award in mission.awards:
        if award.on == "intact" and award.role in ("any", force.role):
            elixir += award.elixir * sum(spot.kind == award.of and not spot.is_gone for spot in battle.spots)
        elif award.on == "lot" and award.of == battle.lot:
            kept = [spot for spot in battle.spots if spot.is_gone and spot.holder == force.side]
            elixir += award.elixir * sum(spot.kind == award.of for spot in kept)
    return elixir


def _pay_closing(play: Play[State], battle: Battle, mission: Mission) -> None:
    for force in battle.standing:
        if elixir := _closing(mission, battle, force):
            force.elixir += elixir
            play.say(f"{force.side} scores {elixir} more Elixir as the battle ends.", rule=mission.rule)


def _measure(mission: Mission, battle: Battle, tie_break: TieBreak, force: Force) -> int:
    spots = [spot for spot in battle.spots if spot.kind == tie_break.of]
    match tie_break.by:
        case "mp":
            return force.mp
        case "holder":
            return sum(spot.holder == force.side for spot in spots)
        case "last holder":
            return max((spot.held_in.get(force.side, 0) for spot in spots), default=0)
        case "unscored":
            scored = [
                battle.lot,
                *(award.of for award in mission.awards if award.on == "capture" and award.elixir),
            ]
            return sum(
                spot.is_gone and spot.holder == force.side and spot.kind not in scored
                for spot in battle.spots
            )


def _settle(play: Play[State], battle: Battle, leaders: Sequence[Force]) -> None:
    """An ending that the book does not give: Elixir, then MP, then the defender, then a draw (DT-G21)."""
    richest = _best(leaders, lambda force: force.mp)
    tied = _best(richest, lambda force: force.defends)
    reasons = [(leaders, "on Elixir"), (richest, "on MP"), (tied, "as the defender")]
    reason = next((reason for left, reason in reasons if len(left) == 1), "by lot")
    decide(play, battle, play.draw(tied) if len(tied) > 1 else tied[0], reason, "DT-G21")


def decide(play: Play[State], battle: Battle, winner: Force | None, reason: str, rule: str) -> None:
    """A result from the gaming table is a claim until it is confirmed."""
    battle.winner = winner.side if winner else ""
    battle.outcome = f"{battle.winner or 'Nobody'} wins {reason}".rstrip()
    if not battle.is_decided:
        is_claim = battle.progress in (Progress.TABLE, Progress.CLAIMED)
        battle.progress = Progress.CLAIMED if is_claim else Progress.AFTERMATH
    if play.is_heard:
        play.say(summary(battle), rule=rule)


def summary(battle: Battle) -> str:
    scores = ", ".join(f"{force.side} {force.elixir}" for force in battle.forces)
    return f"{battle.title}: {battle.outcome}" + ("." if battle.is_snowed_off else f" ({scores}).")
