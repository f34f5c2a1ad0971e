"""Games, their records, and each server's standings."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "appearances",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("rating_after", sa.Integer()),
        sa.PrimaryKeyConstraint("guild_id", "user_id", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("open_channel_id", sa.BigInteger()),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("computer_to_act", sa.Boolean(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("counted_from", sa.Double()),
        sa.Column("message_id", sa.BigInteger()),
        sa.Column("shown_version", sa.Integer(), server_default="0", nullable=False),
        sa.Column("sheets_posted", sa.Integer(), server_default="0", nullable=False),
        sa.Column("pinged_wait", sa.Integer()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("games_by_channel", "games", ["open_channel_id"], unique=True)
    op.create_index("games_by_due", "games", ["due_at"])
    op.create_index("games_by_server", "games", ["guild_id", "open_channel_id"])
    op.create_index(
        "games_with_work",
        "games",
        ["id"],
        sqlite_where=sa.text("shown_version < version OR computer_to_act"),
        postgresql_where=sa.text("shown_version < version OR computer_to_act"),
    )
    op.create_table(
        "moves",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("step", sa.Integer(), nullable=False),
        sa.Column("round_number", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("move", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("game_id", "step"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "notes",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_table(
        "players",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("preferences", sa.Text(), server_default="{}", nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "user_id"),
    )
    op.create_table(
        "results",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("result", sa.Text(), nullable=False),
        sa.Column("void", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "number"),
    )
    op.create_index("results_by_game", "results", ["game_id"], unique=True)
    op.create_table(
        "rounds",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("first_seat", sa.Integer(), nullable=False),
        sa.Column("deck", sa.Text(), nullable=False),
        sa.Column("salt", sa.Text(), nullable=False),
        sa.Column("result", sa.Text()),
        sa.PrimaryKeyConstraint("game_id", "number"),
    )
    op.create_table(
        "servers",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("games_finished", sa.Integer(), server_default="0", nullable=False),
        sa.Column("season", sa.Integer(), server_default="1", nullable=False),
        sa.Column("settings", sa.Text(), server_default="{}", nullable=False),
        sa.PrimaryKeyConstraint("guild_id"),
    )
    op.create_table(
        "standings",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("first", sa.BigInteger(), nullable=False),
        sa.Column("second", sa.BigInteger(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("best_game", sa.Integer(), nullable=False),
        sa.Column("piles_taken", sa.Integer(), nullable=False),
        sa.Column("times_out", sa.Integer(), nullable=False),
        sa.Column("natural_canastas", sa.Integer(), nullable=False),
        sa.Column("mixed_canastas", sa.Integer(), nullable=False),
        sa.Column("canastas", sa.Integer(), nullable=False),
        sa.Column("rated_games", sa.Integer(), nullable=False),
        sa.Column("rating", sa.Integer(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("win_rate", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "board", "first", "second"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "standings_by_best_game", "standings", ["guild_id", "board", "best_game", "first", "second"]
    )
    op.create_index(
        "standings_by_canastas", "standings", ["guild_id", "board", "canastas", "first", "second"]
    )
    op.create_index(
        "standings_by_rating", "standings", ["guild_id", "board", "rating", "first", "second"]
    )
    op.create_index("standings_by_second", "standings", ["guild_id", "board", "second"])
    op.create_index(
        "standings_by_win_rate", "standings", ["guild_id", "board", "win_rate", "first", "second"]
    )
    op.create_index(
        "standings_by_wins", "standings", ["guild_id", "board", "wins", "first", "second"]
    )
