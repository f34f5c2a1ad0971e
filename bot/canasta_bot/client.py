"""The Discord client, and the parts that it is made of."""

import logging
from collections.abc import Awaitable, Callable
from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from canasta_bot import clock
from canasta_bot.delivery.board import Board
from canasta_bot.delivery.command_sync import sync_if_changed
from canasta_bot.delivery.panels import Panels
from canasta_bot.delivery.reply import Reply, answering
from canasta_bot.messages.controls import Control
from canasta_bot.problems import Declined
from canasta_bot.settings import Settings
from canasta_bot.storage.choices import ChoiceStore
from canasta_bot.storage.database import Database
from canasta_bot.storage.tables import TableStore
from canasta_bot.tables.computers import ComputerSeats
from canasta_bot.tables.keeper import TableKeeper
from canasta_bot.tables.table import Table

log = logging.getLogger(__name__)

ControlHandler = Callable[[Reply, Control], Awaitable[None]]

# The bot has no use for voice, so discord.py need not warn that it cannot do it.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class CanastaBot(commands.Bot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        self.settings = settings
        self.database = Database(settings.database_url)
        self.store = TableStore(self.database)
        self.tables = TableKeeper(self.store)
        self.choices = ChoiceStore(self.database)
        self.panels = Panels(self.choices)
        self.board = Board(self, self.store, self.choices, self.panels)
        self.computers = ComputerSeats(self.tables, settings.computer_pause, self.follow_up)
        self.canasta_group = app_commands.Group(name="canasta", description="Play Canasta")
        self.control_handlers: dict[str, ControlHandler] = {}

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.load_extension("canasta_cogs")
        self.tree.add_command(self.canasta_group)
        await sync_if_changed(self.tree, self.database)
        for table_id in await self.store.needing_attention(clock.now()):
            self.board.job.request(table_id)
            self.computers.job.request(table_id)

    async def close(self) -> None:
        await self.computers.job.close()
        await self.board.job.close()
        await super().close()
        await self.database.close()

    def follow_up(self, table: Table) -> None:
        """After any change: bring the channel up to date, and let the computers play."""
        self.board.job.request(table.id)
        if table.computer_to_act:
            self.computers.job.request(table.id)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data = cast(dict[str, str], interaction.data)
        control = Control.read(data["custom_id"], data.get("values", ()))
        async with answering(interaction) as reply:
            if control is None or control.action not in self.control_handlers:
                raise Declined("That button no longer works. `/hand` or `/table` brings new ones.")
            reply.table_id = control.table_id or reply.table_id
            await self.control_handlers[control.action](reply, control)
