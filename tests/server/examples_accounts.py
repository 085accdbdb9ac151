OF_NO_TABLE = {
    "account.show": [{}],
    "account.fresh_starts": [{}],
    "account.sign_out": [{"device": "x" * 32}],
    "account.delete": [{"device": "x" * 32}],
    "passkeys.make": [{"answer": "{}"}],
    "passkeys.sign_in": [{"answer": "{}"}],
    "passkeys.begin_making": [{"name": "A"}],
    "passkeys.begin_signing_in": [{}],
    "passkeys.remove": [{"id": "x" * 64}],
}


def about_table(code):
    return {}
