"""Live tables: seats, moves, undo, chat and bots' turns. Nothing here knows of HTTP."""

from longtable.hosting.host import Host
from longtable.hosting.views import LogLine, SeatView, TableView

__all__ = ["Host", "LogLine", "SeatView", "TableView"]
