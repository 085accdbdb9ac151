"""What a member may do to a result."""

from typing import Literal, TypeAlias

from ginrummy.community.clubs.access import Visit
from ginrummy.community.clubs.season.games import KeptGame
from ginrummy.community.clubs.season.history import Points

ResultRight: TypeAlias = Literal["agree", "dispute", "correct", "uphold", "strike_out"]


def rights(visit: Visit, game: KeptGame) -> list[ResultRight]:
    history, me = game.history, visit.me
    is_player, objects = me.number in game.players, me.number in history.objections
    counts = not history.is_struck_out
    is_own = counts and history.author == me.number and is_open_to_members(visit, game)
    is_untouched = all(each.by == me.number for each in history.lines)
    may: dict[ResultRight, bool] = {
        "agree": objects or (is_player and not game.table and not history.has_answered(me.number)),
        "dispute": is_player and counts and not (game.table or objects or is_own),
        "correct": me.is_organiser or is_own,
        "uphold": me.is_organiser and bool(history.objections),
        "strike_out": counts and (me.is_organiser or (is_own and is_untouched)),
    }
    return [right for right, holds in may.items() if holds and visit.club.closed_at is None]


def acceptable(visit: Visit, game: KeptGame) -> list[Points]:
    """The disputing scores that the member may make the result. A player may take the other's."""
    offered = game.history.objections
    if not visit.me.is_organiser:
        may = visit.by in game.players and is_open_to_members(visit, game)
        offered = {by: offered[by] for by in offered if may and by != visit.by}
    is_open = visit.club.closed_at is None
    return list(dict.fromkeys(each for each in offered.values() if each and is_open))


def is_open_to_members(visit: Visit, game: KeptGame) -> bool:
    return game.season == visit.club.season and not (game.table or game.is_past)
