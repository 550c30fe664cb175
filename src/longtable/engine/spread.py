"""A live match's position laid out as objects, and all that is worked out from them."""

from typing import Any

from msgspec import Raw, Struct

from longtable.engine import forms
from longtable.engine.delta import Parts
from longtable.engine.flow import Flow, Open
from longtable.engine.posing import Posed, pose
from longtable.engine.position import Result
from longtable.engine.saving import view_parts
from longtable.engine.steps import SeatId


class Sight(Struct):
    """Everything about the game, the log aside, that is sent to one seat or to a watcher."""

    result: Result | None
    view: Any
    prompts: list[forms.Wire]
    waiting_for: list[SeatId]
    can_undo: bool
    delegated: bool = False
    """A bot is answering for this seat, so `prompts` leaves out the required ones."""
    defers_to: list[SeatId] = []


class Sent(Struct, gc=False):
    """What differs between readers' sights, with the view and each prompt as JSON. `prompts` is by ID."""

    view: Parts | Raw
    prompts: dict[str, Raw]
    can_undo: bool
    delegated: bool
    defers_to: list[SeatId]


class Spread:
    """Each thing is built once, when it is first wanted. Nothing may change the position."""

    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self._open: dict[SeatId, dict[str, Open]] = {}
        self._posed: dict[str, Posed] = {}
        self._views: dict[SeatId | None, Any] = {}
        self._view_jsons: list[tuple[Any, Parts | Raw]] = []

    def open_to(self, seat: SeatId) -> dict[str, Open]:
        """A seat's prompts, by their keys."""
        if seat not in self._open:
            self._open[seat] = {each.key: each for each in self.flow.open_to(seat)}
        return self._open[seat]

    def posed(self, seat: SeatId, key: str, prompt_id: str) -> Posed:
        if prompt_id not in self._posed:
            self._posed[prompt_id] = pose(self.flow, self.open_to(seat)[key], prompt_id)
        return self._posed[prompt_id]

    def view(self, reader: SeatId | None) -> Any:
        if reader not in self._views:
            self._views[reader] = self.flow.game.view(self.flow.position.state, reader)
        return self._views[reader]

    def view_json(self, reader: SeatId | None, state_parts: Parts | Raw) -> Parts | Raw:
        """Readers who know the same share it. Their views have objects in common, and so compare quickly."""
        view = self.view(reader)
        for other, parts in self._view_jsons:
            if other is view or other == view:
                return parts
        self._view_jsons.append((view, parts := view_parts(view, self.flow.position.state, state_parts)))
        return parts
