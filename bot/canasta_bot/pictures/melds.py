"""Melds: as stacks on the table, and as chips where room is short."""

from functools import lru_cache

from canasta_bot.pictures import cards
from canasta_bot.pictures.canvas import Canvas
from canasta_bot.pictures.lettering import text_width
from canasta_bot.pictures.palette import GOLD, INK, RED, SHADE, WHITE, Colour
from canasta_bot.pictures.shapes import STAR
from canasta_bot.pictures.sketch import Sketch, Sprite
from canasta_engine.cards import Rank
from canasta_engine.melds import Meld, Melds
from canasta_engine.rulesets import RuleSet

STACK_WIDTH, STACK_HEIGHT = 120, 132
CHIP_HEIGHT = 88
_FACE_HEIGHT = 108
_EDGE = 6
_CHIP_PITCH = 84
_CHIPS_A_ROW = 12
_CHIP_GAP = 3


def draw_stack(canvas: Canvas, rules: RuleSet, meld: Meld, left: int, top: int) -> None:
    size, wilds = len(meld.cards), meld.wilds
    if meld.is_canasta(rules):
        canvas.put(_canasta(meld.rank, size, wilds), left, top)
        return
    room = STACK_HEIGHT - _FACE_HEIGHT
    step = min(_EDGE, max(room // max(size - 1, 1), 3))
    face_top = top + room
    for depth in range(min(size - 1, room // step), 0, -1):
        edge = cards.blank(STACK_WIDTH, _FACE_HEIGHT, GOLD if depth <= wilds else WHITE)
        canvas.put(edge, left, face_top - depth * step)
    canvas.put(_stack_face(meld.rank, size, wilds), left, face_top)


def chips_height(melds: Melds) -> int:
    rows = max(-(-len(melds) // _CHIPS_A_ROW), 1)
    return rows * (CHIP_HEIGHT + _CHIP_GAP) - _CHIP_GAP


def draw_chips(
    canvas: Canvas, rules: RuleSet, melds: Melds, left: int, top: int, room: int
) -> None:
    # Even pitches only, so that fewer sprites are needed.
    pitch = min(_CHIP_PITCH, room // min(max(len(melds), 8), _CHIPS_A_ROW) // 2 * 2)
    for place, meld in enumerate(melds):
        row, column = divmod(place, _CHIPS_A_ROW)
        chip = _chip(
            meld.rank, len(meld.cards), meld.wilds, meld.is_canasta(rules), pitch - _CHIP_GAP
        )
        canvas.put(chip, left + column * pitch, top + row * (CHIP_HEIGHT + _CHIP_GAP))


def _draw_wilds(sketch: Sketch, wilds: int, x: float, y: float, size: int, ink: Colour) -> None:
    """A star a wild while they can be counted at a glance, then a star and a number."""
    if wilds <= 3:
        for star in range(wilds):
            sketch.shape(STAR, x + (star - (wilds - 1) / 2) * size, y + 1, size, ink)
    else:
        sketch.shape(STAR, x - size * 0.5, y + 1, size, ink)
        sketch.text(str(wilds), x + size * 0.15, y, size * 1.3, ink, "left")


def _draw_rank_and_size(sketch: Sketch, rank: Rank, size: int, y: int, ink: Colour) -> None:
    count = f"×{size}"
    rank_width = min(text_width(rank, 72), 56)
    count_width = min(text_width(count, 42), STACK_WIDTH - 22 - rank_width)
    left = (STACK_WIDTH - rank_width - 4 - count_width) / 2
    sketch.text(rank, left, y, 72, ink, "left", rank_width)
    sketch.text(count, left + rank_width + 4, y + 8, 42, ink, "left", count_width)


@lru_cache(maxsize=256)
def _stack_face(rank: Rank, size: int, wilds: int) -> Sprite:
    sketch = Sketch(STACK_WIDTH, _FACE_HEIGHT)
    sketch.box((0, 0, STACK_WIDTH, _FACE_HEIGHT), 12, WHITE, SHADE)
    _draw_rank_and_size(sketch, rank, size, 36 if wilds else 52, INK)
    if wilds:
        sketch.box((6, 68, STACK_WIDTH - 12, 34), 8, GOLD)
        sketch.text(f"{wilds} wild", STACK_WIDTH / 2, 85, 34, INK)
    return sketch.sprite()


@lru_cache(maxsize=256)
def _canasta(rank: Rank, size: int, wilds: int) -> Sprite:
    """Red for natural and black for mixed, as the top card is at a real table."""
    sketch = Sketch(STACK_WIDTH, STACK_HEIGHT)
    sketch.box((0, 0, STACK_WIDTH, STACK_HEIGHT), 12, GOLD, SHADE)
    sketch.box((6, 6, STACK_WIDTH - 12, 90), 8, INK if wilds else RED)
    _draw_rank_and_size(sketch, rank, size, 38 if wilds else 50, WHITE)
    _draw_wilds(sketch, wilds, STACK_WIDTH / 2, 81, 24, GOLD)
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
    rank_y, size_y = (22, 53) if wilds else (28, 64)
    sketch.text(rank, width / 2, rank_y, 44, ink, room=width - 10)
    sketch.text(f"×{size}", width / 2, size_y, 32, ink, room=width - 10)
    if wilds:
        sketch.box((2, 67, width - 4, CHIP_HEIGHT - 69), 6, GOLD)
        _draw_wilds(sketch, wilds, width / 2, 76, min(18, (width - 6) // 3), INK)
    return sketch.sprite()
