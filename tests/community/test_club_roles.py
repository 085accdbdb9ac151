"""Every call about a club, from an outsider, a removed member, a member and an organiser."""

from app.world import on_a_loop
from server.club_examples import OF_CLUBS

from community.clubs import club_of
from community.town import Town
from ginrummy.errors import GinRummyError
from ginrummy.store.schema import metadata

ANY_MEMBERS = {
    *("clubs.show", "clubs.rules", "clubs.leave", "bulletins.link"),
    *("results.show", "results.latest", "results.awaited"),
    *("seasons.show", "seasons.opponents", "seasons.games"),
    *("tournaments.list", "tournaments.show", "online.challenge", "online.table"),
    *("duplicates.list", "duplicates.show", "duplicates.compare"),
}
"""All the others need an organiser, or else one of the players whom they concern."""
NOT_ALLOWED = {
    *("club-organisers-only", "result-players-only", "result-not-allowed"),
    "duplicate-not-entered",
}
WITH_NO_CLUB = {
    *("clubs.start", "clubs.mine", "clubs.listed", "online.home", "bulletins.read"),
    *(name for name in OF_CLUBS if name.startswith("joining.")),
}


async def set_the_scene(file):
    """Ann organises, and the examples are about her and Bo. Cy is a member, and Di was."""
    town = Town(file)
    club, (ann, bo, _, _) = await club_of(town, "Ann", "Bo", "Cy", "Di", phoneless=["Ed"])

    async def do(name, **changes):
        await ann.call(name, **OF_CLUBS[name][0] | {"club": club} | changes)

    await do("members.appoint", member=4)
    await do("tournaments.open")
    await do("tournaments.check_in", members=[1, 2, 3, 4, 5])
    await do("tournaments.pair")
    await do("duplicates.start", entrants=[1, 2, 4])
    await bo.call("results.enter", club=club, game="a-1", players=[1, 2], points=[104, 67])
    await do("members.remove", member=4)
    await club_of(town, "Outsider")
    town.database.dispose()
    return club


def everything_stored(town):
    with town.database.connect() as connection:
        return [connection.execute(table.select()).all() for table in metadata.sorted_tables]


async def refusal_of(person, name, club):
    request = OF_CLUBS[name][0] | {"club": club}
    request.pop("sending", None)  # It names who typed the result, which would give them away.
    try:
        await person.call(name, **request)
    except GinRummyError as error:
        return error.saying.id


@on_a_loop
async def test_every_call_about_a_club_checks_the_callers_role(tmp_path):
    club = await set_the_scene(tmp_path / "scene")
    town = Town(tmp_path / "scene")
    calls = town.app.dispatcher.calls
    own = {n for n, call in calls.items() if ".clubs." in call.method.__module__} - WITH_NO_CLUB
    assert own == {name for name, call in calls.items() if "club" in call.request.__annotations__}
    outsiders, cy = [town.person("Outsider"), town.person("Di")], town.person("Cy")
    before = everything_stored(town)
    for name in sorted(own):
        for person in outsiders:
            assert await refusal_of(person, name, club) == "club-not-yours", (person.name, name)
        if name not in ANY_MEMBERS:
            assert await refusal_of(cy, name, club) in NOT_ALLOWED, name
    assert everything_stored(town) == before

    last = ("members.remove", "clubs.close", "clubs.leave")
    for name in (*sorted(own - {*last}), *last):
        person = cy if name in ANY_MEMBERS else town.person("Ann")
        assert await refusal_of(person, name, club) not in {*NOT_ALLOWED, "club-not-yours"}, name
