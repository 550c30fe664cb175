"""Seats that change hands, and a referee's pictures."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "seatings",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("serial", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("bot", sa.Text),
        sa.Column("token_hash", sa.Text),
        sa.Column("is_host", sa.Boolean, nullable=False),
        sa.Column("is_empty", sa.Boolean, nullable=False),
    )
    op.execute(
        "INSERT INTO seatings (table_id, serial, number, name, bot, token_hash, is_host, is_empty) "
        "SELECT table_id, ROW_NUMBER() OVER (PARTITION BY table_id ORDER BY number), "
        "number, name, bot, token_hash, is_host, FALSE FROM seats"
    )
    op.drop_table("seats")
    op.create_table(
        "pictures",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("media_type", sa.Text, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
