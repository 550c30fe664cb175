"""Who is winning a conflict, judged from what each side can still take and spend."""

from collections import defaultdict
from math import log, sqrt

from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.state import State

WEIGHTS: dict[str, float] = {
    "Fate points": 0.13,
    "all told": 2.7,
    "boxes": 0.016,
    "heroes": -1.55,
    "minions": 0.063,
    "room": 0.17,
    "tags": 0.12,
    "to act": 0.26,
}


def lead(state: State) -> float:
    """The heroes'."""
    if not state.is_fighting:
        return {"heroes": 9, "foes": -9}.get(state.record[-1] if state.record else "", 0)
    return sum(WEIGHTS.get(name, 0) * value for name, value in signs(state).items())


def signs(state: State) -> dict[str, float]:
    """How much more the heroes have of each thing than the foes."""
    ours, theirs = _assets(state, of_heroes=True), _assets(state, of_heroes=False)
    return {"heroes": 1} | {name: ours[name] - theirs[name] for name in ours | theirs}


def _assets(state: State, *, of_heroes: bool) -> defaultdict[str, float]:
    track: Track = "Physical" if state.fight.kind == "physical" else "Composure"
    side = [each for each in state.present if each.is_hero == of_heroes and each.is_a_person]
    has = defaultdict[str, float](float)
    for each in side:
        boxes, room = max(0, sheet.boxes_left(each, track)), max(0, sheet.room(state, each))
        if each.tier == "minions":
            has["minions"] += sqrt(boxes)
        else:
            has["figures"] += 1
            has["boxes"] += boxes
            has["room"] += room
            has["Fate points"] += each.fate
            has["might"] += sqrt(boxes + 4 * room)
        has["to act"] += not each.posture.has_acted
    ids = [each.id for each in side]
    has["tags"] = sum(aspect.free in ids for holder in state.holders for aspect in holder.aspects)
    has["all told"] = log(1 + has["might"] + has["minions"] / 2)
    return has
