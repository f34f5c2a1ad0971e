"""What happens in a channel around its table."""

import discord
from discord.ext import commands

from canasta_cogs.base import CanastaCog


class ChannelsCog(CanastaCog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Messages are only counted. Without the privileged intent their text is not even sent."""
        own = message.author == self.bot.user
        if message.flags.ephemeral or (own and message.components):
            return
        if table_id := self.bot.board.chat.heard(message.channel.id):
            self.bot.board.job.request(table_id)
