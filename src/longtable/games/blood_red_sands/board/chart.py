"""Choosing the pictures for the Ordeal Map, whose places and Geography the players may name as they like."""

import re
from collections.abc import Mapping, Sequence

from longtable.games.blood_red_sands.state import Player

_TERRAINS = {
    "peaks": "mountain cliff canyon fire flute iron bridge valley peak hill crag shard",
    "woods": "jungle forest sward wood vale garden grove orchard steppe plain",
    "waters": "marsh lake oasis harbour sea river aqueduct fen shore",
    "ruins": "ruin tomb siege city road midden palace hall temple",
}
_LANDMARKS = {
    "water": "pool well ford rapids shore weir leak river bath quay island landing lake spring trough",
    "arch": "bridge arch gate door causeway breach parapet sluice walk ramp",
    "cave": "cave pit shaft hollow gorge tunnel crater gallery vault digging ditch",
    "camp": "camp village market lodge inn shelter caravan house shed corral yard granary fire",
    "tree": "tree oak fig grove garden shoot clearing trail orchard wood",
    "tomb": "tomb barrow dead bone skull gibbet rib helmet shrine temple grave",
    "peak": "dune cone pass ledge scree rock heap hill ridge",
    "stones": "stone cairn idol colossus post pipe",
    "tower": "tower spire hall keep throne",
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
    return _meant_by(place, _LANDMARKS) or ("tower", "stones", "camp", "peak")[len(place) % 4]


def initials(players: Sequence[Player]) -> list[str]:
    """What is written on each player's pawns. Those who share a letter add their seat's number."""
    letters = [player.name[:1].upper() for player in players]
    return [
        letter if letters.count(letter) == 1 else f"{letter}{number}"
        for number, letter in enumerate(letters, start=1)
    ]
