"""Reading stat blocks, as the book lays them out, into foes. It goes by layout, and knows no creature."""

from collections import Counter

from msgspec.structs import replace

from longtable.engine import Entries, Found, Reader, Reading, Refused, Unread
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.shapes import Foe
from longtable.games.anglerre.reading.aspects import names_in
from longtable.games.anglerre.reading.blocks import blocks_of
from longtable.games.anglerre.reading.catalogue import Catalogue
from longtable.games.anglerre.reading.creature import Creature
from longtable.games.anglerre.reading.paragraphs import paragraphs_of
from longtable.games.anglerre.reading.titles import entitle
from longtable.games.anglerre.reading.words import MOST_NAME
from longtable.kit import folded

_FACTS = ("tier", "quality", "number", "physical", "composure", "fate", "scale", "consequences", "skills")
_LORE_REACHES = 2
"""How many blocks back a creature's prose may stand."""


def read(text: str, entries: Entries) -> Reading:
    paragraphs = paragraphs_of(text)
    blocks, unread = blocks_of(paragraphs)
    entitle(blocks, paragraphs)
    names = names_in(each.text for each in paragraphs if each.sort == "prose")
    catalogue, found = Catalogue(entries), []
    namesakes: dict[str, list[Foe]] = {}
    for number, block in enumerate(blocks):
        lore = [each for near in blocks[max(number - _LORE_REACHES, 0) : number + 1] for each in near.lore]
        creature = Creature(block, catalogue, names, lore)
        try:
            foe = _told_apart(creature.foe(), namesakes, creature.doubts)
        except Refused as fault:
            unread.append(Unread(block.line, "" if block.is_guessed else block.title, fault.message))
            continue
        unsure = list(dict.fromkeys(creature.doubts))
        facts = {name: getattr(foe, name) for name in _FACTS}
        found.append(
            Found(kind="foe", entry=foe, line=block.line, read=_in_words(foe), unsure=unsure, facts=facts)
        )
    return Reading(found, unread, Entries(catalogue.made))


def _told_apart(foe: Foe, namesakes: dict[str, list[Foe]], doubts: list[str]) -> Foe:
    earlier = namesakes.setdefault(folded(foe.name), [])
    if foe in earlier:
        raise Refused("The same block is higher up.")
    earlier.append(foe)
    if len(earlier) == 1:
        return foe
    doubts.append(f"A block higher up is also called {foe.name}.")
    ending = f" ({len(earlier)})"
    return replace(foe, name=foe.name[: MOST_NAME - len(ending)].rstrip() + ending)


def _in_words(foe: Foe) -> dict[str, str]:
    stunts = Counter(each.stunt + f" ({each.choice})" * bool(each.choice) for each in foe.stunts)
    boxes = {"Physical": foe.physical, "Composure": foe.composure}
    single = {
        "Stress": ", ".join(
            f"{'the usual' if n is None else n or 'no'} {track}" for track, n in boxes.items()
        ),
        "Fate points": str(foe.fate),
        "Scale": str(foe.scale),
        "Consequences": "the usual" if foe.consequences is None else str(foe.consequences),
    }
    words = {
        "Rank": f"{rung(foe.quality)} {foe.tier}",
        **({"Number": str(foe.number)} if foe.tier == "minions" else single),
        "Skills": ", ".join(f"{name} {rating:+}" for name, rating in foe.skills.items()),
        "Aspects": " | ".join(each.text + f" ({each.kind})" * (each.kind != "plain") for each in foe.aspects),
        "Stunts": ", ".join(name + f" x {times}" * (times > 1) for name, times in stunts.items()),
        "Gear": ", ".join(foe.gear),
        "Diseases": ", ".join(f"{each.name} {each.potency:+} ({each.period})" for each in foe.diseases),
        "It is": ", ".join(foe.natures),
        "Advances": str(foe.advances or ""),
        "Notes": foe.about,
    }
    return {label: text for label, text in words.items() if text}


READER = Reader(
    reads="stat blocks",
    layout="A stat block has a name, under it a rank such as “Good Extra” or “Fair Minions”, "
    "and then its statistics.",
    read=read,
)
