"""From the points lost in rounds to a rating, and to the themes that they were lost on."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TypedDict

from ginrummy.app.tables.ladder import Scale

ROUNDS_NEEDED = 30
"""By then the usual margin is under 100 points, a quarter of the whole ladder."""
LOWEST = 400
_HALF_LIFE = 50
"""In rounds."""
_ROUNDS_OF_USUAL_SPREAD = 5
"""A few rounds say little of a player's own spread, so so many of the ladder's are mixed in."""
_Z = 1.96


class Estimate(TypedDict):
    rating: int
    margin: int
    """Half of the 95% interval."""


class Performance(TypedDict):
    """How well some rounds were played, whatever the cards did."""

    rounds: int
    pointsLost: float
    """In a round."""
    playedLike: int


class Mark(TypedDict):
    """One rated round. It is stored, so that a later model or scale does not change it."""

    share: float
    """Of the seat's decisions, those that the player made unaided."""
    lost: float
    """By those decisions."""
    themes: dict[str, float]
    rating: float


def rating_of(lost: float, scale: Scale) -> float:
    return scale["flawless"] - scale["per_point"] * lost


def estimates(marks: Iterable[Mark], scale: Scale) -> Iterator[Estimate]:
    """The rating after each round, from the oldest. It is a mean in which old rounds fade."""
    fade = 0.5 ** (1 / _HALF_LIFE)
    weight = total = squares = weight_squares = 0.0
    for mark in marks:
        share, rating = mark["share"], mark["rating"]
        weight, total = fade * weight + share, fade * total + share * rating
        squares = fade * squares + share * rating**2
        weight_squares = fade**2 * weight_squares + share**2
        mean, usual = total / weight, _ROUNDS_OF_USUAL_SPREAD
        variance = (squares - total * mean + usual * scale["spread"] ** 2) / (weight + usual)
        error = math.sqrt(max(variance, 0) * weight_squares / weight**2 + scale["error"] ** 2)
        yield {"rating": round(max(mean, LOWEST)), "margin": round(_Z * error)}


def performance(marks: Sequence[Mark]) -> Performance | None:
    if not marks:
        return None
    weight = sum(mark["share"] for mark in marks)
    rating = sum(mark["share"] * mark["rating"] for mark in marks) / weight
    return {
        "rounds": len(marks),
        "pointsLost": round(sum(mark["lost"] for mark in marks) / weight, 1),
        "playedLike": round(max(rating, LOWEST)),
    }


def losses_by_theme(marks: Sequence[Mark]) -> dict[str, float]:
    """In a round."""
    weight = sum(mark["share"] for mark in marks)
    totals: Counter[str] = Counter()
    for mark in marks:
        totals.update(mark["themes"])
    return {theme: round(lost / weight, 2) for theme, lost in totals.items()}
