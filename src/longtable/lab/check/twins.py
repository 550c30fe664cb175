"""Twins: matches that differ from the real one only in what one reader cannot know."""

from random import Random

import msgspec

from longtable.engine.chance import Seeded
from longtable.engine.errors import Denied
from longtable.engine.match import Change, Match
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.lab.check.walk import Played


def imagine_twin(match: Match, reader: SeatId | None, rng: Random) -> Match | None:
    """A twin that shares nothing with the match, or None if the imagined state is the real one."""
    imagined = msgspec.json.encode(match.game.imagine(match.sight(reader).view, rng))
    if imagined == msgspec.json.encode(match.flow.position.state):
        return None
    position = match.saved["position"] | {"state": msgspec.json.decode(imagined)}
    return Match.load(match.game, match.saved | {"position": position})


def replay(twin: Match, played: Played) -> Change | None:
    """The same move on a twin, or None if it cannot be made there."""
    prompt_id = twin.reader(played.seat).ids.get(played.key, "")
    try:
        return twin.move(played.seat, prompt_id, played.answer, Seeded(0))
    except Denied:
        return None


def lines_for(reader: SeatId | None, change: Change) -> list[Entry]:
    return [entry for entry in change.log if entry.is_for(reader)]
