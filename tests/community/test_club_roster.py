"""Starting a club, coming into it and going, and what becomes of a place when its phone changes."""

import asyncio
import base64

import pytest
from app.world import on_a_loop
from sqlalchemy import select

from community.clubs import RULES, club_of
from community.town import Town
from ginrummy.community.clubs.roster import claims, places
from ginrummy.errors import GinRummyError
from ginrummy.store.club_schema import clubs
from ginrummy.store.community_schema import bars, renames

PLAN = {"format": "swiss", "isOnline": False, "name": "", "rounds": 3, "top": 4, "minutes": 30}


@pytest.fixture
def town(tmp_path):
    return Town(tmp_path / "games.db")


async def refused(why, person, name, /, **request):
    with pytest.raises(GinRummyError, match=why):
        await person.call(name, **request)


async def invitation_of(organiser, club):
    link = await organiser.call("clubs.invitation", club=club)
    return {"invitation": link["url"].rpartition("/")[2]}


async def pass_for(organiser, club, member):
    link = await organiser.call("members.pass", club=club, member=member)
    return {"secret": link["url"].partition("#")[2]}


async def place_of(person, club):
    return (await person.call("clubs.show", club=club))["me"]


async def those(person, club, having):
    members = (await person.call("clubs.show", club=club))["members"]
    return [each["name"] for each in members if each[having]]


async def answer_all(organiser, club, *, consents=True):
    waiting = await organiser.call("claims.list", club=club)
    keys = [{"ticket": each["ticket"], "member": each["member"]} for each in waiting]
    await organiser.call("claims.answer", club=club, claims=keys, consents=consents)


async def delete(person):
    here = (await person.call("account.show"))["here"]
    assert await person.call("account.delete", device=here["id"])


async def merge(offering, opening):
    secret = (await offering.call("devices.offer"))["url"].partition("#")[2]
    meeting = await opening.call("devices.meet", secret=secret)
    await opening.call("devices.merge", secret=secret)
    return meeting


def club_ids(town):
    with town.database.begin() as connection:
        return connection.scalars(select(clubs.c.id)).all()


@on_a_loop
async def test_a_club_needs_names_and_rules_that_can_be_played(town):
    ann, good = town.person("Ann"), {"name": " Gin\n club ", "organiser": "Ann", "rules": RULES}
    for bad, why in [
        ({"name": " "}, "Give the club a name"),
        ({"name": "x" * 41}, "40 characters"),
        ({"organiser": "\u200b"}, "Type a name"),
        ({"rules": {"preset": "mine", "changes": {}}}, "mine"),
        ({"rules": {"preset": "standard", "changes": {"target": -1}}}, "target"),
    ]:
        await refused(why, ann, "clubs.start", **good | bad)
    assert not club_ids(town)
    club = (await ann.call("clubs.start", **good))["id"]
    assert await ann.call("clubs.mine") == {"clubs": [{"id": club, "name": "Gin club"}]}
    assert await town.call("clubs.mine") == {"clubs": []}
    rules = {"preset": "classic", "changes": {"target": 150}}
    await ann.call("clubs.amend", club=club, name="Fridays", rules=rules)
    shown = await ann.call("clubs.show", club=club)
    assert (shown["name"], shown["rules"]) == ("Fridays", rules)


@on_a_loop
async def test_names_are_added_all_or_none_and_never_twice(town):
    club, [ann] = await club_of(town, "Ann")
    saved = base64.b64encode("Name\r\nZoë\r\nBo".encode("utf-16")).decode()
    [names] = (await ann.call("members.read", club=club, text=saved, is_file=True))["readings"]
    await refused("200 kB", ann, "members.read", club=club, text="a" * 200_001)
    for more, why in [("ANN", "called ANN"), ("bo", "called bo"), ("x" * 41, "40 characters")]:
        await refused(why, ann, "members.add", club=club, names=[*names, more], returning=[])
    assert await ann.call("members.add", club=club, names=names, returning=[1]) == [2, 3]
    await refused("called zoë", ann, "members.rename", club=club, member=3, name="zoë")
    await ann.call("members.rename", club=club, member=3, name="BO")
    assert await those(ann, club, "name") == ["Ann", "Zoë", "BO"]


