"""One live private panel for each player, kept up to date while its token lasts."""

import logging
from dataclasses import dataclass

from canasta_bot import clock
from canasta_bot.delivery.failures import UNREACHABLE, all_of, cause
from canasta_bot.delivery.reply import PrivateMessage, Reply
from canasta_bot.messages.hand import Player
from canasta_bot.messages.panel import panel_screen
from canasta_bot.messages.screen import Screen
from canasta_bot.storage.choices import ChoiceStore
from canasta_bot.tables.table import Table

log = logging.getLogger(__name__)

# A token lasts 15 minutes.
_TOKEN_SECONDS = 14.5 * 60
_AT_THE_TABLE_SECONDS = 120


@dataclass
class _Panel:
    message: PrivateMessage
    touched_at: float
    version: int
    shows: tuple[object, ...] | None


class Panels:
    def __init__(self, choices: ChoiceStore) -> None:
        self._choices = choices
        # By table, then by user. The table touched longest ago comes first.
        self._panels: dict[str, dict[int, _Panel]] = {}

    async def show(self, reply: Reply, table: Table, screen: Screen) -> None:
        """Answer with this screen as the player's panel, and remove the one before it."""
        message = await reply.in_place(screen)
        panels = self._panels[table.id] = self._panels.pop(table.id, {})
        older = panels.get(reply.user_id)
        panels[reply.user_id] = _Panel(message, clock.now(), table.version, _state(table))
        self._forget_expired()
        if older and _alive(older) and older.message.id != message.id:
            await _delete(table, older)

    def is_at_table(self, table_id: str, user_id: int) -> bool:
        panel = self._panels.get(table_id, {}).get(user_id)
        return panel is not None and clock.now() - panel.touched_at < _AT_THE_TABLE_SECONDS

    def mark_stale(self, table_id: str, user_id: int) -> None:
        if panel := self._panels.get(table_id, {}).get(user_id):
            panel.shows = None

    async def refresh(self, table: Table) -> None:
        panels = self._panels.get(table.id, {})
        behind = [user_id for user_id, panel in panels.items() if panel.shows != _state(table)]
        await all_of(*(self._refresh(table, panels, user_id) for user_id in behind))
        if not table.is_open:
            self._panels.pop(table.id, None)

    async def _refresh(self, table: Table, panels: dict[int, _Panel], user_id: int) -> None:
        panel, seat = panels[user_id], table.seat_of(user_id)
        if panel.version > table.version:
            return
        if not _alive(panel) or seat is None:
            del panels[user_id]
            if _alive(panel):
                await _delete(table, panel)
            return
        try:
            preferences = await self._choices.preferences(table.guild_id, user_id)
            await panel.message.edit(panel_screen(Player(table, seat, preferences)))
            panel.shows = _state(table)
        except UNREACHABLE as error:
            if getattr(error, "status", 500) >= 500:
                raise
            # Players dismiss panels, and the table's buttons bring a new one.
            if panels.get(user_id) is panel:
                del panels[user_id]
            log.debug("game %s: a panel was not updated: %s", table.id, cause(error))
        newer = panels.get(user_id)
        if newer and newer is not panel and newer.message.id == panel.message.id:
            # A tap was answered meanwhile, and this edit may have landed on top of it.
            newer.shows = None

    def _forget_expired(self) -> None:
        while self._panels:
            oldest = next(iter(self._panels))
            if any(map(_alive, self._panels[oldest].values())):
                return
            del self._panels[oldest]


def _state(table: Table) -> tuple[object, ...]:
    """All that a panel depends on."""
    return table.step, table.status, table.paused, table.people


def _alive(panel: _Panel) -> bool:
    return clock.now() - panel.touched_at < _TOKEN_SECONDS


async def _delete(table: Table, panel: _Panel) -> None:
    try:
        await panel.message.delete()
    except UNREACHABLE as error:
        log.debug("game %s: a panel was not removed: %s", table.id, cause(error))
