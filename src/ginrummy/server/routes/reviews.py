"""Looking back: reviews of rounds, played here or brought as a record, and a guest's history."""

import asyncio
from itertools import islice

from fastapi import APIRouter
from pydantic import Base64Bytes, BaseModel, Field

from ginrummy.rules.options import Rules
from ginrummy.rules.records import Record, parse_records
from ginrummy.rules.round import Round
from ginrummy.rules.wording import rules_name
from ginrummy.server import coaching
from ginrummy.server.context import MaybeGuest, Reviews, TheAnalyst, TheHub
from ginrummy.server.refusals import ForbiddenError, NotFoundError
from ginrummy.server.scene import Json
from ginrummy.server.tables.hub import Hub
from ginrummy.server.tables.live import LiveTable
from ginrummy.server.tables.state import Board
from ginrummy.store.tables import Listing

router = APIRouter(prefix="/api")

GAMES_IN_HISTORY = 200


class Upload(BaseModel):
    file: Base64Bytes


class UploadedRound(Upload):
    game: int = Field(ge=0, lt=10_000)
    round: int = Field(ge=0)
    player: int


@router.get("/tables/{code}/review")
async def rounds_to_review(code: str, guest: MaybeGuest, hub: TheHub) -> Json:
    table, seat, boards = await _own_finished_boards(hub, code, guest)
    names = [each.name for each in table.state.seats]
    return {
        "rounds": [_listed_round(b.deal.number, b.players, b.round, seat, names) for b in boards]
    }


@router.get("/tables/{code}/review/{deal}")
async def review_round(
    code: str, deal: int, guest: MaybeGuest, hub: TheHub, analyst: TheAnalyst, reviews: Reviews
) -> Json:
    table, seat, boards = await _own_finished_boards(hub, code, guest)
    board = next((each for each in boards if each.deal.number == deal), None)
    if board is None:
        raise NotFoundError("You can review only your own rounds, once they are over.")
    where = coaching.RoundInGame.at(table.state, board)
    review = await analyst.run(lambda: coaching.round_review(where, seat), is_long=True)
    findings = {
        "version": 1,
        "pointsLost": abs(review["split"]["skill"]),
        "habits": review["habits"],
        "mistakes": [each["position"] for each in review["decisions"] if each["costly"]],
    }
    await asyncio.to_thread(reviews.keep, table.id, deal, seat, findings)
    return review


@router.post("/records")
async def read_upload(upload: Upload, analyst: TheAnalyst) -> Json:
    def outline(record: Record) -> Json:
        names = list(record.names)
        by_player = [
            [
                _listed_round(number, players, played, player, names)
                for number, (players, played) in enumerate(record.rounds)
                if player in players and played.is_over
            ]
            for player in range(len(names))
        ]
        return {"names": names, "rounds": by_player}

    return {"games": await analyst.run(lambda: list(map(outline, parse_records(upload.file))))}


@router.post("/records/review")
async def review_upload(upload: UploadedRound, analyst: TheAnalyst) -> Json:
    def review() -> Json:
        for record in islice(parse_records(upload.file), upload.game, upload.game + 1):
            for players, _ in record.rounds[upload.round : upload.round + 1]:
                if upload.player in players:
                    where = coaching.RoundInGame(record.names, record.rounds, upload.round)
                    return coaching.round_review(where, upload.player)
        raise NotFoundError("The record has no such round.")

    return await analyst.run(review, is_long=True)


@router.get("/history")
async def history(guest: MaybeGuest, hub: TheHub, reviews: Reviews) -> Json:
    def read(owner: str) -> Json:
        tables = hub.store.of_guest(owner, finished=None, limit=GAMES_IN_HISTORY)
        begun = [table for table in tables if table.summary["deals"][table.seat]]
        found = reviews.of_guest(owner, [table.id for table in begun])
        return {"games": [_past_game(table, found[table.id]) for table in begun]}

    return await asyncio.to_thread(read, guest or "")


async def _own_finished_boards(
    hub: Hub, code: str, guest: str | None
) -> tuple[LiveTable, int, list[Board]]:
    table = await hub.find(code)
    seat = await hub.seat_of(table, guest)
    if seat is None:
        raise ForbiddenError("Only those who played at a table can review it.")
    await table.catch_up()
    return table, seat, [b for b in table.state.boards if seat in b.players and b.round.is_over]


def _listed_round(
    number: int, players: tuple[int, int], played: Round, player: int, names: list[str]
) -> Json:
    assert played.result is not None
    seat = players.index(player)
    points = played.result.points if played.result.winner == seat else -played.result.points
    opponent = names[players[1 - seat]]
    return {"number": number, "opponent": opponent, "kind": played.result.kind, "points": points}


def _past_game(table: Listing, findings: dict[int, Json]) -> Json:
    summary, seat = table.summary, table.seat
    others = [number for number in range(len(summary["names"])) if number != seat]
    return {
        "id": table.id,
        "playedAt": table.updated_at,
        "others": [summary["names"][number] for number in others],
        "level": summary["bots"][others[0]] if len(others) == 1 else None,
        "rules": rules_name(
            Rules(**table.settings["rules"]), table.settings["format"], len(others) + 1
        ),
        "scores": table.scores,
        "won": seat in summary["winners"] if summary["winners"] else None,
        "practice": summary["practice"],
        "rounds": [
            {"number": deal, "findings": findings.get(deal)} for deal in summary["deals"][seat]
        ],
    }
