"""One whole message, ready to be sent or to replace another."""

import asyncio
import io
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

import discord

from canasta_bot.messages.controls import OPTIONS_IN_A_MENU, Button, ChannelMenu, Menu, Row
from canasta_bot.metrics import FAILURES

log = logging.getLogger(__name__)

FELT = discord.Colour(0x1F7A4D)
GOLD = discord.Colour(0xE8B931)
FIELD_LIMIT = 1024
DESCRIPTION_LIMIT = 4096
_ALT_TEXT_LIMIT = 1024


def fitted(lines: Sequence[str], limit: int) -> str:
    """As many of the first lines as Discord has room for."""
    kept = list(lines)
    while len(kept) > 1 and len("\n".join(kept)) > limit:
        kept.pop()
    return "\n".join(kept)[:limit]


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes | Callable[[], bytes] = field(repr=False)  # a picture is drawn when it is sent
    alt_text: str = ""


@dataclass(frozen=True)
class Screen:
    content: str = ""
    embed: discord.Embed | None = None
    attachment: Attachment | None = None
    rows: Sequence[Row] = ()
    ping: int | None = None  # the one user whom the content may notify

    def with_note(self, note: str) -> "Screen":
        return replace(self, content=f"{note}\n{self.content}") if note else self

    async def to_send(self) -> dict[str, Any]:
        files = await self._files()
        if self.embed and not files:
            self.embed.set_image(url=None)
        pinged = [discord.Object(self.ping)] if self.ping else False
        return {
            "content": self.content or None,
            "embeds": [self.embed] if self.embed else [],
            "view": self.view(),
            "files": files,
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=pinged
            ),
        }

    async def to_edit(self) -> dict[str, Any]:
        parts = await self.to_send()
        parts["attachments"] = parts.pop("files")
        return parts

    async def _files(self) -> list[discord.File]:
        if self.attachment is None:
            return []
        data = self.attachment.data
        if callable(data):
            try:
                data = await asyncio.to_thread(data)
            except Exception:
                FAILURES.labels("picture").inc()
                log.exception("%s could not be drawn; its text goes alone", self.attachment.name)
                return []
        alt_text = self.attachment.alt_text[:_ALT_TEXT_LIMIT] or None
        return [discord.File(io.BytesIO(data), self.attachment.name, description=alt_text)]

    def view(self) -> discord.ui.View:
        view, places = discord.ui.View(timeout=None), count()
        for number, row in enumerate(filter(None, self.rows)):
            for control in [row] if isinstance(row, Menu | ChannelMenu) else row:
                item = _item(control, control.control.custom_id(next(places)))
                item.row = number
                view.add_item(item)
        # discord.py keeps no stopped view in memory. Clicks are routed by their ids instead.
        view.stop()
        return view


def _item(control: Button | Menu | ChannelMenu, custom_id: str) -> discord.ui.Item[Any]:
    match control:
        case Button(label, _, style, enabled):
            return discord.ui.Button(
                custom_id=custom_id, label=label, style=style, disabled=not enabled
            )
        case Menu(placeholder, _, options):
            return discord.ui.Select(
                custom_id=custom_id, placeholder=placeholder, options=list(options)
            )
        case ChannelMenu(placeholder, _, chosen):
            kinds = discord.ChannelType
            return discord.ui.ChannelSelect(
                custom_id=custom_id,
                placeholder=placeholder,
                channel_types=[kinds.text, kinds.voice, kinds.forum],
                min_values=0,
                max_values=OPTIONS_IN_A_MENU,
                default_values=[discord.Object(channel_id) for channel_id in chosen],
            )
