"""Messages that are reached through an interaction's token, which is outside the global limit."""

from dataclasses import dataclass

import discord

from canasta_bot import clock
from canasta_bot.messages.screen import Screen

# A token lasts 15 minutes.
TOKEN_SECONDS = 14.5 * 60


@dataclass(frozen=True)
class TokenMessage:
    """For an ephemeral message, this is the only way to change it."""

    interaction: discord.Interaction
    id: int | None
    is_followup: bool = False

    @property
    def age(self) -> float:
        """Of the token."""
        return clock.now() - self.interaction.created_at.timestamp()

    @property
    def is_alive(self) -> bool:
        return self.age < TOKEN_SECONDS

    async def edit(self, screen: Screen) -> None:
        if self.is_followup and self.id:
            await self.interaction.followup.edit_message(self.id, **await screen.to_edit())
        else:
            await self.interaction.edit_original_response(**await screen.to_edit())

    async def delete(self) -> None:
        if self.is_followup and self.id:
            await self.interaction.followup.delete_message(self.id)
        else:
            await self.interaction.delete_original_response()

    async def post_in_channel(self, screen: Screen) -> "TokenMessage":
        """Another message on the same token, for all to see."""
        message = await self.interaction.followup.send(**await screen.to_send(), wait=True)
        return TokenMessage(self.interaction, message.id, is_followup=True)
