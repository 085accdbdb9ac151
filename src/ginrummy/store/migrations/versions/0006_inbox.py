"""inbox"""

revision = "0006inbox"
down_revision = "0006"


def upgrade() -> None:
    pass
