"""The coach's answers, as the browser needs them.

The coach loads NumPy and the nets, so it is imported on first use, on the analyst's thread.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from pydantic import BaseModel, Field

from ginrummy.bots.styles import Style, against, opponent_in
from ginrummy.errors import WrongPhaseError
from ginrummy.melds.layouts import best_layout
from ginrummy.rules.formats.schedule import Players
from ginrummy.rules.round import Round
from ginrummy.rules.view import View
from ginrummy.rules.wording import rules_name
from ginrummy.server.scene import Json, card_names, layout_json, moves_json, scene
from ginrummy.server.tables.state import Board, Table

if TYPE_CHECKING:
    from ginrummy.coach import Judgement, Position, RatedMove


class StatedPosition(BaseModel):
    """A moment of a finished round, which the browser hands back to be asked again."""

    deck: str = Field(max_length=200)
    dealer: int
    rules: str = Field(max_length=500)
    scores: tuple[int, int]
    actions: list[str] = Field(max_length=2000)
    opponent: Style = Style.PATIENT

    def view(self) -> View:
        now = Round.deal(self.deck, rules=self.rules, dealer=self.dealer, scores=self.scores)
        for action in self.actions:
            now = now.apply(action)
        if now.is_over:
            raise WrongPhaseError("That round is over, so there is nothing to decide.")
        return against(now.view(now.turn), self.opponent)


class RoundInGame(NamedTuple):
    """A round among the others of its game, which show how each player plays."""

    names: Sequence[str]
    rounds: Sequence[tuple[Players, Round]]
    number: int
    """Into `rounds`."""

    @property
    def styles(self) -> tuple[Style, Style]:
        from ginrummy.coach import styles_in

        return styles_in(*self)

    @staticmethod
    def at(table: Table, board: Board) -> RoundInGame:
        boards = [each for each in table.boards if each.deal.number <= board.deal.number]
        rounds = [(each.players, each.round) for each in boards]
        return RoundInGame([seat.name for seat in table.seats], rounds, len(rounds) - 1)


def hint(view: View) -> Json:
    from ginrummy import coach

    found = coach.hint(view)
    return {"text": found.text, "action": str(found.action)}


def aids(view: View, opponent_name: str) -> Json:
    from ginrummy import coach

    found = coach.aids(view, opponent_name)
    return {
        "outs": card_names(found.outs),
        "deadOuts": card_names(found.dead_outs),
        "risks": {str(risk.card): round(risk.melds, 3) for risk in found.risks},
        "cards": {str(each.card): [each.place, round(each.chance, 3)] for each in found.cards},
    }


def judgement(view: View, action: str) -> Json:
    from ginrummy import coach

    return _judged(coach.judge(view, action))


def ranked_moves(view: View) -> list[Json]:
    from ginrummy import coach

    return [_rated(move) for move in coach.advise(view).moves]


def question(view: View) -> Json:
    near = view.seat or 0
    return {
        "scene": scene(view),
        "known": card_names(view.opponent_known),
        "story": moves_json(view.moves, near),
        "scores": [view.scores[near], view.scores[1 - near]],
        "rules": rules_name(view.rules),
        "target": view.rules.target,
        "opponent": opponent_in(view),
    }


def answer(view: View, action: str) -> Json:
    """Marks another try at a past mistake. Anything about as good as the best is right."""
    from ginrummy import coach

    tried = coach.judge(view, action)
    best = tried.better or tried
    return {
        "correct": tried.grade in (coach.Grade.BEST, coach.Grade.GOOD),
        "action": str(best.action),
        "label": best.label,
        "reason": tried.reason,
        "pointsLost": tried.points_lost,
    }


def puzzle_list(day: date) -> Json:
    from ginrummy import coach

    return {
        "daily": coach.daily_puzzle(day).id,
        "themes": themes(),
        "puzzles": [[each.id, each.theme, each.difficulty] for each in coach.all_puzzles()],
    }


def themes() -> Json:
    from ginrummy.coach import Theme

    return {t: {"label": t.label, "habit": t.habit, "lesson": t.lesson} for t in Theme}


def puzzle_question(puzzle_id: str) -> Json:
    from ginrummy import coach

    puzzle = coach.puzzle_by_id(puzzle_id)
    return question(puzzle.round().view(puzzle.seat))


def puzzle_answer(puzzle_id: str, action: str) -> Json:
    from ginrummy import coach

    verdict = coach.check_answer(coach.puzzle_by_id(puzzle_id), action)
    return {
        "correct": verdict.correct,
        "action": str(verdict.answer),
        "label": verdict.label,
        "reason": verdict.reason,
        "pointsLost": verdict.points_lost,
    }


def round_review(where: RoundInGame, player: int) -> Json:
    """The round is over, so both hands may be shown at every move."""
    from ginrummy import coach

    players, played = where.rounds[where.number]
    seat, styles = players.index(player), where.styles
    found, opponent = coach.review_round(played, seat, styles), styles[1 - seat]
    return {
        "opponent": opponent,
        "frames": [
            {
                "scene": scene(now.view(seat)),
                "theirs": layout_json(best_layout(now.hands[1 - seat])),
            }
            for now in found.states
        ],
        "expected": [round(points, 1) for points in found.expected_points],
        "decisions": [
            {
                "index": each.index,
                **_judged(each.judgement),
                "position": _stated(each.position, opponent),
            }
            for each in found.decisions
        ],
        "split": asdict(found.split),
        "habits": {habit.theme: habit.points_lost for habit in found.habits},
    }


def _rated(move: RatedMove | Judgement) -> Json:
    return {
        "action": str(move.action),
        "label": move.label,
        "pointsLost": move.points_lost,
        "winChance": move.win_chance,
        "grade": move.grade,
        "reason": move.reason,
    }


def _judged(tried: Judgement) -> Json:
    return {
        **_rated(tried),
        "costly": tried.costly,
        "better": tried.better and _rated(tried.better),
    }


def _stated(position: Position, opponent: Style) -> Json:
    return {
        "deck": "".join(card_names(position.deck)),
        "dealer": position.dealer,
        "rules": str(position.rules),
        "scores": position.scores,
        "actions": list(map(str, position.actions)),
        "opponent": opponent,
    }
