"""The rules of pairing, for every size, judged by this file's own counting."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from ginrummy.community.clubs.access import ClubRules
from ginrummy.community.clubs.season.games import Game
from ginrummy.community.clubs.tournaments import rulings
from ginrummy.community.clubs.tournaments.log import Planned, TournamentPlan
from ginrummy.community.clubs.tournaments.rounds import next_phase, rounds_expected
from ginrummy.community.clubs.tournaments.standings import standings
from ginrummy.community.clubs.tournaments.state import Tournament

EVERY_SIZE = range(4, 129)


class Evening:
    def __init__(self, format, players, seed=0, **plan):
        planned = Planned("plan", 0, TournamentPlan(format, False, **plan), ClubRules("", {}), None)
        self.now, self.chance = Tournament(1, planned), Random(f"{format} {players} {seed}")
        self.wins, self.byes, self.met, self.missed = Counter(), Counter(), Counter(), set()
        self.rule(rulings.check_in, range(1, players + 1))

    def rule(self, ruling, *asked):
        self.now = self.now.after(ruling(self.now, 0, *asked))

    def pair(self):
        self.rule(rulings.pair, len(self.now.draws) + 1, self.chance)
        seated = [each.players for each in self.now.latest]
        tables = [each.pairing.table for each in self.now.latest if not each.is_bye]
        assert tables == list(range(1, len(tables) + 1))
        assert max(Counter(sum(seated, ())).values()) == 1
        return seated

    def play(self, winner_of=None):
        games = dict(self.now.games)
        for fixture in self.now.latest:
            winner = (winner_of or self.chance.choice)(fixture.players)
            self.wins[winner] += 1
            if fixture.is_bye:
                self.byes[winner] += 1
                continue
            self.met[frozenset(fixture.players)] += 1
            points = [
                100 * (each == winner) + self.chance.randrange(99) for each in fixture.players
            ]
            games[fixture.id] = Game(fixture.id, fixture.players, tuple(points))
        self.now = replace(self.now, games=games)

    def come_and_go(self):
        present = self.now.present
        if len(present) > 4 and self.chance.random() < 0.3:
            self.rule(rulings.withdraw, self.chance.choice(present))
        if self.chance.random() < 0.3:
            self.missed.add(latecomer := max(self.now.entrants) + 1)
            self.rule(rulings.check_in, [latecomer])

    def repeats(self, seated):
        return sum(self.met[frozenset(pair)] for pair in seated)

    def may_have_bye(self, player):
        return self.byes[player] == min(self.byes[each] for each in self.now.present)

    def unevenness(self, seated):
        """A bye counts as a game against somebody just below the last."""
        below = min(self.wins[each] for each in self.now.present) - 1
        scores = [[*(self.wins[each] for each in pair), below] for pair in seated]
        return sum((one - other) ** 2 for one, other, *_ in scores)


def every_pairing(players):
    if len(players) % 2:
        for bye in players:
            others = [each for each in players if each != bye]
            yield from ([*rest, (bye,)] for rest in every_pairing(others))
    elif not players:
        yield []
    for other in players[1:] if len(players) % 2 == 0 else ():
        others = [each for each in players[1:] if each != other]
        yield from ([(players[0], other), *rest] for rest in every_pairing(others))


def test_swiss_pairs_equal_scores_and_repeats_no_game_and_no_bye_at_any_size():
    for size in EVERY_SIZE:
        evening = Evening("swiss", size)
        while next_phase(evening.now):
            seated = evening.pair()
            assert sorted(sum(seated, ())) == list(range(1, size + 1))
            assert [evening.byes[pair[0]] for pair in seated if len(pair) == 1] == [0] * (size % 2)
            assert evening.repeats(seated) == 0, size
            if size > 10:
                scores = [{evening.wins[each] for each in pair} for pair in seated]
                assert sum(len(each) > 1 for each in scores) <= len(set().union(*scores)), size
            evening.play()
        assert len(evening.now.draws) == rounds_expected(evening.now) >= 3


@pytest.mark.parametrize("size", range(4, 9))
def test_no_other_swiss_pairing_is_better_however_people_come_and_go(size):
    for seed in range(12):
        evening = Evening("swiss", size, seed, rounds=size + 1)
        while next_phase(evening.now) and len(evening.now.present) <= 9:
            seated = evening.pair()
            allowed = [
                each
                for each in every_pairing(evening.now.present)
                if len(each[-1]) == 2 or evening.may_have_bye(each[-1][0])
            ]
            assert len(seated[-1]) == 2 or evening.may_have_bye(seated[-1][0])
            fewest = min(map(evening.repeats, allowed))
            assert evening.repeats(seated) == fewest
            # Later, an uneven pairing may be chosen to leave room for the next round.
            if (fewest or len(evening.now.draws) <= 2) and not evening.missed:
                best = min(evening.unevenness(e) for e in allowed if evening.repeats(e) == fewest)
                assert evening.unevenness(seated) == best
            evening.play()
            if seed % 2:
                evening.come_and_go()


def test_six_can_play_five_swiss_rounds_without_meeting_twice():
    for seed in range(40):
        evening = Evening("swiss", 6, seed, rounds=5)
        while next_phase(evening.now):
            evening.pair()
            evening.play()
        assert set(evening.met.values()) == {1}


def test_a_latecomer_is_not_greeted_with_a_bye():
    evening = Evening("swiss", 12)
    evening.pair()
    evening.play()
    evening.rule(rulings.check_in, [13])
    assert (13,) not in evening.pair()


def test_a_knockout_has_all_its_byes_at_once_and_leaves_one_unbeaten():
    for size in EVERY_SIZE:
        evening = Evening("knockout", size)
        expected, left = rounds_expected(evening.now), set(range(1, size + 1))
        while next_phase(evening.now):
            seated = evening.pair()
            assert set(sum(seated, ())) == left
            assert len(seated).bit_count() == 1 and rounds_expected(evening.now) == expected
            assert len(evening.now.draws) == 1 or all(len(pair) == 2 for pair in seated)
            evening.play()
            left = {each.winner for each in evening.now.latest}
        assert evening.met.total() == size - 1 and len(evening.now.draws) == expected
        assert [each.member for each in standings(evening.now)[:2]] == [
            *left,
            *(set(seated[0]) - left),
        ]


@pytest.mark.parametrize("top", [2, 4, 8, 16])
def test_the_top_few_of_a_swiss_are_seeded_so_that_the_best_meet_last(top):
    for size in (4, 5, 7, 13, 16, 23):
        evening = Evening("swiss_knockout", size, top=top)
        expected = rounds_expected(evening.now)
        while next_phase(evening.now) == "swiss":
            evening.pair()
            evening.play()
        seeds = {each.member: n for n, each in enumerate(standings(evening.now), 1)}
        left = min(top, size)
        while next_phase(evening.now):
            seated = [sorted(map(seeds.get, pair)) for pair in evening.pair()]
            assert sorted(seed for pair in seated for seed in pair) == list(range(1, left + 1))
            assert {sum(pair) for pair in seated if len(pair) == 2} == {2 * len(seated) + 1}
            evening.play(lambda pair, seeds=seeds: min(pair, key=seeds.get))
            left = len(seated)
        assert left == 1 and len(evening.now.draws) == expected


@pytest.mark.parametrize("size", range(4, 17))
def test_in_a_round_robin_everybody_meets_once_in_the_fewest_rounds(size):
    evening = Evening("round_robin", size)
    while next_phase(evening.now):
        assert rounds_expected(evening.now) == size - 1 + size % 2
        evening.pair()
        evening.play()
    assert evening.met == Counter(map(frozenset, combinations(range(1, size + 1), 2)))
    assert len(evening.now.draws) == size - 1 + size % 2
    assert sum(each.wins for each in standings(evening.now)) == evening.met.total()


def test_a_round_robin_is_completed_however_people_come_and_go():
    for size in range(4, 13):
        evening = Evening("round_robin", size)
        while next_phase(evening.now):
            evening.pair()
            evening.play()
            if len(evening.now.draws) <= 4:
                evening.come_and_go()
        assert set(evening.met.values()) == {1}
        assert all(frozenset(pair) in evening.met for pair in combinations(evening.now.present, 2))
