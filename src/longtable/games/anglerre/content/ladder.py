"""The ladder of adjectives, and the ladder of time."""

from longtable.games.anglerre.content.figures import FIGURES

TIMES = sorted(FIGURES.times, key=FIGURES.times.__getitem__)


def rung(rating: int) -> str:
    """Such as "Good (+3)". Beyond either end there is only the number."""
    place = rating - FIGURES.lowest
    return f"{FIGURES.ladder[place]} ({rating:+})" if 0 <= place < len(FIGURES.ladder) else f"{rating:+}"


def success(shifts: int) -> str:
    return [word for word, least in FIGURES.shifts.items() if shifts >= least][-1]


def spin_of(shifts: int) -> int:
    return max(shifts, 0) // FIGURES.spin


def later(time: str, steps: int) -> str:
    """So many steps up the ladder of time, or down it, as far as it goes."""
    return TIMES[min(max(TIMES.index(time) + steps, 0), len(TIMES) - 1)]


def about(seconds: int) -> str:
    """The first step that is at least as long."""
    return next((time for time in TIMES if FIGURES.times[time] >= seconds), TIMES[-1])
