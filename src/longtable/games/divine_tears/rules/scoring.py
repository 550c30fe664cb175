"""Scoring a control phase. Every mission is scored here from its awards, however the battle is fought."""

from collections.abc import Sequence

from msgspec import Struct

from longtable.engine import Play
from longtable.games.divine_tears.content.shapes import Award, Mission, Side
from longtable.games.divine_tears.rules.steps import is_at_hand, roll_in
from longtable.games.divine_tears.state import Battle, Deed, Force, Mark, Spot, State, Status
from longtable.kit import an, listed, upper_first

LEAVING: dict[Deed, Status] = {"retreats": Status.RETREATED, "falls": Status.WIPED_OUT}
_HOLDING, _TAKING = ("control",), ("control", "capture")


class Gain(Struct, frozen=True, gc=False):
    elixir: int = 0
    mp: int = 0

    def __str__(self) -> str:
        parts = [f"{self.elixir} Elixir"] * bool(self.elixir) + [f"{self.mp:,} MP"] * bool(self.mp)
        return listed(parts) or "nothing"


def awards(mission: Mission, force: Force, on: tuple[str, ...], kind: str, owner: Side = "") -> list[Award]:
    """What a side gets for any of some deeds at one kind of objective."""
    found = []
    for award in mission.awards:
        if award.of == kind and award.on in on:
            is_for_it = award.whose == "any" or (award.whose == "own") == (owner == force.side)
            if is_for_it and (award.role == "any" or award.role == force.role):
                found.append(award)
    return found


def on_holding(force: Force, spot: Spot) -> tuple[str, ...]:
    """Control pays each time, and capture the first time (DT-G19)."""
    return _HOLDING if force.side in spot.held_in else _TAKING


def commanders(mission: Mission, battle: Battle, force: Force) -> list[str]:
    """The enemy alliances or companies whose commander it can still score for killing."""
    found = []
    for award in mission.awards:
        if award.on == "kill":
            for rival in battle.standing:
                if rival is not force:
                    found += [rival.side] if award.of == "alliance" else rival.fighting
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
    for mark in marks:
        if mark.side != force.side or mark.deed in LEAVING:
            continue
        if mark.deed == "kills":
            earned = [award for award in mission.awards if award.on == "kill"]
        else:
            spot = battle.spot(mark.target)
            on = on_holding(force, spot) if mark.deed == "holds" else ("destroy",)
            earned = awards(mission, force, on, spot.kind, spot.owner)
        for award in earned:
            elixir += award.elixir * _held(battle, force, marks, award.of) if award.squared else award.elixir
            mp += award.mp
    return Gain(elixir, mp)


def _held(battle: Battle, force: Force, marks: Sequence[Mark], kind: str) -> int:
    return sum(Mark(force.side, "holds", spot.id) in marks for spot in battle.spots if spot.kind == kind)


def cards_left(battle: Battle, spot: Spot) -> list[str]:
    left = list(spot.objective.deck)
    for each in battle.spots:
        if each.kind in left:
            left.remove(each.kind)
    return left


def could_be(battle: Battle, spot: Spot) -> Sequence[str]:
    """The kinds that a spot may turn out to have, each as often as it is likely."""
    return (spot.objective.die or cards_left(battle, spot)) if spot.is_unknown else [spot.kind]


def can_score(mission: Mission, battle: Battle, force: Force) -> bool:
    """Whether any Elixir is left on the table for a side."""
    for spot in battle.spots:
        for kind in () if spot.is_gone else could_be(battle, spot):
            for award in awards(mission, force, (*on_holding(force, spot), "destroy"), kind, spot.owner):
                if award.elixir:
                    return True
    return bool(commanders(mission, battle, force))


def score(play: Play[State], battle: Battle, marks: Sequence[Mark]) -> None:
    """Turn up what is controlled for the first time, pay each side, and leave the table as the marks say."""
    mission = play.state.mission(battle.mission)
    _turn_up(play, battle, marks)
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
    forfeited = battle.forfeits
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
    force.elixir += won.elixir
    force.mp += won.mp
    return won


def _leave_table(battle: Battle, marks: Sequence[Mark]) -> None:
    for spot in battle.spots:
        if spot.holder and not spot.is_gone:
            spot.holder = ""
    for mark in marks:
        _apply(battle, mark)


def deeds(battle: Battle, force: Force, marks: Sequence[Mark]) -> str:
    own = [mark for mark in marks if mark.side == force.side]
    alike: dict[str, list[Spot]] = {}
    for spot in (battle.spot(mark.target) for mark in own if mark.deed == "holds"):
        alike.setdefault(spot.owner + spot.kind, []).append(spot)
    held = listed(map(_named, alike.values()))
    return "; ".join(
        [f"holds {held or 'nothing'}", *(wording(battle, mark) for mark in own if mark.deed != "holds")]
    )


def _named(spots: Sequence[Spot]) -> str:
    """Some of one kind: "Ore 1", or "Ore (1, 2, 5)"."""
    if len(spots) == 1:
        return spots[0].label
    return f"{upper_first(spots[0].kind)} ({', '.join(str(spot.number) for spot in spots)})"


def _turn_up(play: Play[State], battle: Battle, marks: Sequence[Mark]) -> None:
    """Deal each card, and roll for each token, that is controlled for the first time."""
    unknown = {spot.id: spot for spot in battle.spots if not spot.held_in and spot.is_unknown}
    if not unknown:
        return
    found: dict[Side, list[str]] = {}
    deck: list[str] = []
    for mark in marks:
        if mark.deed != "holds" or not (spot := unknown.get(mark.target)):
            continue
        was, seat = spot.label if play.is_heard else "", battle.force(mark.side).seat
        if spot.objective.deck:
            deck, is_here = deck or cards_left(battle, spot), is_at_hand(play.state, battle, seat)
            spot.kind = play.draw_card(deck, deck="mines", by=seat, why=was) if is_here else play.draw(deck)
            found.setdefault(mark.side, []).append(f"{spot.kind} at {was}")
        else:
            face = roll_in(play, battle, seat, 6, was)
            spot.kind = spot.objective.die[face - 1]
            if play.is_heard:
                play.say(f"{mark.side} rolls {face} for {was}: {an(spot.kind)}.", rule="DT-139")
    for side, cards in found.items() if play.is_heard else ():
        play.say(f"{side} turns up {listed(cards)}.", rule="DT-164")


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
