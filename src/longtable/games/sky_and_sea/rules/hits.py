"""How an Attack comes out, and what it deals."""

from functools import partial

from longtable import dice
from longtable.engine import Play, SeatId, Step
from longtable.games.sky_and_sea.rules import arms
from longtable.games.sky_and_sea.rules.acts import Moment, roll, rolled
from longtable.games.sky_and_sea.rules.damage import grace_words, hurt
from longtable.games.sky_and_sea.rules.holds import FollowUp, Wounded
from longtable.games.sky_and_sea.rules.reactions import in_flight
from longtable.games.sky_and_sea.rules.secrets import deduce, knows
from longtable.games.sky_and_sea.state import GUARDED, MISS, Blow, Fact, Figure, State
from longtable.kit.referee import roll_for, tell


class Land(Moment):
    """An Attack lands in a step of its own if a reaction, or real dice, may hold it up."""

    def lapses(self, state: State) -> bool:
        return in_flight(state) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        """All that it can ask for is the attacker's damage dice."""
        blow = in_flight(state)
        return blow is not None and state.figure(blow.attacker).is_delegated

    def run(self, play: Play[State]) -> None:
        state, blow = play.state, play.state.fight.blow
        assert blow is not None
        if follows := land(play, blow, state.figure(blow.attacker), state.figure(blow.target)):
            play.then(follows)


def land(play: Play[State], blow: Blow, attacker: Figure, target: Figure) -> Step[State] | None:
    """The target says how the Attack comes out, and takes the damage. Gives the step that follows, if any."""
    outcome = blow.outcome = MISS if blow.spoiled else arms.outcome_on(target, blow, play.state.rules)
    play.reveal()
    if not (blow.spoiled or target.is_hero):
        deduce(target, blow)
    if outcome is MISS:
        if play.is_heard:
            play.say(f"It misses {target.label}{_bands(play, blow, target)}.", rule="SKY-018")
        return None
    if blow.grabs:
        tell(play, attacker, f"gets hold of {target.label}{_bands(play, blow, target)}.", rule="SKY-056")
        return FollowUp(attacker.id, target.id)
    life = _guard(play, blow, target) if outcome is GUARDED else _wound(play, blow, attacker, target)
    return Wounded(target.id) if life and target.holding else None


def _bands(play: Play[State], blow: Blow, target: Figure) -> str:
    """The numbers behind an outcome, where everyone knows them."""
    state = play.state
    if blow.spoiled or not play.is_heard or not knows(state, target, Fact.GRACE):
        return ""
    bands = arms.bands(target, state.rules, ranged=blow.ranged)
    miss, safe = bands.miss, bands.safe
    says_guard = blow.outcome is not MISS and knows(state, target, Fact.GUARD) and safe > miss
    return f" (grace {miss}{f', guard +{safe - miss}' * says_guard})"


def _guard(play: Play[State], blow: Blow, target: Figure) -> int:
    """A guarded hit. Gives the life that it takes, as `_wound` does."""
    harm = blow.harm
    if play.is_heard:
        does = (
            f"guards it{_bands(play, blow, target)}, and takes {grace_words(play.state, target, harm.grace)}."
        )
        tell(play, target, does, rule="SKY-019")
    armament = arms.guarding(target, target.kit, ranged=blow.ranged) if harm.disarms else None
    if armament and armament.name in target.wielded:
        arms.wield(target, [name for name in target.wielded if name != armament.name])
        tell(play, target, f"is disarmed: {armament.name}.", rule="SKY-015")
    return hurt(play, target, harm.grace, melee=not blow.ranged)


def _wound(play: Play[State], blow: Blow, attacker: Figure, target: Figure) -> int:
    """A lethal hit."""
    harm = blow.harm
    life, parts = harm.life, []
    for knack in harm.dice:
        life += (face := roll(play, attacker, knack, "damage"))
        parts.append(rolled(attacker, knack, face))
    for extra in harm.extra:
        more = dice.parse(extra).roll(partial(roll_for, play, attacker, why="damage"))
        life += more.total
        parts.append(more.shown)
    life = max(0, life)
    if play.is_heard:
        grace = grace_words(play.state, target, harm.grace, "grace")
        sum_of = f" ({harm.life} + {' + '.join(parts)})" * bool(parts)
        says = f"A lethal hit on {target.label}{_bands(play, blow, target)}: {grace} and {life} life{sum_of}."
        play.say(says, rule="SKY-020")
    return hurt(play, target, harm.grace, life, melee=not blow.ranged)
