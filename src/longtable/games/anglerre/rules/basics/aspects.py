"""Aspects as cards: who holds each, who knows it, and how they come and go."""

from zlib import crc32

from msgspec import Struct

from longtable.engine import Play, SeatId
from longtable.games.anglerre.rules.basics import sheet, stunts
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.state import Aspect, Figure, Holder, State
from longtable.kit.referee import REFEREE, tell

OUTNUMBERED = "Outnumbered"
OF_A_SHIELD = "a shield"
"""How an aspect came about that only Shield Training can use, whoever bears the shield."""
MOST_ASPECTS = 40


class Card(Struct, frozen=True):
    holder: Holder
    aspect: Aspect

    @property
    def id(self) -> str:
        """It follows from the words, so that no numbering hints at a secret."""
        wound = self.aspect.wound
        words = self.aspect.text.casefold() + (f"{wound.grade}{wound.item}{wound.slot}" if wound else "")
        return f"{self.holder.id}-{crc32(words.encode()):x}"

    @property
    def label(self) -> str:
        return f"{self.aspect.text} ({self.holder.label})"


def label_of(thing: Card | Holder) -> str:
    return thing.label


def knows(seat: SeatId | None, holder: Holder, aspect: Aspect) -> bool:
    if aspect.known is None or seat == REFEREE or seat in aspect.known:
        return True
    return isinstance(holder, Figure) and holder.seat == seat


def of_gear(figure: Figure) -> list[Aspect]:
    """What it has by wearing and wielding."""
    texts: list[str] = []
    shields: list[str] = []
    for gear in figure.gear:
        item = gear.item
        if item.improvements or item.limitations:
            texts += improvements.aspects_of(gear)
        if gear.is_ready:
            texts += item.aspects
            if item.kind == "shield":
                shields += item.aspects
                is_braced = figure.posture.full_defence or figure.posture.is_blocking
                if is_braced and stunts.knack(figure, "shield training"):
                    texts.append(gear.id)
            if figure.race and figure.race.weapon_aspect and item.is_weapon:
                texts += [figure.race.weapon_aspect] * ("Long Weapon" not in item.aspects)
    if not texts:
        return []
    own = [aspect.text.casefold() for aspect in figure.aspects]
    return [
        Aspect(text=text, kind="gear", how=OF_A_SHIELD * (text in shields))
        for text in dict.fromkeys(texts)
        if text.casefold() not in own
    ]


def cards_of(holder: Holder, seat: SeatId | None) -> list[Card]:
    found = []
    for aspect in holder.aspects:
        if aspect.known is None or knows(seat, holder, aspect):
            found.append(Card(holder, aspect))
    for aspect in of_gear(holder) if type(holder) is Figure and holder.gear else ():
        found.append(Card(holder, aspect))
    return found


def cards(state: State, seat: SeatId | None) -> list[Card]:
    found = []
    for holder in state.holders:
        found += cards_of(holder, seat)
    return found


def find(state: State, card_id: str) -> Card | None:
    holder = state.holder(card_id.rpartition("-")[0])
    for card in cards_of(holder, REFEREE) if holder else ():
        if card.id == card_id:
            return card
    return None


def named(holder: Holder, text: str) -> Aspect | None:
    text = text.casefold()
    for aspect in holder.aspects:
        if aspect.text.casefold() == text and not aspect.wound:
            return aspect
    return None


def place(play: Play[State], holder: Holder, aspect: Aspect) -> Aspect:
    """One that is there already is made known and gets the new free tag, but stays as it was."""
    if there := None if aspect.wound else named(holder, aspect.text):
        if there.known is not None:
            play.reveal()
        there.known, there.is_false, there.free = None, False, aspect.free or there.free
        there.lasts = aspect.lasts if there.lasts == "tag" else there.lasts
        return there
    if len(holder.aspects) >= MOST_ASPECTS:
        for oldest in [each for each in holder.aspects if each.kind == "temporary"][:1]:
            remove(holder, oldest)
    holder.aspects.append(aspect)
    return aspect


