"""The steady bot's play of organizations. It weighs each action by the stress that it can expect of it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from longtable.engine import Move, Refused, Turn
from longtable.games.anglerre import odds
from longtable.games.anglerre.bot import spending
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.conflicts import conflict
from longtable.games.anglerre.rules.damage import harm, hits
from longtable.games.anglerre.rules.realms import (
    armies,
    boons,
    calendar,
    charter,
    dealing,
    diplomacy,
    intervention,
    leaders,
    manoeuvres,
    missions,
    physical_conflicts,
)
from longtable.games.anglerre.rules.rolling import boosts
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Figure, Roll, State

_BANKED = 0.9
"""What a banked shift is worth, beside a point of stress."""
_WHIM = 0.4
_SPARE_FATE = 5


class Idea(NamedTuple):
    worth: float
    move: Move


def decide(turn: Turn[State]) -> Move | None:
    view, usual = turn.view, turn.required[0]
    if not (view.politics.is_on and view.great):
        return None
    if isinstance(usual, dealing.Commanded):
        return (
            _stir(turn, usual)
            or max(_ideas(turn, usual), key=lambda idea: idea.worth + turn.rng.random() * _WHIM).move
        )
    if isinstance(usual, calendar.BeginWeek):
        leave = turn.offered(calendar.LeaveTheCalendar)
        return (
            Move(leave, why="That is enough of politics.")
            if leave and view.unattended
            else Move(usual, why="On with it.")
        )
    if view.politics.mission and (end := turn.offered(missions.EndMission)):
        return Move(usual if isinstance(usual, conflict.Begin) else end, why="On with the mission.")
    if isinstance(usual, armies.PressHome):
        retreat = turn.offered(armies.QuitTheField)
        if retreat and armies.is_hopeless(reckon(view, armies.exchange_of(view, "attack"))):
            return Move(retreat, why="It cannot be won, and withdrawing spares you a consequence.")
        return Move(usual, why="A battle is won by attacking.")
    if (call := turn.offered(boons.CallOnBoon)) and (move := _call(view, call)):
        return move
    if isinstance(usual, harm.TakeHit) and view.figure(usual.who).realm:
        return spending.decide(turn) or _take(view, usual)
    return None


def _take(view: State, take: harm.TakeHit) -> Move | None:
    """It fights on with consequences for as long as it can."""
    ways = hits.suggestion(view, take.hit)
    stands = hits.stress_left(view, take.hit, ways) < sheet.boxes_left(view.figure(take.who), take.hit.track)
    return Move(take, why="This is the least that keeps it standing.") if stands else None


def _call(view: State, call: boons.CallOnBoon) -> Move | None:
    now = spending.worth(view, view.open_roll, call.side)
    for boon in boons.open_to(view, view.figure(call.who), call.side):
        gain = spending.worth(view, boosts.with_boost(view, call.side, boon.boost), call.side) - now
        if boon.does == "saves" or (boon.is_plain and gain > boon.boost.paid):
            return Move(call, {"boon": boon}, "It makes the difference.")
    return None


def _stir(turn: Turn[State], order: dealing.Commanded) -> Move | None:
    """Before its first action, it looks for an edge."""
    view, org = turn.view, turn.view.figure(order.org)
    if org.as_realm.acted or org.as_realm.banks or (view.roll and view.roll.rule in ("LOA-382", "LOA-383")):
        return None
    emergency = turn.offered(intervention.DeclareEmergency)
    if emergency and not org.is_hero and org.scale == max(each.scale for each in intervention.rivals(view)):
        words = turn.rng.choice(list(REALMS.crises))
        return Move(emergency, {"rival": org, "words": words}, "Their leaders have had it too easy.")
    scene = turn.offered(intervention.Highlight)
    if scene and view.figure(scene.who).fate > _SPARE_FATE:
        return Move(scene, why="You have Fate points to spare, and it is +2 for the organization.")
    return None


def _expected(roll: Roll) -> tuple[float, float]:
    """The shifts by which it wins, and those by which it loses."""
    won = lost = 0
    for margin, ways in odds.margins(roll, 0, 1):
        if margin > 0:
            won += margin * ways
        else:
            lost -= margin * ways
    return won / 36**2, lost / 36**2


def _answers(view: State, deed: dealing.Deed, rival: Figure) -> Iterator[dict[str, Any]]:
    org = view.figure(deed.org)
    if isinstance(deed, physical_conflicts.SendArms):
        yield from ({"skill": each} for each in physical_conflicts.arms_of(org))
    elif isinstance(deed, diplomacy.SendEnvoys):
        yield from ({"aim": each} for each in ("concession", "unrest"))
    elif isinstance(deed, physical_conflicts.SendAgents) and not org.as_realm.banks:
        yield from ({"method": each} for each in physical_conflicts.methods_of(org) if each != "spying")
    elif isinstance(deed, diplomacy.SendTraders):
        yield {}
    elif isinstance(deed, manoeuvres.Scheme) and not any(
        each.by == org.id and not each.wound for each in rival.aspects
    ):
        yield {"skill": manoeuvres.skills_of(org)[0]}


def _weigh(view: State, deed: dealing.Deed, rival: Figure, roll: Roll) -> tuple[float, str]:
    won, lost = _expected(roll)
    if roll.strike:
        left = sheet.boxes_left(rival, roll.strike.track)
        return won + 1 / left, f"It should deal {rival.label} about {won:.0f} stress."
    if isinstance(deed, diplomacy.SendTraders):
        has = max((each.value for each in view.figure(deed.org).as_realm.agreements), default=0)
        return won - has, "A trade agreement adds to your claim."
    if isinstance(deed, manoeuvres.Scheme):
        return float(odds.chance(roll, 0, 1)), "A free tag will help the next attack."
    return won * _BANKED - lost * _BANKED / 2, "What the agents win is added to your next attack."


def _strength(view: State, org: Figure, rival: Figure, region: str, leadership: int) -> int:
    there = armies.at_hand(org, region) or max(
        charter.rating(org, charter.skill_in(org, "Arms"))
        - charter.rating(rival, armies.standing_in(rival, region)),
        0,
    )
    units = there and there + dealing.technology_lead(org, rival, [])
    return units and 2 * (leadership + sheet.group_bonus(units)) + units + REALMS.core_boxes + min(
        org.fate, 3
    )


def _battles(view: State, battle: armies.GiveBattle) -> Iterator[Idea]:
    org = view.figure(battle.org)
    if any(
        each.week == view.politics.week and each.text.startswith("beats") for each in view.politics.chronicle
    ):
        return
    own = max(each.leadership for each in battle.leaders(view))
    for front in [each for each in armies.fronts(view, org) if each.rival.is_hero != org.is_hero]:
        theirs = max((each.leadership for each in leaders.named(view, front.rival)), default=0)
        lead = _strength(view, org, front.rival, front.region, own) - _strength(
            view, front.rival, org, front.region, theirs
        )
        yield Idea(min(1.5 + lead / 3, 4), Move(battle, {"front": front}, f"You can win {front.region}."))


def _ideas(turn: Turn[State], usual: dealing.Commanded) -> Iterator[Idea]:
    view, org = turn.view, turn.view.figure(usual.org)
    rivals = [each for each in leaders.within_reach(view, org) if each.is_hero != org.is_hero]
    leader = usual.leaders(view)[0]
    for prompt in turn.required + turn.optional:
        if isinstance(prompt, calendar.StandDown):
            yield Idea(0, Move(prompt, why="There is nothing to be gained."))
        elif isinstance(prompt, armies.GiveBattle):
            yield from _battles(view, prompt)
        elif isinstance(prompt, dealing.Deed):
            for rival in rivals:
                for more in _answers(view, prompt, rival):
                    answer = {"target": rival, "leader": leader, **more}
                    try:
                        worth, why = _weigh(view, prompt, rival, prompt.plan(view, **answer)[1])
                    except Refused:
                        continue
                    yield Idea(worth, Move(prompt, answer, why))
