"""Who decides for a construct, who rolls for it, and who pays."""

from collections.abc import Sequence
from functools import partial

from longtable.engine import Form, Play, Preview, Prompt, Refused, SeatId
from longtable.games.anglerre.content.battles.figures import WARFARE
from longtable.games.anglerre.content.constructs.figures import EXOTIC, MELEE, RANGED, SYSTEMS, TROOPS, YARD
from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.rules.basics import fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.basics.weighing import best_of
from longtable.games.anglerre.rules.battles import field
from longtable.games.anglerre.rules.constructs import parts, posts
from longtable.games.anglerre.rules.rolling.bearing import in_force
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import difficulty, side_of
from longtable.games.anglerre.state import Boost, Figure, Part, Roll, Side, State
from longtable.games.anglerre.state.craft import ABOARD, COMMAND, Component
from longtable.kit import choose, count
from longtable.kit.referee import tell

LEADERSHIP = "Leadership"


def general_of(state: State, unit: Figure) -> Figure | None:
    return state.here(field.army(state, unit).general)


def leader(state: State, unit: Figure, skills: Sequence[str] = ()) -> Figure | None:
    """The character who works one of these skills, or else who commands, or else is there at all."""
    crew = unit.as_craft.crew
    for post in (*skills, COMMAND) if len(crew) > 1 else ():
        if post in crew.values() and (working := posts.at_post(state, unit, post)):
            return working[0]
    for who in crew:
        if hand := state.here(who):
            return hand
    return None


def voice(state: State, unit: Figure, skills: Sequence[str] = ()) -> Figure:
    """The figure whose player is asked what it does. In a mass battle, the general speaks for the flag."""
    army = field.army(state, unit)
    is_its_crews = unit.as_craft.crew and not (army.headquarters == unit.id and state.open_battle.is_mass)
    if is_its_crews and (hand := leader(state, unit, skills)):
        return hand
    return state.here(army.general) or unit


def backers(state: State, unit: Figure, *, is_reactive: bool = False) -> list[Figure]:
    """All whose Fate points it may use, its own first."""
    army, found = field.army(state, unit), [unit]
    for who in unit.as_craft.crew:
        if who != army.general and (hand := state.here(who)):
            found.append(hand)
    if army.general and not is_reactive:
        is_backed = len(found) == 1 or unit.id == army.headquarters or field.doings(state, unit).is_ordered
        if is_backed and (general := state.here(army.general)):
            found.append(general)
    return found


def require(state: State, unit: Figure, points: int, rule: str) -> None:
    if points and not can_pay(state, unit, points):
        raise Refused(
            f"That costs {count(points, 'Fate point')}, and nobody with {unit.label} has any.", rule=rule
        )


def can_pay(state: State, unit: Figure, points: int) -> bool:
    return sum([each.fate for each in backers(state, unit)]) >= points


def pay(play: Play[State], unit: Figure, points: int, why: str) -> None:
    for each in backers(play.state, unit) if points else ():
        paid = min(each.fate, points)
        fate.pay(play, each, paid, why)
        points -= paid


# Rolls


def grant(state: State, side: Side, occasion: str, among: Sequence[Figure] = ()) -> None:
    """Claim the roller's stunts, and those that others share, whose condition the battle meets."""
    roller = state.figure(side.who)
    for owner in [roller, *among]:
        for trait in stunts.traits(owner):
            is_met = trait.effect.when in WARFARE.granted[occasion] and (
                owner is roller or trait.effect.shared
            )
            if is_met and all(each.label != trait.id for each in side.boosts):
                side.boosts.append(Boost(kind="stunt", label=trait.id, by=roller.id, is_firm=True))


def _signals(unit: Figure) -> list[Part]:
    """Battlefield Communications, which helps its Systems and the Leadership of those aboard."""
    return parts.bonuses(unit, "orders")


