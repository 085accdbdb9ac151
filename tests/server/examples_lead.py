_TOURNAMENT = {"club": "ABCD2345", "tournament": 1}
_PLAN = {"format": "swiss", "isOnline": False, "name": "A", "rounds": 3, "top": 4, "minutes": 30}
_PLANNED = {"plan": _PLAN, "stakes": {"point": 1, "game": 100}}

EXAMPLES = {
    "tournaments.list": [{"club": "ABCD2345", "before": 9}],
    "tournaments.show": [_TOURNAMENT],
    "tournaments.open": [{"club": "ABCD2345", **_PLANNED}],
    "tournaments.replan": [_TOURNAMENT | _PLANNED],
    "tournaments.check_in": [_TOURNAMENT | {"members": [1, 2]}],
    "tournaments.withdraw": [_TOURNAMENT | {"member": 2}],
    "tournaments.pair": [_TOURNAMENT | {"round": 1}],
    "tournaments.pair_by_hand": [_TOURNAMENT | {"round": 1, "players": [1, 2]}],
    "tournaments.no_show": [_TOURNAMENT | {"game": "1.1.1.2", "absent": [2]}],
    "tournaments.set_time": [_TOURNAMENT | {"round": 1, "ends": 1_800_000_600}],
    "tournaments.take_back": [_TOURNAMENT | {"round": 1}],
    "tournaments.finish": [_TOURNAMENT | {"over": True}],
}
