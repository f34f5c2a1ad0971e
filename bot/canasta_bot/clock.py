"""The time, in seconds since 1970."""

import discord


def now() -> float:
    # discord.py's clock is the one that a simulated Discord can move.
    return discord.utils.utcnow().timestamp()
