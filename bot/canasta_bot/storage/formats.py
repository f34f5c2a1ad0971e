"""Telling whose a database is and of which version, and bringing it up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from canasta_bot.problems import SetupProblem

_MIGRATIONS = Path(__file__).with_name("migrations")
_IN_EVERY_FORMAT = {"alembic_version", "games", "moves", "standings"}


def stored_format(connection: Connection, name: str) -> str | None:
    """None if the database is empty. Raises SetupProblem if this version must not touch it."""
    tables = set(inspect(connection).get_table_names())
    if not tables:
        return None
    if not tables >= _IN_EVERY_FORMAT:
        raise SetupProblem(
            f"{name} holds another program's tables, and was left as it is. "
            "Point DATABASE_URL at a database for this bot alone."
        )
    stored = MigrationContext.configure(connection).get_current_revision()
    scripts = ScriptDirectory.from_config(_config(connection))
    if stored not in {script.revision for script in scripts.walk_revisions()}:
        raise SetupProblem(
            f"{name} was written by a newer version of canasta-bot (format {stored}; this one "
            f"reads up to {scripts.get_current_head()}). Upgrade the bot, or restore a backup."
        )
    return stored


def migrate(connection: Connection) -> None:
    command.upgrade(_config(connection), "head")


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config
