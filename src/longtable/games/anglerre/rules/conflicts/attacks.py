"""Attacks: aiming one, choosing the best, and what it does to the weapon."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import groupby
from random import Random
from typing import Any, ClassVar

from msgspec import Struct

from longtable.engine import Field, Form, Play, Preview, Refused, Values
from longtable.games.anglerre import odds
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.rules.basics import aspects, sheet, stunts, zones
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.basics.sheet import Slot
from longtable.games.anglerre.rules.basics.weighing import best_of
from longtable.games.anglerre.rules.conflicts import actions, areas, arms, blows, spin, targeting
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.conflicts.arms import BEST, IMPROVISED, Means
from longtable.games.anglerre.rules.damage import wounds
from longtable.games.anglerre.rules.rolling import aftermath, rolls
from longtable.games.anglerre.rules.rolling.reckoning import blow
from longtable.games.anglerre.state import Figure, Gear, Part, Roll, Second, Side, State, Strike, Zone
from longtable.kit import choose, pick
from longtable.kit.referee import tell


def aim(state: State, figure: Figure, target: Figure, means: Means, aside: Aside, flourish: Any = "") -> Roll:
    """The roll that an attack would be. Raises Refused if it cannot be made."""
    distance = zones.distance(state, aside.to.id if aside.to else figure.zone, target.zone)
    lunge = targeting.lunge_for(state, figure, target)
    if means.track == "Physical" and not (lunge or targeting.is_in_scale(figure, target)):
        raise Refused(
            f"{target.label} is scale {sheet.scale(target)}, and a blow reaches only "
            f"{FIGURES.scale_reach} scales from {sheet.scale(figure)}.",
            rule="LOA-351",
        )
    if (distance and distance > arms.reach(figure, means)) or not targeting.can_harm(
        state, figure, means, target
    ):
        raise Refused(f"{target.label} is out of reach of that attack.", rule="LOA-094")
    side = actions.acting(state, figure, means.skill, ["attack", *means.facts], target, aside)
    side.facts += ["beyond range"] * (distance > arms.reach(figure, means, is_plain=True))
    side.facts += ["close"] * (not distance)
    side.limb = means.limb.stunt if means.limb else ""
    side.given += [Part("Saved spin", figure.banked_spin)] * bool(figure.banked_spin)
    strike = Strike(track=means.track, distance=distance, flourish=flourish)
    if gear := means.gear:
        _arm(state, side, strike, gear, means)
    elif flourish:
        raise Refused("That takes a weapon.", rule="LOA-120")
    roll = Roll(title=figure.does(means.deed(target)), rule="LOA-099", sides=[side], strike=strike)
    if means.track == "Physical" and not lunge:
        roll.needs = FIGURES.spin * max(targeting.scale_gap(figure, target, side.item) - figure.lent_spin, 0)
    actions.put_block_in_the_way(state, roll, figure, "attack")
    if gear and not gear.is_ready and actions.block_on(state, figure, "draw"):
        side.facts.append("draw")
        actions.put_block_in_the_way(state, roll, figure, "draw")
    if gear and gear.item.area:
        return areas.as_a_throw(state, roll, target)
    return actions.oppose(state, roll, target)


def _arm(state: State, side: Side, strike: Strike, gear: Gear, means: Means) -> None:
    item = gear.item
    if strike.flourish and (strike.flourish == "quiver") != (item.kind == "ranged"):
        raise Refused(
            "A quiver is emptied with a ranged weapon, and a smash made with any other.", rule="LOA-119"
        )
    side.item = item.name
    side.seconds += [Second(skill, "complements") for skill in item.complements]
    if gear.dropped is not None:
        side.given.append(Part("Snatching it up", -1 - gear.dropped, "supplemental"))
    elif not gear.is_ready:
        side.given.append(Part("Drawing", -1, "drawing"))
    if state.conflict and state.conflict.reloads and "Slow Reload" in item.aspects:
        side.given.append(Part("Reloading", -1, "supplemental"))
    strike.damage = [Part(item.name, means.damage)] * bool(means.damage)
    strike.damage += [
        Part("Empty the Quiver" if strike.flourish == "quiver" else "Weapon Smash", means.damage)
    ] * bool(strike.flourish)
    strike.damage += [Part("Range", -strike.distance)] * bool(item.powder and strike.distance)
    strike.ignores, strike.special, strike.grade = item.ignores, item.special, item.grade


def expected_stress(state: State, roll: Roll) -> Fraction:
    flat, needs, dealt = (
        sum(part.amount for part in blow(state, roll, 0)) if roll.strike else 0,
        roll.needs,
        0,
    )
    for margin, ways in odds.margins(roll, 0, 1):
        if margin >= needs and margin - needs + flat > 0:
            dealt += ways * (margin - needs + flat)
    return Fraction(dealt, 36 * 36)


class Opening(Struct, frozen=True):
    """An attack that could be made."""

    means: Means
    aside: Aside
    roll: Roll


def _openings(
    state: State, figure: Figure, target: Figure, skills: Sequence[str], to: Zone | None
) -> list[Opening]:
    """The plain attacks that suit the conflict or, if none of those can be made, the next least odd."""
    is_physical = not state.conflict or state.conflict.kind == "physical"

    def oddness(means: Means) -> int:
        is_odd = bool(means.gear and (means.gear.item.area or means.gear.item is IMPROVISED))
        return 2 if is_odd else int((means.track == "Physical") != is_physical)

    every = [each for each in arms.means_of(state, figure) if not skills or each.skill in skills]
    found: list[Opening] = []
    for _, alike in groupby(sorted(every, key=oddness), key=oddness):
        for means in alike:
            if (aside := Aside(to) if to else targeting.approach(state, figure, means, target)) is not None:
                with suppress(Refused):
                    found.append(Opening(means, aside, aim(state, figure, target, means, aside)))
        if found:
            break
    return found


def best(
    state: State, figure: Figure, target: Figure, skills: Sequence[str] = (), to: Zone | None = None
) -> tuple[Means, Aside, Fraction] | None:
    """Of the plain attacks that suit the conflict, the one that would deal most."""
    found = [
        (each.means, each.aside, expected_stress(state, each.roll))
        for each in _openings(state, figure, target, skills, to)
    ]
    return max(found, key=lambda each: each[2], default=None)


def forecast(state: State, roll: Roll) -> str:
    actor, other = roll.sides
    against = f"{other.using} {other.total:+}" if other.rolls else f"{other.total:+}"
    asides = [f"{part.label} {part.amount:+}" for part in actor.given]
    said = (
        f"{actor.using} {actor.total:+}"
        + f" (with {', '.join(asides)})" * bool(asides)
        + f" against {against}: {odds.in_words(roll)}."
    )
    if not (roll.strike and other.who):
        return said
    flat = sum(part.amount for part in blow(state, roll, 0))
    return f"{said} Stress is your shifts" + f" {flat:+}" * bool(flat) + "."


def _pick_means(state: State, means: list[Means]) -> Field:
    """In a conflict of words, choosing them is the heart of a turn."""
    return pick(
        "means", "With", [BEST, *means], folded=not state.conflict or state.conflict.kind == "physical"
    )


class Attack(Act):
    whim = 6.0
    is_the_turns: ClassVar[bool] = True
    """Whether a creature's other attacks may follow it."""

    def skills(self, state: State) -> Sequence[str]:
        """With none, any."""
        return ()

    def targets(self, state: State) -> list[Figure]:
        return targeting.targets(state, state.figure(self.who), self.skills(state))

    def form(self, state: State) -> Form:
        figure, skills = state.figure(self.who), self.skills(state)
        means = [each for each in arms.means_of(state, figure) if not skills or each.skill in skills]
        flourishes = (
            {"": "No", "smash": "Weapon Smash", "quiver": "Empty the Quiver"}
            if any(each.gear for each in means)
            else {"": "No"}
        )
        fields = [
            pick("target", "Target", self.targets(state)),
            _pick_means(state, means),
            *actions.aside_fields(state, figure, "Fists"),
            choose("flourish", "Double damage", flourishes, folded=True, rule="LOA-120"),
        ]
        return Form(f"{figure.label}'s turn", fields, rule="LOA-099", button="Attack")

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        figure, target, skills = view.figure(self.who), answer["target"], self.skills(view)
        means = [
            each
            for each in arms.means_of(view, figure)
            if target and targeting.approach(view, figure, each, target)
        ]
        return [_pick_means(view, [each for each in means if not skills or each.skill in skills])]

    def sample(self, state: State, rng: Random) -> Values:
        return {"means": BEST, "move": None, "extras": 0, "flourish": ""} if rng.random() < 0.7 else {}

    def _aim(
        self, state: State, target: Figure, means: Means, move: Zone | None, extras: int, flourish: str
    ) -> tuple[Roll, Means, Aside]:
        figure = state.figure(self.who)
        if means is BEST:
            if not (openings := _openings(state, figure, target, self.skills(state), move)):
                raise Refused(f"{target.label} is out of reach from there.", rule="LOA-094")
            found = best_of(openings, lambda each: expected_stress(state, each.roll))
            if not (extras or flourish):
                return found.roll, found.means, found.aside
            means = found.means
        aside = Aside(move or (targeting.approach(state, figure, means, target) or Aside()).to, extras)
        return aim(state, figure, target, means, aside, flourish), means, aside

    def preview(self, view: State, target: Figure, **how: Any) -> Preview:
        roll, means, aside = self._aim(view, view.figure(target.id), **how)
        first = f"Move to {aside.to.label}. " if aside.to else ""
        lunge = means.track == "Physical" and targeting.lunge_for(
            view, view.figure(self.who), view.figure(target.id)
        )
        first += f"{lunge.label}. " if lunge else ""
        return Preview(f"{first}{means.id}: {forecast(view, roll)}", f"Attack {target.label}")

    def resolve(self, play: Play[State], target: Figure, **how: Any) -> None:
        figure = play.state.figure(self.who)
        roll, means, aside = self._aim(play.state, target, **how)
        self.pay(play, figure, target, aside)
        if self.is_the_turns and (place := arms.place_of(figure, means)):
            figure.posture.struck.append(place)
        launch(play, figure, roll, means, target)

    def pay(self, play: Play[State], figure: Figure, target: Figure, aside: Aside) -> None:
        actions.spend(play, figure, aside)


