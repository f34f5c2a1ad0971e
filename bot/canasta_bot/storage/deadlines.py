"""When each table next needs the bot, not counting time for which the bot was down."""

from sqlalchemy import case, select, update

from canasta_bot.storage.database import Database
from canasta_bot.storage.notes import read_note, write_note
from canasta_bot.storage.schema import games
from canasta_bot.storage.shards import Shards


class DeadlineStore:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._own = shards.own_games
        self._alive = f"shards {shards.ids} of {shards.count} last known to be up"

    async def due(self, now: float) -> list[tuple[str, int]]:
        query = select(games.c.id, games.c.version).where(games.c.due_at <= now, self._own)
        return [(row.id, row.version) for row in await self._database.rows(query)]

    async def next_due(self, after: float) -> float | None:
        pending = select(games.c.due_at).where(games.c.due_at > after, self._own)
        due_at: float | None = await self._database.value(pending.order_by(games.c.due_at).limit(1))
        return due_at

    async def note_alive(self, now: float) -> None:
        await write_note(self._database, self._alive, repr(now))

    async def forgive_downtime(self, now: float) -> None:
        alive = float(await read_note(self._database, self._alive) or 0)
        counted_to = case((games.c.counted_from > alive, games.c.counted_from), else_=alive)
        async with self._database.transaction() as connection:
            await connection.execute(
                update(games)
                .where(games.c.due_at.is_not(None), counted_to < now, self._own)
                .values(due_at=games.c.due_at + now - counted_to, counted_from=now)
            )
