"""The ways to play, and the house rules of each."""

from longtable.engine import Field, Number, Pick, Role, Scenario, Setup, Step, Text, toggle
from longtable.games.blood_red_sands.content import CLASH, own
from longtable.games.blood_red_sands.rules import one_clash
from longtable.games.blood_red_sands.rules.saga import cycles, legacy, ranks
from longtable.games.blood_red_sands.state import State

_OPENINGS = {opening.id: opening.title for opening in CLASH.openings}
_TELLERS = ("Ansa", "Bedric", "Corvo", "Dagna", "Edrun", "Fenn")
MOST_CHAPTERS = 60


def _start(setup: Setup) -> tuple[State, Step[State]]:
    state, first = cycles.start(setup)
    own.add_entries(state.annals.legacy.entries, setup.rules["entries"])
    return state, first


def _ordeal_rules(*, quick: bool) -> list[Field]:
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


SCENARIOS: list[Scenario[State]] = [
    Scenario(
        id="clash",
        title="A Clash",
        blurb="A hero and a sorceress fight at a desert well, and up to four others take sides.",
        lasts="15 to 30 minutes",
        roles=[Role(seat.role, seat.side, seat.name) for seat in CLASH.seats],
        seats=2,
        min_seats=2,
        start=one_clash.start,
        house_rules=[
            Pick(
                "opening",
                "Opening",
                list(_OPENINGS),
                say=_OPENINGS.__getitem__,
                default="ambush",
                rule="BRS-H01",
            )
        ],
    ),
    Scenario(
        id="ordeal",
        title="An Ordeal",
        blurb="A hero walks into a feud of Factions with secret aims. All take turns telling the tale.",
        lasts="1 to 3 hours",
        roles=[
            Role("A Faction" if seat else "The hero", cycles.SIDES[bool(seat)], name)
            for seat, name in enumerate(_TELLERS)
        ],
        seats=5,
        min_seats=4,
        start=_start,
        house_rules=_ordeal_rules(quick=True),
        moves=1_500,
        brief={"chapter_cap": 2},
    ),
    Scenario(
        id="saga",
        title="A Saga",
        blurb="Up to nine Ordeals decide whose hero faces the Witch King, and who plays the King.",
        lasts="up to ten evenings",
        roles=[
            Role("Hero and Faction by turns", side, name)
            for side, name in zip(ranks.SIDES, _TELLERS, strict=True)
        ],
        seats=5,
        min_seats=4,
        start=_start,
        house_rules=[
            toggle(
                "auction",
                "Auction the first hero",
                default=True,
                help="Otherwise the first seat has it.",
                rule="BRS-033",
            ),
            *_ordeal_rules(quick=False),
            Text(
                "legacy",
                "Saga code",
                max=legacy.LONGEST_CODE,
                help="From the end of your last Saga. It remembers fallen Kings, heirs and your entries.",
                folded=True,
                rule="BRS-H08",
            ),
        ],
        moves=15_000,
        brief={"chapter_cap": 1},
        again="Begin the next Saga",
    ),
]
