"""Keeps requests under Discord's global limit. discord.py only reacts once it has been passed."""

import asyncio
import time
from collections import deque

import aiohttp

# Discord allows 50. The rest is for requests that the network bunches together.
REQUESTS_A_SECOND = 40


class Throttle:
    def __init__(self, share: float) -> None:
        """`share` is this process's part of the bot's one allowance."""
        self._allowance = max(int(REQUESTS_A_SECOND * share), 1)
        self._starts: deque[float] = deque(maxlen=self._allowance)
        self._queue = asyncio.Lock()
        self.hook = aiohttp.TraceConfig()
        self.hook.on_request_start.append(self._before_request)

    @property
    def is_busy(self) -> bool:
        """Half the allowance went in the last second."""
        half = self._allowance // 2 + 1
        return len(self._starts) >= half and time.monotonic() - self._starts[-half] < 1

    async def _before_request(
        self, _session: object, _context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if "/interactions/" in request.url.path or "/webhooks/" in request.url.path:
            return
        async with self._queue:
            if len(self._starts) == self._allowance:
                await asyncio.sleep(self._starts[0] + 1 - time.monotonic())
            self._starts.append(time.monotonic())
