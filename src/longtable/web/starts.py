"""The ways to sit down to a scenario that the lobby, a game's page and the set-up page offer."""

from typing import Any, NamedTuple

from longtable.engine.forms import FromLibrary
from longtable.engine.game import Scenario

OPEN = "open"
"""In any game, the ID of the referee's empty table."""


class Start(NamedTuple):
    """A table that one click makes."""

    label: str
    aside: str
    players: list[str]
    leads: bool = True
    way: str = ""
    """If something must first be chosen from a library: the part to open the set-up page with."""


def parts(scenario: Scenario[Any]) -> dict[int, str]:
    """Where several seats share a role and others have another: each role in words, by its first seat."""
    roles = [each.role for each in scenario.roles[: scenario.seats]]
    found = {roles.index(role): role[:1].lower() + role[1:] for role in roles}
    return found if 1 < len(found) < len(roles) else {}


def quick_starts(scenario: Scenario[Any]) -> list[Start]:
    usual, referee = scenario.seats, scenario.referee
    if referee is not None and not scenario.roles[referee].side:
        hosted = Start("Run it for friends", "you organise", _players(usual, referee, "me", "invite"))
        first_player = next(seat for seat in range(usual) if seat != referee)
        return [
            Start("Play against bots", "", _players(usual, first_player, "me", "bot")),
            hosted._replace(leads=False),
        ]
    if referee is not None:
        alone = Start("Play alone", "a bot referees", _players(scenario.min_seats, referee, "bot", "me"))
        hosted = Start("Run it for friends", "you referee", _players(usual, referee, "me", "invite"))
        if any(isinstance(rule, FromLibrary) for rule in scenario.house_rules):
            alone, hosted = alone._replace(way="alone"), hosted._replace(way="referee")
        first, second = (hosted, alone) if scenario.id == OPEN else (alone, hosted)
        return [first, second._replace(leads=False)]
    return [
        Start(f"Play {part}", "against bots", _players(usual, seat, "me", "bot"))
        for seat, part in parts(scenario).items()
    ] or [Start(f"Play against {'a bot' if usual == 2 else 'bots'}", "", _players(usual, 0, "me", "bot"))]


def _players(seats: int, odd_one: int, its_player: str, others: str) -> list[str]:
    return [its_player if seat == odd_one else others for seat in range(seats)]
