"""One record holds a whole match, in any format."""

import json
import random
import re
from dataclasses import asdict, replace

import pytest
from core.playing import round_states
from typer.testing import CliRunner

from ginrummy import Round
from ginrummy.app.host import Chance
from ginrummy.app.storage.events import Moved, Settings
from ginrummy.app.tables import finished_deals
from ginrummy.app.tables.replay import with_consequences
from ginrummy.app.tables.state import Seat, Seating, Table
from ginrummy.cli.application import app
from ginrummy.errors import PositionError, RecordError
from ginrummy.rules.formats import FORMATS
from ginrummy.rules.formats.match import Match
from ginrummy.rules.options import PRESETS, Rules
from ginrummy.rules.records import Record, format_record, parse_records
from ginrummy.rules.records.writing import record_lines

LARGER = [(name, n) for name, each in FORMATS.items() for n in each.player_counts if n > 2]


def matches(format, count, rules, seed=0):
    """The match after each round, with simultaneous rounds taken in any order."""
    luck = random.Random(seed)
    match = Match.start(format, count, rules, dealer=seed % 2)
    while not match.is_over:
        players, dealer, scores = luck.choice(match.due)
        dealt = Round.deal(seed=luck.getrandbits(32), rules=rules, dealer=dealer, scores=scores)
        *_, played = round_states(dealt, luck.random())
        match = match.with_round(players, played)
        yield match


def written(match):
    names = tuple("ABCDEFGH"[: match.player_count])
    return Record(match, names, seeds={len(match.rounds) - 1: "abc"})


def read(text):
    [record] = parse_records(text)
    return record


def record_text(table):
    steps = finished_deals.record_text(table)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def assert_round_trips(match):
    assert read(format_record(written(match))) == written(match)


@pytest.mark.parametrize(("format", "count"), LARGER)
def test_every_format_round_trips_at_every_size(format, count):
    *_, match = matches(format, count, "target=5" if count > 4 else "target=40", seed=count)
    assert match.winners
    assert_round_trips(match)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("format", ["cutthroat", "chouette", "partnership", "round_robin"])
def test_every_preset_round_trips_in_every_format(format, preset):
    if (format, preset) != ("cutthroat", "hollywood"):  # The rules refuse that pair.
        *_, match = matches(format, 4 if format == "partnership" else 3, f"{preset},target=25")
        assert_round_trips(match)


@pytest.mark.parametrize("format", ["partnership", "round_robin"])
def test_an_unfinished_match_round_trips_with_several_rounds_in_play(format):
    phases = set()
    for match in matches(format, 4, "target=30", seed=1):
        for players, dealer, scores in match.due:
            dealt = Round.deal(seed=sum(players), rules=match.rules, dealer=dealer, scores=scores)
            *_, nearly_over, _ = round_states(dealt, seed=len(match.rounds))
            phases.add(nearly_over.phase)
            match = match.with_round(players, nearly_over)
        assert_round_trips(match)
    assert {"layoff", "discard"} <= phases


def test_rounds_name_their_players_by_seat():
    *_, match = matches("cutthroat", 3, "standard", seed=2)
    points = [0, 0, 0]
    for players, played in read(format_record(written(match))).rounds:
        if played.result.winner is not None:
            points[players[played.result.winner]] += played.result.points
    assert tuple(points) == match.scores
    assert set(match.seatings) > {(0, 1)}


def test_a_typist_may_swap_the_players_or_leave_out_what_the_schedule_says():
    *_, match = matches("round_robin", 3, "target=30", seed=1)
    text = format_record(written(match)).replace("round_robin", "Round Robin")
    assert read(re.sub(r"players (\d) (\d)", r"players \2 v \1", text)).game == match
    assert read(re.sub(r"(round [2-9]): .*", r"\1", text)).game == match


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("format: partnership", "format: whist", "Line 3: There is no “whist” format"),
        ("format: partnership", "format: cutthroat", "Line 3: .*not for 4 players"),
        ('player 3: "C"', "", "needs a line such as “player 3"),
        ('"D"', '"D"\nstart: 1 to 2', "Line 8: A starting score is for two"),
        (r"players \d \d", "players 1 3", "Line 9: .* for “players 1 2” or “players 3 4”"),
        (r"players \d \d,", "", "Line 9: .* for “players 1 2” or “players 3 4”"),
        (r"hand \d", "hand 7", "Line 10: “hand 7” is neither"),
        (r"end: \d \d win", "end: 1 2 win", "The moves give"),
    ],
)
def test_a_faulty_match_names_the_line_and_the_cause(right, wrong, cause):
    *_, match = matches("partnership", 4, "target=5")
    with pytest.raises(RecordError, match=cause):
        read(re.sub(right, wrong, format_record(written(match)), count=1))


def test_a_match_refuses_a_round_that_is_not_due():
    with pytest.raises(PositionError, match="not those due"):
        Match.start("cutthroat", 3, "standard", dealer=1).with_round((0, 2), Round.deal())


@pytest.mark.parametrize(
    ("format", "count"), [("duel", 2), *LARGER[:2], ("partnership", 6), ("round_robin", 5)]
)
def test_a_table_exports_one_record_that_verifies(format, count, tmp_path):
    settings = Settings(asdict(Rules(target=20)), format, count, None, dealer=1)
    seats = tuple(Seat(f"Bot {number}", "simple") for number in range(count))
    table, _ = with_consequences(
        replace(Table.empty(settings), seating=Seating.of(seats)), [], 0, Chance()
    )
    while not table.is_over:
        # The last dealt ends first, so that earlier rounds are in play at each export.
        board = [each for each in table.current if not each.round.is_over][-1]
        *before, played = round_states(board.round, seed=0)
        moves = [
            Moved(0, board.players[state.turn], [str(action)])
            for state, action in zip(before, played.actions, strict=True)
        ]
        table, _ = with_consequences(table, moves, 0, Chance())
        record = read(record_text(table))
        assert list(record.rounds) == [
            (b.players, b.round) for b in table.boards if b.round.is_over
        ]
    assert (record.format, len(record.names), record.game.is_over) == (format, count, True)

    (tmp_path / "match").write_text(record_text(table))
    checked = CliRunner().invoke(app, ["verify", str(tmp_path / "match"), "--json"])
    assert json.loads(checked.stdout)["verified"] == len(table.boards)


def drawn_match(rounds):
    """Twenty takes from the pile draw a round, which can then be dealt again and again."""
    played = Round.deal(seed=0)
    while not played.is_over:
        played = played.apply("take")
        played = played.apply(next(a for a in played.legal_actions if a.verb == "discard"))
    match = Match.start("duel", 2, "standard", played.dealer)
    for _ in range(rounds):
        match = match.with_round((0, 1), played)
    return match


def test_a_long_match_keeps_every_round_in_order():
    match = drawn_match(300)
    *_, last = round_states(Round.deal(seed=1), 1)
    longer = match.with_round((0, 1), last)
    assert longer.rounds == (*match.rounds, last)
    assert len(match.seatings) == len(match.schedule.scoreboard().sheet.lines) == 300
    assert read(format_record(Record(longer))).game.rounds == longer.rounds


def test_a_record_is_written_in_pieces_up_to_its_limit():
    longest = drawn_match(20_000)
    assert next(record_lines(Record(longest))) == "ginrummy record 1\n"
    with pytest.raises(RecordError, match="20,000 rounds"):
        record_lines(Record(longest.with_round((0, 1), longest.rounds[0])))
