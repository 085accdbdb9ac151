"""Help during a game, puzzles, and the position analyser."""

from datetime import date
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ginrummy.bots.styles import Style, against
from ginrummy.cards import parse_cards
from ginrummy.errors import OutOfTurnError
from ginrummy.server import coaching
from ginrummy.server.context import MaybeGuest, TheAnalyst, TheHub
from ginrummy.server.refusals import ForbiddenError
from ginrummy.server.scene import Json, card_names, scene
from ginrummy.server.tables.referee import StaleMoveError

router = APIRouter(prefix="/api")


class Attempt(BaseModel):
    action: str = Field(max_length=200)


class HelpRequest(BaseModel):
    ply: int
    action: str = Field("", max_length=200)
    """The move for the tutor to judge."""


class Retry(Attempt):
    position: coaching.StatedPosition


class TypedPosition(BaseModel):
    hand: str = Field(max_length=500)
    pile: str = Field("", max_length=1000)
    took: str = Field("", max_length=500)
    taken: str = Field("", max_length=30)
    rules: str = Field("standard", max_length=500)
    upcard: str = Field("", max_length=30)
    scores: tuple[int, int] = (0, 0)
    opponent: Style = Style.QUICK


@router.post("/tables/{code}/help/{kind}")
async def help_at_table(
    code: str,
    kind: Literal["hint", "aids", "tutor"],
    request: HelpRequest,
    guest: MaybeGuest,
    hub: TheHub,
    analyst: TheAnalyst,
) -> Json:
    table = await hub.find(code)
    seat = await hub.seat_of(table, guest)
    await table.catch_up(request.ply)
    if seat is None or not table.state.allows_help:
        raise ForbiddenError("Hints and aids are off at this table unless every player agrees.")
    board = table.state.board_of(seat)
    # The browser shows a bot's moves slowly, so it may ask about a moment that has passed.
    moments = (
        {step.ply: step.before for step in board.steps} | {board.ply: board.round} if board else {}
    )
    if board is None or request.ply not in moments:
        raise StaleMoveError("The table has changed. Please ask again.")
    place, where = board.players.index(seat), coaching.RoundInGame.at(table.state, board)
    seen = moments[request.ply].view(place)
    if kind != "aids" and not seen.legal_actions:
        raise OutOfTurnError("It isn't your turn, so there is nothing to decide.")

    def answer() -> Json:
        view = against(seen, where.styles[1 - place])
        if kind == "tutor":
            return coaching.judgement(view, request.action)
        if kind == "aids":
            return coaching.aids(view, where.names[board.players[1 - place]])
        return coaching.hint(view)

    return await analyst.run(answer)


@router.get("/puzzles")
async def puzzles(analyst: TheAnalyst, day: date | None = None) -> Json:
    return await analyst.run(lambda: coaching.puzzle_list(day or date.today()))


@router.get("/puzzles/{puzzle_id}")
async def puzzle(puzzle_id: str, analyst: TheAnalyst) -> Json:
    return await analyst.run(lambda: coaching.puzzle_question(puzzle_id))


@router.post("/puzzles/{puzzle_id}")
async def answer_puzzle(puzzle_id: str, attempt: Attempt, analyst: TheAnalyst) -> Json:
    return await analyst.run(lambda: coaching.puzzle_answer(puzzle_id, attempt.action))


@router.post("/retry/question")
async def retry_question(position: coaching.StatedPosition, analyst: TheAnalyst) -> Json:
    return await analyst.run(lambda: coaching.question(position.view()))


@router.post("/retry/answer")
async def retry_answer(retry: Retry, analyst: TheAnalyst) -> Json:
    return await analyst.run(lambda: coaching.answer(retry.position.view(), retry.action))


@router.post("/analyse/cards")
async def read_cards(typed: TypedPosition) -> Json:
    places = {"hand": typed.hand, "pile": typed.pile, "took": typed.took}
    return {place: card_names(parse_cards(text)) for place, text in places.items()}


@router.post("/analyse")
async def analyse(typed: TypedPosition, analyst: TheAnalyst) -> Json:
    def ranked() -> Json:
        from ginrummy.coach import typed_view

        view = typed_view(
            typed.hand,
            typed.pile,
            typed.took,
            just_taken=typed.taken.strip() or None,
            rules=typed.rules,
            scores=typed.scores,
            upcard=typed.upcard.strip() or None,
            opponent=typed.opponent,
        )
        return {"scene": scene(view), "moves": coaching.ranked_moves(view)}

    return await analyst.run(ranked)
