"""A player's private panel: the hand, and what can be done with it."""

from dataclasses import replace

from discord import ButtonStyle

from canasta_bot.messages import facts
from canasta_bot.messages.controls import (
    BUTTONS_IN_A_ROW,
    ROWS_IN_A_MESSAGE,
    Button,
    Control,
    Row,
    in_rows,
)
from canasta_bot.messages.hand import Player, hand_screen
from canasta_bot.messages.help import tip_text
from canasta_bot.messages.move_buttons import (
    answer_buttons,
    first_move_button,
    move_button,
    move_words,
    offer_label,
)
from canasta_bot.messages.move_codes import Draft, Part, move_code
from canasta_bot.messages.names import seat_names
from canasta_bot.messages.narration import latest, narrate, since_last_turn
from canasta_bot.messages.notices import resume_button
from canasta_bot.messages.score_sheet import round_in_brief
from canasta_bot.messages.screen import Screen
from canasta_bot.tables.table import Table
from canasta_bot.tables.tips import next_tip
from canasta_engine import listing
from canasta_engine.cards import value_of
from canasta_engine.legality import is_legal
from canasta_engine.listing import Offer
from canasta_engine.moves import Ask, Move, Pass
from canasta_engine.views import SeatView
from canasta_engine.wording import a_card, listed, rank_sign

_OFFERS_SHOWN = 3
_DISCARDS_ACROSS_A_PHONE = 3
_DISCARD_ROWS = 4
_STORY_LIMIT = 900


def panel_screen(player: Player, note: str = "", hint: tuple[Move, str] | None = None) -> Screen:
    table = player.table
    if not table.is_open:
        return Screen("This game is over. Thank you for playing!")
    view, names = player.view, seat_names(table)
    turn = view.table.turn
    rows: list[Row]
    advice: list[str] = []
    if table.paused:
        heading, rows = "Paused", [[resume_button(table)]]
    elif view.table.seat_to_act != player.seat:
        waiting_for = names[view.table.seat_to_act]
        heading = f"Waiting for {waiting_for}{' to answer' * (turn.question == 'open')}"
        rows = [[Button("Refresh", Control("hand", table.id))]]
    elif turn.question == "open":
        heading = f"{names[turn.seat]} asks: “May I go out?”"
        advice = [f"The cards in your hand would count {value_of(view.hand)} against your side."]
        rows = [answer_buttons(table)]
    elif turn.drew_from:
        heading, advice, rows = _after_drawing(table, view)
    else:
        heading, advice, rows = _before_drawing(table, view)
    if not table.is_rated and not table.paused and view.table.seat_to_act == player.seat:
        rows = _with_button(rows, _hint_button(table, hint))
        advice += [f"💡 **{move_words(view, hint[0])}.** {hint[1]}"] if hint else []
    if player.preferences.tips and table.is_solo and (tip := next_tip(view, table.tips_given)):
        advice.append(tip_text(tip, view.rules))
    return hand_screen(player, [note, f"### {heading}", *_story(table, view, names), *advice], rows)


def _hint_button(table: Table, hint: tuple[Move, str] | None) -> Button:
    if hint is None:
        return Button("Hint", Control("hint", table.id, table.step))
    follow = Control("confirmed", table.id, table.step, move_code(hint[0]))
    return Button("Follow the hint", follow, ButtonStyle.primary)


def _with_button(rows: list[Row], button: Button) -> list[Row]:
    """In a row of its own, or else in the first that has room."""
    rows = [row for row in rows if row]
    if len(rows) < ROWS_IN_A_MESSAGE:
        return [*rows, [button]]
    for place, row in enumerate(rows):
        if isinstance(row, list) and len(row) < BUTTONS_IN_A_ROW:
            return [*rows[:place], [*row, button], *rows[place + 1 :]]
    return rows


