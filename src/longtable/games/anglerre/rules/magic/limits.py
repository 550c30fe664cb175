"""The limitations that a power may come with."""

from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.shapes import Stunt
from longtable.games.anglerre.content.workings import Limitation, family
from longtable.games.anglerre.state import Aspect, Figure, Gear, Held, Repertoire

_LENDER = "a limitation"


def impose(figure: Figure, name: Limitation) -> None:
    """Each is an aspect, which can be tagged and compelled."""
    if name not in figure.limitations:
        limit = MAGIC.limitations[name]
        stunt = Stunt(name=name, about=limit.about, group="Limitation", effects=limit.effects)
        figure.limitations.append(name)
        figure.stunts = figure.stunts.plus(Held(stunt, lent_by=_LENDER))
        if all(each.text != name for each in figure.aspects):
            figure.aspects.append(
                Aspect(text=name, kind="minor weakness" if name == "Exposure" else "magic", how=name)
            )


def lift(figure: Figure, name: Limitation) -> None:
    figure.limitations.remove(name)
    figure.stunts = Repertoire(
        each for each in figure.stunts if (each.lent_by, each.stunt.name) != (_LENDER, name)
    )
    figure.aspects = [each for each in figure.aspects if (each.text, each.how) != (name, name)]


def on(figure: Figure, power: str, *, is_personal: bool) -> list[Limitation]:
    """Those that bear on a casting. Some powers bring their own."""
    return [*figure.limitations * is_personal, *MAGIC.forced.get(family(power), ())]


def metal(figure: Figure) -> Gear | None:
    return next(
        (
            gear
            for gear in figure.gear
            if any(word in f"{gear.id} {gear.item.base}".casefold() for word in MAGIC.metal)
        ),
        None,
    )
