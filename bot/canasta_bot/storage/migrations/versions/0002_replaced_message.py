"""The table message that a newer one has replaced, until it has been deleted."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("games", sa.Column("replaced_message_id", sa.BigInteger()))
