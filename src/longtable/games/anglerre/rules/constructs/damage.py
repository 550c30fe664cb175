"""A consequence on a construct, and on the component that it falls on."""

from longtable.engine import Play
from longtable.games.anglerre.content.constructs.figures import YARD
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.rules.basics.sheet import Slot
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.state import Aspect, Figure, State, Wound
from longtable.games.anglerre.state.craft import Component
from longtable.kit import an, upper_first
from longtable.kit.referee import tell


def _noun(part: Component, kind: str, slot: Slot) -> str:
    """What a component is, in plain words. Armour's own consequences must not read as the construct's."""
    if part.fitting.soaks and not slot.item:
        return "Defences"
    if part.fitting.group == "offensive" and part.choice:
        return " ".join(map(upper_first, part.choice.split()))
    return YARD.nouns[kind].get(part.skill, part.skill)


def inflict(
    play: Play[State],
    figure: Figure,
    slot: Slot,
    track: Track,
    part: Component | None = None,
    *,
    by: str = "",
    words: str = "",
    gives_up: bool = False,
) -> Aspect:
    """The slot is one of the figure's own, or of a skill's, which is then the component."""
    part = parts.component(figure, slot.item) if slot.item else part
    kind = "people" if figure.as_craft.build in ("troops", "party") else "works"
    usual = YARD.damage[kind][track][slot.grade]
    made = Wound(grade=slot.grade, track=track, item=slot.item, slot=slot.stunt, since=play.state.seconds)
    text = words or (f"{usual} {_noun(part, kind, slot)}" if part else usual)
    consequence = Aspect(text=text, kind="consequence", free=by, by=by, wound=made)
    aspects.place(play, figure, consequence)
    if part and not slot.item:
        consequence.how = part.id
    if part and (gives_up or (part.is_dead and not slot.item)):
        parts.give_up(figure, part)
    else:
        parts.refit(figure)
    if play.is_heard:
        _announce(play, figure, slot, part, consequence.text)
    return consequence


def _announce(play: Play[State], figure: Figure, slot: Slot, part: Component | None, text: str) -> None:
    after = ""
    if part and not parts.is_working(figure, part):
        after = f" Its {part.id} is out of action."
    elif part and not slot.item:
        after = f" Its {part.id} is down to {rung(parts.effective(figure, part))}."
    rule = "LOA-395" if slot.item else "LOA-396"
    tell(play, figure, f"takes {an(slot.grade)} consequence: “{text}”.{after}", rule=rule)
