"""How a table stands. It is immutable, and is always the result of replaying the table's log."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, TypeVar

from ginrummy.app.refusals import MOST_EVENTS
from ginrummy.app.storage.events import Help, Mover, Settings, TableKind
from ginrummy.app.tables.messages import Phrase
from ginrummy.app.tables.pace import Slow
from ginrummy.app.tables.series import Series
from ginrummy.bots.characters import name_of
from ginrummy.coach.opponents import Styles, styles_of
from ginrummy.rules.formats import start_schedule
from ginrummy.rules.formats.schedule import Pairing, Players, Schedule
from ginrummy.rules.options import Rules
from ginrummy.rules.records.record import MOST_ROUNDS
from ginrummy.rules.round import Round

HOST = 0
"""The seat of whoever opened the table."""
STAND_IN = "club"
"""The bot that plays for somebody who is away, has left or is out of time."""
_Frozen = TypeVar("_Frozen")


@dataclass(frozen=True, slots=True)
class Seat:
    name: str = ""
    """Empty until somebody sits."""
    bot: str | None = None
    stood_in: bool = False
    resigned: bool = False
    forfeited: bool = False
    """Whether they lost by leaving, or by running out of time. It ends the game once `resigned`."""
    allows_help: bool = False
    learning: bool = False
    """Whether the seat is kept for somebody who is taking the tutorial."""
    stand_in_moves: int = 0
    """Made while the person was away, and had not resigned."""
    clock_moves: int = 0
    moves_in_time: int = 0
    """The person's own, counted only at a table with a clock."""
    missed: int = 0
    """How many of their latest moves the clock made."""

    @property
    def is_person(self) -> bool:
        return bool(self.name) and self.bot is None

    @property
    def is_out(self) -> bool:
        return self.resigned or self.forfeited

    @property
    def is_played_by_clock(self) -> bool:
        """Whether it has made half of the person's moves, or more."""
        return self.clock_moves >= max(self.moves_in_time, 1)

    @property
    def played_by(self) -> str | None:
        """The bot that moves for this seat now, if one does."""
        return self.bot or (STAND_IN if self.stood_in or self.resigned or self.forfeited else None)

    @property
    def mover(self) -> Mover:
        return "bot" if self.bot else "stand_in" if self.played_by else "person"


def name_shown(name: str, bot: str | None) -> str:
    """Older logs name a computer by its level, as "Club 2". It goes by its character now."""
    return name.replace(bot.capitalize(), name_of(bot), 1) if bot else name


class Seating(NamedTuple):
    """The seats, and what every move needs to know of them."""

    seats: tuple[Seat, ...]
    is_full: bool
    """Whether no seat is free or only kept. Nothing is dealt until then, and it stays so after."""
    people: int
    has_resignation: bool
    has_computer: bool

    @staticmethod
    def of(seats: tuple[Seat, ...]) -> Seating:
        is_full = all(seat.name and not seat.learning for seat in seats)
        people = sum(seat.is_person for seat in seats)
        has_resignation, has_computer = (
            any(s.resigned for s in seats),
            any(s.played_by for s in seats),
        )
        return Seating(seats, is_full, people, has_resignation, has_computer)


def changed(original: _Frozen, **changes: object) -> _Frozen:
    """`dataclasses.replace`, at a fifth of its cost, for a class with no slots and no cache."""
    copy = object.__new__(type(original))
    copy.__dict__.update(original.__dict__, **changes)
    return copy


class Origin(NamedTuple):
    """Who made an action, and the help that they had been shown."""

    by: Mover
    help: frozenset[Help] = frozenset()


class Step(NamedTuple):
    """A move that was made, kept so that it can be recognised if repeated, or be undone."""

    ply: int
    seat: int
    text: str
    bare: Round
    """As it stood before, without its history, which every step would otherwise repeat."""
    moves: int
    actions: int

    @staticmethod
    def of(ply: int, seat: int, text: str, before: Round) -> Step:
        bare = changed(before, moves=(), actions=())
        return Step(ply, seat, text, bare, len(before.moves), len(before.actions))

    def round_before(self, later: Round) -> Round:
        moves, actions = later.moves[: self.moves], later.actions[: self.actions]
        return changed(self.bare, moves=moves, actions=actions)


@dataclass(frozen=True, slots=True)
class SealedDeal:
    """A deal whose server seed is fixed, and which waits for the players' seeds."""

    number: int
    pairing: Pairing
    server_seed: str
    sealed_at: float
    player_seeds: tuple[tuple[int, str], ...] = ()

    @property
    def seeds(self) -> tuple[str, ...]:
        return (self.server_seed, *(seed for _, seed in sorted(self.player_seeds)))


