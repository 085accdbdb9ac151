"""What it is worth to expect the right kind of opponent, and how soon the coach tells them apart.

Run: uv run python benchmarks/coach_opponents.py [ROUNDS for each match]
"""

import sys
from itertools import chain, count, islice

import numpy as np

from ginrummy import Round, make_bot
from ginrummy.coach import Style, against, styles_in
from ginrummy.coach.self_play import play_rounds

ROUNDS_SEEN = (1, 3, 6, 12)
STRANGERS = 150


def points_won(opponent: str, expected: Style, deal: int) -> int:
    """By the coach's nets without search, which is what `expert` plays."""
    nets, other = make_bot("expert"), make_bot(opponent)
    played = Round.deal(seed=f"opponents/{deal}", dealer=deal % 2)
    while not played.is_over:
        view = played.view(played.turn)
        move = other.choose(view) if played.turn else nets.choose(against(view, expected))
        played = played.apply(move).defended()
    return played.result.points * (-1 if played.result.winner else 1)


def worth(opponent: str, rounds: int) -> None:
    quick, patient = (
        np.array([points_won(opponent, style, deal) for deal in range(rounds)]) for style in Style
    )
    margin = 1.96 * (quick - patient).std(ddof=1) / rounds**0.5
    print(
        f"{opponent:9} {rounds} rounds: expecting quick {quick.mean():+.2f}, patient "
        f"{patient.mean():+.2f}, difference {(quick - patient).mean():+.2f} ± {margin:.2f}",
        flush=True,
    )


def recognition(opponent: str) -> None:
    """The bot plays `club` under another name, so that only its showdowns can give it away."""
    games = (play_rounds(("club", opponent), f"strangers/{game}") for game in count())
    rounds, called_patient = chain.from_iterable(games), np.zeros(len(ROUNDS_SEEN))
    for _ in range(STRANGERS):
        seen = [((0, 1), played) for played in islice(rounds, ROUNDS_SEEN[-1] + 1)]
        called_patient += [styles_in("AB", seen, n)[1] is Style.PATIENT for n in ROUNDS_SEEN]
    shares = zip(ROUNDS_SEEN, called_patient / STRANGERS, strict=True)
    print(f"{opponent:9} called patient", ", ".join(f"after {n}: {s:.0%}" for n, s in shares))


def main() -> None:
    for opponent in ("casual", "club", "expert", "veteran"):
        recognition(opponent)
    for opponent in ("beginner", "club", "expert"):
        worth(opponent, int(sys.argv[1]) if len(sys.argv) > 1 else 4000)


if __name__ == "__main__":
    main()
