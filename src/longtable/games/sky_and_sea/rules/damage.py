"""Losing grace and life, and falling."""

from longtable.engine import Play
from longtable.games.sky_and_sea.content.shapes import GRACE, LIFE, Ability, Pool
from longtable.games.sky_and_sea.rules.arms import zero_grace_counts
from longtable.games.sky_and_sea.rules.secrets import bands_may_fall, knows, note, show_ability
from longtable.games.sky_and_sea.state import Fact, Figure, State
from longtable.kit import listed
from longtable.kit.referee import tell


def grace_words(state: State, figure: Figure, grace: int, noun: str = "grace damage") -> str:
    """Such as "3 grace damage", or "2 grace damage (Clay body stops 1)"."""
    if (clay := _clay(figure)) and (taken := _after_clay(state, grace)) < grace:
        return f"{taken} {noun} ({clay.name} stops {grace - taken})"
    return f"{grace} {noun}"


def hurt(play: Play[State], figure: Figure, dealt: int, life: int = 0, *, melee: bool = False) -> int:
    """Deal damage to grace and life that has been announced. Gives the life that it took."""
    state, rules, had = play.state, play.state.rules, figure.now[GRACE]
    clay = _clay(figure)
    grace, lethal = _after_clay(state, dealt) if clay else dealt, life
    if clay and grace < dealt and clay.name not in figure.shown:
        show_ability(figure, clay.name)
        tell(play, figure, f"hardly staggers: {clay.name} lessens all its grace damage.", rule="SKY-027")
    figure.wounds += life
    bands_may_fall(state, figure, grace)
    figure.now[GRACE] = had - grace if had > grace else 0
    if grace > had and zero_grace_counts(rules, melee=melee) and (not had or rules.grace_overflow == "life"):
        life += grace - had
        figure.wounds += (grace - had) * knows(state, figure, Fact.GRACE)
    left = figure.now[LIFE] - life
    figure.now[LIFE] = left if left > 0 else 0
    falls = life and (left < 0 or (left == 0 and rules.defeat_at == "zero"))
    if life > lethal and play.is_heard:
        says = f"has no grace left to lose, so {life - lethal} comes off life instead."
        is_plain = falls and not lethal  # Nothing else could have felled it.
        note(play, figure, says, None if is_plain else Fact.GRACE, rule="SKY-G04" if had else "SKY-026")
    if falls:
        fall(play, figure)
    elif play.is_heard:
        _note_what_is_left(play, figure, [GRACE] * (had != figure.now[GRACE]) + [LIFE] * bool(life))
    return life


def _note_what_is_left(play: Play[State], figure: Figure, pools: list[Pool]) -> None:
    """One line for what the players know, and one for what only the Guide does."""
    for is_known in True, False:
        if told := [pool for pool in pools if knows(play.state, figure, Fact(pool)) == is_known]:
            left = listed(f"{figure.now[pool]} {pool}" for pool in told)
            note(play, figure, f"is down to {left}.", Fact(told[0]), rule="SKY-024")


def _clay(figure: Figure) -> Ability | None:
    for ability in figure.abilities:
        if ability.clay:
            return ability
    return None


def _after_clay(state: State, grace: int) -> int:
    return max(0, grace - state.rules.clay_reduction)


def fall(play: Play[State], figure: Figure) -> None:
    bands_may_fall(play.state, figure, play.state.rules.stand_fast_guard * figure.standing_fast)
    figure.fallen, figure.hidden, figure.standing_fast, figure.stand_in = True, False, False, False
    figure.focus, figure.goal = 0, None
    if figure.is_hero:
        tell(play, figure, "falls, and is out of this battle.", rule="SKY-G10")
    else:
        tell(play, figure, "is destroyed.", rule="SKY-028")
    break_hold(play, figure, rule="SKY-G18")


def break_hold(play: Play[State], figure: Figure, *, rule: str) -> None:
    """End the hold that a figure is in, as holder or as victim."""
    if holder := figure if figure.holding else play.state.holder_of(figure):
        victim, holder.holding = play.state.standing(holder.holding), None
        if victim:
            tell(play, victim, "is free.", rule=rule)
