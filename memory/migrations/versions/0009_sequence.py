"""What keeps events in order, and waits at their length, when the clock is set back."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for table in ("actions", "arrivals", "outbox"):
        op.add_column(table, sa.Column("changed_at", sa.DateTime()))
    op.drop_index("arrivals_by_time", "arrivals")
    op.create_index("arrivals_in_order", "arrivals", ["tenant", "channel", "id"])
    op.add_column("thread_keys", sa.Column("after_arrival", sa.BigInteger(), nullable=False, server_default="0"))
    if latest := op.get_bind().scalar(sa.text("SELECT MAX(id) FROM arrivals")):
        op.execute(f"UPDATE thread_keys SET after_arrival = {latest} WHERE proposal_id IS NOT NULL")
        op.execute(f"INSERT INTO installation (name, value) VALUES ('arrivals', '{latest}')")
