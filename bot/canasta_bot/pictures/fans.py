"""A hand laid out by rank, as large as two rows allow."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from canasta_bot.pictures import cards
from canasta_bot.pictures.canvas import MARGIN, WIDTH, Canvas
from canasta_bot.pictures.palette import ICE, NAVY, SHADE
from canasta_bot.pictures.sketch import Sketch, Sprite
from canasta_engine.cards import Cards, by_rank, in_order

_ROOM = WIDTH - 2 * MARGIN
_GAP, _WIDEST_GAP = 6, 22
_EDGE = 6
_TAB_HEIGHT = 32


@dataclass(frozen=True, slots=True)
class _Group:
    """The cards of one rank, the fresh ones last."""

    cards: Cards
    fresh: int


@dataclass(frozen=True, slots=True)
class _Style:
    card_width: int
    longest_fan: int  # a larger group is a stack with a count

    @property
    def step(self) -> int:
        return round(self.card_width * cards.INDEX_SHARE)

    def fans(self, group: _Group) -> bool:
        return len(group.cards) <= self.longest_fan

    def width_of(self, group: _Group) -> int:
        return self.card_width + (self.step * (len(group.cards) - 1) if self.fans(group) else 0)

    def span(self, row: list[_Group]) -> int:
        return sum([self.width_of(group) + _GAP for group in row]) - _GAP


# Best first. The last fits any hand: there are fourteen ranks, and it takes seven a row.
_STYLES = (_Style(116, 4), _Style(104, 4), _Style(104, 3), _Style(116, 1), _Style(104, 1))
_ROW_HEIGHT = cards.card_height(116) + _TAB_HEIGHT - 4
HAND_HEIGHT = 2 * _ROW_HEIGHT + 16
_FEW = _Style(168, 4)


def draw_hand(canvas: Canvas, hand: Cards, fresh: Cards, top: int) -> None:
    style, rows = _arrange(_groups(hand, fresh))
    pitch = cards.card_height(style.card_width) + _TAB_HEIGHT - 4
    top += (HAND_HEIGHT - pitch * len(rows)) // 2 + _TAB_HEIGHT - 8
    for row in rows:
        spare = min((_ROOM - style.span(row)) // max(len(row) - 1, 1), _WIDEST_GAP - _GAP)
        left = (WIDTH - style.span(row) - spare * (len(row) - 1)) // 2
        for group in row:
            _draw_group(canvas, style, group, left, top)
            left += style.width_of(group) + _GAP + spare
        top += pitch


def _groups(hand: Cards, fresh: Cards) -> list[_Group]:
    groups = []
    for same in by_rank(in_order(hand)).values():
        new = Counter(same) & Counter(fresh)
        groups.append(_Group((*(Counter(same) - new).elements(), *new.elements()), new.total()))
    return groups


def _arrange(groups: list[_Group]) -> tuple[_Style, list[list[_Group]]]:
    if _FEW.span(groups) <= _ROOM:
        return _FEW, [groups]
    for style in _STYLES:
        splits = [[groups[:cut], groups[cut:]] for cut in range(len(groups), 0, -1)]
        rows = min(splits, key=lambda split: max(map(style.span, split)))
        if max(map(style.span, rows)) <= _ROOM:
            break
    return style, rows


def _draw_group(canvas: Canvas, style: _Style, group: _Group, left: int, top: int) -> None:
    width, size = style.card_width, len(group.cards)
    fanned = style.fans(group)
    if group.fresh:
        older = style.step * (size - group.fresh) if fanned else 0
        words = "NEW" if fanned or group.fresh == size else f"{group.fresh} NEW"
        canvas.put(_tab(words, style.width_of(group) - older), left + older, top - _TAB_HEIGHT + 6)
    if size == 1 and not group.cards[0].is_wild:
        canvas.put(cards.face(group.cards[0], width), left, top)
    elif fanned:
        for place, card in enumerate(group.cards):
            canvas.put(cards.face(card, width), left + place * style.step, top)
    else:
        canvas.put(cards.counted_face(group.cards[-1], width, size), left, top)


@lru_cache(maxsize=64)
def _tab(words: str, width: int) -> Sprite:
    sketch = Sketch(width, _TAB_HEIGHT + 16)
    sketch.box((0, 0, width, _TAB_HEIGHT + 16), 10, ICE, SHADE)
    sketch.text(words, width / 2, 14, 30, NAVY)
    return sketch.sprite()
