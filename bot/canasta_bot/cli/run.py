"""`canasta run`: log in, say how to invite the bot, and serve until stopped."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from canasta_bot.client import CanastaBot
from canasta_bot.delivery.permissions import invite_link
from canasta_bot.delivery.reply import cause
from canasta_bot.problems import SetupProblem
from canasta_bot.settings import Settings, load_settings

log = logging.getLogger(__name__)

_WHERE = "https://discord.com/developers/applications, under your application, Bot, Reset Token"


def run_bot() -> None:
    settings = load_settings()
    token = token_from(settings)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("alembic").setLevel(logging.WARNING)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(settings, token))


def token_from(settings: Settings) -> str:
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise SetupProblem(
            "DISCORD_TOKEN is not set. Put DISCORD_TOKEN=your-token in a file named .env here, "
            f"or in the environment.\nGet the token at {_WHERE}.\n"
            "To play without one, run: canasta demo"
        )
    if not token.isascii() or not token.isprintable() or " " in token:
        raise SetupProblem(
            "DISCORD_TOKEN holds a space or a character that no token has. "
            f"Copy it again from {_WHERE}."
        )
    return token


async def _serve(settings: Settings, token: str) -> None:
    serving = asyncio.current_task()
    if serving:
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    try:
        async with CanastaBot(settings) as bot:
            await bot.login(token)
            print(f"Invite the bot to a server: {invite_link(bot.application_id or 0)}", flush=True)
            await bot.connect()
    except asyncio.CancelledError:
        log.info("Stopped")
    except discord.LoginFailure:
        raise SetupProblem(f"Discord rejected DISCORD_TOKEN. Get a new one at {_WHERE}.") from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise SetupProblem(
            f"Discord could not be reached ({cause(error)}). Check the network and try again."
        ) from None
