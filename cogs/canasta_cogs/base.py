"""What every cog shares: `/canasta` subcommands and controls that register themselves."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from discord import app_commands
from discord.ext import commands

from canasta_bot.client import CanastaBot
from canasta_bot.delivery.reply import Reply
from canasta_bot.tables.table import Table
from canasta_engine.rulesets import RULE_SETS

_Method = TypeVar("_Method", bound=Callable[..., Any])

RULE_SET_CHOICES = [
    app_commands.Choice(name=rules.title, value=rules.name) for rules in RULE_SETS.values()
]


def subcommand(name: str, description: str) -> Callable[[_Method], _Method]:
    """Makes a method `/canasta <name>`. discord.py's own groups cannot span cogs."""
    return _marked(subcommand=(name, description))


def on_control(action: str) -> Callable[[_Method], _Method]:
    """Makes a method the handler of the buttons and menus with this action."""
    return _marked(action=action)


class CanastaCog(commands.Cog):
    def __init__(self, bot: CanastaBot) -> None:
        self.bot = bot

    async def cog_load(self) -> None:
        for _, method in inspect.getmembers(self, inspect.ismethod):
            if hasattr(method, "action"):
                self.bot.control_handlers[method.action] = method
            if hasattr(method, "subcommand"):
                name, description = method.subcommand
                self.bot.canasta_group.add_command(
                    app_commands.Command(name=name, description=description, callback=method)
                )

    async def table_here(self, reply: Reply) -> Table:
        table = await self.bot.tables.in_channel(reply.channel_id)
        reply.table_id = table.id
        return table


def _marked(**marks: object) -> Callable[[_Method], _Method]:
    def mark(method: _Method) -> _Method:
        method.__dict__.update(marks)
        return method

    return mark
