"""Brings a channel up to date with its stored table: score sheets, then one live message."""

import hashlib
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from canasta_bot import clock
from canasta_bot.delivery.chat import ChatWatch
from canasta_bot.delivery.failures import CANNOT_EDIT, CHANNEL_GONE, UNREACHABLE, all_of, cause
from canasta_bot.delivery.panels import Panels
from canasta_bot.delivery.pings import whom_to_ping
from canasta_bot.delivery.reply import Reply
from canasta_bot.messages.score_sheet import score_sheet
from canasta_bot.messages.screen import Screen
from canasta_bot.messages.table import table_screen
from canasta_bot.per_table import TableJob, TableLocks
from canasta_bot.storage.choices import ChoiceStore
from canasta_bot.storage.tables import Display, TableStore
from canasta_bot.tables.pace import DAY
from canasta_bot.tables.table import Table

log = logging.getLogger(__name__)

# Discord rations edits to messages over an hour old.
_OLDEST_EDITED_SECONDS = 55 * 60


class Board:
    def __init__(
        self,
        client: discord.Client,
        store: TableStore,
        choices: ChoiceStore,
        panels: Panels,
        on_channel_gone: Callable[[str], Awaitable[None]],
    ) -> None:
        self._client = client
        self._store = store
        self._choices = choices
        self._panels = panels
        self._on_channel_gone = on_channel_gone
        self._locks = TableLocks()
        self._refused: dict[int, set[str]] = {}  # by server
        self.chat = ChatWatch()
        self.job = TableJob("showing the table", self.show)

    async def show(self, table_id: str, *, as_answer: Reply | None = None) -> None:
        """With `as_answer`, the table moves to the bottom of the channel as that answer."""
        async with self._locks[table_id]:
            table, display = await self._store.load_with_display(table_id)
            await all_of(
                self._show_in_channel(table, display, as_answer), self._panels.refresh(table)
            )

    async def messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if self.chat.message_in(channel_id) not in (None, *message_ids):
            return
        if table_id := await self._store.shown_by(channel_id, message_ids):
            async with self._locks[table_id]:
                _, display = await self._store.load_with_display(table_id)
                if display.message_id in message_ids:
                    display.message_id = None
                    await self._store.save_display(table_id, display)
            self.job.request(table_id)

    async def clear_channel(self, table: Table) -> None:
        """Remove the message from the channel that this table has just left."""
        _, display = await self._store.load_with_display(table.id)
        self.chat.forget(table.channel_id)
        if display.message_id:
            with suppress(*UNREACHABLE):
                await self._channel(table).get_partial_message(display.message_id).delete()

    def is_refused(self, table: Table) -> bool:
        return table.id in self._refused.get(table.guild_id, ())

    def try_again(self, guild_id: int) -> None:
        """Something has changed in the server, so what it refused may now go through."""
        for table_id in self._refused.pop(guild_id, ()):
            self.job.request(table_id)

    async def _show_in_channel(self, table: Table, display: Display, reply: Reply | None) -> None:
        out_of_sight = table.is_open and (
            display.message_id is None or self.chat.is_buried(table.channel_id)
        )
        if display.shown_version == table.version and not (reply or out_of_sight):
            return
        try:
            await self._paint(table, display, reply)
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            # Asking again at once would only count towards a ban.
            log.warning("game %s: the channel refused the table: %s", table.id, cause(error))
            self.chat.forget(table.channel_id)
            if error.code in CHANNEL_GONE:
                await self._on_channel_gone(table.id)
            elif clock.now() - table.changed_at < DAY:
                self._refused.setdefault(table.guild_id, set()).add(table.id)
                return
        else:
            self._refused.get(table.guild_id, set()).discard(table.id)
            if display.message_id and table.is_open:
                self.chat.watch(table.channel_id, table.id, display.message_id, table.changed_at)
        display.shown_version = table.version
        await self._store.save_display(table.id, display)

    async def _paint(self, table: Table, display: Display, reply: Reply | None) -> None:
        buried = self.chat.is_buried(table.channel_id)
        if buried is None:
            latest = getattr(self._client.get_channel(table.channel_id), "last_message_id", None)
            buried = latest is not None and latest > (display.message_id or 0)
        below_sheets = await self._post_sheets(table, display)
        ping = None
        if display.pinged_wait != table.wait_number:
            ping = await whom_to_ping(table, self._panels, self._choices)
        screen = table_screen(table, ping)
        move_down = reply or ping or (table.is_open and (buried or below_sheets))
        if move_down or not await self._edit(table, display, screen):
            await self._post(table, display, screen, reply)

    async def _post_sheets(self, table: Table, display: Display) -> bool:
        if not table.last_result or table.last_result.round_number <= display.sheets_posted:
            return False
        records = await self._store.rounds(table.id)
        for record in records[display.sheets_posted : table.last_result.round_number]:
            if result := record.result:
                sheet = score_sheet(table, result, record.deal.seal)
                await self._send(table, sheet, f"sheet {result.round_number}")
                display.sheets_posted = result.round_number
                await self._store.save_display(table.id, display)
        return True

    async def _edit(self, table: Table, display: Display, screen: Screen) -> bool:
        """False if a new message is needed."""
        if display.message_id is None:
            return False
        posted_at = discord.utils.snowflake_time(display.message_id).timestamp()
        if clock.now() - posted_at > _OLDEST_EDITED_SECONDS:
            return False
        message = self._channel(table).get_partial_message(display.message_id)
        try:
            await message.edit(**await screen.to_edit())
        except discord.HTTPException as error:
            if error.code in CANNOT_EDIT:
                return False
            raise
        return True

    async def _post(
        self, table: Table, display: Display, screen: Screen, reply: Reply | None
    ) -> None:
        older = display.message_id
        answer_id = await reply.publicly(screen) if reply else None
        purpose = f"table {table.version} after {older}"
        display.message_id = answer_id or await self._send(table, screen, purpose)
        if screen.ping:
            display.pinged_wait = table.wait_number
        if older:
            await self._store.save_display(table.id, display)
            self.chat.watch(table.channel_id, table.id, display.message_id, table.changed_at)
            with suppress(discord.NotFound):
                await self._channel(table).get_partial_message(older).delete()

    async def _send(self, table: Table, screen: Screen, purpose: str) -> int:
        # Discord drops a second message with the same nonce, which makes a retry safe.
        nonce = hashlib.sha256(f"{table.id} {purpose}".encode()).hexdigest()[:24]
        return (await self._channel(table).send(**await screen.to_send(), nonce=nonce)).id

    def _channel(self, table: Table) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)
