"""Deleting a player, and carrying all that is theirs through a merge."""

from contextlib import suppress

import pytest
from app.world import on_a_loop, play
from sqlalchemy import JSON, event, select
from support.stored import opening

from community.browsers import Machine, seat
from community.town import Town
from ginrummy.app.refusals import NotFoundError
from ginrummy.app.storage import Note
from ginrummy.community.accounts.deleting import SECONDS_UNTIL_LAST_SWEEP
from ginrummy.store import belongings
from ginrummy.store.club_schema import clubs
from ginrummy.store.community_schema import blocks
from ginrummy.store.schema import metadata, tables


@pytest.fixture
def town(database):
    return Town(database)


def holding(town, guest):
    """The tables that name the guest. A cookie's hash is its first guest's id, and more."""
    with town.database.connect() as connection:
        return {
            table.name
            for table in metadata.sorted_tables
            for row in connection.execute(select(table)).mappings()
            if any(guest in str(row[name]) for name in row if not name.endswith("_hash"))
        }


def stored_tables(town):
    with town.database.connect() as connection:
        return connection.scalars(select(tables.c.id)).all()


def give_a_row(town, column, guest, code, **others):
    """Of no meaning, but for the guest in that column. Its keys are the same for any guest."""

    def value(each):
        if each.foreign_keys:
            return code
        if isinstance(each.type, JSON):
            return {}
        kind = each.type.python_type
        return kind(column.table.c.keys().index(column.name)) if kind is not bool else False

    row = {each.name: value(each) for each in column.table.c} | {column.name: guest} | others
    with town.database.begin() as connection:
        connection.execute(column.table.insert().values(row))


@on_a_loop
async def test_a_merge_carries_every_guest_column_and_deleting_empties_each(town):
    phone, laptop = Machine(town, "Ann"), Machine(town, "Ann")
    former = laptop.guest
    assert len(belongings.COLUMNS) > 5
    for number, column in enumerate(belongings.COLUMNS):
        await town.storage.append(opening(f"T{number}", "somebody"))
        give_a_row(town, clubs.c.id, f"T{number}", "", invitation=f"T{number}")
        give_a_row(town, column, former, f"T{number}")
        if column.primary_key:
            give_a_row(town, column, phone.guest, f"T{number}")
    give_a_row(town, blocks.c.guest_id, former, "", blocked=phone.guest)
    await laptop.call("devices.merge", **await phone.link())
    assert holding(town, former) == set()
    with town.database.connect() as connection:
        for column in belongings.COLUMNS:
            assert connection.scalars(select(column)).all().count(phone.guest) == 1, column
    guest = phone.guest
    assert await phone.delete()
    assert holding(town, guest) == {"deletions"}


@on_a_loop
async def test_opponents_keep_their_games_and_nothing_else_is_left(town):
    ann, tablet, bo, cy, di = (Machine(town, name) for name in ("Ann", "Ann", "Bo", "Cy", "Di"))
    guest, passkey = ann.guest, await ann.make_passkey()
    await tablet.call("devices.merge", **await ann.link())
    await ann.call("progress.keep", kept={"me": {"name": "Ann"}})
    finished = await seat(ann, bo, rules="target=20")
    await play([ann, bo])
    rematch = (await bo.about_table("tables.rematch"))["id"]
    alone = [(await ann.call("tables.open", opponents=[each]))["id"] for each in ("simple", None)]
    filling = await seat(cy, ann, free=1, format="cutthroat")
    larger = await seat(cy, di, ann, format="cutthroat")
    await play([cy, di, ann], until=lambda: ann.board)
    slow = await seat(ann, bo, slow={"days": 1})
    await play([ann, bo], until=lambda: ann.board)
    link = await ann.link()

    assert not await ann.call("account.delete", device=(await tablet.account())["here"]["id"])
    assert await tablet.delete()
    assert bo.is_over and ann.snapshot["you"] is None
    assert {game["id"] for game in await bo.games()} == {finished, slow}
    assert cy.table == larger and cy.snapshot["seats"][2]["resigned"] and not cy.is_over
    await cy.join(filling)
    assert [each["name"] for each in cy.snapshot["seats"]] == ["Cy", "", ""]
    await bo.join(rematch)
    assert bo.snapshot["closed"]
    await bo.call("analysis.review", code=finished, deal=0)
    assert len(await bo.every("backups.save_games", "tables")) == 2
    await bo.join((await bo.call("tables.rematch", code=slow))["id"])
    assert [each["name"] for each in bo.snapshot["seats"]] == ["", "Bo"]
    for code in alone:
        with pytest.raises(NotFoundError):
            await bo.call("tables.visit", code=code)

    assert len({guest, ann.guest, tablet.guest}) == 3
    assert await ann.games() == [] and await tablet.call("account.fresh_starts") == 1
    with pytest.raises(NotFoundError):
        await ann.show(passkey)
    with pytest.raises(NotFoundError):
        await ann.call("devices.merge", **link)

    # As by the marking queue, which had read who sat there.
    await town.storage.keep_notes(guest, [Note("round", "a", 0, {})])
    assert holding(town, guest) == {"deletions"}
    await town.storage.append(opening("LATE2345", guest, won=True))
    await town.skip(SECONDS_UNTIL_LAST_SWEEP)
    assert holding(town, guest) == set()


@on_a_loop
async def test_a_copy_that_gave_way_to_a_longer_one_goes_too_even_after_a_merge(town):
    phone, laptop, tablet = (Machine(town, "Ann") for _ in range(3))
    await phone.join(
        (await phone.call("tables.open", opponents=["simple"], rules="target=20"))["id"]
    )
    await play([phone], until=lambda: phone.is_on_turn)
    for has_played_on in (False, True):
        if has_played_on:
            await play([phone])
        [saved] = await phone.every("backups.save_games", "tables")
        await laptop.call("backups.restore_game", table=saved)
    assert len(await laptop.games()) == 1 and len(stored_tables(town)) == 3
    await laptop.call("devices.merge", **await tablet.link())
    assert await tablet.delete()
    assert stored_tables(town) == [phone.table]


@on_a_loop
async def test_it_is_finished_by_another_process_wherever_it_is_killed(tmp_path):
    town, commits_left, kills = Town(tmp_path / "games.db"), [None], 0

    @event.listens_for(town.database, "commit")
    def die(_):
        if commits_left[0] is not None:
            commits_left[0] -= 1
            if commits_left[0] < 0:
                raise RuntimeError("Killed")

    while True:
        ann, bo = Machine(town, "Ann"), Machine(town, "Bo")
        await seat(ann, bo)
        await play([ann, bo], until=lambda ann=ann: ann.board)
        await ann.leave()
        await bo.leave()
        await ann.call("tables.open", opponents=[None])
        guest, here = ann.guest, (await ann.account())["here"]["id"]
        commits_left[0], is_done = kills, False
        with suppress(RuntimeError):
            is_done = await ann.call("account.delete", device=here)
        commits_left[0] = None
        if ann.guest == guest:
            assert len(await ann.unfinished()) == 2
        else:
            await town.another_process().skip(SECONDS_UNTIL_LAST_SWEEP)
            assert holding(town, guest) == set()
            assert [game["won"] for game in await bo.games()] == [True]
        if is_done:
            break
        kills += 1
    assert kills > 5
