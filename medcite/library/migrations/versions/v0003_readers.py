"""Each version names the readers that made it. Those already stored name none, and are to be read again."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("versions", sa.Column("readers", sa.Text))
