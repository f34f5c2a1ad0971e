"""The tables as the newest migration leaves them."""

from sqlalchemy import BigInteger, Column, Double, Index, Integer, MetaData, Table, Text

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    # Null once the game is over, which frees the channel.
    Column("open_channel_id", BigInteger),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    # When the bot next has to act by itself.
    Column("due_at", Double),
    Column("message_id", BigInteger),
    Column("shown_version", Integer, nullable=False, server_default="0"),
    Column("sheets_posted", Integer, nullable=False, server_default="0"),
    Column("pinged_step", Integer),
    Index("games_by_channel", "open_channel_id", unique=True),
    Index("games_by_due", "due_at"),
)
Index(
    "games_not_shown",
    games.c.id,
    sqlite_where=games.c.shown_version < games.c.version,
    postgresql_where=games.c.shown_version < games.c.version,
)

rounds = Table(
    "rounds",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("first_seat", Integer, nullable=False),
    Column("deck", Text, nullable=False),
    Column("result", Text),
)

moves = Table(
    "moves",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("step", Integer, primary_key=True),
    Column("round_number", Integer, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("move", Text, nullable=False),
    sqlite_with_rowid=False,
)

notes = Table(
    "notes",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
