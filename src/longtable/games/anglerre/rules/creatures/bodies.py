"""Giving a foe's figure its body: its size, its parts, its weaknesses and its diseases."""

from copy import deepcopy

from msgspec import structs

from longtable.games.anglerre.content import FIGURES, creatures
from longtable.games.anglerre.content.shapes import BodyPart, Foe
from longtable.games.anglerre.rules.basics import aspects, stunts
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.state import Affliction, Aspect, Figure, Poison, State


def has_parts(foe: Foe) -> bool:
    return bool(foe.parts) and foe.tier in ("named", "extra")


def shape(figure: Figure, foe: Foe) -> None:
    """Before it enters."""
    figure.species, figure.scale, figure.is_alien = foe.name, creatures.scale_of(foe), foe.alien
    _weaken(figure)
    figure.fate += anatomy.compulsions(figure) * (figure.tier in ("named", "extra"))
    for each in foe.diseases:
        disease = Poison(
            name=each.name,
            kind="airborne" if each.airborne else "contact",
            potency=each.potency,
            period=each.period,
        )
        figure.afflictions.append(Affliction(disease, suffers=False))
    is_speck = figure.scale == 0 and foe.physical == 0 == foe.composure
    if figure.tier in ("named", "extra") and (is_speck or stunts.knack(figure, "infinitesimal")):
        figure.is_infinitesimal, figure.scale, figure.quality = True, 0, foe.quality
        figure.skills, figure.naturals, figure.boxes = {}, {}, {"Physical": 0, "Composure": 0}
    elif has_parts(foe):
        head, *rest = foe.parts
        head = structs.replace(head, physical=head.physical or foe.physical or 0)
        first, *figure.parts = [*rest, head] if stunts.knack(figure, "comes in parts") else [head, *rest]
        figure.boxes.setdefault("Composure", FIGURES.creatures.part_boxes)
        become(figure, first)


def _weaken(figure: Figure) -> None:
    """A weakness that is a stunt is also a secret aspect, which can be found out and tagged."""
    for held in figure.stunts:
        if kind := held.stunt.brings:
            text = held.choice or held.stunt.name
            if aspect := aspects.named(figure, text):
                aspect.kind = kind
            else:
                figure.aspects.append(Aspect(text=text, kind=kind, known=[]))


def become(figure: Figure, part: BodyPart) -> None:
    figure.part, figure.called, figure.letter = part, f"{figure.species}: {part.name}", ""
    figure.boxes["Physical"] = part.physical or FIGURES.creatures.part_boxes


def add_parts(state: State, head: Figure) -> list[Figure]:
    """Those of a Sum of Parts creature, once it is seen."""
    if head.unseen or stunts.knack(head, "comes in parts"):
        return []
    parts, head.parts, added = head.parts, [], list[Figure]()
    for part in parts:
        if state.has_room():
            figure = deepcopy(head)
            figure.body, figure.aspects, figure.fate, figure.allies, figure.gear = head.id, [], 0, [], []
            figure.boxes["Composure"] *= bool(stunts.knack(head, "no weak spot"))
            become(figure, part)
            state.enter(figure)
            added.append(figure)
    return added


def next_part(state: State, figure: Figure) -> None:
    """A chase creature's next part takes the place of one that is beaten."""
    become(figure, figure.parts.pop(0))
    state.call(figure, figure.called)
    figure.stress["Physical"] = 0
    figure.aspects = [
        each for each in figure.aspects if each.is_lasting or (each.wound and each.wound.track == "Composure")
    ]
