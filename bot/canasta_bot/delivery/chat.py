"""Notices when talk in a channel has pushed its table out of sight."""

from dataclasses import dataclass

from canasta_bot import clock

LINES_THAT_BURY = 4
# A table that has been still for longer stays where it is until its next move.
_WATCHED_SECONDS = 15 * 60


@dataclass
class _Watch:
    table_id: str
    message_id: int
    until: float
    lines: int = 0


class ChatWatch:
    def __init__(self) -> None:
        # By channel. The one watched longest ago comes first.
        self._watches: dict[int, _Watch] = {}

    def watch(self, channel_id: int, table_id: str, message_id: int, changed_at: float) -> None:
        older = self._watches.pop(channel_id, None)
        lines = older.lines if older and older.message_id == message_id else 0
        until = changed_at + _WATCHED_SECONDS
        self._watches[channel_id] = _Watch(table_id, message_id, until, lines)
        now = clock.now()
        while self._watches and self._watches[oldest := next(iter(self._watches))].until < now:
            del self._watches[oldest]

    def forget(self, channel_id: int) -> None:
        self._watches.pop(channel_id, None)

    def heard(self, channel_id: int) -> str | None:
        """Count a message. Returns the id of a table that should now move down."""
        watch = self._watches.get(channel_id)
        if watch is None:
            return None
        watch.lines += 1
        return watch.table_id if self.is_buried(channel_id) and clock.now() < watch.until else None

    def is_buried(self, channel_id: int) -> bool | None:
        """None if the channel has not been watched."""
        watch = self._watches.get(channel_id)
        return watch.lines >= LINES_THAT_BURY if watch else None

    def message_in(self, channel_id: int) -> int | None:
        watch = self._watches.get(channel_id)
        return watch.message_id if watch else None
