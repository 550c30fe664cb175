"""The house content that the book promises and lacks: element tables, Witch Kings, heroes and narration."""

from msgspec import Struct

from longtable.games.blood_red_sands.state.elements import Element, Sketch, Tables, WitchKing
from longtable.kit import files_in, load_content

PACKAGE = "longtable.games.blood_red_sands"
KINDS: tuple[str, ...] = Tables.__struct_fields__


class ReadyHero(Struct, forbid_unknown_fields=True):
    """`hero` has six Traits, and the last is the Legendary one."""

    title: str
    origin: str
    hero: Sketch
    feature: Sketch

    @property
    def id(self) -> str:
        return self.title


class _Heroes(Struct, forbid_unknown_fields=True):
    heroes: list[ReadyHero]


class Tales(Struct, forbid_unknown_fields=True):
    """Suggested narration, which bots use too. `content/tales.toml` says what each line may name."""

    times: list[str]
    scenes: list[str]
    asides: list[str]
    pain: dict[str, list[str]]
    worldly_pain: list[str]
    worldly: dict[str, list[str]]
    releases: list[str]
    contests: list[str]
    motives: list[str]
    departures: list[str]
    deaths: list[str]
    breakings: list[str]
    successes: list[str]
    failures: list[str]
    epilogues: dict[str, list[str]]
    growth: list[str]
    sobriquets: list[str]
    scars: list[str]
    ordeals: list[str]
    summaries: list[str]
    codas: dict[str, list[str]]
    final_vows: dict[str, list[str]]
    names: list[str]
    factions: list[str]
    sites: list[str]


def entries(tables: Tables, kind: str) -> list[Element]:
    found: list[Element] = getattr(tables, kind)
    return found


def _load_king(name: str) -> WitchKing:
    king = load_content(PACKAGE, name, WitchKing)
    for kind in KINDS:
        for element in entries(king.tables, kind):
            element.thematic = True
    return king


TABLES = Tables(*(getattr(load_content(PACKAGE, f"tables/{kind}", Tables), kind) for kind in KINDS))
KINGS = [_load_king(name) for name in files_in(PACKAGE, "kings")]
HEROES = load_content(PACKAGE, "heroes", _Heroes).heroes
TALES = load_content(PACKAGE, "tales", Tales)
