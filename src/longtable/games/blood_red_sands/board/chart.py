"""Choosing the pictures for the Ordeal Map, whose places and Geography the players may name as they like."""

import re
from collections.abc import Mapping, Sequence
from zlib import crc32

from longtable.games.blood_red_sands.state import Component, Place, Player, View

_TERRAINS = {
    "peaks": "mountain cliff canyon fire flute iron bridge valley peak hill crag shard",
    "woods": "jungle forest sward wood vale garden grove orchard steppe plain",
    "waters": "marsh lake oasis harbour sea river aqueduct fen shore",
    "ruins": "ruin tomb siege city road midden palace hall temple",
}
_LANDMARKS = {
    "water": "pool well ford rapids shore weir leak river bath quay island landing lake spring drain",
    "arch": "bridge arch gate door causeway breach parapet sluice walk ramp stair",
    "cave": "cave pit shaft hollow gorge tunnel crater gallery vault digging ditch",
    "camp": "camp village market lodge inn shelter caravan house shed corral yard granary fire",
    "tree": "tree oak fig grove garden shoot clearing trail orchard wood",
    "tomb": "tomb barrow dead bone skull gibbet rib helmet shrine temple grave",
    "peak": "dune cone pass ledge scree rock heap hill ridge mountain",
    "stones": "stone cairn idol colossus post pipe",
    "tower": "tower spire hall keep throne palace stockade",
}


def _meant_by(name: str, pictures: Mapping[str, str]) -> str | None:
    words = {word.removesuffix("s") for word in re.findall(r"\w+", name.casefold())}
    for picture, signs in pictures.items():
        if any(sign.removesuffix("s") in words for sign in signs.split()):
            return picture
    return None


def terrain(geography: str) -> str:
    return _meant_by(geography, _TERRAINS) or "dunes"


def landmark(place: str) -> str:
    """A name that suggests nothing still keeps one picture."""
    return _meant_by(place, _LANDMARKS) or ("tower", "stones", "camp", "arch")[crc32(place.encode()) % 4]


def standing_at(view: View, place: Place) -> list[Component]:
    return [each for each in view.living if each.place.casefold() == place.name.casefold()]


def initials(players: Sequence[Player]) -> list[str]:
    """What is written on each player's pawns. Those who share a letter add their seat's number."""
    letters = [player.name[:1].upper() for player in players]
    return [
        letter if letters.count(letter) == 1 else f"{letter}{number}"
        for number, letter in enumerate(letters, start=1)
    ]
