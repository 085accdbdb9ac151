OF_NO_TABLE = {"people.list": [{}], "people.unblock": [{"id": "0a1b2c3d"}]}


def about_table(code):
    person = {"code": code, "seat": 1}
    return {
        "people.challenge": [
            {**person, "rules": "oklahoma", "name": "Ann", "clock": 60},
            {**person, "slow": {"days": 3}},
        ],
        "people.is_withheld": [{"code": code}],
        "people.block": [person],
        "people.block_of": [person],
    }
