import json
import sys

import pytest
from coach.samples import COACH, rounds

from ginrummy import Game, GinRummyError, Round
from ginrummy.cli import main
from ginrummy.coach import Position, Review, Style, Theme
from ginrummy.rules.records import Record, format_record
from ginrummy.rules.records.record import bot_tags

SHORT = sorted((each for each in rounds() if len(each.actions) > 12), key=lambda r: len(r.actions))[
    :4
]


def test_luck_and_skill_add_up_and_are_opposite_for_the_two_seats():
    for played in SHORT:
        own, theirs = (COACH.review_round(played, seat).split for seat in (0, 1))
        scored = played.result.points * (1 if played.result.winner == 0 else -1)
        assert own.result == scored == pytest.approx(own.luck + own.skill + own.opponent_skill)
        assert own.skill == pytest.approx(-theirs.opponent_skill) and own.skill <= 0
        assert own.luck == pytest.approx(-theirs.luck)


def test_each_decision_can_be_asked_again():
    for played in SHORT:
        reviewed = COACH.review_round(played, 1)
        assert len(reviewed.expected_points) == len(played.actions) + 1
        assert reviewed.expected_points[-1] == reviewed.split.result
        for decision in reviewed.decisions:
            again = Position.of(played, decision.index).round()
            assert again.turn == 1 and again.actions == played.actions[: decision.index]
            assert COACH.judge(again.view(1), played.actions[decision.index]) == decision.judgement


def test_following_every_hint_loses_nothing():
    played = Round.deal(seed=5, rules="oklahoma")
    while not played.is_over:
        played = played.apply(COACH.hint(played.view(played.turn)).action)
    reviewed = Review((COACH.review_round(played, 0),))
    assert reviewed.points_lost == 0 and reviewed.habits == ()
    assert reviewed.split.luck == reviewed.split.result


def test_rounds_from_different_seats_are_gathered():
    parts = [COACH.review_round(played, number % 2) for number, played in enumerate(SHORT)]
    whole = Review(tuple(parts))
    assert whole.split.luck == pytest.approx(sum(part.split.luck for part in parts))
    costs = [habit.points_lost for habit in whole.habits]
    assert costs and costs == sorted(costs, reverse=True) and sum(costs) <= whole.points_lost


def test_every_theme_has_a_lesson_of_its_own():
    assert [theme.lesson[:2] for theme in Theme] == [f"{n:02}" for n in range(1, 10)]


def test_only_a_finished_dealt_round_is_reviewed():
    with pytest.raises(GinRummyError, match="over"):
        COACH.review_round(Round.deal(seed=1), 0)
    hands = ["AC 2C 3C 4C 7C 7D 7H JD QD KD 9H", "3S 4S 5S TH JH QH 7S 5C 2H 6D"]
    with pytest.raises(GinRummyError, match="began in the middle"):
        COACH.review_round(Round.from_position(hands, "KS").apply("knock 9H"), 0)


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["ginrummy", "review", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return run


def record_of(played, names, bots=()):
    game = Game.start(played.rules, deck=played.deck, dealer=played.dealer, scores=played.scores)
    for action in played.actions:
        game = game.apply(action)
    return format_record(Record(game, names, bot_tags(bots)))


def test_the_command_adds_up_players_by_name(run, tmp_path):
    first, second = SHORT[:2]
    unfinished = format_record(Record(Game.start(seed=1).apply("pass"), ("Cy", "Cy")))
    file = tmp_path / "games.txt"
    text = record_of(first, ("Ann", "Bo")) + record_of(second, ("Bo", "Ann")) + unfinished
    file.write_text(text, encoding="utf-8")
    code, out, _ = run(file, "--json")
    players = json.loads(out)["players"]
    strangers = (Style.QUICK, Style.QUICK)
    ann = Review(
        (COACH.review_round(first, 0, strangers), COACH.review_round(second, 1, strangers))
    )
    assert code == 0
    assert [player["name"] for player in players] == ["Ann", "Bo", "Cy (1)", "Cy (2)"]
    assert players[0]["points_lost"] == pytest.approx(ann.points_lost)
    assert players[0]["luck"] == pytest.approx(ann.split.luck) == -players[1]["luck"]
    assert f"{ann.points_lost:.1f}" in run(file)[1]


@pytest.mark.parametrize(("bot", "style"), [(None, Style.QUICK), ("master", Style.PATIENT)])
def test_the_command_tells_a_bot_by_its_tag_and_not_by_its_name(run, tmp_path, bot, style):
    file, played = tmp_path / "games.txt", SHORT[0]
    file.write_text(record_of(played, ("Ann", "Master"), (None, bot)), encoding="utf-8")
    lost = json.loads(run(file, "--json")[1])["players"][0]["points_lost"]
    assert lost == pytest.approx(COACH.review_round(played, 0, (Style.QUICK, style)).points_lost)


def test_the_command_refuses_a_missing_or_faulty_file(run, tmp_path):
    file = tmp_path / "games.txt"
    assert run(file)[0] == 2
    file.write_text(record_of(rounds()[0], ("Ann", "Bo"))[:300], encoding="utf-8")
    code, out, err = run(file, "--json")
    assert (code, out) == (2, "") and err.startswith("Error: ")