@on_a_loop
async def test_an_invitation_shows_no_names_but_those_like_the_one_typed(town):
    club, [ann] = await club_of(town, "Ann Lee", phoneless=["Zoë Hart", "Bo"])
    link, zoe, other = await invitation_of(ann, club), town.person("Zoe"), town.person("Other")
    door = {"name": "Tuesday Gin", "members": 3, "club": None, "claim": None, "former": None}
    assert await town.call("joining.look", **link) == door
    alike = await zoe.call("joining.join", **link, name="zoe")
    assert alike == [{"name": "Zoë Hart", "isSame": False, "hasPhone": False}]
    same = await other.call("joining.join", **link, name="ann lee", is_new=True)
    assert same == [{"name": "Ann Lee", "isSame": True, "hasPhone": True}]
    for _ in range(2):
        assert await zoe.call("joining.join", **link, name="Zoe", is_new=True) == []
    assert await those(zoe, club, "hasPhone") == ["Ann Lee", "Zoe"]

    await other.call("joining.claim", **link, name="Bo")
    await ann.call("clubs.replace_invitation", club=club)
    await refused("no longer works", other, "joining.join", **link, name="Cy")
    assert await ann.call("claims.list", club=club) == []
    assert (await zoe.call("joining.look", **await invitation_of(ann, club)))["club"] == club


@on_a_loop
async def test_a_claim_waits_for_consent_and_its_rival_is_refused(database):
    town = Town(database)
    club, [ann] = await club_of(town, "Ann", phoneless=["Bo"])
    link, bo, rival = await invitation_of(ann, club), town.person("Bo"), town.person("Rival")
    await asyncio.gather(*(each.call("joining.claim", **link, name="bo") for each in (bo, rival)))
    await refused("private", bo, "clubs.show", club=club)
    key = {"ticket": (await bo.call("joining.look", **link))["claim"]["ticket"], "member": 2}
    with town.community.news.listen(bo.visitor.guest) as news:
        news.clear()
        await ann.call("claims.answer", club=club, claims=[key], consents=True)
        assert news.is_set()
    assert await place_of(bo, club) == 2
    assert (await rival.call("joining.look", **link))["claim"]["isRefused"]
    await refused("answered", ann, "claims.answer", club=club, claims=[key], consents=True)

    await rival.call("joining.claim", **link, name="Bo")
    assert [each["place"] for each in await ann.call("claims.list", club=club)] == ["held"]
    await town.skip(claims.CLAIM_DAYS * 86_400)
    assert await ann.call("claims.list", club=club) == []


@on_a_loop
async def test_two_who_join_at_once_under_one_name_are_not_both_given_it(database):
    town = Town(database)
    club, [ann] = await club_of(town, "Ann")
    link, both = await invitation_of(ann, club), [town, town.another_process()]
    joins = (
        at.person("Bo", n).call("joining.join", **link, name="Bo") for n, at in enumerate(both)
    )
    assert sorted(map(len, await asyncio.gather(*joins))) == [0, 1]
    assert (await ann.call("clubs.listed"))[0]["members"] == 2


@on_a_loop
async def test_a_removed_member_comes_back_only_by_consent(town):
    club, [ann, bo] = await club_of(town, "Ann", "Bo")
    link = await invitation_of(ann, club)
    evening = {"club": club, "tournament": 1}
    await ann.call("tournaments.open", club=club, plan=PLAN)
    await ann.call("tournaments.check_in", **evening, members=[1, 2])
    await refused("yourself", ann, "members.remove", club=club, member=1)
    await ann.call("members.remove", club=club, member=2)
    assert (await ann.call("tournaments.list", club=club))["open"][0]["players"] == 1
    await refused("private", bo, "clubs.show", club=club)
    await refused("were removed", bo, "joining.join", **link, name="Robert", is_new=True)
    await bo.call("joining.claim", **link, name="Bo")
    assert (await ann.call("claims.list", club=club))[0]["wasRemovedAs"] == 2
    await answer_all(ann, club, consents=False)
    await refused("private", bo, "clubs.show", club=club)
    await bo.call("joining.claim", **link, name="Bo")
    await answer_all(ann, club)
    assert await place_of(bo, club) == 2

    await ann.call("members.remove", club=club, member=2)
    await ann.call("members.add", club=club, names=[], returning=[2])
    assert await place_of(bo, club) == 2


