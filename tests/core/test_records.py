import gc
import io
import re
import tracemalloc
from itertools import islice
from pathlib import Path

import pytest
from core.playing import game_states, quick
from hypothesis import given
from hypothesis import strategies as st

from ginrummy import Game, GinRummyError, Round
from ginrummy.errors import FileError, RecordError
from ginrummy.names import clean_name, without_controls
from ginrummy.rules.options import PRESETS
from ginrummy.rules.records import Record, format_record, parse_records, read_records

TYPED_FILE = Path(__file__).with_name("typed_record.txt")
TYPED = TYPED_FILE.read_text(encoding="utf-8")


def read(text):
    [record] = parse_records(text)
    return record


def assert_round_trips(game):
    back = read(format_record(Record(game))).game
    assert (back.rounds, back.sheet) == (game.rounds, game.sheet)


@pytest.mark.parametrize("rules", [*PRESETS, "classic,target=50,next_dealer=loser,open_pile=no"])
def test_a_whole_game_round_trips(rules):
    *_, game = game_states(rules, seed=1)
    assert_round_trips(game)


def test_a_game_round_trips_from_every_moment():
    states = list(game_states("standard", seed=17, scores=(70, 75)))
    actions = [action for each in states[-1].rounds for action in each.actions]
    assert any(action.melds for action in actions)
    assert any(action.onto for action in actions)
    for game in states:
        assert_round_trips(game)


@quick(60)
@given(st.text(st.characters(), max_size=20))
def test_names_tags_and_seeds_stay_text(text):
    written = Record(Game.start(seed=0), (text, f'" # {text}\nend'), {"event": text}, {0: text})
    back = read(format_record(written))
    assert back.names == (clean_name(text, "Player 1"), clean_name(written.names[1]))
    assert (back.tags, back.seeds) == ({"event": without_controls(text)}, written.seeds)
    assert read(format_record(back)) == back


@pytest.mark.parametrize(
    ("written", "name"),
    [
        (r'"\u001b[2J\u001b[31mAnn"', "Ann"),
        (r'"\u001b]0;Ann\u0007\u009b"', "]0;Ann"),
        ("\u202eAnn \u2066 Lee\u200f", "Ann Lee"),
        (r'"Ann\ud800"', "Ann"),
        (r'"Ann\r\nLee"', "Ann Lee"),
        (r'"\ud800 \u202e"', "Player 1"),
        ('""', "Player 1"),
        ("Zoe\u0308", "Zoë"),
        ("👩\u200d🚀 李明 مريم", "👩\u200d🚀 李明 مريم"),
    ],
)
def test_a_name_is_cleaned_as_it_is_read(written, name):
    assert read(TYPED.replace("player 1: Ann", f"player 1: {written}")).names[0] == name


def test_a_tag_keeps_its_lines_and_loses_its_controls():
    note = r'note: "One\n\ttwo  \u001b[31m\u202ethree\ud800"'
    assert read(TYPED.replace("date: 2025-03-14", note)).tags == {"note": "One\n\ttwo  three"}


def test_an_error_quotes_no_control_character_wherever_it_stands():
    errors = []
    for word in re.finditer(r"\S+", TYPED):
        try:
            read(f"{TYPED[: word.end()]}\x1bc\u202e\ud800x{TYPED[word.end() :]}")
        except GinRummyError as error:
            errors.append(str(error))
    assert len(errors) > 50
    assert all(error.isprintable() for error in errors)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("007", "007"),
        ("pass", "pass"),
        ("Draw 4C", "Draw 4C"),
        ("Ann #1", "Ann #1"),
        ('"Ann" # the host', "Ann"),
        ("“Ann”", "Ann"),
        ('"Ace" O\'Neil', '"Ace" O\'Neil'),
        (r'"C:\games"', r"C:\games"),
    ],
)
def test_a_typed_name(typed, name):
    assert read(TYPED.replace("player 1: Ann", f"player 1: {typed}")).names[0] == name


def test_a_typed_record_needs_no_stock_and_no_lay_offs():
    [record] = read_records(TYPED_FILE)
    assert (record.names, record.tags) == (("Ann", "José"), {"date": "2025-03-14"})
    assert [each.result.kind for each in record.game.rounds] == ["knock", "gin"]
    assert (record.game.winner, record.game.scores) == (1, (17, 47))


