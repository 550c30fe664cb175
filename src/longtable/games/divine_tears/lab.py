"""What the balance lab measures and may vary."""

from longtable.engine import Dial, Lab, Toll
from longtable.games.divine_tears.state import State, Way

_MOST_TIMES = 5
"""A price may be raised to this many times its own."""
_MOST_FIGURE = 20
_FIGURES = ("dice", "attack", "strength", "defense", "resilience", "wounds")


def _toll(state: State, side: str) -> Toll:
    if state.is_lone_mission:
        forces = [force for battle in state.battles for force in battle.forces if force.side == side]
        units = [unit for force in forces for unit in force.units]
        return Toll(
            {unit.name: not unit.left for unit in units},
            {"Fighters lost": sum(unit.began - unit.left for unit in units)},
            sum(battle.round for battle in state.battles if battle.is_decided),
            "Rounds",
        )
    lines = [line for line in state.ledger if line.side == side]
    return Toll(
        {company.id: not company.has_units for company in state.companies_of(side)},
        {
            "MP spent": -sum(min(line.mp, 0) for line in lines),
            "Elixir spent": -sum(min(line.elixir, 0) for line in lines),
        },
        len(state.records),
        "Weeks",
    )


def _rehearse(state: State) -> None:
    """The rest of the campaign is played, with quick battles."""
    state.unattended = True
    for player in state.players:
        player.way = Way.QUICK


def _dials(state: State) -> list[Dial]:
    dials = []
    for key, each in () if state.is_lone_mission else state.book.purchases.items():
        paths = [("book", "purchases", key, "mp")]
        dials.append(Dial(f"{key}.mp", f"{each.name}: price in MP", each.mp, 0, _MOST_TIMES * each.mp, paths))
    for name, profile in state.book.profiles.items():
        for figure in _FIGURES:
            paths, value = [("book", "profiles", name, figure)], getattr(profile, figure)
            dials.append(Dial(f"{name}.{figure}", f"{name}: {figure}", value, 1, _MOST_FIGURE, paths))
    return dials


LAB = Lab(toll=_toll, falling="Wiped out at the end", rehearse=_rehearse, dials=_dials)