def for_a_hand(state: State, unit: Figure, hand: Figure, skill: str, own: Side) -> Side:
    """A character rolls in the construct's place, and keeps what its stunts would have added."""
    blank = Roll(title="", rule="", sides=[own, difficulty(0)])
    side = side_of(state, hand, skill, own.facts)
    side.label, side.aboard, side.also = own.label, unit.id, own.skill
    for trait in in_force(state, blank, own, "bonus"):
        side.given.append(Part(trait.name, trait.effect.amount))
    for part in own.given:
        if skill == LEADERSHIP or part not in _signals(unit):
            side.given.append(part)
    side.backers = [each for each in [unit.id, *(own.backers or ())] if each != hand.id]
    return side


def _is_boarded(state: State, unit: Figure) -> bool:
    return any(each.troops and each.troops.target == unit.id for each in state.open_battle.stations.values())


def own_side(
    state: State, unit: Figure, what: Component | str, facts: list[Fact], *, is_reactive: bool = False
) -> Side:
    """The construct's own side of a roll, with its crew's better skill."""
    side, own = posts.side_for(state, unit, what, facts), field.station(state, unit)
    side.backers = []
    for backer in backers(state, unit, is_reactive=is_reactive)[1:]:
        side.backers.append(backer.id)
    if side.backers and field.army(state, unit).general in side.backers:
        side.also = LEADERSHIP
    if side.skill in (SYSTEMS, LEADERSHIP):
        side.given += _signals(unit)
    if own.repels and "defend" not in facts and not _is_boarded(state, unit):
        side.given.append(Part("Standing by to repel", WARFARE.repelling))
    if own.doings.is_ordered and "manoeuvre" in facts and (general := general_of(state, unit)):
        side.given += [Part(each.name, each.effect.amount) for each in stunts.knacks(general, "epic tactics")]
    if own.doings.full_defence and "defend" in facts:
        side.facts.append("full defence")
    return side


def _best_hand(state: State, unit: Figure, part: Component) -> tuple[Figure, str] | None:
    """The best at a component's post, with their skill, if they are at least as good as it is."""
    found, to_beat = None, parts.effective(unit, part) - 1
    for hand in posts.at_post(state, unit, part.fitting.name):
        for skill in part.fitting.crewed_by:
            if skill in hand.skills and (rating := sheet.rating(hand, skill)) > to_beat:
                found, to_beat = (hand, skill), rating
    return found


def rolling(
    state: State,
    unit: Figure,
    what: Component | str,
    facts: list[Fact],
    foe: Figure | None = None,
    *,
    is_reactive: bool = False,
) -> Side:
    """A character at that post rolls, with their own stunts, unless the construct is better at it."""
    part = parts.best(unit, what) if isinstance(what, str) else what
    side = own_side(state, unit, part or what, facts, is_reactive=is_reactive)
    if part is None:
        return side
    if part.fitting.group == "offensive" and field.doings(state, unit).defers:
        side.given += [Part("Armoury", lost)] if (lost := part.rating - parts.effective(unit, part)) else []
    if unit.as_craft.crew and (best := _best_hand(state, unit, part)):
        side = for_a_hand(state, unit, *best, side)
        if foe and unit.as_craft.is_a_vessel and foe.as_craft.is_a_vessel:
            grant(state, side, "ships", posts.aboard(state, unit))
    return side


def total(state: State, side: Side) -> int:
    return reckon(state, Roll(title="", rule="", sides=[side, difficulty(0)])).actor.total


def best(state: State, sides: Sequence[Side]) -> Side:
    """The one that adds up to most. Of equals, the first."""
    return best_of(sides, partial(total, state))


def worked(side: Side) -> str:
    """The construct's skill that a side rolls, whoever rolls it."""
    return side.also if side.aboard else side.skill


# How much it can do at once


def free_actions(state: State, unit: Figure) -> int:
    """A Medium one is too small for Systems, and has two all the same. A smaller one has one."""
    small = YARD.small_systems * (unit.scale == YARD.systems_from - 1)
    best = unit.skills.get(SYSTEMS, 0) if unit.scale >= YARD.systems_from else small
    for hand in posts.at_post(state, unit, COMMAND):
        best = max(best, sheet.rating(hand, LEADERSHIP))
    return 1 + max(best, 0)


