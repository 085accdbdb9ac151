"""Killed servers, and failing databases."""

import sqlite3
import sys
from pathlib import Path

import psutil
import psycopg
import pytest
from support.client import Guest, deal, gather, next_message, play
from support.crashes import survive_kills
from support.process import Server
from support.slow_crashes import survive_slow_kills
from support.words import english


def test_no_acknowledged_move_is_lost_or_doubled_by_sigkill(database):
    for acknowledged, stored in survive_kills(database, kills=2, tables=3):
        assert acknowledged
        assert stored == acknowledged


def test_no_challenge_or_deadline_is_lost_by_sigkill(tmp_path):
    made, faults = survive_slow_kills(str(tmp_path / "games.db"), kills=2, pairs=2)
    assert made["deadlines"] and not faults


def check_outage(mover, begin, end, cause):
    """A move during the outage is refused with its cause, and the same move works afterwards."""
    before, message = mover.sync().board, next_message(mover.snapshot)
    begin()
    try:
        refusal = mover.refusal(message)
    finally:
        end()
    assert cause in refusal and "Nothing is lost" in refusal
    assert mover.sync().board == before
    mover.act()
    assert mover.scene["moveCount"] == before["scene"]["moveCount"] + 1


def test_a_locked_sqlite_file(tmp_path):
    with Server(tmp_path / "games.db") as server:
        mover, _ = deal(gather(server.url, 2))
        other = sqlite3.connect(server.database)
        check_outage(mover, lambda: other.execute("BEGIN EXCLUSIVE"), other.close, "is locked")
        assert "ERROR The database reports: database is locked" in server.errors()


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's file size.")
def test_a_sqlite_file_that_cannot_grow(tmp_path):
    with Server(tmp_path / "games.db") as server:
        mover, _ = deal(gather(server.url, 2))
        process, size = (
            psutil.Process(server.process.pid),
            Path(f"{server.database}-wal").stat().st_size,
        )

        def limit(most):
            return lambda: process.rlimit(psutil.RLIMIT_FSIZE, (most, psutil.RLIM_INFINITY))

        check_outage(mover, limit(size), limit(psutil.RLIM_INFINITY), "disk")


def test_two_processes_share_tables_through_a_lock_and_a_restart(postgres):
    database = postgres.new_database() + "?options=-c%20lock_timeout%3D500ms"
    with Server(database) as one, Server(database) as two:
        ann = Guest(one.url).open(None, name="Ann", rules="single_round=true")
        bo = Guest(two.url).join(ann.table).sit("Bo")
        for guest in (ann, bo):
            guest.until(
                lambda snapshot: all(seat["here"] and seat["name"] for seat in snapshot["seats"])
            )
        ann.send({"type": "say", "phrase": 1})
        bo.until(lambda snapshot: snapshot["phrase"])
        _, speaker, phrase = bo.snapshot["phrase"]
        assert (speaker, english(phrase)) == (0, "Good luck!")
        mover, waiter = deal([ann, bo])

        other = psycopg.connect(database)
        check_outage(mover, lambda: other.execute("LOCK TABLE events"), other.close, "lock timeout")
        waiter.until(lambda _: waiter.scene["moveCount"] == 1)
        check_outage(waiter, postgres.stop, postgres.start, "connection")
        mover.until(lambda _: mover.scene["moveCount"] == 2)

        # No stickiness: Ann carries on at the other process, and then both race to run a bot.
        ann.join(ann.table, two.url)
        bo.join(bo.table, one.url)
        play([ann, bo])
        assert (
            bo.until(lambda snapshot: snapshot["winners"]).snapshot["winners"]
            == ann.snapshot["winners"]
        )
        bo.leave()
        ann.until(lambda snapshot: not snapshot["seats"][1]["here"])

        watcher = Guest(two.url).join(ann.open("simple", rules="single_round=true").table)
        play([ann])
        watcher.until(lambda snapshot: snapshot["winners"] == ann.snapshot["winners"])