def launch(play: Play[State], figure: Figure, roll: Roll, means: Means, target: Figure) -> None:
    figure.banked_spin = 0
    if means.track == "Physical" and (lunge := targeting.lunge_for(play.state, figure, target)):
        stunts.pay_for(play, figure, lunge)
        tell(play, figure, f"uses {lunge.name}.", rule="LOA-351")
    elif means.track == "Physical":
        figure.lent_spin = max(figure.lent_spin - targeting.scale_gap(figure, target), 0)
    if gear := means.gear:
        if figure.owns(gear.id) is None:
            figure.gear.append(gear)
        if "draw" not in roll.actor.facts:
            actions.take_up(figure, gear, both_hands=means.both_hands)
    rolls.begin(play, roll, Struck(target.zone))


class Struck(rolls.Outcome):
    zone: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(roll.actor.who)
        gear = figure.owns(roll.actor.item)
        if gear and "draw" in roll.actor.facts:
            if actions.is_blocked(roll):
                spin.failed_to_pass(play, roll)
                return
            actions.take_up(figure, gear, both_hands="two-handed" in roll.actor.facts)
        if gear and gear.item.area:
            areas.thrown(play, roll, gear.item, self.zone)
        else:
            blows.follow_through(play, roll)
        if gear:
            _wear(play, figure, gear, roll)


def _wear(play: Play[State], figure: Figure, gear: Gear, roll: Roll) -> None:
    flourish = roll.strike.flourish if roll.strike else ""
    gear.used += bool(gear.item.uses)
    if gear.id == IMPROVISED.name and (roll.stress or not stunts.knack(figure, "keeps improvised")):
        figure.gear.remove(gear)
        play.say("The improvised weapon breaks.", rule="LOA-080")
    elif gear.item.uses and gear.used >= gear.item.uses:
        figure.gear.remove(gear)
        tell(play, figure, f"has used the last {gear.id}.", rule="LOA-083")
    elif flourish == "quiver":
        gear.is_empty = True
        aspects.place(play, figure, aspects.temporary(aftermath.OUT_OF_AMMUNITION, None, sticky=True))
        tell(play, figure, "is Out of Ammunition.", rule="LOA-119")
    elif flourish and any(each.wound and each.wound.item == gear.id for each in figure.aspects):
        gear.is_broken, gear.is_ready = True, False
        play.say(f"{figure.label}'s {gear.id} breaks.", rule="LOA-120")
    elif flourish:
        wounds.wound(play, figure, Slot("Major", item=gear.id), "Physical", words=f"{gear.id} Damaged")
