"""Losing grace and life, and falling."""

from longtable.engine import Play
from longtable.games.sky_and_sea.content.shapes import GRACE, LIFE
from longtable.games.sky_and_sea.rules.arms import zero_grace_counts
from longtable.games.sky_and_sea.rules.secrets import bands_may_fall, knows, note, show_ability
from longtable.games.sky_and_sea.state import Fact, Figure, State
from longtable.kit.referee import tell


def hurt(play: Play[State], figure: Figure, grace: int, life: int = 0, *, melee: bool = False) -> int:
    """Deal damage that has been announced. Gives the life that it took."""
    state, rules, had = play.state, play.state.rules, figure.now[GRACE]
    grace = _after_clay(play, figure, grace)
    figure.wounds += life
    bands_may_fall(state, figure, grace)
    figure.now[GRACE] = max(0, had - grace)
    saps = zero_grace_counts(rules, melee=melee) and (not had or rules.grace_overflow == "life")
    if saps and grace > had:
        life += grace - had
        figure.wounds += (grace - had) * knows(state, figure, Fact.GRACE)
        says = f"has no grace left to lose, so {grace - had} more comes off life."
        note(play, figure, says, Fact.GRACE, rule="SKY-G04" if had else "SKY-026")
    left = figure.now[LIFE] - life
    figure.now[LIFE] = max(0, left)
    if life and (left < 0 or (left == 0 and rules.defeat_at == "zero")):
        fall(play, figure)
        return life
    if had != figure.now[GRACE]:
        note(play, figure, f"is down to {figure.now[GRACE]} grace.", Fact.GRACE, rule="SKY-024")
    if life:
        note(play, figure, f"has {left} life left.", Fact.LIFE, rule="SKY-020")
    return life


def _after_clay(play: Play[State], figure: Figure, grace: int) -> int:
    clay = next((ability for ability in figure.abilities if ability.clay), None)
    if not (clay and grace and play.state.rules.clay_reduction):
        return grace
    grace = max(0, grace - play.state.rules.clay_reduction)
    show_ability(figure, clay.name)
    shrugs = f"loses only {grace} grace" if grace else "loses no grace after all"
    tell(play, figure, f"{shrugs}: {clay.name}.", rule="SKY-027")
    return grace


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
