"""A count of the times that the store was changed under its servers."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table("epochs", sa.Column("epoch", sa.Integer, primary_key=True, autoincrement=False))
    op.execute("INSERT INTO epochs VALUES (0)")
