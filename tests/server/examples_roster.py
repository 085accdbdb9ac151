_CLUB = {"club": "ABCD2345"}
_CLUB_SETTINGS = {"name": "Tuesday Gin", "rules": {"preset": "classic", "changes": {"target": 150}}}

EXAMPLES = {
    "clubs.mine": [{}],
    "clubs.listed": [{}],
    "clubs.amend": [{**_CLUB, **_CLUB_SETTINGS}],
    "clubs.rules": [_CLUB],
    "clubs.close": [_CLUB],
    "clubs.reopen": [_CLUB],
    "clubs.leave": [_CLUB],
    "clubs.invitation": [_CLUB],
    "clubs.replace_invitation": [_CLUB],
    "members.read": [{**_CLUB, "text": "QW5uCkJv", "is_file": True}],
    "members.add": [{**_CLUB, "names": ["Bo"], "returning": [1]}],
    "members.rename": [{**_CLUB, "member": 2, "name": "Bo"}],
    "members.remove": [{**_CLUB, "member": 2}],
    "members.appoint": [{**_CLUB, "member": 2, "organises": True}],
    "members.pass": [{**_CLUB, "member": 2}],
    "claims.list": [_CLUB],
    "claims.answer": [{**_CLUB, "claims": [{"ticket": 123, "member": 2}], "consents": True}],
    "joining.look": [{"invitation": "abc"}],
    "joining.join": [{"invitation": "abc", "name": "Bo", "is_new": True}],
    "joining.claim": [{"invitation": "abc", "name": "Bo"}],
    "joining.withdraw": [{"invitation": "abc"}],
    "joining.look_at_pass": [{"secret": "abc"}],
    "joining.use_pass": [{"secret": "abc"}],
}
