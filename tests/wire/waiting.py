"""Waiting for a condition without polling."""

import asyncio

# Generous for a busy machine.
PATIENT_SECONDS = 60


async def wait_until(condition, changed, seconds=PATIENT_SECONDS):
    """The first true value of `condition`, asked whenever `changed` is set; or TimeoutError."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):
            changed.clear()
            await changed.wait()
    return value
