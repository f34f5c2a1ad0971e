"""Opening a table, choosing seats and dealing."""

from discord import Interaction, app_commands

from canasta_bot.delivery.permissions import check_permissions
from canasta_bot.delivery.reply import Reply, answering
from canasta_bot.messages.controls import Control
from canasta_bot.messages.names import side_name
from canasta_bot.pictures import SIDE_NAMES
from canasta_bot.tables import leaving, lobby, playing
from canasta_bot.tables.table import Table
from canasta_bot.turns import show_hand
from canasta_cogs.base import RULE_SET_CHOICES, CanastaCog, on_control, subcommand
from canasta_engine.rulesets import DEFAULT_RULES, rule_set

_SIDE_CHOICES = [
    app_commands.Choice(name=SIDE_NAMES[side], value=side) for side in range(DEFAULT_RULES.sides)
]


class LobbyCog(CanastaCog):
    @subcommand("new", "Open a table in this channel")
    @app_commands.describe(rules="The rules to play by")
    @app_commands.choices(rules=RULE_SET_CHOICES)
    async def new(self, interaction: Interaction, rules: str | None = None) -> None:
        async with answering(interaction) as reply:
            await self._present(reply, await self.bot.tables.open(self._lobby(reply, rules)))

    @subcommand("solo", "Play at once, with a computer partner against two computers")
    @app_commands.describe(rules="The rules to play by")
    @app_commands.choices(rules=RULE_SET_CHOICES)
    async def solo(self, interaction: Interaction, rules: str | None = None) -> None:
        async with answering(interaction) as reply:
            dealt = playing.start(self._lobby(reply, rules), reply.user_id)
            await self._present(reply, await self.bot.tables.open(dealt))

    @subcommand("join", "Take a seat at this channel's table")
    @app_commands.describe(side="The side to join")
    @app_commands.choices(side=_SIDE_CHOICES)
    async def join(self, interaction: Interaction, side: int | None = None) -> None:
        async with answering(interaction) as reply:
            table = await self._join(reply, (await self.table_here(reply)).id, side)
            joined = table.rules.side_of(table.own_seat(reply.user_id))
            await reply.privately(f"You have a seat on {side_name(joined)}.")

    @subcommand("start", "Deal the cards. Computers fill any empty seats")
    async def start(self, interaction: Interaction) -> None:
        async with answering(interaction) as reply:
            await self._start(reply, (await self.table_here(reply)).id)

    @on_control("join")
    async def join_side(self, reply: Reply, control: Control) -> None:
        await self._join(reply, control.table_id, int(control.detail))

    @on_control("add_computer")
    async def add_computer(self, reply: Reply, control: Control) -> None:
        side = int(control.detail)
        table = await self.bot.tables.change(
            control.table_id, lambda table: lobby.add_computer(table, reply.user_id, side)
        )
        self.bot.follow_up(table)

    @on_control("leave_lobby")
    async def leave_lobby(self, reply: Reply, control: Control) -> None:
        def leave(table: Table) -> Table:
            lobby.check_lobby(table)
            return leaving.leave(table, reply.user_id)

        self.bot.follow_up(await self.bot.tables.change(control.table_id, leave))

    @on_control("start")
    async def start_from_lobby(self, reply: Reply, control: Control) -> None:
        await self._start(reply, control.table_id)

    def _lobby(self, reply: Reply, rules: str | None) -> Table:
        check_permissions(reply.interaction)
        chosen = rule_set(rules) if rules else DEFAULT_RULES
        return lobby.new_lobby(reply.guild_id, reply.channel_id, reply.person, chosen)

    async def _join(self, reply: Reply, table_id: str, side: int | None) -> Table:
        table = await self.bot.tables.change(
            table_id, lambda table: lobby.join(table, reply.person, side)
        )
        self.bot.follow_up(table)
        return table

    async def _start(self, reply: Reply, table_id: str) -> None:
        table = await self.bot.tables.change(
            table_id, lambda table: playing.start(table, reply.user_id)
        )
        await self._present(reply, table)

    async def _present(self, reply: Reply, table: Table) -> None:
        """The table as the public answer and, once it is dealt, the player's hand below it."""
        try:
            await self.bot.board.show(table.id, as_answer=reply)
            if table.game:
                await show_hand(self.bot, reply, table)
        finally:
            self.bot.follow_up(table)
