"""Plays of one deal, cut into turns so that they can be stepped through side by side."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypedDict

from ginrummy.app.scenes import CardName, Layout, Move, latest_moves, scene, spelled_layout
from ginrummy.app.tables.state import HOST
from ginrummy.coach.positions import states_of
from ginrummy.melds.layouts import best_layout
from ginrummy.rules.actions import Verb
from ginrummy.rules.round import Round
from ginrummy.rules.view import points_to


class DuplicateTurn(TypedDict):
    moves: list[Move]
    """The computer's, and then the entrant's up to their discard. There are none in the deal."""
    hand: Layout
    theirs: Layout
    """The computer's. Both are as the moves leave them."""
    top: CardName | None
    """Of the pile."""


class DuplicatePlay(TypedDict):
    member: int
    turns: list[DuplicateTurn]
    """The first is the deal."""
    ending: str
    points: int


class DuplicateComparison(TypedDict):
    plays: list[DuplicatePlay]
    parted: int | None
    """The first turn in which two plays differ."""


def compared(rounds: Sequence[tuple[int, Round]]) -> DuplicateComparison:
    """Of one member's finished round, or two."""
    plays = [_play(member, played) for member, played in rounds]
    first, last = plays[0], plays[-1]
    pairs = enumerate(zip(first["turns"], last["turns"], strict=False))
    parted = next((n for n, (one, other) in pairs if one["moves"] != other["moves"]), None)
    if parted is None and first["points"] != last["points"]:
        parted = len(first["turns"]) - 1  # In the melds that were shown, or in laying off.
    return {"plays": plays, "parted": parted}


def _play(member: int, played: Round) -> DuplicatePlay:
    dealt, *later = states_of(played)
    discards = [
        now
        for now in later
        if not now.is_over and (now.moves[-1].seat, now.moves[-1].verb) == (HOST, Verb.DISCARD)
    ]
    turns = [_turn(before, now) for before, now in pairwise([dealt, dealt, *discards, played])]
    assert played.result
    ending, points = played.result.kind, points_to(played.result, HOST)
    return {"member": member, "turns": turns, "ending": ending, "points": points}


def _turn(before: Round, now: Round) -> DuplicateTurn:
    view = now.view(HOST)
    hands = [spelled_layout(best_layout(now.hands[seat])) for seat in (HOST, 1 - HOST)]
    if (shown := scene(view)["result"]) and shown["kind"] != "draw":
        hands = [shown["knockerHand"], shown["defenderHand"]][:: -1 if shown["knocker"] else 1]
    return {
        "moves": latest_moves(view, len(now.moves))[len(before.moves) :],
        "hand": hands[0],
        "theirs": hands[1],
        "top": str(view.pile[-1]) if view.pile else None,
    }
