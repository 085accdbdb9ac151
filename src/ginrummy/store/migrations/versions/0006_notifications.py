"""notifications"""

revision = "0006notifications"
down_revision = "0006inbox"


def upgrade() -> None:
    pass
