"""Scoring a control phase. Every mission is scored here from its awards, however the battle is fought."""

from collections.abc import Sequence
from typing import NamedTuple

from longtable.engine import Play
from longtable.games.divine_tears.content.shapes import Award, Mission, Side
from longtable.games.divine_tears.rules.steps import is_at_hand, roll_in
from longtable.games.divine_tears.state import Battle, Deed, Force, Mark, Spot, State, Status
from longtable.kit import listed

LEAVING: dict[Deed, Status] = {"retreats": Status.RETREATED, "falls": Status.WIPED_OUT}


class Gain(NamedTuple):
    elixir: int = 0
    mp: int = 0

    def __str__(self) -> str:
        parts = [f"{self.elixir} Elixir"] * bool(self.elixir) + [f"{self.mp:,} MP"] * bool(self.mp)
        return listed(parts) or "nothing"


def awards(mission: Mission, force: Force, on: str, kind: str, owner: Side = "") -> list[Award]:
    found = []
    for award in mission.awards:
        if award.on == on and award.of == kind:
            whose = "own" if owner == force.side else "other"
            if award.whose in ("any", whose) and (award.role == "any" or award.role == force.role):
                found.append(award)
    return found


def commanders(mission: Mission, battle: Battle, force: Force) -> list[str]:
    """The enemy alliances or companies whose commander it can still score for killing."""
    rivals = [rival for rival in battle.rivals(force) if rival.status is Status.STANDING]
    found = [rival.side for rival in rivals] if awards(mission, force, "kill", "alliance") else []
    if awards(mission, force, "kill", "company"):
        found += [company for rival in rivals for company in rival.fighting]
    return [target for target in found if target not in force.kills]


def possible_marks(mission: Mission, battle: Battle) -> list[Mark]:
    sides = [force.side for force in battle.standing]
    spots = [spot for spot in battle.spots if not spot.is_gone]
    return [
        *(Mark(side, "holds", spot.id) for spot in spots for side in sides),
        *(Mark(side, "destroys", spot.id) for spot in spots if spot.objective.structure for side in sides),
        *(
            Mark(f.side, "kills", f"{battle.id}/{who}")
            for f in battle.standing
            for who in commanders(mission, battle, f)
        ),
        *(Mark(side, deed, battle.id) for deed in LEAVING for side in sides),
    ]


def victim(mark: Mark) -> str:
    return mark.target.partition("/")[2]


def wording(battle: Battle, mark: Mark) -> str:
    """What its side does."""
    match mark.deed:
        case "holds" | "destroys":
            return f"{mark.deed} {battle.spot(mark.target).label}"
        case "kills":
            return f"kills the commander of {victim(mark)}"
        case _:
            return "retreats" if mark.deed == "retreats" else "is wiped out"


def gain(mission: Mission, battle: Battle, force: Force, marks: Sequence[Mark]) -> Gain:
    """What a round's marks are worth to one side. A card that is still face down is worth nothing."""
    elixir = mp = 0
    own = [mark for mark in marks if mark.side == force.side]
    for mark in own:
        for award in _earned(mission, battle, force, mark):
            elixir += award.elixir * (_held(battle, own, award.of) if award.squared else 1)
            mp += award.mp
    return Gain(elixir, mp)


def _held(battle: Battle, marks: Sequence[Mark], kind: str) -> int:
    return sum(mark.deed == "holds" and battle.spot(mark.target).kind == kind for mark in marks)


def _earned(mission: Mission, battle: Battle, force: Force, mark: Mark) -> list[Award]:
    if mark.deed == "holds":
        spot = battle.spot(mark.target)
        earned = awards(mission, force, "control", spot.kind, spot.owner)
        if force.side not in spot.held_in:  # DT-G19
            earned += awards(mission, force, "capture", spot.kind, spot.owner)
        return earned
    if mark.deed == "destroys":
        return awards(mission, force, "destroy", battle.spot(mark.target).kind)
    return [award for award in mission.awards if award.on == "kill"] if mark.deed == "kills" else []


def cards_left(battle: Battle, spot: Spot) -> list[str]:
    deck = spot.objective.deck
    turned = [each.kind for each in battle.spots if each.objective.deck]
    return [card for card in dict.fromkeys(deck) for _ in range(deck.count(card) - turned.count(card))]


