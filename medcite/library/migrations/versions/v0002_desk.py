"""The duty desk and its outbox, marks on answers, and corrections made on the page."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("versions", sa.Column("found_at", sa.Text))
    op.add_column("conversations", sa.Column("edits", sa.Integer, nullable=False, server_default="0"))
    op.add_column("conversations", sa.Column("contact", sa.LargeBinary))
    op.add_column("answers", sa.Column("helpful", sa.Boolean))
    op.create_table(
        "corrections",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("correction", sa.JSON, nullable=False),
        sa.Column("created_by", sa.Text, nullable=False),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.Column("withdrawn_at", sa.Float),
    )
    op.create_table(
        "cases",
        sa.Column("id", sa.Text, primary_key=True),
        _conversation_id(),
        sa.Column("answer_id", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.Column("claimed_by", sa.Text),
        sa.Column("claimed_at", sa.Float),
        sa.Column("closed_at", sa.Float, index=True),
        sa.Column("outcome", sa.Text),
        sa.Column("closing", sa.LargeBinary),
    )
    op.create_table(
        "staff_replies",
        sa.Column("id", sa.Text, primary_key=True),
        _conversation_id(),
        sa.Column("key_id", sa.Text, nullable=False),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.Column("text", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "staff_views",
        sa.Column("id", sa.Text, primary_key=True),
        _conversation_id(),
        sa.Column("key_id", sa.Text, nullable=False),
        sa.Column("place", sa.Text, nullable=False),
        sa.Column("created_at", sa.Float, nullable=False, index=True),
    )
    op.create_table(
        "outbox",
        sa.Column("case_id", sa.Text, sa.ForeignKey("cases.id"), primary_key=True),
        sa.Column("due_at", sa.Float, nullable=False),
        sa.Column("delivered", sa.Integer, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
    )


def _conversation_id() -> sa.Column[str]:
    return sa.Column(
        "conversation_id", sa.Text, sa.ForeignKey("conversations.id"), nullable=False, index=True
    )