@on_a_loop
async def test_the_last_organiser_must_hand_over_and_a_leaver_may_return(town):
    club, [ann, bo] = await club_of(town, "Ann", "Bo", phoneless=["Cy"])
    link = await invitation_of(ann, club)
    await refused("needs an organiser", ann, "clubs.leave", club=club)
    await refused("needs an", ann, "members.appoint", club=club, member=1, organises=False)
    await refused("on a phone", ann, "members.appoint", club=club, member=3, organises=True)
    await ann.call("members.appoint", club=club, member=2, organises=True)
    await ann.call("clubs.leave", club=club)
    assert await ann.call("clubs.listed") == []
    await ann.call("joining.join", **link, name="Annie")
    assert (await place_of(ann, club), await those(bo, club, "isOrganiser")) == (1, ["Bo"])


@on_a_loop
async def test_a_pass_moves_the_place_once_and_nothing_else(town):
    club, [ann, bo, cy] = await club_of(town, "Ann", "Bo", "Cy")
    elsewhere, _ = await club_of(town, "Bo")
    new_phone = town.person("Bo", "new")
    older, secret = await pass_for(ann, club, 2), await pass_for(ann, club, 2)
    await refused("has been used", new_phone, "joining.use_pass", **older)
    await refused("already, as Ann", ann, "joining.use_pass", **secret)
    assert await town.call("joining.look_at_pass", **secret) == {
        "club": "Tuesday Gin",
        "member": "Bo",
    }
    assert await new_phone.call("joining.use_pass", **secret) == club
    assert [each["id"] for each in await new_phone.call("clubs.listed")] == [club]
    assert [each["id"] for each in await bo.call("clubs.listed")] == [elsewhere]
    await refused("has been used", bo, "joining.use_pass", **secret)

    secret = await pass_for(ann, club, 2)
    await town.skip(24 * 3600)
    await refused("too old", bo, "joining.use_pass", **secret)
    await ann.call("members.appoint", club=club, member=3, organises=True)
    kept_back = await pass_for(cy, club, 1)
    await ann.call("members.remove", club=club, member=3)
    await refused("has been used", cy, "joining.use_pass", **kept_back)


@on_a_loop
async def test_a_closed_club_is_read_only_until_it_is_opened_again(town):
    club, [ann, bo] = await club_of(town, "Ann", "Bo")
    link, secret = await invitation_of(ann, club), await pass_for(ann, club, 2)
    await ann.call("tournaments.open", club=club, plan=PLAN)
    await ann.call("clubs.close", club=club)
    assert (await bo.call("tournaments.list", club=club))["open"] == []
    assert await bo.call("clubs.mine") == {"clubs": []}
    await refused("closed", ann, "members.add", club=club, names=["Cy"], returning=[])
    await refused("closed", town.person("Cy"), "joining.join", **link, name="Cy")
    await refused("has been used", town.person("Cy"), "joining.use_pass", **secret)
    await refused("Only an organiser", bo, "clubs.reopen", club=club)
    await ann.call("clubs.leave", club=club)
    await bo.call("clubs.reopen", club=club)
    assert await town.person("Cy").call("joining.join", **link, name="Cy") == []


