"""The message in which people choose their seats."""

import discord
from discord import ButtonStyle

from canasta_bot.messages.controls import Button, Control
from canasta_bot.messages.names import seat_name, side_name
from canasta_bot.messages.screen import FELT, Screen
from canasta_bot.pictures import SIDE_NAMES
from canasta_bot.tables.pace import PACES
from canasta_bot.tables.table import Table
from canasta_engine.rulesets import RuleSet
from canasta_engine.wording import counted


def lobby_screen(table: Table) -> Screen:
    rules, pace = table.rules, PACES[table.pace]
    guidance = "Choose a side, then tap **Start**."
    if table.partners_drawn:
        guidance = "**Partners have been drawn.** Tap **Start**."
    embed = discord.Embed(
        title=f"Canasta · {rules.title}",
        description=f"{game_length(rules)}. {pace.title} pace: {pace.about}.\n{guidance} "
        "Computers fill any empty seats.",
        colour=FELT,
    )
    joins, computers = [], []
    for side in range(rules.sides):
        places = rules.seats_of(side)
        embed.add_field(
            name=side_name(side), value="\n".join(_seat_line(table, place) for place in places)
        )
        joins.append(
            Button(
                f"Join {SIDE_NAMES[side]}",
                Control("join", table.id, detail=str(side)),
                ButtonStyle.primary,
                enabled=any(place not in table.people for place in places),
            )
        )
        computers.append(
            Button(
                f"Add computer to {SIDE_NAMES[side]}",
                Control("add_computer", table.id, detail=str(side)),
                enabled=any(table.seats[place] is None for place in places),
            )
        )
    last = [
        Button("Start", Control("start", table.id), ButtonStyle.success),
        Button("Draw partners", Control("draw_partners", table.id), enabled=len(table.people) > 1),
        Button("Leave", Control("leave_lobby", table.id)),
    ]
    return Screen(embed=embed, rows=[joins, computers, last])


def channel_taken_screen(wanted: Table, at_once: bool, *, offer_thread: bool) -> Screen:
    detail = f"{wanted.rules.name}/{wanted.pace}/{'now' if at_once else 'lobby'}"
    thread = Button(
        "Open mine in a thread", Control("in_thread", detail=detail), ButtonStyle.primary
    )
    return Screen(
        "This channel already has a table: `/table` shows it.", rows=[[thread] * offer_thread]
    )


def game_length(rules: RuleSet) -> str:
    if rules.rounds is not None:
        return f"Highest score after {counted(rules.rounds, 'round')}"
    return f"First to {rules.target_score:,}"


def _seat_line(table: Table, place: int) -> str:
    seat = table.seats[place]
    if seat is None:
        return "*empty seat*"
    hosting = seat.person is not None and seat.person.id == table.host_id
    return seat_name(table, place) + (" (host)" if hosting else "")
