"""Cards sent by link answer back: their sender sees what each friend made of them."""

from ginrummy.community.card_answers.answers import Answers
from ginrummy.community.card_answers.marks import Marks
from ginrummy.community.card_answers.tries import Tries
from ginrummy.community.commons import Commons


def features(commons: Commons) -> list[object]:
    return [Marks(commons), Tries(commons), Answers(commons)]
