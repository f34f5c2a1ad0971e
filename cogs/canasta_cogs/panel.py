"""Playing by buttons and menus."""

from canasta_bot.delivery.reply import Reply
from canasta_bot.messages.builder import builder_screen
from canasta_bot.messages.controls import Control
from canasta_bot.messages.move_codes import Draft, move_from_code
from canasta_bot.turns import OUT_OF_DATE, check_turn, play_move, show_hand, show_panel
from canasta_cogs.base import CanastaCog, on_control


class PanelCog(CanastaCog):
    @on_control("hand")
    async def hand(self, reply: Reply, control: Control) -> None:
        table = await self.bot.tables.get(control.table_id)
        table.check_open()
        if control.detail == "take":
            check_turn(table, table.own_seat(reply.user_id))
        await show_hand(self.bot, reply, table)

    @on_control("move")
    async def move(self, reply: Reply, control: Control) -> None:
        await play_move(
            self.bot,
            reply,
            control.table_id,
            lambda view: move_from_code(control.detail, view),
            control.step,
        )

    @on_control("build")
    async def build(self, reply: Reply, control: Control) -> None:
        table = await self.bot.tables.get(control.table_id)
        table.check_open()
        seat = table.own_seat(reply.user_id)
        if control.step != table.step:
            await show_hand(self.bot, reply, table, OUT_OF_DATE)
            return
        draft = Draft.read(control.detail)
        await show_panel(self.bot, reply, table, lambda: builder_screen(table, seat, draft))
