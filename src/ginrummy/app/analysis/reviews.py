"""Reviews of finished rounds, played at a table or brought as a record."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, TypedDict

from annotated_types import Interval

from ginrummy.app.analysis.judgements import is_deciding
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Steps, Visitor
from ginrummy.app.refusals import ForbiddenError, NotFoundError, RefusalError
from ginrummy.app.scenes import Layout, Scene, Side, scene, spelled_layout
from ginrummy.app.storage.events import Help
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.live import LiveTable
from ginrummy.app.tables.lobby import NO_NAME
from ginrummy.app.tables.state import Origin, name_shown
from ginrummy.coach import Coach
from ginrummy.coach.labels import label
from ginrummy.coach.opponents import Styles, styles_of
from ginrummy.coach.positions import Position, states_of
from ginrummy.coach.reviews import is_judged
from ginrummy.coach.study import usual_form
from ginrummy.engine import Style
from ginrummy.melds.layouts import best_layout
from ginrummy.rules.actions import Action
from ginrummy.rules.formats.schedule import Players
from ginrummy.rules.records import Record, parse_records
from ginrummy.rules.records.record import bots_of
from ginrummy.rules.round import Round
from ginrummy.rules.view import Phase, StatedResult, points_to
from ginrummy.words import Saying, say


class ListedRound(TypedDict):
    number: int
    opponent: Saying
    isComputer: bool
    kind: str
    points: int
    """Negative if the opponent scored."""


class RecordedGame(TypedDict):
    names: list[Saying]
    """A name that the program made up is in the player's language."""
    rounds: list[list[ListedRound]]
    """By player."""


class ReviewFrame(TypedDict):
    scene: Scene
    theirs: Layout
    position: str | None
    """From the side of whoever is to draw or discard."""


class Decision(TypedDict):
    """A move where there was a choice. The page has each judged, as it needs them."""

    index: int
    side: Side
    action: str
    label: Saying
    help: list[Help]
    """What the player had been shown for this move."""
    doubt: float
    """Of the player's own, by the nets alone: its gap to the best of the others, which is below 0
    if it leads. It tells which to judge first, and is never shown.
    """


class RoundReview(TypedDict):
    frames: list[ReviewFrame]
    expected: list[float]
    decisions: list[Decision]
    dealt: str
    """The position at the end, by its deal: with all of the round's actions."""
    ownStyle: Style
    """The opponent's moves are judged against this."""
    madeForYou: list[int]
    """The moves of a stand-in or the clock, by index. They are not graded, and count as luck."""
    result: int
    oneSided: bool
    """The opponent's cards are unknown: `dealt` makes them up, and luck includes their play."""