def test_done_declines_the_lay_offs():
    text = TYPED.replace("# The 7H goes on the run.", "2: done").replace("17", "24")
    assert read(text).game.scores == (24, 47)


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(TYPED.encode("utf-8-sig"), id="BOM"),
        pytest.param(TYPED.encode("utf-16"), id="UTF-16"),
        pytest.param(("\ufeff" + TYPED).encode("utf-16-be"), id="big-endian"),
        pytest.param(TYPED.encode("utf-32"), id="UTF-32"),
        pytest.param(TYPED.encode("cp1252"), id="Windows-1252"),
        pytest.param(TYPED.replace("\n", "\r\n") + "\x1a", id="DOS"),
        pytest.param(TYPED.replace("\n", "\r"), id="CR"),
        pytest.param(TYPED.replace("\n", " \t\n\n  "), id="blank lines and indents"),
        pytest.param(TYPED.strip(), id="no last newline"),
        pytest.param(TYPED.upper().replace("ANN", "Ann").replace("JOSÉ", "José"), id="capitals"),
        pytest.param(re.sub(r"\b\w[CDHS]\b", lambda m: m[0].lower(), TYPED), id="small cards"),
        pytest.param(TYPED.replace("TH", "10♥").replace("TD", "10d"), id="tens and symbols"),
        pytest.param(re.sub(r"(?<=\w[CDHS]) (?=\w[CDHS]\b)", ",", TYPED), id="commas"),
        pytest.param(TYPED.replace(", ", "; "), id="semicolons"),
        pytest.param(TYPED.replace(", ", " "), id="no commas"),
        pytest.param(TYPED.replace(": ", " = "), id="equals"),
        pytest.param(re.sub(r"(?<!date): ", "\t", TYPED), id="tabs"),
        pytest.param(re.sub(r"(?m)^(\d): ", r"\1. ", TYPED), id="numbered turns"),
        pytest.param(re.sub(r"(?m)^(\d): ", r"Player \1: ", TYPED), id="turns by player"),
        pytest.param(re.sub(r"(?m)^\d: ", "", TYPED), id="bare turns"),
        pytest.param(TYPED.replace("KD\n", "KD  # take note\n"), id="comments"),
        pytest.param(TYPED.replace("knock 3D", "knock 3D\n1: done"), id="a needless done"),
        pytest.param(TYPED.replace("2 wins, 17 to 47", ""), id="a bare end"),
        pytest.param(
            "Hand histories\nRound 1 of the cup\n" + TYPED + "Thanks, all!", id="more titles"
        ),
        pytest.param(TYPED.replace("hand 1", "\x1b[32mhand 1\x1b[0m"), id="colour codes"),
    ],
)
def test_text_as_people_type_and_save_it_reads_like_clean_text(saved):
    assert read(saved) == read(TYPED)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("record 1", "record 2", 3, "version 2"),
        ("ginrummy record 1", "gin record", 5, "outside any game"),
        ("standard", "canasta", 4, "no “canasta” rules"),
        ("rules:", "rule:", 9, "needs a line such as “rules"),
        ("player 2: José", "", 9, "needs a line such as “player 2"),
        ("player 2", "player 1", 6, "already has"),
        ("date:", "player 3:", 7, "needs a line such as “format"),
        ("date:", "player 9:", 7, "to “player 8”"),
        ("date: 2025-03-14", "format: chouette", 7, "not for 2 players"),
        ("dealer 2", "dealer 3", 9, "player 1 or 2"),
        ("date: 2025-03-14", "hello there", 7, "neither “name: value” nor"),
        ("date: 2025-03-14", "start: 12", 7, "starting score"),
        ("date: 2025-03-14", "start: 40 to 0", 7, "below 40"),
        ("date: 2025-03-14", "upcard: 9H", 7, "belongs in a round"),
        ("Ann\n", "A" * 1001 + "\n", 5, "at most 1000"),
        ("round 1: dealer 2", "round 1", 9, "dealer 2"),
        ("round 2", "round 3", 17, "Round 2 comes next"),
        ("round 2", "round 2: dealer 2", 17, "player 1 deals"),
        ("round 2", "round 2: players 1 3", 17, "players 1 2"),
        ("TD 2D", "TD", 11, "has 9 cards"),
        ("TD 2D", "TD 2X", 11, "“2X” is not a card"),
        ("TD 2D", "TD AS", 11, "A♠ appears twice"),
        ("upcard: 9H", "", 9, "no “upcard” line"),
        ("2: pass", "upcard: KC", 21, "already has"),
        ("take 9H", "take 9S", 13, "pile is the 9♥, not the 9♠"),
        ("upcard: KS", "upcard: KS\nstock: 9S", 24, "stock is the 9♠, not the 9♥"),
        ("knock KD", "knock AS", 13, "18 deadwood"),
        ("knock KD", "knock 9H", 13, "just took"),
        ("1: pass", "2: pass", 22, "player 1’s turn"),
        ("1: pass", "1: fold", 22, "neither a turn"),
        ("draw 5C", "draw", 24, "Name the card drawn"),
        ("draw 5C", "draw KS", 24, "K♠ appears twice"),
        ("discard TH", "discard TS", 24, "don’t hold the 10♠"),
        ("knock KD", "discard KD", 15, "Round 1 is not over"),
        ("scores 17", "scores 18", 15, "give “knock, 1 scores 17”"),
        ("result: knock", "result: gin", 15, "give “knock, 1 scores 17”"),
        ("2 wins", "1 wins", 27, "give “2 wins, 17 to 47”"),
        ("2 wins, 17 to 47", "unfinished", 27, "give “2 wins"),
        ("2: draw 4S, knock 3D", "", 27, "give “unfinished, 17 to 0”"),
        ("end: 2 wins, 17 to 47", "round 3\nend", 27, "game is over"),
        ("end: 2 wins, 17 to 47", "", 25, "cut off"),
        ("end: 2 wins, 17 to 47", "ginrummy record 1", 27, "line 3 is cut off"),
        ("2: pass", "pass " * 2001, 21, "at most 2000 moves"),
    ],
)
def test_a_faulty_record_names_the_line_and_the_cause(right, wrong, line, cause):
    with pytest.raises(RecordError, match=f"Line {line}: .*{cause}") as caught:
        read(TYPED.replace(right, wrong, 1))
    assert caught.value.line == line
    # Plain text would reach a page untranslated.
    assert caught.value.saying.id == "file-line"
    assert caught.value.saying.facts["cause"].id != "fault-unexpected"


