OF_NO_TABLE = {"inbox.list": [{}, {"visible": True}]}


def about_table(code):
    return {"inbox.seen": [{"code": code}], "inbox.decline": [{"code": code}]}
