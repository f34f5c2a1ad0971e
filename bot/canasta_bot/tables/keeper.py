"""The one write path: lock the table, apply the change, commit, and only then show it."""

from collections.abc import Callable
from dataclasses import replace

from canasta_bot import clock
from canasta_bot.per_table import TableLocks
from canasta_bot.problems import Declined
from canasta_bot.storage.tables import TableStore
from canasta_bot.tables.change import Change
from canasta_bot.tables.table import Table


class TableKeeper:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._locks = TableLocks()

    async def get(self, table_id: str) -> Table:
        table = await self._store.load(table_id)
        if table is None:
            raise Declined("That game is no longer here. Use `/canasta new` to start another.")
        return table

    async def in_channel(self, channel_id: int) -> Table:
        table = await self._store.open_in(channel_id)
        if table is None:
            raise Declined(
                "There is no game in this channel. Start one with `/canasta new`, "
                "or play the computer with `/canasta solo`."
            )
        return table

    async def open(self, first: Change | Table) -> Table:
        change = _stamped(first)
        if not await self._store.insert(change):
            raise Declined("This channel already has a table: `/table` shows it.")
        return change.table

    async def change(self, table_id: str, apply: Callable[[Table], Change | Table]) -> Table:
        """`apply` may raise to refuse, or return the table itself to change nothing."""
        async with self._locks[table_id]:
            before = await self.get(table_id)
            after = apply(before)
            if after is before:
                return before
            change = _stamped(after)
            if before.status == "playing" and not change.table.is_open:
                change = replace(change, ends_game=True)
            await self._store.update(change)
            return change.table


def _stamped(outcome: Change | Table) -> Change:
    change = outcome if isinstance(outcome, Change) else Change(outcome)
    table = change.table
    return replace(change, table=table.but(version=table.version + 1, changed_at=clock.now()))
