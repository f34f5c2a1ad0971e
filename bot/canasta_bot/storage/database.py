"""Connections, transactions and migrations."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, Executable, Row, Table, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from canasta_bot.problems import SetupProblem

_MIGRATIONS = Path(__file__).with_name("migrations")


class Database:
    def __init__(self, url: str) -> None:
        address = make_url(url)
        is_file = address.get_backend_name() == "sqlite"
        self.file = Path(address.database or "").expanduser() if is_file else None
        if self.file:
            address = address.set(drivername="sqlite+aiosqlite", database=str(self.file))
        else:
            address = address.set(drivername="postgresql+asyncpg")
        try:
            # Parameters hold hidden cards, so they stay out of errors and logs.
            self._engine = create_async_engine(address, hide_parameters=True)
        except ModuleNotFoundError:
            raise SetupProblem("PostgreSQL needs the extra: pip install '.[postgres]'") from None
        # SQLite takes one writer at a time. Queueing here is fair; its own busy-wait is not.
        self._writer: AbstractAsyncContextManager[Any] = (
            asyncio.Lock() if is_file else nullcontext()
        )
        if is_file:
            event.listen(self._engine.sync_engine, "connect", _make_durable)

    async def open(self) -> None:
        """Create the database or bring it up to date. Raises SetupProblem."""
        try:
            if self.file:
                self.file.parent.mkdir(parents=True, exist_ok=True)
            async with self.transaction() as connection:
                if self.file:
                    # The driver would commit each CREATE by itself, and a crash could leave half.
                    await connection.exec_driver_sql("BEGIN IMMEDIATE")
                await connection.run_sync(_migrate)
        except (OSError, DBAPIError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise SetupProblem(
                f"The database {self.file or 'server'} cannot be opened: {cause}. "
                "Check DATABASE_URL."
            ) from None

    async def close(self) -> None:
        await self._engine.dispose()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self._writer, self._engine.begin() as connection:
            yield connection

    async def rows(self, query: Executable) -> Sequence[Row[*tuple[Any, ...]]]:
        async with self._engine.connect() as connection:
            return (await connection.execute(query)).all()

    async def value(self, query: Executable) -> Any:
        """The first column of the first row, or None."""
        rows = await self.rows(query)
        return rows[0][0] if rows else None


def insert_into(connection: AsyncConnection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


async def upsert(connection: AsyncConnection, table: Table, rows: list[dict[str, Any]]) -> None:
    """Insert the rows, or overwrite the columns that they name."""
    if not rows:
        return
    insert, keys = insert_into(connection, table), table.primary_key.columns.keys()
    changes = {name: insert.excluded[name] for name in rows[0] if name not in keys}
    await connection.execute(insert.on_conflict_do_update(index_elements=keys, set_=changes), rows)


def _make_durable(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA journal_mode=WAL")
    cursor.execute("PRAGMA synchronous=FULL")
    # Or an erased name would linger in the file's free pages.
    cursor.execute("PRAGMA secure_delete=ON")
    cursor.close()


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
