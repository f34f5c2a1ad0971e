"""Leaving a table, and ending a game early."""

from discord import Interaction

from canasta_bot.delivery.reply import Reply, answering
from canasta_bot.messages.controls import Control
from canasta_bot.messages.more import more_screen, question_screen
from canasta_bot.messages.screen import Screen
from canasta_bot.tables import leaving
from canasta_cogs.base import CanastaCog, on_control, subcommand


class SeatsCog(CanastaCog):
    @subcommand("leave", "Give up your seat. In a game, a computer plays on with your cards")
    async def leave(self, interaction: Interaction) -> None:
        async with answering(interaction) as reply:
            await self.leave_table(reply, Control("leave", (await self.table_here(reply)).id))

    @subcommand("end", "End this game, if the other players agree")
    async def end(self, interaction: Interaction) -> None:
        async with answering(interaction) as reply:
            await self.end_game(reply, Control("end", (await self.table_here(reply)).id))

    @on_control("more")
    async def more(self, reply: Reply, control: Control) -> None:
        await reply.in_place(more_screen(await self.open_table(control), reply.user_id))

    @on_control("ask_first")
    async def ask_first(self, reply: Reply, control: Control) -> None:
        await reply.in_place(question_screen(await self.open_table(control), control.detail))

    @on_control("leave")
    async def leave_table(self, reply: Reply, control: Control) -> None:
        table = await self.change(control.table_id, lambda t: leaving.leave(t, reply.user_id))
        playing_on = " A computer plays on with your cards." * (table.status == "playing")
        await reply.in_place(Screen(f"You have left the table.{playing_on}"))

    @on_control("end")
    async def end_game(self, reply: Reply, control: Control) -> None:
        allowed = reply.interaction.permissions
        moderator = allowed.manage_messages or allowed.manage_channels or allowed.manage_guild
        table = await self.change(
            control.table_id, lambda t: leaving.end(t, reply.user_id, moderator=moderator)
        )
        waiting = "The game ends when most of the players agree, with someone from each side."
        await reply.in_place(Screen(waiting if table.is_open else "The table is closed."))

    @on_control("keep_playing")
    async def keep_playing(self, reply: Reply, control: Control) -> None:
        await self.change(control.table_id, lambda t: leaving.keep_playing(t, reply.user_id))