def could_be(battle: Battle, spot: Spot) -> list[str]:
    """The kinds that a spot may turn out to have, each as often as it is likely."""
    return (spot.objective.die or cards_left(battle, spot)) if spot.is_unknown else [spot.kind]


def can_score(mission: Mission, battle: Battle, force: Force) -> bool:
    """Whether any Elixir is left on the table for a side."""
    return bool(commanders(mission, battle, force)) or any(
        award.elixir
        for spot in battle.spots
        if not spot.is_gone
        for kind in could_be(battle, spot)
        for on in ("control", "destroy", *["capture"] * (force.side not in spot.held_in))
        for award in awards(mission, force, on, kind, spot.owner)
    )


def score(play: Play[State], battle: Battle, marks: Sequence[Mark]) -> None:
    """Turn up what is controlled for the first time, pay each side, and leave the table as the marks say."""
    mission = play.state.mission(battle.mission)
    for mark in marks:
        if mark.deed == "holds" and (spot := battle.spot(mark.target)).is_unknown:
            _turn_up(play, battle, spot, mark.side)
    for force in battle.standing:
        won = _pay(mission, battle, force, marks)
        if play.is_heard:
            play.say(
                f"{battle.title}, round {battle.round}: {force.side} {deeds(battle, force, marks)}. "
                f"It scores {won}, and is on {force.elixir} Elixir.",
                rule=mission.rule,
            )
    _leave_table(battle, marks)


def rewind(mission: Mission, battle: Battle, to_round: int) -> None:
    """Put a battle back as that round began. What was turned up or rolled for stays as it fell."""
    for spot in battle.spots:
        spot.holder, spot.held_in, spot.is_gone = "", {}, False
    forfeited = [force for force in battle.forces if force.status is Status.FORFEITED]
    for force in battle.forces:
        force.elixir, force.mp, force.kills, force.status = 0, 0, [], Status.STANDING
    for number, marks in enumerate(battle.sheet[: to_round - 1], 1):
        battle.round = number
        for force in battle.forces:
            _pay(mission, battle, force, marks)
        _leave_table(battle, marks)
    for force in forfeited:
        force.status = Status.FORFEITED
    battle.round = to_round


def _pay(mission: Mission, battle: Battle, force: Force, marks: Sequence[Mark]) -> Gain:
    won = gain(mission, battle, force, marks)
    force.elixir, force.mp = force.elixir + won.elixir, force.mp + won.mp
    return won


def _leave_table(battle: Battle, marks: Sequence[Mark]) -> None:
    for spot in battle.spots:
        spot.holder = spot.holder if spot.is_gone else ""
    for mark in marks:
        _apply(battle, mark)


def deeds(battle: Battle, force: Force, marks: Sequence[Mark]) -> str:
    held, others = [], []
    for mark in marks:
        if mark.side != force.side:
            continue
        if mark.deed == "holds":
            held.append(battle.spot(mark.target).label)
        else:
            others.append(wording(battle, mark))
    return "; ".join([f"holds {listed(held) or 'nothing'}", *others])


def _turn_up(play: Play[State], battle: Battle, spot: Spot, side: Side) -> None:
    was, seat = spot.label, battle.force(side).seat
    if spot.objective.deck:
        left, is_here = cards_left(battle, spot), is_at_hand(play.state, battle, seat)
        spot.kind = play.draw_card(left, deck="mines", by=seat, why=was) if is_here else play.draw(left)
        play.say(f"{side} turns up {was}: {spot.kind}.", rule="DT-164")
    else:
        face = roll_in(play, battle, seat, 6, was)
        spot.kind = spot.objective.die[face - 1]
        play.say(f"{side} rolls {face} for {was}: a {spot.kind}.", rule="DT-139")


def _apply(battle: Battle, mark: Mark) -> None:
    if mark.deed in LEAVING:
        battle.force(mark.side).status = LEAVING[mark.deed]
    elif mark.deed == "kills":
        battle.force(mark.side).kills.append(victim(mark))
    else:
        spot = battle.spot(mark.target)
        spot.holder, spot.is_gone = mark.side, mark.deed == "destroys" or spot.objective.taken
        if mark.deed == "holds":
            spot.held_in[mark.side] = battle.round