def _story(table: Table, view: SeatView, names: list[str]) -> list[str]:
    """What has happened since the player's last turn; once they have drawn, in this one."""
    turn = view.table.turn
    names = ["You" if place == view.seat else name for place, name in enumerate(names)]
    happened = since_last_turn(table.recent, view.seat)
    if turn.seat == view.seat and turn.drew_from:
        happened = since_last_turn(happened, (view.seat - 1) % view.rules.seats)
        lines = narrate(happened, names) if len(happened) > 1 else []
        if view.fresh and turn.drew_from == "stock":
            lines.append(f"You drew **{listed(list(map(a_card, view.fresh)))}**.")
    else:
        lines = narrate(happened, names)
    lines = latest(lines, _STORY_LIMIT)
    if table.last_result and happened == table.recent and not turn.drew_from:
        lines.insert(0, round_in_brief(table, table.last_result))
    return lines


def _before_drawing(table: Table, view: SeatView) -> tuple[str, list[str], list[Row]]:
    offers = listing.takes(view)
    first = first_move_button(table, view.table)
    top = view.table.pile.top
    if not view.table.stock_size and not is_legal(view, Pass()):
        first = replace(first, enabled=False)
    if offers and top:
        draft = Draft(taking=True, parts=(Part(top.rank),))
        others = [Button("Take another way…", Control("build", table.id, table.step, draft.code))]
        advice, takes = _offers(table, view, offers)
        choices = [first.label.lower()] * first.enabled + ["take the pile"]
    else:
        refusal = listing.why_no_take(view)
        others = [
            Button("Take pile", Control("hand", table.id), enabled=False),
            Button("Why?", Control("why", detail=refusal.topic)),
        ]
        advice, takes = [_about_the_pile(refusal.reason)], []
        choices = [first.label.lower()]
    if not view.table.stock_size:
        advice.insert(0, "The stock is empty." + " Passing ends the round." * first.enabled)
    heading = f"Your turn: {' or '.join(choices)}"
    return heading, advice, [takes, [first, *others, *_ask_button(table, view)]]


def _after_drawing(table: Table, view: SeatView) -> tuple[str, list[str], list[Row]]:
    offers = listing.melds(view)
    advice, melds = _offers(table, view, offers)
    others = _ask_button(table, view)
    if others and view.rules.asking == "required":
        advice.append("You could go out, if your partner agrees.")
    if offers:
        build = Control("build", table.id, table.step, Draft(taking=False).code)
        others.insert(0, Button("Other melds…" if melds else "Meld…", build))
    elif view.minimum:
        advice.append(f"Your side needs {view.minimum} to open, which this hand cannot make.")
    last_card = " and go out" if len(view.hand) == 1 else ""
    discards = [
        move_button(table, f"Discard {rank_sign(move.card.rank)}{last_card}", move)
        for move in listing.discards(view)
    ]
    roomy = len(discards) <= _DISCARDS_ACROSS_A_PHONE * _DISCARD_ROWS
    rows = in_rows(discards, _DISCARDS_ACROSS_A_PHONE if roomy else BUTTONS_IN_A_ROW)
    if not discards:
        heading = "Your partner said yes: go out"
    else:
        heading = "Your turn: meld or discard" if offers else "Your turn: discard a card"
    return heading, advice, [melds + others, *rows]


def _offers(table: Table, view: SeatView, offers: list[Offer]) -> tuple[list[str], list[Button]]:
    """The best few as buttons, and a line to spell out each that its label cannot."""
    lines: list[str] = []
    buttons: dict[str, Button] = {}
    for offer in list(filter(_worth_a_button, offers))[:_OFFERS_SHOWN]:
        label, cards = offer_label(view, offer), facts.groups_text(offer.laying.groups)
        if label in buttons:
            continue
        buttons[label] = move_button(table, label, offer.move, ButtonStyle.success)
        if cards not in label:
            lines.append(f"“{label}” lays {cards}.")
    return lines, list(buttons.values())


def _worth_a_button(offer: Offer) -> bool:
    """A wild that finishes nothing is seldom wanted, so it waits under "Other melds"."""
    laying = offer.laying
    return offer.goes_out or bool(laying.new_canastas) or any(g.naturals for g in laying.groups)


def _about_the_pile(reason: str) -> str:
    return reason if "pile" in reason else f"You cannot take the pile. {reason}"


def _ask_button(table: Table, view: SeatView) -> list[Button]:
    if not listing.worth_asking(view):
        return []
    return [move_button(table, "Ask to go out", Ask(), ButtonStyle.primary)]