class Board(NamedTuple):
    """One round at the table. Larger formats have several at once."""

    deal: SealedDeal
    round: Round
    ply: int
    """The length of the log when this round last changed. A move must name it."""
    changed_at: float
    steps: tuple[Step, ...] = ()
    origins: tuple[Origin, ...] = ()
    """One for each of the round's actions."""
    help_shown: frozenset[tuple[int, Help]] = frozenset()
    """To each seat, since its last move."""
    taken_back: frozenset[int] = frozenset()
    """The places among the round's actions where one was undone."""

    @property
    def players(self) -> Players:
        return self.deal.pairing.players

    @property
    def on_turn(self) -> int | None:
        return None if self.round.is_over else self.players[self.round.turn]


@dataclass(frozen=True)
class Table:
    settings: Settings
    rules: Rules
    seating: Seating
    schedule: Schedule
    ply: int = 0
    sealed: tuple[SealedDeal, ...] = ()
    current: tuple[Board, ...] = ()
    """The boards in play, and finished ones that somebody may still be reading."""
    past: tuple[Board, ...] = ()
    practice: bool = False
    """Whether a move was taken back."""
    phrase: Phrase | None = None
    """The last thing said. In a live game, it is the one part that is not stored."""
    slow: Slow | None = None
    rematch: str | None = None
    called_off: bool = False
    superseded_by: str | None = None
    clock_restarted_at: float = 0
    is_unveiled: bool = False

    @staticmethod
    def empty(settings: Settings) -> Table:
        rules, seats = Rules(**settings.rules), (Seat(),) * settings.players
        if settings.kind.is_shuffled:
            schedule = start_schedule(settings.format, rules, settings.players, settings.dealer)
        else:
            schedule = Series.start(settings)
        return Table(settings, rules, Seating.of(seats), schedule)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.seating.seats

    @property
    def is_full(self) -> bool:
        return self.seating.is_full

    @property
    def is_solo(self) -> bool:
        """Whether one person is playing only the computer."""
        return self.is_full and self.seating.people == 1

    @property
    def is_secret(self) -> bool:
        """Whether others have yet to play these deals, so that only its player may see it."""
        return self.settings.kind is TableKind.DUPLICATE and not self.is_unveiled

    @property
    def is_in_tournament(self) -> bool:
        """Whether a club's tournament paired two people here. They can only play, or resign."""
        return self.settings.tournament is not None and self.settings.kind.is_shuffled

    @property
    def is_paired(self) -> bool:
        """Whether the host chose the players, so that one who walks off may be beaten."""
        return self.settings.strangers or self.is_in_tournament

    @property
    def allows_help(self) -> bool:
        """Whether hints, the tutor and aids may be used. People must all agree."""
        settings = self.settings
        if settings.kind is TableKind.DAILY or settings.strangers or settings.tournament:
            return False
        people = [seat for seat in self.seats if seat.is_person and not seat.resigned]
        return self.is_solo or (self.is_full and all(seat.allows_help for seat in people))

    @property
    def is_closed(self) -> bool:
        """Whether it ended before the game began."""
        return self.called_off or (not self.is_full and self.is_abandoned)

    @property
    def is_abandoned(self) -> bool:
        """Whether resigning has ended play. While two sides are left, bots play for the others."""
        if not self.seating.has_resignation:
            return False
        people = [seat.resigned for seat in self.seats if seat.is_person]
        host_closed_it = self.seats[HOST].resigned and not self.is_full
        return any(people) and (host_closed_it or all(people) or len(self.sides_left) < 2)

    @property
    def is_forfeited(self) -> bool:
        """Whether one of two has lost by leaving, or by running out of time."""
        return len(self.seats) == 2 and any(seat.forfeited for seat in self.seats)

    @property
    def sides_left(self) -> list[tuple[int, ...]]:
        """Those with a player, a person or a bot, who has not resigned."""
        alone = [(standing.player,) for standing in self.schedule.standings]
        sides = alone or self.schedule.scoreboard().sides
        return [side for side in sides if not all(self.seats[n].resigned for n in side)]

    def with_seat(self, number: int, seat: Seat) -> Table:
        seats = (*self.seats[:number], seat, *self.seats[number + 1 :])
        return changed(self, seating=Seating.of(seats))

    @property
    def is_over(self) -> bool:
        return self.called_off or self.is_abandoned or not self.schedule.pairings

    @property
    def deal_count(self) -> int:
        return len(self.past) + len(self.current) + len(self.sealed)

    @property
    def is_log_full(self) -> bool:
        """Play stops here, so that any table can be loaded, and saved as a record."""
        return self.ply >= MOST_EVENTS or self.deal_count >= MOST_ROUNDS

    @property
    def boards(self) -> list[Board]:
        """Every round so far, in the order dealt."""
        return sorted((*self.past, *self.current), key=lambda board: board.deal.number)

    def board_of(self, seat: int | None) -> Board | None:
        for board in reversed(self.current):
            if seat in board.deal.pairing.players:
                return board
        return None

    def place_of(self, seat: int | None, board: Board) -> int | None:
        """The hand that a seat may look at. Where play goes on, resigning gives the cards up."""
        if seat is None or seat not in board.players:
            return None
        sitter = self.seats[seat]
        has_left = sitter.resigned if len(self.seats) > 2 else sitter.forfeited and not self.is_over
        return None if has_left else board.players.index(seat)

    def board_numbered(self, deal: int) -> Board | None:
        return next((b for b in chain(self.current, self.past) if b.deal.number == deal), None)

    @property
    def is_in_play(self) -> bool:
        return not (self.is_over or self.is_log_full or self.superseded_by)

    @property
    def clock(self) -> int | None:
        return None if self.slow else self.settings.clock

    @property
    def has_dealt(self) -> bool:
        """Whether a person has had cards. In a round robin, computers may begin without them."""
        boards = chain(self.current, self.past)
        return any(self.seats[seat].is_person for board in boards for seat in board.players)

    @property
    def yet_to_come(self) -> set[int]:
        """A slow challenge is not dealt until all have come, or a limit could beat one unasked."""
        if (
            self.settings.challenger is None
            or self.current
            or not (self.slow and self.slow.pledges)
        ):
            return set()
        given = self.slow.pledges[0].given
        return {n for n, seat in enumerate(self.seats) if not (seat.played_by or given[n])}

    @property
    def may_move_itself(self) -> bool:
        return self.seating.has_computer or self.settings.clock is not None

    def is_between_bots(self, board: Board) -> bool:
        return all(self.seats[seat].played_by for seat in board.players)

    def clock_runs_out(self, board: Board) -> float | None:
        if self.clock is None or self.is_over or board.round.is_over:
            return None
        return max(board.changed_at, self.clock_restarted_at) + self.clock

    def computer_moves_at(self, board: Board) -> float | None:
        """When a bot, a stand-in or the clock is due to move on this board."""
        if board.on_turn is None:
            return None
        return (
            board.changed_at if self.seats[board.on_turn].played_by else self.clock_runs_out(board)
        )

    @property
    def deadline(self) -> float | None:
        """When a move is owed to a person, or a limit comes up, though nobody is connected."""
        if not (self.may_move_itself or self.slow):
            return None
        due = [
            at
            for board in self.current
            if (at := self.computer_moves_at(board)) is not None and not self.is_between_bots(board)
        ]
        due += self.slow.deadlines if self.slow else ()
        return min(due) if due and self.is_in_play else None

    def styles_at(self, board: Board) -> Styles:
        """How the board's players seem to play, from who they are and the rounds before it."""
        rounds = [(b.players, b.round) for b in self.boards if b.deal.number <= board.deal.number]
        return styles_of([seat.bot for seat in self.seats], rounds, len(rounds) - 1)

    @property
    def waited_for(self) -> set[int]:
        """The people who are to move, or to be ready for a deal."""
        if not self.is_in_play:
            return set()
        on_turn = (seat for board in self.current if (seat := board.on_turn) is not None)
        people = {seat for seat in on_turn if not self.seats[seat].played_by}
        unasked = self.yet_to_come if self.is_full else ()
        return people.union(unasked, *map(self.awaited, self.sealed))

    @property
    def yet_to_accept(self) -> set[int]:
        """Those whom a challenge or a rematch waits for."""
        asker = self.settings.challenger
        return set() if asker is None or self.has_dealt else self.waited_for - {asker}

    def waited_for_since(self, seat: int) -> float | None:
        """When the others began to wait for this person, if they are waiting."""
        times = [board.changed_at for board in self.current if board.on_turn == seat]
        times += [deal.sealed_at for deal in self.sealed if seat in self.awaited(deal)]
        return min(times, default=None)

    def awaited(self, deal: SealedDeal) -> list[int]:
        """The people whose seeds a deal still needs."""
        concerned = range(len(self.seats)) if self.schedule.in_step else deal.pairing.players
        given = dict(deal.player_seeds)
        return [n for n in concerned if not self.seats[n].played_by and n not in given]

    def unanswered(self, seat: int | None) -> dict[int, str]:
        """The pledges that lack this person's seed, by the numbers that their deals will have."""
        if not self.slow or seat is None or self.seats[seat].played_by or not self.is_in_play:
            return {}
        pledges = enumerate(self.slow.pledges, self.deal_count)
        return {number: each.seed for number, each in pledges if each.given[seat] is None}
