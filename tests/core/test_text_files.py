"""Bytes into lines, in each encoding that people's programs save."""

import io
import os
import random

import pytest

from ginrummy.cards import DECK
from ginrummy.errors import FileError
from ginrummy.text_files import read_lines

UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
LATE = "AS 2S 3S\n" * 3000 + "Zoë"


def lines(saved):
    return [text for _, text in read_lines(io.BytesIO(saved))]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_reads_however_short(encoding, mark):
    luck = random.Random(0)
    hands = [luck.sample(DECK, count) for count in range(1, 12)]
    texts = [" ".join(map(str, hand)) for hand in hands]
    texts += [gap.join(card.pretty for card in hand) for hand in hands for gap in ("", " ")]
    for text in [*texts, "Zoë\n7H", "🃏 李明的牌\nA♠", "coding: utf-16\nAS", LATE]:
        for end in ("", "\r\n"):
            assert lines((mark + text + end).encode(encoding)) == text.splitlines()


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_mark_settles_it_whatever_the_language(encoding):
    title = "Карты" * 200
    assert lines(f"\ufeff{title}\nAS".encode(encoding)) == [title, "AS"]


@pytest.mark.parametrize("text", ["Zoë", "Zoë\n7H", "“JOSÉ”", "AS–2S–3S", LATE], ids=len)
def test_windows_1252_reads_wherever_its_first_accent_is(text):
    assert lines(text.encode("cp1252")) == text.splitlines()


def test_joined_files_may_differ():
    windows, unicode = "Zoë\n".encode("cp1252"), "Zoë\n".encode("utf-8-sig")
    assert lines(windows + unicode + windows) == ["Zoë"] * 3


def test_a_stray_nul_is_refused_and_does_not_make_the_file_utf_16():
    with pytest.raises(FileError, match="Line 2: This is not text"):
        lines(b"AS 2S 3S 4S\n5S 6S 7\0 8S 9S TS\n")


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_pipe_gives_each_line_as_it_comes(encoding):
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as pipe, os.fdopen(writing, "wb", buffering=0) as sender:
        arriving = read_lines(pipe)
        for number, hand in enumerate(["A♠ 2♠", "10♥"], 1):
            sender.write(f"{hand}\n".encode(encoding))
            assert next(arriving) == (number, hand)
        arriving.close()
