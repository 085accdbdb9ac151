"""seeks"""

revision = "0006seeks"
down_revision = "0006accounts"


def upgrade() -> None:
    pass
