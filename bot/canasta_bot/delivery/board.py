"""Brings a channel up to date with its stored table: score sheets, then one live message."""

import asyncio
import hashlib
import logging
from contextlib import suppress

import discord

from canasta_bot import clock
from canasta_bot.delivery.chat import ChatWatch
from canasta_bot.delivery.panels import Panels
from canasta_bot.delivery.reply import UNKNOWN_MESSAGE, Reply, cause
from canasta_bot.messages.score_sheet import score_sheet
from canasta_bot.messages.screen import Screen
from canasta_bot.messages.table import table_screen
from canasta_bot.per_table import TableJob, TableLocks
from canasta_bot.storage.choices import ChoiceStore
from canasta_bot.storage.tables import Display, TableStore
from canasta_bot.tables.table import Table

log = logging.getLogger(__name__)

# Discord rations edits to messages over an hour old.
_OLDEST_EDITED_SECONDS = 55 * 60
_THREAD_ARCHIVED, _TOO_MANY_OLD_EDITS = 50083, 30046


class Board:
    def __init__(
        self, client: discord.Client, store: TableStore, choices: ChoiceStore, panels: Panels
    ) -> None:
        self._client = client
        self._store = store
        self._choices = choices
        self._panels = panels
        self.chat = ChatWatch()
        self._locks = TableLocks()
        self.job = TableJob("showing the table", self.show)

    async def show(self, table_id: str, *, as_answer: Reply | None = None) -> None:
        """With `as_answer`, the table moves to the bottom of the channel as that answer."""
        async with self._locks[table_id]:
            table, display = await self._store.load_with_display(table_id)
            outcomes = await asyncio.gather(
                self._show_in_channel(table, display, as_answer),
                self._panels.refresh(table),
                return_exceptions=True,
            )
        for outcome in outcomes:
            if isinstance(outcome, BaseException):
                raise outcome

    async def _show_in_channel(self, table: Table, display: Display, reply: Reply | None) -> None:
        buried = table.is_open and self.chat.is_buried(table.channel_id)
        if display.shown_version == table.version and not (reply or buried):
            return
        if buried is None:
            latest = getattr(self._client.get_channel(table.channel_id), "last_message_id", None)
            buried = latest is not None and latest > (display.message_id or 0)
        try:
            below_sheets = await self._post_sheets(table, display)
            ping = await self._whom_to_ping(table, display)
            screen = table_screen(table, ping)
            move_down = reply or ping or buried or (below_sheets and table.is_open)
            if move_down or not await self._edit(table, display, screen):
                await self._post(table, display, screen, reply)
        except (discord.Forbidden, discord.NotFound) as error:
            # Asking again would only count towards a ban. The next move tries once more.
            log.warning("game %s: the channel refused the table: %s", table.id, cause(error))
            self.chat.forget(table.channel_id)
        else:
            if display.message_id and table.is_open:
                self.chat.watch(table.channel_id, table.id, display.message_id, table.changed_at)
        display.shown_version = table.version
        await self._store.save_display(table.id, display)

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

    async def _whom_to_ping(self, table: Table, display: Display) -> int | None:
        """The person who must act, once, unless they play alone or are evidently here."""
        seat = table.seat_to_act
        if seat not in table.people or len(table.people) == 1 or display.pinged_step == table.step:
            return None
        turn, user_id = table.public_view().turn, table.people[seat].id
        mid_turn = turn.question != "open" and (turn.drew_from or turn.question)
        if mid_turn or self._panels.is_at_table(table.id, user_id):
            return None
        return user_id if (await self._choices.preferences(table.guild_id, user_id)).pings else None

    async def _edit(self, table: Table, display: Display, screen: Screen) -> bool:
        """False if a new message is needed."""
        if display.message_id is None:
            return False
        posted_at = discord.utils.snowflake_time(display.message_id).timestamp()
        if clock.now() - posted_at > _OLDEST_EDITED_SECONDS:
            return False
        message = self._channel(table).get_partial_message(display.message_id)
        try:
            await message.edit(**screen.to_edit())
        except discord.HTTPException as error:
            if error.code in (UNKNOWN_MESSAGE, _THREAD_ARCHIVED, _TOO_MANY_OLD_EDITS):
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
            display.pinged_step = table.step
        if older:
            await self._store.save_display(table.id, display)
            with suppress(discord.NotFound):
                await self._channel(table).get_partial_message(older).delete()

    async def _send(self, table: Table, screen: Screen, purpose: str) -> int:
        # Discord drops a second message with the same nonce, which makes a retry safe.
        nonce = hashlib.sha256(f"{table.id} {purpose}".encode()).hexdigest()[:24]
        return (await self._channel(table).send(**screen.to_send(), nonce=nonce)).id

    def _channel(self, table: Table) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)
