"""The permissions that the bot needs, and the link that asks for exactly those."""

import discord

from canasta_bot.problems import Declined
from canasta_engine.wording import listed

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}


def invite_link(application_id: int) -> str:
    permissions = discord.Permissions(**dict.fromkeys(_NAMES, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)


def missing_permissions(interaction: discord.Interaction) -> str:
    """A sentence that names what the bot lacks for a table in this channel, or nothing."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    unneeded = "send_messages" if in_thread else "send_messages_in_threads"
    missing = [
        f"**{name}**"
        for flag, name in _NAMES.items()
        if flag != unneeded and not getattr(interaction.app_permissions, flag)
    ]
    if not missing:
        return ""
    return f"I cannot show a table here until a server manager gives me {listed(missing)}."


def check_permissions(interaction: discord.Interaction) -> None:
    if missing := missing_permissions(interaction):
        raise Declined(missing)
