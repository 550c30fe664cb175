"""The ways to play, and the house rules of each."""

from longtable.engine import Pick, Role, Scenario, Setup, Step, Text, toggle
from longtable.games.blood_red_sands.content import CLASH, own
from longtable.games.blood_red_sands.house_rules import ordeal_rules
from longtable.games.blood_red_sands.rules import one_clash
from longtable.games.blood_red_sands.rules.saga import cycles, legacy, ranks
from longtable.games.blood_red_sands.state import State

_OPENINGS = {opening.id: opening.title for opening in CLASH.openings}
_TELLERS = ("Ansa", "Bedric", "Corvo", "Dagna", "Edrun", "Fenn")


def _start(setup: Setup) -> tuple[State, Step[State]]:
    state, first = cycles.start(setup)
    own.add_entries(state.annals.legacy.entries, setup.rules["entries"])
    return state, first


SCENARIOS: list[Scenario[State]] = [
    Scenario(
        id="clash",
        title="A Clash",
        blurb="A sorceress ambushes a hero at the desert's last well. Fight it out with a fistful of dice.",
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
        house_rules=ordeal_rules(quick=True),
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
            *ordeal_rules(quick=False),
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
