"""Feats of the body and the wilds: lifting, falling, swimming and hiding."""

from math import ceil

from longtable.engine import Play, Refused
from longtable.games.anglerre.content import GRADES
from longtable.games.anglerre.rules.basics import sheet, stunts, zones
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.damage import defeat, harm, perils, wounds
from longtable.games.anglerre.rules.rolling.bearing import applies, in_force
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.rules.skills.errands import Errand, Method
from longtable.games.anglerre.state import Part, Roll, Second, State
from longtable.kit import count, listed
from longtable.kit.referee import tell

_HEIGHTS = [2, 4, 6, 8]


def _lifting(state: State, errand: Errand, roll: Roll) -> None:
    figure, values = errand.doer(state), errand.values
    pounds = ceil(max(values["pounds"] - values["helped"], 1) / values["static"])
    might = sheet.rating(figure, "Might")
    stronger = might + sum(each.effect.amount for each in in_force(state, roll, roll.actor, "bonus"))
    if sheet.might_for(pounds) > stronger + 1:
        raise Refused(
            f"{figure.label} can manage {sheet.capacity(stronger)} pounds, "
            f"and {sheet.capacity(stronger + 1)} with a roll.",
            rule="LOA-186",
        )
    if sheet.might_for(pounds) <= stronger:
        roll.actor.rolls, roll.actor.base, roll.actor.given = False, Part("Within their strength", 0), []
    else:
        roll.sides[1] = difficulty(stronger)


def _lift(play: Play[State], errand: Errand, roll: Roll) -> None:
    tell(
        play,
        errand.doer(play.state),
        f"{'lifts' if roll.succeeds else 'cannot lift'} {errand.values['pounds']} pounds.",
        rule="LOA-186",
    )


def _fall(play: Play[State], errand: Errand, roll: Roll) -> None:
    figure, shorter = errand.doer(play.state), applies(play.state, roll, roll.actor, "shorter fall")
    height = _HEIGHTS.index(errand.values["height"]) - (shorter.effect.amount if shorter else 0)
    succeeds = height < 0 or (
        roll.actor.total - roll.other.total + errand.values["height"] >= _HEIGHTS[height] and roll.doomed != 0
    )
    is_last = height == len(_HEIGHTS) - 1
    place = height - 1 if succeeds else len(GRADES) if is_last else height + (roll.actor.total < 0)
    if place < 0:
        tell(play, figure, "lands unhurt.", rule="LOA-171")
    elif place < len(GRADES):
        play.then(wounds.Forced(figure.id, "Physical", GRADES[place]))
    else:
        play.then(
            defeat.Falls(who=figure.id, by="", track="Physical", before=sheet.marked(figure, "Physical"))
        )


def _swimming(state: State, errand: Errand, roll: Roll) -> None:
    roll.actor.seconds.append(Second("Endurance", "restricts"))
    if water := state.find(errand.target):
        roll.sides[1] = difficulty(water.quality, label=water.label)
    elif fish := stunts.knack(errand.doer(state), "swims"):
        roll.actor.rolls, roll.actor.base, roll.actor.given = False, Part(fish.name, 0), []
        roll.sides[1] = difficulty(0)


def _swim(play: Play[State], errand: Errand, roll: Roll) -> None:
    figure, water = errand.doer(play.state), play.state.find(errand.target)
    if not roll.succeeds:
        harm.hurt(play, figure, -roll.margin)
        play.then(*[perils.MayFlounder(figure.id, len(figure.wounds), roll.other.total)] * (water is None))
    elif water:
        wounds.mark(play, water, roll.shifts, "Physical", figure.id)


def _hiding(state: State, errand: Errand, roll: Roll) -> None:
    if state.is_fighting and errand.values.get("speed", 0) > _HEIGHTS[0]:
        raise Refused("In a conflict, any pace above a creep breaks cover.", rule="LOA-188")
    figure = errand.doer(state)
    for listener in [each for each in state.enemies(figure) if stunts.knack(each, "far hearing")]:
        ears = sheet.rating(listener, "Alertness")
        if zones.distance(state, figure.zone, listener.zone) <= ears and ears > roll.other.total:
            actions.oppose(state, roll, listener, ["Alertness"]).other.facts.remove("defend")


def _hide(play: Play[State], errand: Errand, roll: Roll) -> None:
    state, figure = play.state, errand.doer(play.state)
    friends = [each for each in state.friends(figure) if each.zone == figure.zone][
        : max(sheet.rating(figure, "Stealth"), 0)
    ]
    hiders = [figure, *(friends if applies(state, roll, roll.actor, "hushes") else ())]
    for each in hiders:
        each.hidden = roll.actor.total if roll.succeeds else None
    play.say(
        f"{listed(each.label for each in hiders)}: {'unseen' if roll.succeeds else 'seen'}.", rule="LOA-188"
    )


def _blind(play: Play[State], errand: Errand, roll: Roll) -> None:
    if roll.succeeds:
        play.say(f"The blind will last {count(1 + roll.shifts, 'day')}.", rule="LOA-189")


def _animals(play: Play[State], errand: Errand, roll: Roll) -> None:
    if shifts := roll.shifts:
        play.say(
            f"{count(shifts, 'animal')} will come, or {10 * shifts} small ones, or {100 * shifts} vermin.",
            rule=errand.task.rule,
        )


METHODS = {
    "lift": Method(_lift, _lifting),
    "fall": Method(_fall),
    "swim": Method(_swim, _swimming),
    "water hazard": Method(_swim, _swimming),
    "hide": Method(_hide, _hiding),
    "blind": Method(_blind),
    "animals": Method(_animals),
}
