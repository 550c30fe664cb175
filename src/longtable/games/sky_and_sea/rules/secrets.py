"""What the heroes know of a foe: what the Guide has revealed, and what their Attacks have shown."""

from longtable.engine import Play
from longtable.games.sky_and_sea.state import GUARDED, MISS, Blow, Clues, Fact, Figure, Span, State
from longtable.kit import mid_sentence
from longtable.kit.referee import REFEREE, tell

_FACTS = tuple(Fact)


def knows(state: State, figure: Figure, fact: Fact) -> bool:
    return figure.is_hero or state.rules.foe_stats == "open" or fact in figure.known


def learn(state: State, foe: Figure, *facts: Fact) -> None:
    foe.known = sorted({*foe.known, *facts}, key=_FACTS.index)
    if Fact.IDENTITY in facts:
        state.call(foe, foe.name)


def show_ability(figure: Figure, name: str) -> None:
    if name not in figure.shown:
        figure.shown.append(name)


def its(state: State, figure: Figure, fact: Fact, number: int, *, core: bool = False) -> str:
    """Such as "Chom's strength 5", without the number if that is a secret."""
    return f"{figure.label}'s {'core ' * core}{fact}" + f" {number}" * knows(state, figure, fact)


def note(play: Play[State], figure: Figure, text: str, fact: Fact | None = None, *, rule: str) -> None:
    """Log something about a figure's numbers: for everyone if they are known, and else for the Guide."""
    if play.is_heard:
        is_public = not figure.unseen and (fact is None or knows(play.state, figure, fact))
        play.say(f"{figure.label} {text}", rule=rule, to=None if is_public else [REFEREE])


def come_into_view(play: Play[State], foe: Figure) -> None:
    play.state.unveil(foe)
    play.reveal()
    tell(play, foe, f"appears at {mid_sentence(play.state.scene.name(foe.place))}.", rule="LT-11")


def deduce(target: Figure, blow: Blow) -> None:
    """Narrow down a foe's bands from how an Attack on it came out."""
    clues, result = target.clues, blow.result
    safe = clues.ranged if blow.ranged else clues.melee
    if blow.outcome is MISS:
        clues.grace = _at_least(clues.grace, result)
        return
    clues.grace = _at_most(clues.grace, result - 1)
    safe = _at_least(safe, result) if blow.outcome is GUARDED else _at_most(safe, result - 1)
    if blow.ranged:
        clues.ranged = safe
    else:
        clues.melee = safe


def _at_least(span: Span, number: int) -> Span:
    return span if span.least >= number else Span(number, span.most)


def _at_most(span: Span, number: int) -> Span:
    return span if span.most is not None and span.most <= number else Span(span.least, max(0, number))


def _lowered(span: Span, by: int) -> Span:
    return Span(max(0, span.least - by), span.most) if span.least else span


def bands_may_fall(state: State, figure: Figure, by: int) -> None:
    clues = figure.clues
    if not (clues.grace.least or clues.melee.least or clues.ranged.least):
        return
    grace, melee, ranged = _lowered(clues.grace, by), _lowered(clues.melee, by), _lowered(clues.ranged, by)
    if not grace.least and state.rules.zero_grace_guard == "ignored":
        melee, ranged = Span(0, melee.most), Span(0, ranged.most)
    figure.clues = Clues(grace, melee, ranged)


def bands_may_rise(figure: Figure) -> None:
    clues = figure.clues
    figure.clues = Clues(Span(clues.grace.least), Span(clues.melee.least), Span(clues.ranged.least))


def guard_may_change(figure: Figure) -> None:
    figure.clues = Clues(figure.clues.grace)
