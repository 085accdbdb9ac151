"""A pad's sums, by the same code that scores a table."""

from collections import defaultdict, deque

from ginrummy.app.refusals import RefusalError
from ginrummy.app.scenes import Showdown, spelled_showdown
from ginrummy.app.score_pad.entries import PadRound
from ginrummy.app.score_pad.messages import PadScores, PadSheet, WorkedRound
from ginrummy.app.score_pad.pad import Pad
from ginrummy.app.score_pad.winnings import balances
from ginrummy.app.stakes import payments
from ginrummy.cards import Hand
from ginrummy.errors import GinRummyError
from ginrummy.melds.layouts import layouts
from ginrummy.rules.formats import rules_for, start_schedule
from ginrummy.rules.formats.schedule import Players, Schedule, Scoreboard
from ginrummy.rules.options import Rules, RulesLike
from ginrummy.rules.sheet import Sheet
from ginrummy.rules.showdown import ending_of, points_for, settle
from ginrummy.rules.view import Result, StatedResult
from ginrummy.rules.wording import rules_in_words, rules_name
from ginrummy.words import Saying, say

# A pad is told only whether the upcard was a spade, so the players keep to its limit themselves.
_UPCARDS = {True: "KS", False: "KH"}
_WHOEVER_SITS = ("cutthroat", "chouette")
"""Here a correction can change who should have played next, but not who did."""
_MOST_LAYOUTS = 6


def added_up(pad: Pad) -> PadScores:
    return _Reckoning(pad).scores()


def showdowns(knockers: str, defenders: str, options: RulesLike, spade: bool) -> list[Showdown]:
    """The best defence against each way to lay out the knock, the usual one first."""
    rules, upcard = Rules.of(options), _UPCARDS[spade]
    knocker, defender = Hand.parse(knockers), Hand.parse(defenders)
    usual = settle(knocker, defender, None, rules, upcard=upcard)
    shown = layouts(knocker, rules.knock_limit) if usual.knocker_deadwood else ()
    others = [
        settle(knocker, defender, layout.melds, rules, upcard=upcard)
        for layout in shown[1:_MOST_LAYOUTS]
    ]
    return [spelled_showdown(each, 0) for each in (usual, *others)]


