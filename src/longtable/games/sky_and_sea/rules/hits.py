"""How an Attack comes out, and what it deals."""

from functools import partial

from longtable import dice
from longtable.engine import Play, SeatId
from longtable.games.sky_and_sea.rules import arms
from longtable.games.sky_and_sea.rules.acts import Moment, roll, rolled
from longtable.games.sky_and_sea.rules.damage import grace_words, hurt
from longtable.games.sky_and_sea.rules.holds import FollowUp, Wounded
from longtable.games.sky_and_sea.rules.reactions import in_flight, outcome_of
from longtable.games.sky_and_sea.rules.secrets import deduce, knows
from longtable.games.sky_and_sea.state import GUARDED, MISS, Blow, Fact, Figure, State
from longtable.kit.referee import roll_for, tell


class Land(Moment):
    """The target says how the Attack comes out, and takes the damage."""

    def lapses(self, state: State) -> bool:
        return in_flight(state) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        """All that it can ask for is the attacker's damage dice."""
        blow = in_flight(state)
        return blow is not None and state.figure(blow.attacker).is_delegated

    def run(self, play: Play[State]) -> None:
        state, blow = play.state, play.state.fight.blow
        assert blow is not None
        attacker, target = state.figure(blow.attacker), state.figure(blow.target)
        blow.outcome = outcome_of(state, blow)
        play.reveal()
        if not blow.spoiled:
            deduce(target, blow)
        if blow.outcome is MISS:
            play.say(f"It misses {target.label}{_bands(play, blow, target)}.", rule="SKY-018")
        elif blow.grabs:
            tell(play, attacker, f"gets hold of {target.label}{_bands(play, blow, target)}.", rule="SKY-056")
            play.then(FollowUp(attacker.id, target.id))
        elif _wound(play, blow, attacker, target):
            play.then(Wounded(target.id))


def _bands(play: Play[State], blow: Blow, target: Figure) -> str:
    """The numbers behind an outcome, where everyone knows them."""
    state = play.state
    if blow.spoiled or not play.is_heard or not knows(state, target, Fact.GRACE):
        return ""
    miss, safe = arms.bands(target, state.rules, ranged=blow.ranged)
    says_guard = blow.outcome is not MISS and knows(state, target, Fact.GUARD) and safe > miss
    return f" (grace {miss}{f', guard +{safe - miss}' * says_guard})"


def _wound(play: Play[State], blow: Blow, attacker: Figure, target: Figure) -> int:
    harm, numbers = blow.harm, _bands(play, blow, target)
    noun = "grace damage" if blow.outcome is GUARDED else "grace"
    grace = grace_words(play.state, target, harm.grace, noun) if play.is_heard else ""
    if blow.outcome is GUARDED:
        tell(play, target, f"guards it{numbers}, and takes {grace}.", rule="SKY-019")
        armament = arms.guarding(target, target.kit, ranged=blow.ranged) if harm.disarms else None
        if armament and armament.name in target.wielded:
            arms.wield(target, [name for name in target.wielded if name != armament.name])
            tell(play, target, f"is disarmed: {armament.name}.", rule="SKY-015")
        return hurt(play, target, harm.grace, melee=not blow.ranged)
    life, parts = harm.life, [str(harm.life)]
    for knack in harm.dice:
        life += (face := roll(play, attacker, knack, "damage"))
        parts.append(rolled(attacker, knack, face))
    for extra in harm.extra:
        more = dice.parse(extra).roll(partial(roll_for, play, attacker, why="damage"))
        life += more.total
        parts.append(more.shown)
    life, sum_of = max(0, life), f" ({' + '.join(parts)})" * (len(parts) > 1)
    play.say(
        f"A lethal hit on {target.label}{numbers}: {grace} and {life} life{sum_of}.",
        rule="SKY-020",
    )
    return hurt(play, target, harm.grace, life, melee=not blow.ranged)
