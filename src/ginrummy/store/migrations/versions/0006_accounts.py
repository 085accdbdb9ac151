"""accounts"""

revision = "0006accounts"
down_revision = "0006people"


def upgrade() -> None:
    pass
