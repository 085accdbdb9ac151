"""`ginrummy players` and `prune`, beside a server that holds the tables in memory."""

import time

import pytest
from app.world import on_a_loop, play
from community.acquaintances import (
    against_the_computer_twice,
    challenge,
    met,
    open_codes,
    people_of,
    played,
)
from community.browsers import Machine, seat
from community.town import Town
from sqlalchemy import select

from ginrummy.app.refusals import ForbiddenError
from ginrummy.community.people import hosting
from ginrummy.store.schema import devices

RUDE = "[red]Rüde[/]"


@pytest.fixture
def town(tmp_path):
    return Town(tmp_path / "games.db")


@pytest.fixture
def players(run):
    return lambda town, *arguments: run("players", *arguments, "--database", town.address)


async def names_at(person, code):
    await person.join(code)
    await person.leave()
    return [seat["name"] for seat in person.snapshot["seats"]]


@on_a_loop
async def test_a_player_is_found_by_name_code_or_id(town, players, monkeypatch):
    ann, rude = await met(town, "Ann", RUDE)
    code, guest = ann.table, rude.visitor.guest
    [found] = players(town, "find", "RÜDE", "--json").json
    game = {"table": code, "played_at": town.time, "finished": True, "others": ["Ann"]}
    assert found == {
        "id": guest,
        "name": RUDE,
        "renamed_from": None,
        "barred": False,
        "games": [game],
    }
    assert players(town, "find", guest, "--json").json == [found]
    shown = players(town, "find", f"{code[:4]}-{code[4:]}".lower()).words
    assert f"Name {RUDE} Id {guest} Barred no Last games {code}" in shown and "Name Ann" in shown

    assert players(town, "find", "Zed") == (1, "", "No player matches that.\n")
    assert players(town, "find") == (0, "", "Nobody is barred or renamed.\n")
    await met(town, "Anna", "Joanne")
    monkeypatch.setattr(hosting, "MOST_FOUND", 1)
    capped = players(town, "find", "ann", "--json")
    assert [each["name"] for each in capped.json] == ["Ann"] and "1 of 3" in capped.err


@on_a_loop
async def test_bad_input_is_told_why(town, players, run, tmp_path):
    guest = (await met(town, "Ann", "Bo"))[0].visitor.guest
    for arguments, cause in (
        (("bar", "Ann"), "No player has that id"),
        (("bar", "\udcff"), "No player has that id"),
        (("find", " "), "Give a name"),
        (("rename", guest, "\x1b[31m"), "1 to 20 characters"),
        (("rename", guest, "x" * 21), "1 to 20 characters"),
        (("unrename", guest), "has not been renamed"),
        (("unbar", guest), "is not barred"),
    ):
        assert players(town, *arguments).refused(cause), arguments
    assert run("players", "find", "--database", tmp_path / "none.db").refused("no database")


@on_a_loop
async def test_a_new_name_holds_everywhere_until_it_is_undone(database, players):
    town = Town(database)
    ann, rude = await played(town, "Ann", RUDE)
    over, guest, history = ann.table, rude.visitor.guest, await ann.games()
    [saved] = (await rude.call("backups.save_games"))["tables"]
    town.time += 60
    await ann.join((await ann.call("tables.open", opponents=[None], name="Bo"))["id"])
    await rude.join(in_play := ann.table)
    await rude.send(type="sit", name="Ruder")
    await play([ann, rude], until=lambda: ann.board)

    [renamed] = players(town, "rename", guest, "Bo", "--json").json
    assert (renamed["name"], renamed["renamed_from"]) == ("Bo", "Ruder")
    moves = ann.board["scene"]["moveCount"]
    await play([ann, rude], until=lambda: ann.board["scene"]["moveCount"] > moves + 3)
    assert [seat["name"] for seat in ann.snapshot["seats"]] == ["Bo", "Bo 2"]
    assert await ann.games() == [history[0] | {"others": ["Bo"]}]
    assert list(await people_of(ann)) == ["Bo"]
    assert (await rude.call("backups.restore_game", table=saved))["outcome"] == "known"
    [again] = (await rude.call("backups.save_games"))["tables"]
    assert (await town.person("Cy").call("backups.restore_game", table=again))["outcome"] == "added"

    opened = (await rude.call("tables.open", opponents=[None], name=RUDE))["id"]
    asked = await challenge(rude, "Ann", name=RUDE)
    forged = saved | {"settings": saved["settings"] | {"game": "f00d"}}
    restored = await rude.call("backups.restore_game", table=forged)
    rematch = (await rude.call("tables.rematch", code=restored["id"]))["id"]
    wanted = {opened: ["Bo", ""], asked: ["Bo", "Ann"], rematch: ["", "Bo"]}
    assert {code: await names_at(rude, code) for code in wanted} == wanted

    players(town, "rename", guest, "Player 7")
    assert [each["id"] for each in players(town, "find", "ruder", "--json").json] == [guest]
    assert players(town, "unrename", guest, "--json").json[0]["renamed_from"] is None
    wanted = {over: ["Ann", RUDE], in_play: ["Bo", "Ruder"], asked: ["Ruder", "Ann"]}
    assert {code: await names_at(ann, code) for code in wanted} == wanted


