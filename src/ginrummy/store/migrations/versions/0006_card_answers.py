"""card_answers"""

revision = "0006card_answers"
down_revision = "0006seeks"


def upgrade() -> None:
    pass
