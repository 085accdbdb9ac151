"""A rating for a player who has not played."""

from ginrummy.app.rating.estimates import ROUNDS_NEEDED
from ginrummy.app.storage import Note


def rounds_rated(rating):
    mark = {"share": 1, "lost": 0, "themes": {}, "rating": rating}
    return [Note("round", f"{n:012d}-{n:08x}", 0, mark) for n in range(ROUNDS_NEEDED)]