@on_a_loop
async def test_a_barred_player_has_only_the_computer_until_that_is_undone(database, players):
    town = Town(database)
    ann, bo = await met(town, "Ann", "Bo")
    cy, _ = await met(town, "Cy", "Bo")
    sent = await challenge(bo, "Ann")
    assert players(town, "bar", bo.visitor.guest, "--json").json[0]["barred"]
    assert "Name Bo" in players(town, "find").words and (await bo.call("people.list"))["isBarred"]
    received = await challenge(cy, "Bo")
    assert await open_codes(ann) == set() and received not in await open_codes(bo)

    for ask in (
        lambda: challenge(bo, "Ann"),
        lambda: bo.call("tables.rematch", code=cy.table),
        lambda: bo.call("tables.open", opponents=[None], name="Bo"),
    ):
        with pytest.raises(ForbiddenError, match="barred you from playing with other people"):
            await ask()
    await bo.join((await ann.call("tables.open", opponents=[None], name="Ann"))["id"])
    await bo.send(type="sit", name="Bo")
    assert "barred you" in bo.errors.pop()
    assert await against_the_computer_twice(bo)

    assert not players(town, "unbar", bo.visitor.guest, "--json").json[0]["barred"]
    assert sent in await open_codes(ann) and received in await open_codes(bo)


@on_a_loop
async def test_a_bar_ends_a_search_and_refuses_the_next(town, players):
    bo, ann = town.person("Bo"), town.person("Ann")
    await bo.call("seeks.start", name="Bo", slow=True)
    players(town, "bar", bo.visitor.guest)
    await ann.call("seeks.start", name="Ann", slow=True)
    await town.skip(60)
    assert await open_codes(bo) == set()
    assert [table["others"] for table in await ann.unfinished()] == [[]]
    with pytest.raises(ForbiddenError, match="barred you"):
        await bo.call("seeks.start", name="Bo", slow=True)


@on_a_loop
async def test_prune_spares_slow_games_and_those_who_own_only_a_block_or_a_passkey(town, run):
    town.time = time.time() - 100 * 24 * 3600
    slow, _ = await town.gather("Cy", "Di", slow={"days": None})
    ann, keeper, idle = machines = [Machine(town, name) for name in ("Ann", "Keeper", "Idle")]
    await ann.call("people.block", code=await seat(ann, bo := town.person("Bo")), seat=1)
    await keeper.make_passkey()
    for each in machines:
        await each.call("devices.merge", **await each.link())

    pruned = run("prune", "--database", town.address, "--json").json
    assert pruned == [{"deleted": 1, "guests_deleted": 1}]
    assert await open_codes(slow) == {slow.table} and await open_codes(bo) == set()
    with town.database.connect() as connection:
        kept = set(connection.scalars(select(devices.c.guest_id)))
    assert kept >= {ann.guest, keeper.guest} and idle.guest not in kept
    assert [each["name"] for each in (await ann.call("people.list"))["blocked"]] == ["Bo"]
