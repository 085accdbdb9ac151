"""A club with members, for tests that are about something else."""

from ginrummy.store.club_schema import club_holders, club_members

RULES = {"preset": "standard", "changes": {}}


def enrol(database, club, name, number, guest=None):
    key = {"club_id": club, "member": number}
    with database.begin() as connection:
        row = {"name": name, "is_organiser": False}
        connection.execute(club_members.insert().values(**key, **row))
        if guest:
            connection.execute(club_holders.insert().values(**key, guest_id=guest))


async def club_of(town, *names, phoneless=(), rules=RULES):
    """Its id, and the people with phones. They are numbered from 1, and the first organises."""
    people = list(map(town.person, names))
    started = await people[0].call(
        "clubs.start", name="Tuesday Gin", organiser=names[0], rules=rules
    )
    guests = [each.visitor.guest for each in people] + [None] * len(phoneless)
    for number, (name, guest) in enumerate(zip((*names, *phoneless), guests, strict=True), 1):
        if number > 1:
            enrol(town.database, started["id"], name, number, guest)
    return started["id"], people
