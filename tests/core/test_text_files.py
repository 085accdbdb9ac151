"""Bytes into lines, in each encoding that people's programs save."""

import io
import os
import random
from itertools import product

import pytest

from ginrummy.cards import DECK
from ginrummy.errors import FileError
from ginrummy.text_files import read_lines

UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
LATE = "AS 2S 3S\n" * 10_000 + "Zoë"


def lines(saved):
    return [text for _, text in read_lines(io.BytesIO(saved))]


@pytest.mark.parametrize(("encoding", "mark"), [("utf-8", ""), *product(UNICODE, ["\ufeff"])])
def test_unicode_reads_however_short(encoding, mark):
    luck = random.Random(0)
    hands = [luck.sample(DECK, count) for count in range(1, 12)]
    texts = [" ".join(map(str, hand)) for hand in hands]
    texts += [gap.join(card.pretty for card in hand) for hand in hands for gap in ("", " ")]
    for text in [*texts, "Zoë\n7H", "🃏 李明的牌\nA♠", "coding: cp1252\nA♠", "AS\xa02S", LATE]:
        for end in ("", "\r\n"):
            assert lines((mark + text + end).encode(encoding)) == text.splitlines()


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_mark_settles_it_whatever_the_language(encoding):
    title = "Карты" * 200
    assert lines(f"\ufeff{title}\nAS".encode(encoding)) == [title, "AS"]


@pytest.mark.parametrize("text", ["Zoë", "Zoë\n7H", "“JOSÉ”", "AS–2S–3S", LATE], ids=len)
def test_windows_1252_reads_wherever_its_first_accent_is(text):
    assert lines(text.encode("cp1252")) == text.splitlines()


@pytest.mark.parametrize("text", ["Hélène\n7H", "François\nAS 2S 3S"])
def test_mac_roman_reads(text):
    assert lines(text.replace("\n", "\r").encode("mac_roman")) == text.splitlines()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_a_character_or_a_line_end_may_lie_across_two_blocks(encoding):
    for shift in range(12):
        text = "x" * shift + "A♠ 🃏\r\n" * 15_000 + "end"
        numbered = list(read_lines(io.BytesIO(text.encode(encoding))))
        assert numbered == list(enumerate(text.splitlines(), 1))


def test_a_file_that_changes_its_encoding_is_refused():
    with pytest.raises(FileError, match="not all in one encoding"):
        lines("Zoë\n".encode() + LATE.encode("cp1252"))


@pytest.mark.parametrize("encoding", UNICODE[1:])
def test_wide_text_without_its_mark_is_refused(encoding):
    for text in ("AS 2S", "Zoë\nA♠"):
        with pytest.raises(FileError, match=r"Line 1: .*no byte-order mark"):
            lines(text.encode(encoding))


def test_a_stray_nul_is_refused_and_does_not_make_the_file_utf_16():
    with pytest.raises(FileError, match="Line 2: This is not text"):
        lines(b"AS 2S 3S 4S\n5S 6S 7\0 8S 9S TS\n")


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_pipe_gives_each_line_as_it_comes(encoding):
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as pipe, os.fdopen(writing, "wb", buffering=0) as sender:
        arriving = read_lines(pipe)
        for number, hand in enumerate(["A♠ 2♠", "10♥"], 1):
            sender.write(("\ufeff" * (number == 1) + f"{hand}\n").encode(encoding))
            assert next(arriving) == (number, hand)
        arriving.close()
