"""Remakes the pictures in the docs from the demo, at phone width: python -m docs.screenshots"""

import asyncio
import io
import os
import random
from pathlib import Path

from PIL import Image
from playwright.async_api import Locator, Page

from canasta_bot.cli.demo import demo_page
from canasta_bot.tables import playing
from tests.browser import button_labels, last_message, messages, phone, tap
from tests.drivers import wanted_label

PICTURES = Path(__file__).with_name("pictures")
BACKGROUND = (49, 51, 56)
GAP = 24


async def shot(page: Page, message: Locator) -> Image.Image:
    await page.mouse.move(0, 0)
    await page.wait_for_timeout(700)
    return Image.open(io.BytesIO(await message.screenshot())).convert("RGB")


def save(name: str, *shots: Image.Image) -> None:
    width = sum(each.width + GAP for each in shots) - GAP
    sheet = Image.new("RGB", (width, max(each.height for each in shots)), BACKGROUND)
    left = 0
    for each in shots:
        sheet.paste(each, (left, 0))
        left += each.width + GAP
    sheet.quantize(255, dither=Image.Dither.NONE).save(PICTURES / f"{name}.png", optimize=True)


async def play(page: Page, taps: int) -> None:
    for _ in range(taps):
        await page.wait_for_timeout(800)
        panel = last_message(page)
        await tap(page, panel, wanted_label(await button_labels(page, panel)))


async def main() -> None:
    os.environ["COMPUTER_PAUSE"] = "0"
    playing.shuffler = random.Random(4)
    async with demo_page(1, "basic") as demo, phone(demo.url) as page:
        await page.set_viewport_size({"width": 390, "height": 2000})
        await play(page, 6)
        table = await shot(page, messages(page).first)
        save("game", table, await shot(page, last_message(page)))


if __name__ == "__main__":
    asyncio.run(main())