@dataclass(frozen=True)
class Reviews:
    _host: Host
    _hub: Hub
    _coach: Coach

    @call("analysis.rounds", "maybe_guest")
    async def rounds(self, visitor: Visitor, code: str) -> list[ListedRound]:
        live, seat = await self._own_table(visitor, code)
        table = live.state

        def listed() -> list[ListedRound]:
            rounds = [(board.deal.number, board.players, board.round) for board in table.boards]
            names = [name_shown(each.name, each.bot) for each in table.seats]
            bots = [each.bot for each in table.seats]
            return _listed(rounds, seat, names, bots)

        return await self._host.work.run(visitor, listed)

    @call("analysis.review", "maybe_guest", large="reply")
    async def review(self, visitor: Visitor, code: str, deal: int) -> RoundReview:
        live, seat = await self._own_table(visitor, code)
        table, board = live.state, live.state.board_numbered(deal)
        if board is None or seat not in board.players or not board.round.is_over:
            raise NotFoundError(say("asking-own-rounds"))

        def steps() -> Steps[RoundReview]:
            place, styles = board.players.index(seat), table.styles_at(board)
            return (yield from self._reviewed(board.round, place, styles, board.origins))

        return await self._host.work.finish(visitor, steps())

    @call("analysis.read_record")
    async def read_upload(self, visitor: Visitor, file: str) -> list[RecordedGame]:
        """`file` holds game records, in Base64."""

        def steps() -> Steps[list[RecordedGame]]:
            games = []
            for record in parse_records(_contents(file)):
                games.append(_outline(record))
                yield
            return games

        return await self._host.work.finish(visitor, steps())

    @call("analysis.review_record", large="reply")
    async def review_upload(
        self,
        visitor: Visitor,
        file: str,
        game: int,
        round: Annotated[int, Interval(ge=0)],
        player: int,
    ) -> RoundReview:
        def steps() -> Steps[RoundReview]:
            for number, record in enumerate(parse_records(_contents(file))):
                yield
                rounds = record.rounds
                if number == game and round < len(rounds):
                    players, played = rounds[round]
                    if player in players:
                        styles = styles_of(bots_of(record), rounds, round)
                        place = players.index(player)
                        return (yield from self._reviewed(played, place, styles))
            raise NotFoundError(say("asking-no-such-round"))

        return await self._host.work.finish(visitor, steps())

    async def _own_table(self, visitor: Visitor, code: str) -> tuple[LiveTable, int]:
        table = await self._hub.find(visitor, code)
        seat = await self._hub.seat_of(table, visitor)
        if seat is None:
            raise ForbiddenError(say("asking-own-table"))
        return table, seat

    def _reviewed(
        self, played: Round, place: int, styles: Styles, origins: Sequence[Origin] = ()
    ) -> Steps[RoundReview]:
        """The round is over, so both hands may be shown at every move."""
        if played.result is None or played.unknown_seat == place:
            raise NotFoundError(
                say("asking-cards-unknown" if played.result else "asking-round-not-over")
            )
        review: RoundReview = {
            "frames": [],
            "expected": [],
            "decisions": [],
            "dealt": str(Position.of(played, opponent=styles[1 - place])),
            "ownStyle": styles[place],
            "oneSided": played.unknown_seat is not None,
            "madeForYou": [],
            "result": points_to(played.result, place),
        }
        for index, now in enumerate(states_of(played)):
            review["frames"].append(_frame(now, place, styles))
            worth = self._coach.engine.value(now.view(place), styles[1 - place])
            review["expected"].append(round(worth.points, 1))
            origin = origins[index] if index < len(origins) and now.turn == place else None
            if origin and origin.by != "person":
                review["madeForYou"].append(index)
            elif is_judged(now):
                decision = self._decision(now, played.actions[index], place, styles[1 - now.turn])
                review["decisions"].append(
                    {**decision, "help": sorted(origin.help if origin else ())}
                )
            yield
        return review

    def _decision(self, now: Round, action: Action, place: int, opponent: Style) -> Decision:
        view, doubt = now.view(now.turn), 0.0
        action = usual_form(view, action)
        if now.turn == place:
            study = self._coach.study(view, opponent)
            rival = next(move for move in study.glanced if move.action != action)
            doubt = rival.equity - study.first_opinion(action).equity
        return {
            "index": len(now.actions),
            "side": 0 if now.turn == place else 1,
            "action": str(action),
            "label": label(view, action),
            "help": [],
            "doubt": round(doubt, 1),
        }


def _frame(state: Round, place: int, styles: Styles) -> ReviewFrame:
    view = state.view(place)
    theirs = state.hands[1 - place] if state.unknown_seat is None else view.opponent_known
    mover = view if state.turn == state.unknown_seat else state.view(state.turn)
    if isinstance(view.result, StatedResult):  # There are no hands to lay out.
        view = replace(view, phase=Phase.DRAW, turn=1 - place, result=None)
    return {
        "scene": scene(view),
        "theirs": spelled_layout(best_layout(theirs)),
        "position": str(Position.seen(mover, styles[1 - state.turn]))
        if is_deciding(mover)
        else None,
    }


def _contents(file: str) -> bytes:
    try:
        return base64.b64decode(file)
    except ValueError:
        # Not for players: no page sends this.
        raise RefusalError("That message is malformed: the file is not in Base64.") from None


def _outline(record: Record) -> RecordedGame:
    names = list(record.names)
    rounds = [(number, *seated) for number, seated in enumerate(record.rounds)]
    listed = [_listed(rounds, n, names, bots_of(record)) for n in range(len(names))]
    return {"names": _shown(names, bots_of(record)), "rounds": listed}


def _shown(names: Sequence[str], bots: Sequence[str | None]) -> list[Saying]:
    """A lone person with no name is "You", as at their table and in the terminal."""
    is_solo = sum(not bot for bot in bots) == 1

    def shown(number: int, name: str) -> Saying:
        # Not for players: these are how game files spell a player who has no name.
        if name == "You" or (name == NO_NAME and is_solo):
            return say("common-you")
        if name == f"Player {number}":  # Not for players: likewise.
            return say("asking-numbered-player", number=number)
        return say("common-guest") if name == NO_NAME else say("asking-name", name=name)

    return [shown(number, name) for number, name in enumerate(names, 1)]


def _listed(
    rounds: Sequence[tuple[int, Players, Round]],
    player: int,
    names: Sequence[str],
    bots: Sequence[str | None],
) -> list[ListedRound]:
    """The player's finished ones, if their cards are known."""
    found: list[ListedRound] = []
    shown = _shown(names, bots)
    for number, players, played in rounds:
        if player in players and (result := played.result):
            place = players.index(player)
            if place == played.unknown_seat:
                continue
            points = points_to(result, place)
            other = players[1 - place]
            found.append(
                {
                    "number": number,
                    "opponent": shown[other],
                    "isComputer": bool(bots[other]),
                    "kind": result.kind,
                    "points": points,
                }
            )
    return found
