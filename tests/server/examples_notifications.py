# None subscribes, because the servers that are asked these know the real push services.
OF_NO_TABLE = {
    "notifications.key": [{}],
    "notifications.state": [{}],
    "notifications.set": [{"address": None}],
}


def about_table(code):
    return {}
