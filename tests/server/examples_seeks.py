OF_NO_TABLE = {
    "seeks.is_offered": [{}],
    "seeks.start": [{"name": "A", "slow": False}, {"name": "A", "slow": True}],
    "seeks.queues": [{}],
}


def about_table(code):
    return {"seeks.check": [{"code": code}], "seeks.stop": [{"code": code}]}
