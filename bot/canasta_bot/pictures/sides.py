"""What tells one side from another: a name, a colour and a shape."""

from canasta_bot.pictures import cards
from canasta_bot.pictures.canvas import MARGIN, WIDTH, Canvas
from canasta_bot.pictures.lettering import signed
from canasta_bot.pictures.palette import BLUE, GOLD, MIST, PANEL, PLUM, WHITE, Colour
from canasta_bot.pictures.shapes import CIRCLE, LOZENGE, SQUARE
from canasta_engine.cards import Cards
from canasta_engine.views import PublicView

SIDE_NAMES = ("Blue", "Gold", "Plum")
SIDE_COLOURS = (BLUE, GOLD, PLUM)
SIDE_SHAPES = (CIRCLE, LOZENGE, SQUARE)
HEADING_HEIGHT = 62
_THREES_SHOWN = 4


def draw_mark(canvas: Canvas, side: int, x: int, y: int, size: int, ground: Colour) -> None:
    canvas.shape(SIDE_SHAPES[side], x, y, size, SIDE_COLOURS[side], ground)


def draw_heading(canvas: Canvas, view: PublicView, side: int, top: int) -> None:
    """The side's name, total and red threes, on a panel."""
    y = top + HEADING_HEIGHT // 2 + 2
    draw_mark(canvas, side, MARGIN + 20, y, 40, PANEL)
    right = canvas.text(SIDE_NAMES[side], MARGIN + 50, y, 46, SIDE_COLOURS[side], PANEL)
    right = canvas.text(signed(view.totals[side]), right + 20, y, 46, WHITE, PANEL, room=170)
    canvas.text("points", right + 10, y + 4, 34, MIST, PANEL)
    _draw_red_threes(canvas, view.red_threes[side], y)


def _draw_red_threes(canvas: Canvas, threes: Cards, y: int) -> None:
    right = WIDTH - MARGIN
    if len(threes) > _THREES_SHOWN:
        canvas.text(f"×{len(threes)}", right - 68, y, 42, WHITE, PANEL)
        threes, right = threes[:1], right - 76
    for card in reversed(threes):
        sprite = cards.red_three(card)
        canvas.put(sprite, right - sprite.width, y - sprite.height // 2)
        right -= sprite.width + 4


def needs_to_open(view: PublicView, side: int) -> str:
    return f"Needs {view.minimum(side)} to open"


def frozen_out(view: PublicView) -> list[str]:
    return [SIDE_NAMES[side] for side in range(view.rules.sides) if view.frozen_for(side)]
