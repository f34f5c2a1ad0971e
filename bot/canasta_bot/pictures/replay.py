"""The table with every hand face up, for a finished game."""

from canasta_bot.pictures import cards
from canasta_bot.pictures.canvas import MARGIN, WIDTH, Canvas
from canasta_bot.pictures.melds import CHIP_HEIGHT, chips_height, draw_chips
from canasta_bot.pictures.palette import FELT, MIST, PANEL, SHADE, WHITE
from canasta_bot.pictures.piles import draw_piles, piles_height
from canasta_bot.pictures.shapes import POINTER
from canasta_bot.pictures.sides import (
    HEADING_HEIGHT,
    draw_heading,
    draw_mark,
    frozen_out,
    needs_to_open,
)
from canasta_engine.cards import Cards, Rank, by_rank, in_order
from canasta_engine.views import PublicView

_PILE_CARD = 68
_SEAT_HEIGHT = 80
_CARDS_LEFT = 158
_CARD_WIDTH, _CARD_HEIGHT = 46, 72
_GAP = 8


def replay_picture(view: PublicView, hands: tuple[Cards, ...]) -> bytes:
    """`hands` has one hand a seat. Each lies under its side's melds."""
    rules = view.rules
    panels = [HEADING_HEIGHT + chips_height(melds) + _GAP for melds in view.melds]
    top = piles_height(_PILE_CARD)
    canvas = Canvas(top + sum(panels) + rules.seats * _SEAT_HEIGHT)
    draw_piles(canvas, view, 0, _PILE_CARD, frozen_out(view))
    for side in range(rules.sides):
        canvas.fill(0, top, WIDTH, panels[side], PANEL)
        draw_heading(canvas, view, side, top)
        _draw_melds(canvas, view, side, top + HEADING_HEIGHT)
        top += panels[side]
        for seat in rules.seats_of(side):
            _draw_seat(canvas, view, seat, hands[seat], top)
            top += _SEAT_HEIGHT
    return canvas.png()


def _draw_melds(canvas: Canvas, view: PublicView, side: int, top: int) -> None:
    if view.melds[side]:
        draw_chips(canvas, view, side, MARGIN, top)
    else:
        y = top + CHIP_HEIGHT // 2
        canvas.text(needs_to_open(view, side), WIDTH // 2, y, 42, MIST, PANEL, "centre")


def _draw_seat(canvas: Canvas, view: PublicView, seat: int, hand: Cards, top: int) -> None:
    in_turn = seat == view.turn.seat
    ground, y = SHADE if in_turn else FELT, top + _SEAT_HEIGHT // 2
    canvas.fill(0, top, WIDTH, _SEAT_HEIGHT, ground)
    name_y = y - 18 if in_turn else y
    draw_mark(canvas, view.rules.side_of(seat), MARGIN + 14, name_y, 28, ground)
    canvas.text(f"Seat {seat + 1}", MARGIN + 36, name_y, 36, WHITE, ground)
    if in_turn:
        canvas.shape(POINTER, MARGIN + 14, y + 19, 24, WHITE, ground)
        canvas.text("in turn", MARGIN + 36, y + 19, 32, MIST, ground)
    if not hand:
        canvas.text("No cards left", _CARDS_LEFT + 16, y, 36, MIST, ground)
    hand = in_order(hand)
    # The row has a place for each rank, so a longer hand is counted by rank.
    groups = [[card] for card in hand] if len(hand) <= len(Rank) else by_rank(hand).values()
    for place, group in enumerate(groups):
        face = cards.small_face(group[0], _CARD_WIDTH, _CARD_HEIGHT, len(group))
        canvas.put(face, _CARDS_LEFT + place * (_CARD_WIDTH - 1), y - _CARD_HEIGHT // 2)
