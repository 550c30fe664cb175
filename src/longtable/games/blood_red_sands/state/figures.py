"""The book's numbers, from `content/figures.toml`, and the house rules. A table keeps its own copy."""

from msgspec import Struct

from longtable.games.blood_red_sands.state.elements import Alignment
from longtable.games.blood_red_sands.state.powers import Aspect
from longtable.games.blood_red_sands.state.saga import Heritage


class _Strict(Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Epilogue(_Strict):
    name: str
    vp: int
    legends: list[int]
    needs_vow: bool = False


class Birthright(_Strict):
    """What a new hero starts with."""

    edge: int
    doom: int
    legend: int
    free_sorcery: list[Aspect] = []
    weakness: str = ""
    callers: Alignment | None = None
    blessed_too: bool = False


class Figures(_Strict):
    die_sizes: list[int]
    horde_sets: int
    bone_yard_sets: int
    components: int
    component_dice: tuple[int, int]
    main_dice: tuple[int, int]
    hero_dice: tuple[int, int]
    most_hero_dice: int
    first_commit: int
    refreshes: int
    most_wounds_for_vow: int
    exhaustion_round: int
    edges: dict[int, list[int]]
    open_entries: int
    thematic_entries: int
    twist_die: int
    twist_on: int
    thematic_twist_on: int
    gifts: dict[Alignment, int]
    fine: int
    leaving_vp: int
    objective_vp: int
    survival_multiple: int
    purity_vp: int
    chronicle_words: int
    cycles: list[int]
    auction_vp: int
    final_hero_sets: int
    king_sets: int
    revenant_edge: int
    main_deal: list[int]
    component_deal: list[int]
    epilogues: list[Epilogue]
    birthright: Birthright
    heritages: dict[Heritage, Birthright]


class HouseRules(Struct):
    legends_bleed: bool
    exhaustion: bool
    optional_rules: bool = True
    forged_knights: bool = False
    chapter_cap: int = 0
    """0 for none."""
