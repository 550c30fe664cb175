"""Lent seats, a table's affairs and clocks, and each person's memos."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("seatings", sa.Column("person", sa.Integer, nullable=False, server_default="0"))
    op.add_column("seatings", sa.Column("lenders", sa.Text, nullable=False, server_default="[]"))
    op.add_column("records", sa.Column("rolled", sa.Text, nullable=False, server_default="[]"))
    op.execute("UPDATE seatings SET person = serial WHERE token_hash IS NOT NULL")
    op.create_table(
        "affairs",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("serial", sa.Integer, primary_key=True),
        sa.Column("limit", sa.Text),
        sa.Column("motion", sa.Text),
        sa.Column("is_archived", sa.Boolean, nullable=False),
    )
    op.create_table(
        "clocks",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("next_due", sa.Double, nullable=False, index=True),
        sa.Column("due", sa.Text, nullable=False),
    )
    op.create_table(
        "memos",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("person", sa.Integer, primary_key=True),
        sa.Column("topic", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
