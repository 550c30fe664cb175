"""The house rules of every scenario, and those that an Ordeal and a Saga share."""

from longtable.engine import Field, Number, Text, toggle
from longtable.games.blood_red_sands.content import FIGURES, own
from longtable.games.blood_red_sands.rules.saga import cycles

MOST_CHAPTERS = 60

HOUSE_RULES: list[Field] = [
    toggle(
        "legends_bleed",
        "Legends roll for damage",
        help="A Legendary die can then be Devastated by a damage roll. As written, it is only Battered.",
        rule="BRS-G08",
    ),
    toggle(
        "exhaustion",
        f"Exhaustion from round {FIGURES.exhaustion_round}",
        help="Aspects stop making dice Available, so the Clash must end. Always on if only bots play.",
        rule="BRS-G28",
    ),
]


def ordeal_rules(*, quick: bool) -> list[Field]:
    return [
        toggle(
            "quick",
            "Quick start",
            default=quick,
            help="Deal a ready hero, situation and Components, in place of creating and drafting them.",
            rule="BRS-H11",
        ),
        toggle(
            "optional_rules",
            "The optional Faction and Geography rules",
            default=True,
            help="Such as Witches, the Unliving and the Cliff of Caves, when they are rolled.",
            rule="BRS-208",
        ),
        toggle(
            "forged_knights",
            "Forge Knights and Iron Lords are Soul Forged",
            help="As printed, Soul Fused.",
            rule="BRS-G36",
        ),
        Number(
            "chapter_cap",
            "Most Chapters in an Ordeal",
            0,
            MOST_CHAPTERS,
            0,
            help=f"0 for no limit, or for {cycles.UNATTENDED_CHAPTERS} if only bots play.",
            rule="BRS-G18",
        ),
        Text(
            "entries",
            "Your own table entries",
            max=own.LONGEST,
            lines=True,
            help='In TOML, such as [[factions]] and then, on the next line, name = "Salt Guild".',
            folded=True,
            rule="BRS-H05",
        ),
    ]