def temporary(text: str, by: Figure | None, *, sticky: bool, how: str = "") -> Aspect:
    maker = by.id if by else ""
    return Aspect(
        text=text, kind="temporary", lasts="scene" if sticky else "tag", free=maker, by=maker, how=how
    )


def remove(holder: Holder, aspect: Aspect) -> None:
    holder.aspects = [each for each in holder.aspects if each is not aspect]


def use_up(play: Play[State], card_id: str) -> None:
    """A fragile aspect goes once it has been tagged or compelled."""
    holder = play.state.holder(card_id.rpartition("-")[0]) if card_id else None
    is_fragile = holder and "tag" in [aspect.lasts for aspect in holder.aspects]
    card = find(play.state, card_id) if is_fragile else None
    if card and card.aspect.lasts == "tag" and not card.aspect.festers:
        remove(card.holder, card.aspect)
        play.say(
            f"“{card.aspect.text}” on {card.holder.label} is used up.", rule="LOA-117", to=audience(card)
        )


def audience(card: Card) -> list[SeatId] | None:
    """The seats that know it. None is everyone."""
    owner = [card.holder.seat] if isinstance(card.holder, Figure) else []
    return None if card.aspect.known is None else sorted({REFEREE, *owner, *card.aspect.known})


def hidden_from(seat: SeatId, holder: Holder) -> list[Aspect]:
    """What a figure of this seat could still find out."""
    if isinstance(holder, Figure) and holder.seat == seat:
        return []
    return [
        each
        for each in holder.aspects
        if each.known is not None and seat not in each.known and not each.is_false
    ]


def uncover(
    play: Play[State], finder: Figure, holder: Holder, aspect: Aspect, *, carries: bool = False
) -> None:
    """Only the finder's seat learns it. A lengthy assessment `carries` its free tag into the next scene."""
    aspect.free, aspect.free_carries = finder.id, carries
    if aspect.known is not None and finder.seat not in aspect.known:
        aspect.known.append(finder.seat)
    owner = [holder.seat] if isinstance(holder, Figure) else []
    play.reveal()
    play.say(
        f"{finder.label} finds out “{aspect.text}” about {holder.label}, and may tag it once for free.",
        rule="LOA-041",
        to=None if aspect.known is None else sorted({finder.seat, REFEREE, *owner}),
    )


def outnumber(state: State, side: Figure, foe: Figure) -> bool:
    """Whether those of one's side in a foe's zone are enough, and big enough, to outnumber it."""
    attackers = 0
    for each in state.people(of_heroes=side.is_hero):
        if each.zone == foe.zone and not each.body:
            attackers += each.number
    if attackers <= foe.number or (larger := sheet.scale(foe) - sheet.scale(side)) > 1:
        return False
    if bulk := stunts.knack(foe, "discounts"):
        attackers -= anatomy.body_of(state, foe).used.count(anatomy.DISCOUNTED)
        if bulk.choice.isdecimal() and attackers < int(bulk.choice):
            return False
    defenders = foe.number
    for each in state.attached(foe):
        defenders += each.number
    return attackers > max(sheet.scale(foe) if larger > 0 else 1, defenders)


def is_outnumbered(state: State, figure: Figure) -> bool:
    for foe in state.enemies(figure):
        if foe.zone == figure.zone and outnumber(state, foe, figure):
            return True
    return False


def end_outnumbering(play: Play[State]) -> None:
    for figure in play.state.figures:
        for aspect in figure.aspects:
            if (
                aspect.kind == "temporary"
                and aspect.text.casefold() == OUTNUMBERED.casefold()
                and figure.is_present
                and not is_outnumbered(play.state, figure)
            ):
                remove(figure, aspect)
                tell(play, figure, "is no longer Outnumbered.", rule="LOA-112")
