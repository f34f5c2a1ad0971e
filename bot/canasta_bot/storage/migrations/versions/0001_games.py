"""Games, their rounds and their moves."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("open_channel_id", sa.BigInteger),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("shown_version", sa.Integer, nullable=False, server_default="0"),
        sa.Column("sheets_posted", sa.Integer, nullable=False, server_default="0"),
        sa.Column("pinged_step", sa.Integer),
    )
    op.create_index("games_by_channel", "games", ["open_channel_id"], unique=True)
    op.create_index("games_by_due", "games", ["due_at"])
    behind = sa.text("shown_version < version")
    op.create_index(
        "games_not_shown", "games", ["id"], sqlite_where=behind, postgresql_where=behind
    )
    op.create_table(
        "rounds",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("first_seat", sa.Integer, nullable=False),
        sa.Column("deck", sa.Text, nullable=False),
        sa.Column("result", sa.Text),
    )
    op.create_table(
        "moves",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("step", sa.Integer, primary_key=True),
        sa.Column("round_number", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("move", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "notes",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
