"""A player's own picture: their hand, under enough of the table to play by."""

from canasta_bot.pictures.canvas import WIDTH, Canvas
from canasta_bot.pictures.fans import HAND_HEIGHT, draw_hand
from canasta_bot.pictures.melds import CHIP_HEIGHT, chips_height, draw_chips
from canasta_bot.pictures.palette import MIST, PANEL, WHITE
from canasta_bot.pictures.piles import draw_piles, piles_height
from canasta_bot.pictures.sides import SIDE_NAMES, draw_mark, needs_to_open
from canasta_engine.views import SeatView

_PILE_CARD = 68
_CHIPS_LEFT = 116
_GAP = 4


def hand_picture(view: SeatView) -> bytes:
    table = view.table
    # The player's own side comes last, next to the hand.
    sides = [(view.side + 1 + n) % view.rules.sides for n in range(view.rules.sides)]
    top = piles_height(_PILE_CARD)
    strip = sum([chips_height(melds) + _GAP for melds in table.melds]) + _GAP
    canvas = Canvas(top + strip + HAND_HEIGHT)
    draw_piles(canvas, table, 0, _PILE_CARD, ["us"] if table.frozen_for(view.side) else [])
    canvas.fill(0, top, WIDTH, strip, PANEL)
    draw_hand(canvas, view.hand, view.fresh, top + strip)
    for side in sides:
        _draw_side(canvas, view, side, top + _GAP)
        top += chips_height(table.melds[side]) + _GAP
    return canvas.png()


def _draw_side(canvas: Canvas, view: SeatView, side: int, top: int) -> None:
    others = "Them" if view.rules.sides == 2 else SIDE_NAMES[side]
    x, y = _CHIPS_LEFT // 2, top + CHIP_HEIGHT // 2
    draw_mark(canvas, side, x, y - 19, 32, PANEL)
    canvas.text("Us" if side == view.side else others, x, y + 19, 38, WHITE, PANEL, "centre")
    if view.table.melds[side]:
        draw_chips(canvas, view.table, side, _CHIPS_LEFT, top)
    else:
        canvas.text(needs_to_open(view.table, side), _CHIPS_LEFT + 16, y, 42, MIST, PANEL)