class _Reckoning:
    """A pad's rounds, put through its format's schedule. One that cannot count says why."""

    def __init__(self, pad: Pad) -> None:
        self._pad, self._format, self._players = pad, pad.setting.format, len(pad.setting.names)
        self._rules = rules = rules_for(self._format, self._players, pad.rules)
        self._schedule = start_schedule(self._format, rules, self._players, pad.dealer)
        self._due_before = [place.round.players for place in pad.places]
        self._held_up: set[Players] = set()
        """Partners whose round must be corrected before any later one counts."""
        self._worked: dict[int, WorkedRound] = {}
        self._problems: dict[int, Saying] = {}
        self._sheets: dict[tuple[tuple[int, ...], ...], PadSheet] = {}
        self._count_rounds()

    def scores(self) -> PadScores:
        schedule, rules = self._schedule, self._rules
        for pairing in schedule.pairings:
            self._sheet(schedule.scoreboard(pairing.players))
        late = say("pad-not-due")
        late = say("pad-waits") if self._pad.is_netted else late
        late = late if schedule.pairings else say("pad-already-over")
        won = balances(self._sheets.values(), self._pad.setting.stakes, self._players)
        return {
            "rounds": [
                self._worked.get(number) or {"problem": self._problems.get(number, late)}
                for number in range(len(self._pad.places))
            ],
            "dueBefore": self._due_before,
            "sheets": list(self._sheets.values()),
            "due": [
                {"players": each.players, "dealer": each.players[each.dealer]}
                for each in schedule.pairings
                if each.players not in self._held_up
            ],
            "winners": schedule.winners,
            "points": _points_by_player(schedule, self._players),
            "balances": won,
            "debts": payments(enumerate(won)),
            "result": _as_result(schedule.scoreboard().sheet) if self._format == "duel" else None,
            "standings": [
                {"player": player, "games_won": won, "games_played": played, "points": points}
                for player, won, played, points in schedule.standings
            ],
            "rules": {"name": rules_name(rules), "words": rules_in_words(rules)},
            "target": None if rules.single_round else rules.target,
            "knockLimit": rules.knock_limit,
            "bigGin": rules.big_gin,
            "spadeDoubles": rules.spade_doubles,
            "gameBonus": rules.game_bonus,
            "box": rules.box_bonus,
            "shutoutDoublesAll": rules.shutout_scope == "everything",
            "totalsDecide": rules.hollywood_plays_out,
        }

    def _count_rounds(self) -> None:
        """Pairs that play at once may be written down in any order, so each has its own queue."""
        waiting: dict[Players, deque[int]] = defaultdict(deque)
        for number, place in enumerate(self._pad.places):
            waiting[place.round.players].append(number)
        while self._schedule.pairings:
            due = [pairing.players for pairing in self._schedule.pairings]
            pairs = waiting if self._format in _WHOEVER_SITS else due
            ready = [waiting[players] for players in pairs if waiting[players]]
            if not ready:
                return
            queue = min(ready, key=lambda queue: queue[0])
            place = self._pad.places[number := queue.popleft()]
            if self._format in _WHOEVER_SITS:
                self._due_before[number] = due[0]
            if place.is_gap:
                queue.clear()
                continue
            try:
                self._count(number, place.round)
            except GinRummyError as error:
                self._problems[number] = error.saying
                if self._pad.is_netted:
                    # The pair's next round belongs to a later deal, and must not be netted in this.
                    queue.clear()
                    self._held_up.add(place.round.players)

    def _count(self, number: int, written: PadRound) -> None:
        first, second = written.players
        is_boxless = self._format == "chouette" and first != 0
        if first == second or max(first, second) >= self._players or is_boxless:
            raise RefusalError(say("pad-not-opponents"))
        result, self._worked[number] = _result(written, self._rules)
        before = self._schedule.scoreboard(written.players).sheet
        self._schedule = self._schedule.after(written.players, result)
        board = self._schedule.scoreboard(written.players)
        sheet = self._sheet(board)
        sheet["unnetted"].append(number)
        if len(board.sheet.written) > len(before.written):
            _, side, points, counted = board.sheet.written.last[-1]
            reached = [
                column.scores[side] if side is not None and index in counted else None
                for index, column in enumerate(board.sheet.columns)
            ]
            rounds, sheet["unnetted"] = sheet["unnetted"], []
            sheet["lines"].append(
                {"rounds": rounds, "side": side, "points": points, "reached": reached}
            )

    def _sheet(self, board: Scoreboard) -> PadSheet:
        """The sheet of these sides, brought up to date."""
        (sides, sheet), rules = board, self._rules
        known, every = self._sheets.get(sides), range(len(sides))
        self._sheets[sides] = {
            "sides": sides,
            "lines": known["lines"] if known else [],
            "unnetted": known["unnetted"] if known else [],
            "columns": [
                {
                    "scores": list(column.scores),
                    "gameBonus": [column.game_bonus(side, rules) for side in every],
                    "shutoutBonus": [column.shutout_bonus(side, rules) for side in every],
                    "boxes": [column.boxes(side) for side in every],
                    "boxBonus": [column.box_bonus(side, rules) for side in every],
                    "totals": [column.total(side, rules) for side in every],
                    "isDoubled": any(column.is_doubled(side, rules) for side in every),
                    "winner": column.winner,
                }
                for column in sheet.columns
            ],
            "totals": sheet.totals,
            "winner": sheet.winner,
        }
        return self._sheets[sides]


def _result(written: PadRound, rules: Rules) -> tuple[Result, WorkedRound]:
    knocker, (own, theirs) = written.knocker, written.counts
    if knocker is None:
        return Result(), {"kind": "draw", "winner": None, "points": 0, "bonus": 0, "multiplier": 1}
    if own > rules.knock_limit:
        limit = rules.knock_limit
        raise RefusalError(say("pad-over-limit", limit=limit) if limit else say("pad-gin-only"))
    if written.big and (own or not rules.big_gin):
        raise RefusalError(say("pad-not-big-gin") if own else say("pad-no-big-gin"))
    kind, bonus = ending_of(own, theirs, written.big, rules)
    multiplier = rules.multiplier_for(_UPCARDS[written.spade])
    points = points_for(own, theirs, bonus, multiplier)
    winner = 1 - knocker if kind == "undercut" else knocker
    return StatedResult(winner, knocker, ending=kind, scored=points), {
        "kind": kind,
        "winner": written.players[winner],
        "points": points,
        "bonus": bonus,
        "multiplier": multiplier,
    }


def _as_result(sheet: Sheet) -> tuple[int, int]:
    """Of Hollywood's games, the last that the winner won, or else whoever has won more so far."""
    won = [column.winner for column in sheet.columns]
    leader = sheet.winner
    if leader is None and won.count(0) != won.count(1):
        leader = max((0, 1), key=won.count)
    if leader is None:
        return sheet.scores_of(0, 1)
    games = [column for column in sheet.columns if column.winner == leader]
    points = list((games or sheet.columns)[-1].scores)
    # One round can be won by no points, and a total by its bonuses alone.
    points[leader] = max(points[leader], points[1 - leader] + 1)
    return points[0], points[1]


def _points_by_player(schedule: Schedule, count: int) -> list[int]:
    if schedule.standings:
        return [standing.points for standing in sorted(schedule.standings)]
    sides, sheet = schedule.scoreboard()
    totals = {player: sheet.totals[side] for side, team in enumerate(sides) for player in team}
    return [totals[player] for player in range(count)]