def strain(state: State, unit: Figure, side: Side, earlier: int = 0) -> Side:
    """Give an action its penalty. `earlier` counts those that are declared before it, and not yet made."""
    actions = field.doings(state, unit).actions + earlier + 1
    over = actions - free_actions(state, unit) if actions > 1 else 0
    if over > 0 and not posts.at_post(state, unit, worked(side)):
        side.given.append(Part("Too much at once", -over, "supplemental"))
    return side


def tally(state: State, unit: Figure, skill: str = "") -> None:
    """An action that a character sees to is not counted."""
    field.doings(state, unit).actions += not (skill and posts.at_post(state, unit, skill))


# Posts


def _gain(hand: Figure, unit: Figure, post: str) -> int | None:
    """How much better the construct does with them there. None if they have no skill for it."""
    if post == COMMAND:
        return hand.skills[LEADERSHIP] - unit.skills.get(SYSTEMS, 0) if LEADERSHIP in hand.skills else None
    part = parts.working(unit, post)[0]
    best = max((hand.skills[skill] for skill in part.fitting.crewed_by if skill in hand.skills), default=None)
    return None if best is None else best - parts.effective(unit, part)


def posts_of(unit: Figure) -> list[str]:
    crewed = [each.skill for each in parts.working(unit) if each.fitting.crewed_by]
    return [*dict.fromkeys(crewed), COMMAND, ABOARD]


def best_post(hand: Figure, unit: Figure) -> str:
    """The free one where their best skill is of use, a weapon for choice. A caster is left to act alone."""
    taken = unit.as_craft.crew.values()
    gains = {
        post: gain + unit.skills.get(post, unit.skills.get(SYSTEMS, 0))
        for post in posts_of(unit)[:-1]
        if post not in taken and (gain := _gain(hand, unit, post)) is not None and gain >= 0
    }
    post = max(gains, key=lambda each: (gains[each], each in (RANGED, EXOTIC, MELEE, TROOPS)), default=ABOARD)
    return ABOARD if any(hand.skills[each] > gains.get(post, 0) for each in hand.powers) else post


def post_words(post: str) -> str:
    return {COMMAND: "in command", ABOARD: "acting alone"}.get(post, f"on {post}")


def may_move(state: State, hand: Figure) -> bool:
    unit = posts.berth_of(state, hand) if hand.is_of_the_party and hand.is_present else None
    return bool(unit and field.find(state, unit.id) and hand.id != field.army(state, unit).general)


def changes_of_post(state: State, seat: SeatId) -> list[Prompt[State]]:
    return [ChangePost(seat, each.id) for each in state.run_by(seat) if may_move(state, each)]


class ChangePost(Act):
    whim = 0.05

    def _unit(self, state: State) -> Figure:
        unit = posts.berth_of(state, state.figure(self.who))
        assert unit is not None
        return unit

    def form(self, state: State) -> Form:
        hand, unit = state.figure(self.who), self._unit(state)
        every = {post: post_words(post)[:1].upper() + post_words(post)[1:] for post in posts_of(unit)}
        now = unit.as_craft.crew[self.who]
        return Form(
            f"{hand.label}'s post with {unit.label}",
            [choose("post", "Post", every, default=now if now in every else ABOARD)],
            rule="LOA-414",
            button=f"{hand.label}: change post",
            rare=True,
        )

    def preview(self, view: State, post: str) -> Preview:
        if post == ABOARD:
            return Preview("You attack by yourself, with a weapon or a power.")
        gain = _gain(view.figure(self.who), self._unit(view), post) or 0
        better = (
            f"{count(gain, 'more action')} with no penalty" if post == COMMAND else f"{gain:+} on its rolls"
        )
        return Preview(f"That gives it {better}." if gain > 0 else "It does as well without you.")

    def resolve(self, play: Play[State], post: str) -> None:
        self._unit(play.state).as_craft.crew[self.who] = post
        tell(play, play.state.figure(self.who), f"is {post_words(post)}.", rule="LOA-414")
