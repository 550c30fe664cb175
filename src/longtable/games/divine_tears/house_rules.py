"""The book's options, and the rulings that clubs may want otherwise."""

from longtable.engine import Field, Number, Pick, Picks, toggle
from longtable.games.divine_tears.content import BOOK, SIDES
from longtable.games.divine_tears.rules import errata
from longtable.kit import choose, one_of

_MISSIONS = {key: both[0].name for key, both in BOOK.missions.items()}

HOUSE_RULES: list[Field] = [
    one_of(
        "battle_mode",
        "Battles are fought",
        "DT-G43",
        folded=False,
        ask="As each player chooses",
        miniatures="With miniatures",
        quick="As quick battles",
    ),
    toggle("weather", "Roll for the weather", default=True, rule="DT-109"),
    Number("round_limit", "Most rounds", 6, 30, default=12, rule="DT-G21", folded=True),
    one_of(
        "mines_p2_values", "Phase 2's Mines pay", "DT-G32", list="5 Elixir for ore", text="2 Elixir for ore"
    ),
    toggle("neutral_crystals", "Crystals are neutral terrain", rule="DT-100", folded=True),
    Picks(
        "few_heroes",
        "Alliances with fewer than 10 incarnates",
        SIDES,
        default=["Destiny"],
        rule="DT-009",
        folded=True,
    ),
]

CAMPAIGN: list[Field] = [
    *errata.house_rules(BOOK),
    Number("weeks", "Weeks", 1, 12, default=7, rule="DT-021", folded=True),
    Number("first_phase", "Weeks in phase 1", 1, 12, default=3, rule="DT-022", folded=True),
    one_of("purse", "Allies spend MP", "DT-003", joint="From one pool", split="In even shares"),
    one_of(
        "loser_goes", "A beaten company goes", "DT-G08", adjacent="To a friendly neighbour", hq="To its HQ"
    ),
    Number("mission_max", "Most Elixir banked", 10, 60, default=20, rule="DT-G17", folded=True),
    toggle("shuffle_home_regions", "Deal the home regions at random", rule="DT-G01", folded=True),
    Picks(
        "night",
        "Missions fought at night",
        list(_MISSIONS),
        say=_MISSIONS.__getitem__,
        rule="DT-118",
        folded=True,
    ),
]

MISSION: list[Field] = [
    choose("mission", "Mission", _MISSIONS, default="mines", rule="DT-029"),
    Pick(
        "phase",
        "Phase",
        [1, 2],
        say=lambda phase: f"{phase}: {BOOK.phases[phase - 1].most_ap:,} AP",
        default=1,
        rule="DT-026",
    ),
    toggle("at_night", "It is night", rule="DT-118", folded=True),
]
