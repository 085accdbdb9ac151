"""How a tournament stands: its log replayed, with the results of its games."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ginrummy.community.clubs.season.games import Game
from ginrummy.community.clubs.tournaments import log
from ginrummy.community.clubs.tournaments.log import Line, Pairing, Planned, TournamentPlan

_GAME_ID = re.compile(r"([0-9]{1,7})(?:\.[0-9]{1,7}){3}")


def tournament_of(game: str) -> int | None:
    """The number in a pairing's id. Any other game has none."""
    return int(found[1]) if (found := _GAME_ID.fullmatch(game)) else None


@dataclass(frozen=True)
class Fixture:
    """A pairing, and what has come of it."""

    id: str
    """It names the round and the two players, so that two phones enter the same game."""
    pairing: Pairing
    game: Game | None
    absent: tuple[int, ...]

    @property
    def players(self) -> tuple[int, ...]:
        return self.pairing.players

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1

    @property
    def is_settled(self) -> bool:
        return bool(self.is_bye or self.game or self.absent)

    @property
    def winner(self) -> int | None:
        if self.game:
            return self.game.winner
        present = [each for each in self.players if each not in self.absent]
        return present[0] if len(present) == 1 else None

    def points_of(self, member: int) -> int:
        return self.game.points[self.game.players.index(member)] if self.game else 0


class Draw(NamedTuple):
    """A round as the log has it."""

    pairings: tuple[Pairing, ...]
    is_knockout: bool
    started_at: float
    ends_at: float | None


@dataclass(frozen=True)
class Tournament:
    number: int
    planned: Planned
    games: Mapping[str, Game] = field(default_factory=dict)
    started_at: float = 0
    lines: int = 1
    present: tuple[int, ...] = ()
    """Those who are checked in, in the order that they came."""
    draws: tuple[Draw, ...] = ()
    absences: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    is_over: bool = False

    @property
    def plan(self) -> TournamentPlan:
        return self.planned.plan

    @cached_property
    def rounds(self) -> list[list[Fixture]]:
        return [
            [self._fixture(number, pairing) for pairing in draw.pairings]
            for number, draw in enumerate(self.draws, 1)
        ]

    @property
    def latest(self) -> list[Fixture]:
        return self.rounds[-1] if self.draws else []

    @property
    def fixtures(self) -> Iterator[Fixture]:
        return (fixture for each in self.rounds for fixture in each)

    @property
    def is_in_knockout(self) -> bool:
        return bool(self.draws) and self.draws[-1].is_knockout

    @cached_property
    def entrants(self) -> list[int]:
        """All who are checked in, or have ever been paired."""
        paired = (member for fixture in self.fixtures for member in fixture.players)
        return list(dict.fromkeys((*self.present, *paired)))

    def fixture_of(self, member: int | None) -> Fixture | None:
        """In the latest round."""
        return next((each for each in self.latest if member in each.players), None)

    def after(self, lines: Iterable[Line]) -> Tournament:
        tournament = self
        for line in lines:
            tournament = _after(replace(tournament, lines=tournament.lines + 1), line)
        return tournament

    def _fixture(self, round_number: int, pairing: Pairing) -> Fixture:
        name = ".".join(map(str, (self.number, round_number, *sorted(pairing.players))))
        game = self.games.get(name)
        return Fixture(name, pairing, game, () if game else self.absences.get(name, ()))


def _after(before: Tournament, line: Line) -> Tournament:
    draws = before.draws
    match line:
        case Planned():
            return replace(before, planned=line)
        case log.Attended(kind="check_in"):
            return replace(before, present=tuple(dict.fromkeys(before.present + line.members)))
        case log.Attended():
            staying = tuple(each for each in before.present if each not in line.members)
            return replace(before, present=staying)
        case log.Paired(kind="pair"):
            ends_at = line.at + 60 * before.plan.minutes if before.plan.minutes else None
            draw = Draw(line.pairings, line.is_knockout, line.at, ends_at)
            return replace(before, draws=(*draws, draw))
        case log.Paired():
            return _with_draws(before, *draws[:-1], draws[-1]._replace(pairings=line.pairings))
        case log.Timed():
            return replace(before, draws=(*draws[:-1], draws[-1]._replace(ends_at=line.ends_at)))
        case log.Missed():
            return replace(before, absences={**before.absences, line.game: line.members})
        case log.Ruled(kind="take_back"):
            return _with_draws(before, *draws[:-1])
        case log.Ruled():
            return replace(before, is_over=line.kind == "finish")


def _with_draws(before: Tournament, *draws: Draw) -> Tournament:
    """A no-show goes with its pairing, or it would come back if the two were paired again."""
    kept = {fixture.id for fixture in replace(before, draws=draws).fixtures}
    absences = {game: members for game, members in before.absences.items() if game in kept}
    return replace(before, draws=draws, absences=absences)
