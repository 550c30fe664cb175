"""Damage and healing, being downed, and dying."""

from longtable.engine import Play
from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.rules import numbers
from longtable.games.ash_and_flowers.state import DOWNED, Figure, State, Status
from longtable.kit.referee import tell


def hurt(play: Play[State], figure: Figure, damage: int) -> None:
    if not damage:
        return
    if figure.status is DOWNED:
        die(play, figure)
        return
    if figure.wounded_in != play.state.combat.round:
        figure.wounded_in, figure.fresh_wounds = play.state.combat.round, 0
    figure.fresh_wounds += min(damage, figure.health)
    figure.health = max(0, figure.health - damage)
    if not figure.health:
        fall(play, figure)


def fall(play: Play[State], figure: Figure) -> None:
    figure.health, figure.spells = 0, []
    _leave_the_pool(play.state, figure)
    if figure.is_hero and not figure.is_soul:
        figure.status, figure.was_downed = DOWNED, True
        tell(play, figure, "is downed. More damage will kill, and any healing will help.", rule="ASH-G22")
    else:
        figure.status = Status.GONE
        tell(play, figure, "fades away." if figure.is_soul else "is destroyed.", rule="ASH-G22")


def die(play: Play[State], hero: Figure) -> None:
    hero.health, hero.spells, hero.died_at = 0, [], play.state.hour
    _leave_the_pool(play.state, hero)
    if hero.deathseer < FIGURES.most_revivals:
        hero.status = Status.DEAD
        tell(
            play,
            hero,
            f"dies. A Death Spring can undo that within {FIGURES.spring_hours} hours.",
            rule="ASH-042",
        )
    else:
        hero.status = Status.GONE
        tell(play, hero, f"dies for good, having been revived {hero.deathseer} times.", rule="ASH-044")


def heal(play: Play[State], figure: Figure, rolled: int) -> int:
    """Gives the health that it restored."""
    taken = numbers.healing_taken(figure, rolled)
    restored = max(0, min(taken, figure.most_health - figure.health))
    figure.health += restored
    less = f" ({taken - rolled} for Deathseer)" * (taken < rolled)
    if restored or figure.health < figure.most_health:
        tell(play, figure, f"regains {restored} health{less}.", rule="ASH-047" if less else "ASH-H02")
    if figure.status is DOWNED and figure.health:
        figure.status = Status.UP
        tell(play, figure, "is up again, and acts from the next round.", rule="ASH-G14")
    return restored


def _leave_the_pool(state: State, figure: Figure) -> None:
    if state.fight and figure.id in state.fight.pool:
        state.fight.pool.remove(figure.id)
