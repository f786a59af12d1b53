"""Names the column for what a turn saw by what it holds."""

from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.alter_column("turns", "scene", new_column_name="snapshot")
