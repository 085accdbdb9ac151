"""Guests and tables that releases stored become players, and the people whom they have played."""

from pathlib import Path

import pytest
import sqlalchemy
from app.world import Person, on_a_loop
from community.acquaintances import challenge, open_codes
from community.town import Town
from release.databases import restore

from ginrummy.store.schema import events, members

SAVED = Path(__file__).parent


def figures(won=0, points=0, gins=0, knocks=0):
    return {"won": won, "points": points, "gins": gins, "knocks": knocks, "undercuts": 0}


NONE, WIN = figures(), figures(won=1)
# By the start of each guest's id. The figures come from what the releases themselves wrote.
RECORDS = {
    # `record-1.txt` has this partnership: Bo went gin for 29 against Zoë, and the game is open.
    ("1", "0001"): {
        "ea0dff": [("Bo", NONE, figures(points=29, gins=1))],
        "2b54ca": [("Zoë", figures(points=29, gins=1), NONE)],
    },
    # The computer won Ann's one round for her. So it is Bo's loss, and is in no result of hers.
    ("1-results", "0001"): {"df1664": [("Bo", NONE, NONE)], "8ce210": [("Ann", NONE, WIN)]},
    # Bo knocked twice and Zoë once, for 20 to 4, which is too little for a gin or an undercut.
    # Then another Bo, and Cy, both resigned from a game for three.
    ("3", "0003"): {
        "08b528": [
            ("Bo", WIN, NONE),
            ("Cy", WIN, NONE),
            ("Bo", figures(points=4, knocks=1), figures(won=1, points=20, knocks=2)),
        ],
        "561abd": [("Zoë", figures(won=1, points=20, knocks=2), figures(points=4, knocks=1))],
        "8f795e": [("Zoë", NONE, WIN), ("Cy", NONE, NONE)],
        "1d2da3": [("Zoë", NONE, WIN), ("Bo", NONE, NONE)],
    },
}


def dump(name):
    return (SAVED / f"database-{name}.sql").read_text(encoding="utf-8")


def guests_of(town):
    with town.database.connect() as connection:
        ids = connection.scalars(sqlalchemy.select(members.c.guest_id)).all()
    return {guest[:6]: Person(town.app, guest) for guest in ids}


async def records_of(person):
    listed = (await person.call("people.list"))["people"]
    return [(each["name"], *each["record"]) for each in listed]


def seats_and_logs(engine):
    seats = sqlalchemy.select(members.c.table_id, members.c.guest_id, members.c.seat)
    # An earlier upgrade cuts a log that has a gap, but none of those is shared.
    shared = sqlalchemy.select(members.c.table_id).group_by(members.c.table_id)
    logs = events.select().where(events.c.table_id.in_(shared.having(sqlalchemy.func.count() > 1)))
    with engine.connect() as connection:
        return [sorted(map(repr, connection.execute(query))) for query in (seats, logs)]


@pytest.mark.parametrize(("name", "revision"), RECORDS)
@on_a_loop
async def test_stored_games_become_records(database, tmp_path, name, revision):
    restore(dump(name), database, revision)
    restore(dump(name), str(untouched := tmp_path / "untouched.db"), revision)
    town, wanted = Town(database), RECORDS[name, revision]
    was = sqlalchemy.create_engine(f"sqlite:///{untouched}")
    assert seats_and_logs(town.database) == seats_and_logs(was)

    people = guests_of(town)
    found = {guest: await records_of(person) for guest, person in people.items()}
    assert {guest: records for guest, records in found.items() if records} == wanted
    first, second, *_ = wanted
    assert await challenge(people[second], wanted[second][0][0]) in await open_codes(people[first])


@on_a_loop
async def test_a_damaged_log_is_left_out(tmp_path, caplog):
    damage = "UPDATE events SET body = '{}' WHERE table_id = '2UD38BMQ' AND ply = 9;"
    restore(dump("3") + damage, str(tmp_path / "games.db"), "0003")
    zoe = guests_of(Town(tmp_path / "games.db"))["08b528"]
    assert await records_of(zoe) == [("Bo", WIN, NONE), ("Cy", WIN, NONE)]
    assert "2UD38BMQ has a damaged log" in caplog.text
