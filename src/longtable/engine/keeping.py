"""Where a live match keeps its position: always as JSON, and as objects while those are wanted."""

from msgspec import Raw

from longtable.engine import delta
from longtable.engine.flow import Flow, Open
from longtable.engine.position import AnyPosition
from longtable.engine.spread import Spread
from longtable.engine.steps import SeatId

SMALL = 8_000
"""A state of up to so many bytes stays as objects, if the next move can play on them."""


class Kept:
    def __init__(self, flow: Flow) -> None:
        self._game = flow.game
        self._spread: Spread | None = Spread(flow)
        self._parts: delta.Parts = {}
        self._is_private = False  # whether nobody else can be holding the objects

    def parts(self) -> delta.Parts:
        self._parts = self._parts or self._game._saver.parts(self.own().flow.position)
        return self._parts

    def own(self) -> Spread:
        """The objects, for work that lets none of them out."""
        if (spread := self._spread) is None:
            self._spread = spread = Spread(self.copy())
        return spread

    def lend(self) -> Spread:
        """The objects, which will now never be changed."""
        self._is_private = False
        return self.own()

    def copy(self) -> Flow:
        return Flow(self._game, self._game._saver.load(self.parts()))

    def view_json(self, reader: SeatId | None) -> delta.Parts | Raw:
        return self.own().view_json(reader, self.parts()["state"])

    def to_play_on(self, seat: SeatId, key: str) -> tuple[Flow, Open]:
        """A position that may be changed, and an open prompt in it."""
        if self._is_private and (spread := self._spread):
            self._spread, self._is_private = None, False
            return spread.flow, spread.open_to(seat)[key]
        chosen = (flow := self.copy()).find(seat, key)
        assert chosen, "A copy of the position asks different questions."
        return flow, chosen

    def next(self, position: AnyPosition) -> "Kept":
        """Take over a position. One that would not load again is a bug, which stops here."""
        saver, earlier = self._game._saver, self.parts()
        parts = saver.parts(position, earlier)
        kept = Kept(Flow(self._game, saver.reload(position, parts, earlier)))
        kept._parts, kept._is_private = parts, True
        return kept

    def rest(self) -> None:
        """Let go of the objects, until they are next wanted. They take several times the room."""
        state = self.parts()["state"]
        if not self._is_private or delta.size(state) > SMALL:
            self._spread = None
