"""A person's move, from a command or a control, and the panel that answers it."""

from collections.abc import Callable

from canasta_bot.client import CanastaBot
from canasta_bot.delivery.permissions import missing_permissions
from canasta_bot.delivery.reply import Reply
from canasta_bot.messages.names import computer_name
from canasta_bot.messages.panel import panel_screen
from canasta_bot.messages.screen import Screen
from canasta_bot.tables.change import Change
from canasta_bot.tables.playing import make_move
from canasta_bot.tables.table import Table
from canasta_engine.moves import Move
from canasta_engine.refusals import IllegalMove, Topic
from canasta_engine.views import SeatView

OUT_OF_DATE = "The game has moved on since that button, so it did nothing."


class _OutOfDate(Exception):
    def __init__(self, table: Table) -> None:
        self.table = table


async def play_move(
    bot: CanastaBot,
    reply: Reply,
    table_id: str,
    choose: Callable[[SeatView], Move],
    step: int | None = None,
) -> None:
    """`step` is the one that a control was drawn for; a command has none."""

    def apply(table: Table) -> Change:
        table.check_open()
        seat = table.own_seat(reply.user_id)
        if step is not None and step != table.step:
            raise _OutOfDate(table)
        check_turn(table, seat)
        return make_move(table, seat, choose(table.view_from(seat)))

    try:
        table, note = await bot.tables.change(table_id, apply), ""
    except _OutOfDate as stale:
        table, note = stale.table, OUT_OF_DATE
    await show_hand(bot, reply, table, note)


def check_turn(table: Table, seat: int) -> None:
    view = table.public_view()
    if seat not in (view.turn.seat, view.seat_to_act):
        person = table.people.get(view.seat_to_act)
        name = person.name if person else computer_name(view.seat_to_act)
        raise IllegalMove(Topic.TURN, f"It is not your turn: {name} is next to act.")


async def show_hand(bot: CanastaBot, reply: Reply, table: Table, note: str = "") -> None:
    seat = table.own_seat(reply.user_id)
    note = "\n".join(filter(None, (note, missing_permissions(reply.interaction))))
    await show_panel(bot, reply, table, lambda: panel_screen(table, seat, note))


async def show_panel(
    bot: CanastaBot, reply: Reply, table: Table, draw: Callable[[], Screen]
) -> None:
    try:
        await bot.panels.show(reply, table, draw())
    finally:
        # The move is committed, so the table goes on even if this answer is lost.
        bot.follow_up(table)
