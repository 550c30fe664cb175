"""A hero gains a special ability."""

from longtable.engine import Play
from longtable.games.anglerre.content import creatures
from longtable.games.anglerre.content.shapes import Stunt
from longtable.games.anglerre.rules.basics import aspects, cast
from longtable.games.anglerre.state import Aspect, Figure, State
from longtable.kit.referee import REFEREE


def reason(figure: Figure) -> str:
    """The aspect that explains it, as the table may hear of it."""
    aspect = creatures.explanation(cast.as_hero(figure))
    return f"“{aspect.text}”" if aspect and not aspect.secret else "a secret aspect"


def gained(play: Play[State], figure: Figure, stunt: Stunt) -> None:
    if stunt.origin != "ability":
        return
    play.say(f"The Story Teller allows {figure.label} {stunt.name}, for {reason(figure)}.", rule="LOA-302")
    if stunt.drawback and play.state.rules.drawbacks and not aspects.named(figure, stunt.drawback):
        figure.aspects.append(Aspect(text=stunt.drawback, kind="minor weakness", known=[], how=stunt.name))
        play.say(
            f"It brings a Minor weakness: “{stunt.drawback}”.",
            rule="LOA-302",
            to=sorted({REFEREE, figure.seat}),
        )