@on_a_loop
async def test_deleting_players_hands_the_club_on_and_at_last_deletes_it(database):
    town = Town(database)
    club, [ann, bo, cy] = await club_of(town, "Ann", "Bo", "Cy", phoneless=["Di"])
    await ann.call("tournaments.open", club=club, plan=PLAN)
    await ann.call("results.enter", club=club, game="a", players=[1, 2], points=[104, 67])
    await delete(ann)
    assert await those(cy, club, "isGone") == ["Ann"]
    assert await those(cy, club, "isOrganiser") == ["Bo"]
    await asyncio.gather(delete(bo), delete(cy))
    assert club_ids(town) == []


@on_a_loop
async def test_a_merge_leaves_one_place_and_no_second_way_in(town):
    club, [ann, bo, laptop] = await club_of(town, "Ann", "Bo", "Robert")
    await ann.call("members.appoint", club=club, member=3, organises=True)
    meeting = await merge(bo, laptop)
    assert (meeting["opening"]["name"], meeting["opening"]["clubs"]) == ("Robert", 1)
    assert await those(bo, club, "hasPhone") == ["Ann", "Robert"]
    await ann.call("members.remove", club=club, member=3)
    await refused("private", bo, "clubs.show", club=club)


@on_a_loop
async def test_a_member_who_never_plays_is_not_forgotten_nor_lost_by_signing_out(town):
    club, [ann] = await club_of(town, "Ann")
    await ann.call("devices.offer")
    await town.skip(365 * 86_400)
    assert town.community.guests.forget_idle() == 0
    await merge(ann, town.person("Ann", "tablet"))
    await ann.call("account.sign_out", device=(await ann.call("account.show"))["here"]["id"])
    await refused("private", town.person("Ann"), "clubs.show", club=club)
    assert await place_of(town.person("Ann", "tablet"), club) == 1


@on_a_loop
async def test_a_hosts_rulings_hold_in_clubs(town):
    club, [ann] = await club_of(town, "Ann", phoneless=["Di"])
    link, barred, rude = await invitation_of(ann, club), town.person("Bo"), town.person("Cy")
    with town.database.begin() as connection:
        connection.execute(bars.insert().values(guest_id=barred.visitor.guest))
        given = {"name": "Di", "own_name": "Rude", "names_given": ["Di"]}
        connection.execute(renames.insert().values(guest_id=rude.visitor.guest, **given))
    for name, request in {
        "clubs.start": {"name": "Mine", "organiser": "Bo", "rules": RULES},
        "joining.join": {**link, "name": "Bo"},
        "joining.claim": {**link, "name": "Di"},
        "joining.use_pass": await pass_for(ann, club, 2),
    }.items():
        await refused("barred", barred, name, **request)
    await rude.call("joining.join", **link, name="Rude")
    await refused("runs this site", ann, "members.rename", club=club, member=3, name="Rude")
    assert await those(ann, club, "name") == ["Ann", "Di", "Di 2"]


@on_a_loop
async def test_limits_are_held(town, monkeypatch):
    monkeypatch.setattr(places, "MOST_CLUBS", 1)
    monkeypatch.setattr(places, "MOST_MEMBERS_EVER", 301)
    monkeypatch.setattr(claims, "MOST_CLAIMS", 1)
    club, [ann] = await club_of(town, "Ann")
    _, [bo] = await club_of(town, "Bo")
    link, cy, di = await invitation_of(ann, club), town.person("Cy"), town.person("Di")
    await refused("Leave one", ann, "clubs.start", name="More", organiser="Ann", rules=RULES)
    await refused("Leave one", bo, "joining.join", **link, name="Bo")
    await ann.call("members.add", club=club, names=[f"M{n}" for n in range(299)], returning=[])
    await refused("300 members", cy, "joining.join", **link, name="Cy")
    await cy.call("joining.claim", **link, name="M1")
    await refused("waiting", di, "joining.claim", **link, name="M2")
    await ann.call("members.remove", club=club, member=9)
    await di.call("joining.join", **link, name="Di")
    await refused("300 members", ann, "members.add", club=club, names=[], returning=[9])
    await di.call("clubs.leave", club=club)
    await refused("301 members in all", cy, "joining.join", **link, name="Cy")
