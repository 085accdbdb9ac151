"""People who have played each other."""

from app.world import play

ONE_ROUND = {"single_round": True}


async def played(town, *names, **settings):
    """They finish a game, and leave its table."""
    people = await town.gather(*names, **{"rules": ONE_ROUND, **settings})
    await play(people)
    for person in people:
        await person.leave()
    return people


async def met(town, *names, **settings):
    """For a quick result, all but the first resign as soon as the cards are dealt."""
    people = await town.gather(*names, **settings)
    await play(people, until=lambda: people[0].board)
    for person in people[1:]:
        await person.send(type="resign")
    for person in people:
        await person.leave()
    return people


async def against_the_computer_twice(person):
    opened = await person.call("tables.open", opponents=["simple"], rules=ONE_ROUND)
    await person.join(opened["id"])
    await play([person])
    return await person.about_table("tables.rematch")


async def people_of(person):
    return {each["name"]: each for each in (await person.call("people.list"))["people"]}


async def seat_of(person, name):
    known = (await people_of(person))[name]
    return {"code": known["code"], "seat": known["seat"]}


async def challenge(person, name, /, **request):
    return (await person.call("people.challenge", **await seat_of(person, name), **request))["id"]


async def open_codes(person):
    return {table["id"] for table in await person.unfinished()}


async def close(person, code):
    await person.join(code)
    await person.send(type="close")
    await person.leave()


async def accept(asker, asked, code):
    for person in (asker, asked):
        await person.join(code)
    await play([asker, asked], until=lambda: asker.board)
