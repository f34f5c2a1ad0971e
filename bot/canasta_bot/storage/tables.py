"""Tables in the database: each one's state, its records, and what Discord has been shown."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import insert, select, union, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from canasta_bot.problems import Declined
from canasta_bot.records.replay import RoundRecord
from canasta_bot.storage.database import Database
from canasta_bot.storage.results import count_result
from canasta_bot.storage.rounds import ROUND_RESULT, round_records
from canasta_bot.storage.schema import games, moves, rounds
from canasta_bot.tables.change import Change
from canasta_bot.tables.table import Table


@dataclass
class Display:
    """How far the channel has caught up with a table."""

    message_id: int | None
    shown_version: int
    sheets_posted: int
    pinged_step: int | None


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table_id: str) -> Table | None:
        state = await self._database.value(select(games.c.state).where(games.c.id == table_id))
        return Table.model_validate_json(state) if state else None

    async def open_in(self, channel_id: int) -> Table | None:
        query = select(games.c.state).where(games.c.open_channel_id == channel_id)
        state = await self._database.value(query)
        return Table.model_validate_json(state) if state else None

    async def insert(self, change: Change) -> bool:
        """False if the channel has an open table."""
        table = change.table
        try:
            async with self._database.transaction() as connection:
                row = {"id": table.id, "guild_id": table.guild_id, **_columns(table)}
                await connection.execute(insert(games), row)
                await _record(connection, change)
        except IntegrityError:
            return False
        return True

    async def update(self, change: Change) -> None:
        table = change.table
        unchanged = (games.c.id == table.id) & (games.c.version == table.version - 1)
        async with self._database.transaction() as connection:
            updated = await connection.execute(update(games).where(unchanged), _columns(table))
            if not updated.rowcount:
                raise Declined("The table changed at that very moment. Please try again.")
            await _record(connection, change)

    async def needing_attention(self, now: float) -> list[str]:
        """Tables with something due, or that the channel has not caught up with."""
        due = select(games.c.id).where(games.c.due_at <= now)
        not_shown = select(games.c.id).where(games.c.shown_version < games.c.version)
        return [row.id for row in await self._database.rows(union(due, not_shown))]

    async def rounds(self, table_id: str) -> list[RoundRecord]:
        return await round_records(self._database, table_id)

    async def load_with_display(self, table_id: str) -> tuple[Table, Display]:
        (row,) = await self._database.rows(select(games).where(games.c.id == table_id))
        display = Display(row.message_id, row.shown_version, row.sheets_posted, row.pinged_step)
        return Table.model_validate_json(row.state), display

    async def save_display(self, table_id: str, display: Display) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(update(games).where(games.c.id == table_id), asdict(display))


def _columns(table: Table) -> dict[str, Any]:
    return {
        "open_channel_id": table.channel_id if table.is_open else None,
        "version": table.version,
        "state": table.model_dump_json(),
        "due_at": table.changed_at if table.computer_to_act else None,
    }


async def _record(connection: AsyncConnection, change: Change) -> None:
    game_id = change.table.id
    if move := change.move:
        await connection.execute(
            insert(moves),
            {
                "game_id": game_id,
                "step": change.table.step,
                "round_number": move.round_number,
                "seat": move.seat,
                "move": move.text,
            },
        )
    if result := change.result:
        await connection.execute(
            update(rounds).where(
                rounds.c.game_id == game_id, rounds.c.number == result.round_number
            ),
            {"result": ROUND_RESULT.dump_json(result).decode()},
        )
    if deal := change.deal:
        await connection.execute(
            insert(rounds),
            {
                "game_id": game_id,
                "number": deal.round_number,
                "first_seat": deal.first_seat,
                "deck": " ".join(deal.deck),
                "salt": deal.salt,
            },
        )
    if change.ends_game:
        await count_result(connection, change.table)
