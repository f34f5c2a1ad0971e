"""A log that holds no token and no hidden card."""

import logging
import re
import sqlite3
import traceback
from typing import Any

import aiohttp
import discord
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError

_TOKEN_IN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
# Any other error's text may quote a value, such as the card that was not found.
_SAFE_TO_QUOTE = (
    *(OSError, sqlite3.Error, SQLAlchemyError),
    *(aiohttp.ClientError, discord.HTTPException, discord.ConnectionClosed),
    *(AttributeError, ImportError, NameError, TypeError),
)


def start_logging(level_name: str, token: str) -> None:
    level = logging.getLevelNamesMapping()[level_name]
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token))
    # Below these levels, libraries log what they send and store.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler])
    logging.getLogger("discord").setLevel(max(level, logging.INFO))
    for package in ("canasta_bot", "canasta_cogs"):
        logging.getLogger(package).setLevel(level)


class DiscreetFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another formatter may have left its own
        text = super().format(record).replace(self._token, "[token]")
        return _TOKEN_IN_ADDRESS.sub(r"\1[token]", text)

    def formatException(self, exc_info: Any) -> str:
        chain: list[BaseException] = []
        error = exc_info[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ if error.__suppress_context__ else error.__context__
        return "\nWhich led to:\n".join(map(_traceback, reversed(chain)))


def _traceback(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    last_line = type(error).__name__
    if isinstance(error, ValidationError):
        faults = (f"{'.'.join(map(str, e['loc']))} ({e['type']})" for e in error.errors())
        last_line += f": {error.title}: {', '.join(faults)}"
    elif isinstance(error, _SAFE_TO_QUOTE):
        # PostgreSQL quotes the row on a later line.
        last_line += ": " + str(error).partition("\n")[0]
    return f"Traceback (most recent call last):\n{frames}{last_line}"
