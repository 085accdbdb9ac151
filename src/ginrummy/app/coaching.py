"""Asking the coach about one position: at a table, in a puzzle, or from a review."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cache

from ginrummy.app import events, replies, requests
from ginrummy.app.host import Host
from ginrummy.app.judgements import judged
from ginrummy.app.refusals import ForbiddenError, StaleMoveError
from ginrummy.app.requests import Visitor
from ginrummy.app.scenes import card_names, laid_out, latest_moves, scene
from ginrummy.app.spots import dealt_round, spot_if_deciding
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.state import Board, Table
from ginrummy.coach import (
    Aids,
    Coach,
    Grade,
    Theme,
    all_puzzles,
    coming_puzzles,
    daily_puzzle,
    puzzle_by_id,
)
from ginrummy.coach.opponents import Styles, expected_style, styles_of
from ginrummy.engine import Style
from ginrummy.errors import OutOfTurnError
from ginrummy.rules.round import Round
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.wording import rules_name


@dataclass(frozen=True)
class Coaching:
    _host: Host
    _hub: Hub
    _coach: Coach

    async def help(
        self, visitor: Visitor, code: str, kind: requests.Help, request: requests.HelpRequest
    ) -> replies.Hint | replies.Aids | replies.Judged:
        live = await self._hub.find(visitor, code, request.ply)
        seat, table = await self._hub.seat_of(live, visitor), live.state
        if table.set_deals and not table.allows_help:
            raise ForbiddenError("The daily deal is played without hints or aids.")
        if seat is None or not table.allows_help:
            raise ForbiddenError("Hints and aids are off at this table unless every player agrees.")
        board = table.board_of(seat)
        moment = _moment(board, request.ply) if board else None
        if board is None or moment is None:
            raise StaleMoveError("The table has changed. Please ask again.")
        if (place := table.place_of(seat, board)) is None:
            raise ForbiddenError("You resigned, so those cards are no longer yours.")
        view = moment.view(place)
        if kind != "aids" and not view.legal_actions:
            raise OutOfTurnError("It isn't your turn, so there is nothing to decide.")

        def answer() -> replies.Hint | replies.Aids | replies.Judged:
            opponent = styles_at(table, board)[1 - place]
            if kind == "tutor":
                return judged(self._coach.judge(view, request.action, opponent))
            if kind == "aids":
                bot = table.seats[board.players[1 - place]].bot
                return _aids(self._coach.aids(view, opponent, bot))
            hint = self._coach.hint(view, opponent)
            return {"text": hint.text, "action": str(hint.action)}

        def note(state: Table, now: float) -> list[events.Event]:
            own = state.board_of(seat)
            is_news = own and not own.round.is_over and (seat, kind) not in own.help_shown
            return [events.Helped(now, seat, kind)] if is_news and not state.is_log_full else []

        found = await self._host.work.run(visitor, answer)
        # Shielded, or hanging up in mid-commit would leave the table behind its own log.
        await asyncio.shield(live.change(note))
        return found

    async def puzzles(self, visitor: Visitor, day: date | None = None) -> replies.Puzzles:
        today = day or datetime.fromtimestamp(self._host.now(), UTC).date()

        def catalogue() -> replies.Puzzles:
            return {
                "daily": daily_puzzle(today).id,
                "coming": [each.id for each in coming_puzzles(today)],
                "themes": {
                    theme: {"label": theme.label, "habit": theme.habit, "lesson": theme.lesson}
                    for theme in Theme
                },
                "puzzles": [(each.id, each.theme, each.difficulty) for each in all_puzzles()],
                "hands": _puzzle_hands(),
            }

        return await self._host.work.run(visitor, catalogue)

    async def puzzle(self, visitor: Visitor, puzzle_id: str) -> replies.Question:
        def question() -> replies.Question:
            return _question(puzzle_by_id(puzzle_id).round(), Style.PATIENT)

        return await self._host.work.run(visitor, question)

    async def answer_puzzle(
        self, visitor: Visitor, puzzle_id: str, attempt: requests.PuzzleAttempt
    ) -> replies.Verdict:
        def marked() -> replies.Verdict:
            verdict = self._coach.check_answer(puzzle_by_id(puzzle_id), attempt.action)
            return {
                "correct": verdict.correct,
                "action": str(verdict.answer),
                "label": verdict.label,
                "reason": verdict.reason,
                "pointsLost": verdict.points_lost,
                "clue": verdict.clue,
            }

        return await self._host.work.run(visitor, marked)

    async def ask_again(self, visitor: Visitor, at: requests.StatedPosition) -> replies.Question:
        return await self._host.work.run(visitor, lambda: _question(dealt_round(at), at.opponent))

    async def answer_again(self, visitor: Visitor, retry: requests.Retry) -> replies.Verdict:
        """Marks another try at a past mistake. Anything about as good as the best is right."""

        def marked() -> replies.Verdict:
            now = dealt_round(retry.position)
            tried = self._coach.judge(now.view(now.turn), retry.action, retry.position.opponent)
            best = tried.better or tried
            return {
                "correct": tried.grade in (Grade.BEST, Grade.GOOD),
                "action": str(best.action),
                "label": best.label,
                "reason": tried.reason,
                "pointsLost": tried.points_lost,
                "clue": tried.clue,
            }

        return await self._host.work.run(visitor, marked)


def styles_at(table: Table, board: Board) -> Styles:
    """How the board's players seem to play, from who they are and the rounds before it."""
    rounds = [(b.players, b.round) for b in table.boards if b.deal.number <= board.deal.number]
    return styles_of([seat.bot for seat in table.seats], rounds, len(rounds) - 1)


def _moment(board: Board, ply: int) -> Round | None:
    """The browser shows a bot's moves slowly, so it may ask about a moment that has passed."""
    passed = (step.before for step in board.steps if step.ply == ply)
    return board.round if ply == board.ply else next(passed, None)


def _aids(found: Aids) -> replies.Aids:
    return {
        "outs": card_names(found.outs),
        "deadOuts": card_names(found.dead_outs),
        "outsAfter": {
            str(risk.card): (card_names(risk.outs), card_names(risk.dead_outs))
            for risk in found.risks
            if len(found.risks) > HAND_SIZE
        },
        "risks": {str(risk.card): round(risk.melds, 3) for risk in found.risks},
        "cards": {str(each.card): (each.place, round(each.chance, 3)) for each in found.cards},
    }


@cache
def _puzzle_hands() -> dict[str, list[str]]:
    return {each.id: laid_out(each.round().hands[each.seat]) for each in all_puzzles()}


def _question(now: Round, opponent: Style) -> replies.Question:
    view, near = now.view(now.turn), now.turn
    return {
        "scene": scene(view),
        "known": card_names(view.opponent_known),
        "story": latest_moves(view, len(view.moves)),
        "scores": (view.scores[near], view.scores[1 - near]),
        "rules": rules_name(view.rules),
        "target": view.rules.target,
        "opponent": expected_style(view, opponent),
        "spot": spot_if_deciding(view, opponent),
    }
