"""Connections and transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

from filelock import BaseFileLock
from sqlalchemy import Executable, Row, Table, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, OperationalError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from canasta_bot.problems import SetupProblem
from canasta_bot.storage.formats import migrate, stored_format
from canasta_bot.storage.sqlite_file import claim, file_format

_BUSY_SECONDS = 2


class LockedOut(SQLAlchemyError):
    """Another program holds the database's write lock."""


class Database:
    def __init__(self, url: str) -> None:
        address = make_url(url)
        self.file = sqlite_path(url)
        options: dict[str, Any] = {}
        if self.file:
            address = address.set(drivername="sqlite+aiosqlite", database=str(self.file))
            options["timeout"] = _BUSY_SECONDS
        else:
            # Hosting services hand out libpq's spelling, which asyncpg does not take.
            query = {"ssl" if key == "sslmode" else key: v for key, v in address.query.items()}
            address = address.set(drivername="postgresql+asyncpg", query=query)
        try:
            # Parameters hold hidden cards, so they stay out of errors and logs.
            self._engine = create_async_engine(address, hide_parameters=True, connect_args=options)
        except ModuleNotFoundError:
            raise SetupProblem("PostgreSQL needs the extra: pip install '.[postgres]'") from None
        self._writer = asyncio.Lock()
        self._lockouts = 0
        self._claim: BaseFileLock | None = None
        if self.file:
            event.listen(self._engine.sync_engine, "connect", _make_durable)

    async def stored_format(self) -> str | None:
        """None if it is empty. Changes nothing. Raises SetupProblem if it cannot be used."""
        with self._explained():
            if self.file:
                return file_format(self.file)
            async with self._engine.connect() as connection:
                return await connection.run_sync(stored_format, "The PostgreSQL database")

    async def open(self) -> None:
        """Create the database or bring it up to date. Raises SetupProblem."""
        await self.stored_format()
        with self._explained():
            if self.file and not self._claim:
                self.file.parent.mkdir(parents=True, exist_ok=True)
                self._claim = claim(self.file)
            async with self.transaction() as connection:
                if self.file:
                    # The driver would commit each CREATE by itself, and a crash could leave half.
                    await connection.exec_driver_sql("BEGIN IMMEDIATE")
                await connection.run_sync(migrate)

    async def close(self) -> None:
        await self._engine.dispose()
        if self._claim:
            self._claim.release()
            self._claim = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self._turn_to_write(), self._engine.begin() as connection:
            yield connection

    @asynccontextmanager
    async def _turn_to_write(self) -> AsyncIterator[None]:
        """SQLite takes one writer at a time. Queueing here is fair; its own busy-wait is not."""
        if not self.file:
            yield
            return
        lockouts = self._lockouts
        async with self._writer:
            # When one writer gives up, so do those behind it, instead of each waiting in turn.
            if self._lockouts != lockouts:
                raise LockedOut("database is locked")
            try:
                yield
            except OperationalError as error:
                if getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                    self._lockouts += 1
                raise

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except SetupProblem:
            raise
        except Exception as error:  # asyncpg's failures to connect share no narrower base
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise SetupProblem(
                f"The database {self.file or 'server'} cannot be opened: "
                f"{str(cause) or type(cause).__name__}. Check DATABASE_URL."
            ) from None

    async def rows(self, query: Executable) -> Sequence[Row[*tuple[Any, ...]]]:
        async with self._engine.connect() as connection:
            return (await connection.execute(query)).all()

    async def value(self, query: Executable) -> Any:
        """The first column of the first row, or None."""
        rows = await self.rows(query)
        return rows[0][0] if rows else None


def sqlite_path(url: str) -> Path | None:
    address = make_url(url)
    is_file = address.get_backend_name() == "sqlite"
    return Path(address.database or "").expanduser() if is_file else None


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
