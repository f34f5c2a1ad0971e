"""Leaving a table, and ending a game early."""

from discord import Interaction

from canasta_bot.delivery.reply import Reply, answering
from canasta_bot.messages.controls import Control
from canasta_bot.tables import leaving
from canasta_cogs.base import CanastaCog, on_control, subcommand


class SeatsCog(CanastaCog):
    @subcommand("leave", "Give up your seat. In a game, a computer plays on with your cards")
    async def leave(self, interaction: Interaction) -> None:
        async with answering(interaction) as reply:
            table = await self.bot.tables.change(
                (await self.table_here(reply)).id, lambda table: leaving.leave(table, reply.user_id)
            )
            self.bot.follow_up(table)
            playing_on = " A computer plays on with your cards." * (table.status == "playing")
            await reply.privately(f"You have left the table.{playing_on}")

    @subcommand("end", "End this game, if the other players agree")
    async def end(self, interaction: Interaction) -> None:
        async with answering(interaction) as reply:
            await self._end(reply, (await self.table_here(reply)).id)

    @on_control("end")
    async def agree_to_end(self, reply: Reply, control: Control) -> None:
        await self._end(reply, control.table_id)

    @on_control("keep_playing")
    async def keep_playing(self, reply: Reply, control: Control) -> None:
        table = await self.bot.tables.change(
            control.table_id, lambda table: leaving.keep_playing(table, reply.user_id)
        )
        self.bot.follow_up(table)

    async def _end(self, reply: Reply, table_id: str) -> None:
        allowed = reply.interaction.permissions
        moderator = allowed.manage_messages or allowed.manage_channels or allowed.manage_guild
        table = await self.bot.tables.change(
            table_id, lambda table: leaving.end(table, reply.user_id, moderator=moderator)
        )
        self.bot.follow_up(table)
        await reply.privately(
            "The game ends when most of the players agree, with someone from each side."
            if table.is_open
            else "The table is closed."
        )
