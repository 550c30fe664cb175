"""Attacks: aiming one, choosing the best, and what it does to the weapon."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Any, ClassVar

from msgspec import Struct

from longtable.engine import Field, Form, Play, Preview, Refused, Values, any_of
from longtable.games.anglerre import odds
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.rules.basics import aspects, sheet, stunts, zones
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.basics.sheet import Slot
from longtable.games.anglerre.rules.basics.weighing import best_of
from longtable.games.anglerre.rules.conflicts import actions, areas, arms, blows, defending, spin, targeting
from longtable.games.anglerre.rules.conflicts.actions import NOTHING, Aside
from longtable.games.anglerre.rules.conflicts.arms import BEST, IMPROVISED, Means
from longtable.games.anglerre.rules.damage import wounds
from longtable.games.anglerre.rules.rolling import aftermath, rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.stress import blow
from longtable.games.anglerre.state import Figure, Gear, Part, Roll, Second, Side, State, Strike, Zone, sum_of
from longtable.kit import choose, pick
from longtable.kit.referee import tell

_FLOURISHES = {"": "No", "smash": "Weapon Smash", "quiver": "Empty the Quiver"}


def aim(state: State, figure: Figure, target: Figure, means: Means, aside: Aside, flourish: Any = "") -> Roll:
    """The roll that an attack would be. Raises Refused if it cannot be made."""
    _require_reach(state, figure, target, means, aside)
    return reckon(
        state, _titled(_line_up(state, figure, target, means, aside, flourish), figure, means, target)
    )


def _require_reach(state: State, figure: Figure, target: Figure, means: Means, aside: Aside) -> None:
    if means.track == "Physical" and not (
        targeting.is_in_scale(figure, target) or targeting.lunge_for(state, figure, target)
    ):
        raise Refused(
            f"{target.label} is scale {sheet.scale(target)}, and a blow reaches only "
            f"{FIGURES.scale_reach} scales from {sheet.scale(figure)}.",
            rule="LOA-351",
        )
    distance = zones.distance(state, aside.to.id if aside.to else figure.zone, target.zone)
    if (distance and distance > arms.reach(figure, means)) or not targeting.can_harm(
        state, figure, means, target
    ):
        raise Refused(f"{target.label} is out of reach of that attack.", rule="LOA-094")


def _line_up(
    state: State,
    figure: Figure,
    target: Figure,
    means: Means,
    aside: Aside,
    flourish: Any = "",
    met: defending.Met | None = None,
) -> Roll:
    """Of an attack that is within reach, with no title and no sums yet."""
    distance = zones.distance(state, aside.to.id if aside.to else figure.zone, target.zone)
    side = actions.acting(state, figure, means.skill, ["attack", *means.facts], target, aside)
    if not distance:
        side.facts.append("close")
    elif distance > arms.reach(figure, means, is_plain=True):
        side.facts.append("beyond range")
    if means.limb:
        side.limb = means.limb.stunt
    if figure.banked_spin:
        side.given.append(Part("Saved spin", figure.banked_spin))
    strike = Strike(track=means.track, distance=distance, flourish=flourish)
    if gear := means.gear:
        _arm(state, side, strike, gear, means)
    elif flourish:
        raise Refused("That takes a weapon.", rule="LOA-120")
    roll = Roll(title="", rule="LOA-099", sides=[side], strike=strike)
    gap = means.track == "Physical" and targeting.scale_gap(figure, target, side.item)
    if gap and not targeting.lunge_for(state, figure, target):
        roll.needs = FIGURES.spin * max(gap - figure.lent_spin, 0)
    if state.blocks:
        actions.put_block_in_the_way(state, roll, figure, "attack")
        if gear and not gear.is_ready and actions.block_on(state, figure, "draw"):
            side.facts.append("draw")
            actions.put_block_in_the_way(state, roll, figure, "draw")
    if gear and gear.item.area:
        return areas.as_a_throw(state, roll, target)
    return defending.set_against(state, roll, target, met=met)


def _titled(roll: Roll, figure: Figure, means: Means, target: Figure) -> Roll:
    roll.title = figure.does(means.deed(target))
    return roll


def _arm(state: State, side: Side, strike: Strike, gear: Gear, means: Means) -> None:
    item = gear.item
    if strike.flourish and (strike.flourish == "quiver") != (item.kind == "ranged"):
        raise Refused(
            "A quiver is emptied with a ranged weapon, and a smash made with any other.", rule="LOA-119"
        )
    side.item = item.name
    for skill in item.complements:
        side.seconds.append(Second(skill, "complements"))
    if gear.dropped is not None:
        side.given.append(Part("Snatching it up", -1 - gear.dropped, "supplemental"))
    elif not gear.is_ready:
        side.given.append(Part("Drawing", -1, "drawing"))
    if state.conflict and state.conflict.reloads and "Slow Reload" in item.aspects:
        side.given.append(Part("Reloading", -1, "supplemental"))
    if damage := means.damage:
        strike.damage.append(Part(item.name, damage))
    if strike.flourish:
        strike.damage.append(
            Part("Empty the Quiver" if strike.flourish == "quiver" else "Weapon Smash", damage)
        )
    if item.powder and strike.distance:
        strike.damage.append(Part("Range", -strike.distance))
    strike.ignores, strike.special, strike.grade = item.ignores, item.special, item.grade


def expected_stress(state: State, roll: Roll) -> Fraction:
    return Fraction(stress_over_all_throws(state, roll), 36 * 36)


def stress_over_all_throws(state: State, roll: Roll) -> int:
    """What to compare attacks by, as a Fraction is slow."""
    return odds.dealt(roll, sum_of(blow(state, roll, 0)) if roll.strike else 0)


class Opening(Struct, frozen=True):
    """An attack that could be made."""

    means: Means
    aside: Aside
    roll: Roll

    def worth(self, state: State) -> int:
        return stress_over_all_throws(state, reckon(state, self.roll))


def _openings(
    state: State, figure: Figure, target: Figure, skills: Sequence[str], to: Zone | None
) -> list[Opening]:
    """The plain attacks that suit the conflict or, if none of those can be made, the next least odd."""
    found = []
    met: defending.Met = {}
    for alike in _by_oddness(state, arms.means_of(state, figure, skills)):
        for means in alike:
            try:
                if to:
                    _require_reach(state, figure, target, means, Aside(to))
                if aside := Aside(to) if to else targeting.approach(state, figure, means, target):
                    found.append(
                        Opening(means, aside, _line_up(state, figure, target, means, aside, met=met))
                    )
            except Refused:
                continue
        if found:
            break
    return found


def _by_oddness(state: State, every: list[Means]) -> tuple[list[Means], ...]:
    is_physical = not state.conflict or state.conflict.kind == "physical"
    suited, unsuited, odd = [], [], []
    for means in every:
        if means.gear and (means.gear.item.area or means.gear.item is IMPROVISED):
            odd.append(means)
        elif (means.track == "Physical") == is_physical:
            suited.append(means)
        else:
            unsuited.append(means)
    return suited, unsuited, odd


def best(
    state: State, figure: Figure, target: Figure, skills: Sequence[str] = (), to: Zone | None = None
) -> tuple[Means, Aside, Fraction] | None:
    """Of the plain attacks that suit the conflict, the one that would deal most."""
    if not (openings := _openings(state, figure, target, skills, to)):
        return None
    worths = [each.worth(state) for each in openings]
    found = openings[worths.index(max(worths))]
    return found.means, found.aside, Fraction(max(worths), 36 * 36)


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
    samples_all = True
    is_the_turns: ClassVar[bool] = True
    """Whether a creature's other attacks may follow it."""

    def skills(self, state: State) -> Sequence[str]:
        """With none, any."""
        return ()

    def targets(self, state: State) -> list[Figure]:
        return targeting.targets(state, state.figure(self.who), self.skills(state))

    def form_fields(self, state: State) -> Sequence[Field]:
        figure = state.figure(self.who)
        means = arms.means_of(state, figure, self.skills(state))
        flourishes = _FLOURISHES if any(each.gear for each in means) else {"": "No"}
        return [
            pick("target", "Target", self.targets(state)),
            _pick_means(state, means),
            *actions.aside_fields(state, figure, "Fists"),
            choose("flourish", "Double damage", flourishes, folded=True, rule="LOA-120"),
        ]

    def form(self, state: State) -> Form:
        label = f"{state.figure(self.who).label}'s turn"
        return Form(label, self.form_fields(state), rule="LOA-099", button="Attack")

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        figure, target = view.figure(self.who), answer["target"]
        means = arms.means_of(view, figure, self.skills(view)) if target else []
        return [_pick_means(view, [each for each in means if targeting.approach(view, figure, each, target)])]

    def sample(self, state: State, rng: Random) -> Values:
        if rng.random() >= 0.7:
            return {field.name: field.sample(rng) for field in self.form_fields(state)}
        target = any_of(self.targets(state), rng)
        return {"target": target, "means": BEST, "move": None, "extras": 0, "flourish": ""}

    def _aim(
        self, state: State, target: Figure, means: Means, move: Zone | None, extras: int, flourish: str
    ) -> Opening:
        figure = state.figure(self.who)
        if means is BEST:
            if not (openings := _openings(state, figure, target, self.skills(state), move)):
                raise Refused(f"{target.label} is out of reach from there.", rule="LOA-094")
            found = best_of(openings, lambda each: each.worth(state))
            if not (extras or flourish):
                return found
            means = found.means
        aside = Aside(move or (targeting.approach(state, figure, means, target) or NOTHING).to, extras)
        _require_reach(state, figure, target, means, aside)
        return Opening(means, aside, _line_up(state, figure, target, means, aside, flourish))

    def preview(self, view: State, target: Figure, **how: Any) -> Preview:
        found = self._aim(view, view.figure(target.id), **how)
        roll, means, aside = reckon(view, found.roll), found.means, found.aside
        first = f"Move to {aside.to.label}. " if aside.to else ""
        lunge = means.track == "Physical" and targeting.lunge_for(
            view, view.figure(self.who), view.figure(target.id)
        )
        first += f"{lunge.label}. " if lunge else ""
        return Preview(f"{first}{means.id}: {forecast(view, roll)}", f"Attack {target.label}")

    def resolve(self, play: Play[State], target: Figure, **how: Any) -> None:
        figure, found = play.state.figure(self.who), self._aim(play.state, target, **how)
        self.pay(play, figure, target, found.aside)
        if self.is_the_turns and (place := arms.place_of(figure, found.means)):
            figure.posture.struck.append(place)
        launch(play, figure, _titled(found.roll, figure, found.means, target), found.means, target)

    def pay(self, play: Play[State], figure: Figure, target: Figure, aside: Aside) -> None:
        actions.spend(play, figure, aside)


def launch(play: Play[State], figure: Figure, roll: Roll, means: Means, target: Figure) -> None:
    figure.banked_spin = 0
    if means.track == "Physical" and (lunge := targeting.lunge_for(play.state, figure, target)):
        stunts.pay_for(play, figure, lunge)
        tell(play, figure, f"uses {lunge.name}.", rule="LOA-351")
    elif means.track == "Physical" and figure.lent_spin:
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
