"""Which servers are this process's to serve."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, true

from canasta_bot.storage.schema import games

_TIME_SHIFT = 22


@dataclass(frozen=True)
class Shards:
    count: int
    ids: tuple[int, ...]

    @property
    def share(self) -> float:
        return len(self.ids) / self.count

    @property
    def own_games(self) -> ColumnElement[bool]:
        """By Discord's own formula, which decides where a server's interactions are sent."""
        if self.share == 1:
            return true()
        shard: ColumnElement[int] = games.c.guild_id // 2**_TIME_SHIFT % self.count
        return shard.in_(self.ids)
