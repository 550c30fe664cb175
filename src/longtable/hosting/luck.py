"""The sources of randomness at a table. They are kept apart so that none can foretell another."""

from random import Random

from longtable.engine.chance import Chance, Secure, Seeded
from longtable.engine.match import Match
from longtable.engine.steps import SeatId


def for_move(seed: int | None, match: Match | None) -> Chance:
    """The dice of the next move, or of the start. Under a seed, only a roll changes what comes next."""
    return Secure() if seed is None else Seeded(f"{seed}:{match.books.rolls if match else 0}")


def for_chat(seed: int | None, match: Match, reader: SeatId | None) -> Chance:
    """Dice rolled in chat. `reader` is the roller of a secret roll, which so shifts no open one."""
    return Secure() if seed is None else Seeded(f"chat:{seed}:{reader}:{match.reader(reader).lines}")


def for_bot(seed: int | None, match: Match, seat: SeatId) -> Random:
    return Random() if seed is None else Random(f"bot:{seed}:{seat}:{match.reader(seat).issued}")


def for_hint(match: Match, seat: SeatId) -> Random:
    """Made only of what the seat knows, so a hint gives nothing away and asking again changes nothing."""
    return Random(f"hint:{seat}:{match.reader(seat).issued}")
