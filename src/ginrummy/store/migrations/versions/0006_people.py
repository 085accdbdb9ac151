"""people"""

revision = "0006people"
down_revision = "0006notifications"


def upgrade() -> None:
    pass
