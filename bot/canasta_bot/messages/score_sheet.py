"""The itemised score of a round, and the winner of the game."""

import discord

from canasta_bot.messages.controls import Button, Control
from canasta_bot.messages.names import seat_name, side_name, side_players
from canasta_bot.messages.screen import GOLD, Screen
from canasta_bot.pictures import SIDE_NAMES
from canasta_bot.pictures.lettering import signed
from canasta_bot.tables.table import Table
from canasta_engine.scoring import RoundResult, SideScore


def score_sheet(table: Table, result: RoundResult, seal: str) -> Screen:
    embed = discord.Embed(
        title=f"Round {result.round_number} score sheet",
        description=_ending(table, result),
        colour=GOLD,
    )
    for side, score in enumerate(result.sides):
        lines = [
            side_players(table, side),
            *_items(score, concealed=result.ending == "concealed"),
            f"**This round: {signed(score.points)}**",
            f"**Total: {signed(result.totals[side])}**",
        ]
        embed.add_field(name=side_name(side), value="\n".join(lines))
    embed.add_field(name="Shuffle seal", value=seal, inline=False)
    buttons = [shuffle_button(table, result)]
    if result.winner is not None:
        buttons.insert(
            0, Button("Rematch", Control("rematch", table.id), discord.ButtonStyle.success)
        )
    return Screen(_winner_line(table, result), embed, rows=[buttons])


def round_in_brief(table: Table, result: RoundResult) -> str:
    """For the start of the next round, by when the sheet has scrolled out of sight."""
    scores = [f"{SIDE_NAMES[side]} {signed(each.points)}" for side, each in enumerate(result.sides)]
    return (
        f"{_ending(table, result)} **Round {result.round_number}: {', '.join(scores)}.** New deal."
    )


def _ending(table: Table, result: RoundResult) -> str:
    if result.went_out is None:
        return "The stock ran out."
    how = " concealed" if result.ending == "concealed" else ""
    return f"{seat_name(table, result.went_out)} went out{how}."


def shuffle_button(table: Table, result: RoundResult) -> Button:
    return Button("Check the shuffle", Control("shuffle", table.id, result.round_number))


def _items(score: SideScore, *, concealed: bool) -> list[str]:
    counted_items = {
        "Natural canastas": score.natural_canastas,
        "Mixed canastas": score.mixed_canastas,
        "Red threes": score.red_threes,
        "Cards melded": score.melded_cards,
        "Cards left in hand": score.cards_in_hand,
    }
    lines = [
        f"{label} ({item.count}): {signed(item.points)}"
        for label, item in counted_items.items()
        if item.count
    ]
    if score.going_out.count:
        lines.append(f"Going out{' concealed' if concealed else ''}: {score.going_out.points}")
    return lines


def _winner_line(table: Table, result: RoundResult) -> str:
    if result.winner is None:
        return ""
    totals = " to ".join(signed(total) for total in sorted(result.totals, reverse=True))
    return (
        f"## 🏆 {side_name(result.winner)} wins!\n{side_players(table, result.winner)}, {totals}."
    )
