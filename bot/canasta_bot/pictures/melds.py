"""Melds: as stacks on the table, and as chips where room is short."""

from functools import lru_cache
from math import ceil

from canasta_bot.pictures import cards
from canasta_bot.pictures.canvas import Canvas
from canasta_bot.pictures.lettering import text_width
from canasta_bot.pictures.palette import GOLD, INK, RED, SHADE, WHITE, Colour
from canasta_bot.pictures.shapes import STAR
from canasta_bot.pictures.sketch import Sketch, Sprite
from canasta_engine.cards import Rank
from canasta_engine.melds import Meld, Melds
from canasta_engine.rulesets import RuleSet
from canasta_engine.views import PublicView

STACK_WIDTH, STACK_HEIGHT = 120, 132
CHIP_HEIGHT = 88
_FACE_HEIGHT = 108
_EDGE = 6
_CHIPS_ROOM = 672
_CHIPS_A_ROW = (6, 8, 10, 12)
_CHIP_GAP = 3
_WIDE_CHIP = 100


def draw_stack(canvas: Canvas, rules: RuleSet, meld: Meld, left: int, top: int) -> None:
    size, wilds = len(meld.cards), meld.wilds
    if meld.is_canasta(rules):
        canvas.put(_canasta(meld.rank, size, wilds), left, top)
        return
    room = STACK_HEIGHT - _FACE_HEIGHT
    # Any more edges than fit at this spacing would blur to grey on a phone.
    for depth in range(min(size - 1, room // _EDGE), 0, -1):
        edge = cards.blank(STACK_WIDTH, _FACE_HEIGHT, GOLD if depth <= wilds else WHITE)
        canvas.put(edge, left, top + room - depth * _EDGE)
    canvas.put(_stack_face(meld.rank, size, wilds), left, top + room)


def chips_height(melds: Melds) -> int:
    rows = max(ceil(len(melds) / _CHIPS_A_ROW[-1]), 1)
    return rows * (CHIP_HEIGHT + _CHIP_GAP) - _CHIP_GAP


def draw_chips(canvas: Canvas, view: PublicView, side: int, left: int, top: int) -> None:
    """Every side's chips are as wide as the side with most melds allows."""
    most = max(map(len, view.melds))
    columns = next((count for count in _CHIPS_A_ROW if count >= most), _CHIPS_A_ROW[-1])
    pitch = _CHIPS_ROOM // columns
    for place, meld in enumerate(view.melds[side]):
        row, column = divmod(place, columns)
        canasta = meld.is_canasta(view.rules)
        chip = _chip(meld.rank, len(meld.cards), meld.wilds, canasta, pitch - _CHIP_GAP)
        canvas.put(chip, left + column * pitch, top + row * (CHIP_HEIGHT + _CHIP_GAP))


def _draw_wilds(sketch: Sketch, wilds: int, x: float, y: float, size: int, ink: Colour) -> None:
    """A star a wild while they can be counted at a glance, then a star and a number."""
    if wilds <= 3:
        for star in range(wilds):
            sketch.shape(STAR, x + (star - (wilds - 1) / 2) * size, y + 1, size, ink)
    else:
        sketch.shape(STAR, x - size * 0.5, y + 1, size, ink)
        sketch.text(str(wilds), x + size * 0.15, y, size * 1.3, ink, "left")


def _draw_rank_and_size(
    sketch: Sketch, rank: Rank, size: int, width: int, y: int, letters: int, ink: Colour
) -> None:
    count = f"×{size}"
    rank_width = min(text_width(rank, letters), width * 0.45)
    count_width = min(text_width(count, 42), width - 24 - rank_width)
    left = (width - rank_width - 4 - count_width) / 2
    sketch.text(rank, left, y, letters, ink, "left", rank_width)
    sketch.text(count, left + rank_width + 4, y + 6, 42, ink, "left", count_width)


@lru_cache(maxsize=256)
def _stack_face(rank: Rank, size: int, wilds: int) -> Sprite:
    sketch = Sketch(STACK_WIDTH, _FACE_HEIGHT)
    sketch.box((0, 0, STACK_WIDTH, _FACE_HEIGHT), 12, WHITE, SHADE)
    _draw_rank_and_size(sketch, rank, size, STACK_WIDTH, 34 if wilds else 52, 68, INK)
    if wilds:
        sketch.box((5, 69, STACK_WIDTH - 10, 34), 8, GOLD)
        sketch.text(f"{wilds} wild", STACK_WIDTH / 2, 86, 34, INK)
    return sketch.sprite()


@lru_cache(maxsize=256)
def _canasta(rank: Rank, size: int, wilds: int) -> Sprite:
    """Red for natural and black for mixed, as the top card is at a real table."""
    sketch = Sketch(STACK_WIDTH, STACK_HEIGHT)
    sketch.box((0, 0, STACK_WIDTH, STACK_HEIGHT), 12, GOLD, SHADE)
    sketch.box((6, 6, STACK_WIDTH - 12, 90), 8, INK if wilds else RED)
    _draw_rank_and_size(sketch, rank, size, STACK_WIDTH, 37 if wilds else 50, 68, WHITE)
    _draw_wilds(sketch, wilds, STACK_WIDTH / 2, 82, 22, GOLD)
    sketch.text("Mixed" if wilds else "Natural", STACK_WIDTH / 2, 112, 33, INK)
    return sketch.sprite()


@lru_cache(maxsize=1024)
def _chip(rank: Rank, size: int, wilds: int, canasta: bool, width: int) -> Sprite:
    sketch = Sketch(width, CHIP_HEIGHT)
    whole = (0, 0, width, CHIP_HEIGHT)
    if canasta:
        sketch.box(whole, 8, INK if wilds else RED, GOLD, 3)
    else:
        sketch.box(whole, 8, WHITE, SHADE)
    ink = WHITE if canasta else INK
    if width >= _WIDE_CHIP:
        _draw_rank_and_size(sketch, rank, size, width, 30 if wilds else 42, 58, ink)
        foot = 24
    else:
        sketch.text(rank, width / 2, 22 if wilds else 27, 44, ink, room=width - 10)
        sketch.text(f"×{size}", width / 2, 54 if wilds else 65, 34, ink, room=width - 10)
        foot = 18
    if wilds:
        top = CHIP_HEIGHT - 2 - foot
        sketch.box((2, top, width - 4, foot), 6, GOLD)
        _draw_wilds(sketch, wilds, width / 2, top + foot / 2, min(foot - 2, (width - 6) // 3), INK)
    return sketch.sprite()
