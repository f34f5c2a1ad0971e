"""Tables in the database: each one's state, its records, and what Discord has been shown."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from pydantic import ValidationError
from sqlalchemy import ColumnElement, Executable, func, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from canasta_bot.problems import Declined
from canasta_bot.records.replay import RoundRecord
from canasta_bot.storage.database import Database
from canasta_bot.storage.results import count_result
from canasta_bot.storage.rounds import ROUND_RESULT, round_records
from canasta_bot.storage.schema import UNFINISHED_WORK, games, moves, rounds
from canasta_bot.tables.change import Change
from canasta_bot.tables.table import Table


@dataclass
class Display:
    """How far the channel has caught up with a table."""

    message_id: int | None
    shown_version: int
    sheets_posted: int
    pinged_wait: int | None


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

    async def open_in_server(self, guild_id: int, user_id: int | None = None) -> list[Table]:
        """With `user_id`, only those in which that person has a place."""
        query = select(games.c.state).where(_open_in_server(guild_id))
        if user_id:
            query = query.where(games.c.state.contains(str(user_id)))
        tables = []
        for row in await self._database.rows(query):
            # One damaged table must not stop its players from sitting at others.
            with suppress(ValidationError):
                tables.append(Table.model_validate_json(row.state))
        return [table for table in tables if not user_id or user_id in table.everyone]

    async def count_open(self, guild_id: int) -> int:
        return int(
            await self._database.value(select(func.count()).where(_open_in_server(guild_id)))
        )

    async def shown_by(self, channel_id: int, message_ids: set[int]) -> str | None:
        """The id of the channel's table, if one of these is its message."""
        table_id: str | None = await self._database.value(
            select(games.c.id).where(
                games.c.open_channel_id == channel_id, games.c.message_id.in_(message_ids)
            )
        )
        return table_id

    async def insert(self, change: Change) -> None:
        row = {"id": change.table.id, "guild_id": change.table.guild_id, **_columns(change)}
        async with self._database.transaction() as connection:
            await _write_game(connection, insert(games), row)
            await _record(connection, change)

    async def update(self, change: Change) -> None:
        table = change.table
        unchanged = (games.c.id == table.id) & (games.c.version == table.version - 1)
        async with self._database.transaction() as connection:
            await _write_game(connection, update(games).where(unchanged), _columns(change))
            await _record(connection, change)

    async def with_unfinished_work(self) -> list[str]:
        return [
            row.id for row in await self._database.rows(select(games.c.id).where(UNFINISHED_WORK))
        ]

    async def rounds(self, table_id: str) -> list[RoundRecord]:
        return await round_records(self._database, table_id)

    async def load_with_display(self, table_id: str) -> tuple[Table, Display]:
        (row,) = await self._database.rows(select(games).where(games.c.id == table_id))
        display = Display(row.message_id, row.shown_version, row.sheets_posted, row.pinged_wait)
        return Table.model_validate_json(row.state), display

    async def save_display(self, table_id: str, display: Display) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(update(games).where(games.c.id == table_id), asdict(display))


def _open_in_server(guild_id: int) -> ColumnElement[bool]:
    return (games.c.guild_id == guild_id) & games.c.open_channel_id.is_not(None)


def _columns(change: Change) -> dict[str, Any]:
    table = change.table
    wait = {"due_at": change.due_at, "counted_from": table.changed_at} if change.starts_wait else {}
    return {
        "open_channel_id": table.channel_id if table.is_open else None,
        "version": table.version,
        "state": table.model_dump_json(),
        "computer_to_act": table.computer_to_act,
        **wait,
    }


async def _write_game(
    connection: AsyncConnection, statement: Executable, row: dict[str, Any]
) -> None:
    try:
        written = await connection.execute(statement, row)
    except IntegrityError:
        raise Declined("This channel already has a table: `/table` shows it.") from None
    if written.rowcount == 0:
        raise Declined("The table changed at that very moment. Please try again.")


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
