"""Tables, their seats, their records, and the receipts for their moves."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("invite", sa.Text, nullable=False, unique=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("scenario", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("names", sa.Text, nullable=False),
        sa.Column("seed", sa.Text),
        sa.Column("pace", sa.Double, nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("bot", sa.Text),
        sa.Column("token_hash", sa.Text),
        sa.Column("is_host", sa.Boolean, nullable=False),
    )
    op.create_table(
        "records",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("sequence", sa.Integer, primary_key=True),
        sa.Column("time", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("prompt", sa.Text),
        sa.Column("answer", sa.Text),
        sa.Column("drawn", sa.Text, nullable=False),
        sa.Column("log", sa.Text, nullable=False),
        sa.Column("undoes", sa.Integer),
        sa.Column("keyframe", sa.Text),
        sa.Column("delta", sa.Text, nullable=False),
    )
    op.create_table(
        "receipts",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("key_hash", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
    )
