"""Fast drawing: sprites and text laid on flat felt, a byte a pixel."""

from functools import lru_cache

from PIL import Image, ImageDraw

from canasta_bot.pictures.lettering import CAP_HEIGHT, font, size_to_fit, text_width
from canasta_bot.pictures.palette import FELT, INDEX, Colour, quantised
from canasta_bot.pictures.png import encode
from canasta_bot.pictures.shapes import Shape
from canasta_bot.pictures.sketch import Align, Sketch, Sprite

WIDTH = 800
MARGIN = 16


class Canvas:
    def __init__(self, height: int, width: int = WIDTH) -> None:
        self._image = Image.new("P", (width, height), INDEX[FELT])

    def fill(self, left: int, top: int, width: int, height: int, colour: Colour) -> None:
        self._image.paste(INDEX[colour], (left, top, left + width, top + height))

    def put(self, sprite: Sprite, left: int, top: int) -> None:
        self._image.paste(sprite.image, (left, top), sprite.mask)

    def shape(
        self, shape: Shape, x: int, y: int, size: int, colour: Colour, ground: Colour
    ) -> None:
        """Centred on (x, y)."""
        self.put(_shape(shape, size, colour, ground), x - size // 2, y - size // 2)

    def line(
        self, points: list[tuple[float, float]], width: int, colour: Colour, end_dot: int
    ) -> None:
        draw = ImageDraw.Draw(self._image)
        draw.line(points, INDEX[colour], width, joint="curve")
        draw.circle(points[-1], end_dot / 2, INDEX[colour])

    def text(
        self,
        text: str,
        x: int,
        y: int,
        size: int,
        colour: Colour,
        ground: Colour,
        align: Align = "left",
        room: int = WIDTH,
    ) -> int:
        """`y` is the middle of the capitals. Shrinks to fit `room`; returns the right edge."""
        size = size_to_fit(text, size, room)
        width = text_width(text, size)
        left = x - {"left": 0, "centre": width // 2, "right": width}[align]
        sprite, across, down = _text(text, size, colour, ground)
        self.put(sprite, left + across, y + round(size * CAP_HEIGHT / 2) + down)
        return left + width

    def png(self) -> bytes:
        return encode(self._image)


@lru_cache(maxsize=64)
def _shape(shape: Shape, size: int, colour: Colour, ground: Colour) -> Sprite:
    sketch = Sketch(size, size, ground)
    sketch.shape(shape, size / 2, size / 2, size, colour)
    return sketch.sprite()


@lru_cache(maxsize=1024)
def _text(text: str, size: int, colour: Colour, ground: Colour) -> tuple[Sprite, int, int]:
    """The sprite, and its offset from the start of the baseline."""
    left, top, right, bottom = map(int, font(size).getbbox(text, anchor="ls"))
    cover = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(cover).text((-left, -top), text, 255, font(size), "ls")
    colours = Image.new("RGB", cover.size, ground)
    colours.paste(colour, mask=cover)
    return Sprite(quantised(colours), cover.point([0] * 24 + [255] * 232, "1")), left, top