def test_a_file_cut_anywhere_in_a_game_is_refused_after_the_whole_games_before_it():
    whole = format_record(read(TYPED))
    for length in range(1, whole.index("end:") + 3, 7):
        records = parse_records(whole + whole[:length])
        assert next(records).game.is_over
        with pytest.raises(RecordError, match=r"Line \d+"):
            next(records)


@quick(150)
@given(st.integers(0, len(TYPED)), st.integers(0, 30), st.text('12:#"[] \nadrw♥\\٣²', max_size=4))
def test_a_damaged_record_never_gives_a_traceback(start, length, junk):
    try:
        records = list(parse_records(TYPED[:start] + junk + TYPED[start + length :]))
    except GinRummyError as error:
        assert re.match(r"Line \d+: |There is no game", str(error))
    else:
        assert len(records) == 1


@pytest.mark.parametrize(
    ("contents", "error", "cause"),
    [
        (b"", RecordError, "no game here"),
        (b"Dear diary", RecordError, "no game here"),
        (b"PK\x03\x04\x14\0\0", FileError, "not text"),
        (b"\n" + b"x" * 20_001, FileError, "Line 2: .*20,000 characters"),
    ],
    ids=["empty", "prose", "binary", "long line"],
)
def test_a_file_that_is_no_record(contents, error, cause):
    with pytest.raises(error, match=cause):
        read(contents)


def test_a_missing_file(tmp_path):
    with pytest.raises(FileError, match=r"nothing\.txt: No such file"):
        next(read_records(tmp_path / "nothing.txt"))


def test_a_file_may_be_opened_as_text():
    with TYPED_FILE.open(encoding="utf-8") as file:
        assert list(read_records(file)) == list(read_records(io.StringIO(TYPED))) == [read(TYPED)]


def test_reading_streams_in_flat_memory_and_leaves_the_callers_file_open():
    file = io.BytesIO(TYPED.encode() * 5000)
    records = read_records(file)
    tracemalloc.start()
    used = []
    for _ in range(2):
        assert sum(1 for _ in islice(records, 60)) == 60
        gc.collect()
        used.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    records.close()
    assert used[1] - used[0] < 60_000
    assert file.tell() < max(100_000, io.DEFAULT_BUFFER_SIZE + 1)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"names": ("Ann",)}, "2 names"),
        ({"names": ("Ann", "B" * 1001)}, "1000 characters"),
        ({"tags": {"round": "1"}}, "can't name a tag"),
        ({"tags": {"a\nend": "1"}}, "can't name a tag"),
        ({"tags": {f"t{n}": "" for n in range(101)}}, "100 tags"),
    ],
)
def test_what_could_not_be_read_back_is_not_written(changes, cause):
    with pytest.raises(RecordError, match=cause):
        format_record(Record(Game.start(), **changes))


def test_a_round_from_a_position_cannot_be_written():
    start = Game.start(seed=0)
    position = Round.from_position(start.round.hands, start.round.pile)
    with pytest.raises(RecordError, match="no deal"):
        format_record(Record(Game((position,), start.sheet)))
