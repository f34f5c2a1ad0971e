"""The private menu behind "More…", so that nothing in a game needs typing."""

from discord import ButtonStyle

from canasta_bot.messages.controls import Button, Control, Row
from canasta_bot.messages.screen import Screen
from canasta_bot.tables.table import Table


def more_screen(table: Table, user_id: int) -> Screen:
    rows: list[Row] = [
        [
            Button("Rules", Control("guide")),
            Button("Help", Control("help")),
            Button("Preferences", Control("preferences")),
        ]
    ]
    seal = f"-# This round's shuffle seal: {table.seal}"
    if table.seat_of(user_id) is None:
        return Screen(f"You are watching this game.\n{seal}", rows=rows)
    rows.append(
        [
            Button("Pause", Control("pause", table.id), enabled=not table.paused),
            Button("Leave the game…", Control("ask_first", table.id, detail="leave")),
            Button("End the game…", Control("ask_first", table.id, detail="end")),
        ]
    )
    return Screen(f"What would you like to do?\n{seal}", rows=rows)


def question_screen(table: Table, action: str) -> Screen:
    if table.is_solo:
        question = "Stop this game? If you are behind, it counts as a loss."
    elif action == "leave":
        question = "Leave? A computer plays your cards. It counts as a loss unless you come back."
    else:
        question = "Ask the others to end this game with no result?"
    answers = [
        Button("No, keep playing", Control("more", table.id), ButtonStyle.primary),
        Button(f"Yes, {action}", Control(action, table.id), ButtonStyle.danger),
    ]
    return Screen(question, rows=[answers])
