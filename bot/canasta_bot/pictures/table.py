"""The table as everyone sees it."""

from functools import lru_cache
from math import ceil

from canasta_bot.pictures.canvas import MARGIN, WIDTH, Canvas
from canasta_bot.pictures.melds import STACK_HEIGHT, STACK_WIDTH, draw_stack
from canasta_bot.pictures.palette import MIST, OUTLINE, PANEL
from canasta_bot.pictures.piles import draw_piles, piles_height
from canasta_bot.pictures.sides import HEADING_HEIGHT, draw_heading, frozen_out, needs_to_open
from canasta_bot.pictures.sketch import Sketch, Sprite
from canasta_engine.melds import Melds
from canasta_engine.views import PublicView

_COLUMNS = 6
_COLUMN_PITCH = (WIDTH - 2 * MARGIN - STACK_WIDTH) // (_COLUMNS - 1)
_ROW_PITCH = STACK_HEIGHT + 8
_PILE_CARD = 92
_SIDE_GAP = 6


def table_picture(view: PublicView) -> bytes:
    """The first side, then the stock and the pile, then the other sides."""
    heights = [_side_height(melds) for melds in view.melds]
    middle = piles_height(_PILE_CARD)
    canvas = Canvas(sum(heights) + middle + _SIDE_GAP * (view.rules.sides - 2))
    draw_piles(canvas, view, heights[0], _PILE_CARD, frozen_out(view))
    top = 0
    for side in range(view.rules.sides):
        canvas.fill(0, top, WIDTH, heights[side], PANEL)
        draw_heading(canvas, view, side, top)
        _draw_melds(canvas, view, side, top + HEADING_HEIGHT)
        top += heights[side] + (_SIDE_GAP if side else middle)
    return canvas.png()


def _side_height(melds: Melds) -> int:
    return HEADING_HEIGHT + max(ceil(len(melds) / _COLUMNS), 1) * _ROW_PITCH + 8


def _draw_melds(canvas: Canvas, view: PublicView, side: int, top: int) -> None:
    if not view.melds[side]:
        canvas.put(_unopened(needs_to_open(view, side)), MARGIN, top)
    for place, meld in enumerate(view.melds[side]):
        row, column = divmod(place, _COLUMNS)
        left = MARGIN + column * _COLUMN_PITCH
        draw_stack(canvas, view.rules, meld, left, top + row * _ROW_PITCH)


@lru_cache(maxsize=8)
def _unopened(words: str) -> Sprite:
    width = WIDTH - 2 * MARGIN
    sketch = Sketch(width, STACK_HEIGHT, PANEL)
    sketch.box((0, 2, width, STACK_HEIGHT - 4), 14, None, OUTLINE, 3)
    sketch.text(words, width / 2, STACK_HEIGHT / 2, 50, MIST)
    return sketch.sprite()
