"""Who leads: by wins, then points margin, then opponents' wins."""

from dataclasses import dataclass, field

from ginrummy.community.clubs.tournaments.state import Tournament


@dataclass
class Tally:
    member: int
    place: int = 0
    """Those who are equal on everything share one."""
    wins: int = 0
    """A bye, or an opponent who did not come, is a win by no points. In a round robin, where
    everybody sits out in turn, a bye is nothing."""
    losses: int = 0
    byes: int = 0
    margin: int = 0
    opponents_wins: int = 0
    opponents: list[int] = field(default_factory=list)
    """Those whom they have played."""
    reached: int = 0
    """How far they have come in the knockout, which goes before all the rest."""

    @property
    def merit(self) -> tuple[int, int, int, int]:
        return self.reached, self.wins, self.margin, self.opponents_wins


def standings(tournament: Tournament) -> list[Tally]:
    tallies = {member: Tally(member) for member in tournament.entrants}
    byes_win = tournament.plan.format != "round_robin"
    for number, (draw, fixtures) in enumerate(
        zip(tournament.draws, tournament.rounds, strict=True)
    ):
        for fixture in fixtures:
            for member in fixture.players:
                tally, has_won = tallies[member], fixture.winner == member
                if draw.is_knockout:
                    tally.reached = 2 * (number + 1) + (has_won or not fixture.is_settled)
                    # Somebody who wins and then leaves comes below those who go on.
                    tally.reached += tally.reached % 2 and member in tournament.present
                tally.byes += fixture.is_bye
                tally.wins += has_won and (byes_win or not fixture.is_bye)
                tally.losses += fixture.is_settled and not has_won
                if fixture.game:
                    other = sum(fixture.players) - member
                    tally.margin += fixture.points_of(member) - fixture.points_of(other)
                    tally.opponents.append(other)
    for tally in tallies.values():
        tally.opponents_wins = sum(tallies[other].wins for other in tally.opponents)
    ranked = sorted(tallies.values(), key=lambda tally: tally.merit, reverse=True)
    places: dict[tuple[int, ...], int] = {}
    for place, tally in enumerate(ranked, 1):
        tally.place = places.setdefault(tally.merit, place)
    return ranked
